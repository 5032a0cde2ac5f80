import { fighterOf, isFighter, sceneAround, type FighterActor } from "../../referee/world/scene.ts";
import type { Scene } from "../../rules/engine/exchange.ts";
import type { Intent } from "../../rules/engine/menu.ts";
import type { Fighter } from "../../rules/model/fighter.ts";
import { isConcealed } from "./sight.ts";

/** A strike mode or an action. */
export type Move = Pick<Intent, "weapon" | "mode" | "action">;

/** A fighter, with all that the rules need to say what they can do. */
export interface Standing {
  readonly actor: FighterActor;
  readonly fighter: Fighter;
  readonly scene: Scene;
  readonly target: Fighter | null;
}

/** The first actor that this user has targeted, other than the one who acts. */
export function targetOf(actor: Actor): FighterActor | null {
  const targets = [...game.user.targets].flatMap(({ document }) => (isConcealed(document) ? [] : document.actor));
  return targets.filter(isFighter).find(({ uuid }) => uuid !== actor.uuid) ?? null;
}

export function standingOf(actor: FighterActor, target: Actor | null = targetOf(actor)): Standing {
  const scene = sceneAround(target ? [actor.uuid, target.uuid] : [actor.uuid]);
  const find = (uuid?: string): Fighter | undefined => scene.fighters.find(({ id }) => id === uuid);
  const fighter = find(actor.uuid);
  if (fighter) return { actor, fighter, scene, target: find(target?.uuid) ?? null };
  // An actor in a compendium stands on no map.
  const alone = fighterOf(actor);
  return { actor, fighter: alone, scene: { ...scene, fighters: [alone] }, target: null };
}
