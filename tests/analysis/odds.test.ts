import { describe, expect, test } from "vitest";
import { histogramOf } from "../../module/rules/analysis/odds.ts";
import {
  bestOf,
  declare,
  defenseOdds,
  oddsOf,
  quickOdds,
  roll,
  rulesetById,
  SQUARES,
} from "../../module/rules/index.ts";
import { fighter } from "../support/fight.ts";
import edgeActions from "../cases/edge-actions.json";
import edge from "../cases/edge.json";
import mastery from "../cases/mastery.json";
import cases from "../cases/odds.json";
import percentile from "../cases/percentile.json";
import pool from "../cases/pool.json";
import portable from "../cases/portable.json";
import threshold from "../cases/threshold.json";

const chanceOfAll = ({ distribution }) => distribution.reduce((sum, { chance }) => sum + chance, 0);

describe("quickOdds", () => {
  test.each(cases)("$name %#", ({ given, expect: expected }) => {
    const odds = quickOdds(given);
    expect(odds.hit).toBeCloseTo(expected.hit, 7);
    expect(odds.meanDamage).toBeCloseTo(expected.meanDamage, 7);
  });

  test("weighs every quick strike, and allows for the damage that it did", () => {
    for (const { name, given, expect: expected } of [
      edge,
      edgeActions,
      mastery,
      percentile,
      pool,
      portable,
      threshold,
    ].flat()) {
      const odds = quickOdds(given);
      expect(chanceOfAll(odds), name).toBeCloseTo(1, 8);
      if ("damage" in expected)
        expect(
          odds.distribution.map(({ damage }) => damage),
          name,
        ).toContain(expected.damage);
    }
  });

  test.each([
    {
      ruleset: "mastery",
      attributeTier: 7,
      masteryTier: 7,
      track: "V",
      style: "two-handed",
      conditions: ["superiority", "dominance"],
      defense: { attributeTier: 7 },
    },
    {
      ruleset: "mastery",
      attributeTier: 7,
      fixed: "20d100",
      conditions: ["superiority"],
      defense: { attributeTier: 7, shield: 3 },
    },
    {
      ruleset: "percentile",
      mastery: 50,
      mode: { impact: "20d100", aspect: "edged" },
      defense: { kind: "dodge", mastery: 50 },
    },
    { ruleset: "pool", precision: 10_000, force: 3 },
    { ruleset: "edge", edge: 15, range: 100, action: "spin-kick" },
  ])("weighs the largest dice of $ruleset", (given) => {
    expect(chanceOfAll(quickOdds(given))).toBeCloseTo(1, 8);
  });

  test("names the field of bad input", () => {
    expect(() => quickOdds({ ruleset: "pool", force: "much" })).toThrow(/force/);
  });
});

function duel(ruleset, { attacker = {}, target = {}, others = [], intent = {} } = {}) {
  const fighters = [
    fighter("ann", { hold: ["broadsword"], ranks: 8, ...attacker }),
    fighter("bob", { hold: ["broadsword"], ranks: 6, ...target }),
    ...others,
  ];
  const scene = { ruleset, grid: SQUARES, round: 1, fighters };
  return [scene, declare(scene, fighters[0], { actor: "ann", target: "bob", weapon: "broadsword", ...intent })];
}

describe("odds in a scene", () => {
  const d100 = rulesetById("percentile");

  test("assume the defence that the target would propose, unless one is named", () => {
    const staged = duel(d100);
    expect(oddsOf(...staged)).toEqual(oddsOf(...staged, { defense: "block" }));
    expect(oddsOf(...staged, { defense: "none" }).hit).toBeCloseTo(0.65, 9);
    expect(oddsOf(...staged, { defense: "no-such-defence" }).hit).toBeCloseTo(0.65, 9);
  });

  test("are given for each open defence", () => {
    const staged = duel(d100);
    const each = new Map(defenseOdds(...staged));
    expect([...each.keys()]).toEqual(["block", "dodge", "counterstrike", "none"]);
    for (const [defense, odds] of each) expect(odds).toEqual(oddsOf(...staged, { defense }));
    expect([...defenseOdds(...staged, { response: "block" })]).toEqual([]);
  });

  test("of a defence allow for what has been rolled already", () => {
    const staged = duel(rulesetById("edge"), {
      attacker: { items: ["kick", "spin-kick"] },
      intent: { weapon: undefined, action: "spin-kick", override: true },
    });
    const undefended = (face) => new Map(defenseOdds(...staged, { contest: [face] })).get("none").hit;
    // Only a 1 misses, and the won contest cancels the Edge against the kick.
    expect(undefended(1)).toBeCloseTo(0.95 ** 2, 9);
    expect(undefended(20)).toBeCloseTo(0.95, 9);
  });

  test("are null for what makes no strike", () => {
    const staged = duel(d100, {
      attacker: { items: ["feint"] },
      intent: { weapon: undefined, action: "feint", override: true },
    });
    expect(oddsOf(...staged)).toBeNull();
  });

  test("leave the scene as it was", () => {
    const [scene, declaration] = duel(d100);
    const before = structuredClone(scene.fighters);
    oddsOf(scene, declaration);
    expect(scene.fighters).toEqual(before);
  });

  test("rank strikes by mean damage, then by the chance to hit", () => {
    const rated = (hit, meanDamage) => ({ odds: { hit, meanDamage, distribution: [] } });
    const strikes = [rated(0.9, 1), rated(0.4, 2), rated(0.5, 2), rated(0.5, 2)];
    expect(bestOf(strikes)).toBe(strikes[2]);
    expect(bestOf([rated(0.9, 0)])).toBeUndefined();
  });
});

describe("a ruleset with no shortcuts", () => {
  const rolling = (count, sides, explodesFrom) => ({
    ...rulesetById("threshold"),
    odds: undefined,
    *roll(strike) {
      const [first, ...rest] = yield* roll("attack", strike.declaration.actor, count, sides, explodesFrom);
      return { hit: first > 4, margin: rest.reduce((sum, face) => sum + face, 0) };
    },
    damage: (_, { margin }) => ({ amount: margin, aspect: "blunt" }),
  });

  test("has its dice weighed face by face, in order", () => {
    const odds = oddsOf(...duel(rolling(3, 6)));
    expect(odds.hit).toBeCloseTo(1 / 3, 9);
    expect(odds.meanDamage).toBeCloseTo(7 / 3, 9);
  });

  test("may explode them", () => {
    expect(oddsOf(...duel(rolling(1, 6, 6))).meanDamage).toBeCloseTo(4.2 / 6, 9);
  });

  test("has no odds past the limit", () => {
    expect(oddsOf(...duel(rolling(10, 10)))).toBeNull();
    expect(oddsOf(...duel(rolling(3, 6)), { limit: 200 })).toBeNull();
  });
});

test("a histogram holds every harmful amount, and gathers the tail of exploding dice", () => {
  const odds = quickOdds({ ruleset: "mastery", attributeTier: 7, masteryTier: 7, track: "V", resistance: 10 });
  const bars = histogramOf(odds);
  expect(bars.length).toBeLessThanOrEqual(20);
  expect(chanceOfAll({ distribution: bars })).toBeCloseTo(odds.hit, 9);
  expect(bars.filter(({ open }) => open)).toEqual([bars.at(-1)]);
  expect(histogramOf({ distribution: [{ damage: 0, chance: 1 }] })).toEqual([]);
});
