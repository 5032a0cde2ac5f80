/** Where fighters stand to one another. Someone who is off the map is near nobody. */
import { areFoes, has, isHelpless, isOut, type Fighter, type Position } from "../model/fighter.ts";
import { NONE, SIZES } from "../model/terms.ts";
import { lengthToSegment } from "./geometry.ts";
import { isWithin, type Grid } from "./grid.ts";
import { spaceOf, type Space } from "./space.ts";
import type { RecordedSighting, Terrain } from "./terrain.ts";

/** Plain JSON. */
export interface Battlefield {
  readonly grid: Grid;
  /** Without it, nothing on the map but distance and facing counts. */
  readonly terrain?: Terrain;
  readonly sightings?: readonly RecordedSighting[];
  readonly ruleset?: { readonly strikesPassWalls?: boolean };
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

/** Whether a blow could pass from one place to another, however far apart they are. */
export function isClearToStrike(field: Surroundings, from: Position, to: Position): boolean {
  const space = spaceIn(field);
  return field.ruleset?.strikesPassWalls ? !space.isWarded(from, to) : !space.isWalledOff(from, to);
}

export function isInReach(
  field: Surroundings,
  { position: from }: Fighter,
  { position: to }: Fighter,
  feet: number,
): boolean {
  if (from === null || to === null) return false;
  return isWithin(field.grid, spaceIn(field).distance(from, to), feet) && isClearToStrike(field, from, to);
}

/** Whether something that carries so many feet could hit one place from another. Only a missile passes a window. */
export function hasLineOfAttack(
  field: Surroundings,
  from: Position,
  to: Position,
  feet: number,
  isMissile: boolean,
): boolean {
  const space = spaceIn(field);
  if (!isWithin(field.grid, space.distance(from, to), feet)) return false;
  if (field.ruleset?.strikesPassWalls) return !space.isWarded(from, to);
  return space.cover(from, to) !== "total" && (isMissile || !space.isWalledOff(from, to));
}

export function areAdjacent(field: Surroundings, { position: one }: Fighter, { position: other }: Fighter): boolean {
  return one !== null && other !== null && spaceIn(field).areAdjacent(one, other);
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

/** The share of a body's width that a line must pass through to be stopped by it. */
const BULK = 0.8;

function standsBetween(body: Position, from: Position, to: Position, space: Space): boolean {
  if (lengthToSegment(body, from, to) >= (body.width * BULK) / 2) return false;
  const isBelow = body.elevation + body.width <= Math.max(from.elevation, to.elevation);
  const isAbove = body.elevation >= Math.max(from.elevation + from.width, to.elevation + to.width);
  return !isBelow && !isAbove && !space.overlap(body, from) && !space.overlap(body, to);
}

/** Whether someone who is upright, in plain view and at most one size smaller than the target stands in the way. */
export function isBodyBetween(
  field: Battlefield,
  attacker: Fighter,
  target: Fighter,
  isSeen: (body: Fighter) => boolean,
): boolean {
  const [from, to] = [attacker.position, target.position];
  if (!from || !to) return false;
  const space = spaceIn(field);
  return field.fighters.some(
    (other) =>
      other.position !== null &&
      standsBetween(other.position, from, to, space) &&
      SIZES.indexOf(other.size) >= SIZES.indexOf(target.size) - 1 &&
      !(isOut(other) || has(other, "prone")) &&
      isSeen(other),
  );
}
