/** Whom an actor is acting against, and the scene that the two of them stand in. */
import type { Scene } from "../../rules/engine/exchange.ts";
import type { Fighter } from "../../rules/model/fighter.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { fighterOf, isFighter, sceneAround, type FighterActor } from "./scene.ts";

/** An actor, a token's document, or a token on the canvas. Null is nobody. */
export type Target = Actor | TokenDocument | Token | null;

/** The fighters that this user has targeted, other than the one who acts. A player cannot target the hidden. */
export function userTargetsOf(actor: Actor): FighterActor[] {
  const targets = [...game.user.targets].flatMap(({ document }) =>
    document.hidden && !document.actor?.isOwner && !game.user.isGM ? [] : document.actor,
  );
  return [...new Set(targets.filter(isFighter).filter(({ uuid }) => uuid !== actor.uuid))];
}

export function userTargetOf(actor: Actor): FighterActor | null {
  return userTargetsOf(actor)[0] ?? null;
}

/** The fighter that a `Target` stands for. Macros are untyped, so anything else gets a `Refusal`. */
export function fighterActorOf(target: Target): FighterActor | null {
  if (target === null) return null;
  const document: unknown = typeof target === "object" && "document" in target ? target.document : target;
  const actor: Actor | null =
    document instanceof TokenDocument ? document.actor : document instanceof Actor ? document : null;
  if (isFighter(actor)) return actor;
  throw new Refusal(say("Documents.BadTarget"));
}

/** An actor as the rules see them, in the scene around them and their target. One in a compendium stands alone. */
export function inScene(actor: Actor, target: Actor | null = null): { scene: Scene; fighter: Fighter } {
  const scene = sceneAround(target ? [actor.uuid, target.uuid] : [actor.uuid]);
  const fighter = scene.fighters.find(({ id }) => id === actor.uuid);
  if (fighter) return { scene, fighter };
  const alone = fighterOf(actor);
  return { scene: { ...scene, fighters: [alone] }, fighter: alone };
}
