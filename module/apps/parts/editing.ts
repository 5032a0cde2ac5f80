import { notifyRefusal } from "../../platform/text.ts";
import { deletion, update, type Changes } from "../../platform/updates.ts";
import { queueWrite } from "../../referee/writes/carry-out.ts";
import { storedAt } from "../../referee/writes/marks.ts";
import { readField, type Control } from "./fields.ts";

function changeOf(document: Actor | Item, path: string, value: unknown): Changes {
  // An unlinked token keeps a null, or else its base actor's value would show through.
  const removed = value === null && !(document.documentName === "Actor" && document.isToken);
  return removed ? deletion(path) : { [path]: value };
}

/**
 * Takes entries off a stored list and adds others. Each edit waits for the last and reads the list afresh, since
 * writing back the list that is on show would undo whatever has changed since it was drawn.
 */
export function editList(
  document: Actor | Item,
  path: string,
  removed: readonly string[],
  added: readonly string[],
): Promise<boolean> {
  return queueWrite(() => {
    const kept = (storedAt(document, path) as string[]).filter((entry) => !removed.includes(entry));
    return update(document, { [path]: [...new Set([...kept, ...added])] });
  });
}

async function save(sheetDocument: Actor | Item, control: Control, path: string): Promise<void> {
  const itemId = control.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
  const document = itemId && sheetDocument.documentName === "Actor" ? sheetDocument.items.get(itemId) : sheetDocument;
  // From here on the text is no longer half-typed, so the next render may correct it.
  if ("defaultValue" in control && control.type !== "checkbox") control.defaultValue = control.value;
  if (!document) return;
  const { checked, value } = control as HTMLInputElement;
  if (control.dataset.kind === "checks") await editList(document, path, checked ? [] : [value], checked ? [value] : []);
  else await update(document, changeOf(document, path, readField(control)));
}

export interface Sheet {
  readonly document: Actor | Item;
  readonly isEditable: boolean;
  render(): unknown;
}

/**
 * Saves the one field that changed, and returns false if Foundry should handle it instead. Sending the whole form, as Foundry does,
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
