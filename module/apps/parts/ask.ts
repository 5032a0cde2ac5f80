import { dialogOptions } from "../../platform/dialog.ts";
import { readField, type Field } from "./fields.ts";
import { loadPartials } from "./templates.ts";
import { sheetWord } from "./words.ts";

export interface Question {
  readonly title: string;
  readonly text?: string;
  readonly fields?: readonly Field[];
  /** The label of the button that goes ahead. */
  readonly ok: string;
  /** Is given the dialog once it is drawn. */
  readonly watch?: (dialog: HTMLElement) => void;
  /** A form that is more than a grid of fields. */
  readonly layout?: {
    readonly template: string;
    readonly context: object;
    readonly width: number;
  };
}

/** Values by the path of their field. */
export type Answers = Readonly<Record<string, unknown>>;

function answersIn(form: HTMLFormElement | null): Answers {
  const controls = form?.querySelectorAll<HTMLInputElement>("[data-field]") ?? [];
  return Object.fromEntries(Array.from(controls, (control) => [control.dataset.field ?? "", readField(control)]));
}

/** A small form. Resolves to null if it is dismissed. */
export async function ask({ title, text, fields = [], ok, watch, layout }: Question): Promise<Answers | null> {
  await loadPartials();
  const options = await dialogOptions({
    title,
    template: layout?.template ?? "ask",
    context: { text, fields, ...layout?.context },
    position: layout && { width: layout.width },
    onRender: (dialog) => {
      dialog.querySelector<HTMLElement>("[data-field]")?.focus();
      watch?.(dialog);
    },
  });
  const answer: unknown = await foundry.applications.api.DialogV2.wait({
    ...options,
    buttons: [
      { action: "ok", label: ok, default: true, callback: (_event, button) => answersIn(button.form) },
      { action: "cancel", label: sheetWord("Cancel") },
    ],
  });
  return typeof answer === "object" ? (answer as Answers | null) : null;
}
