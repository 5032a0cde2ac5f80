import { effectId } from "../../data/statuses.ts";
import { sendWrites, updating, type Write } from "../../platform/batches.ts";
import { CONDITION_IDS } from "../../rules/model/conditions.ts";
import { has, isOut } from "../../rules/model/fighter.ts";
import { fighterOf } from "../world/scene.ts";
import { ownWrite } from "./marks.ts";

const FALLEN = "flags.strikeworks.fallen";

async function iconWrites(actor: Actor): Promise<Write[]> {
  const fighter = fighterOf(actor);
  const child = { documentName: "ActiveEffect", parent: actor } as const;
  const stale = CONDITION_IDS.filter((id) => !has(fighter, id) && actor.effects.has(effectId(id)));
  const missing = CONDITION_IDS.filter(
    (id) => has(fighter, id) && !actor.statuses.has(id) && !actor.effects.has(effectId(id)),
  );
  const effects = await Promise.all(missing.map((id) => ActiveEffect.implementation.fromStatusEffect(id)));
  return [
    ...stale.map((id): Write => ({ ...child, action: "delete", entry: effectId(id) })),
    ...effects.map((effect): Write => ({ ...child, action: "create", entry: effect.toObject() })),
  ];
}

async function markFallen(actors: readonly Actor[]): Promise<void> {
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const marks = combatants.flatMap((combatant) => {
    const actor = actors.find(({ uuid }) => uuid === combatant.actor?.uuid);
    const defeated = actor !== undefined && isOut(fighterOf(actor));
    // `defeated` is set only at the moment that a fighter falls or gets up, so that a GM can override it by hand.
    const fallen = foundry.utils.getProperty(combatant, FALLEN) === true;
    return actor && fallen !== defeated ? { combatant, changes: { defeated, [FALLEN]: defeated } } : [];
  });
  const writes = marks.map(({ combatant, changes }) => updating(combatant, changes));
  await sendWrites(writes, ownWrite()).catch((error: unknown) => {
    // The GM may have removed a combatant while the update was on its way. Then try again with those who remain.
    if (marks.every(({ combatant }) => combatant.parent?.combatants.has(combatant.id ?? ""))) throw error;
    return markFallen(actors);
  });
}

/** Brings actors' status icons and their defeated marks in the tracker into line with their conditions. */
export async function showConditions(...actors: Actor[]): Promise<void> {
  const icons = (await Promise.all(actors.map(iconWrites))).flat();
  await sendWrites(icons, ownWrite());
  await markFallen(actors);
}
