/** Finds the walls near a line or a place without looking at the rest, and says which lines they stop. */
import Flatbush from "flatbush";
import { cached } from "../model/cache.ts";
import { NONE } from "../model/terms.ts";
import {
  between,
  boxAround,
  lengthBetween,
  lengthToSegment,
  shareAlong,
  sideOf,
  touches,
  type Box,
} from "./geometry.ts";
import type { Point } from "./grid.ts";
import type { Wall } from "./terrain.ts";

export type Sense = "move" | "sight" | "light" | "ward";

/** Feet. A long slanting line is looked up in pieces, since the box around the whole of it holds most of the map. */
const PIECE = 20;
const MOST_PIECES = 200;

export class WallIndex {
  readonly #walls: readonly Wall[];
  readonly #tree: Flatbush | null;
  /** Around every wall, or null if there are none. */
  readonly box: Box | null;

  constructor(walls: readonly Wall[]) {
    this.#walls = walls;
    const tree = (this.#tree = walls.length > 0 ? new Flatbush(walls.length) : null);
    for (const { from, to } of walls) tree?.add(...boxAround([from, to]));
    tree?.finish();
    this.box = tree && [tree.minX, tree.minY, tree.maxX, tree.maxY];
  }

  /** Every wall that comes within `margin` of a line, and perhaps a few more. */
  near(from: Point, to: Point, margin: number): readonly Wall[] {
    if (!this.#tree) return NONE;
    const pieces = Math.min(MOST_PIECES, Math.ceil(lengthBetween(from, to) / PIECE) || 1);
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const [across, down] = [Math.abs(dy), Math.abs(dx)];
    // Most of the box around a slanting piece lies well to one side of the line.
    const straddles = (_index: number, minX: number, minY: number, maxX: number, maxY: number): boolean =>
      Math.abs(dx * ((minY + maxY) / 2 - from.y) - dy * ((minX + maxX) / 2 - from.x)) <=
      across * ((maxX - minX) / 2 + margin) + down * ((maxY - minY) / 2 + margin);
    const found = new Set<number>();
    for (let piece = 0; piece < pieces; piece += 1) {
      const box = boxAround([between(from, to, piece / pieces), between(from, to, (piece + 1) / pieces)], margin);
      for (const index of this.#tree.search(...box, straddles)) found.add(index);
    }
    return found.size > 0 ? Array.from(found, (index) => this.#walls[index] as Wall) : NONE;
  }
}

/** A map's walls are read once and then kept, so the list itself tells whether they have changed. */
export const indexOf = cached((walls: readonly Wall[]): WallIndex => new WallIndex(walls));

function stopsSense(wall: Wall, sense: Sense): boolean {
  return sense === "light" ? (wall.light ?? wall.sight) : wall[sense] === true;
}

function isClearFrom({ from, to, clearWithin, clearBeyond }: Wall, eye: Point): boolean {
  if (clearWithin === undefined && clearBeyond === undefined) return false;
  const feet = lengthToSegment(eye, from, to);
  return feet <= (clearWithin ?? -1) || feet >= (clearBeyond ?? Infinity);
}

/** Whether any of some walls stops a line. */
export function isStopped(walls: readonly Wall[], sense: Sense, from: Point, to: Point): boolean {
  let limitedAt: number | undefined;
  for (const wall of walls) {
    if (!stopsSense(wall, sense) || !touches(from, to, wall.from, wall.to)) continue;
    if (wall.side && sideOf(wall.from, wall.to, from) === (wall.side === "left" ? 1 : -1)) continue;
    if (sense === "move" || sense === "ward") return true;
    if (isClearFrom(wall, from)) continue;
    if (!wall.limited) return true;
    // Two limited walls that meet where the line crosses them count as one.
    const share = shareAlong(from, to, wall.from, wall.to);
    if (Math.abs(share - (limitedAt ??= share)) > 1e-6) return true;
  }
  return false;
}
