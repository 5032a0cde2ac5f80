import { problemIn } from "../../platform/inputs.ts";
import { notifyRefusal } from "../../platform/text.ts";
import { deletion, update, type Changes } from "../../platform/updates.ts";
import { parseFormula } from "../../rules/model/formula.ts";
import { Refusal, say, type Text } from "../../rules/model/text.ts";

type Control = HTMLInputElement | HTMLSelectElement;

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
  const text = control.value.trim();
  return !text && "optional" in control.dataset ? null : text;
}

function changeOf(document: Actor | Item, path: string, value: unknown): Changes {
  // An unlinked token keeps a null, or else its base actor's value would show through.
  const removed = value === null && !(document.documentName === "Actor" && document.isToken);
  return removed ? deletion(path) : { [path]: value };
}

async function save(sheetDocument: Actor | Item, control: Control, path: string): Promise<void> {
  const itemId = control.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
  const document = itemId && sheetDocument.documentName === "Actor" ? sheetDocument.items.get(itemId) : sheetDocument;
  // From here on the text is no longer half-typed, so the next render may correct it.
  if ("defaultValue" in control && control.type !== "checkbox") control.defaultValue = control.value;
  if (document) await update(document, changeOf(document, path, readField(control)));
}

interface Sheet {
  readonly document: Actor | Item;
  readonly isEditable: boolean;
  render(): unknown;
}

/**
 * Saves the one field that changed, and says whether it was one of ours. Sending the whole form, as Foundry does,
 * would write back stale values over what a fight has changed meanwhile.
 */
export function saveField(sheet: Sheet, event: Event): boolean {
  const control = event.target as Control;
  const path = control.dataset.field;
  if (path && sheet.isEditable) {
    void save(sheet.document, control, path)
      .catch(notifyRefusal)
      .finally(() => sheet.render());
  }
  return path !== undefined || control.type === "search";
}
