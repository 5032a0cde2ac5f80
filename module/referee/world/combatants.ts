export type Fight = Combat.OfType<"encounter">;

export function isFight(combat: Combat | null | undefined): combat is Fight {
  return combat?.type === "encounter";
}

export function combatantFor(combat: Combat, fighter: string | undefined): Combatant | undefined {
  return combat.combatants.find(({ actor }) => actor !== null && actor.uuid === fighter);
}

/** The fight under way that an actor is in. */
export function fightOf(actor: Actor): Combat | null {
  const fights = game.combats.filter((combat) => combat.started && combatantFor(combat, actor.uuid) !== undefined);
  return fights.find((combat) => combat.active) ?? fights[0] ?? null;
}

export function fightersIn({ combatants }: Combat): string[] {
  return combatants.contents.flatMap(({ actor }) => actor?.uuid ?? []);
}
