import { describe, expect, test } from "vitest";
import { coinRuleset } from "../../docs/examples/coin-ruleset.ts";
import { Fight, fighter } from "../support/fight.ts";
import * as api from "../../module/rules/index.ts";

describe("a ruleset from outside the system", () => {
  api.registerRuleset(coinRuleset(api));
  const duel = () =>
    new Fight("coin", [fighter("a", { ranks: 5, hold: ["mace"], items: ["all-out-attack"] }), fighter("b")]);
  const SWING = { actor: "a", target: "b", weapon: "mace" };

  test("plays a fight to its end", () => {
    const fight = duel();
    for (const [face, health] of [
      [4, 2],
      [3, 2],
      [6, 1],
      [5, 0],
    ]) {
      fight.nextRound();
      fight.act(SWING, { attack: [face] });
      expect(fight.health("b")).toBe(health);
    }
    expect(fight.conditions("b")).toEqual(["down"]);
  });

  test("gets the shipped actions", () => {
    expect(duel().act({ ...SWING, action: "all-out-attack" }, { attack: [2] }).strike.verdict.hit).toBe(true);
  });

  test("is refused if its id is taken or a method is missing", () => {
    expect(() => api.registerRuleset(coinRuleset(api))).toThrow(/already registered/);
    expect(() => api.registerRuleset({ ...coinRuleset(api), id: "bare", harm: undefined })).toThrow(/^harm/);
  });
});

test("a registered step runs in an action", () => {
  api.registerStep("terrify", { parameters: {}, run: ({ exchange, foe }) => exchange.afflict(foe, "routed") });
  const roar = {
    _id: "roar",
    name: "Roar",
    type: "action",
    system: { triggers: ["turn"], steps: [{ do: "terrify" }] },
  };
  const fight = new Fight("percentile", [fighter("a", { items: [roar] }), fighter("b")]);
  fight.act({ actor: "a", target: "b", action: "roar" });
  expect(fight.conditions("b")).toEqual(["routed"]);
});

test("a registered body plan is struck, and a bad one is refused", () => {
  const locations = [{ id: "jelly", name: "jelly", weight: 1, shock: 1, bleeding: "none" }];
  const plan = {
    id: "ooze",
    name: "Ooze",
    zones: [{ id: "mass", name: "mass", numbers: 1, parts: [{ id: "mass", name: "mass", role: "torso", locations }] }],
  };
  api.registerBodyPlan(plan);
  const fight = new Fight("percentile", [
    fighter("a", { ranks: 5, hold: ["mace"] }),
    fighter("b", { bodyPlan: "ooze" }),
  ]);
  expect(fight.act({ actor: "a", target: "b", weapon: "mace" }, { attack: [11] }).strike.blow.location).toBe("jelly");
  expect(() => api.registerBodyPlan({ ...plan, zones: [] })).toThrow(/^zones/);
});
