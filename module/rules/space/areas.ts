/** The shapes that a blast or a breath covers, and who stands in them. Height is not counted. */
import type { Position } from "../model/fighter.ts";
import { isAimed, type Scope } from "../model/scope.ts";
import { isInside } from "./geometry.ts";
import type { Grid, Point } from "./grid.ts";

/** An area as it lies on the map. */
export interface Footprint {
  /** Where it spreads from, which is where cover against it is measured from. */
  readonly origin: Position;
  readonly polygon: readonly Point[];
}

const CONE_DEGREES = 60;
const DEGREES_PER_SIDE = 10;
/** Feet, so that a space whose middle lies on the very edge is inside. */
const MARGIN = 0.2;

function arc(centre: Point, radius: number, from: number, to: number): Point[] {
  const sides = Math.ceil((to - from) / ((DEGREES_PER_SIDE * Math.PI) / 180));
  // The corners stand a little out, so that the sides between them do not cut into the true circle.
  const out = radius / Math.cos((to - from) / sides / 2);
  return Array.from({ length: sides + 1 }, (_, index) => {
    const angle = from + ((to - from) * index) / sides;
    return { x: centre.x + Math.cos(angle) * out, y: centre.y + Math.sin(angle) * out };
  });
}

/** A cone, a line, or a burst around whoever makes it, is measured from the edge of their space. */
export function footprintOf(grid: Grid, scope: Scope, from: Position, at: Point = from): Footprint {
  const length = scope.areaSize + MARGIN + Math.max(0, from.width - grid.space) / 2;
  if (scope.area === "burst" && isAimed(scope)) {
    const origin = { x: at.x, y: at.y, elevation: from.elevation, width: 0, facing: null };
    return { origin, polygon: arc(origin, scope.areaSize + MARGIN, 0, 2 * Math.PI) };
  }
  const heading = Math.atan2(at.y - from.y, at.x - from.x);
  const half = (CONE_DEGREES * Math.PI) / 360;
  if (scope.area === "cone")
    return { origin: from, polygon: [from, ...arc(from, length, heading - half, heading + half)] };
  if (scope.area !== "line") return { origin: from, polygon: arc(from, length, 0, 2 * Math.PI) };
  const [along, aside] = [Math.cos(heading), Math.sin(heading)];
  const corner = (feet: number, side: number): Point => ({
    x: from.x + along * feet - aside * side * (grid.space / 2 + MARGIN),
    y: from.y + aside * feet + along * side * (grid.space / 2 + MARGIN),
  });
  return { origin: from, polygon: [corner(MARGIN, -1), corner(length, -1), corner(length, 1), corner(MARGIN, 1)] };
}

/** Whether the middle of any of a fighter's spaces is in an area. */
export function standsIn(grid: Grid, { x, y, width }: Position, footprint: Footprint): boolean {
  const across = Math.max(1, Math.round(width / grid.space));
  for (let column = 0; column < across; column += 1)
    for (let row = 0; row < across; row += 1) {
      const middle = { x: x + (column - (across - 1) / 2) * grid.space, y: y + (row - (across - 1) / 2) * grid.space };
      if (isInside(middle, footprint)) return true;
    }
  return false;
}
