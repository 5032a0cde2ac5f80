import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { errorInAction, rulesetObstacle } from "../../module/rules/engine/action-errors.ts";
import { CATALOGUE } from "../../module/rules/engine/known-actions.ts";
import { facts, verbs } from "../../module/rules/engine/verbs-and-facts.ts";
import { rulesets, say } from "../../module/rules/index.ts";
import { PROFICIENCIES } from "../../module/rules/model/terms.ts";
import { testCases } from "../support/cases.ts";
import { english } from "../support/fight.ts";
import cases from "../cases/edge-actions.json";

/** The table of combat style actions. */
const STYLE_ACTIONS = `
  all-out-attack all-out-defense arm-or-wrist-lock arrow-melee axe-kick back-kick beat bind-and-strike block
  blood-choke bob-and-weave body-shield bow-strike breakfall bruising-leg-parry bruising-punch-parry bull-rush
  butt-strike careful-shot cat-stance cloak-parry close-combat-specialist control-throw corps-a-corps deflect-arrows
  dirty-tricks disarm disengaging-flourish double-shot double-slice drag-down drop-kick ear-clap elbow-strike
  eye-gouging face-attack far-shot feint fighting-while-seated fleche floor-lunge flying-jump-kick ground-fighting
  half-sword hand-clap-bind head-butt head-lock hook hook-kick improved-grapple improved-shield-bash intercept jab
  jump-kick kicking knee-strike leg-grapple mounted-archery mounted-combat net-adept off-hand-weapon-training pin
  point-blank-shot pommel-strike precise-shot punching quickdraw reloader retain-weapon reverse-half-sword
  reverse-parry reverse-stroke riposte roll-with-blow roundhouse-punch rushing-attack shield-bash shield-disarm
  shin-kick shot-on-the-run slip soft-parry spin-kick stamp-kick stand-still stop-hit swap-places sweep throw
  throw-defense trip tumble-kick two-weapon-fighting two-weapon-fighting-improved uppercut weapon-disengage
  weapon-specialization weapon-throw
`
  .trim()
  .split(/\s+/);

const LEAST_PORTABLE = 85;
const ACTIONS = [...CATALOGUE.values()];

function sourceOf(folder) {
  const root = new URL(`../${folder}/`, import.meta.url);
  const files = readdirSync(root, { recursive: true }).filter((file) => file.endsWith(".test.ts"));
  return files.map((file) => readFileSync(new URL(file, root), "utf8")).join("\n");
}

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

  test("has a test of every entry", () => {
    const declared = [...sourceOf("actions").matchAll(/testAction\(\s*"([^"]+)"/g)].map((match) => match[1]);
    const otherTests = sourceOf("rulesets") + sourceOf("campaign");
    const isTested = ({ slug }) =>
      declared.includes(slug) || (!STYLE_ACTIONS.includes(slug) && otherTests.includes(`"${slug}"`));
    expect(ACTIONS.filter((action) => !isTested(action)).map(({ slug }) => slug)).toEqual([]);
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
