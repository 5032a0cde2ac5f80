/**
 * Dice for comparing moves in few plays. They follow a Korobov lattice: over all the plays each die shows its faces
 * evenly, and so does each pair of dice. Every move meets the same dice, so the better one shows even by a small gap.
 */
import { rollFaces } from "../../engine/drivers.ts";
import type { Answer, Need } from "../../engine/needs.ts";

/** A prime. */
export const PLAYS = 47;
/** Of all the multipliers for that prime, the one that spreads the first ten dice most evenly. */
const MULTIPLIER = 17;

/** Answers the needs of one play. Every choice is made as the rules propose. */
export function evenAnswers(play: number): (need: Need) => Answer {
  let [place, rolled] = [play, 0];
  const die = (sides: number): number => {
    // The shift keeps the first play from rolling nothing but ones.
    const share = (((place + rolled * rolled * MULTIPLIER) % PLAYS) + 0.5) / PLAYS;
    [place, rolled] = [(place * MULTIPLIER) % PLAYS, rolled + 1];
    return 1 + Math.floor(share * sides);
  };
  return (need) => (need.kind === "roll" ? rollFaces(need, die) : need.proposal);
}
