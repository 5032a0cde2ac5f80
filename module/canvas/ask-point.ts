/** Asks the user for a point on the map. */
import { isRepeat } from "../platform/input.ts";
import type { Point } from "../rules/space/grid.ts";
import { clearDrawing, showDrawing } from "./drawings.ts";
import { MapShapes } from "./shapes.ts";

const PREVIEW = "sw-preview";

/** Draws what a click would do. `point` is under the pointer, in feet, and is not snapped to the grid. */
export type Preview = (shapes: MapShapes, point: Point) => SVGElement[];

let cancelEarlier: (() => void) | undefined;

/**
 * Resolves to the point that is clicked, in feet. It is null after Escape, a right click, a change of scene or a
 * second question, and where no map is in view.
 */
export function askForPoint(preview: Preview): Promise<Point | null> {
  cancelEarlier?.();
  const [map, hud] = [canvas?.ready && canvas.scene, document.getElementById("hud")];
  if (!map || !hud) return Promise.resolve(null);
  // A clear pane over the map keeps the click from the tokens. Its own units are the scene's pixels at any zoom.
  const pane = hud.appendChild(Object.assign(document.createElement("div"), { className: "sw-point-pane" }));
  const pointOf = ({ offsetX: x, offsetY: y }: MouseEvent): Point => new MapShapes(map).feet({ x, y });

  return new Promise((resolve) => {
    const listening = new AbortController();
    const { signal } = listening;
    const cancel = (): void => finish(null);
    const hook = Hooks.on("renderHeadsUpDisplayContainer", cancel);
    const finish = (point: Point | null): void => {
      cancelEarlier = undefined;
      listening.abort();
      Hooks.off("renderHeadsUpDisplayContainer", hook);
      pane.remove();
      clearDrawing(PREVIEW);
      resolve(point);
    };
    const take = (event: Event, point: Point | null): void => {
      event.preventDefault();
      event.stopPropagation();
      finish(point);
    };
    cancelEarlier = cancel;
    pane.addEventListener("pointermove", (event) => {
      const point = pointOf(event);
      showDrawing(PREVIEW, (shapes) => preview(shapes, point));
    });
    pane.addEventListener("pointerleave", () => clearDrawing(PREVIEW));
    pane.addEventListener("pointerdown", (event) => event.stopPropagation());
    // The second click of a double one on the button that asked would otherwise be the answer.
    pane.addEventListener("click", (event) => isRepeat(event) || take(event, pointOf(event)));
    pane.addEventListener("contextmenu", (event) => take(event, null));
    // Caught on the way down, since Escape would also close Foundry's windows.
    window.addEventListener("keydown", (event) => event.key === "Escape" && take(event, null), {
      capture: true,
      signal,
    });
  });
}
