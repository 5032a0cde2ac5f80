import { describe, expect, test } from "vitest";
import { errorInAction, rulesetObstacle } from "../../module/rules/engine/action-errors.ts";
import { CATALOGUE } from "../../module/rules/engine/known-actions.ts";
import { facts, verbs } from "../../module/rules/engine/verbs-and-facts.ts";
import { rulesets, say } from "../../module/rules/index.ts";
import { PROFICIENCIES } from "../../module/rules/model/terms.ts";
import { testCases } from "../support/cases.ts";
import { english } from "../support/fight.ts";
import cases from "../cases/edge-actions.json";
import { untested } from "./coverage.ts";
import { STYLE_ACTIONS } from "./style-actions.ts";

const LEAST_PORTABLE = 85;
const ACTIONS = [...CATALOGUE.values()];

function within(steps) {
  return steps.flatMap((step) => [step, ...within(step.steps ?? [])]);
}

/** The keys of the strings by which an action and its conditions are shown. */
function keysOf(action) {
  const steps = within(action.steps);
  const clauses = [action, ...steps].flatMap(({ when = {}, unless = {} }) => [
    ...Object.entries(when),
    ...Object.entries(unless),
  ]);
  const answers = steps.flatMap((step) => (step.do === "ask" ? step.options : []));
  return [
    `ActionGroup.${action.group}`,
    ...action.with.map((tag) => `Tag.${tag}`),
    ...answers.filter((id) => /^[a-z][a-z-]*$/.test(id)).map((id) => `Answer.${id}`),
    ...clauses.flatMap(([name, wanted]) => {
      const { words } = facts.get(name);
      return words ? [wanted].flat().map((word) => `${words}.${String(word)}`) : [];
    }),
  ];
}

function untranslated(keys) {
  return [...new Set(keys)].filter((key) => {
    try {
      return english(say(key, { value: "" })) === "";
    } catch {
      return true;
    }
  });
}

describe("the catalogue", () => {
  test("has all 98 combat style actions", () => {
    expect(new Set(STYLE_ACTIONS).size).toBe(98);
    expect(STYLE_ACTIONS.filter((slug) => !CATALOGUE.has(slug))).toEqual([]);
  });

  test("counts an action as tested only by a test that passed, and a style action only by one of its own", () => {
    const ran = (state, meta) => ({ result: () => ({ state }), meta: () => meta });
    const tests = [
      ran("passed", { testsAction: "feint", playedActions: ["riposte", "charge"] }),
      ran("skipped", { testsAction: "beat" }),
      ran("failed", { testsAction: "jab", playedActions: ["reap"] }),
    ];
    const slugs = ["feint", "charge", "riposte", "beat", "jab", "reap"];
    expect(untested(slugs, tests)).toEqual(["riposte", "beat", "jab", "reap"]);
  });

  test("has no action that is flawed or does nothing", () => {
    expect(ACTIONS.filter(errorInAction).map((action) => `${action.slug}: ${english(errorInAction(action))}`)).toEqual(
      [],
    );
    const idle = ({ steps, strikes, defense }) => steps.length === 0 && !strikes && defense === "none";
    expect(ACTIONS.filter(idle)).toEqual([]);
  });

  test("requires only what exists", () => {
    const dangling = ACTIONS.flatMap(({ requires }) => [
      ...requires.actions.flat().filter((slug) => !CATALOGUE.has(slug)),
      ...requires.proficiencies.flat().filter((id) => !PROFICIENCIES.includes(id)),
    ]);
    expect(dangling).toEqual([]);
  });

  test("has a string for every verb, fact, group, tag and answer", () => {
    const named = [...verbs.keys()].map((name) => `Verb.${name}`);
    const asked = [...facts.keys()].flatMap((name) => [`Need.${name}`, `NeedNot.${name}`]);
    expect(untranslated([...named, ...asked, ...ACTIONS.flatMap(keysOf)])).toEqual([]);
  });

  test.each(rulesets())("works under $id, and says what the rest lack", (ruleset) => {
    const lacks = STYLE_ACTIONS.flatMap((slug) => rulesetObstacle(ruleset, CATALOGUE.get(slug)) ?? []).map(english);
    expect(STYLE_ACTIONS.length - lacks.length).toBeGreaterThanOrEqual(LEAST_PORTABLE);
  });
});

describe("actions in quick strikes", () => {
  testCases(cases);
});
