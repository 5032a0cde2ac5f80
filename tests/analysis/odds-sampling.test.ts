import content from "virtual:content";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makesStrike } from "../../module/rules/engine/known-actions.ts";
import { actionMenu, strikeMenu } from "../../module/rules/engine/menu.ts";
import {
  declare,
  defaultAnswer,
  drive,
  driveScripted,
  Exchange,
  oddsOf,
  perform,
  Refusal,
  rulesetById,
  rulesets,
  SQUARES,
} from "../../module/rules/index.ts";
import { chancesOf, throwsOf, totalsOf } from "../../module/rules/probability/chance.ts";
import { readFaces } from "../../module/rules/rulesets/mastery/dice.ts";
import { fighter, seededDie } from "../support/fight.ts";

const SAMPLES = 1000;
const slugs = (items) => items.map(({ system }) => system.slug);
const ammunition = slugs(content.gear.filter(({ type }) => type === "projectile"));
const EVERY_ACTION = slugs(content.actions);

const sketches = fc.record({
  hold: fc.tuple(fc.constantFrom(...slugs(content.weapons)), fc.constantFrom("", "", "round-shield")),
  armor: fc.subarray(slugs(content.armor), { maxLength: 3 }),
  actions: fc.oneof(fc.constant(EVERY_ACTION), fc.subarray(EVERY_ACTION)),
  ranks: fc.integer({ min: 3, max: 14 }),
  strength: fc.integer({ min: 8, max: 18 }),
});

function sceneOf(ruleset, ...pair) {
  const fighters = pair.map(({ hold, armor = [], actions = [], ranks = 10, strength = 14 }, index) => {
    const items = [...armor, ...actions, ...ammunition, "punch", "kick"];
    return fighter(["ann", "bob"][index], {
      hold,
      items,
      ranks,
      attributes: { strength },
      proficiencies: ["tumbling"],
    });
  });
  return { ruleset, grid: SQUARES, round: 1, fighters };
}

function openStrikes(scene) {
  const [ann] = scene.fighters;
  const modes = strikeMenu(scene, ann).filter(({ blocked, weapon }) => !blocked && !weapon.limb);
  const actions = actionMenu(scene, ann, "bob").filter(
    (each) => each.ownTurn && !each.blocked && makesStrike(each.action),
  );
  return [
    modes.map(({ weapon, modeId }) => ({ weapon: weapon.id, mode: modeId })),
    actions.map(({ action }) => ({ action: action.slug })),
  ];
}

/** Five standard errors, and a little for amounts too rare to turn up. */
function expectNear(sampled, exact, variance, what) {
  expect(Math.abs(sampled / SAMPLES - exact), what).toBeLessThan(
    5 * Math.sqrt(Math.max(0, variance) / SAMPLES) + 0.005,
  );
}

function expectSamplesToAgree(scene, declaration, defense, seed) {
  const { hit, meanDamage, distribution } = oddsOf(scene, declaration, { defense });
  const script = { die: seededDie(seed), choices: { response: defense } };
  const possible = new Set(distribution.map(({ damage }) => damage));
  const sampled = { hits: 0, damage: 0, impossible: [] };
  for (let count = 0; count < SAMPLES; count += 1) {
    const [strike] = driveScripted(perform(new Exchange(scene), declaration), script).strikes;
    const damage = strike?.blow?.amount ?? 0;
    sampled.hits += Number(strike?.verdict.hit ?? false);
    sampled.damage += damage;
    if (!possible.has(damage)) sampled.impossible.push(damage);
  }
  const what = `${declaration.action ?? declaration.weapon.name} against ${defense}`;
  const variance = distribution.reduce((sum, { damage, chance }) => sum + chance * (damage - meanDamage) ** 2, 0);
  expect(sampled.impossible, what).toEqual([]);
  expectNear(sampled.hits, hit, hit * (1 - hit), what);
  expectNear(sampled.damage, meanDamage, variance, what);
}

