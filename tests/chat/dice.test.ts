import { expect, test } from "vitest";
import { inRulesOrder } from "../../module/referee/world/dice.ts";
import { isAnswerTo } from "../../module/rules/engine/drivers.ts";

const need = { kind: "roll", name: "impact", who: "a", count: 3, sides: 6, explodesFrom: 6 } as const;

test("each extra die follows the die that exploded", () => {
  expect(inRulesOrder(need, [6, 2, 6, 6, 4, 1])).toEqual([6, 6, 1, 2, 6, 4]);
  expect(inRulesOrder({ ...need, explodesFrom: undefined }, [6, 2, 6])).toEqual([6, 2, 6]);
});

test("a die that keeps exploding stops where the rules stop it", () => {
  expect(isAnswerTo(need, inRulesOrder(need, [1, 2, ...Array(40).fill(6), 3]))).toBe(true);
});
