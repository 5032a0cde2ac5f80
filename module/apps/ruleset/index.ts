import { registerMenu } from "../../platform/menus.ts";
import { notifyRefusal } from "../../platform/text.ts";
import { setting } from "../../referee/world/settings.ts";

async function ask(firstLaunch: boolean): Promise<void> {
  await (await import("./dialog.ts")).askForRuleset(firstLaunch);
}

/** The setting is a button rather than a list, because a list would switch without asking. */
export function registerRulesetMenu(): void {
  registerMenu("Switch", "fa-solid fa-dice", () => ask(false));
  Hooks.once("ready", () => {
    if (game.user.isActiveGM && !setting("rulesetOffered")) ask(true).catch(notifyRefusal);
  });
}
