import { WALL_DOOR_STATES, WALL_DOOR_TYPES } from "../../../shared/permissions.ts";
import { number, onLevels } from "../document-fields.ts";
import { Document } from "../document.ts";
import { ArrayField, BooleanField, ObjectField, SchemaField, StringField, type Schema } from "../fields.ts";
import type { Point } from "../grid.ts";
import type { Scene } from "./scene.ts";

export const WALL_SENSE_TYPES = { NONE: 0, LIMITED: 10, NORMAL: 20, PROXIMITY: 30, DISTANCE: 40 } as const;
export const WALL_DIRECTIONS = { BOTH: 0, LEFT: 1, RIGHT: 2 } as const;

const { NONE, LIMITED, NORMAL, PROXIMITY, DISTANCE } = WALL_SENSE_TYPES;

export type Sense = "move" | "sight" | "light";

/** Positive when `point` is to the right of the line as it is drawn, and negative to the left. */
function sideOf(point: Point, from: Point, to: Point): number {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

/** https://foundryvtt.com/api/interfaces/foundry.documents.types.WallData.html */
export class WallDocument extends Document {
  static override documentName = "Wall" as const;
  declare readonly parent: Scene | null;
  declare c: [number, number, number, number];
  declare move: number;
  declare sight: number;
  declare light: number;
  declare dir: number;
  declare door: number;
  declare ds: number;
  declare threshold: Partial<Record<Sense, number | null>>;
  declare levels?: Set<string>;

  static override defineSchema(): Schema {
    const sense = { choices: Object.values(WALL_SENSE_TYPES) };
    const length = { positive: true };
    return {
      ...super.defineSchema(),
      ...onLevels(),
      c: new ArrayField(number(0, { integer: true }), { min: 4, max: 4 }),
      move: number(NORMAL, { choices: [NONE, NORMAL] }),
      sight: number(NORMAL, sense),
      light: number(NORMAL, sense),
      sound: number(NORMAL, sense),
      dir: number(WALL_DIRECTIONS.BOTH, { choices: Object.values(WALL_DIRECTIONS) }),
      door: number(WALL_DOOR_TYPES.NONE, { choices: Object.values(WALL_DOOR_TYPES) }),
      ds: number(WALL_DOOR_STATES.CLOSED, { choices: Object.values(WALL_DOOR_STATES) }),
      doorSound: new StringField(),
      threshold: new SchemaField({
        light: number(null, length),
        sight: number(null, length),
        sound: number(null, length),
        attenuation: new BooleanField(),
      }),
      animation: new ObjectField({ nullable: true, initial: null }),
    };
  }

  get isOpen(): boolean {
    return this.door !== WALL_DOOR_TYPES.NONE && this.ds === WALL_DOOR_STATES.OPEN;
  }

  get _ends(): [Point, Point] {
    return [
      { x: this.c[0], y: this.c[1] },
      { x: this.c[2], y: this.c[3] },
    ];
  }

  /** In pixels, to the nearest part of the wall. */
  _distanceFrom({ x, y }: Point): number {
    const [start, end] = this._ends;
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    const along = Math.min(1, Math.max(0, ((x - start.x) * dx + (y - start.y) * dy) / (dx * dx + dy * dy || 1)));
    return Math.hypot(start.x + dx * along - x, start.y + dy * along - y);
  }

  /** Whether it stands in the way of anything that sets out from a point. */
  _faces(sense: Sense, from: Point): boolean {
    const side = Math.sign(sideOf(from, ...this._ends));
    if (this[sense] === NONE || this.isOpen || side === 0) return false;
    if (this.dir === (side > 0 ? WALL_DIRECTIONS.LEFT : WALL_DIRECTIONS.RIGHT)) return false;
    const pixels = (this.threshold[sense] ?? 0) * (this.parent?.getDimensions().distancePixels ?? 0);
    if (pixels === 0 || (this[sense] !== PROXIMITY && this[sense] !== DISTANCE)) return true;
    return this._distanceFrom(from) > pixels === (this[sense] === PROXIMITY);
  }
}

/** The share of a line, up to 1, that is passed before a wall stops it; else Infinity. The walls must face its start. */
export function firstStop(walls: readonly WallDocument[], sense: Sense, from: Point, to: Point): number {
  let stop = Infinity;
  const limited: number[] = [];
  for (const wall of walls) {
    const [start, end] = wall._ends;
    const [before, after] = [sideOf(from, start, end), sideOf(to, start, end)];
    if (before * after > 0 || sideOf(start, from, to) * sideOf(end, from, to) > 0) continue;
    const along = before / (before - after);
    if (wall[sense] === LIMITED) limited.push(along);
    else stop = Math.min(stop, along);
  }
  // The first limited wall is passed, and two that meet where they are crossed count as one.
  const first = Math.min(...limited);
  return Math.min(stop, ...limited.filter((along) => along > first + 1e-6));
}
