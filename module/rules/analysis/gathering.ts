/** Stands a band of fighters around a point of a map, clear of its walls and of everyone who is there. */
import type { Position } from "../model/fighter.ts";
import { lengthBetween } from "../space/geometry.ts";
import { bearing, stepAlong, type Point } from "../space/grid.ts";
import type { Space } from "../space/space.ts";

export interface Gathering {
  /** The centre of a cell, where the map has cells. */
  readonly around: Point;
  /** Feet across each fighter. */
  readonly widths: readonly number[];
  readonly taken: readonly Position[];
  /** They face the nearest of these. */
  readonly foes: readonly Point[];
}

/** Nobody stands more than so many spaces' walk from the point. */
const FARTHEST = 14;
/** A wall along the very edge of a token does not cross it. */
const INSET = 0.1;

/** Whether no wall crosses the ground that a fighter covers, and all of it is on the map. */
function isClear(space: Space, place: Position): boolean {
  const isSquare = space.grid.type === "square";
  const radius = (place.width / 2 - space.grid.space * INSET) * (isSquare ? Math.SQRT2 : 1);
  const corners = isSquare ? 4 : 8;
  const rim = Array.from({ length: corners }, (_, corner) => {
    const angle = ((corner + 0.5) * 2 * Math.PI) / corners;
    return { x: place.x + radius * Math.cos(angle), y: place.y + radius * Math.sin(angle) };
  });
  return rim.every((point, index) => space.canStep(place, point) && space.canStep(rim.at(index - 1) ?? point, point));
}

/** On squares, a fighter who is an even number of spaces across is centred on a corner. */
function centredFor({ grid }: Space, cell: Position, width: number): Position {
  const shift = grid.type === "square" && Math.round(width / grid.space) % 2 === 0 ? grid.space / 2 : 0;
  return { ...cell, x: cell.x + shift, y: cell.y + shift, width };
}

function facing(space: Space, place: Position, foes: readonly Point[]): Position {
  const [nearest] = foes.toSorted((a, b) => lengthBetween(place, a) - lengthBetween(place, b));
  return { ...place, facing: nearest ? bearing({ x: 0, y: 0 }, stepAlong(space.grid, bearing(place, nearest))) : 0 };
}

/**
 * A place for each width, in order, or null if there is no room for all. Every place can be walked to from the point,
 * so nobody is left behind a wall or a shut door.
 */
export function gather(space: Space, { around, widths, taken, foes }: Gathering): Position[] | null {
  const { grid } = space;
  const start = { x: around.x, y: around.y, elevation: 0, width: grid.space, facing: null };
  const cells = space.moveRange(start, FARTHEST * grid.space).map(({ place }) => place);
  const standing = taken.map((place) => ({ ...place, elevation: 0 }));
  const places: Position[] = [];
  // The widest choose first, since they fit in the fewest places.
  for (const [index, width] of [...widths.entries()].sort(([, a], [, b]) => b - a)) {
    const isFree = (place: Position): boolean =>
      standing.every((other) => space.distance(place, other) > grid.space * 0.9);
    const fits = (cell: Position): boolean => {
      const place = centredFor(space, cell, width);
      return isFree(place) && space.canStep(cell, place) && isClear(space, place);
    };
    const cell = cells.find(fits);
    if (!cell) return null;
    standing.push((places[index] = facing(space, centredFor(space, cell, width), foes)));
  }
  return places;
}
