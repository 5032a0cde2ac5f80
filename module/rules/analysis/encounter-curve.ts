/**
 * Guesses a party's chance against mixes of foes that have not been tried, from those that have. Each kind of foe has a
 * threat, threats add up, and the party's odds fall as a power of the sum. At a sum of 1 the fight is even.
 */

/** How many there are of each kind of foe. */
export type Mix = readonly number[];

export interface Trial {
  readonly mix: Mix;
  readonly wins: number;
  readonly fights: number;
}

export interface Curve {
  /** Of one foe of each kind. */
  readonly threats: readonly number[];
  readonly steepness: number;
}

/** No curve fits exactly, so its guess for a mix is worth only as much as this many fights with that mix. */
export const WORTH_OF_A_GUESS = 80;

/** Half as many foes again take a party from about 75% to 25%. */
const USUAL_STEEPNESS = 5.5;
/** Standard deviations of the logarithms, before any fight is played. */
const DOUBT = { threat: 1.2, steepness: 0.35 };
const STRIDES = [0.5, 0.2, 0.08, 0.03, 0.01];

export function threatsIn({ threats }: Curve, mix: Mix): number[] {
  return mix.map((count, kind) => count * (threats[kind] ?? 0));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function chanceOn(curve: Curve, mix: Mix): number {
  return 1 / (1 + sum(threatsIn(curve, mix)) ** curve.steepness);
}

/** The negative logarithm of the trials' likelihood. */
function misfit(curve: Curve, trials: readonly Trial[]): number {
  const surprises = trials.map(({ mix, wins, fights }) => {
    const odds = sum(threatsIn(curve, mix)) ** curve.steepness;
    const weight = WORTH_OF_A_GUESS / (WORTH_OF_A_GUESS + fights);
    return weight * (wins * Math.log1p(odds) + (fights - wins) * Math.log1p(1 / odds));
  });
  return sum(surprises);
}

/** The likeliest curve, given the trials and a first guess at each kind's threat. */
export function fitCurve(guesses: readonly number[], trials: readonly Trial[]): Curve {
  // The last shift is that of the steepness. Each is a logarithm, so that nothing can turn negative.
  const curveAt = (shifts: readonly number[]): Curve => ({
    threats: guesses.map((guess, kind) => guess * Math.exp(shifts[kind] ?? 0)),
    steepness: USUAL_STEEPNESS * Math.exp(shifts.at(-1) ?? 0),
  });
  const doubts = [...guesses.map(() => DOUBT.threat), DOUBT.steepness];
  const costAt = (shifts: readonly number[]): number =>
    misfit(curveAt(shifts), trials) + sum(doubts.map((doubt, index) => ((shifts[index] ?? 0) / doubt) ** 2 / 2));

  let shifts = doubts.map(() => 0);
  let cost = costAt(shifts);
  for (const stride of STRIDES)
    for (let before = Infinity; cost < before;) {
      before = cost;
      for (const [index, shift] of shifts.entries())
        for (const moved of [shifts.with(index, shift + stride), shifts.with(index, shift - stride)]) {
          const movedCost = costAt(moved);
          if (movedCost < cost) [shifts, cost] = [moved, movedCost];
        }
    }
  return curveAt(shifts);
}
