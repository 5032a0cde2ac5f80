// https://foundryvtt.com/api/classes/foundry.canvas.groups.InterfaceCanvasGroup.html
import { element } from "../applications/dom.ts";
import { TEXT_ANCHOR_POINTS } from "../foundry/display.ts";
import { strict } from "../foundry/strict.ts";
import type { Point } from "./map-grid.ts";

const { CENTER, BOTTOM, TOP, LEFT, RIGHT } = TEXT_ANCHOR_POINTS;

const SIDES: Record<number, Point> = {
  [CENTER]: { x: 0, y: 0 },
  [BOTTOM]: { x: 0, y: 1 },
  [TOP]: { x: 0, y: -1 },
  [LEFT]: { x: -1, y: 0 },
  [RIGHT]: { x: 1, y: 0 },
};

interface ScrollingOptions {
  anchor?: number;
  direction?: number;
  distance?: number;
  duration?: number;
  fontSize?: number;
  fill?: number | string;
  stroke?: number | string;
  strokeThickness?: number;
}

/** Holds the ruler and scrolling text, above the tokens and below `#hud`. Its units are the scene's pixels. */
export const interfaceLayer = element("div", { class: "interface", "aria-hidden": "true" });

export function cssColor(color: number | string = 0xffffff): string {
  return typeof color === "number" ? `#${color.toString(16).padStart(6, "0")}` : color;
}

/** On this seat alone. Resolves once the text has faded. */
async function createScrollingText(origin: Point, content: string, options: ScrollingOptions = {}): Promise<void> {
  const { anchor = CENTER, direction = TOP, duration = 2000, fontSize = 24, distance = 2 * fontSize } = options;
  const [held, way] = [SIDES[anchor], SIDES[direction]];
  if (!held || !way) throw new Error("The anchor and direction of scrolling text are in CONST.TEXT_ANCHOR_POINTS.");
  const text = element("span", { class: "scrolling-text" }, content);
  Object.assign(text.style, {
    left: `${origin.x}px`,
    top: `${origin.y}px`,
    translate: `${-50 * (held.x + 1)}% ${-50 * (held.y + 1)}%`,
    fontSize: `${fontSize}px`,
    color: cssColor(options.fill),
    webkitTextStroke: `${options.strokeThickness ?? 0}px ${cssColor(options.stroke ?? 0)}`,
  });
  interfaceLayer.append(text);
  const gone = { transform: `translate(${way.x * distance}px, ${way.y * distance}px)`, opacity: 0 };
  await text.animate([{ opacity: 1, offset: 0.7 }, gone], duration).finished;
  text.remove();
}

export const canvasInterface = strict("canvas.interface", { createScrollingText });
