import type { Changes } from "../platform/updates.ts";
import type { Encounter } from "../rules/engine/rounds.ts";
import { combatantFor, type Fight } from "./combatants.ts";

/** The turns that the tracker can step between, from the start of the last round to the furthest one played. */
export function stopsOf(fight: Fight): Encounter[] {
  const { played, earlier } = fight.system;
  const passed = [
    ...earlier.map((_, index) => ({ round: played.round - 1, order: earlier, index })),
    ...played.order.slice(0, played.index).map((_, index) => ({ ...played, index })),
  ];
  const standing = passed.filter(({ order, index }) => combatantFor(fight, order[index]?.fighter)?.defeated === false);
  return [...standing, played];
}

/** Makes Foundry's tracker show an encounter. It lists each fighter once, by their first turn of the round. */
export function trackerChanges(fight: Fight, encounter: Encounter): Changes {
  const { round, order, index } = encounter;
  const rows = fight.combatants
    .map((combatant) => {
      const first = order.findIndex(({ fighter }) => fighter === combatant.actor?.uuid);
      return { combatant, place: first < 0 ? order.length : first, initiative: order[first]?.initiative ?? null };
    })
    .sort((a, b) => a.place - b.place);
  const acting = combatantFor(fight, order[index]?.fighter);
  const turn = rows.findIndex(({ combatant }) => combatant === acting);
  const combatants = rows
    .filter(({ combatant, initiative }) => combatant.initiative !== initiative)
    .map(({ combatant, initiative }) => ({ _id: combatant.id, initiative }));
  return {
    round,
    turn: turn < 0 ? null : turn,
    "system.encounter": encounter,
    "system.lineup": rows.map(({ combatant }) => combatant.id),
    ...(combatants.length > 0 && { combatants }),
  };
}
