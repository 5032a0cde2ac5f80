import * as v from "valibot";
import { TIMINGS, type Action, type Clause, type Step } from "../model/action.ts";
import { read } from "../model/input.ts";
import { isRecord } from "../model/terms.ts";
import { Refusal, refusalIn, say, type Text } from "../model/text.ts";
import { whyNoGain } from "./no-gain.ts";
import type { Ruleset } from "./ruleset.ts";
import { facts, verbs } from "./verbs-and-facts.ts";

/** The most steps in one list, how deep lists may lie within steps, and the most in all the lists together. */
export const STEP_LIMITS = { steps: 40, depth: 3, inAll: 400 } as const;

const ClauseSchema = v.optional(
  v.record(v.string(), v.union([v.boolean(), v.number(), v.string(), v.array(v.string())])),
);
const STEP_ENTRIES = {
  do: v.string(),
  at: v.optional(v.picklist(TIMINGS)),
  on: v.optional(v.picklist(["self", "foe"])),
  when: ClauseSchema,
  unless: ClauseSchema,
};

function checkClause(clause: Clause | undefined, path: string): void {
  for (const name of Object.keys(read(ClauseSchema, clause, path) ?? {})) {
    if (!facts.has(name))
      throw new Refusal(say("Refusal.UnknownFact", { name }), `${path}: no fact is called "${name}"`);
  }
}

function countSteps(steps: unknown, depth: number): number {
  if (!Array.isArray(steps)) return 0;
  if (depth > STEP_LIMITS.depth) throw new Refusal(say("Refusal.StepsTooDeep", STEP_LIMITS));
  let count = steps.length;
  for (const step of steps) if (isRecord(step)) count += countSteps(step.steps, depth + 1);
  return count;
}

/** Throws a `Refusal` if there are more steps, or deeper ones, than could be played. */
export function checkExtent(steps: unknown): void {
  if (countSteps(steps, 1) > STEP_LIMITS.inAll) throw new Refusal(say("Refusal.TooManySteps", STEP_LIMITS));
}

function checkList(steps: unknown, path: string): void {
  const list = read(v.pipe(v.array(v.unknown()), v.maxLength(STEP_LIMITS.steps)), steps, path);
  for (const [index, entry] of list.entries()) {
    const here = `${path}.${index}`;
    const step = read(v.looseObject(STEP_ENTRIES), entry, here);
    const parameters = verbs.get(step.do)?.parameters;
    if (!parameters)
      throw new Refusal(say("Refusal.UnknownVerb", { name: step.do }), `${here}: no step is called "${step.do}"`);
    read(v.strictObject({ ...STEP_ENTRIES, ...parameters }), entry, here);
    checkClause(step.when, `${here}.when`);
    checkClause(step.unless, `${here}.unless`);
    if (step.steps !== undefined) checkList(step.steps, `${here}.steps`);
  }
}

/** Throws a `Refusal` that names the first thing wrong with some steps. */
export function checkSteps(steps: unknown, path = "steps"): asserts steps is readonly Step[] {
  checkExtent(steps);
  checkList(steps, path);
}

/** What is wrong with an action as it is written, or null. */
export function errorInAction(action: Action): Text | null {
  try {
    checkClause(action.when, "when");
    checkClause(action.unless, "unless");
    checkSteps(action.steps);
    return null;
  } catch (error) {
    return refusalIn(error);
  }
}

function findRulesetObstacle(ruleset: Ruleset, action: Action): Text | null {
  if (action.only.length > 0 && !action.only.includes(ruleset.id)) {
    return say("Obstacle.OnlyUnder", { rulesets: action.only.map((id) => say(`Ruleset.${id}.Name`)) });
  }
  return errorInAction(action) ?? whyNoGain(ruleset, action);
}

const lacks = new WeakMap<Action, Map<Ruleset, Text | null>>();

/** Why an action does nothing under a ruleset, or null if it works there. */
export function rulesetObstacle(ruleset: Ruleset, action: Action): Text | null {
  let known = lacks.get(action);
  if (!known) lacks.set(action, (known = new Map<Ruleset, Text | null>()));
  if (!known.has(ruleset)) known.set(ruleset, findRulesetObstacle(ruleset, action));
  return known.get(ruleset) ?? null;
}
