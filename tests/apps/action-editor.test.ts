import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import { problemInDraft } from "../../module/apps/editors/action/problems.ts";
import { actionSections, type ActionDraft } from "../../module/apps/editors/action/sections.ts";
import { newStep } from "../../module/apps/editors/action/steps.ts";
import { draftOf, Form, type Block } from "../../module/apps/editors/form.ts";
import { ask } from "../../module/apps/parts/ask.ts";
import type { Field } from "../../module/apps/parts/fields.ts";
import { CATALOGUE } from "../../module/rules/engine/known-actions.ts";
import { GEAR_FRAME } from "../../module/rules/engine/step-timing.ts";
import { facts, registerStep, verb, verbs } from "../../module/rules/engine/verbs-and-facts.ts";
import { actionFrom } from "../../module/rules/model/stored.ts";
import { loadStrings } from "../../scripts/strings.ts";
import { getProperty } from "../../table/shared/objects.ts";
import "../../module/rules/index.ts";

vi.mock("../../module/apps/parts/ask.ts", () => ({ ask: vi.fn() }));

const translations = loadStrings();
const has = (key: string) => typeof getProperty(translations, key) === "string";
const format = (key: string, data: Record<string, string>) =>
  (getProperty(translations, key) as string).replace(/\{(\w+)\}/g, (_, name: string) => data[name] ?? "");
vi.stubGlobal("game", { i18n: { lang: "en", translations, has, format }, items: [] });
vi.stubGlobal("foundry", { utils: { getProperty } });

const SHIPPED_VERBS = [...verbs.keys()];

function within(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => [block, ...within(block.blocks ?? [])]);
}

function open(system: object) {
  const draft = draftOf<ActionDraft>(actionFrom({ _id: "a", name: "A", type: "action", system }));
  const form = new Form();
  const blocks = within(actionSections(form, draft));
  const problem = () => problemInDraft(actionFrom({ _id: "a", name: "A", type: "action", system: draft }));
  return { draft, form, blocks, problem, fields: blocks.flatMap(({ fields = [] }) => fields) };
}

function shownIn({ value, options }: Field) {
  return options ? options.find(({ chosen }) => chosen)?.value : value;
}

test("every shipped action opens sound, and is the same once each field is entered again as it is shown", async () => {
  for (const action of CATALOGUE.values()) {
    const { draft, form, fields, problem } = open(action);
    const written = () => JSON.stringify(draft, (key, value) => (key === "at" && value === "use" ? undefined : value));
    const before = written();
    for (const field of fields) if (shownIn(field)) await form.activate(field.path, shownIn(field));
    expect(written(), action.name).toBe(before);
    expect(problem(), action.name).toBe("");
    // A value that no option names is shown by its id.
    const raw = fields.flatMap(({ options = [] }) => options).filter(({ value, label }) => value === label);
    expect(raw, action.name).toEqual([]);
  }
});

test("every shipped verb, parameter and quantity has words of its own", () => {
  const missing = SHIPPED_VERBS.flatMap((name) => [
    [`Editor.Does.${name}`],
    ...Object.keys(verbs.get(name)!.parameters)
      .filter((key) => key !== "steps")
      .map((key) => [`Editor.Parameter.${key}`, `Editor.ParameterOf.${name}.${key}`]),
  ])
    .concat([...facts].filter(([, { kind }]) => kind === "number").map(([name]) => [`Editor.Quantity.${name}`]))
    .filter((keys) => !keys.some((key) => has(`STRIKEWORKS.${key}`)));
  expect(missing).toEqual([]);
});

test("a new step starts at its usual timing, and what it lacks is named as the form names it", () => {
  expect(newStep("impact")).toEqual({ do: "impact", at: "attack", by: 1 });
  const steps = [newStep("stop"), { ...newStep("grant"), steps: [newStep("contest")] }];
  expect(open({ steps }).problem()).toBe("Step 2.1, Contest: “Made with” needs a value.");
  expect(open({ when: { wielding: [] } }).problem()).toMatch(/nothing chosen/);
  expect(open({ steps: [{ do: "vanish" }] }).problem()).toMatch(/no installed module/);
});

