import { describe, expect, test } from "vitest";
import { quickStrike } from "../../module/rules/index.ts";
import { testCases } from "../support/cases.ts";
import cases from "../cases/pool.json";
import portable from "../cases/portable.json";

describe("worked cases", () => testCases(cases));
describe("portable actions", () => testCases(portable.filter(({ given }) => given.ruleset === "pool")));

describe("a quick strike", () => {
  const strike = [9, 9, 5, 5, 5, 5, 5];

  test.each([
    [{ percent: 10 }, /percent/],
    [{ percent: [10, "20"] }, /percent\.1/],
    [{ precision: 1.5 }, /precision/],
    [{ guard: Number.NaN }, /guard/],
    [{ force: -1 }, /force/],
    [{ ranged: "yes" }, /ranged/],
    [{ armour: 2 }, /armour/],
  ])("refuses %j", (given, field) => {
    expect(() => quickStrike({ ruleset: "pool", ...given })).toThrow(field);
  });

  test.each([[strike.slice(1)], [[...strike, 5]], [strike.with(0, 13)]])("refuses the dice %j", (faces) => {
    expect(() => quickStrike({ ruleset: "pool" }, { strike: faces })).toThrow(/dice\.strike/);
  });

  test.each([[{ percent: [-80, -70] }], [{ flatWear: -20 }], [{ flatWear: -20, percent: [-150] }]])(
    "hits for no Wear with %j",
    (given) => {
      expect(quickStrike({ ruleset: "pool", force: 4, ...given }, { strike })).toMatchObject({ hit: true, damage: 0 });
    },
  );
});
