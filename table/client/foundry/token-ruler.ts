import type { CanvasToken } from "./display.ts";
import type { Offset, Point } from "./grid.ts";

/** https://foundryvtt.com/api/interfaces/foundry.types.TokenRulerWaypointData.html */
export interface RulerWaypoint extends Point {
  center: Point;
  stage: "passed" | "pending" | "planned";
  userId: string;
  intermediate: boolean;
  previous: RulerWaypoint | null;
}

export interface RulerStyle {
  color?: number | string;
  alpha?: number;
}

const PLAIN = 0xd9d2c3;

/** What a system may restyle: https://foundryvtt.com/api/classes/foundry.canvas.placeables.tokens.TokenRuler.html */
export class TokenRuler {
  readonly token: CanvasToken;

  constructor(token: CanvasToken) {
    this.token = token;
  }

  /** Of the line from the previous waypoint to this one. A width of 0 draws none. */
  _getSegmentStyle(_waypoint: RulerWaypoint): RulerStyle & { width: number } {
    return { width: 4, color: PLAIN, alpha: 1 };
  }

  /** Of a cell that the token crosses. An alpha of 0 draws none. */
  _getGridHighlightStyle(_waypoint: RulerWaypoint, _offset: Offset): RulerStyle {
    return { color: PLAIN, alpha: 0.5 };
  }
}
