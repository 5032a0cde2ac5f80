/** What every window of the system's does, and what its two document sheets add to that. */
import { ignoreRepeats } from "../../platform/input.ts";
import { saveField, type Sheet } from "./editing.ts";
import { patchParts } from "./patch.ts";
import { loadPartials } from "./templates.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type WindowClass = typeof ApplicationV2;
type FormConfiguration = foundry.applications.api.ApplicationV2.FormConfiguration;

/**
 * A window that is drawn from templates, is updated in place, and ignores a double click's second press.
 * It is typed as its base, since the type of Foundry's mixin is too deep for the compiler on a document sheet.
 */
function systemWindow<Base extends abstract new (...options: never[]) => object>(base: Base): Base {
  class StrikeworksWindow extends HandlebarsApplicationMixin(base as unknown as WindowClass) {
    protected override async _preRender(context: never, options: never): Promise<void> {
      await Promise.all([super._preRender(context, options), loadPartials()]);
    }

    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      super._replaceHTML(patchParts(parts, content, this.id), content, options);
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      ignoreRepeats(this.element);
    }
  }
  return StrikeworksWindow as unknown as Base;
}

export const SystemWindow = systemWindow(ApplicationV2);

/** The portrait has to be an `<img>` for Foundry to edit it, and an image takes no key presses by itself. */
function pressByKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (!target.matches("img[role=button]") || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  target.click();
}

/** Foundry disables every control of a sheet that cannot be edited, even those that only show more of it. */
function enableReading(element: HTMLElement): void {
  for (const control of element.querySelectorAll("[data-reads]")) control.removeAttribute("disabled");
}

/** Such a window as the sheet of an actor or an item, which saves each field as it changes. */
export function documentSheet<Base extends abstract new (...options: never[]) => Sheet>(base: Base): Base {
  class StrikeworksSheet extends systemWindow(base as unknown as WindowClass) {
    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      this.element.addEventListener("keydown", pressByKey);
    }

    protected override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      enableReading(this.element);
    }

    protected override _onChangeForm(config: FormConfiguration, event: Event): void {
      if (!saveField(this as unknown as Sheet, event)) super._onChangeForm(config, event);
    }
  }
  return StrikeworksSheet as unknown as Base;
}
