import { sumOf } from "../../engine/log.ts";
import type { Chance, OddsShortcuts, RollGrouper } from "../../engine/odds-shortcuts.ts";
import { facesOf, throwsOf } from "../../probability/chance.ts";
import { rollAttack, type EdgeVerdict } from "./attack.ts";
import { contest } from "./d20.ts";

const FACES = facesOf(20);

/** The chance that every die lies between two faces. */
function within(count: number, low: number, high: number): number {
  return (Math.max(0, high - low + 1) / FACES.length) ** count;
}

function handOf(count: number, first: number, rest: number): number[] {
  return Array.from({ length: count }, (_, index) => (index === 0 ? first : rest));
}

function byKeptDie(count: number, edge: number): Chance<number[]>[] {
  return FACES.map((face) => {
    const rank = edge < 0 ? FACES.length + 1 - face : face;
    return { value: handOf(count, face, face), chance: within(count, 1, rank) - within(count, 1, rank - 1) };
  });
}

function byBothEnds(count: number): Chance<number[]>[] {
  const withHighest = (low: number, high: number): number => within(count, low, high) - within(count, low, high - 1);
  return FACES.flatMap((high) =>
    FACES.slice(0, high).map((low) => ({
      value: handOf(count, high, low),
      chance: withHighest(low, high) - withHighest(low + 1, high),
    })),
  );
}

/** Only the kept die counts, but the loser of a clash falls back on their lowest. */
function grouper(edge: number, clash: boolean): RollGrouper {
  return ({ name, count }) => {
    if (count === 1) return undefined;
    return throwsOf(name, clash && edge > 0 ? byBothEnds(count) : byKeptDie(count, edge));
  };
}

export const odds: OddsShortcuts<EdgeVerdict> = {
  verdicts: (strike, eachOutcome) =>
    eachOutcome(() => rollAttack(strike), grouper(sumOf(strike.addTerms([], "advantage")), strike.clash !== null)),
  contests: (exchange, terms, eachOutcome) =>
    eachOutcome(() => contest(exchange, terms), grouper(sumOf(terms.advantages), false)),
};
