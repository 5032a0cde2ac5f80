import { guardDialog } from "./input.ts";
import { template } from "./templates.ts";

interface Dialog {
  /** Finished text, or the key of a string. */
  readonly title: string;
  /** The name of the template that is its content, and what that is given. */
  readonly template: string;
  readonly context: object;
  readonly position?: { readonly width: number; readonly left?: number; readonly top?: number };
  readonly onRender?: (dialog: HTMLElement) => void;
}

interface DialogOptions {
  window: { title: string };
  classes: string[];
  position: NonNullable<Dialog["position"]>;
  content: HTMLDivElement;
  render: (event: Event, dialog: { element: HTMLElement }) => void;
}

/** The options that every `DialogV2` of the system's shares. The caller adds its buttons. */
export async function dialogOptions({
  title,
  position = { width: 420 },
  onRender,
  ...body
}: Dialog): Promise<DialogOptions> {
  // Foundry takes an element as it is, but would strip a string of attributes that the fields need.
  const content = document.createElement("div");
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(template(body.template), {
    ...body.context,
  });
  const render: DialogOptions["render"] = (_event, { element }) => {
    guardDialog(element);
    onRender?.(element);
  };
  return { window: { title }, classes: ["strikeworks", "sw-app"], position, content, render };
}