describe("timings", () => {
  const HIT = { hit: true };
  const PASSIVE = ["passive"];

  /** Presses the last button with this label, answers its dialog, and gives the steps as they are then. */
  async function add(system: object, label: string, answers: object) {
    const { draft, form, blocks } = open(system);
    vi.mocked(ask).mockResolvedValueOnce({ ...answers });
    await form.activate(blocks.flatMap(({ adders = [] }) => adders).findLast((adder) => adder.label === label)!.key);
    return draft.steps;
  }

  test.each([
    ["impact", { triggers: ["attack"] }, "attack"],
    ["advantage", { triggers: ["attacked"] }, "attacked"],
    ["hurt", { triggers: ["turn"] }, "use"],
    ["heal", { triggers: PASSIVE }, expect.not.stringMatching(/^use$/)],
    ["boon", { triggers: PASSIVE }, "always"],
  ])("a new %s step in %j starts where it works", async (chosen, system, at) => {
    expect(await add(system, "Add a step", { chosen })).toMatchObject([{ do: chosen, at }]);
  });

  test.each([
    [["attack"], { do: "impact", at: "attack", by: 1 }, "hit", "rolled"],
    [["attack"], { do: "stun", at: "use", by: 1 }, "wounding", "afterAttack"],
    [["attack"], { do: "stun", at: "afterAttack", by: 1 }, "hit", "afterAttack"],
    [PASSIVE, { do: "share", at: "attacked", of: 0.5 }, "critical", "defended"],
  ])("in %j, %j moves with the requirement %s to %s", async (triggers, step, fact, at) => {
    const steps = await add({ triggers, steps: [step] }, "Add a requirement", { fact });
    expect(steps).toMatchObject([{ at }]);
    expect(open({ triggers, steps }).problem()).toBe("");
  });

  test.each([
    [
      { steps: [{ do: "impact", at: "attack", by: 1, when: HIT }] },
      "Step 1, Add impact: “The attack must hit” is not known at its timing. Set its timing to “Once your attack is rolled”.",
    ],
    [{ steps: [{ do: "impact", at: "afterAttack", by: 1 }] }, "It does nothing at its timing. Set"],
    [{ steps: [{ do: "advantage", at: "attack", by: 1, when: HIT }] }, "No timing suits it"],
    [{ steps: [{ do: "advantage", at: "contest", by: 1 }] }, "Its timing never comes"],
    [{ steps: [{ do: "heal", at: "rolled", by: { of: "damage" } }] }, "“the attack's harm” is not known"],
    [{ steps: [{ do: "stun", by: 1, when: { won: true } }] }, "needs a “Contest” step to have run before it"],
    [{ steps: [{ do: "grant", steps: [{ do: "bonus", by: 1 }] }] }, "Step 1.1, Add a bonus: Its timing never comes"],
    [{ triggers: ["turn"], steps: [{ do: "impact", by: 1 }] }, "No timing suits it"],
    [{ triggers: PASSIVE, steps: [{ do: "heal", by: 1 }] }, "Its timing never comes"],
    [{ triggers: PASSIVE, steps: [{ do: "hurt", at: "turnStart", by: 1 }] }, "does nothing at its timing"],
    [{ triggers: PASSIVE, steps: [{ do: "bonus", at: "attacked", by: 1, when: { defense: "parry" } }] }, "not known"],
    [{ when: HIT }, "Make it a requirement of a step"],
    [{ triggers: PASSIVE, when: { ranks: 3 } }, "Make it a requirement of a step"],
  ])("%j is flagged", (system, problem) => {
    expect(open(system).problem()).toContain(problem);
  });

  test("gear has only the moment of its use", () => {
    const problem = (step: object) =>
      problemInDraft(actionFrom({ _id: "a", name: "A", type: "gear", system: { steps: [step] } }), GEAR_FRAME);
    expect(problem({ do: "heal", by: 1 })).toBe("");
    expect(problem({ do: "heal", at: "attack", by: 1 })).toContain("“As soon as it is used”");
  });

  test("another module's step works anywhere, unless it says otherwise", () => {
    registerStep("scry", { parameters: {}, run: vi.fn() });
    registerStep("gloat", { parameters: {}, timings: ["afterAttack"], run: vi.fn() });
    expect(open({ steps: [{ do: "scry" }, { do: "stop", when: { won: false } }] }).problem()).toBe("");
    expect(open({ triggers: PASSIVE, steps: [{ do: "scry", at: "always" }] }).problem()).toBe("");
    expect(open({ steps: [{ do: "gloat" }] }).problem()).toContain("“After your attack's harm”");
  });
});

test("steps are reordered and removed", async () => {
  const { draft, form, blocks } = open({ steps: [{ do: "draw" }, { do: "reload" }, { do: "stop" }] });
  const [up, , remove] = blocks.find(({ title }) => title === "3. Stop")!.tools!;
  await form.activate(up!.key);
  expect(draft.steps.map((step) => step.do)).toEqual(["draw", "stop", "reload"]);
  await form.activate(remove!.key);
  expect(draft.steps.map((step) => step.do)).toEqual(["draw", "reload"]);
});

test("a step from another module gets a form from its schemas", async () => {
  const parameters = { spellLevel: v.picklist([1, 2]), area: v.optional(v.object({ feet: v.number() })) };
  registerStep("castSpell", verb(parameters, vi.fn()));
  const { draft, form, blocks, problem } = open({ steps: [newStep("castSpell")] });
  const [, , level, area] = blocks.find(({ title }) => title === "1. Cast spell")!.fields!;
  expect(level?.label).toBe("Spell level");
  await form.activate(level!.path, "2");
  await form.activate(area!.path, '{"feet": 10}');
  await expect(form.activate(area!.path, "{")).rejects.toThrow(/NotJson/);
  expect(draft.steps[0]).toMatchObject({ spellLevel: 2, area: { feet: 10 } });
  expect(problem()).toBe("");
});

test("a requirement says what its fact means", () => {
  const { blocks } = open({ when: { helmed: true } });
  expect(blocks.map(({ hint }) => hint)).toContain("Whether rigid armour covers your skull.");
});
