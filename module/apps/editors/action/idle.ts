/** Says why a step or a requirement can never work, and what would put it right. */
import { localize } from "../../../platform/text.ts";
import { idlenessOf, idleRequirement, workingTimings, type Frame } from "../../../rules/engine/step-timing.ts";
import type { Action, Step } from "../../../rules/model/action.ts";
import { say } from "../../../rules/model/text.ts";
import { capitalized } from "../../parts/words.ts";
import { editorWord, firstOf, spelledOut } from "../words.ts";
import { sentence } from "./conditions.ts";

export function verbName(verb: string): string {
  return firstOf(`Verb.${verb}`) ?? capitalized(spelledOut(verb));
}

export function timingName(timing: string): string {
  return editorWord(`Timing.${timing}`);
}

/** As the form shows it: as a requirement, or else as the figure that an amount is worked out from. */
function factName({ when, unless }: Pick<Step, "when" | "unless">, fact: string): string {
  const wanted = when?.[fact] ?? unless?.[fact];
  if (wanted === undefined) return firstOf(`Editor.Quantity.${fact}`) ?? spelledOut(fact);
  return sentence(fact, (when?.[fact] !== undefined) === (wanted !== false)).replace(/\.$/, "");
}

/** "" if the step can work. */
export function idleStepWords(frame: Frame, steps: readonly Step[], index: number): string {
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

/** "" if each of an action's own requirements can be told when it is asked. */
export function idleRequirementWords(action: Action): string {
  const fact = idleRequirement(action);
  return fact === undefined ? "" : localize(say("Idle.Requirement", { fact: factName(action, fact) }));
}
