// What happens to an update that changes a token's place.
// https://foundryvtt.com/api/interfaces/foundry.documents.types.TokenMovementOperation.html
import { asData, randomID, type Data } from "../../../shared/objects.ts";
import { connection } from "../connection.ts";
import type { Point } from "../grid.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";

const POSITION = ["x", "y", "elevation", "width", "height"];

type Position = Point & Data;

export interface Movement extends Data {
  origin: Position;
  destination: Position;
  autoRotate: boolean;
}

export interface MoveOptions extends Data {
  method?: string;
  autoRotate?: boolean;
  constrainOptions?: { ignoreWalls?: boolean };
}

/** The options of an update that moves a token so. v13 keeps them under the token's id. */
export function operationFor(
  { id }: TokenDocument,
  { method, autoRotate, constrainOptions, ...rest }: MoveOptions,
): Data {
  const own = { method, autoRotate, constrainOptions };
  return { ...rest, ...(connection.generation === 13 ? { movement: { [id]: own } } : own) };
}

function optionsIn(operation: Data, { id }: TokenDocument): MoveOptions {
  if (operation.isUndo) return { method: "undo", constrainOptions: { ignoreWalls: true } };
  return connection.generation === 13 ? asData(asData(operation.movement)[id]) : operation;
}

function positionIn(source: Data): Position {
  return Object.fromEntries(POSITION.map((key) => [key, source[key]])) as Position;
}

function isOn(scene: Scene, { x, y }: Point): boolean {
  const { width, height } = scene.getDimensions();
  return x >= 0 && y >= 0 && x <= width && y <= height;
}

/** How far a token gets, a space at a time, before a wall or the scene's edge. */
function reach(token: TokenDocument, scene: Scene, from: Position, to: Position, ignoreWalls = false): Position {
  const steps = Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / scene.grid.size);
  let here = { ...to, x: from.x, y: from.y };
  for (let step = 1; step <= steps; step++) {
    const along = (axis: "x" | "y"): number => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
    const next = { ...to, x: along("x"), y: along("y") };
    const [start, end] = [token.getCenterPoint(here), token.getCenterPoint(next)];
    if (!isOn(scene, end) || (!ignoreWalls && scene._blocks("move", start, end, token.level))) break;
    here = next;
  }
  return here;
}

/** Cuts the changes short where the way is barred. Null if the token then stays where it is. */
export function planMovement(token: TokenDocument, changes: Data, operation: Data): Movement | null {
  const scene = token.parent;
  if (!scene) return null;
  const { method = "api", autoRotate = false, constrainOptions } = optionsIn(operation, token);
  const [origin, wanted] = [positionIn(token._source), positionIn({ ...token._source, ...changes })];
  const destination = reach(token, scene, origin, wanted, constrainOptions?.ignoreWalls);
  for (const axis of ["x", "y"]) if (destination[axis] !== wanted[axis]) changes[axis] = destination[axis];
  if (POSITION.every((key) => origin[key] === destination[key])) return null;
  const measured = scene.grid.measurePath([token.getCenterPoint(origin), token.getCenterPoint(destination)]);
  return {
    id: randomID(),
    method,
    autoRotate,
    origin,
    destination,
    passed: { ...measured, waypoints: [destination] },
    pending: { waypoints: [], distance: 0, cost: 0, spaces: 0, diagonals: 0 },
  };
}

/** The rotation that faces the way of travel. Zero is south, and it grows clockwise. */
export function headingOf({ origin, destination }: Movement): number {
  return ((Math.atan2(origin.x - destination.x, destination.y - origin.y) * 180) / Math.PI + 360) % 360;
}
