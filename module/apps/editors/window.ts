import { checkInputs, oneAtATime } from "../../platform/input.ts";
import { template } from "../../platform/templates.ts";
import { notifyRefusal } from "../../platform/text.ts";
import { ask } from "../parts/ask.ts";
import { readField } from "../parts/fields.ts";
import { SystemWindow } from "../parts/window.ts";
import { editorWord } from "../parts/words.ts";
import { Form } from "./form.ts";

type Context = foundry.applications.api.ApplicationV2.RenderContext;

const PARTIALS = ["block", "branch", "button", "chips", "tool"];

let loading: Promise<unknown> | undefined;

function loadEditorPartials(): Promise<unknown> {
  const paths = PARTIALS.map((name) => [`sw-editor-${name}`, template(`editors/${name}`)] as const);
  return (loading ??= foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths)));
}

/** A window whose `view` says both what is shown and what each control does. It is drawn again after each of them. */
export abstract class Editor extends SystemWindow {
  static override DEFAULT_OPTIONS: object = {
    classes: ["strikeworks", "sw-app", "sw-editor"],
    position: { width: 720, height: 680 },
    window: { resizable: true },
  };

  #form = new Form();

  protected abstract view(form: Form): object;

  /** Whether closing it would lose something. */
  protected get unsaved(): boolean {
    return false;
  }

  /** Shows this window, or the one already open on the same thing, which may hold unsaved work. */
  async show(): Promise<void> {
    await oneAtATime(this.id, () => (foundry.applications.instances.get(this.id) ?? this).render({ force: true }));
  }

  /** Points out the first field that holds something it cannot take, and says whether there was none. */
  protected checkFields(): boolean {
    return checkInputs(this.element);
  }

  protected override async _prepareContext(): Promise<Context> {
    await loadEditorPartials();
    this.#form = new Form();
    return this.view(this.#form);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      const control = target as HTMLInputElement;
      const { field } = control.dataset;
      if (!field) return;
      this.run(() => this.#form.activate(field, control.type === "file" ? control.files?.[0] : readField(control)));
    });
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    const { key = "" } = button.dataset;
    if (event.button === 0)
      oneAtATime(`${this.id} ${key}`, () => this.#draw(() => this.#form.activate(key))).catch(notifyRefusal);
  }

  async #draw(activate: () => Promise<void>): Promise<void> {
    await activate();
    await this.render();
  }

  /** Does some work and redraws. After a refusal it does not redraw, so that what was typed can be corrected. */
  protected run(activate: () => Promise<void>): void {
    this.#draw(activate).catch(notifyRefusal);
  }

  override async close(options?: foundry.applications.api.ApplicationV2.ClosingOptions): Promise<this> {
    const question = {
      title: editorWord("Discard.Title"),
      text: editorWord("Discard.Text"),
      ok: editorWord("Discard.Ok"),
    };
    if (!this.unsaved || (await oneAtATime(`${this.id} closing`, () => ask(question)))) await super.close(options);
    return this;
  }
}
