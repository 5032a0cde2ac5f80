import content from "virtual:content";
import { describe, expect, test } from "vitest";
import {
  ammunitionSlugs,
  ATTRIBUTE_POINTS,
  CALLINGS,
  isBlank,
  PRESETS,
  STARTING_GEAR,
  startingProficiencies,
  takeUp,
} from "../../module/rules/campaign/callings.ts";
import { lessonsOf, raiseOf, slotsOf } from "../../module/rules/campaign/learning.ts";
import { lootObstacle, lootOn, searchBody } from "../../module/rules/campaign/loot.ts";
import { heldWeapons } from "../../module/rules/engine/hands.ts";
import { unmetPrerequisites } from "../../module/rules/engine/known-actions.ts";
import { bestModeFor } from "../../module/rules/engine/weapon-modes.ts";
import { strikeMenu } from "../../module/rules/engine/menu.ts";
import { fighterFrom, rulesets } from "../../module/rules/index.ts";
import { styleFrom } from "../../module/rules/model/stored.ts";
import { english, Fight, fighter, shipped } from "../support/fight.ts";

function afflicted(condition) {
  return { conditions: { [condition]: { until: "removed", count: 1, level: 1 } } };
}

describe("a new character", () => {
  test("every preset spends the same points", () => {
    const sums = Object.values(PRESETS).map((scores) => Object.values(scores).reduce((sum, score) => sum + score));
    expect(new Set(sums)).toEqual(new Set([ATTRIBUTE_POINTS]));
  });

  test.each(Object.entries(CALLINGS))("a %s can strike at once under every ruleset, and has a style", (_, calling) => {
    const { kit, skills, preset, style } = calling;
    const carried = [...Object.values(kit).filter(Boolean), ...STARTING_GEAR];
    const { weapons } = fighter("a", { items: carried });
    const hero = fighter("a", {
      hero: true,
      items: [...carried, ...ammunitionSlugs(weapons)],
      skills,
      attributes: PRESETS[preset],
      proficiencies: startingProficiencies(calling, weapons),
    });
    expect(isBlank(hero)).toBe(false);
    expect(lessonsOf(hero, styleFrom(shipped(style))).taught.length).toBeGreaterThanOrEqual(3);
    for (const { id } of rulesets()) {
      const fight = new Fight(id, [hero], { round: 0 });
      fight.run((exchange) => takeUp(exchange, "a", [kit.weapon, kit.offHand]));
      const ready = strikeMenu(fight.scene, fight.get("a")).filter(({ blocked }) => !blocked);
      expect(ready.map(({ weapon }) => weapon.id)).toContain(kit.weapon);
    }
  });

  test.each(Object.entries(CALLINGS))("a %s needs nothing but ranks to finish their style", (_, calling) => {
    const { weapons } = fighter("a", { items: Object.values(calling.kit).filter(Boolean) });
    const veteran = fighter("a", { ranks: 15, proficiencies: startingProficiencies(calling, weapons) });
    expect(lessonsOf(veteran, styleFrom(shipped(calling.style))).locked).toEqual([]);
  });

  test("a shield does not push a two-handed weapon out of the hands", () => {
    const fight = new Fight("edge", [fighter("a", { items: ["maul", "buckler"] })], { round: 0 });
    fight.run((exchange) => takeUp(exchange, "a", ["maul", "buckler"]));
    expect(Object.values(fight.get("a").state.hands)).toEqual(["maul", "maul"]);
  });

  test("only an untouched character is blank", () => {
    const sketches = [{ hero: true, items: ["punch"] }, { hero: true, attributes: { will: 11 } }, {}];
    expect(sketches.map((sketch) => isBlank(fighter("a", sketch)))).toEqual([true, false, false]);
  });
});

describe.each(content.heroes)("the ready hero $name", (actor) => {
  const hero = fighterFrom(actor, { id: "hero" });

  test("has earned every action that they know, and has room for them all", () => {
    expect(hero.actions.flatMap((action) => unmetPrerequisites(hero, action).map(english))).toEqual([]);
    expect(slotsOf(hero).used).toBeLessThanOrEqual(slotsOf(hero).max);
  });

  test("holds their shield, and what each of their actions is made with", () => {
    const held = heldWeapons(hero);
    expect(hero.weapons.filter((each) => each.weaponType === "shield" && !held.includes(each))).toEqual([]);
    const { scene } = new Fight("edge", [hero]);
    const lacking = hero.actions.filter((action) => action.with.length > 0 && !bestModeFor(scene, hero, action.with));
    expect(lacking.map(({ slug }) => slug)).toEqual([]);
  });

  test("needs nothing but ranks to finish their style", () => {
    const veteran = { ...hero, skills: { ...hero.skills, melee: 100 } };
    expect(hero.styles.flatMap((style) => lessonsOf(veteran, style).locked)).toEqual([]);
  });
});

test.each([
  ["stealth", 30, { to: 35, cost: 7 }],
  ["stealth", 98, { to: 100, cost: 20 }],
  ["stealth", 100, null],
  ["melee", 60, { to: 65, cost: 26 }],
  ["strength", 13, { to: 14, cost: 28 }],
  ["strength", 20, null],
])("raising %s from %i", (ability, now, raise) => {
  expect(raiseOf(ability, now)).toEqual(raise);
});

describe("loot", () => {
  function obstacle(body, round = 0) {
    const fight = new Fight("edge", [fighter("a", { at: [0, 0] }), fighter("b", { at: [4, 0], ...body })], { round });
    const reason = lootObstacle(fight.scene, fight.get("a"), fight.get("b"));
    return reason && english(reason);
  }

  test("is taken from the fallen, but not from the fled nor from a living hero", () => {
    expect(obstacle({ state: afflicted("down") })).toBeNull();
    expect(obstacle({ hero: true, state: afflicted("dead") })).toBeNull();
    for (const body of [{}, { state: afflicted("routed") }, { hero: true, state: afflicted("down") }])
      expect(obstacle(body)).toContain("has not fallen");
    expect(obstacle({ state: afflicted("dead") }, 1)).toContain("out of arm's reach");
  });

  test("includes a dropped weapon, but neither fists nor fur", () => {
    const items = [shipped("club", { quantity: 0, dropped: 1 }), "punch", "fur", "steel-helm", "rope"];
    const fight = new Fight("edge", [fighter("b", { items })]);
    fight.run((exchange) => searchBody(exchange, "b"));
    expect(lootOn(fight.get("b")).map(({ id }) => id)).toEqual(["club", "steel-helm", "rope"]);
  });
});
