// Draws a scene's walls, doors and Regions.
import { WALL_DOOR_STATES, WALL_DOOR_TYPES } from "../../shared/permissions.ts";
import { iconButton, setAttributes, svgElement } from "../applications/dom.ts";
import { notifications, notifyFailure } from "../applications/notifications.ts";
import { text } from "../applications/strings.ts";
import type { RegionDocument, Scene, WallDocument } from "../foundry/documents/index.ts";
import type { ModifyMovementCost } from "../foundry/documents/region.ts";
import { isOnLevel } from "../foundry/documents/scene.ts";
import { game } from "../foundry/game.ts";
import { shownRegions } from "./lighting.ts";
import type { Point } from "./map-grid.ts";
import { isInSight } from "./sight.ts";

const { CLOSED, OPEN, LOCKED } = WALL_DOOR_STATES;
const SWING_DEGREES = 75;

/** Stones on a tile 100 across. */
const STONES =
  "M8 20l14-9 13 8-3 15-17 3zM56 8l11 2 3 10-10 5-7-8zM62 50l19-6 11 14-8 16-19-3zM20 66l12-4 8 10-6 11-13-3z" +
  "M42 40l7-2 4 6-5 5-6-2zM82 22l7 1 1 7-7 2zM50 86l8-2 3 7-8 3zM4 50l6-1 2 6-6 2z";

export function shownWalls(scene: Scene): WallDocument[] {
  return scene.walls.filter((wall) => isOnLevel(wall, scene._shownLevel));
}

export function regionOutline({ polygons }: RegionDocument): string {
  return polygons.map(({ points }) => `M${points.join(" ")}Z`).join("");
}

/** To a player, a secret door is a wall. */
function isDoor({ door }: WallDocument): boolean {
  return door === WALL_DOOR_TYPES.DOOR || (door === WALL_DOOR_TYPES.SECRET && game.user.isGM);
}

function lineOf({ c }: WallDocument): string {
  return `M${c.join(" ")}`;
}

/** A dark line under a light one. */
function edged(name: string, d: string, transform?: string): SVGElement {
  const lines = ["edge", "core"].map((part) => svgElement("path", { class: part, d }));
  return svgElement("g", { class: name, transform }, ...lines);
}

function kindOf({ move, sight }: WallDocument): string {
  if (move && sight) return "solid";
  return move ? "low" : "sheer";
}

export function drawWalls(scene: Scene): SVGElement[] {
  const walls = shownWalls(scene);
  const standing = walls.filter((wall) => !isDoor(wall) && !wall.isOpen);
  const linesOf = (kind: string): string =>
    standing.flatMap((wall) => (kindOf(wall) === kind ? lineOf(wall) : [])).join("");
  return [
    ...["sheer", "low", "solid"].map((kind) => edged(`wall ${kind}`, linesOf(kind))),
    ...walls.filter(isDoor).map((wall) => {
      const swing = wall.isOpen ? `rotate(${-SWING_DEGREES} ${wall.c[0]} ${wall.c[1]})` : undefined;
      return edged(wall.door === WALL_DOOR_TYPES.SECRET ? "door secret" : "door", lineOf(wall), swing);
    }),
  ];
}

function isRough(region: RegionDocument): boolean {
  return region
    ._inForce<ModifyMovementCost>("modifyMovementCost")
    .some(({ difficulties }) => (difficulties.walk ?? 1) > 1);
}

export function drawRegions(scene: Scene): SVGElement[] {
  const { size } = scene.grid;
  const tile = {
    id: "rough-ground",
    width: size,
    height: size,
    viewBox: "0 0 100 100",
    patternUnits: "userSpaceOnUse",
  };
  return [
    svgElement(
      "pattern",
      tile,
      svgElement("path", { class: "soil", d: "M0 0H100V100H0Z" }),
      svgElement("path", { d: STONES }),
    ),
    ...shownRegions(scene).map((region) =>
      svgElement("path", { class: isRough(region) ? "region rough" : "region", d: regionOutline(region) }),
    ),
  ];
}

function middleOf({ c: [x0, y0, x1, y1] }: WallDocument): Point {
  return { x: (x0 + x1) / 2, y: (y0 + y1) / 2 };
}

/** The door itself would hide its own middle, so a point just off each face is tried. */
function isDoorInSight(scene: Scene, door: WallDocument): boolean {
  const [{ x, y }, [x0, y0, x1, y1]] = [middleOf(door), door.c];
  return [-0.05, 0.05].some((off) => isInSight(scene, { x: x + (y1 - y0) * off, y: y + (x0 - x1) * off }));
}

async function swing(door: WallDocument): Promise<void> {
  if (door.ds === LOCKED) notifications.warn(text("Room.IsLocked"));
  else await door.update({ ds: door.isOpen ? CLOSED : OPEN });
}

function doorControl(door: WallDocument): HTMLElement {
  const isShownLocked = door.ds === LOCKED && game.user.isGM;
  const [glyph, words] = door.isOpen
    ? ["door-open", "Shut"]
    : isShownLocked
      ? ["lock", "Locked"]
      : ["door-closed", "Open"];
  const control = iconButton(`fa-solid fa-${glyph}`, text(`Room.Door.${words}`), () =>
    swing(door).catch(notifyFailure),
  );
  const { x, y } = middleOf(door);
  setAttributes(control, { class: "door-control", "data-wall-id": door.id, style: `left: ${x}px; top: ${y}px` });
  control.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (game.user.isGM) door.update({ ds: door.ds === LOCKED ? CLOSED : LOCKED }).catch(notifyFailure);
  });
  return control;
}

export function drawDoorControls(scene: Scene): HTMLElement[] {
  return shownWalls(scene)
    .filter((wall) => isDoor(wall) && isDoorInSight(scene, wall))
    .map(doorControl);
}
