import type { Fighter, Position } from "../model/fighter.ts";
import { saddleMatesOf } from "../model/relations.ts";
import { clamp } from "../model/terms.ts";
import type { Text } from "../model/text.ts";
import { isOccupied, spaceIn } from "../space/battlefield.ts";
import { directionsOn, shifted, stepToward, turnToward, type Direction, type Point } from "../space/grid.ts";
import type { Exchange, Scene } from "./exchange.ts";
import { choose, type Flow } from "./needs.ts";

/** Nobody is moved farther than this in one step of an action. */
const FARTHEST = 100;

/** Asks which way, of those that `isOpen` allows. The one nearest to `proposal` is proposed; null if none is open. */
export function* askDirection(
  { grid }: Exchange,
  who: string,
  prompt: Text,
  proposal: Point,
  isOpen: (step: Point) => boolean = () => true,
): Flow<Direction | null> {
  const open = directionsOn(grid).filter(({ step }) => isOpen(step));
  const miss = ({ step }: Direction): number => Math.hypot(step.x - proposal.x, step.y - proposal.y);
  const [nearest] = open.toSorted((a, b) => miss(a) - miss(b));
  if (!nearest) return null;
  const options = open.map(({ id, label }) => ({ id, label }));
  const chosen = yield* choose({ kind: "choice", name: "direction", who, prompt, options, proposal: nearest.id });
  return open.find(({ id }) => id === chosen) ?? nearest;
}

/** Whether a fighter could stand in a place. Their own mount or rider is never in the way. */
export function isFreeFor(scene: Scene, mover: Fighter, place: Position): boolean {
  return !isOccupied(scene, place, [mover.id, ...saddleMatesOf(scene, mover.id)]);
}

/** Whether a fighter could go straight from one place to another, and stand there. */
export function canMove(scene: Scene, mover: Fighter, from: Position, to: Position): boolean {
  return spaceIn(scene).canStep(from, to) && isFreeFor(scene, mover, to);
}

/** Where so many steps end, stopping short of a wall or of anyone in the way. */
export function slide(exchange: Exchange, mover: Fighter, from: Position, step: Point, spaces: number): Position {
  let taken = 0;
  const isOpen = (): boolean => canMove(exchange, mover, shifted(from, step, taken), shifted(from, step, taken + 1));
  while (taken < Math.min(spaces, FARTHEST) && isOpen()) taken += 1;
  return shifted(from, step, taken);
}

/** Where so many steps toward a point end. Each is aimed afresh, since the grid has only a few directions. */
export function approach(exchange: Exchange, mover: Fighter, from: Position, goal: Point, spaces: number): Position {
  let here = from;
  for (let taken = 0; taken < Math.min(spaces, FARTHEST); taken += 1) {
    const next = shifted(here, stepToward(exchange.grid, here, goal));
    if (!canMove(exchange, mover, here, next)) break;
    here = next;
  }
  return here;
}

/** Moves a fighter's mount or rider as little as it takes to keep the one on top of the other. */
export function bringSaddleMates(exchange: Exchange, who: string): void {
  const here = exchange.fighter(who).position;
  for (const id of saddleMatesOf(exchange, who)) {
    const there = exchange.fighters.find((fighter) => fighter.id === id)?.position;
    if (!here || !there) continue;
    const play = Math.abs(here.width - there.width) / 2;
    const dx = clamp(there.x, here.x - play, here.x + play) - there.x;
    const dy = clamp(there.y, here.y - play, here.y + play) - there.y;
    if (dx || dy) exchange.change({ kind: "move", who: id, dx, dy, turn: 0 });
  }
}

export function placeAt(exchange: Exchange, who: string, to: Point): void {
  const from = exchange.fighter(who).position;
  if (!from || (from.x === to.x && from.y === to.y)) return;
  exchange.change({ kind: "move", who, dx: to.x - from.x, dy: to.y - from.y, turn: 0 });
  bringSaddleMates(exchange, who);
}

/** Turns a fighter to look at a point. */
export function face(exchange: Exchange, who: string, point: Point): void {
  const { position } = exchange.fighter(who);
  const turn = position ? turnToward(position, point) : 0;
  if (turn) exchange.change({ kind: "move", who, dx: 0, dy: 0, turn });
}
