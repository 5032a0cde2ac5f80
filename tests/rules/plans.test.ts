import { describe, expect, test } from "vitest";
import { planStrike, resolveStrike } from "../../module/rules/engine/perform.ts";
import { declare, driveScripted, Exchange, perform, rulesets, SQUARES } from "../../module/rules/index.ts";
import { fighter, seededDie } from "../support/fight.ts";

describe.each(rulesets())("under $id", (ruleset) => {
  const fighters = [
    fighter("ann", { at: [0, 0], faces: [0, 1], ranks: 9, hold: ["broadsword"], items: ["all-out-attack"] }),
    fighter("bob", { at: [1, 0], faces: [0, 0], ranks: 9, hold: ["rapier"], items: ["riposte", "stop-hit", "disarm"] }),
  ];
  const scene = { ruleset, grid: SQUARES, round: 1, fighters };

  test.each([undefined, "all-out-attack"])("one plan of a strike with %s resolves as whole exchanges do", (action) => {
    const declaration = declare(scene, fighters[0], { actor: "ann", target: "bob", weapon: "broadsword", action });
    const plan = driveScripted(planStrike(scene, declaration), {});
    const stored = () =>
      JSON.stringify(plan, (key, value) =>
        ["ruleset", "resolver", "settled"].includes(key)
          ? null
          : value?.exchange && key === "0"
            ? { ...value, strike: null }
            : value,
      );
    const before = stored();
    const open = plan.defenses.filter(({ blocked }) => !blocked).map(({ id }) => id);
    expect(open.length).toBeGreaterThan(1);
    for (const response of open) {
      for (let seed = 1; seed <= 25; seed += 1) {
        const whole = driveScripted(perform(new Exchange(scene), declaration), {
          choices: { response },
          die: seededDie(seed),
        });
        expect(driveScripted(resolveStrike(plan, response), { die: seededDie(seed) })).toEqual(whole);
      }
    }
    expect(stored()).toBe(before);
  });

  test("what makes no strike has no plan", () => {
    const declaration = { actor: "ann", target: null, steps: [{ do: "afflict", on: "self", condition: "prone" }] };
    expect(driveScripted(planStrike(scene, declaration), {})).toBeNull();
  });
});
