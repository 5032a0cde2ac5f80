/** Foundry hides a combatant whose token is hidden when it joins a fight, and then lets the two drift apart. */
import { notifyRefusal } from "../platform/text.ts";
import { asReferee, isReferee } from "../referee/index.ts";

/** Tokens are often hidden or revealed several at a time, and then one write serves them all. */
const toggled = new Set<string>();

async function followTokens(): Promise<void> {
  const uuids = new Set(toggled);
  toggled.clear();
  for (const combat of game.combats) {
    const updates = combat.combatants.contents.flatMap(({ id, hidden, token }) =>
      token && uuids.has(token.uuid) && token.hidden !== hidden ? { _id: id, hidden: token.hidden } : [],
    );
    if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates);
  }
}

export function hideCombatantsWithTokens(): void {
  Hooks.on("updateToken", (token, changes) => {
    if (!("hidden" in changes) || !isReferee()) return;
    toggled.add(token.uuid);
    asReferee(followTokens).catch(notifyRefusal);
  });
}
