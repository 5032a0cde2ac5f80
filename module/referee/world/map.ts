/** Converts a scene's grid and its tokens' pixels to the feet that the rules measure in. */
import type { Position } from "../../rules/model/fighter.ts";
import { SQUARES, type Grid, type Point } from "../../rules/space/grid.ts";
import { setting } from "./settings.ts";

const FEET_IN: readonly (readonly [unit: RegExp, feet: number])[] = [
  [/^(ft|feet|foot|')$/, 1],
  [/^(m|met(er|re)s?)$/, 1 / 0.3048],
  [/^(yds?|yards?)$/, 3],
  [/^(km|kilomet(er|re)s?)$/, 1000 / 0.3048],
  [/^(mi|miles?)$/, 5280],
];

// In the order of Foundry's GRID_TYPES and GRID_DIAGONALS.
const GRID_TYPES = ["gridless", "square", "hexRows", "hexRows", "hexColumns", "hexColumns"] as const;
const DIAGONALS = ["equal", "exact", "alternating", "double", "alternating", "alternating", "double"] as const;

/** In a unit that is no length, such as "squares", a space is the usual five feet. */
export function feetPerUnit({ grid }: Scene): number {
  const unit = grid.units.trim().toLowerCase().replace(/\.$/, "");
  return FEET_IN.find(([names]) => names.test(unit))?.[1] ?? SQUARES.space / grid.distance;
}

export function feetPerPixel(map: Scene): number {
  return (map.grid.distance * feetPerUnit(map)) / map.grid.size;
}

export function gridOf(map: Scene | null): Grid {
  if (!map) return SQUARES;
  const type = GRID_TYPES[map.grid.type] ?? "gridless";
  const diagonals = type === "square" ? DIAGONALS[(map.grid as foundry.grid.SquareGrid).diagonals] : undefined;
  return { type, space: map.grid.distance * feetPerUnit(map), diagonals: diagonals ?? "equal" };
}

/** Read from the source, since a token's prepared place lags behind while it glides. `at` is a top-left pixel. */
export function positionOf(token: TokenDocument, at: Point = token._source): Position | null {
  const map = token.parent;
  if (!map) return null;
  const { width, height, elevation, rotation } = token._source;
  const center = token.getCenterPoint({ x: at.x, y: at.y, elevation, width, height });
  const scale = feetPerPixel(map);
  return {
    x: center.x * scale,
    y: center.y * scale,
    elevation: elevation * feetPerUnit(map),
    width: Math.max(width, height) * map.grid.size * scale,
    facing: setting("useFacing") ? rotation : null,
  };
}
