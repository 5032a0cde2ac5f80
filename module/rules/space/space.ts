import { cached } from "../model/cache.ts";
import type { Position } from "../model/fighter.ts";
import { gridDistance, isWithin, type Grid } from "./grid.ts";

/** Answers every question about two places on one map. Lengths are in feet. */
export class Space {
  readonly grid: Grid;

  constructor(grid: Grid) {
    this.grid = grid;
  }

  /** Between the nearest spaces of two fighters: one space when they are side by side, whatever their size. */
  distance(from: Position, to: Position): number {
    return gridDistance(this.grid, from, to);
  }

  /** Whether something that reaches so many feet from one place touches the other. */
  reaches(from: Position, to: Position, feet: number): boolean {
    return isWithin(this.grid, this.distance(from, to), feet);
  }

  areAdjacent(one: Position, other: Position): boolean {
    return this.reaches(one, other, this.grid.space);
  }

  overlap(one: Position, other: Position): boolean {
    return this.distance(one, other) < this.grid.space / 2;
  }
}

export const spaceOf = cached((grid: Grid): Space => new Space(grid));
