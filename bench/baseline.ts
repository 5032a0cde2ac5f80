import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { median } from "./figures.ts";

const DICE_OF_AN_EXCHANGE = ["1d100", "1d100", "1d10+3", "1d6"];
const WARM_UP_ROUNDS = 5000;
const ROUNDS_PER_SLICE = 500;
export const SLICES = 21;

/** What something took, in microseconds and in rounds of the baseline as it ran at the time. */
export interface Cost {
  readonly microseconds: number;
  readonly rounds: number;
}

function baselineRound(): DiceRoll[] {
  return DICE_OF_AN_EXCHANGE.map((notation) => new DiceRoll(notation));
}

/** Microseconds for each call. Processor time leaves out other programs, and includes collecting garbage and compiling. */
export function timeEach(work: () => unknown, calls: number): number {
  const before = process.cpuUsage();
  for (let call = 0; call < calls; call += 1) work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / calls;
}

export function warmUpBaseline(): void {
  timeEach(baselineRound, WARM_UP_ROUNDS);
}

/** Microseconds for one round of the baseline, as the machine runs now. */
export function baselineSlice(): number {
  return timeEach(baselineRound, ROUNDS_PER_SLICE);
}

/** A slice of the work and then one of the baseline, so that whatever slows the machine slows both. */
function slice(work: () => unknown, calls: number): Cost {
  const microseconds = timeEach(work, calls);
  return { microseconds, rounds: microseconds / baselineSlice() };
}

/** The median of many slices, once the work has been compiled. */
export function steadyCost(work: () => unknown, callsPerSlice: number): Cost {
  timeEach(work, callsPerSlice * SLICES);
  const slices = Array.from({ length: SLICES }, () => slice(work, callsPerSlice));
  return {
    microseconds: median(slices.map(({ microseconds }) => microseconds)),
    rounds: median(slices.map(({ rounds }) => rounds)),
  };
}
