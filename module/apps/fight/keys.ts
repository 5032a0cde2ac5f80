/** The keys of a fight. Users can change them in Foundry's Configure Controls. */
import { oneAtATime } from "../../platform/input.ts";
import { notifyRefusal } from "../../platform/text.ts";
import { requireFoes } from "../../referee/tasks/play-foes.ts";
import { SYSTEM_ID } from "../../referee/world/settings.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { advanceFoes, haltFoes, PANEL_ID } from "./foes.ts";
import { openFightPanel } from "./panel.ts";

/** The value of Foundry's `KeyboardManager.MODIFIER_KEYS.SHIFT`, which its types know only by its name. */
const SHIFT = "Shift" as "SHIFT";

async function togglePanel(): Promise<void> {
  const panel = foundry.applications.instances.get(PANEL_ID);
  await (panel?.rendered ? panel.close() : openFightPanel());
}

async function endTurn(): Promise<void> {
  if (!game.combat?.started) throw new Refusal(say("Foes.NoFight"));
  await game.combat.nextTurn();
}

/** The plan is listed in the panel. */
async function playFoesByKey(): Promise<void> {
  requireFoes(game.combat);
  await openFightPanel({ unasked: true });
  await advanceFoes(game.combat);
}

function bind(name: string, key: string, restricted: boolean, work: () => Promise<void>): void {
  game.keybindings.register(SYSTEM_ID, name, {
    name: `STRIKEWORKS.Keys.${name}.Name`,
    hint: `STRIKEWORKS.Keys.${name}.Hint`,
    editable: [{ key, modifiers: [SHIFT] }],
    restricted,
    onDown: () => {
      oneAtATime(`key ${name}`, work).catch(notifyRefusal);
      return true;
    },
  });
}

export function registerFightKeys(): void {
  bind("panel", "KeyF", false, togglePanel);
  bind("endTurn", "KeyN", false, endTurn);
  bind("playFoes", "KeyP", true, playFoesByKey);
  bind("stopFoes", "KeyO", true, () => haltFoes(game.combat));
}
