import { LONGEST_EXPLOSION, total } from "../../engine/needs.ts";
import { clamp } from "../../model/terms.ts";
import type { Text } from "../../model/text.ts";

const STEPS = [
  [1, 1],
  [1, 2],
  [1, 3],
  [1, 4],
  [1, 6],
  [1, 8],
  [1, 10],
  [1, 12],
  [2, 6],
  [2, 8],
  [2, 10],
  [2, 12],
  [4, 6],
  [4, 8],
  [4, 10],
  [4, 12],
] as const;

/** A "by 5" on a d20 is this many points here. */
const DEGREE = 3;
export const PER_D20_POINT = DEGREE / 5;

/** Dice of one size, rolled together. One side is a flat 1. */
export interface Dice {
  readonly count: number;
  readonly sides: number;
  readonly explodesFrom?: number;
  /** The lowest of them, explosions and all, does not count. */
  readonly dropsLowest?: boolean;
}

/** The four edges that a roll can have, each with the first thing that gave it. None of them stacks. */
export interface Edges {
  dominance?: Text;
  impotence?: Text;
  superiority?: Text;
  inferiority?: Text;
}

export const EDGES = ["dominance", "impotence", "superiority", "inferiority"] as const;

/** One advantage moves the dice a step, and two also change how they explode. A `burst` does only the latter. */
export function addEdge(edges: Edges, label: Text, advantage: number, burst = false): void {
  if (advantage === 0) return;
  if (!burst) edges[advantage > 0 ? "dominance" : "impotence"] ??= label;
  if (burst || Math.abs(advantage) >= 2) edges[advantage > 0 ? "superiority" : "inferiority"] ??= label;
}

export function stepShift({ dominance, impotence }: Edges): number {
  return Number(dominance !== undefined) - Number(impotence !== undefined);
}

/** An attribute's tier is the step of its die. */
export function diceAt(step: number): Dice {
  const [count, sides] = STEPS[clamp(Math.floor(step), 0, STEPS.length - 1)] ?? STEPS[0];
  return { count, sides };
}

export function exploding({ count, sides }: Dice, { superiority, inferiority }: Edges, dropsLowest = false): Dice {
  const topFaces = 1 + Number(superiority !== undefined) - Number(inferiority !== undefined);
  const explodesFrom = sides >= 3 && topFaces > 0 ? sides + 1 - topFaces : undefined;
  return { count: count + Number(dropsLowest), sides, explodesFrom, dropsLowest };
}

export function writeDice({ count, sides }: Dice): string {
  return sides === 1 ? String(count) : `${count}d${sides}`;
}

export interface Reading {
  readonly sum: number;
  /** Indexes of the faces that do not count. */
  readonly dropped?: readonly number[];
}

export function readFaces({ explodesFrom = Infinity, dropsLowest }: Dice, faces: readonly number[]): Reading {
  if (!dropsLowest) return { sum: total(faces) };
  let lowest = { sum: Infinity, start: 0, length: 0 };
  let start = 0;
  let sum = 0;
  for (const [index, face] of faces.entries()) {
    sum += face;
    const length = index + 1 - start;
    if (face >= explodesFrom && length < LONGEST_EXPLOSION) continue;
    if (sum < lowest.sum) lowest = { sum, start, length };
    start = index + 1;
    sum = 0;
  }
  return {
    sum: total(faces) - lowest.sum,
    dropped: Array.from({ length: lowest.length }, (_, offset) => lowest.start + offset),
  };
}

/** A difference between two totals, in the terms that actions read. */
export function spreadOf(difference: number): { degrees: number; margin: number } {
  // Adding 0 turns a negative zero, which JSON cannot hold, into a plain one.
  return { degrees: Math.trunc(difference / DEGREE) + 0, margin: Math.trunc((difference * 5) / DEGREE) + 0 };
}
