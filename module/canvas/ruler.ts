/** Colours Foundry's drag ruler by the movement that a fighter has left. */
import { bandOfWalk, type Band } from "../rules/analysis/vantage.ts";
import type { Point } from "../rules/space/grid.ts";
import { vantageFrom } from "./vantages.ts";
import { unlessFailing } from "./overlay.ts";
import { MapShapes } from "./shapes.ts";

/** As in styles/canvas.css. They differ in lightness as well as hue. */
const COLORS: Record<Band, number> = { now: 0x5cb8ff, more: 0xffe066, beyond: 0xe8541e };

/** https://foundryvtt.com/api/interfaces/foundry.types.TokenRulerWaypointData.html */
interface Waypoint {
  readonly center: Point;
  readonly stage: "passed" | "pending" | "planned";
  readonly userId?: string;
  readonly previous: Waypoint | null;
}

/** https://foundryvtt.com/api/classes/foundry.canvas.placeables.tokens.TokenRuler.html */
interface TokenRuler {
  readonly token: Token;
  _getSegmentStyle(waypoint: Waypoint): object;
  _getGridHighlightStyle(waypoint: Waypoint, offset: object): object;
}

/** Only this user's own drag is coloured: another's would tell how fast their fighter is. */
function colorAt(token: Token, waypoint: Waypoint): { color: number } | null {
  const vantage = waypoint.stage === "planned" && waypoint.userId === game.user.id && vantageFrom(token);
  if (!vantage || !canvas?.scene) return null;
  const shapes = new MapShapes(canvas.scene);
  const path: Point[] = [];
  for (let at: Waypoint | null = waypoint; at?.stage === "planned"; at = at.previous)
    path.unshift(shapes.feet(at.center));
  return { color: COLORS[bandOfWalk(vantage, path)] };
}

export function registerRuler(): void {
  const config = CONFIG.Token as unknown as { rulerClass: new (token: Token) => TokenRuler };
  const colorOf = unlessFailing(colorAt);
  config.rulerClass = class StrikeworksRuler extends config.rulerClass {
    override _getSegmentStyle(waypoint: Waypoint): object {
      return { ...super._getSegmentStyle(waypoint), ...colorOf(this.token, waypoint) };
    }

    override _getGridHighlightStyle(waypoint: Waypoint, offset: object): object {
      return { ...super._getGridHighlightStyle(waypoint, offset), ...colorOf(this.token, waypoint) };
    }
  };
}
