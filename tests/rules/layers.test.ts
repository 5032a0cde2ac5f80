import { describe, expect, test } from "vitest";
import { oddsOf } from "../../module/rules/analysis/odds.ts";
import { declare, rulesets } from "../../module/rules/index.ts";
import { protectionAt, wasteOf } from "../../module/rules/model/armor.ts";
import { english, Fight, fighter, shipped } from "../support/fight.ts";

const CUT = { actor: "a", target: "b", weapon: "two-handed-sword" };

const copies = (slug, count, system = {}) =>
  Array.from({ length: count }, (_, index) => ({ ...shipped(slug, system), _id: `${slug}${index}` }));
const edged = (items, location = "thorax") => protectionAt(fighter("b", { items }).armor, location, "edged");

function against(ruleset, items, seed = 1) {
  const attacker = fighter("a", { ranks: 8, hold: ["two-handed-sword", "two-handed-sword"] });
  return new Fight(ruleset, [attacker, fighter("b", { items })], { seed, round: 0 });
}

test("four caps or two mail shirts protect as one, and quilt under mail still adds", () => {
  expect(edged(copies("leather-cap", 4), "skull")).toBe(edged(["leather-cap"], "skull"));
  expect(edged([...copies("mail-shirt", 2), "mail-hauberk"])).toBe(edged(["mail-shirt"]));
  expect(edged(["mail-shirt", "quilted-coat"])).toBe(edged(["mail-shirt"]) + edged(["quilted-coat"]));
});

test("the stoutest of a kind counts in any order, however its material is typed", () => {
  const fine = { ...shipped("mail-shirt", { material: " Mail", protection: { edged: 30 } }), _id: "fine" };
  expect([edged([fine, "mail-shirt"]), edged(["mail-shirt", fine])]).toEqual([30, 30]);
});

test("with no material, only pieces with the same figures are one kind", () => {
  const plain = (_id, amount) => ({
    _id,
    name: _id,
    type: "armor",
    system: { covers: ["thorax"], protection: { edged: amount } },
  });
  expect(edged([plain("one", 3), plain("copy", 3), plain("other", 2)])).toBe(5);
});

test("a coat of hide adds to a creature's own", () => {
  expect(edged(["thick-hide", "hide-coat"])).toBe(edged(["thick-hide"]) + edged(["hide-coat"]));
});

describe.each(rulesets().map(({ id }) => id))("under %s, a second suit", (ruleset) => {
  const suits = (count) => ["mail-shirt", "steel-helm", "leather-boots"].flatMap((slug) => copies(slug, count));

  test("leaves the odds as they were", () => {
    const odds = ({ scene }) => oddsOf(scene, declare(scene, scene.fighters[0], CUT), { defense: "none" });
    expect(odds(against(ruleset, suits(2)))).toEqual({ ...odds(against(ruleset, suits(1))) });
  });

  test("changes no blow, even once the first is worn out", () => {
    const course = (fight) => Array.from({ length: 20 }, () => fight.act(CUT).told);
    expect(course(against(ruleset, suits(2)))).toEqual(course(against(ruleset, suits(1))));
  });
});

test("a piece says why it adds nothing", () => {
  const notes = (items, more = {}) => {
    const { body, armor } = fighter("b", { items, ...more });
    return armor.map((piece) => wasteOf(body, armor, piece).map(english).join(" "));
  };
  expect(notes([...copies("mail-shirt", 2), "quilted-coat"])).toEqual([
    "",
    "Adds nothing: Mail Shirt is of the same kind, and only one layer of a kind counts.",
    "",
  ]);
  expect(notes(["mail-hauberk", "mail-chausses"])[1]).toMatch(/^Adds nothing to the thigh, where Mail Hauberk/i);
  expect(notes([shipped("leather-cap", { quantity: 4 })])[0]).toMatch(/^All 4 protect as one/);
  expect(notes(["leather-boots"], { bodyPlan: "serpent" })[0]).toMatch(/covers no part/);
  expect(notes(copies("mail-shirt", 2, { worn: false }))).toEqual(["", ""]);
});
