import * as v from "valibot";
import type { ActionUse } from "../engine/action-use.ts";
import { lookUp, type Flow } from "../engine/needs.ts";
import { facts } from "../engine/verbs-and-facts.ts";
import type { Step } from "../model/action.ts";
import { finite, wholeNumber } from "../model/input.ts";

export const flag = v.optional(v.boolean());
export const number = v.optional(finite);
export const word = v.optional(v.string());
export const words = v.optional(v.array(v.string()));

/** Steps within a step. `checkSteps` checks any parameter named `steps` as it does the outer ones. */
export const innerSteps = v.custom<readonly Step[]>(Array.isArray);

const numberOrFact = v.union([finite, v.string()]);

/**
 * A number; or a fact, or a die, worked on in this order: times, plus, rounded up, held between the bounds.
 * `{ of: "damage", times: 0.5 }` is half the damage.
 */
export const AmountSchema = v.union([
  finite,
  v.strictObject({
    of: v.optional(v.string()),
    die: v.optional(wholeNumber(1, 100)),
    times: v.optional(finite),
    plus: v.optional(finite),
    min: v.optional(numberOrFact),
    max: v.optional(numberOrFact),
  }),
]);

export type Amount = v.InferOutput<typeof AmountSchema>;

function numberFrom(use: ActionUse, source: number | string): number {
  return typeof source === "number" ? source : Number(facts.get(source)?.read(use) ?? 0) || 0;
}

export function* amountOf(use: ActionUse, amount: Amount): Flow<number> {
  if (typeof amount === "number") return amount;
  const { of = 0, die, times = 1, plus = 0, min = -Infinity, max = Infinity } = amount;
  const base = numberFrom(use, of) + (die ? yield* lookUp("amount", use.self, die) : 0);
  // The minimum wins, as in "up to your bonus, but at least 1".
  return Math.max(numberFrom(use, min), Math.min(numberFrom(use, max), Math.ceil(base * times + plus)));
}
