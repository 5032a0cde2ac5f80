import { onSightChanged } from "../canvas/vantages.ts";
import { onRoomChanged } from "../referee/world/room.ts";
import { SYSTEM_ID } from "../referee/world/settings.ts";
import { FighterSheet } from "./actor/sheet.ts";
import { registerArrivals } from "./fight/arrivals.ts";
import { registerPreview } from "./fight/foes.ts";
import { registerFightKeys } from "./fight/keys.ts";
import { registerFightPanel } from "./fight/panel.ts";
import { registerHotbar } from "./fighter/hotbar.ts";
import { StrikeworksItemSheet } from "./item/sheet.ts";
import { registerWallConfig } from "./wall-config.ts";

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
  for (const hook of [...changes, "createChatMessage", "updateChatMessage", "targetToken", "canvasReady"] as const)
    Hooks.on(hook, () => redraw());
  onRoomChanged(redraw);
  onSightChanged(redraw);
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
  keepWindowsFresh();
  registerWallConfig();
  registerHotbar();
  registerFightPanel();
  registerPreview();
  registerArrivals();
  registerFightKeys();
}
