import strings from "virtual:strings";
import { describe, expect, test } from "vitest";
import {
  actionSentences,
  conditionSentence,
  defenseSentence,
  harmSentence,
} from "../../module/rules/engine/explanations.ts";
import { CATALOGUE, INNATE_DESCRIPTIONS } from "../../module/rules/engine/known-actions.ts";
import { rulesets } from "../../module/rules/index.ts";
import { CONDITION_IDS } from "../../module/rules/model/conditions.ts";
import { RELATION_KINDS } from "../../module/rules/model/state.ts";
import { say } from "../../module/rules/model/text.ts";
import { MemoryWorld, seat } from "./memory-world.ts";
import { english, fighter, shipped } from "../support/fight.ts";

const SENTENCE = /^[A-Z].{10,}\.$/;

function glossaryOf(ruleset) {
  const has = (key) => typeof key.split(".").reduce((node, part) => node?.[part], strings.STRIKEWORKS) === "string";
  return { ruleset, has };
}

function explained(ruleset, action, description = "") {
  return actionSentences(glossaryOf(ruleset), action, description).map(english).join(" ");
}

/** The defences on the card of a blow at a fighter who knows every action. */
async function defensesOf(ruleset, hold) {
  const defender = fighter("b", { hold, ranks: 20, items: ["punch", ...CATALOGUE.keys()] });
  const world = new MemoryWorld(ruleset, [fighter("a", { hold: ["broadsword"] }), defender]);
  const id = await world.declare(seat("gm"), { actor: "a", target: "b", weapon: "broadsword" });
  return world.card(id).question.need.options;
}

describe.each(rulesets().map(({ id }) => id))("under %s", (ruleset) => {
  const glossary = glossaryOf(ruleset);

  test("every condition, and harm, has its sentence", () => {
    for (const id of CONDITION_IDS) expect(english(conditionSentence(glossary, id) ?? id)).toMatch(SENTENCE);
    expect(english(harmSentence(glossary))).toMatch(SENTENCE);
  });

  test("every defence has its sentence, and none is labelled as a part of another", async () => {
    for (const hold of [[], ["broadsword"], ["broadsword", "dagger"]]) {
      const options = await defensesOf(ruleset, hold);
      const ordinary = options.filter(({ action }) => !action);
      expect(ordinary.length).toBeGreaterThan(0);
      for (const { id } of ordinary) expect(english(defenseSentence(glossary, id) ?? id)).toMatch(SENTENCE);
      const labels = options.map(({ label }) => english(label));
      expect(labels).toEqual([...new Set(labels)]);
      expect(labels.filter((label) => labels.some((other) => other.startsWith(`${label} with `)))).toEqual([]);
    }
  });

  test("an advantage is put in the ruleset's own terms", () => {
    expect(explained(ruleset, CATALOGUE.get("feint"), "Trick them.")).toMatch(/^Trick them\. Here an advantage is /);
  });
});

test("every shipped action opens with a whole sentence that fits a tooltip, and an innate one is known without its item", () => {
  for (const [slug, { innate }] of CATALOGUE) {
    const { description } = shipped(slug).system;
    expect(description, slug).toMatch(/^<p>[A-Z][^<]{10,358}\.<\/p>/);
    expect(INNATE_DESCRIPTIONS.get(slug), slug).toBe(innate.length > 0 ? description : undefined);
  }
});

test("every kind of hold has its sentence", () => {
  for (const kind of RELATION_KINDS) expect(english(say(`Explain.Hold.${kind}`))).toMatch(SENTENCE);
});

test("a condition is explained by its ruleset, and in general words by one that has none of its own", () => {
  const dazed = (ruleset) => english(conditionSentence(glossaryOf(ruleset), "dazed"));
  expect(dazed("percentile")).toBe("Attacks, defends and begins contests at −10.");
  expect(dazed("edge")).toMatch(/^Attacks at −1 Edge,/);
  expect(dazed("coin")).toMatch(/^Attacks at a disadvantage,/);
});

test("a home-made action with no description is outlined from its steps", () => {
  const steps = [{ do: "contest", with: "combat", won: [{ do: "afflict", condition: "blinded" }] }, { do: "glitter" }];
  const action = { ...CATALOGUE.get("feint"), steps };
  expect(explained("edge", action)).toBe("On your turn: Contest; Give a condition (Blinded); glitter.");
  expect(explained("edge", { ...action, steps: [] })).toBe("It has no description, and does nothing by itself.");
});
