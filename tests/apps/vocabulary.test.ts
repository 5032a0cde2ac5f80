import { readFileSync } from "node:fs";
import { format } from "prettier";
import * as v from "valibot";
import strings from "virtual:strings";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { errorInAction } from "../../module/rules/engine/action-errors.ts";
import { facts, verbs } from "../../module/rules/engine/verbs-and-facts.ts";
import { TIMINGS, TRIGGERS } from "../../module/rules/model/action.ts";
import { itemEntry, parseEntry } from "../../scripts/content/entries.ts";
import { Fight, fighter } from "../support/fight.ts";

const { Editor, Trigger, Verb } = strings.STRIKEWORKS;

const code = (name) => `\`${name}\``;
const byName = (entries) => [...entries].sort(([a], [b]) => a.localeCompare(b, "en"));

function table(header, rows) {
  return [header, header.map(() => "-"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function parametersOf({ parameters }) {
  const written = ([name, schema]) => (v.is(schema, undefined) ? code(name) : `**${code(name)}**`);
  return Object.entries(parameters).map(written).join(", ");
}

function valueOf({ kind, words }) {
  return words ? `words: ${words}` : kind;
}

test("every verb and fact has a meaning, and every meaning has its verb or fact", () => {
  expect(Object.keys(Editor.Does).sort()).toEqual([...verbs.keys()].sort());
  expect(Object.keys(Editor.Means).sort()).toEqual([...facts.keys()].sort());
});

// After changing the vocabulary, rewrite the page with `npx vitest run tests/apps/vocabulary.test.ts --update`.
test("the vocabulary in the docs is the code's own", async () => {
  const wordLists = [...new Set(Array.from(facts.values(), ({ words }) => words).filter(Boolean))].sort((a, b) =>
    a.localeCompare(b, "en"),
  );
  const page = [
    "# The action vocabulary",
    "These are the names in an action's data. The editor shows them in words, and [Home-brew](home-brew.md#an-action) builds an action from them. `tests/apps/vocabulary.test.ts` generates this page from the code and `lang/en`.",
    "## A step",
    table(
      ["Key", "Holds"],
      [
        ["`do`", "Its [verb](#verbs). The verb's parameters are further keys."],
        ["`at`", "Its [timing](#timings), which is `use` if left out."],
        ["`on`", "Whom it befalls, `self` or `foe`. Each verb has a default."],
        ["`when`", "[Facts](#facts) that must all hold. An action has this too, and can be used only if they do."],
        ["`unless`", "Facts of which none may hold."],
      ],
    ),
    "An amount is a number, or a formula such as `{ of: damage, times: 0.5 }`. A formula starts from the number fact `of`, adds a `die` of so many sides, multiplies by `times`, adds `plus` and rounds up. `min` and `max` limit it, and each is a number or a fact.",
    "## Triggers",
    table(
      ["Name", "When the action can be used"],
      TRIGGERS.map((name) => [code(name), Trigger[name]]),
    ),
    "## Timings",
    "An action reaches only [some of these](actions.md#when-a-step-works).",
    table(
      ["Name", "When the step runs"],
      TIMINGS.map((name) => [code(name), Editor.Timing[name]]),
    ),
    "## Verbs",
    "A parameter in bold must be given.",
    table(
      ["Name", "In the editor", "What it does", "Parameters"],
      byName(verbs).map(([name, verb]) => [code(name), Verb[name], Editor.Does[name], parametersOf(verb)]),
    ),
    "## Facts",
    "“You” are the fighter whose action it is. A flag holds if it equals what is asked, a number if it is at least that, and words if any one of those asked is among them. Where a fact cannot be known, such as a distance with no map, a step that asks for it does not run, but an action that asks for it can still be used.",
    table(
      ["Name", "Value", "Meaning"],
      byName(facts).map(([name, fact]) => [code(name), valueOf(fact), Editor.Means[name]]),
    ),
    "### Words",
    wordLists.map((list) => `- **${list}**: ${Object.keys(strings.STRIKEWORKS[list]).map(code).join(", ")}`).join("\n"),
    "## A module's verbs and facts",
    "Those that a module [registers](api.md#extending-the-rules) appear in the editor too. It shows these strings, below `STRIKEWORKS`, where the module has them.",
    table(
      ["String", "Is"],
      [
        ["`Verb.<verb>`", "The verb's name"],
        ["`Editor.Does.<verb>`", "What it does"],
        ["`Editor.ParameterOf.<verb>.<name>`", "The label of a parameter"],
        ["`Need.<fact>`, `NeedNot.<fact>`", "The requirement as a sentence, and its opposite"],
        ["`Editor.Means.<fact>`", "What the fact means"],
      ],
    ),
  ];
  await expect(await format(page.join("\n\n"), { parser: "markdown", printWidth: 120 })).toMatchFileSnapshot(
    "../../docs/vocabulary.md",
  );
});

test.each([
  [20, true],
  [1, false],
])("the guide's action in YAML is sound, and on a roll of %i blinds: %s", (roll, blinds) => {
  const [, written] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/home-brew.md", "utf8"));
  const { slug, name, type, system } = parseEntry(itemEntry, parse(written)[0]);
  const ann = fighter("ann", { hold: ["dagger"], items: [{ _id: slug, name, type, system }] });
  expect(errorInAction(ann.actions.find(({ id }) => id === slug))).toBeFalsy();
  const fight = new Fight("edge", [ann, fighter("bob")]);
  fight.act({ actor: "ann", target: "bob", action: slug }, { attack: [roll] });
  expect("blinded" in fight.get("bob").state.conditions).toBe(blinds);
});
