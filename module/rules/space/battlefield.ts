/** Where fighters stand to one another. Someone who is off the map is near nobody. */
import { areFoes, isHelpless, isOut, type Fighter, type Position } from "../model/fighter.ts";
import { NONE } from "../model/terms.ts";
import type { Grid } from "./grid.ts";
import { spaceOf, type Space } from "./space.ts";
import type { Terrain } from "./terrain.ts";

/** Plain JSON. */
export interface Battlefield {
  readonly grid: Grid;
  /** Without it, nothing on the map but distance and facing counts. */
  readonly terrain?: Terrain;
  readonly fighters: readonly Fighter[];
}

type Surroundings = Omit<Battlefield, "fighters"> & { readonly space?: Space };

export function spaceIn(field: Surroundings): Space {
  return field.space ?? spaceOf(field.grid, field.terrain);
}

/** Feet, or null when either is off the map. */
export function distanceBetween(
  field: Surroundings,
  { position: from }: Fighter,
  { position: to }: Fighter,
): number | null {
  return from && to && spaceIn(field).distance(from, to);
}

export function isInReach(
  field: Surroundings,
  { position: from }: Fighter,
  { position: to }: Fighter,
  feet: number,
): boolean {
  return from !== null && to !== null && spaceIn(field).reaches(from, to, feet);
}

export function areAdjacent(field: Surroundings, one: Fighter, other: Fighter): boolean {
  return isInReach(field, one, other, field.grid.space);
}

/** Everyone beside a fighter who can still fight. */
export function neighborsOf(field: Battlefield, fighter: Fighter): readonly Fighter[] {
  const { position: here } = fighter;
  if (!here) return NONE;
  const space = spaceIn(field);
  const margin = here.width / 2 + field.grid.space;
  const neighbors: Fighter[] = [];
  for (const other of field.fighters) {
    const there = other.position;
    // Most of a crowd is far off, which one subtraction shows.
    if (!there || Math.abs(there.x - here.x) > margin + there.width || other.id === fighter.id) continue;
    if (space.areAdjacent(here, there) && !isOut(other) && !isHelpless(other)) neighbors.push(other);
  }
  return neighbors;
}

export function engagedFoes(field: Battlefield, fighter: Fighter): Fighter[] {
  return neighborsOf(field, fighter).filter((other) => areFoes(fighter, other));
}

/** Whether anyone still standing is in a place, apart from those whose ids are given. */
export function isOccupied(field: Battlefield, place: Position, except: readonly string[]): boolean {
  const space = spaceIn(field);
  for (const other of field.fighters)
    if (other.position && space.overlap(place, other.position) && !except.includes(other.id) && !isOut(other))
      return true;
  return false;
}
