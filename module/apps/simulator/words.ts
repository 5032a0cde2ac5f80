import { wordsUnder } from "../../platform/text.ts";

export const simulatorWord = wordsUnder("Simulator");

/** A side that the GM has named stands as they wrote it. */
export function sideName(side: string): string {
  return side === "heroes" || side === "foes" ? simulatorWord(`Side.${side}`) : side;
}
