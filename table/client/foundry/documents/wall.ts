import { number } from "../document-fields.ts";
import { Document } from "../document.ts";
import { ArrayField, type Schema } from "../fields.ts";
import type { Point } from "../grid.ts";

const [NONE, NORMAL, OPEN] = [0, 20, 1];

/** Positive when `point` is on one side of the line, and negative on the other. */
function sideOf(point: Point, from: Point, to: Point): number {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

/** Plain walls and doors: https://foundryvtt.com/api/interfaces/foundry.documents.types.WallData.html */
export class WallDocument extends Document {
  static override documentName = "Wall" as const;
  declare c: [number, number, number, number];
  declare move: number;
  declare sight: number;
  declare ds: number;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      c: new ArrayField(number(0, { integer: true }), { min: 4, max: 4 }),
      move: number(NORMAL, { choices: [NONE, NORMAL] }),
      sight: number(NORMAL, { choices: [NONE, NORMAL] }),
      door: number(0, { choices: [0, 1, 2] }),
      ds: number(0, { choices: [0, 1, 2] }),
    };
  }

  _blocks(sense: "move" | "sight", from: Point, to: Point): boolean {
    if (this[sense] === NONE || this.ds === OPEN) return false;
    const [start, end] = [
      { x: this.c[0], y: this.c[1] },
      { x: this.c[2], y: this.c[3] },
    ];
    const before = sideOf(from, start, end);
    return before !== 0 && before * sideOf(to, start, end) <= 0 && sideOf(start, from, to) * sideOf(end, from, to) <= 0;
  }
}
