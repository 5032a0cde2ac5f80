/** The cheapest ways across a grid. */
import FlatQueue from "flatqueue";
import { cached } from "../model/cache.ts";
import type { Position } from "../model/fighter.ts";
import { lengthBetween } from "./geometry.ts";
import { directionsOn, shifted, spacesBetween, type Grid, type Point } from "./grid.ts";

/** A place that can be walked to, and the cheapest way there. */
export interface Reached {
  readonly place: Position;
  readonly feet: number;
  /** Null for the place where the walk begins. */
  readonly previous: Reached | null;
}

/** What a search must know of the ground. */
export interface Ground {
  readonly grid: Grid;
  /** One bit for each of `stepsOn(grid)`, set if that step can be taken from a place. */
  exitsFrom(place: Point): number;
  /** What a step into a place costs, as a multiple of its length. */
  costAt(place: Point): number;
}

export interface Search {
  /** Nothing that costs more than this is reached. */
  readonly feet?: number;
  readonly canEnter?: (place: Position) => boolean;
  /** The least that can be left to pay from a place, which steers the search. */
  readonly estimate?: (place: Position) => number;
  /** The search ends at the first place that this accepts. */
  readonly isGoal?: (place: Position) => boolean;
}

/** One step, in feet and in the grid's own two axes. */
export interface GridStep extends Point {
  readonly along: number;
  readonly across: number;
  readonly diagonal: boolean;
}

/** A search gives up after so many places, which is more than the largest maps have. */
const MOST_PLACES = 250_000;
const SPAN = 1 << 14;

// prettier-ignore
const SQUARE_STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]] as const;
// prettier-ignore
const HEX_STEPS = [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]] as const;

/** With no grid, a walk is measured as if on squares whose diagonals have their true length. */
export const stepsOn = cached(({ type, space }: Grid): readonly GridStep[] => {
  if (type === "square" || type === "gridless")
    return SQUARE_STEPS.map(([along, across]) => ({
      along,
      across,
      x: along * space,
      y: across * space,
      diagonal: along * across !== 0,
    }));
  return HEX_STEPS.map(([along, across]) => {
    const [inRow, betweenRows] = [(along + across / 2) * space, (across * space * Math.sqrt(3)) / 2];
    const [x, y] = type === "hexRows" ? [inRow, betweenRows] : [betweenRows, inRow];
    return { along, across, x, y, diagonal: false };
  });
});

/** Feet. Where diagonals alternate, every second one is long, so it matters how many have been taken before. */
export function stepLength({ type, space, diagonals }: Grid, isDiagonal: boolean, diagonalsTaken: number): number {
  if (!isDiagonal) return space;
  if (type === "gridless" || diagonals === "exact") return space * Math.SQRT2;
  return diagonals === "double" || (diagonals === "alternating" && diagonalsTaken % 2 === 1) ? 2 * space : space;
}

interface Node extends Reached {
  readonly along: number;
  readonly across: number;
  readonly diagonals: number;
}

/** Of two ways that cost the same, the one with fewer diagonals is the straighter. */
function effortOf({ feet, diagonals }: Pick<Node, "feet" | "diagonals">): number {
  return feet + diagonals * 1e-6;
}

/** Every place that a search reaches, the cheapest first. If it finds a goal, that comes last. */
export function search(
  ground: Ground,
  from: Position,
  { feet: most = Infinity, canEnter, estimate, isGoal }: Search,
): Reached[] {
  const { grid } = ground;
  const steps = stepsOn(grid);
  const alternates = grid.type === "square" && grid.diagonals === "alternating";
  const cellOf = (along: number, across: number): number => (along + SPAN / 2) * SPAN + across + SPAN / 2;
  const keyOf = (cell: number, diagonals: number): number => cell * 2 + (alternates ? diagonals % 2 : 0);
  const start: Node = { place: from, feet: 0, previous: null, along: 0, across: 0, diagonals: 0 };
  const best = new Map([[keyOf(cellOf(0, 0), 0), start]]);
  const reached = new Map<number, Reached>();
  const queue = new FlatQueue<Node>();
  for (let node: Node | undefined = start; node && reached.size < MOST_PLACES; node = queue.pop()) {
    const here = cellOf(node.along, node.across);
    if (best.get(keyOf(here, node.diagonals)) !== node) continue;
    if (!reached.has(here)) reached.set(here, node);
    if (isGoal?.(node.place)) break;
    const exits = ground.exitsFrom(node.place);
    for (let index = 0; index < steps.length; index += 1) {
      const step = steps[index];
      if (!step || !(exits & (1 << index))) continue;
      const [along, across] = [node.along + step.along, node.across + step.across];
      const diagonals: number = node.diagonals + Number(step.diagonal);
      const length = stepLength(grid, step.diagonal, node.diagonals);
      const key = keyOf(cellOf(along, across), diagonals);
      const known = best.get(key);
      if (node.feet + length > most + 1e-6 || (known && known.feet < node.feet + length - 1e-9)) continue;
      const place: Position = known?.place ?? shifted(node.place, step);
      const feet: number = node.feet + length * ground.costAt(place);
      const next: Node = { place, feet, previous: node, along, across, diagonals };
      if (feet > most + 1e-6 || (known ? effortOf(known) <= effortOf(next) : canEnter?.(place) === false)) continue;
      best.set(key, next);
      queue.push(next, effortOf(next) + (estimate?.(place) ?? 0));
    }
  }
  return [...reached.values()];
}

/** The places along the way, from where it begins to where it ends. */
export function wayTo(end: Reached): Position[] {
  const places: Position[] = [];
  for (let at: Reached | null = end; at; at = at.previous) places.push(at.place);
  return places.reverse();
}

const LONGEST_LEG = 200;

/** The space, of one and its neighbours, that is nearest to a point. A halt must leave a token on the grid. */
function nearestStep(grid: Grid, from: Position, point: Point): Position {
  const places = directionsOn(grid).map(({ step }) => shifted(from, step));
  return places.reduce(
    (best, place) => (lengthBetween(place, point) < lengthBetween(best, point) ? place : best),
    from,
  );
}

/** A path of straight legs, a space at a time from its start to its end. */
export function stepsAlong(grid: Grid, { elevation, width, facing }: Position, path: readonly Point[]): Position[] {
  const inSteps: Grid = grid.diagonals === "equal" ? grid : { ...grid, diagonals: "equal" };
  const places: Position[] = [];
  for (const point of path) {
    const to = { x: point.x, y: point.y, elevation, width, facing };
    const from = places.at(-1) ?? to;
    const spaces = Math.min(LONGEST_LEG, spacesBetween(inSteps, from, to));
    for (let step = 1; step < spaces; step += 1) {
      const last = places.at(-1) ?? from;
      const onLine = shifted(from, { x: to.x - from.x, y: to.y - from.y }, step / spaces);
      places.push(grid.type === "gridless" ? onLine : nearestStep(grid, last, onLine));
    }
    if (spaces > 0 || places.length === 0) places.push(to);
  }
  return places;
}

/** What it costs to go through some places, each next to the last. */
export function feetAlong(ground: Ground, places: readonly Point[]): number {
  const { grid } = ground;
  let [feet, diagonals] = [0, 0];
  for (let index = 1; index < places.length; index += 1) {
    const [from, to] = [places[index - 1] as Point, places[index] as Point];
    const isDiagonal =
      grid.type === "square" && Math.min(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) > grid.space / 2;
    const length = grid.type === "gridless" ? lengthBetween(from, to) : stepLength(grid, isDiagonal, diagonals);
    feet += length * ground.costAt(to);
    diagonals += Number(isDiagonal);
  }
  return feet;
}
