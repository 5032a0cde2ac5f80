/**
 * Dice for comparing moves with few trials. Over all the trials each die shows its faces evenly, and in any one trial
 * a roll of the same name falls alike for every move, so that the better move shows even where the gap is small.
 */
import { rollFaces } from "../../engine/drivers.ts";
import type { Answer, Need } from "../../engine/needs.ts";
import { cachedByName } from "../../model/cache.ts";
import { seededDice } from "../../probability/seeded-dice.ts";

export const TRIALS = 20;

/** Any number will do, as long as it is always the same. */
const SEED = 7;

function hashOf(name: string): number {
  let hash = 0;
  for (let index = 0; index < name.length; index += 1) hash = (Math.imul(hash, 31) + name.charCodeAt(index)) >>> 0;
  return hash;
}

/** For each trial, a share from 0 to 1. They are spread evenly, in an order of the die's own. */
const sharesOf = cachedByName((name): readonly number[] => {
  const die = seededDice(SEED, hashOf(name));
  const shares = Array.from({ length: TRIALS }, (_, index) => (index + 0.5) / TRIALS);
  return shares
    .map((share) => ({ share, rank: die(2 ** 30) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ share }) => share);
});

const diceOf = cachedByName((_name): (readonly number[])[] => []);

/** Answers the needs of one trial. Every choice is made as the rules propose. */
export function evenAnswers(trial: number): (need: Need) => Answer {
  const rolled = new Map<string, number>();
  return (need) => {
    if (need.kind !== "roll") return need.proposal;
    const dice = diceOf(need.name);
    return rollFaces(need, (sides) => {
      const index = rolled.get(need.name) ?? 0;
      rolled.set(need.name, index + 1);
      const shares = (dice[index] ??= sharesOf(`${need.name} ${index}`));
      return 1 + Math.floor((shares[trial % TRIALS] ?? 0) * sides);
    });
  };
}
