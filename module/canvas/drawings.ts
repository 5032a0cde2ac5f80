/** Named sets of shapes on the map, for this seat alone. Each stays until it is cleared, above the earlier ones. */
import { addLayer } from "./overlay.ts";
import { MapShapes } from "./shapes.ts";

/** It is called again for each scene that is viewed, so it should draw nothing on a `map` that is not its own. */
export type Drawing = (shapes: MapShapes, map: Scene) => SVGElement[];

const drawings = new Map<string, Drawing>();
const redraws = new Map<string, () => void>();

function drawn(name: string): SVGElement[] {
  const [drawing, map] = [drawings.get(name), canvas?.scene];
  if (!drawing || !map) return [];
  const shapes = new MapShapes(map);
  return [shapes.group(name, ...drawing(shapes, map))];
}

/** Replaces whatever had this name, which is also the CSS class of its group. */
export function showDrawing(name: string, drawing: Drawing): void {
  drawings.set(name, drawing);
  const redraw = redraws.get(name) ?? addLayer(() => drawn(name));
  redraws.set(name, redraw);
  redraw();
}

export function clearDrawing(name: string): void {
  if (drawings.delete(name)) redraws.get(name)?.();
}
