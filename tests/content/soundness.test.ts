import content from "virtual:content";
import { describe, expect, test } from "vitest";
import { checkSteps } from "../../module/rules/engine/action-errors.ts";
import { heldWeapons } from "../../module/rules/engine/hands.ts";
import { ammunitionFor, strikeObstacle, weaponModesOf } from "../../module/rules/engine/weapon-modes.ts";
import { fighterFrom, rulesets, SQUARES } from "../../module/rules/index.ts";
import { WHOLE_BODY } from "../../module/rules/model/armor.ts";
import { bodyPlans } from "../../module/rules/model/body-plans.ts";
import { partsOf, spotsOf } from "../../module/rules/model/body.ts";
import { weaponFrom } from "../../module/rules/model/stored.ts";
import { areAdjacent, distanceBetween } from "../../module/rules/space/battlefield.ts";
import { arcOf } from "../../module/rules/space/grid.ts";
import * as terms from "../../module/rules/model/terms.ts";
import { fightersOf } from "../../scripts/content/sample-fights.ts";

const weapons = content.weapons.map(weaponFrom);
const actors = [...content.heroes, ...content.foes];
const named = (documents) => documents.map((document) => [document.name, document]);
const strays = (words, known) => words.filter((word) => !known.includes(word));

test.each([
  ["weapons", 40],
  ["armor", 20],
  ["gear", 20],
  ["techniques", 8],
  ["heroes", 6],
  ["foes", 15],
  ["fights", 5],
])("there are enough %s", (pack, least) => expect(content[pack].length).toBeGreaterThanOrEqual(least));

test("no two weapons or pieces of armour have the same figures", () => {
  const distinct = (figures) => new Set(figures.map((each) => JSON.stringify(each))).size;
  expect(distinct(weapons.map(({ length, modes, steps }) => [length, modes, steps]))).toBe(weapons.length);
  expect(distinct(content.armor.map(({ system }) => [system.protection, system.covers, system.steps]))).toBe(
    content.armor.length,
  );
});

test("everything is described, and what can be bought has a weight and a price", () => {
  const goods = [...content.weapons, ...content.armor, ...content.gear];
  const items = [...goods, ...content.techniques, ...content.skills];
  expect(items.filter(({ system }) => !system.description)).toEqual([]);
  expect(goods.filter(({ system }) => !(system.weight >= 0 && system.price >= 0))).toEqual([]);
  expect(actors.filter(({ system }) => !system.biography)).toEqual([]);
});

test.each(named([...weapons, ...content.techniques.map(weaponFrom)]))("%s has sound modes", (_, weapon) => {
  const ammunition = content.gear.map(({ system }) => system.projectileType);
  expect(terms.WEAPON_TYPES).toContain(weapon.weaponType);
  expect(strays(weapon.traits, terms.WEAPON_TRAITS)).toEqual([]);
  expect(Object.keys(weapon.modes)).not.toEqual([]);
  for (const mode of Object.values(weapon.modes)) {
    expect(strays(mode.tags, terms.MODE_TAGS)).toEqual([]);
    expect(terms.STARTING_SKILLS).toHaveProperty(mode.skill);
    expect(mode.impact.dice > 0).toBe(!mode.projectile);
    expect(mode.range > 0).toBe(mode.type === "missile");
    expect(mode.type === "missile" && (mode.block.enabled || mode.counterstrike.enabled)).toBe(false);
    expect(["", ...ammunition]).toContain(mode.projectile);
  }
});

test("armour covers places that exist, and every place on a person can be armoured", () => {
  const placesOn = (plan) => spotsOf(plan).map(({ location }) => location.id);
  const covered = content.armor.flatMap(({ system }) => system.covers);
  expect(strays(covered, [WHOLE_BODY, ...bodyPlans().flatMap(placesOn)])).toEqual([]);
  expect(strays(placesOn(bodyPlans()[0]), covered)).toEqual([]);
});

test("the steps of remedies are in the vocabulary", () => {
  const remedies = content.gear.filter(({ system }) => system.steps);
  expect(remedies.map(({ name }) => name)).toContain("Healing Potion");
  for (const { system } of remedies) expect(() => checkSteps(system.steps)).not.toThrow();
});

test.each(named(actors))("%s is ready to fight under every ruleset", (_, actor) => {
  const fighter = fighterFrom(actor, { id: "fighter" });
  const parts = partsOf(fighter.body);
  const places = [WHOLE_BODY, ...spotsOf(fighter.body).map(({ location }) => location.id)];
  expect(fighter.body.id).toBe(actor.system.bodyPlan ?? "human");
  expect(strays(fighter.proficiencies, terms.PROFICIENCIES)).toEqual([]);
  expect(
    strays(
      fighter.armor.flatMap(({ covers }) => covers),
      places,
    ),
  ).toEqual([]);
  expect(
    strays(
      fighter.weapons.map(({ limb }) => limb),
      ["", ...parts.map(({ role }) => role)],
    ),
  ).toEqual([]);
  expect(weaponModesOf(fighter).filter(({ mode }) => mode.projectile && !ammunitionFor(fighter, mode))).toEqual([]);
  for (const ruleset of rulesets()) {
    const scene = { ruleset, grid: SQUARES, round: 1, fighters: [fighter] };
    const usable = weaponModesOf(fighter).filter(({ weapon, mode }) => !strikeObstacle(scene, fighter, weapon, mode));
    expect(usable).not.toEqual([]);
    expect(
      strays(
        heldWeapons(fighter),
        usable.map(({ weapon }) => weapon),
      ),
    ).toEqual([]);
  }
});

test("the foes include every shipped body plan", () => {
  const used = content.foes.map(({ system }) => system.bodyPlan ?? "human");
  expect(
    strays(
      bodyPlans().map(({ id }) => id),
      used,
    ),
  ).toEqual([]);
});

describe("sample fights", () => {
  test.each(named(content.fights))("in %s everyone stands apart and faces a foe", (_, fight) => {
    const fighters = fightersOf(fight);
    expect(new Set(fighters.map(({ name }) => name)).size).toBe(fighters.length);
    for (const one of fighters) {
      const isSaddled = (rider, mount) =>
        Object.values(rider.state.relations).some(({ partner }) => partner === mount.id);
      const others = fighters.filter((other) => other !== one && !isSaddled(one, other) && !isSaddled(other, one));
      expect(others.every((other) => distanceBetween({ grid: SQUARES }, one, other) >= SQUARES.space)).toBe(true);
      expect(others.some(({ side, position }) => side !== one.side && arcOf(one.position, position) === "front")).toBe(
        true,
      );
    }
  });

  test("the first by name opens with goblins already in reach of two heroes", () => {
    const [opening] = content.fights.toSorted((a, b) => a.name.localeCompare(b.name));
    const fighters = fightersOf(opening);
    const heroes = fighters.filter(({ hero }) => hero);
    const goblins = fighters.filter(({ hero }) => !hero);
    expect(heroes).toHaveLength(2);
    expect(goblins.map(({ name }) => name)).toEqual(["Goblin 1", "Goblin 2", "Goblin 3", "Goblin 4"]);
    expect(
      goblins.filter((goblin) => heroes.some((hero) => areAdjacent({ grid: SQUARES }, hero, goblin))),
    ).toHaveLength(2);
  });
});
