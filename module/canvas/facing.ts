/** Foundry shows facing only by turning a token's picture, which portraits do not do. */
import { isFighter } from "../referee/world/scene.ts";
import { setting } from "../referee/world/settings.ts";
import { addLayer, shape } from "./overlay.ts";

/** For a token of radius 1 that faces south, as a rotation of zero does. It stays clear of a neighbour's own. */
const ARROWHEAD = "M-.25 .7L0 .98L.25 .7Q0 .77-.25 .7Z";

/** Read from the prepared token, so that the marker glides with it. */
function markerOf({ document }: Token): SVGElement {
  const { x, y } = document.getCenterPoint();
  const { width, height } = document.getSize();
  const transform = `translate(${x} ${y}) rotate(${document.rotation}) scale(${Math.min(width, height) / 2})`;
  return shape("path", { class: "sw-facing", d: ARROWHEAD, transform });
}

function markers(): SVGElement[] {
  const tokens = setting("useFacing") ? (canvas?.tokens?.placeables ?? []) : [];
  return tokens.filter(({ visible, actor }) => visible && isFighter(actor)).map(markerOf);
}

export function registerFacing(): void {
  const redraw = addLayer(markers);
  for (const hook of ["refreshToken", "destroyToken", "sightRefresh", "createSetting", "updateSetting"] as const)
    Hooks.on(hook, () => redraw());
}
