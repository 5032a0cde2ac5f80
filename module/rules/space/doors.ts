/** Which doors stood open at some moment. A shut one is only a wall, so that no record tells of a secret door. */
import { NONE } from "../model/terms.ts";
import { lengthToSegment } from "./geometry.ts";
import type { Point } from "./grid.ts";
import type { Terrain, Wall } from "./terrain.ts";
import { indexOf } from "./walls.ts";

export type Doorway = Pick<Wall, "from" | "to">;

/** Feet. No push or charge carries a fighter farther than this. */
const NEARBY = 60;

function isNear({ from, to }: Doorway, places: readonly Point[]): boolean {
  return places.some((place) => lengthToSegment(place, from, to) <= NEARBY);
}

function isAmong({ from, to }: Doorway, doorways: readonly Doorway[]): boolean {
  return doorways.some(
    (each) => each.from.x === from.x && each.from.y === from.y && each.to.x === to.x && each.to.y === to.y,
  );
}

export function openDoorsNear({ openDoors = NONE }: Terrain, places: readonly Point[]): Doorway[] {
  return openDoors.filter((door) => isNear(door, places)).map(({ from, to }) => ({ from, to }));
}

/** The terrain with just those doors open, of all that are near some places. */
export function withOpenDoors(terrain: Terrain, places: readonly Point[], open: readonly Doorway[]): Terrain {
  const { walls = NONE, openDoors = NONE } = terrain;
  const toShut = openDoors.filter((door) => isNear(door, places) && !isAmong(door, open));
  const toOpen = open.flatMap(({ from, to }) => indexOf(walls).near(from, to, 1)).filter((wall) => isAmong(wall, open));
  if (toShut.length + toOpen.length === 0) return terrain;
  return {
    ...terrain,
    walls: [...walls.filter((wall) => !toOpen.includes(wall)), ...toShut],
    openDoors: [...openDoors.filter((door) => !toShut.includes(door)), ...toOpen],
  };
}
