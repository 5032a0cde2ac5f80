/** Foundry shows facing only by turning a token's picture, which portraits do not do. */
import { isFighter } from "../documents/scene.ts";
import { setting } from "../documents/settings.ts";
import { addLayer, shape } from "./overlay.ts";

/** An arrowhead at the southern edge of a token whose radius is 1, since a rotation of zero faces south. */
const ARROWHEAD = "M-.26 .84L0 1.12L.26 .84Q0 .92-.26 .84Z";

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
