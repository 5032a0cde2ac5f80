import { fightOf } from "../../referee/world/combatants.ts";
import { fighterOf, isFighter, tokenOf } from "../../referee/world/scene.ts";
import type { Fighter } from "../../rules/model/fighter.ts";

/** Those on the actor's map or in their fight, or failing both the world's, that this user may know of. */
function actorsInSight(actor: Actor): Actor[] {
  const { isGM } = game.user;
  const map = tokenOf(actor)?.parent ?? game.scenes.active;
  const tokens = map?.tokens.filter((token) => isGM || (!token.hidden && token.object?.visible !== false)) ?? [];
  const offMap =
    fightOf(actor)?.combatants.filter((combatant) => !combatant.token && (isGM || !combatant.hidden)) ?? [];
  const near = [...tokens, ...offMap].flatMap((each) => each.actor ?? []).filter(({ uuid }) => uuid !== actor.uuid);
  return near.length > 0 ? near : game.actors.filter((other) => other.visible && other.uuid !== actor.uuid);
}

export function othersInSight(actor: Actor): Fighter[] {
  return [...new Set(actorsInSight(actor))].filter(isFighter).map(fighterOf);
}

/** Whether this user may know a fighter's figures. The players' own characters keep none from each other. */
export function isOpenBook(actor: Actor): boolean {
  return (actor.type === "character" && actor.hasPlayerOwner) || actor.testUserPermission(game.user, "OBSERVER");
}

/** Whether this user must not learn of a token or a combatant. Nobody is hidden from their own player. */
export function isConcealed(piece: TokenDocument | Combatant | null): boolean {
  if (!piece || game.user.isGM || piece.actor?.isOwner) return false;
  return piece.hidden || (piece.documentName === "Combatant" && isConcealed(piece.token));
}
