import { Hooks } from "../foundry/hooks.ts";
import { closest } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { notifications, notifyFailure } from "./notifications.ts";
import {
  mergeOptions,
  type ApplicationOptions,
  type Context,
  type FormOptions,
  type HeaderControl,
  type Position,
  type RenderOptions,
  type TabsConfiguration,
} from "./options.ts";
import { label } from "./strings.ts";
import { describeTabs, showTab } from "./tabs.ts";
import { placeWindow, WindowFrame } from "./window-frame.ts";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 } as const;

export const instances = new Map<string, ApplicationV2>();
let applicationCount = 0;
let topZIndex = 100;

/** https://foundryvtt.com/api/classes/foundry.applications.api.ApplicationV2.html */
export class ApplicationV2 extends EventTarget {
  static TABS: Record<string, TabsConfiguration> = {};
  static DEFAULT_OPTIONS: object = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  /** This class and its ancestors, nearest first. */
  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  readonly options: ApplicationOptions;
  readonly position: Position;
  tabGroups: Record<string, string | null>;
  #state: number = STATES.NONE;
  #element: HTMLElement | null = null;
  #frame: WindowFrame | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: object = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    this.tabGroups = Object.fromEntries(
      Object.entries(new.target.TABS).map(([id, tabs]) => [id, tabs.initial ?? null]),
    );
  }

  get #class(): typeof ApplicationV2 {
    return this.constructor as typeof ApplicationV2;
  }
  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return label(this.options.window.title);
  }
  get element(): HTMLElement | null {
    return this.#element;
  }
  get form(): HTMLFormElement | null {
    return [this.#element, this.#frame?.content].find((candidate) => candidate instanceof HTMLFormElement) ?? null;
  }
  get window(): WindowFrame | undefined {
    return this.#frame;
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }
  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  _initializeApplicationOptions(options: object): ApplicationOptions {
    const chain = [...(this.constructor as typeof ApplicationV2).inheritanceChain()].reverse();
    const layers = chain.filter((link) => Object.hasOwn(link, "DEFAULT_OPTIONS")).map((link) => link.DEFAULT_OPTIONS);
    const merged = [...layers, options].reduce<Context>(mergeOptions, {}) as ApplicationOptions;
    merged.uniqueId = String(++applicationCount);
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  render(options: object | boolean = {}, legacyOptions: RenderOptions = {}): Promise<this> {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...legacyOptions, force: options } : { ...options }),
    );
  }

  close(options: Context = {}): Promise<this> {
    return this.#enqueue(() => this.#close(options));
  }

  /** Renders and closes run one at a time, so awaiting one from inside another hangs, as it does in Foundry. */
  #enqueue(work: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  async #render(options: RenderOptions): Promise<void> {
    const isFirstRender = (options.isFirstRender = this.#element === null);
    if ((isFirstRender && !options.force) || !this.#mayRender(options)) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const root = await this.#draw(context, options);
    if (isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(root);
    }
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
    this.setPosition(options.position);
    if (options.force) void this.maximize();
    if (options.force) this.bringToFront();
    if (isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", root, context, options);
    this.dispatchEvent(new Event("render"));
    await this._postRender(context, options);
    if (isFirstRender && this.hasFrame && !root.contains(document.activeElement)) {
      (root.querySelector<HTMLElement>("[autofocus]") ?? root).focus({ preventScroll: true });
    }
  }

  #mayRender(options: RenderOptions): boolean {
    try {
      return this._canRender(options) !== false;
    } catch (refusal) {
      notifications.warn(refusal instanceof Error ? refusal.message : String(refusal));
      return false;
    }
  }

  async #draw(context: Context, options: RenderOptions): Promise<HTMLElement> {
    this.#state = STATES.RENDERING;
    try {
      const root = (this.#element ??= await this._renderFrame(options));
      if (options.isFirstRender) this._attachFrameListeners();
      this._replaceHTML(await this._renderHTML(context, options), this.#frame?.content ?? root, options);
      return root;
    } catch (failure) {
      if (options.isFirstRender) this.#element = null;
      this.#state = STATES.ERROR;
      throw failure;
    }
  }

  async #close(options: Context): Promise<void> {
    if (!this.#element) return;
    await this._preClose(options);
    if (this.#element.contains(document.activeElement)) this.#frame?.returnFocus();
    this.#element.remove();
    this.#element = null;
    this.#frame = undefined;
    this.#state = STATES.CLOSED;
    if (instances.get(this.id) === this) instances.delete(this.id);
    this._onClose(options);
    this.#callHooks("close");
    this.dispatchEvent(new Event("close"));
  }

  #callHooks(prefix: string, ...details: unknown[]): void {
    for (const { name } of this.#class.inheritanceChain()) Hooks.callAll(`${prefix}${name}`, this, ...details);
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) {
      options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
    }
    const [firstGroup = ""] = Object.keys(this.#class.TABS);
    Object.assign(this.tabGroups, typeof options.tab === "string" ? { [firstGroup]: options.tab } : options.tab);
  }

  async _prepareContext(_options: RenderOptions): Promise<Context> {
    const [group, ...others] = Object.keys(this.#class.TABS);
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }

  _getTabsConfig(group: string): TabsConfiguration | null {
    return this.#class.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Context> {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return describeTabs(group, config, (this.tabGroups[group] ??= config.initial ?? null));
  }

  changeTab(tab: string, group: string, { force = false } = {}): void {
    if (!tab || !group) throw new Error("changeTab needs both a tab and its group.");
    if (!this.#element) throw new Error(`${this.#class.name} cannot change tab before it is rendered.`);
    if (this.tabGroups[group] === tab && !force) return;
    showTab(this.#element, tab, group);
    this.tabGroups[group] = tab;
    this.setPosition();
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const root = document.createElement(this.options.tag);
    root.id = this.id;
    root.classList.add(...this.options.classes);
    if (root instanceof HTMLFormElement) root.autocomplete = "off";
    if (this.hasFrame) {
      root.tabIndex = -1;
      root.role = "dialog";
      this.#frame = new WindowFrame(root, this.options.window, (position) => this.setPosition(position));
    }
    return root;
  }

  _updateFrame({ window: changes }: RenderOptions): void {
    if (!this.#frame || !this.#element || !changes) return;
    if (changes.title !== undefined) this.#element.ariaLabel = this.#frame.title.textContent = changes.title;
    if (changes.icon !== undefined) this.#frame.icon.className = `window-icon ${changes.icon}`;
    if (!changes.controls) return;
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    this.#frame.setControls(
      controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible)),
    );
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  _insertElement(root: HTMLElement): void {
    const existing = document.getElementById(root.id);
    if (existing) existing.replaceWith(root);
    else document.body.append(root);
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.#element && this.options.window.positioned) {
      Object.assign(this.position, placeWindow(this.#element, this.position));
    }
    return this.position;
  }

  bringToFront(): void {
    if (!this.#element) throw new Error(`${this.#class.name} cannot come to the front before it is rendered.`);
    if (this.position.zIndex !== topZIndex) this.position.zIndex = ++topZIndex;
    this.#element.style.zIndex = String(topZIndex);
  }

  async minimize(): Promise<void> {
    if (this.options.window.minimizable) this.#element?.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.#element?.classList.remove("minimized");
    this.setPosition();
  }

  _attachFrameListeners(): void {
    const root = this.#element;
    root?.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    root?.addEventListener("click", (event) => this.#onClick(event));
    root?.addEventListener("auxclick", (event) => this.#onClick(event));
    this.#frame?.title.addEventListener("dblclick", () => void (this.minimized ? this.maximize() : this.minimize()));
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    const name = target?.dataset.action;
    if (!target || !name) return;
    const primary = event.button === 0;
    if (name === "close") return void (primary && this.close());
    if (name === "toggleControls") return this.#frame?.toggleControls();
    if (name === "tab") return this._onClickTab(event);
    const action = this.options.actions[name];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  _onClickTab(event: MouseEvent): void {
    event.preventDefault();
    const { tab = "", group = "" } = closest(event, "[data-tab]")?.dataset ?? {};
    this.changeTab(tab, group);
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm(config: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await config.handler?.call(this, event, form, new FormDataExtended(form));
    } catch (failure) {
      return notifyFailure(failure);
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options?: Context): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.#class.name} has no rendered form with a handler to submit.`);
    return handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  async _renderHTML(_context: Context, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.#class.name} must implement _renderHTML.`);
  }
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.#class.name} must implement _replaceHTML.`);
  }

  // Steps for subclasses to fill.
  _canRender(_options: RenderOptions): false | void {}
  async _preFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Context): Promise<void> {}
  _onClose(_options: Context): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}
}
