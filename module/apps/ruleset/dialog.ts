import { guardDialog, oneAtATime } from "../../platform/input.ts";
import { template } from "../../platform/templates.ts";
import { localize } from "../../platform/text.ts";
import { switchRuleset } from "../../referee/tasks/switch-ruleset.ts";
import { changeSetting, currentRuleset } from "../../referee/world/settings.ts";
import { rulesets } from "../../rules/engine/registry.ts";
import { say } from "../../rules/model/text.ts";

const DIALOG_ID = "strikeworks-ruleset";

function content(firstLaunch: boolean): Promise<string> {
  const choices = rulesets().map(({ id }) => ({
    id,
    name: localize(say(`Ruleset.${id}.Name`)),
    chosen: id === currentRuleset().id,
  }));
  return foundry.applications.handlebars.renderTemplate(template("ruleset"), { firstLaunch, rulesets: choices });
}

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
  const answer = (await foundry.applications.api.DialogV2.input({
    id: DIALOG_ID,
    classes: ["strikeworks", "sw-app"],
    window: { title: "STRIKEWORKS.Switch.Title" },
    // On first launch it keeps to a corner, clear of the map.
    position: firstLaunch ? { width: 320, left: 70, top: window.innerHeight - 350 } : { width: 400 },
    content: await content(firstLaunch),
    render: (_event: Event, dialog: { element: HTMLElement }) => {
      guardDialog(dialog.element);
      describeChoice(dialog.element);
    },
    ok: { label: firstLaunch ? "STRIKEWORKS.Switch.Play" : "STRIKEWORKS.Switch.Confirm" },
  })) as { ruleset: string; carryHarm?: boolean } | null;
  if (firstLaunch) await changeSetting("rulesetOffered", true);
  if (answer) await switchRuleset(answer.ruleset, { carryHarm: answer.carryHarm ?? true });
}

export async function askForRuleset(firstLaunch: boolean): Promise<void> {
  await oneAtATime(DIALOG_ID, () => askAndSwitch(firstLaunch));
}
