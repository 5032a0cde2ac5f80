import { describe, expect, test } from "vitest";
import { quickStrike } from "../../module/rules/index.ts";
import { testCases } from "../support/cases.ts";
import cases from "../cases/percentile.json";
import portable from "../cases/portable.json";

describe("worked cases", () => testCases(cases));
describe("portable actions", () => testCases(portable.filter(({ given }) => given.ruleset === "percentile")));

describe("quickStrike", () => {
  const mode = { type: "melee", impact: "1d10+3", aspect: "edged", spread: 6 };
  const bow = { type: "launched", impact: "1d12", aspect: "piercing", range: 100, volley: 2 };

  test.each([
    ["mastery", { mode, mastery: "high" }],
    ["masterly", { mode, masterly: 50 }],
    ["mode", {}],
    ["mode.impact", { mode: { ...mode, impact: "lots" } }],
    ["mode.aspect", { mode: { ...mode, aspect: "sharp" } }],
    ["defense.kind", { mode, defense: { kind: "duck" } }],
    ["aim", { mode, aim: 3 }],
    ["distance", { mode: bow, distance: 201 }],
    ["action", { mode, action: "no-such-move" }],
  ])("names a bad %s", (field, given) => {
    expect(() => quickStrike(given)).toThrow(new RegExp(`^${field}:`));
  });

  test("counts a counterstrike at the mastery given", () => {
    const given = {
      mastery: 55,
      mode: { impact: "2d8", aspect: "piercing" },
      defense: { kind: "counterstrike", mastery: 86 },
    };
    expect(quickStrike(given, { attack: [78], defense: [78] }).defenseLevel).toBe(1);
  });

  test("makes no counterstrike from out of reach", () => {
    const given = { mastery: 50, mode: bow, distance: 60, defense: { kind: "counterstrike", mastery: 95 } };
    expect(quickStrike(given, { attack: [11] })).toMatchObject({ hit: true, counterHit: false, defenseLevel: 0 });
  });
});
