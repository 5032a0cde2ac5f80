import { describe, expect, test } from "vitest";
import { quickStrike } from "../../module/rules/index.ts";
import { testCases } from "../support/cases.ts";
import cases from "../cases/threshold.json";
import portable from "../cases/portable.json";

describe("worked cases", () => testCases(cases));
describe("portable actions", () => testCases(portable.filter(({ given }) => given.ruleset === "threshold")));

test.each([
  ["attribute", { attribute: 1.5 }],
  ["defence", { defence: 50 }],
  ["damage.core", { damage: { core: -1 } }],
  ["immune", { immune: "yes" }],
])("quickStrike names a bad %s", (field, given) => {
  expect(() => quickStrike({ ruleset: "threshold", ...given })).toThrow(new RegExp(`^${field}:`));
});
