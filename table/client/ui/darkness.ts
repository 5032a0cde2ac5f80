// Paints darkness, the lights that lift it, and the veil over what a player's tokens cannot see.
import { element } from "../applications/dom.ts";
import type { Scene } from "../foundry/documents/index.ts";
import { firstStop, type Sense } from "../foundry/documents/wall.ts";
import { darknessIn, isGloballyLit, isInCone, lightsOn, shownRegions, type Light } from "./lighting.ts";
import type { Point } from "./map-grid.ts";
import { regionOutline } from "./room-view.ts";
import { viewersOn } from "./sight.ts";

/** The canvas is stretched over the scene, which also softens its edges. */
const LONGEST_SIDE_PX = 600;
const NIGHT = "9 12 30";
/** How much of the ground is lost in full darkness, and behind the veil. Some is left, as on an explored map. */
const OPACITY = { dark: 0.68, veil: 0.72 };
const RAYS = 96;
/** In spaces. Light and sight are carried a little way into a wall, so that its face shows. */
const INTO_WALLS = 0.3;

type Context = CanvasRenderingContext2D;

/** All that is reached from a point: rays all round, and one on each side of every wall's end. */
function reachFrom(scene: Scene, sense: Sense, from: Point, radius: number, light?: Light): Path2D {
  const facing = light?.walls === false ? [] : scene._wallsFacing(sense, from, scene._shownLevel);
  const walls = facing.filter((wall) => wall._distanceFrom(from) < radius);
  const toEnds = walls.flatMap(({ _ends }) => _ends.map(({ x, y }) => Math.atan2(y - from.y, x - from.x)));
  const angles = [
    ...Array.from({ length: RAYS }, (_, ray) => (ray / RAYS - 0.5) * 2 * Math.PI),
    ...[...new Set(toEnds)].flatMap((angle) => [angle - 1e-4, angle + 1e-4]),
  ];
  const overshoot = scene._background.src ? INTO_WALLS * scene.grid.size : 0;
  const path = new Path2D();
  for (const angle of angles.sort((a, b) => a - b)) {
    const along = (length: number): Point => ({
      x: from.x + Math.cos(angle) * length,
      y: from.y + Math.sin(angle) * length,
    });
    const reach = Math.min(radius, firstStop(walls, sense, from, along(radius)) * radius + overshoot);
    const { x, y } = along(light && !isInCone(light, along(radius)) ? 0 : reach);
    path.lineTo(x, y);
  }
  return path;
}

function fill(
  context: Context,
  operation: GlobalCompositeOperation,
  style: string | CanvasGradient,
  path: Path2D,
): void {
  context.globalCompositeOperation = operation;
  context.fillStyle = style;
  context.fill(path, "evenodd");
}

/** Full strength through most of the bright radius, half in the dim, and nothing beyond. */
function glow(context: Context, { x, y, bright, dim }: Light, color: string, strength: number): CanvasGradient {
  const radius = Math.max(bright, dim);
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  const stops = [
    [0, bright ? 1 : 0.5],
    [(0.9 * bright) / radius, bright ? 0.8 : 0.5],
    [Math.min(0.92, (1.1 * bright) / radius), 0.42],
    [0.93, 0.3],
    [1, 0],
  ] as const;
  for (const [offset, share] of stops) gradient.addColorStop(offset, `rgb(from ${color} r g b / ${share * strength})`);
  return gradient;
}

function opacityOf(scene: Scene, darkness: number): number {
  return OPACITY.dark * (scene.tokenVision && !isGloballyLit(scene, darkness) ? 1 : darkness);
}

function paintLight(context: Context, scene: Scene, whole: Path2D): void {
  fill(context, "source-over", `rgb(${NIGHT} / ${opacityOf(scene, scene.environment.darknessLevel)})`, whole);
  for (const region of shownRegions(scene)) {
    const [darkness, outline] = [darknessIn(scene, region), new Path2D(regionOutline(region))];
    if (darkness === undefined) continue;
    fill(context, "destination-out", "#000", outline);
    fill(context, "source-over", `rgb(${NIGHT} / ${opacityOf(scene, darkness)})`, outline);
  }
  const lit = lightsOn(scene).map((light) => ({
    light,
    reach: reachFrom(scene, "light", light, Math.max(light.bright, light.dim), light),
  }));
  for (const { light, reach } of lit)
    if (!light.negative) fill(context, "destination-out", glow(context, light, "#000", 1), reach);
  for (const { light, reach } of lit) {
    if (light.negative) fill(context, "source-over", `rgb(${NIGHT} / ${OPACITY.dark})`, reach);
    else if (light.color) fill(context, "source-over", glow(context, light, light.color, 0.14), reach);
  }
}

function paintVeil(context: Context, scene: Scene, whole: Path2D, eyes: readonly Point[]): void {
  fill(context, "source-over", `rgb(${NIGHT} / ${OPACITY.veil})`, whole);
  const { width, height } = scene.getDimensions();
  for (const eye of eyes) fill(context, "destination-out", "#000", reachFrom(scene, "sight", eye, width + height));
}

function sheetOver(
  { width, height }: Scene,
  name: string,
  paint: (context: Context, whole: Path2D) => void,
): HTMLElement {
  const scale = LONGEST_SIDE_PX / Math.max(width, height);
  const sheet = element("canvas", { class: name, width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  const context = sheet.getContext("2d");
  context?.scale(sheet.width / width, sheet.height / height);
  if (context) paint(context, new Path2D(`M0 0H${width}V${height}H0Z`));
  return sheet;
}

/** Nothing for a scene that is lit and wholly in sight. */
export function drawDarkness(scene: Scene): HTMLElement[] {
  const eyes = viewersOn(scene)?.map((token) => token.getCenterPoint());
  const isShaded =
    opacityOf(scene, scene.environment.darknessLevel) > 0 ||
    lightsOn(scene).length > 0 ||
    shownRegions(scene).some((region) => darknessIn(scene, region));
  return [
    ...(isShaded ? [sheetOver(scene, "darkness", (context, whole) => paintLight(context, scene, whole))] : []),
    ...(eyes ? [sheetOver(scene, "veil", (context, whole) => paintVeil(context, scene, whole, eyes))] : []),
  ];
}
