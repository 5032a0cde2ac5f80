/** What is wrong with something typed into a form, in the system's own words. */
import { say, type Text } from "../rules/model/text.ts";
import { ignoreRepeats } from "./presses.ts";
import { localize } from "./text.ts";

export function problemIn(input: HTMLInputElement): Text | null {
  if (input.type !== "number") return input.required && !input.value.trim() ? say("Sheet.Bad.Blank") : null;
  input.setCustomValidity("");
  if (input.validity.valid) return null;
  return say(input.step === "any" ? "Sheet.Bad.Number" : "Sheet.Bad.Whole", { min: input.min, max: input.max });
}

/** Points out the first field that holds something it cannot take, and says whether there was none. */
export function checkInputs(form: HTMLElement): boolean {
  for (const input of form.querySelectorAll("input")) {
    const problem = problemIn(input);
    if (!problem) continue;
    const field = input.dataset.label ?? input.labels?.[0]?.textContent.trim() ?? "";
    input.setCustomValidity(localize(say("Refusal.Field", { field, problem })));
    input.addEventListener("input", () => input.setCustomValidity(""), { once: true });
    return input.reportValidity();
  }
  return true;
}

/** Keeps a dialog open, with all that was typed, until every field is valid. */
export function guardDialog(dialog: HTMLElement): void {
  const check = (event: Event): void => {
    if (!(event.target as Element).closest("[data-action=ok]") || checkInputs(dialog)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  ignoreRepeats(dialog);
  dialog.addEventListener("click", check, { capture: true });
}
