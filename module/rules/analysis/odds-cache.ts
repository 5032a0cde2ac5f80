/** Odds for a page, which must go on drawing: worked out in short slices, kept, and given up when they cost too much. */
import type { Scene } from "../engine/exchange.ts";
import { cached } from "../model/cache.ts";
import { refusalIn } from "../model/text.ts";
import type { Work } from "../probability/work.ts";
import type { Terrain } from "../space/terrain.ts";
import { weighing, type Odds, type OddsQuestion } from "./strike-odds.ts";

export const ODDS_BUDGET = {
  /** Milliseconds at a time. The last trial of a slice runs over, so this is well short of what a user would notice. */
  slice: 8,
  /** Milliseconds for one strike. Half of any that come to nothing are taken off it, since a passive can make all costly. */
  strike: 1000,
  leastForStrike: 40,
  /** The most throws that one trial may play out, since it cannot be put down. */
  widest: 1500,
} as const;

const SCENES_KEPT = 8;

type Clock = () => number;

interface Entry {
  readonly work: Work<Odds | null>;
  spent: number;
  /** Undefined until it is known. */
  odds?: Odds | null;
}

/** The odds of whatever is asked about one scene, as far as they have been worked out. */
export class OddsCache {
  readonly #entries = new Map<string, Entry>();
  readonly #now: Clock;
  #allowance: number = ODDS_BUDGET.strike;

  constructor(now: Clock) {
    this.#now = now;
  }

  /** Undefined until they are known. */
  known(key: string): Odds | null | undefined {
    return this.#entries.get(key)?.odds;
  }

  /**
   * Works for one slice on the odds that go by `key`, and gives them if they are known by then. They are null if there
   * are none, if the rules refuse the strike, or if they cost too much.
   */
  workOn(key: string, inquire: () => OddsQuestion | null): Odds | null | undefined {
    const entry = this.#entries.get(key) ?? { work: weighingOf(inquire), spent: 0 };
    this.#entries.set(key, entry);
    const start = this.#now();
    for (let last = start; entry.odds === undefined && last - start < ODDS_BUDGET.slice;) {
      const step = entry.work.next();
      const now = this.#now();
      if (step.value === "trial") entry.spent += now - last;
      last = now;
      if (step.done) this.#close(entry, step.value ?? null);
      else if (entry.spent > this.#allowance) this.#close(entry, null);
    }
    return entry.odds;
  }

  #close(entry: Entry, odds: Odds | null): void {
    entry.odds = odds;
    entry.work.return(null);
    if (!odds) this.#allowance = Math.max(ODDS_BUDGET.leastForStrike, this.#allowance - entry.spent / 2);
  }
}

function* weighingOf(inquire: () => OddsQuestion | null): Work<Odds | null> {
  try {
    const inquiry = inquire();
    return inquiry && (yield* weighing({ ...inquiry, widest: ODDS_BUDGET.widest }));
  } catch (error) {
    refusalIn(error);
    return null;
  }
}

let terrainsSeen = 0;

/** A terrain is too large to be known by its contents, but the same one is given until the map changes. */
const numberOf = cached((_terrain: Terrain): number => (terrainsSeen += 1));

/** Keeps the ledgers of the latest scenes. A scene is read afresh for every render, so it is known by its contents. */
export function oddsCaches(now: Clock): (scene: Scene) => OddsCache {
  const ledgers = new Map<string, OddsCache>();
  return ({ ruleset, grid, terrain, round, fighters }) => {
    const key = JSON.stringify([ruleset.id, grid, terrain && numberOf(terrain), round, fighters]);
    const ledger = ledgers.get(key) ?? new OddsCache(now);
    ledgers.delete(key);
    ledgers.set(key, ledger);
    const [oldest = key] = ledgers.keys();
    if (ledgers.size > SCENES_KEPT) ledgers.delete(oldest);
    return ledger;
  };
}
