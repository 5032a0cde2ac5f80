import { cached } from "../model/cache.ts";
import type { Position } from "../model/fighter.ts";
import { badField } from "../model/input.ts";
import { EMPTY, NONE } from "../model/terms.ts";
import { boxAround, isInside, lengthBetween, type Box } from "./geometry.ts";
import { bearing, gridDistance, isWithin, type Grid, type Point } from "./grid.ts";
import { search, stepsOn, wayTo, type Reached, type Search } from "./paths.ts";
import { MOST_WALLS, type Cover, type Lamp, type LightLevel, type RoughGround, type Terrain } from "./terrain.ts";
import { indexOf, isStopped, type Sense, type WallIndex } from "./walls.ts";

export interface Path {
  /** With rough ground counted. */
  readonly feet: number;
  /** The places that it enters, in order. */
  readonly steps: readonly Position[];
}

/** The share of a fighter's width by which their corners are drawn in, so that a wall beside them gives no cover. */
const INSET = 0.1;
const COVER_BY_LINES = ["none", "partial", "partial", "majority", "total"] as const;
const MOST_EXITS_KEPT = 100_000;

function cornersOf({ x, y, width }: Position): Point[] {
  const half = width * (0.5 - INSET);
  return [-half, half].flatMap((dx) => [-half, half].map((dy) => ({ x: x + dx, y: y + dy })));
}

/** Answers every question about places on one map. Lengths are in feet. Walls are taken to be of any height. */
export class Space {
  readonly grid: Grid;
  readonly terrain: Terrain;
  /** Whether nothing on it stops or slows anyone. */
  readonly isOpen: boolean;
  readonly #walls: WallIndex;
  readonly #rough: readonly (RoughGround & { readonly box: Box })[];
  readonly #exits = new Map<number, number>();

  constructor(grid: Grid, terrain: Terrain = EMPTY) {
    const { walls = NONE, rough = NONE } = terrain;
    if (walls.length > MOST_WALLS) throw badField("terrain.walls", `there may be at most ${MOST_WALLS}`);
    this.grid = grid;
    this.terrain = terrain;
    this.isOpen = walls.length === 0 && rough.length === 0;
    this.#walls = indexOf(walls);
    this.#rough = rough.map((area) => ({ ...area, box: boxAround(area.polygon.concat(...(area.outlines ?? NONE))) }));
  }

  /** Between the nearest spaces of two fighters: one space when they are side by side, whatever their size. */
  distance(from: Position, to: Position): number {
    return gridDistance(this.grid, from, to);
  }

  /** Whether something that reaches so many feet from one place touches the other, with no wall in the way. */
  reaches(from: Position, to: Position, feet: number): boolean {
    return isWithin(this.grid, this.distance(from, to), feet) && !this.isWalledOff(from, to);
  }

  areAdjacent(one: Position, other: Position): boolean {
    return this.reaches(one, other, this.grid.space);
  }

  overlap(one: Position, other: Position): boolean {
    return this.distance(one, other) < this.grid.space / 2;
  }

  /** Of the lines from one fighter's best corner to the four corners of another, how many are stopped. */
  #linesStopped(sense: Sense, from: Position, to: Position): number {
    if (this.#walls.box === null) return 0;
    const walls = this.#walls.near(from, to, Math.max(from.width, to.width) / 2);
    if (walls.length === 0) return 0;
    const ends = cornersOf(to);
    let fewest = ends.length;
    for (const start of cornersOf(from)) {
      let stopped = 0;
      for (const end of ends) if (stopped < fewest && isStopped(walls, sense, start, end)) stopped += 1;
      if ((fewest = stopped) === 0) break;
    }
    return fewest;
  }

  /** What walls hide of the fighter at `to`. */
  cover(from: Position, to: Position): Cover {
    return COVER_BY_LINES[this.#linesStopped("sight", from, to)] ?? "total";
  }

  /** Whether no blow could pass from any part of one fighter to any part of another. */
  isWalledOff(from: Position, to: Position): boolean {
    return this.#linesStopped("move", from, to) === 4;
  }

  isWarded(from: Position, to: Position): boolean {
    return this.isStopped("ward", from, to);
  }

  /** Whether the straight line between two points is stopped. */
  isStopped(sense: Sense, from: Point, to: Point): boolean {
    return this.#walls.box !== null && isStopped(this.#walls.near(from, to, 0.01), sense, from, to);
  }

  #isOnMap({ x, y }: Point): boolean {
    const { edges } = this.terrain;
    return !edges || (x >= edges.from.x && x <= edges.to.x && y >= edges.from.y && y <= edges.to.y);
  }

  /** Whether a fighter can go straight from one place to another. */
  canStep(from: Point, to: Point): boolean {
    return this.#isOnMap(to) && !this.isStopped("move", from, to);
  }

  /** What a step into a place costs, as a multiple of its length. */
  costAt(place: Point): number {
    let cost = 1;
    for (const area of this.#rough) {
      const [minX, minY, maxX, maxY] = area.box;
      const isNear = place.x >= minX && place.x <= maxX && place.y >= minY && place.y <= maxY;
      if (area.cost > cost && isNear && isInside(place, area)) cost = area.cost;
    }
    return cost;
  }

