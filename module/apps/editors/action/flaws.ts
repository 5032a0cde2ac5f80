import { localize } from "../../../platform/text.ts";
import { errorInAction } from "../../../rules/engine/action-errors.ts";
import { frameOf, frameWithin, type Frame } from "../../../rules/engine/step-timing.ts";
import type { Action, Guarded, Step } from "../../../rules/model/action.ts";
import type { Text } from "../../../rules/model/text.ts";
import { editorWord } from "../words.ts";
import { idleRequirementWords, idleStepWords, verbName } from "./idle.ts";
import { parameterName } from "./parameters.ts";

/** The rules name a field by its path, such as `steps.0.by`; this names it as the form does. */
function inFormWords(flaw: Text, step: Step): string {
  const { field, problem } = (typeof flaw === "string" ? {} : (flaw.data ?? {})) as Record<string, string | undefined>;
  const name = field?.split(".")[2];
  if (!name || !problem) return localize(flaw);
  const label = parameterName(step.do, name);
  const blank = [step[name] ?? []].flat().length === 0;
  return blank ? editorWord("Action.Blank", { label }) : editorWord("Action.Unfit", { label, problem });
}

function hasEmptyCondition({ when, unless }: Guarded): boolean {
  return [when, unless].some((clause) => Object.values(clause ?? {}).some((value) => [value].flat().length === 0));
}

function flawInSteps(
  action: Action,
  frame: Frame,
  steps: readonly Step[],
  place: readonly number[],
): string | undefined {
  for (const [index, step] of steps.entries()) {
    const here = [...place, index + 1];
    const within = Array.isArray(step.steps) ? (step.steps as Step[]) : [];
    const inner = flawInSteps(action, frameWithin(frame, steps, index), within, here);
    if (inner) return inner;
    const flaw = errorInAction({ ...action, when: {}, unless: {}, steps: [step] });
    const unfit = flaw ? inFormWords(flaw, step) : hasEmptyCondition(step) && editorWord("Action.EmptyCondition");
    const problem = unfit || idleStepWords(frame, steps, index);
    if (problem) return editorWord("Action.InStep", { number: here.join("."), verb: verbName(step.do), problem });
  }
  return undefined;
}

/** The first thing that keeps an action from being saved, or "". */
export function flawInDraft(action: Action, frame: Frame = frameOf(action)): string {
  if (action.triggers.length === 0) return editorWord("Action.NoTrigger");
  if (hasEmptyCondition(action)) return editorWord("Action.EmptyCondition");
  return (
    flawInSteps(action, frame, action.steps, []) ?? localize(errorInAction(action) ?? idleRequirementWords(action))
  );
}
