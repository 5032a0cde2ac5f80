import { describe, expect, test } from "vitest";
import { isAnswerTo, replay } from "../../module/rules/engine/drivers.ts";
import { declare, Exchange, perform, quickStrike } from "../../module/rules/index.ts";
import { parseFormula } from "../../module/rules/model/formula.ts";
import { Fight, fighter } from "../support/fight.ts";

const GIVEN = { ruleset: "edge", attackBonus: 5, range: 6, defenseBonus: 12 };

describe("quickStrike names what is wrong", () => {
  test.each([
    [{ ...GIVEN, ruleset: "chess" }, {}, /^ruleset/],
    [{ ...GIVEN, attackBonus: "5" }, {}, /^attackBonus/],
    [{ ...GIVEN, range: Number.NaN }, {}, /^range/],
    [{ ...GIVEN, edge: 1e9 }, {}, /^edge/],
    [{ ...GIVEN, defense: { kind: "duck" } }, {}, /^defense\.kind/],
    [{ ...GIVEN, action: "juggle" }, {}, /^action/],
    [null, {}, /^input/],
    [GIVEN, { attack: [] }, /^dice\.attack: too few/],
    [GIVEN, { attack: [5, 6] }, /^dice\.attack: too many/],
    [GIVEN, { attack: [21] }, /^dice\.attack: a d20 cannot show 21/],
    [GIVEN, { attack: [5], impact: [1] }, /^dice\.impact: .*never made/],
  ])("%j %j", (given, dice, message) => {
    expect(() => quickStrike(given, dice)).toThrow(message);
  });
});

describe("stored answers", () => {
  const { scene } = new Fight("edge", [fighter("a", { hold: ["mace"] }), fighter("b", { hold: ["mace"] })]);
  const declaration = declare(scene, scene.fighters[0], { actor: "a", target: "b", weapon: "mace" });
  const progress = (answers) => replay(perform(new Exchange(scene), declaration), answers);

  test("carry an exchange as far as they go", () => {
    expect(progress({}).pending.key).toBe("response");
    expect(progress({ response: "parry" }).pending.key).toBe("attack");
    expect(progress({ response: "parry", attack: [15] }).result.strikes[0].defense).toBe("parry");
  });

  test("are asked for again when they are impossible", () => {
    expect(progress({ response: "fly" }).pending.key).toBe("response");
    expect(progress({ response: "none", attack: [0] }).pending.key).toBe("attack");
  });

  test("must follow each exploding face with another", () => {
    const need = { kind: "roll", name: "weapon", who: "a", count: 2, sides: 6, explodesFrom: 6 };
    expect(
      [
        [6, 2, 3],
        [6, 2],
        [2, 3, 4],
        [2, 3],
      ].map((faces) => isAnswerTo(need, faces)),
    ).toEqual([true, false, false, true]);
  });
});

describe("dice as people write them", () => {
  test.each([
    ["1D8 + 2", [1, 8, 2]],
    ["d8", [1, 8, 0]],
    ["1d6−3", [1, 6, -3]],
    [" 7 ", [0, 0, 7]],
  ])("%s", (text, [dice, sides, modifier]) => {
    expect(parseFormula(text)).toEqual({ dice, sides, modifier });
  });

  test.each(["", "1d", "1d8 2", "1d0", "21d6", "1d8+2+1", "1".repeat(10_000)])("refuses case %#", (text) => {
    expect(() => parseFormula(text)).toThrow(/not dice|outside the limits/);
  });
});
