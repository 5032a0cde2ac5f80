import { problemIn } from "../../platform/input.ts";
import { unisolated } from "../../platform/text.ts";
import { parseFormula } from "../../rules/model/formula.ts";
import { Refusal, say, type Text } from "../../rules/model/text.ts";

export type Control = HTMLInputElement | HTMLSelectElement;

function refusal(control: Control, problem: Text): Refusal {
  return new Refusal(say("Refusal.Field", { field: control.dataset.label ?? "", problem }));
}

function readDice(input: HTMLInputElement): object {
  try {
    return parseFormula(input.value);
  } catch (error) {
    throw error instanceof Refusal ? refusal(input, error.reason) : error;
  }
}

/** A field's typed value, or null if it may be blank and is. Throws a `Refusal` that names the field. */
export function readField(control: Control): unknown {
  const input = control as HTMLInputElement;
  const { kind } = control.dataset;
  const problem = problemIn(input);
  if (problem) throw refusal(control, problem);
  if (kind === "number") return input.value === "" ? null : input.valueAsNumber;
  if (kind === "dice") return readDice(input);
  if (kind === "check") return input.checked;
  if (kind === "checks") {
    const ticked = input.closest("fieldset")?.querySelectorAll<HTMLInputElement>(":checked") ?? [];
    return Array.from(ticked, ({ value }) => value);
  }
  const text = unisolated(control.value).trim();
  return !text && "optional" in control.dataset ? null : text;
}
