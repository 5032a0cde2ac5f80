import { isRepeat, oneAtATime } from "../platform/input.ts";
import { notifyRefusal } from "../platform/text.ts";
import { SYSTEM_ID } from "../referee/world/settings.ts";
import { FighterSheet } from "./actor/sheet.ts";
import { openFightPanel, registerFightPanel } from "./fight/panel.ts";
import { putOnHotbar, useShortcut, type Shortcut } from "./fighter/hotbar.ts";
import { StrikeworksItemSheet } from "./item/sheet.ts";

/** What a window shows depends on more than its own document: on the target, the map, the fight and the ruleset. */
const WATCHED = ["Actor", "Item", "Token", "Combat", "Combatant", "Setting"] as const;

function redrawWindows(): void {
  for (const app of foundry.applications.instances.values()) {
    if (app.options.classes.includes("sw-live")) void app.render();
  }
}

function keepWindowsFresh(): void {
  const redraw = foundry.utils.debounce(redrawWindows, 40);
  const changes = WATCHED.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`] as const);
  for (const hook of [...changes, "updateChatMessage", "targetToken", "canvasReady"] as const)
    Hooks.on(hook, () => redraw());
}

async function useMove(shortcut: Shortcut, { options = false } = {}): Promise<void> {
  // Foundry does not hand a macro the click or key that ran it.
  if (isRepeat(window.event)) return;
  await oneAtATime(JSON.stringify(shortcut), () => useShortcut(shortcut, options)).catch(notifyRefusal);
}

function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const { shortcut } = data as { shortcut?: Shortcut };
    if (!shortcut) return true;
    putOnHotbar(shortcut, Number(slot)).catch(notifyRefusal);
    return false;
  });
}

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, FighterSheet, {
    makeDefault: true,
    label: "STRIKEWORKS.Sheet.ActorSheet",
  });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, StrikeworksItemSheet, {
    makeDefault: true,
    label: "STRIKEWORKS.Sheet.ItemSheet",
  });
  Object.assign(Reflect.get(game, SYSTEM_ID) as object, { openFightPanel, useMove });
  keepWindowsFresh();
  registerHotbar();
  registerFightPanel();
}
