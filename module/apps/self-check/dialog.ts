import { dialogOptions } from "../../platform/dialog.ts";
import { pause } from "../../platform/pause.ts";
import { notify } from "../../platform/text.ts";
import { PATIENCE_MS } from "../../referee/queue/election.ts";
import { isReferee } from "../../referee/queue/queue.ts";
import { currentRuleset } from "../../referee/world/settings.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { ask } from "../parts/ask.ts";
import { checkWord, runStep, type Result } from "./step.ts";
import { allSteps } from "./steps.ts";

let running = false;

function summaryOf(results: readonly Result[]): string {
  const count = (wanted: Result["outcome"]): number => results.filter(({ outcome }) => outcome === wanted).length;
  return checkWord("Report.Summary", { passed: count("passed"), failed: count("failed"), skipped: count("skipped") });
}

function reportOn(results: readonly Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    checkWord("Report.Versions", { system: game.system.version, foundry: game.version, ruleset: currentRuleset().id }),
    checkWord("Report.Browser", { browser: navigator.userAgent }),
    modules.length > 0 ? checkWord("Report.Modules", { modules: modules.join(", ") }) : checkWord("Report.NoModules"),
    summaryOf(results),
    "",
    ...results.flatMap(({ name, outcome, notes }) => [
      checkWord(`Report.${outcome}`, { name }),
      ...notes.map((note) => note.replace(/^\s*/gm, "    ")),
    ]),
  ].join("\n");
}

async function show(results: readonly Result[]): Promise<void> {
  const report = reportOn(results);
  const answer: unknown = await foundry.applications.api.DialogV2.wait({
    ...(await dialogOptions({
      title: "STRIKEWORKS.SelfCheck.Report.Title",
      template: "self-check",
      context: { summary: summaryOf(results), report },
      position: { width: 640 },
    })),
    buttons: [
      { action: "copy", label: "STRIKEWORKS.SelfCheck.Report.Copy", default: true },
      { action: "dismiss", label: "STRIKEWORKS.SelfCheck.Report.Close" },
    ],
  });
  if (answer !== "copy") return;
  await game.clipboard.copyPlainText(report);
  notify("info", say("SelfCheck.Report.Copied"));
}

export async function offerSelfCheck(): Promise<void> {
  if (!(await ask({ title: checkWord("Title"), text: checkWord("Question"), ok: checkWord("Run") }))) return;
  // A tab that has only just opened is still waiting to hear whether another leads.
  if (!isReferee() && game.user.isActiveGM) await pause(PATIENCE_MS.later);
  if (running) throw new Refusal(say("SelfCheck.Running"));
  // The referee's errors show only in its own tab.
  if (!isReferee()) throw new Refusal(say("SelfCheck.NotReferee"));
  const results: Result[] = [];
  running = true;
  for (const step of allSteps()) results.push(await runStep(step));
  running = false;
  await show(results);
}
