import { expect, test } from "vitest";
import { quickStrike } from "../../module/rules/index.ts";
import { seededDie } from "../support/fight.ts";
import edge from "../cases/edge.json";
import mastery from "../cases/mastery.json";
import percentile from "../cases/percentile.json";
import pool from "../cases/pool.json";
import threshold from "../cases/threshold.json";

const DEFENSES = {
  percentile: ["block", "dodge", "counterstrike"].map((kind) => ({ kind, mastery: 60 })),
  edge: ["parry", "dodge"].map((kind) => ({ kind, bonus: 2 })),
  mastery: [{ attributeTier: 3 }, { attributeTier: 3, shield: 3 }, { attributeTier: 3, parryTier: 3 }],
};

test("no throwaway fighter has a circumstance that was not given", () => {
  for (const { name, given } of [edge, mastery, percentile, pool, threshold].flat()) {
    for (const defense of [given.defense, ...(DEFENSES[given.ruleset] ?? [])]) {
      const { log } = quickStrike({ ...given, ...(defense && { defense }) }, {}, seededDie(1));
      const found = JSON.stringify(log).match(/(?<=Circumstance\.)\w+|UnarmedDefense|Flanking|outnumbered/g) ?? [];
      expect(
        found.filter((circumstance) => !given[circumstance]),
        name,
      ).toEqual([]);
    }
  }
});
