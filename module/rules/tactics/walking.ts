import { affordableMovement, canWalk, paceOf, walkerOf } from "../engine/budget.ts";
import { isFreeFor } from "../engine/displacement.ts";
import type { Scene } from "../engine/exchange.ts";
import { groundFor, isFlying } from "../engine/movement.ts";
import { areFoes, isOut, type Fighter, type Position } from "../model/fighter.ts";
import { hasLineOfAttack, spaceIn } from "../space/battlefield.ts";
import { lengthBetween } from "../space/geometry.ts";
import { bearing, shifted, stepAlong, type Point } from "../space/grid.ts";
import { wayTo } from "../space/paths.ts";

/** Degrees off the straight line, in the order that they are tried. */
const DETOURS = [0, 45, -45, 90, -90];

/** The spaces of one walk: a whole move, or as much of one as the mover can still pay for. */
function affordableSpaces(scene: Scene, mover: Fighter): number {
  const walker = walkerOf(scene, mover);
  if (!canWalk(walker)) return 0;
  return Math.floor(affordableMovement(scene, walker, scene.ruleset.speed(walker)) / paceOf(scene, walker));
}

/** A walk is charged in whole spaces, to the nearest. */
export function affordableFeet(scene: Scene, mover: Fighter): number {
  const spaces = affordableSpaces(scene, mover);
  return spaces > 0 ? (spaces + 0.49) * scene.grid.space : 0;
}

function nextStep(scene: Scene, mover: Fighter, here: Position, goal: Point, path: Position[]): Position | null {
  const ahead = bearing(here, goal);
  for (const detour of DETOURS) {
    const next = shifted(here, stepAlong(scene.grid, ahead + detour));
    const fresh = path.every((place) => lengthBetween(place, next) > scene.grid.space / 2);
    if (fresh && isFreeFor(scene, mover, next)) return next;
  }
  return null;
}

/** With nothing on the ground to go round, each step is simply the most direct one that is free. */
function straightPath(scene: Scene, mover: Fighter, from: Position, goal: Position, reach: number): Position[] {
  let here = from;
  const path = [here];
  let [nearest, kept] = [lengthBetween(here, goal), 1];
  for (let left = affordableSpaces(scene, mover); left > 0; left -= 1) {
    const next = nextStep(scene, mover, here, goal, path);
    if (!next) break;
    path.push((here = next));
    if (spaceIn(scene).reaches(here, goal, reach)) return path;
    if (lengthBetween(here, goal) < nearest) [nearest, kept] = [lengthBetween(here, goal), path.length];
  }
  return path.slice(0, kept);
}

/** Friends can be passed, and foes only by a flier. */
export function passableFor(scene: Scene, mover: Fighter): (place: Position) => boolean {
  if (isFlying(scene, mover)) return () => true;
  const space = spaceIn(scene);
  const foes = scene.fighters.flatMap((other) => (areFoes(mover, other) && !isOut(other) && other.position) || []);
  return (place) => foes.every((there) => !space.overlap(place, there));
}

/**
 * One move toward a goal, by the cheapest way, until it can be attacked from `reach` feet.
 * The path begins where the mover stands, and is no longer than that if they can get no nearer.
 */
export function pathToward(scene: Scene, mover: Fighter, goal: Position, reach: number, isMissile = false): Position[] {
  const from = mover.position;
  const space = groundFor(scene, mover);
  if (!from) return [];
  if (space.isOpen) return straightPath(scene, mover, from, goal, reach);
  const feet = affordableFeet(scene, mover);
  if (feet === 0) return [from];
  const canEnter = passableFor(scene, mover);
  const canAttack = (place: Position): boolean => hasLineOfAttack(scene, place, goal, reach, isMissile);
  const isGoal = (place: Position): boolean => canAttack(place) && isFreeFor(scene, mover, place);
  const within = reach + (from.width + goal.width) / 2;
  // Where others hold the only way, the mover comes up behind them and waits.
  const way =
    space.wayToward(from, goal, within, { canEnter, isGoal }) ??
    space.wayToward(from, goal, within, { isGoal: canAttack });
  let end = way;
  for (let step = way; step?.previous; step = step.previous) if (!canEnter(step.place)) end = step.previous;
  while (end?.previous && (end.feet > feet || !isFreeFor(scene, mover, end.place))) end = end.previous;
  return end ? wayTo(end) : [from];
}

/** The cheapest path to each free space that one move can reach. Each begins where the fighter stands. */
export function walksOf(scene: Scene, mover: Fighter): Position[][] {
  if (!mover.position) return [];
  return groundFor(scene, mover)
    .moveRange(mover.position, affordableFeet(scene, mover), passableFor(scene, mover))
    .filter(({ place, previous }) => previous && isFreeFor(scene, mover, place))
    .map(wayTo);
}
