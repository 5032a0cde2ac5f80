/** The one SVG that the system lays over the map. It lies in Foundry's `#hud`, so its units are the scene's pixels. */

type Attributes = Readonly<Record<string, string | number>>;

export function shape(tag: string, attributes: Attributes = {}, ...children: (Node | string)[]): SVGElement {
  const built = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) built.setAttribute(name, String(value));
  built.append(...children);
  return built;
}

/** Wraps some drawing so that play goes on if it fails. It may be asked for at every frame, so only one fault is logged. */
export function unlessFailing<Given extends unknown[], Result>(
  draw: (...given: Given) => Result,
): (...given: Given) => Result | undefined {
  let hasFailed = false;
  return (...given) => {
    try {
      return draw(...given);
    } catch (error) {
      if (!hasFailed) console.error(error);
      hasFailed = true;
      return undefined;
    }
  };
}

let overlay: SVGElement | undefined;
const redraws: (() => void)[] = [];

/**
 * Adds a layer above the earlier ones, and gives the way to have it drawn again. It is also drawn for each new scene.
 * A layer that fails to draw is left empty, and play goes on.
 */
export function addLayer(draw: () => SVGElement[]): () => void {
  overlay ??= shape("svg", { class: "sw-overlay", "aria-hidden": "true" });
  const layer = overlay.appendChild(shape("g"));
  const shapes = unlessFailing(draw);
  let due = false;
  const paint = (): void => {
    due = false;
    layer.replaceChildren(...((canvas?.ready && shapes()) || []));
  };
  const redraw = (): void => {
    if (!due) queueMicrotask(paint);
    due = true;
  };
  redraws.push(redraw);
  return redraw;
}

/** Foundry empties `#hud` whenever it draws it. Going first puts the overlay under the token's own controls. */
function mount(): void {
  if (overlay) document.getElementById("hud")?.prepend(overlay);
  for (const redraw of redraws) redraw();
}

export function registerOverlay(): void {
  Hooks.on("renderHeadsUpDisplayContainer", mount);
  Hooks.on("canvasReady", mount);
}
