import content from "virtual:content";
import { expect, test } from "vitest";
import { rulesetById, rulesets } from "../../module/rules/index.ts";
import { UNWEIGHED_ACTIONS, WORTH_SCENES } from "../../scripts/content/worth-scenes.ts";
import { isOffered, itemsOf, worthOf } from "../../scripts/content/worth.ts";

const items = itemsOf(content);

/** Points of the chance to win. So few duels leave it about 6 out either way. */
function gainOf(ruleset, slug) {
  const { plain, withIt } = worthOf(items, rulesetById(ruleset), slug, 120);
  return 100 * (withIt - plain);
}

test("every shipped action has a duel that weighs it, or a reason why none can", () => {
  const slugs = content.actions.map(({ system }) => system.slug);
  expect(new Set([...WORTH_SCENES.keys(), ...UNWEIGHED_ACTIONS])).toEqual(new Set(slugs));
});

test.each([
  ["pool", "eye-gouging", -5, 35],
  ["pool", "half-sword", 1, 40],
  ["pool", "cloak-parry", 1, 30],
  ["edge", "pommel-strike", 1, 50],
  ["edge", "rapid-shot", -15, 30],
  ["mastery", "shield-bash", -8, 30],
  ["threshold", "power-shot", -10, 15],
])("under %s, %s gains from %i to %i points on plain attacks", (ruleset, slug, least, most) => {
  const gain = gainOf(ruleset, slug);
  expect(gain).toBeGreaterThanOrEqual(least);
  expect(gain).toBeLessThanOrEqual(most);
});

// Edge d20's figures are its source's own, so only the conversions are held to limits.
test.runIf(process.env.MODE === "long").each([...WORTH_SCENES.keys()])(
  "%s neither wins nor loses a duel by itself",
  (slug) => {
    const converted = rulesets().filter((ruleset) => ruleset.id !== "edge" && isOffered(ruleset, slug));
    const gains = converted.map(({ id }) => ({ id, gain: gainOf(id, slug) }));
    expect(gains.filter(({ gain }) => gain < -40 || gain > 55)).toEqual([]);
  },
);
