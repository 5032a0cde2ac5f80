import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Die } from "../engine/drivers.ts";

export const LARGEST_SEED = 2 ** 32 - 1;

const GOLDEN_RATIO = 0x9e3779b9;
const WARM_UP = 4;

/** Neighbouring seeds start the generator on much the same numbers, so their bits are stirred first. */
function stirred(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Dice that depend on nothing but the seed and the number of the fight. */
export function seededDice(seed: number, fight = 0): Die {
  const generator = xoroshiro128plus(stirred(stirred(seed) + Math.imul(fight + 1, GOLDEN_RATIO)));
  for (let draws = 0; draws < WARM_UP; draws += 1) generator.next();
  return (sides) => uniformInt(generator, 1, sides);
}
