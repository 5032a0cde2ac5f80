/** Finds what keeps an action from being saved, such as a step that can never work, and says how to put it right. */
import { localize } from "../../../platform/text.ts";
import { errorInAction } from "../../../rules/engine/action-errors.ts";
import {
  frameOf,
  frameWithin,
  idlenessOf,
  idleRequirement,
  workingTimings,
  type Frame,
} from "../../../rules/engine/step-timing.ts";
import type { Action, Guarded, Step } from "../../../rules/model/action.ts";
import { say, type Text } from "../../../rules/model/text.ts";
import { capitalized, editorWord, firstOf, spelledOut } from "../../parts/words.ts";
import { sentence } from "./conditions.ts";
import { parameterName } from "./parameters.ts";

export function verbName(verb: string): string {
  return firstOf(`Verb.${verb}`) ?? capitalized(spelledOut(verb));
}

export function timingName(timing: string): string {
  return editorWord(`Timing.${timing}`);
}

/** A fact's name as the form shows it: the requirement's sentence, or else its name in an amount's formula. */
function factName({ when, unless }: Pick<Step, "when" | "unless">, fact: string): string {
  const wanted = when?.[fact] ?? unless?.[fact];
  if (wanted === undefined) return firstOf(`Editor.Quantity.${fact}`) ?? spelledOut(fact);
  return sentence(fact, (when?.[fact] !== undefined) === (wanted !== false)).replace(/\.$/, "");
}

/** Why a step can never do anything, or "" if it can. */
export function whyStepIsIdle(frame: Frame, steps: readonly Step[], index: number): string {
  const step = steps[index];
  const idleness = idlenessOf(frame, steps, index);
  if (!step || !idleness) return "";
  const { at = "use" } = step;
  const fact = "fact" in idleness ? factName(step, idleness.fact) : "";
  const cause = say(`Idle.Cause.${idleness.cause}`, { fact, verb: "verb" in idleness ? verbName(idleness.verb) : "" });
  const [better] = workingTimings(frame, steps, index, at);
  if (better) return localize(say("Idle.Retime", { cause, timing: timingName(better) }));
  return localize(idleness.cause === "order" ? cause : say("Idle.Nowhere", { cause }));
}

/** Why one of an action's own requirements cannot be known at the time that it is checked, or "". */
export function whyRequirementIsIdle(action: Action): string {
  const fact = idleRequirement(action);
  return fact === undefined ? "" : localize(say("Idle.Requirement", { fact: factName(action, fact) }));
}

/** The rules name a field by its path, such as `steps.0.by`; this names it as the form does. */
function describeError(error: Text, step: Step): string {
  const { field, problem } = (typeof error === "string" ? {} : (error.data ?? {})) as Record<
    string,
    string | undefined
  >;
  const name = field?.split(".")[2];
  if (!name || !problem) return localize(error);
  const label = parameterName(step.do, name);
  const blank = [step[name] ?? []].flat().length === 0;
  return blank ? editorWord("Action.Blank", { label }) : editorWord("Action.Unfit", { label, problem });
}

function hasEmptyCondition({ when, unless }: Guarded): boolean {
  return [when, unless].some((clause) => Object.values(clause ?? {}).some((value) => [value].flat().length === 0));
}

function problemInSteps(
  action: Action,
  frame: Frame,
  steps: readonly Step[],
  place: readonly number[],
): string | undefined {
  for (const [index, step] of steps.entries()) {
    const here = [...place, index + 1];
    const within = Array.isArray(step.steps) ? (step.steps as Step[]) : [];
    const inner = problemInSteps(action, frameWithin(frame, steps, index), within, here);
    if (inner) return inner;
    const error = errorInAction({ ...action, when: {}, unless: {}, steps: [step] });
    const unfit = error ? describeError(error, step) : hasEmptyCondition(step) && editorWord("Action.EmptyCondition");
    const problem = unfit || whyStepIsIdle(frame, steps, index);
    if (problem) return editorWord("Action.InStep", { number: here.join("."), verb: verbName(step.do), problem });
  }
  return undefined;
}

/** The first thing that keeps an action from being saved, or "". */
export function problemInDraft(action: Action, frame: Frame = frameOf(action)): string {
  if (action.triggers.length === 0) return editorWord("Action.NoTrigger");
  if (hasEmptyCondition(action)) return editorWord("Action.EmptyCondition");
  return (
    problemInSteps(action, frame, action.steps, []) ?? localize(errorInAction(action) ?? whyRequirementIsIdle(action))
  );
}
