import { describe, expect, test } from "vitest";
import { quickStrike } from "../../module/rules/index.ts";
import { testCases } from "../support/cases.ts";
import cases from "../cases/mastery.json" with { type: "json" };
import portable from "../cases/portable.json" with { type: "json" };

describe("Mastery Dice cases", () => testCases(cases));
describe("portable actions", () => testCases(portable.filter(({ given }) => given.ruleset === "mastery")));

const strike = (given, dice?) => quickStrike({ ruleset: "mastery", attributeTier: 3, ...given }, dice);

test.each([
  [{ attributeTier: 8 }, "attributeTier"],
  [{ masteryTier: 3 }, "track"],
  [{ track: "II" }, "masteryTier"],
  [{ masteryTier: 3, track: "VII" }, "track"],
  [{ fixed: "three" }, "fixed"],
  [{ fixed: "3d6", masteryTier: 3, track: "I" }, "fixed"],
  [{ guard: "charge" }, "guard"],
  [{ defense: { guard: "lazy" } }, "defense.guard"],
  [{ conditions: ["luck"] }, "conditions"],
  [{ resistance: -1 }, "resistance"],
  [{ edge: 1 }, "edge"],
])("%j is refused by name", (given, field) => {
  expect(() => strike(given)).toThrow(new RegExp(`^${field}`));
});

test("resistance applies with no durability", () => {
  const result = strike({ resistance: 2 }, { attribute: [3] });
  expect(result).toMatchObject({ damage: 1, durabilityLost: 0, healthLost: 1 });
});

test("only a shield defends against a shot", () => {
  const dice = { aim: [2], attribute: [1], weapon: [1, 1, 1] };
  expect(strike({ fixed: "3d4", defense: { attributeTier: 3 } }, dice)).toMatchObject({
    defenseTotal: null,
    damage: 4,
  });
  const shielded = strike({ fixed: "3d4", defense: { attributeTier: 3, shield: 3 } }, { ...dice, defense: [1] });
  expect(shielded).toMatchObject({ defenseTotal: 4, hit: false });
});

test("a die is rolled at most twenty times", () => {
  const fours = Array.from({ length: 20 }, () => 4);
  const given = { masteryTier: 3, track: "II", style: "two-handed" };
  expect(strike(given, { attribute: [1], weapon: [...fours, 2] }).total).toBe(81);
});

test("the dice table", () => {
  const steps = ["1d1", "1d2", "1d3", "1d4", "1d6", "1d8", "1d10", "1d12", "2d6", "2d8", "2d10", "2d12"];
  for (const [column, track] of ["I", "II", "III", "IV", "V", "VI"].entries()) {
    for (let masteryTier = 1; masteryTier <= 7; masteryTier += 1) {
      const given = { ruleset: "mastery", attributeTier: 1, masteryTier, track, conditions: ["inferiority"] };
      const [count, sides] = steps[masteryTier - 1 + column].split("d").map(Number);
      expect(quickStrike(given, {}, (top) => top).total).toBe(2 + count * sides);
    }
  }
});
