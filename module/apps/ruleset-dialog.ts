import { dialogOptions } from "../platform/dialog.ts";
import { oneAtATime } from "../platform/input.ts";
import { registerMenu } from "../platform/menus.ts";
import { localize } from "../platform/text.ts";
import { switchRuleset } from "../referee/tasks/switch-ruleset.ts";
import { changeSetting, currentRuleset, setting } from "../referee/world/settings.ts";
import { rulesetName, rulesets } from "../rules/engine/registry.ts";

const DIALOG_ID = "strikeworks-ruleset";

/** A name alone says nothing to someone who has not played the ruleset. */
function describeChoice(dialog: HTMLElement): void {
  const list = dialog.querySelector("select");
  const summary = dialog.querySelector(".sw-ruleset-summary");
  if (!list || !summary) return;
  const describe = (): void => {
    const key = `STRIKEWORKS.Ruleset.${list.value}.Summary`;
    summary.textContent = game.i18n.has(key) ? game.i18n.localize(key) : "";
  };
  list.addEventListener("change", describe);
  describe();
}

async function askAndSwitch(firstLaunch: boolean): Promise<void> {
  const choices = rulesets().map(({ id }) => ({
    id,
    name: localize(rulesetName(id)),
    chosen: id === currentRuleset().id,
  }));
  const options = await dialogOptions({
    title: "STRIKEWORKS.Switch.Title",
    template: "ruleset",
    context: { firstLaunch, rulesets: choices },
    // On first launch it keeps to a corner, clear of the map.
    position: firstLaunch ? { width: 320, left: 70, top: window.innerHeight - 350 } : { width: 400 },
    onRender: describeChoice,
  });
  const answer = (await foundry.applications.api.DialogV2.input({
    ...options,
    id: DIALOG_ID,
    ok: { label: firstLaunch ? "STRIKEWORKS.Switch.Play" : "STRIKEWORKS.Switch.Confirm" },
  })) as { ruleset: string; carryHarm?: boolean } | null;
  if (firstLaunch) await changeSetting("rulesetOffered", true);
  if (answer) await switchRuleset(answer.ruleset, { carryHarm: answer.carryHarm ?? true });
}

export async function askForRuleset(firstLaunch: boolean): Promise<void> {
  await oneAtATime(DIALOG_ID, () => askAndSwitch(firstLaunch));
}

/** Asks the GM of a new world, once. */
export async function offerRuleset(): Promise<void> {
  if (game.user.isActiveGM && !setting("rulesetOffered")) await askForRuleset(true);
}

/** The setting is a button rather than a list, because a list would switch without asking. */
export function registerRulesetMenu(): void {
  registerMenu("Switch", "fa-solid fa-dice", () => askForRuleset(false));
}
