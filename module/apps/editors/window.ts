import { checkInputs, ignoreRepeats, oneAtATime } from "../../platform/input.ts";
import { template } from "../../platform/templates.ts";
import { notifyRefusal } from "../../platform/text.ts";
import { ask } from "../parts/ask.ts";
import { patchParts } from "../parts/patch.ts";
import { readField } from "../parts/read-field.ts";
import { loadPartials } from "../parts/templates.ts";
import { Form } from "./form.ts";
import { editorWord } from "./words.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Context = foundry.applications.api.ApplicationV2.RenderContext;

const PARTIALS = ["block", "branch", "button", "chips", "tool"];

let loading: Promise<unknown> | undefined;

function loadEditorPartials(): Promise<unknown> {
  const paths = PARTIALS.map((name) => [`sw-editor-${name}`, template(`editors/${name}`)] as const);
  return (loading ??= foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths)));
}

/** A window whose `view` says both what is shown and what each control does. It is drawn again after each of them. */
export abstract class Editor extends HandlebarsApplicationMixin(ApplicationV2) {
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
    await Promise.all([loadPartials(), loadEditorPartials()]);
    this.#form = new Form();
    return this.view(this.#form);
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(patchParts(parts, content), content, options);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    ignoreRepeats(this.element);
    this.element.addEventListener("change", ({ target }) => {
      const control = target as HTMLInputElement;
      const { field } = control.dataset;
      if (!field) return;
      this.run(() => this.#form.work(field, control.type === "file" ? control.files?.[0] : readField(control)));
    });
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    const { key = "" } = button.dataset;
    if (event.button === 0)
      oneAtATime(`${this.id} ${key}`, () => this.#draw(() => this.#form.work(key))).catch(notifyRefusal);
  }

  async #draw(work: () => Promise<void>): Promise<void> {
    await work();
    await this.render();
  }

  /** Does something and draws the result. What is refused is not drawn over, so that it can be corrected. */
  protected run(work: () => Promise<void>): void {
    this.#draw(work).catch(notifyRefusal);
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
