/** The squares or hexes of a map, each known by its centre. A gridless map has none. */
import type { Position } from "../model/fighter.ts";
import { lengthBetween } from "./geometry.ts";
import type { Grid, Point } from "./grid.ts";
import { stepsOn } from "./paths.ts";

/** Tokens sit on whole pixels, so one that fills its cells exactly may seem to lap over by this share of a space. */
const SLACK = 0.05;

export class Cells {
  readonly #grid: Grid;
  readonly #origin: Point;

  /** `origin` is the centre of any one cell. */
  constructor(grid: Grid, origin: Point) {
    this.#grid = grid;
    this.#origin = origin;
  }

  /** Every cell within so many feet of a point, and a few more. One cell always has the very same coordinates. */
  near({ x, y }: Point, feet: number): Point[] {
    const [along, across] = stepsOn(this.#grid) as readonly Point[] as [Point, Point];
    const origin = this.#origin;
    const area = along.x * across.y - along.y * across.x;
    const column = Math.round(((x - origin.x) * across.y - (y - origin.y) * across.x) / area);
    const row = Math.round(((y - origin.y) * along.x - (x - origin.x) * along.y) / area);
    const span = Math.ceil(feet / this.#grid.space) + 1;
    const cells: Point[] = [];
    for (let j = row - span; j <= row + span; j += 1)
      for (let i = column - span; i <= column + span; i += 1)
        cells.push({ x: origin.x + i * along.x + j * across.x, y: origin.y + i * along.y + j * across.y });
    return cells;
  }

  /** The cells that a fighter fills. One who is small, or between cells, has at least the nearest. */
  under(place: Position): Point[] {
    const { type, space } = this.#grid;
    const gap = (cell: Point): number =>
      type === "square" ? Math.max(Math.abs(cell.x - place.x), Math.abs(cell.y - place.y)) : lengthBetween(cell, place);
    const near = this.near(place, place.width / 2);
    const filled = near.filter((cell) => gap(cell) < place.width / 2 - space * SLACK);
    return filled.length > 0 ? filled : [near.reduce((best, cell) => (gap(cell) < gap(best) ? cell : best))];
  }
}

/** Clockwise on the screen. */
export function cornersOfCell({ type, space }: Grid, { x, y }: Point): Point[] {
  const count = type === "hexRows" || type === "hexColumns" ? 6 : 4;
  const radius = space / 2 / Math.cos(Math.PI / count);
  return Array.from({ length: count }, (_, corner) => {
    const angle = ((corner + (type === "hexColumns" ? 0 : 0.5)) * 2 * Math.PI) / count;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
}

/** Some of a map's ground: cells where it has a grid, and otherwise polygons. They may overlap. */
export interface Patch {
  readonly cells: readonly Point[];
  readonly polygons: readonly (readonly Point[])[];
}
