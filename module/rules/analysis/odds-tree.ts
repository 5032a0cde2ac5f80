/** Walks every outcome of an exchange. Outcomes that differ only in what the rules never read are walked once. */
import type { Chance } from "../engine/odds-shortcuts.ts";
import { TooManyOutcomes } from "../probability/chance.ts";
import { withTables, type Work } from "../probability/work.ts";
import { runTrial, type Fork, type OddsQuestion, type Turning } from "./odds-trial.ts";

export interface DamageChance {
  readonly damage: number;
  readonly chance: number;
}

export interface Odds {
  /** The chance that the strike lands, whether or not armour then stops it. */
  readonly hit: number;
  /** Over hits and misses alike, with any harm that steps do to the target beside the blow. */
  readonly meanDamage: number;
  /** Every amount that can be done, from least to most. */
  readonly distribution: readonly DamageChance[];
}

type Fields = Readonly<Record<string | symbol, unknown>>;

/** Stands for every field, once an outcome has been copied or searched. */
const EVERYTHING = Symbol("everything");

/** An outcome that notes which of its fields are read. The faces of a roll are always read. */
function watched(value: object, read: Set<string | symbol>): object {
  if (Array.isArray(value)) return value as object;
  return new Proxy<Fields>(
    { ...value },
    {
      get: (fields, key) => (read.add(key), fields[key]),
      has: (fields, key) => (read.add(EVERYTHING), key in fields),
      ownKeys: (fields) => (read.add(EVERYTHING), Reflect.ownKeys(fields)),
    },
  );
}

/** Takes out of `left` the outcomes that agree with `value` in every field that was read, and gives their chance. */
function takeAlike(left: Chance<object>[], value: object, read: ReadonlySet<string | symbol>): number {
  if (Array.isArray(value) || read.has(EVERYTHING)) return 0;
  const keys = [...read];
  let chance = 0;
  let kept = 0;
  for (const other of left) {
    if (keys.every((key) => (other.value as Fields)[key] === (value as Fields)[key])) chance += other.chance;
    else left[kept++] = other;
  }
  left.length = kept;
  return chance;
}

interface Spread {
  hit: number;
  /** Chances by amount of damage. A strike that misses may still do some, through its steps. */
  readonly damage: Map<number, number>;
}

function addTo({ damage }: Spread, amount: number, chance: number): void {
  damage.set(amount, (damage.get(amount) ?? 0) + chance);
}

function oddsFrom({ hit, damage: chances }: Spread): Odds {
  const distribution = Array.from(chances, ([damage, chance]) => ({ damage, chance }));
  const meanDamage = distribution.reduce((sum, { damage, chance }) => sum + damage * chance, 0);
  return { hit: Math.min(1, hit), meanDamage, distribution: distribution.sort((a, b) => a.damage - b.damage) };
}

/** Gives null if no strike is ever made, or if there are more outcomes than the inquiry's limit. */
export function* weighing(inquiry: OddsQuestion): Work<Odds | null> {
  let trials = 0;
  let strikes = false;

  function* walkFork(path: readonly Turning[], fork: Fork, spread: Spread): Work<void> {
    // Misses tend to be listed first and are all alike, so starting with them soon shortens the list.
    const left = fork.toReversed();
    for (let next = left.pop(); next; next = left.pop()) {
      const { value } = next;
      const read = new Set<string | symbol>();
      const beyond = yield* walk([...path, { fork, take: () => watched(value, read) }]);
      const chance = next.chance + takeAlike(left, value, read);
      spread.hit += chance * beyond.hit;
      for (const [amount, share] of beyond.damage) addTo(spread, amount, chance * share);
    }
  }

  function* walk(path: readonly Turning[]): Work<Spread> {
    if ((trials += 1) > inquiry.limit) throw new TooManyOutcomes();
    const ending = yield* withTables(() => runTrial(inquiry, path));
    yield "trial";
    const spread: Spread = { hit: 0, damage: new Map() };
    if ("fork" in ending) yield* walkFork(path, ending.fork, spread);
    else {
      strikes ||= ending.amounts !== null;
      for (const { value, chance } of ending.amounts ?? [{ value: null, chance: 1 }]) {
        if (value !== null) spread.hit += chance;
        addTo(spread, (value ?? 0) + ending.direct, chance);
      }
    }
    return spread;
  }

  try {
    const spread = yield* walk([]);
    return strikes ? oddsFrom(spread) : null;
  } catch (error) {
    if (error instanceof TooManyOutcomes) return null;
    throw error;
  }
}
