import { CONDITION_IDS } from "../rules/model/conditions.ts";
import { has, isOut } from "../rules/model/fighter.ts";
import { update } from "../platform/updates.ts";
import { ownWrite } from "./origin.ts";
import { fighterOf } from "./scene.ts";
import { effectId } from "./status-effects.ts";

const FALLEN = "flags.strikeworks.fallen";

/** Brings an actor's status icons and its defeated mark in the tracker into line with its conditions. */
export async function showConditions(actor: Actor): Promise<void> {
  const fighter = fighterOf(actor);
  const stale = CONDITION_IDS.filter((id) => !has(fighter, id) && actor.effects.has(effectId(id)));
  if (stale.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", stale.map(effectId), ownWrite());
  const missing = CONDITION_IDS.filter(
    (id) => has(fighter, id) && !actor.statuses.has(id) && !actor.effects.has(effectId(id)),
  );
  if (missing.length > 0) {
    const effects = await Promise.all(missing.map((id) => ActiveEffect.implementation.fromStatusEffect(id)));
    const sources = effects.map((effect) => effect.toObject());
    await actor.createEmbeddedDocuments("ActiveEffect", sources, { ...ownWrite(), keepId: true });
  }
  const defeated = isOut(fighter);
  for (const combatant of game.combats.contents.flatMap((combat) => combat.combatants.contents)) {
    // The mark moves only when the fighter falls or rises, so that a GM's own marking stands.
    const fallen = foundry.utils.getProperty(combatant, FALLEN) === true;
    if (fallen === defeated || combatant.actor?.uuid !== actor.uuid) continue;
    await update(combatant, { defeated, [FALLEN]: defeated }, ownWrite()).catch((error: unknown) => {
      // The GM may clear the fallen from the tracker while the mark is on its way.
      if (combatant.parent?.combatants.has(combatant.id ?? "")) throw error;
    });
  }
}
