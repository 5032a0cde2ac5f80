import { svgElement } from "../applications/dom.ts";
import { CONFIG } from "../foundry/config.ts";
import type { Scene } from "../foundry/documents/index.ts";
import { game } from "../foundry/game.ts";
import { strict } from "../foundry/strict.ts";
import type { RulerWaypoint } from "../foundry/token-ruler.ts";
import { cssColor, interfaceLayer } from "./canvas-interface.ts";
import type { Token } from "./canvas.ts";
import { snap, type Point } from "./map-grid.ts";

const drawing = svgElement("svg", { class: "drag-ruler", "aria-hidden": "true" });

/** Draws the straight way to where a dragged token would land, in the styles of `CONFIG.Token.rulerClass`. */
export function drawRuler(scene: Scene, token: Token, by: Point): void {
  const { grid } = scene;
  const { document } = token;
  const size = document.getSize();
  const start = document.getCenterPoint();
  const end = document.getCenterPoint(snap(scene, size, { x: start.x + by.x, y: start.y + by.y }));
  const waypointAt = (near: Point, previous: RulerWaypoint | null, intermediate: boolean): RulerWaypoint => {
    const corner = previous ? snap(scene, size, near) : { x: document.x, y: document.y };
    const center = document.getCenterPoint(corner);
    return strict("waypoint", { ...corner, center, stage: "planned", userId: game.user.id, intermediate, previous });
  };
  const origin = waypointAt(start, null, false);
  const ruler = new CONFIG.Token.rulerClass(token);
  const { spaces, distance } = grid.measurePath([start, end]);
  const cells = Array.from({ length: spaces }, (_, step) => {
    const along = (axis: "x" | "y"): number => start[axis] + ((end[axis] - start[axis]) * (step + 1)) / spaces;
    const waypoint = waypointAt({ x: along("x"), y: along("y") }, origin, step + 1 < spaces);
    const offset = grid.getOffset(waypoint.center);
    const { color, alpha = 0.5 } = ruler._getGridHighlightStyle(waypoint, offset);
    const corners = grid.getVertices(offset).map(({ x, y }) => `${x},${y}`);
    return svgElement("polygon", { points: corners.join(" "), fill: cssColor(color), opacity: alpha });
  });
  const { color, alpha = 1, width } = ruler._getSegmentStyle(waypointAt(end, origin, false));
  const line = { x1: start.x, y1: start.y, x2: end.x, y2: end.y };
  const label = svgElement("text", { x: end.x, y: end.y + size.height * 0.75 });
  label.textContent = `${Math.round(distance * 100) / 100} ${grid.units}`;
  drawing.replaceChildren(
    ...cells,
    svgElement("line", { ...line, class: "outline", "stroke-width": width && width + 2 }),
    svgElement("line", { ...line, class: "segment", stroke: cssColor(color), "stroke-width": width, opacity: alpha }),
    label,
  );
  interfaceLayer.prepend(drawing);
}

export function clearRuler(): void {
  drawing.remove();
}
