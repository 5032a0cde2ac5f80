import { format } from "prettier";
import { expect, test } from "vitest";
import { rulesetObstacle } from "../../module/rules/engine/action-errors.ts";
import { CATALOGUE, isInnate } from "../../module/rules/engine/known-actions.ts";
import { rulesets, say } from "../../module/rules/index.ts";
import { english } from "../support/fight.ts";

function mark(ruleset, action) {
  if (rulesetObstacle(ruleset, action)) return "no";
  return isInnate(ruleset, action) ? "innate" : "yes";
}

function row(cells) {
  return `| ${cells.join(" | ")} |`;
}

function section([group, actions]) {
  const header = ["Action", "When", "Cost", ...rulesets().map(({ id }) => english(say(`Ruleset.${id}.Name`)))];
  const rows = actions.map((action) => [
    action.name,
    action.triggers.map((trigger) => english(say(`Trigger.${trigger}`))).join("; "),
    action.triggers.includes("passive") ? "" : english(say(`Cost.${action.cost}`)),
    ...rulesets().map((ruleset) => mark(ruleset, action)),
  ]);
  return `## ${english(say(`ActionGroup.${group}`))}\n\n${[header, header.map(() => "-"), ...rows].map(row).join("\n")}`;
}

// After changing the catalogue, rewrite the page with `npx vitest run tests/actions/table.test.ts --update`.
test("the table of actions in the docs is the code's own", async () => {
  const actions = [...CATALOGUE.values()].sort((a, b) => a.name.localeCompare(b.name, "en"));
  const groups = [...new Set(actions.map(({ group }) => group))].sort();
  const lacks = actions
    .filter(({ only }) => only.length === 0)
    .flatMap((action) => rulesets().map((ruleset) => [action, ruleset, rulesetObstacle(ruleset, action)]))
    .filter(([, , lack]) => lack)
    .map(([{ name }, { id }, lack]) => `- ${name}, under ${english(say(`Ruleset.${id}.Name`))}: ${english(lack)}`);
  const page = [
    "# Actions by ruleset",
    "`tests/actions/table.test.ts` generates this page from the catalogue. An innate action needs no learning there.",
    ...groups.map((group) => section([group, actions.filter((action) => action.group === group)])),
    "## What is greyed out, and why",
    "Beside the actions that belong to one ruleset:",
    lacks.join("\n"),
  ];
  await expect(await format(page.join("\n\n"), { parser: "markdown", printWidth: 120 })).toMatchFileSnapshot(
    "../../docs/action-table.md",
  );
});
