/** Points, lines and polygons on a plane. */
import { NONE } from "../model/terms.ts";
import type { Point } from "./grid.ts";
import type { Area } from "./terrain.ts";

/** Lengths that come from pixels are not exact, so what misses by less than this still touches. */
const HAIR = 1e-7;

/** Above zero if a point is to the right of a line as it is drawn on the screen, where y runs downward. */
export function sideOf(from: Point, to: Point, point: Point): number {
  const cross = (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
  return cross > HAIR ? 1 : cross < -HAIR ? -1 : 0;
}

function overlaps(a: number, b: number, c: number, d: number): boolean {
  return Math.min(a, b) <= Math.max(c, d) + HAIR && Math.min(c, d) <= Math.max(a, b) + HAIR;
}

/** Whether two line segments share any point, an end included. */
export function touches(a: Point, b: Point, c: Point, d: Point): boolean {
  if (sideOf(a, b, c) * sideOf(a, b, d) > 0 || sideOf(c, d, a) * sideOf(c, d, b) > 0) return false;
  return overlaps(a.x, b.x, c.x, d.x) && overlaps(a.y, b.y, c.y, d.y);
}

/** How far along the line from `a` to `b` it meets the line through `c` and `d`, from 0 to 1. */
export function shareAlong(a: Point, b: Point, c: Point, d: Point): number {
  const across = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  return Math.abs(across) < HAIR ? 0 : ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / across;
}

export function lengthBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** From a point to the nearest part of a line segment. */
export function lengthToSegment(point: Point, a: Point, b: Point): number {
  const squared = (b.x - a.x) ** 2 + (b.y - a.y) ** 2;
  const share = squared && ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / squared;
  return lengthBetween(point, between(a, b, Math.min(1, Math.max(0, share))));
}

function isInPolygon({ x, y }: Point, polygon: readonly Point[]): boolean {
  let inside = false;
  let last = polygon.at(-1);
  for (const next of polygon) {
    if (last && next.y > y !== last.y > y && x < ((last.x - next.x) * (y - next.y)) / (last.y - next.y) + next.x)
      inside = !inside;
    last = next;
  }
  return inside;
}

export function isInside(point: Point & { readonly elevation?: number }, area: Area): boolean {
  const { elevation = 0 } = point;
  if (elevation < (area.bottom ?? -Infinity) || elevation > (area.top ?? Infinity)) return false;
  let inside = isInPolygon(point, area.polygon);
  for (const outline of area.outlines ?? NONE) if (isInPolygon(point, outline)) inside = !inside;
  return inside;
}

export type Box = readonly [minX: number, minY: number, maxX: number, maxY: number];

export function boxAround(points: readonly Point[], margin = 0): Box {
  let [minX, minY, maxX, maxY] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [minX, minY, maxX, maxY] = [Math.min(minX, x), Math.min(minY, y), Math.max(maxX, x), Math.max(maxY, y)];
  }
  return [minX - margin, minY - margin, maxX + margin, maxY + margin];
}
