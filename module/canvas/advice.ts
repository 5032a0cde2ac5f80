/** Draws, for the selected fighter in a fight, where they can go, what foes threaten, and which steps would provoke. */
import { localize, notifyRefusal } from "../platform/text.ts";
import { SYSTEM_ID } from "../referee/world/settings.ts";
import { mapAdvice, type MapAdvice, type ProvokingStep } from "../rules/analysis/map-advice.ts";
import type { Vantage } from "../rules/analysis/vantage.ts";
import { say, type Text } from "../rules/model/text.ts";
import type { Patch } from "../rules/space/cells.ts";
import { addLayer, shape } from "./overlay.ts";
import { MapShapes } from "./shapes.ts";
import { hasTurn, onVantageChanged, partOf, vantageFrom } from "./vantages.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "strikeworks.mapAdvice": boolean;
  }
}

/** A move is several writes, and the drawing waits for the last of them. */
const DEBOUNCE_MS = 40;

/** Threatened ground is hatched, so that it is told from the rest by more than its colour. */
function hatching({ grid }: Scene): SVGElement {
  const side = grid.size / 6;
  const tile = { width: side, height: side, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" };
  return shape("pattern", { id: "sw-hatching", ...tile }, shape("rect", { width: side / 5, height: side }));
}

/** The overlay lies above the tokens, so its tints leave a hole for each. */
function aroundTokens(shapes: MapShapes, { scene }: Vantage): SVGElement {
  const holes = scene.fighters.flatMap(({ position }) => {
    if (!position) return [];
    const { x, y } = shapes.pixel(position);
    const radius = shapes.pixel({ x: position.width * 0.46, y: 0 }).x;
    return `M${x - radius} ${y}a${radius} ${radius} 0 0 0 ${2 * radius} 0a${radius} ${radius} 0 0 0 ${-2 * radius} 0`;
  });
  const d = `M-1e5-1e5H1e5V1e5H-1e5Z${[...new Set(holes)].join("")}`;
  return shape("clipPath", { id: "sw-around-tokens" }, shape("path", { d, "clip-rule": "evenodd" }));
}

/** A label stands at the far edge of its patch, as near to straight above the fighter as it can. */
function labelOn(shapes: MapShapes, { here }: Vantage, kind: string, patch: Patch, text: Text): SVGElement[] {
  const rank = ({ x, y }: { x: number; y: number }): number => y + Math.abs(x - here.x) / 4;
  const [top] = [...patch.cells, ...patch.polygons.flat()].sort((a, b) => rank(a) - rank(b));
  if (!top) return [];
  const y = top.y - (patch.cells.length > 0 ? shapes.grid.space / 2 : 0);
  return [shapes.label(kind, { x: top.x, y }, localize(text))];
}

/** Each is an arrowhead on the line that it crosses. Diagonals would crowd the map, but for the very next step. */
function provokingMarks(shapes: MapShapes, steps: readonly ProvokingStep[]): SVGElement[] {
  const { type, space } = shapes.grid;
  return steps.flatMap(({ from, to, at, isFirst }) => {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    if (type === "square" && Math.min(Math.abs(dx), Math.abs(dy)) > space / 2 && !isFirst) return [];
    return shapes.arrowhead(`sw-provokes ${isFirst ? "sw-first" : ""}`, at, { x: at.x + dx, y: at.y + dy }, 0.5);
  });
}

function drawAdvice(map: Scene, vantage: Vantage, shapes: MapShapes, advice: MapAdvice): SVGElement {
  const { now, more, threatened, provoking } = advice;
  const feet = (spaces: number): { feet: number } => ({ feet: Math.round(spaces * shapes.grid.space) });
  // In a style sheet, the pattern's address would be read against the sheet's own.
  const hatched = shapes.fill("sw-hatched sw-threatened", threatened);
  hatched.setAttribute("fill", "url(#sw-hatching)");
  const ground = shape(
    "g",
    { "clip-path": "url(#sw-around-tokens)" },
    shapes.fill("sw-tint sw-more", more),
    shapes.fill("sw-tint sw-now", now),
    hatched,
    shapes.border("sw-threatened", threatened),
    shapes.border("sw-more", more),
    shapes.border("sw-now", now),
  );
  const [first, second] = [say("Map.Left", feet(vantage.left.now)), say("Map.More", feet(vantage.left.more))];
  // Where walls hold a second move to the same top edge as the first, the two labels would lie on one another.
  const isApart = (patch: Patch): Patch => ({
    cells: patch.cells.filter((cell) => !now.cells.some(({ x, y }) => Math.abs(x - cell.x) + Math.abs(y - cell.y) < 1)),
    polygons: patch.polygons.map((corners) => corners.filter((corner) => !now.polygons[0]?.includes(corner))),
  });
  return shapes.group(
    "sw-advice",
    hatching(map),
    aroundTokens(shapes, vantage),
    ground,
    ...provokingMarks(shapes, provoking),
    ...labelOn(shapes, vantage, "sw-more", isApart(more), second),
    ...labelOn(shapes, vantage, "sw-now", now, first),
  );
}

/** Grades take a moment to work out, so they join the drawing later, unless it has been replaced by then. */
async function addGrades(drawing: SVGElement, shapes: MapShapes, token: Token, vantage: Vantage): Promise<void> {
  const { drawGrades } = await import("./grades.ts");
  const part = partOf(token.actor);
  const isWanted = (): boolean => drawing.isConnected && vantageFrom(token) === vantage;
  const grades = part && (await drawGrades(shapes, part, vantage, isWanted));
  if (!grades) return;
  drawing.querySelector(".sw-hatched")?.before(grades.tints);
  drawing.append(grades.marks);
}

function draw(): SVGElement[] {
  const [token, another] = canvas?.tokens?.controlled ?? [];
  const map = canvas?.scene;
  const vantage = token && !another && game.settings.get(SYSTEM_ID, "mapAdvice") && vantageFrom(token);
  if (!map || !vantage) return [];
  const shapes = new MapShapes(map);
  const advice = mapAdvice(vantage, shapes.feet(map.grid.getCenterPoint({ x: 0, y: 0 })));
  // The referee offers nobody a reaction to a token that the GM has hidden.
  const drawing = drawAdvice(map, vantage, shapes, token.document.hidden ? { ...advice, provoking: [] } : advice);
  if (token.actor && hasTurn(token.actor)) addGrades(drawing, shapes, token, vantage).catch(console.error);
  return [drawing];
}

export function registerAdvice(): void {
  const redraw = addLayer(draw);
  const redrawSoon = foundry.utils.debounce(redraw, DEBOUNCE_MS);
  onVantageChanged(redrawSoon);
  Hooks.on("controlToken", () => redraw());
  game.settings.register(SYSTEM_ID, "mapAdvice", {
    scope: "user",
    config: false,
    type: Boolean,
    default: true,
    onChange: redraw,
  });
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools.strikeworksAdvice = {
      name: "strikeworksAdvice",
      title: "STRIKEWORKS.Map.Toggle",
      icon: "fa-solid fa-shoe-prints",
      order: Object.keys(tokens.tools).length,
      toggle: true,
      active: game.settings.get(SYSTEM_ID, "mapAdvice"),
      onChange: (_event, active) => void game.settings.set(SYSTEM_ID, "mapAdvice", active).catch(notifyRefusal),
    };
  });
}