  /** One bit for each of the grid's steps, set if it can be taken from a place. */
  exitsFrom(place: Point): number {
    const key = Math.round(place.x * 16) * 2 ** 24 + Math.round(place.y * 16);
    let exits = this.#exits.get(key);
    if (exits !== undefined) return exits;
    const walls = this.#walls.near(place, place, this.grid.space * 1.01);
    exits = 0;
    for (const [index, step] of stepsOn(this.grid).entries()) {
      const next = { x: place.x + step.x, y: place.y + step.y };
      if (this.#isOnMap(next) && !isStopped(walls, "move", place, next)) exits |= 1 << index;
    }
    if (this.#exits.size > MOST_EXITS_KEPT) this.#exits.clear();
    this.#exits.set(key, exits);
    return exits;
  }

  /** Every place that can be walked to for so many feet, the cheapest first, beginning with `from` itself. */
  moveRange(from: Position, feet: number, canEnter?: (place: Position) => boolean): Reached[] {
    return search(this, from, { feet, canEnter });
  }

  /** The cheapest way to somewhere that `isGoal` accepts, which must lie within `reach` of `goal`. Null if there is none. */
  wayToward(
    from: Position,
    goal: Position,
    reach: number,
    { canEnter, isGoal }: Pick<Search, "canEnter" | "isGoal">,
  ): Reached | null {
    // No way is cheaper for going farther out than one space beyond everything that could be in it.
    const corners = [this.#walls.box, ...this.#rough.map(({ box }) => box)].flatMap((box) =>
      box
        ? [
            { x: box[0], y: box[1] },
            { x: box[2], y: box[3] },
          ]
        : [],
    );
    const [minX, minY, maxX, maxY] = boxAround([from, goal, ...corners], 4 * this.grid.space);
    const isInPlay = ({ x, y }: Point): boolean => x >= minX && x <= maxX && y >= minY && y <= maxY;
    const end = search(this, from, {
      canEnter: (place) => isInPlay(place) && canEnter?.(place) !== false,
      estimate: (place) => Math.max(0, leastFeet(this.grid, place, goal) - reach),
      isGoal,
    }).at(-1);
    return end && isGoal?.(end.place) ? end : null;
  }

  /** The cheapest way from one place to another, or null if there is none. */
  path(from: Position, to: Position): Path | null {
    const { grid } = this;
    const last = { ...from, x: to.x, y: to.y };
    const isGridless = grid.type === "gridless";
    if (isGridless && this.#rough.length === 0 && this.canStep(from, to))
      return { feet: lengthBetween(from, to), steps: [last] };
    // The far place may lie off the grid that the near one is on.
    const isGoal = (place: Position): boolean =>
      Math.max(Math.abs(place.x - to.x), Math.abs(place.y - to.y)) <= grid.space * 0.51 &&
      !this.isStopped("move", place, to);
    const end = this.wayToward(from, to, grid.space, { isGoal });
    if (!end) return null;
    const rest = isGridless ? lengthBetween(end.place, to) * this.costAt(to) : 0;
    return { feet: end.feet + rest, steps: [...wayTo(end).slice(1), ...(rest > 0 ? [last] : [])] };
  }

  #isLitBy(lamp: Lamp, place: Point, feet: number): boolean {
    if (feet <= 0 || lengthBetween(lamp, place) > feet) return false;
    if (lamp.cone && Math.abs(((bearing(lamp, place) - lamp.cone.facing + 540) % 360) - 180) > lamp.cone.angle / 2)
      return lengthBetween(lamp, place) < 1;
    return lamp.throughWalls === true || !this.isStopped("light", lamp, place);
  }

  lightAt(place: Point): LightLevel {
    const { light = "bright", shades = NONE, lamps = NONE } = this.terrain;
    let level = shades.findLast((shade) => isInside(place, shade))?.light ?? light;
    for (const lamp of lamps) {
      if ((level === "bright" && !lamp.dark) || !this.#isLitBy(lamp, place, Math.max(lamp.bright, lamp.dim))) continue;
      if (lamp.dark) return "dark";
      level = lengthBetween(lamp, place) <= lamp.bright ? "bright" : "dim";
    }
    return level;
  }
}

/** No walk between two places costs less. */
function leastFeet({ type, diagonals }: Grid, from: Point, to: Point): number {
  const isShortCut = type === "square" && (diagonals === "equal" || diagonals === "alternating");
  return isShortCut ? Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y)) : lengthBetween(from, to);
}

const spacesOn = cached((_terrain: Terrain) => new WeakMap<Grid, Space>());

/** A terrain must not be changed once it has been used: make another. */
export function spaceOf(grid: Grid, terrain: Terrain = EMPTY): Space {
  const spaces = spacesOn(terrain);
  let space = spaces.get(grid);
  if (!space) spaces.set(grid, (space = new Space(grid, terrain)));
  return space;
}
