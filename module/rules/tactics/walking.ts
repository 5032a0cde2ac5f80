import { MOVED } from "../engine/budget.ts";
import { isFreeFor } from "../engine/displacement.ts";
import { Exchange, type Scene } from "../engine/exchange.ts";
import { tallyOf, type Fighter, type Position } from "../model/fighter.ts";
import { bearing, shifted, stepAlong, type Point } from "../space/grid.ts";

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

function nextStep(exchange: Exchange, mover: Fighter, here: Position, goal: Point, path: Position[]): Position | null {
  const ahead = bearing(here, goal);
  for (const detour of DETOURS) {
    const next = shifted(here, stepAlong(exchange.grid, ahead + detour));
    const fresh = path.every((place) => gap(place, next) > exchange.grid.space / 2);
    if (fresh && isFreeFor(exchange, mover, next)) return next;
  }
  return null;
}

/**
 * One move toward a goal, around anyone in the way, until it is within `reach` feet.
 * The path begins where the mover stands, and is no longer than that if they can get no nearer.
 */
export function pathToward(exchange: Exchange, mover: Fighter, goal: Position, reach: number): Position[] {
  if (!mover.position) return [];
  let here = mover.position;
  const path = [here];
  let [nearest, kept] = [gap(here, goal), 1];
  for (let left = affordableSpaces(exchange, mover); left > 0; left -= 1) {
    const next = nextStep(exchange, mover, here, goal, path);
    if (!next) break;
    path.push((here = next));
    if (exchange.space.reaches(here, goal, reach)) return path;
    if (gap(here, goal) < nearest) [nearest, kept] = [gap(here, goal), path.length];
  }
  return path.slice(0, kept);
}
