import { MOVED } from "../engine/budget.ts";
import { isFreeFor } from "../engine/displacement.ts";
import { Exchange, type Scene } from "../engine/exchange.ts";
import { has, tallyOf, type Fighter, type Position } from "../model/fighter.ts";
import { NONE } from "../model/terms.ts";
import { spaceIn } from "../space/battlefield.ts";
import { bearing, directionsOn, shifted, stepAlong, type Point } from "../space/grid.ts";

/** Degrees off the straight line, in the order that they are tried. */
const DETOURS = [0, 45, -45, 90, -90];

function gap(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Rulesets charge for movement in their own ways, so the move is tried on a copy and the budgets are read. */
function canAfford(scene: Scene, mover: Fighter, spaces: number): boolean {
  const trial = new Exchange(scene);
  trial.tally(mover.id, MOVED, spaces);
  scene.ruleset.moved?.(trial, mover.id, spaces);
  const after = trial.fighter(mover.id);
  const budgets = scene.ruleset.budgets(after);
  for (const key in budgets) {
    const spent = tallyOf(after, key);
    if (spent > tallyOf(mover, key) && spent > (budgets[key] ?? Infinity)) return false;
  }
  return true;
}

function affordableSpaces(scene: Scene, mover: Fighter): number {
  if (!canAfford(scene, mover, 1)) return 0;
  let spaces = scene.ruleset.speed(mover);
  while (spaces > 1 && !canAfford(scene, mover, spaces)) spaces -= 1;
  return spaces;
}

function nextStep(scene: Scene, mover: Fighter, here: Position, goal: Point, path: Position[]): Position | null {
  const ahead = bearing(here, goal);
  for (const detour of DETOURS) {
    const next = shifted(here, stepAlong(scene.grid, ahead + detour));
    const fresh = path.every((place) => gap(place, next) > scene.grid.space / 2);
    if (fresh && isFreeFor(scene, mover, next)) return next;
  }
  return null;
}

/**
 * One move toward a goal, around anyone in the way, until it is within `reach` feet.
 * The path begins where the mover stands, and is no longer than that if they can get no nearer.
 */
export function pathToward(scene: Scene, mover: Fighter, goal: Position, reach: number): Position[] {
  if (!mover.position) return [];
  let here = mover.position;
  const path = [here];
  let [nearest, kept] = [gap(here, goal), 1];
  for (let left = affordableSpaces(scene, mover); left > 0; left -= 1) {
    const next = nextStep(scene, mover, here, goal, path);
    if (!next) break;
    path.push((here = next));
    if (spaceIn(scene).reaches(here, goal, reach)) return path;
    if (gap(here, goal) < nearest) [nearest, kept] = [gap(here, goal), path.length];
  }
  return path.slice(0, kept);
}

/** Whether a fighter is free to walk at all. */
export function canWalk(fighter: Fighter): boolean {
  return !has(fighter, "grappled") && !has(fighter, "entangled");
}

/** The shortest path to each free space that one move can reach. Each begins where the fighter stands. */
export function walksOf(scene: Scene, mover: Fighter): Position[][] {
  if (!mover.position || !canWalk(mover)) return [];
  const nameOf = ({ x, y }: Point): string => `${Math.round(x)} ${Math.round(y)}`;
  const paths = new Map([[nameOf(mover.position), [mover.position]]]);
  const spaces = affordableSpaces(scene, mover);
  for (const path of paths.values()) {
    for (const { step } of path.length > spaces ? NONE : directionsOn(scene.grid)) {
      const next = shifted(path.at(-1) ?? mover.position, step);
      if (!paths.has(nameOf(next)) && isFreeFor(scene, mover, next)) paths.set(nameOf(next), [...path, next]);
    }
  }
  return [...paths.values()].slice(1);
}
