/** Foundry's own tracker shows players every initiative, and goes by the combatant alone for who is hidden. */

function keepSecrets(combat: Combat | null | undefined, tracker: HTMLElement): void {
  for (const row of tracker.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    const { actor, token, isOwner } = combat?.combatants.get(row.dataset.combatantId ?? "") ?? {};
    if (isOwner) continue;
    if (token?.hidden) row.remove();
    const isKnown = actor?.type === "character" || actor?.testUserPermission(game.user, "OBSERVER");
    if (!isKnown) row.querySelector(".token-initiative")?.replaceChildren();
  }
}

export function registerTracker(): void {
  Hooks.on("renderCombatTracker", ({ viewed }, tracker) => {
    if (!game.user.isGM) keepSecrets(viewed, tracker);
  });
}
