import { registerMenu } from "../../platform/menus.ts";
import { notifyRefusal } from "../../platform/text.ts";

export async function openStyleBuilder(subject: Actor | Item): Promise<void> {
  const { StyleBuilder } = await import("./style/builder.ts");
  await new StyleBuilder(subject).show();
}

/** The builder for a style, or the action editor for any other item, or for one of its strike modes. */
export async function openEditorOf(item: Item, mode?: string): Promise<void> {
  if (item.type === "style") return openStyleBuilder(item);
  const { ActionEditor } = await import("./action/editor.ts");
  await new ActionEditor(item, mode).show();
}

async function openBodyPlans(): Promise<void> {
  const { BodyPlanEditor } = await import("./body/editor.ts");
  await new BodyPlanEditor().show();
}

async function openSpreadsheets(): Promise<void> {
  const { SpreadsheetWindow } = await import("./import/window.ts");
  await new SpreadsheetWindow().show();
}

function offerSpreadsheets(_directory: unknown, element: HTMLElement): void {
  if (!game.user.isGM || element.querySelector(".sw-spreadsheets")) return;
  const button = element.ownerDocument.createElement("button");
  button.type = "button";
  button.className = "sw-spreadsheets";
  button.textContent = game.i18n.localize("STRIKEWORKS.Editor.Import.Title");
  button.addEventListener("click", () => void openSpreadsheets().catch(notifyRefusal));
  element.querySelector(".directory-header")?.append(button);
}

export function registerEditors(): void {
  registerMenu("Editor.Body", "fa-solid fa-dragon", openBodyPlans);
  registerMenu("Editor.Import", "fa-solid fa-table", openSpreadsheets);
  Hooks.on("renderItemDirectory", offerSpreadsheets);
  Hooks.on("renderActorDirectory", offerSpreadsheets);
}
