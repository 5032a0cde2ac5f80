/** A run that an action makes. It goes straight, and costs and provokes what walking does. */
import type { Step } from "../model/action.ts";
import { tallyOf, type Fighter, type Position } from "../model/fighter.ts";
import { declareTally } from "../model/tallies.ts";
import { NONE } from "../model/terms.ts";
import type { Point } from "../space/grid.ts";
import { stepsAlong } from "../space/paths.ts";
import { affordableMovement, canWalk, paceOf, TRAVELLED, walkerOf, withIncludedMove } from "./budget.ts";
import { canMove, placeAt } from "./displacement.ts";
import type { Exchange } from "./exchange.ts";
import { offerToWatchers, payForTravel, spacesToWalk } from "./movement.ts";

/** How many spaces a fighter had travelled in this round when they last spent something on their own turn. */
const ACTED_AT = declareTally("actedAt", "round");

/** What a fighter has walked before this is no run-up for whatever they do next. */
export function endRunUp(exchange: Exchange, who: string): void {
  const fighter = exchange.fighter(who);
  const spaces = runUpOf(fighter);
  if (spaces > 0) exchange.spend(who, ACTED_AT, spaces);
}

/** The spaces that a fighter has covered in this round since their last action. */
export function runUpOf(fighter: Fighter): number {
  return Math.max(0, tallyOf(fighter, TRAVELLED) - tallyOf(fighter, ACTED_AT));
}

/** Whether a step is a run by the fighter whose step it is. */
export function isRun(step: Step): boolean {
  return step.do === "move" && step.provokes === true && step.on !== "foe";
}

/** The places on the straight line to a goal, from the runner's own, until a wall, a body or `isThere` ends it. */
export function lineOfRun(
  exchange: Exchange,
  runner: Fighter,
  from: Position,
  goal: Point,
  isThere: (place: Position) => boolean = () => false,
): Position[] {
  const places = [from];
  for (const next of stepsAlong(exchange.grid, from, [from, goal]).slice(1)) {
    const here = places.at(-1) ?? from;
    if (isThere(here) || !canMove(exchange, runner, here, next)) break;
    places.push(next);
  }
  return places;
}

export interface Run {
  readonly line: readonly Position[];
  /** The most movement that it may take. */
  readonly most: number;
  /** Whether it is part of a combined action, which has paid for a move. */
  readonly isIncluded: boolean;
  /** The GM has said that it may be made, whatever holds the runner and whatever they have spent. */
  readonly isAllowed: boolean;
  /** Whom the runner is about to strike. */
  readonly target: string | null;
}

function affordablePart(exchange: Exchange, runner: Fighter, { line, most, isAllowed }: Run): readonly Position[] {
  const walker = walkerOf(exchange, runner);
  const movement = isAllowed ? most : canWalk(walker) ? affordableMovement(exchange, walker, most) : 0;
  const pace = paceOf(exchange, walker);
  let places = line.slice(0, Math.floor(movement / pace) + 1);
  while (places.length > 1 && spacesToWalk(exchange, runner, places) * pace > movement) places = places.slice(0, -1);
  return places;
}

/** Runs as much of the line as the runner can pay for, and gives how many spaces that was. */
export function run(exchange: Exchange, runner: Fighter, planned: Run): number {
  const go = (): readonly Position[] => {
    const places = affordablePart(exchange, exchange.fighter(runner.id), planned);
    const end = places.at(-1);
    if (!end || places.length < 2) return NONE;
    placeAt(exchange, runner.id, end);
    if (exchange.round > 0) payForTravel(exchange, exchange.fighter(runner.id), places);
    return places;
  };
  if (planned.line.length < 2) return 0;
  const places = planned.isIncluded ? withIncludedMove(exchange, runner.id, go) : go();
  if (places.length === 0) return 0;
  if (exchange.round > 0) offerToWatchers(exchange, exchange.fighter(runner.id), places, planned.target);
  return places.length - 1;
}
