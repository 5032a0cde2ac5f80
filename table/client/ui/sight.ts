// What one seat is shown of a token: https://foundryvtt.com/article/tokens/
import { CONFIG } from "../foundry/config.ts";
import type { TokenDocument } from "../foundry/documents/index.ts";
import { TOKEN_DISPLAY_MODES } from "../foundry/documents/token-fields.ts";
import { game } from "../foundry/game.ts";

const { CONTROL, OWNER_HOVER, HOVER, OWNER, ALWAYS } = TOKEN_DISPLAY_MODES;

function hasSpecialStatus({ actor }: TokenDocument, special: string): boolean {
  return actor?.statuses.has(CONFIG.specialStatusEffects[special] ?? "") ?? false;
}

/** The table has no darkness, so sight reaches as far as the next wall. */
function sees(viewer: TokenDocument, token: TokenDocument): boolean {
  if (viewer === token) return true;
  if (hasSpecialStatus(viewer, "BLIND") || hasSpecialStatus(token, "INVISIBLE")) return false;
  return !token.parent?._blocks("sight", viewer.getCenterPoint(), token.getCenterPoint(), viewer.level);
}

/** On a scene with token vision, a player sees only through their tokens that have sight. */
export function isSeen(token: TokenDocument): boolean {
  const scene = token.parent;
  if (game.user.isGM) return true;
  if (token.hidden || !scene?.tokenVision) return !token.hidden;
  const viewers = scene.tokens.filter(
    (each) => each.sight.enabled === true && !each.hidden && each.testUserPermission(game.user, "OBSERVER"),
  );
  return viewers.some((viewer) => sees(viewer, token));
}

/** When this seat sees a token's name or bar, by its `displayName` or `displayBars`. */
export function displayed(mode: number, isOwner: boolean, controlled: boolean): "always" | "hover" | null {
  if (mode === ALWAYS || (mode === OWNER && isOwner) || (mode === CONTROL && controlled)) return "always";
  return mode === HOVER || (mode === OWNER_HOVER && isOwner) ? "hover" : null;
}
