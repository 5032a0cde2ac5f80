/** A fighter as a window shows them to this user: with their scene, their target, and whom else they can see. */
import { fightOf } from "../../referee/world/combatants.ts";
import { fighterOf, isFighter, tokenOf, type FighterActor } from "../../referee/world/scene.ts";
import { inScene, userTargetOf } from "../../referee/world/targets.ts";
import type { Scene } from "../../rules/engine/exchange.ts";
import type { Intent } from "../../rules/engine/menu.ts";
import type { Fighter } from "../../rules/model/fighter.ts";

export type StrikeOrAction = Pick<Intent, "weapon" | "mode" | "action">;

/** A fighter, with all that the rules need to say what they can do. */
export interface FighterContext {
  readonly actor: FighterActor;
  readonly fighter: Fighter;
  readonly scene: Scene;
  readonly target: Fighter | null;
}

export function contextOf(actor: FighterActor, target: Actor | null = userTargetOf(actor)): FighterContext {
  const { scene, fighter } = inScene(actor, target);
  return { actor, fighter, scene, target: scene.fighters.find(({ id }) => id === target?.uuid) ?? null };
}

/** Whether this user has lost sight of an actor's token. A target may stay targeted when it goes round a corner. */
export function isOutOfSight(actor: Actor | null): boolean {
  return actor !== null && !game.user.isGM && !actor.isOwner && tokenOf(actor)?.object?.visible === false;
}

/** The other actors that this user can see on the actor's map or in their fight. If there are none, the world's. */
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
export function maySeeFigures(actor: Actor): boolean {
  return (actor.type === "character" && actor.hasPlayerOwner) || actor.testUserPermission(game.user, "OBSERVER");
}

/** Whether this user must not learn of a token or a combatant. Nobody is hidden from their own player. */
export function isConcealed(piece: TokenDocument | Combatant | null): boolean {
  if (!piece || game.user.isGM || piece.actor?.isOwner) return false;
  return piece.hidden || (piece.documentName === "Combatant" && isConcealed(piece.token));
}
