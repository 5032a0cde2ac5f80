import type { Clause, Guarded } from "../model/action.ts";
import { cached } from "../model/cache.ts";
import { isRecord } from "../model/terms.ts";
import { say, type Text } from "../model/text.ts";
import type { ActionUse } from "./action-use.ts";
import { facts, type Fact, type FactValue } from "./verbs-and-facts.ts";

type Wanted = Clause[string];

/** One fact of a `when` or an `unless`, ready to be asked. */
interface Condition {
  readonly name: string;
  /** Undefined until a fact of that name is registered. */
  fact: Fact | undefined;
  readonly wanted: Wanted;
  readonly words: readonly string[];
  /** Whether it belongs to `when`. */
  readonly positive: boolean;
}

function conditionsIn(clause: Clause | undefined, positive: boolean): Condition[] {
  return Object.entries(clause ?? {}).map(([name, wanted]) => {
    const words = typeof wanted === "object" ? wanted : [String(wanted)];
    return { name, fact: undefined, wanted, words, positive };
  });
}

const conditionsOf = cached(({ when, unless }: Guarded): readonly Condition[] =>
  conditionsIn(when, true).concat(conditionsIn(unless, false)),
);

function meets(value: FactValue, { wanted, words }: Condition): boolean {
  if (typeof wanted === "boolean") return value === wanted;
  if (typeof wanted === "number") return Number(value) >= wanted;
  if (typeof value !== "object") return words.includes(String(value));
  for (const word of words) if (value.includes(word)) return true;
  return false;
}

/** The first condition that fails. `strict` fails a `when` whose fact cannot be told. */
function firstFailing(use: ActionUse, guarded: Guarded, strict: boolean): Condition | null {
  for (const condition of conditionsOf(guarded)) {
    const value = (condition.fact ??= facts.get(condition.name))?.read(use);
    if (value === undefined ? strict && condition.positive : meets(value, condition) !== condition.positive)
      return condition;
  }
  return null;
}

/** Whether a step runs. A fact that cannot be told does not hold. */
export function holds(use: ActionUse, step: Guarded): boolean {
  return (!step.when && !step.unless) || firstFailing(use, step, true) === null;
}

/** Whether nothing that is known goes against an action's conditions. */
export function mayHold(use: ActionUse, action: Guarded): boolean {
  return firstFailing(use, action, false) === null;
}

const explain = cached(({ name, fact, wanted, words, positive }: Condition): Text => {
  const value = fact?.words ? words.map((word) => say(`${fact.words}.${word}`)) : String(wanted);
  return say(`${positive === (wanted !== false) ? "Need" : "NeedNot"}.${name}`, { value });
});

/** What an action's conditions lack, or null. A fact that cannot be told yet has the benefit of the doubt. */
export function unmetCondition(use: ActionUse, action: Guarded): Text | null {
  const failing = firstFailing(use, action, false);
  return failing && explain(failing);
}

/** The facts that a step's requirements and amounts ask about. */
export function factsAskedBy({ when, unless, ...rest }: Guarded): string[] {
  const amounts = Object.values(rest).filter(isRecord);
  const quantities = amounts.flatMap(({ of, min, max }) => [of, min, max]).filter((name) => typeof name === "string");
  return [...Object.keys({ ...when, ...unless }), ...quantities];
}
