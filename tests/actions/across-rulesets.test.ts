import { describe, expect, test } from "vitest";
import { allowancesOf, shortfall } from "../../module/rules/engine/budget.ts";
import { english } from "../support/fight.ts";
import { attack, duel, lying, openDefenses, suffer, use } from "./duel.ts";

const SWORD = { hold: ["broadsword"] };
const SWORD_AND_BOARD = { hold: ["broadsword", "round-shield"], proficiencies: ["shield"] };

function partsNamed({ log }) {
  return log.flatMap(({ parts = [] }) => parts.map(({ label }) => english(label)));
}

function budgetsLeft(fight) {
  return allowancesOf(fight.scene, fight.get("me")).flatMap(({ key, left }) => (key === "round:moved" ? [] : left));
}

test.each(["percentile", "edge", "mastery", "pool", "threshold"])(
  "under %s, Disarm is open to a fresh fighter",
  (ruleset) => {
    const fight = duel(["disarm"], SWORD, SWORD, { ruleset });
    fight.act({ actor: "foe", target: "me", weapon: "broadsword" });
    expect(openDefenses(fight)).toContain("disarm");
  },
);

test("under Threshold d100, a feint leaves enough for the attack", () => {
  const fight = duel(["feint"], SWORD, {}, { ruleset: "threshold" });
  use(fight, "feint");
  expect(shortfall(fight.scene, fight.get("me"), "action")).toBeNull();
});

test.each(["mastery", "pool"])("under %s, the move after Shot on the Run is already paid for", (ruleset) => {
  const archer = { hold: ["shortbow", "shortbow"], items: ["arrow"], proficiencies: ["bows"] };
  const fight = duel(["shot-on-the-run"], archer, { at: [6, 0] }, { ruleset });
  use(fight, "shot-on-the-run");
  const before = budgetsLeft(fight);
  const { log } = fight.move("me", [-3, 0]);
  expect([budgetsLeft(fight), log.filter(({ kind }) => kind === "advice")]).toEqual([before, []]);
});

test("a condition that is given again keeps the longer duration", () => {
  const fight = duel([]);
  const daze = (count) => fight.run((exchange) => exchange.afflict("foe", "dazed", { until: "turnStart", count }));
  [1, 3, 2].forEach(daze);
  expect(fight.get("foe").state.conditions.dazed.count).toBe(3);
});

describe("under Opposed d100", () => {
  const ruleset = "percentile";

  test("a shield bash is untrained without the action, and with it the shield blocks as well as ever", () => {
    const bearer = () => duel(["shield-bash"], SWORD_AND_BOARD, SWORD, { ruleset });
    const blocking = (fight) => partsNamed(suffer(fight, "broadsword", [99], "block"));
    const [plain, trained] = [bearer(), bearer()];
    expect(partsNamed(attack(plain, "round-shield", [99]))).toContain("Untrained in this blow");
    expect(partsNamed(use(trained, "shield-bash", { attack: [99] }))).not.toContain("Untrained in this blow");
    expect(blocking(plain)).toContain("Round Shield");
    expect(blocking(trained)).toContain("Round Shield");
  });

  test("Ground Fighting spares a prone fighter's defence", () => {
    const dodging = (actions) => {
      const fight = duel(actions, { ...lying("prone"), proficiencies: ["acrobatics", "tumbling"] }, SWORD, { ruleset });
      return partsNamed(suffer(fight, "broadsword", [99], "dodge"));
    };
    expect(dodging([])).toContain("Prone or seated");
    expect(dodging(["ground-fighting"])).not.toContain("Prone or seated");
  });

  test("a blow that an action places meets the armour of that place", () => {
    const butt = (items) => {
      const fight = duel(["punching", "head-butt"], { items: ["headbutt"] }, { items }, { ruleset });
      use(fight, "grab", { attack: [11], strength: [6], "strength-resist": [1] });
      return use(fight, "head-butt", { attack: [11], impact: [4] }).strike.blow.amount;
    };
    expect(butt(["breastplate"])).toBe(butt([]));
    expect(butt(["great-helm"])).toBeLessThan(butt([]));
  });
});
