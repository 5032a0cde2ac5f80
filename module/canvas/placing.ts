/** Lets the user place an area on the map, and shows who would be in it. */
import { localize, notify } from "../platform/text.ts";
import type { Scene } from "../rules/engine/exchange.ts";
import { burstObstacle, footprintFor, scopeOf, victimsOf, type Means } from "../rules/engine/targets.ts";
import { areFoes, type Fighter } from "../rules/model/fighter.ts";
import { say, type Text } from "../rules/model/text.ts";
import type { Grid, Point } from "../rules/space/grid.ts";
import { askForPoint } from "./ask-point.ts";
import type { MapShapes } from "./shapes.ts";

/** A burst goes off in the middle of a space or on a corner, so that the same spot can be found twice. */
function snapped({ type, space }: Grid, { x, y }: Point): Point {
  const nearest = (feet: number): number => (Math.round((feet * 2) / space) * space) / 2;
  return type === "square" ? { x: nearest(x), y: nearest(y) } : { x, y };
}

function markOf(shapes: MapShapes, actor: Fighter, victim: Fighter, note: string): SVGElement[] {
  if (!victim.position) return [];
  const { x, y, width } = victim.position;
  const half = width * 0.46;
  const corners = [
    [-half, -half],
    [half, -half],
    [half, half],
    [-half, half],
  ].map(([dx = 0, dy = 0]) => ({ x: x + dx, y: y + dy }));
  const isFoe = areFoes(actor, victim);
  const kind = isFoe ? "sw-caught-foe" : "sw-caught-friend";
  const words = isFoe ? note : localize(say("Placing.Friend"));
  return [shapes.patch(kind, { cells: [], polygons: [corners] }), shapes.label(kind, { x, y: y + half }, words)];
}

export interface Placing {
  /** It holds only those whom this user can see. */
  readonly scene: Scene;
  readonly actor: Fighter;
  readonly means: Means;
  /** A few words to show under a foe who is caught, such as the chance to hit them. */
  readonly noteOn: (victim: Fighter, at: Point) => string;
}

/** Resolves to the point that the area is aimed at, in feet, or to null if the user gives up. */
export async function placeArea({ scene, actor, means, noteOn }: Placing): Promise<Point | null> {
  const from = actor.position;
  if (!from) return null;
  const isBurst = scopeOf(means).area === "burst";
  const aimed = (point: Point): Point => (isBurst ? snapped(scene.grid, point) : point);
  const obstacleAt = (at: Point): Text | null => (isBurst ? burstObstacle(scene, from, at, means) : null);
  notify("info", say("Placing.Hint"));
  const point = await askForPoint((shapes, under) => {
    const at = aimed(under);
    const obstacle = obstacleAt(at);
    const polygon = footprintFor(scene, actor, means, at)?.polygon ?? [];
    const area = shapes.patch(obstacle ? "sw-area-blocked" : "sw-area", { cells: [], polygons: [polygon] });
    if (obstacle) return [area, shapes.label("sw-area-blocked", at, localize(obstacle))];
    return [
      area,
      ...victimsOf(scene, actor, means, at).flatMap((victim) => markOf(shapes, actor, victim, noteOn(victim, at))),
    ];
  });
  return point && aimed(point);
}