/** Those that are open in one playing of the exchange, or null if it is refused. */
function defensesTo(scene, declaration) {
  const die = seededDie(1);
  let open = [];
  try {
    drive(perform(new Exchange(scene), declaration), (need) => {
      if (need.name === "response") open = need.options.filter(({ blocked }) => !blocked).map(({ id }) => id);
      return defaultAnswer(need, die);
    });
    return open;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

const SWORDSMAN = { hold: ["broadsword"], actions: EVERY_ACTION };
const SWING = { actor: "ann", target: "bob", weapon: "broadsword" };

describe.each(rulesets())("under $id, odds equal sampling the real exchange", (ruleset) => {
  test("for any weapons, armour, action and defence", () => {
    const aims = fc.constantFrom(undefined, undefined, "head", "legs");
    const property = fc.property(sketches, sketches, aims, fc.noBias(fc.nat()), (ann, bob, aim, seed) => {
      const scene = sceneOf(ruleset, ann, bob);
      const pick = (list) => list[seededDie(seed + list.length)(Math.max(1, list.length)) - 1];
      const move = pick(pick(openStrikes(scene)));
      fc.pre(move !== undefined);
      const declaration = declare(scene, scene.fighters[0], { actor: "ann", target: "bob", aim, ...move });
      const defenses = defensesTo(scene, declaration);
      fc.pre(defenses !== null);
      expectSamplesToAgree(scene, declaration, pick([undefined, ...defenses]), seed);
    });
    fc.assert(property, { seed: 7, numRuns: process.env.MODE === "long" ? 100 : 6, endOnFailure: true });
  }, 1_800_000);

  test("for every defence of a master", () => {
    const scene = sceneOf(ruleset, { hold: ["broadsword"], actions: ["press"] }, { ...SWORDSMAN, ranks: 14 });
    const declaration = declare(scene, scene.fighters[0], { ...SWING, action: "press", override: true });
    const defenses = defensesTo(scene, declaration);
    expect(defenses).toEqual(expect.arrayContaining(["stop-hit", "roll-with-blow"]));
    for (const defense of defenses) expectSamplesToAgree(scene, declaration, defense, 1);
  }, 120_000);
});

describe("shortcuts equal the long way", () => {
  function expectSameWithout(shortcuts, scene, intent, defense) {
    const declaration = declare(scene, scene.fighters[0], { actor: "ann", target: "bob", override: true, ...intent });
    const odds = { ...scene.ruleset.odds, ...shortcuts };
    const long = oddsOf({ ...scene, ruleset: { ...scene.ruleset, odds } }, declaration, { defense, limit: 1e6 });
    const short = oddsOf(scene, declaration, { defense });
    if (defense) expect(defensesTo(scene, declaration)).toContain(defense);
    const chanceOf = ({ distribution }, amount) => distribution.find(({ damage }) => damage === amount)?.chance ?? 0;
    expect(short.hit).toBeCloseTo(long.hit, 8);
    for (const { damage } of long.distribution) expect(chanceOf(short, damage)).toBeCloseTo(chanceOf(long, damage), 8);
  }

  test.each(["block", "dodge", "counterstrike", "none"])(
    "Opposed d100 against %s",
    (defense) => {
      const armor = slugs(content.armor).filter((_, index) => index % 5 === 0);
      const scene = sceneOf(
        rulesetById("percentile"),
        { hold: ["broadsword"] },
        { hold: defense === "block" ? [] : ["broadsword"], ranks: 7, armor },
      );
      expectSameWithout({ amounts: undefined }, scene, { ...SWING, aim: "torso" }, defense);
      expectSameWithout({ verdicts: undefined }, scene, SWING, defense);
    },
    120_000,
  );

  test.each([
    [1, "parry"],
    [-2, "dodge"],
    [1, "stop-hit"],
  ])(
    "Edge d20 with %i Edge against %s",
    (advantage, defense) => {
      const scene = sceneOf(rulesetById("edge"), { hold: ["broadsword"] }, SWORDSMAN);
      const verdicts = (strike, weigh) => weigh(() => scene.ruleset.roll(strike));
      expectSameWithout({ verdicts }, scene, { ...SWING, advantage, action: "press" }, defense);
    },
    120_000,
  );

  test.each(["defend", "roll-with-blow"])(
    "Mastery Dice against %s",
    (defense) => {
      const scene = sceneOf(rulesetById("mastery"), { hold: ["broadsword"] }, SWORDSMAN);
      expectSameWithout({ verdicts: undefined }, scene, { ...SWING, advantage: -2 }, defense);
    },
    120_000,
  );

  test.each([-2, 0, 3])(
    "Seven d12 with %i advantage, hand by hand",
    (advantage) => {
      const hands = (size, from) =>
        size
          ? Array.from({ length: 13 - from }, (_, more) =>
              hands(size - 1, from + more).map((rest) => [from + more, ...rest]),
            ).flat()
          : [[]];
      const orders = (hand) =>
        hand.reduce((ways, face, index) => (ways * (index + 1)) / (index + 1 - hand.indexOf(face)), 1);
      const throws = throwsOf(
        "strike",
        hands(7, 1).map((value) => ({ value, chance: orders(value) / 12 ** 7 })),
      );
      const scene = sceneOf(rulesetById("pool"), { hold: ["battle-axe"] }, { hold: [] });
      const verdicts = (strike, weigh) =>
        weigh(
          () => scene.ruleset.roll(strike),
          () => throws,
        );
      expectSameWithout({ verdicts }, scene, { weapon: "battle-axe", advantage });
    },
    120_000,
  );

  test.each(["percentile", "edge", "mastery", "threshold"])(
    "a contest before the strike under %s",
    (id) => {
      const scene = sceneOf(rulesetById(id), { hold: [], actions: ["tumble-kick"] }, { hold: [] });
      const contests = (exchange, terms, weigh) => weigh(() => scene.ruleset.contest(exchange, terms));
      expectSameWithout({ contests }, scene, { action: "tumble-kick" });
    },
    120_000,
  );

  test("exploding dice that drop the lowest", () => {
    const dice = { count: 2, sides: 4, explodesFrom: 4, dropsLowest: true };
    const chains = Array.from({ length: 57 }, (_, index) => [...Array(Math.floor(index / 3)).fill(4), 1 + (index % 3)]);
    const long = [];
    for (const faces of chains.flatMap((first) => chains.map((second) => [...first, ...second]))) {
      const { sum } = readFaces(dice, faces);
      long[sum] = (long[sum] ?? 0) + 4 ** -faces.length;
    }
    for (const { value, chance } of chancesOf(totalsOf(dice))) expect(chance).toBeCloseTo(long[value] ?? 0, 9);
  });
});
