import { registerMenu } from "../../platform/menus.ts";
import { notifyRefusal } from "../../platform/text.ts";
import { setting } from "../../referee/world/settings.ts";

/** For the GM only. */
export async function openEncounterBuilder(): Promise<void> {
  if (game.user.isGM) await import("./window.ts").then(({ showBuilder }) => showBuilder()).catch(notifyRefusal);
}

/** Keeps the meter of the party's chance at the top of a GM's fight panel. Call it whenever the panel is drawn. */
export function showMeter(panel: HTMLElement): void {
  if (game.user.isGM && game.combat?.started && setting("showChance"))
    import("./meter.ts").then(({ updateMeter }) => updateMeter(panel)).catch(notifyRefusal);
  else panel.querySelector(".sw-party-chance")?.remove();
}

export function registerEncounterBuilder(): void {
  registerMenu("Encounter", "fa-solid fa-scale-balanced", openEncounterBuilder);
}
