import { element, svgElement } from "../applications/dom.ts";
import type { Scene } from "../foundry/documents/index.ts";
import { drawDarkness } from "./darkness.ts";
import { lightsOn } from "./lighting.ts";
import { redraw } from "./redraw.ts";
import { drawDoorControls, drawRegions, drawWalls } from "./room-view.ts";
import { viewersOn } from "./sight.ts";

/** All that lies between the ground and the tokens. */
export class RoomLayer {
  readonly element = element("div", { class: "room" });
  #drawn = "";

  draw(scene: Scene | null): void {
    const { walls, regions, environment, tokenVision, grid, width, height } = scene?._source ?? {};
    const eyes = scene && viewersOn(scene)?.map((token) => [token.getCenterPoint(), token.sight]);
    const sources = scene && [lightsOn(scene), scene._shownLevel, scene._background, eyes];
    const inputs = JSON.stringify([walls, regions, environment, tokenVision, grid, width, height, sources]);
    // The map is drawn again at every wound, and this is the costly part of it.
    if (inputs === this.#drawn) return;
    this.#drawn = inputs;
    if (!scene) return this.element.replaceChildren();
    redraw(
      this.element,
      svgElement("svg", { "aria-hidden": "true" }, ...drawRegions(scene), ...drawWalls(scene)),
      ...drawDarkness(scene),
      ...drawDoorControls(scene),
    );
  }
}
