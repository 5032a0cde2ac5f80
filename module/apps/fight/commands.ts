import { isFighter } from "../../referee/world/scene.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { ask } from "../parts/ask.ts";
import type { Commands } from "../parts/commands.ts";
import { word } from "../parts/words.ts";
import { askForRuleset } from "../ruleset/dialog.ts";
import { openSimulator } from "../simulator/index.ts";

/** The selected tokens if there are several, or else everyone on the map. */
function recruits(): object[] {
  const selected = canvas?.tokens?.controlled.map(({ document }) => document) ?? [];
  const tokens = selected.length > 1 ? selected : ((canvas?.scene ?? game.scenes.active)?.tokens.contents ?? []);
  const fighters = tokens.filter(({ actor }) => isFighter(actor));
  if (fighters.length === 0) throw new Refusal(say("Sheet.Fight.NoTokens"));
  return fighters.map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
}

async function muster(existing: Combat | null): Promise<Combat | undefined> {
  if (existing?.combatants.size) return existing;
  const combatants = recruits();
  const combat = existing ?? (await Combat.create({ active: true }));
  await combat?.createEmbeddedDocuments("Combatant", combatants);
  return combat;
}

/** What the fight panel's own buttons do. The referee checks who may. */
export const FIGHT_COMMANDS: Commands<Combat | null> = {
  startFight: async (existing) => (await muster(existing))?.startCombat(),
  simulate: (combat) => openSimulator(combat),
  nextTurn: (combat) => combat?.nextTurn(),
  previousTurn: (combat) => combat?.previousTurn(),
  endFight: async (combat) => {
    if (await ask({ title: word("Fight.End"), text: word("Fight.EndText"), ok: word("Fight.End") }))
      await combat?.delete();
  },
  target: (combat, { data }) => {
    const token = combat?.combatants.get(data.combatant ?? "")?.token?.object;
    token?.setTarget(!token.isTargeted, { releaseOthers: true });
  },
  switchRuleset: () => askForRuleset(false),
};
