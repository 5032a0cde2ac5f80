/** How the shipped actors fare against each other by rank, for the tests and the benchmark. */
import { simulate } from "../../module/rules/analysis/simulate.ts";
import type { SimulationResult } from "../../module/rules/analysis/simulation-results.ts";
import { bulkOf } from "../../module/rules/model/build.ts";
import type { Fighter } from "../../module/rules/model/fighter.ts";
import { fighterFrom, type StoredActor } from "../../module/rules/model/stored.ts";
import { stableId } from "./documents.ts";
import type { Rank } from "./entries.ts";
import type { ActorDocument, Content } from "./types.ts";

interface Rung {
  readonly winners: readonly Rank[];
  readonly losers: readonly Rank[];
  /** The least share of duels that each winner must take from each loser. */
  readonly share: number;
}

export const RUNGS: readonly Rung[] = [
  { winners: ["monster", "boss"], losers: ["rankAndFile", "veteran"], share: 0.8 },
  { winners: ["leader", "frontLine"], losers: ["rankAndFile"], share: 0.75 },
];

const PARTY = ["soldier", "spearman", "brute", "archer"];

/** Fights that only bring the number of foes near its level, in longer strides. */
const SETTLING_FIGHTS = 4;
const FIRST_GUESS = 9;
const MOST_FOES = 36;

export function ofRank({ heroes, foes }: Content, ranks: readonly Rank[]): ActorDocument[] {
  return [...foes, ...heroes].filter(({ flags }) => ranks.some((rank) => rank === flags.strikeworks?.rank));
}

export function partyOf({ heroes }: Content): ActorDocument[] {
  return heroes.filter(({ _id }) => PARTY.some((slug) => _id === stableId("heroes", slug)));
}

function sideOf(side: string, actors: readonly StoredActor[]): Fighter[] {
  return actors.map((actor, index) => fighterFrom(actor, { id: `${side}${index}`, side }));
}

/** Two sides lined up at the simulator's usual distance. */
export function battle(
  ruleset: string,
  first: readonly StoredActor[],
  second: readonly StoredActor[],
  fights: number,
): SimulationResult {
  return simulate({ ruleset, fighters: [...sideOf("first", first), ...sideOf("second", second)] }, { fights });
}

/**
 * How many of a foe beat the party half the time. A foe is added after each fight that the party wins, and one is
 * taken away after any other, so that the number hovers round the answer and no fight is spent far from it.
 */
export function matchingNumber(
  ruleset: string,
  party: readonly StoredActor[],
  foe: StoredActor,
  fights: number,
): number {
  const heroes = sideOf("party", party);
  const foes = sideOf("foes", Array<StoredActor>(MOST_FOES).fill(foe));
  let count = Math.round(FIRST_GUESS / Math.max(1, ...foes.map(bulkOf)));
  let sum = 0;
  for (let seed = 0; seed < SETTLING_FIGHTS + fights; seed += 1) {
    const { sides } = simulate({ ruleset, fighters: [...heroes, ...foes.slice(0, count)] }, { fights: 1, seed });
    const way = sides[0]?.wins ? 1 : -1;
    const isSettling = seed < SETTLING_FIGHTS;
    if (!isSettling) sum += count + way / 2;
    count = Math.min(MOST_FOES, Math.max(1, count + way * (isSettling ? 2 : 1)));
  }
  return sum / fights;
}
