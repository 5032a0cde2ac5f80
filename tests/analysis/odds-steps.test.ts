import { describe, expect, test } from "vitest";
import { ODDS_BUDGET, OddsCache, oddsCaches } from "../../module/rules/analysis/odds-cache.ts";
import { strikeQuestion } from "../../module/rules/analysis/odds.ts";
import {
  declare,
  defenseOdds,
  driveScripted,
  Exchange,
  oddsOf,
  perform,
  rulesetById,
  rulesets,
  SQUARES,
} from "../../module/rules/index.ts";
import { fighter, seededDie } from "../support/fight.ts";
import { homeMade } from "../support/home-made.ts";

const HURT = { do: "hurt", by: 5, exact: true };
const AFTER = { ...HURT, at: "afterAttack" };
const FOUR_DICE = Array.from({ length: 4 }, () => ({ do: "impact", at: "attack", by: { die: 6 } }));

function duel(id, steps = [], { triggers = ["attack"], target = {} } = {}) {
  const fighters = [
    fighter("ann", { hold: ["broadsword"], ranks: 8, items: [homeMade({ triggers, steps })] }),
    fighter("bob", { hold: ["broadsword"], ranks: 6, ...target }),
  ];
  const scene = { ruleset: rulesetById(id), grid: SQUARES, round: 1, fighters };
  const action = triggers.includes("attack") ? "home-made" : undefined;
  return [scene, declare(scene, fighters[0], { actor: "ann", target: "bob", weapon: "broadsword", action })];
}

describe.each(rulesets().map(({ id }) => id))("under %s, odds", (id) => {
  const plain = oddsOf(...duel(id));

  test("count a Hurt step after a hit, after a miss, or from a passive", () => {
    const added = (...staged) => oddsOf(...duel(id, ...staged)).meanDamage - plain.meanDamage;
    expect(added([{ ...AFTER, when: { hit: true } }])).toBeCloseTo(5 * plain.hit, 7);
    expect(added([{ ...AFTER, when: { hit: false } }])).toBeCloseTo(5 * (1 - plain.hit), 7);
    expect(added([{ ...AFTER, by: { die: 6 } }], { triggers: ["passive"] })).toBeCloseTo(3.5, 7);
    expect(added([{ ...AFTER, on: "self" }])).toBeCloseTo(0, 7);
    expect(oddsOf(...duel(id, [AFTER])).hit).toBeCloseTo(plain.hit, 7);
  });

  test("count harm that is held back and done by a step", () => {
    const steps = [
      { do: "convert", at: "attack" },
      { ...AFTER, by: { of: "damage" } },
    ];
    expect(oddsOf(...duel(id, steps)).meanDamage).toBeCloseTo(plain.meanDamage, 7);
  });

  test("count a Hurt step before the strike, and what it does to the defence", () => {
    const [scene, declaration] = duel(id, [{ ...HURT, by: 10 }]);
    const { hit, meanDamage, distribution } = oddsOf(scene, declaration);
    expect(distribution[0].damage).toBe(10);
    const script = { die: seededDie(1) };
    const samples = Array.from({ length: 4000 }, () =>
      driveScripted(perform(new Exchange(scene), declaration), script),
    );
    const mean = (read) => samples.reduce((sum, { strikes: [strike] }) => sum + read(strike), 0) / samples.length;
    expect(Math.abs(mean(({ verdict }) => Number(verdict.hit)) - hit)).toBeLessThan(0.03);
    expect(Math.abs(mean(({ blow }) => 10 + (blow?.amount ?? 0)) - meanDamage)).toBeLessThan(0.4);
  });
});

test("the odds of a defence count a Hurt step that has been played already", () => {
  const staged = duel("edge", [HURT]);
  expect(new Map(defenseOdds(...staged)).get("dodge")).toEqual(oddsOf(...staged, { defense: "dodge" }));
});

test("a Hurt step adds nothing against the immune", () => {
  const target = { overrides: { threshold: { immunity: "all" } } };
  expect(oddsOf(...duel("threshold", [HURT, AFTER], { target })).meanDamage).toBe(0);
});

test("a Hurt step that waits for a felling is weighed exactly, or not at all", () => {
  const steps = [{ ...AFTER, when: { felled: true } }];
  const target = { overrides: { threshold: { health: 1 } } };
  const plain = oddsOf(...duel("threshold", [], { target }));
  expect(oddsOf(...duel("threshold", steps, { target })).meanDamage).toBeCloseTo(plain.meanDamage + 5 * plain.hit, 7);
  expect(oddsOf(...duel("percentile", steps))).toBeNull();
});

describe("a ledger", () => {
  /** Each look at the clock takes so many milliseconds. */
  function clock(tick) {
    const now = () => (now.time += tick);
    now.time = 0;
    return now;
  }

  function slicesFor(ledger, key, staged) {
    let slices = 0;
    for (; ledger.known(key) === undefined; slices += 1) ledger.workOn(key, () => strikeQuestion(...staged));
    return slices;
  }

  test.each(rulesets().map(({ id }) => id))("comes to the same odds under %s, a slice at a time", (id) => {
    const [scene, declaration] = duel(id, [HURT]);
    // This advantage needs tables that nothing has made yet.
    const staged = [scene, { ...declaration, advantage: 4 }];
    const ledger = new OddsCache(clock(0.05));
    slicesFor(ledger, "strike", staged);
    expect(ledger.known("strike")).toEqual(oddsOf(...staged));
  });

  test("puts a costly strike down after each slice, gives it up, and has less patience with the next", () => {
    const staged = duel("percentile", FOUR_DICE, { triggers: ["passive"] });
    const ledger = new OddsCache(clock(1));
    const [first, second] = ["cut", "thrust"].map((key) => slicesFor(ledger, key, staged));
    expect([ledger.known("cut"), ledger.known("thrust")]).toEqual([null, null]);
    expect(first).toBeGreaterThanOrEqual(ODDS_BUDGET.strike / ODDS_BUDGET.slice);
    expect(second).toBeLessThan(0.6 * first);
  });

  test("has no odds for what the rules refuse", () => {
    const [scene, declaration] = duel("edge");
    const refused = () => strikeQuestion(scene, { ...declaration, target: "ann" });
    expect(new OddsCache(clock(1)).workOn("strike", refused)).toBeNull();
  });

  test("is kept for an equal scene, and not for one that has changed", () => {
    const oddsCacheOf = oddsCaches(clock(1));
    const first = oddsCacheOf(duel("edge")[0]);
    expect(oddsCacheOf(duel("edge", [], { target: { ranks: 7 } })[0])).not.toBe(first);
    expect(oddsCacheOf(duel("pool")[0])).not.toBe(first);
    expect(oddsCacheOf(duel("edge")[0])).toBe(first);
  });
});
