/** The geometry of a grid: lengths, directions and facing. What stands on it is the business of `Space`. */
import { cached } from "../model/cache.ts";
import type { Position } from "../model/fighter.ts";
import { say, type Text } from "../model/text.ts";

export interface Grid {
  readonly type: "square" | "hexRows" | "hexColumns" | "gridless";
  /** Feet across one space. */
  readonly space: number;
  /** On squares, a diagonal step counts as one, one and a half, its true length, or two. */
  readonly diagonals: "equal" | "alternating" | "exact" | "double";
}

export const SQUARES: Grid = { type: "square", space: 5, diagonals: "equal" };

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const ARCS = ["front", "flank", "rear"] as const;
export type Arc = (typeof ARCS)[number];

/** Tokens sit on whole pixels, so measured lengths are a little off. */
const SLACK = 0.05;
const DEGREES = 180 / Math.PI;

function hexSteps(grid: Grid, dx: number, dy: number): number {
  const [along, across] = grid.type === "hexRows" ? [dx, dy] : [dy, dx];
  const rows = across / ((grid.space * Math.sqrt(3)) / 2);
  return Math.round(Math.max(rows, along / grid.space + rows / 2));
}

function acrossSquares(grid: Grid, dx: number, dy: number, dz: number): number {
  const longest = Math.max(dx, dy, dz);
  if (grid.diagonals === "equal") return longest;
  if (grid.diagonals === "double") return dx + dy + dz;
  const middle = dx + dy + dz - longest - Math.min(dx, dy, dz);
  if (grid.diagonals === "alternating") return longest + Math.floor(middle / grid.space / 2 + SLACK) * grid.space;
  return Math.hypot(dx, dy, dz);
}

/** Feet between the nearest spaces of two fighters: one space when they are side by side, whatever their size. */
export function gridDistance(grid: Grid, a: Position, b: Position): number {
  const bulk = Math.max(0, (a.width + b.width) / 2 - grid.space);
  const dx = Math.abs(a.x - b.x);
  const dy = Math.abs(a.y - b.y);
  const dz = Math.abs(a.elevation - b.elevation);
  if (grid.type === "square") return acrossSquares(grid, Math.max(0, dx - bulk), Math.max(0, dy - bulk), dz);
  if (grid.type === "gridless") return Math.hypot(Math.max(0, Math.hypot(dx, dy) - bulk), dz);
  return Math.max(0, hexSteps(grid, dx, dy) * grid.space - bulk, dz);
}

/** Whether something so far off is within a reach. A diagonal neighbour is always next to one. */
export function isWithin(grid: Grid, distance: number, reach: number): boolean {
  const exact = grid.type === "gridless" || (grid.type === "square" && grid.diagonals === "exact");
  return distance <= reach + grid.space * (exact ? 0.5 : SLACK);
}

/** The facing that looks from one point at another. */
export function bearing(from: Point, to: Point): number {
  return (Math.round(Math.atan2(from.x - to.x, to.y - from.y) * DEGREES) + 360) % 360;
}

/** Degrees to turn, the short way round, to look at a point. */
export function turnToward(from: Position, to: Point): number {
  if (from.facing === null || (from.x === to.x && from.y === to.y)) return 0;
  return ((bearing(from, to) - from.facing + 540) % 360) - 180;
}

/** Where a point lies as a fighter faces: the three spaces ahead are the front, and the one behind is the rear. */
export function arcOf(from: Position, point: Point): Arc {
  const turn = Math.abs(turnToward(from, point));
  if (turn <= 68) return "front";
  return turn < 157 ? "flank" : "rear";
}

/** How far a reach carries on the map: whole spaces, a foot's grace, and never less than the next space. */
export function threatRange(grid: Grid, reach: number): number {
  return Math.max(1, Math.floor((reach + 1) / grid.space)) * grid.space;
}

/** Degrees between one of a grid's directions and the next. */
const WEDGES = { square: 45, hexRows: 60, hexColumns: 60, gridless: 1 };

/** The displacement of one space in the grid's direction nearest to a bearing. */
export function stepAlong(grid: Grid, degrees: number): Point {
  const wedge = WEDGES[grid.type];
  const offset = grid.type === "hexRows" ? 30 : 0;
  const angle = (Math.round((degrees - offset) / wedge) * wedge + offset) / DEGREES;
  const [x, y] = [-Math.sin(angle), Math.cos(angle)];
  if (grid.type === "square") return { x: Math.round(x) * grid.space + 0, y: Math.round(y) * grid.space + 0 };
  return { x: x * grid.space, y: y * grid.space };
}

/** Clockwise from south, as facings are counted. */
const COMPASS = ["south", "southwest", "west", "northwest", "north", "northeast", "east", "southeast"];

export interface Direction {
  readonly id: string;
  readonly label: Text;
  readonly step: Point;
}

/** The grid's own directions: six on hexes, and otherwise eight. */
export const directionsOn = cached((grid: Grid): readonly Direction[] => {
  const count = grid.type === "hexRows" || grid.type === "hexColumns" ? 6 : 8;
  return Array.from({ length: count }, (_, index) => {
    const step = stepAlong(grid, (index * 360) / count + (grid.type === "hexRows" ? 30 : 0));
    const id = COMPASS[Math.round(bearing({ x: 0, y: 0 }, step) / 45) % 8] ?? "";
    return { id, label: say(`Direction.${id}`), step };
  });
});

/** One space from one point toward another. From the very same point, it is the way that the first faces. */
export function stepToward(grid: Grid, from: Position, to: Point): Point {
  const together = Math.hypot(to.x - from.x, to.y - from.y) < 1e-6;
  return stepAlong(grid, together ? (from.facing ?? 0) : bearing(from, to));
}

export function shifted({ x, y, elevation, width, facing }: Position, step: Point, times = 1): Position {
  return { x: x + step.x * times, y: y + step.y * times, elevation, width, facing };
}

export function spacesBetween(grid: Grid, from: Position, to: Position): number {
  const centre = ({ x, y, elevation }: Position): Position => ({ x, y, elevation, width: 0, facing: null });
  return Math.round(gridDistance(grid, centre(from), centre(to)) / grid.space);
}
