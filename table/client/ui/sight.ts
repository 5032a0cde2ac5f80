// What one seat is shown of a token: https://foundryvtt.com/article/tokens/
import { CONFIG } from "../foundry/config.ts";
import type { Scene, TokenDocument } from "../foundry/documents/index.ts";
import { TOKEN_DISPLAY_MODES } from "../foundry/documents/token-fields.ts";
import { game } from "../foundry/game.ts";
import { lightAt, radiusAround } from "./lighting.ts";
import type { Point } from "./map-grid.ts";

const { CONTROL, OWNER_HOVER, HOVER, OWNER, ALWAYS } = TOKEN_DISPLAY_MODES;

function hasSpecialStatus({ actor }: TokenDocument, special: string): boolean {
  return actor?.statuses.has(CONFIG.specialStatusEffects[special] ?? "") ?? false;
}

/** The tokens through which this seat sees. Undefined if it sees everything. */
export function viewersOn(scene: Scene): TokenDocument[] | undefined {
  if (game.user.isGM || !scene.tokenVision) return undefined;
  return scene.tokens.filter(
    (each) => each.sight.enabled && !each.hidden && each.testUserPermission(game.user, "OBSERVER"),
  );
}

/** With no wall between, a token sees whatever is lit, and the unlit too within its range of sight. */
function sees(scene: Scene, viewer: TokenDocument, point: Point): boolean {
  const eye = viewer.getCenterPoint();
  if (hasSpecialStatus(viewer, "BLIND") || scene._blocks("sight", eye, point, viewer.level)) return false;
  const light = lightAt(scene, point);
  const range = radiusAround(viewer, viewer.sight.range ?? Infinity);
  return light === "lit" || (light === "unlit" && Math.hypot(point.x - eye.x, point.y - eye.y) <= range);
}

export function isInSight(scene: Scene, point: Point): boolean {
  return viewersOn(scene)?.some((viewer) => sees(scene, viewer, point)) ?? true;
}

/** A token is seen if its centre is, or a point half-way from there to its edge. */
export function isSeen(token: TokenDocument): boolean {
  const scene = token.parent;
  const viewers = scene && viewersOn(scene);
  if (token.hidden || !viewers) return game.user.isGM || !token.hidden;
  if (viewers.includes(token)) return true;
  const [{ x, y }, { width }] = [token.getCenterPoint(), token.getSize()];
  const offsets = [0, -width / 4, width / 4];
  return (
    !hasSpecialStatus(token, "INVISIBLE") &&
    offsets.some((dx) => offsets.some((dy) => isInSight(scene, { x: x + dx, y: y + dy })))
  );
}

/** When this seat sees a token's name or bar, by its `displayName` or `displayBars`. */
export function displayed(mode: number, isOwner: boolean, controlled: boolean): "always" | "hover" | null {
  if (mode === ALWAYS || (mode === OWNER && isOwner) || (mode === CONTROL && controlled)) return "always";
  return mode === HOVER || (mode === OWNER_HOVER && isOwner) ? "hover" : null;
}
