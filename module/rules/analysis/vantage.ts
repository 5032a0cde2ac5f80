/** A scene as one user may know it while they play one fighter. Advice that is worked out on it gives nothing away. */
import { spacesLeft, type SpacesLeft } from "../engine/budget.ts";
import type { Scene } from "../engine/exchange.ts";
import { groundFor } from "../engine/movement.ts";
import { viewOf, viewOfPlace } from "../engine/sight.ts";
import { fighterWith } from "../model/change.ts";
import { type Fighter, has, type Position } from "../model/fighter.ts";
import { saddleMatesOf } from "../model/relations.ts";
import { EMPTY, NONE } from "../model/terms.ts";
import { spaceIn } from "../space/battlefield.ts";
import type { Point } from "../space/grid.ts";
import { feetAlong, type Ground, stepsAlong } from "../space/paths.ts";

export interface Onlooker {
  /** A GM is not held to what the fighter can see. */
  readonly seesAll: boolean;
  /** Whether the map is drawn for them even where it is dark. */
  readonly seesDarkGround: boolean;
  /** Whether a fighter's token is drawn for them. */
  isShown(fighter: string): boolean;
  /** Whether they may see a fighter's numbers. */
  knows(fighter: string): boolean;
  /** Whether they may see odds against a fighter. */
  seesOdds(fighter: string): boolean;
}

export interface Vantage {
  /** Whoever cannot be seen is off its map. */
  readonly scene: Scene;
  readonly fighter: Fighter;
  readonly here: Position;
  readonly left: SpacesLeft;
  /** What cannot be seen of it is taken to be clear. */
  readonly ground: Ground;
  /** Whether no wall hides a point, though darkness may. */
  isInLine(point: Point): boolean;
  isSeen(point: Point): boolean;
}

/** What a stranger has learned, and whether they have a reaction left, are not on show. */
function asStranger(fighter: Fighter): Fighter {
  return fighterWith(fighter, { actions: NONE, state: { ...fighter.state, tallies: EMPTY } });
}

/** Whether whoever plays a fighter may be told where another is. */
export function isNoticed(scene: Scene, fighter: Fighter, other: Fighter, onlooker: Onlooker): boolean {
  if (onlooker.seesAll || other.id === fighter.id || saddleMatesOf(scene, fighter.id).includes(other.id)) return true;
  if (has(fighter, "blinded") || !onlooker.isShown(other.id) || viewOf(scene, fighter, other) === "none") return false;
  const [from, to] = [fighter.position, other.position];
  return !from || !to || spaceIn(scene).cover(from, to) !== "total";
}

/** Null for a fighter who is off the map. */
export function vantageOf(scene: Scene, fighter: Fighter, onlooker: Onlooker): Vantage | null {
  const here = fighter.position;
  if (!here) return null;
  const { grid } = scene;
  const space = spaceIn(scene);
  const isBlind = has(fighter, "blinded");
  const isInLine = (point: Point): boolean => onlooker.seesAll || !(isBlind || space.isStopped("sight", here, point));
  const isLit = ({ x, y }: Point): boolean =>
    viewOfPlace(scene, fighter, { ...here, x, y, width: grid.space }) !== "none";
  const isSeen = (point: Point): boolean =>
    isInLine(point) && (onlooker.seesAll || onlooker.seesDarkGround || isLit(point));

  const fighters = scene.fighters.map((other) => {
    if (!isNoticed(scene, fighter, other, onlooker)) return fighterWith(other, { position: null });
    return onlooker.knows(other.id) ? other : asStranger(other);
  });
  const underfoot = groundFor(scene, fighter);
  const costAt = (point: Point): number => {
    const cost = underfoot.costAt(point);
    return cost > 1 && isSeen(point) ? cost : 1;
  };
  const ground = { grid, costAt, exitsFrom: (point: Point) => space.exitsFrom(point) };
  return { scene: { ...scene, fighters }, fighter, here, left: spacesLeft(scene, fighter), ground, isInLine, isSeen };
}

/** Whether a walk can be paid for out of the move in hand, or takes one more, or is too long even for that. */
export type Band = "now" | "more" | "beyond";

/** A walk is charged in whole spaces, to the nearest. */
export function bandOfFeet({ scene, left }: Vantage, feet: number): Band {
  const spaces = feet > 0 ? Math.max(1, Math.round(feet / scene.grid.space)) : 0;
  return spaces <= left.now ? "now" : spaces <= left.now + left.more ? "more" : "beyond";
}

/** `path` is the ends of straight legs, the first of which begins where the fighter stands. */
export function bandOfWalk(vantage: Vantage, path: readonly Point[]): Band {
  const { scene, here, ground } = vantage;
  return bandOfFeet(vantage, feetAlong(ground, stepsAlong(scene.grid, here, [here, ...path])));
}
