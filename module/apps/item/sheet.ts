import { ignoreRepeats } from "../../platform/input.ts";
import { template } from "../../platform/templates.ts";
import { notifyRefusal } from "../../platform/text.ts";
import { openEditorOf } from "../editors/index.ts";
import { runCommand } from "../parts/commands.ts";
import type * as SheetKit from "../parts/sheet-kit.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

// The mixin's own type is too deep for the compiler once the document has subtypes.
const TemplatedSheet = HandlebarsApplicationMixin(ItemSheetV2) as typeof ItemSheetV2;

type RenderOptions = foundry.applications.sheets.ItemSheetV2.RenderOptions;
type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;

/** Every type of item. What it draws and what its buttons do are loaded when the first one is opened. */
export class StrikeworksItemSheet extends TemplatedSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["strikeworks", "sw-app", "sw-item"],
    position: { width: 610 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  static PARTS = {
    header: { template: template("item/header") },
    tabs: { template: template("tabs") },
    details: { template: template("item/details") },
    description: { template: template("item/description") },
  };

  static override TABS = {
    primary: {
      tabs: [
        { id: "details", icon: "fa-solid fa-sliders" },
        { id: "description", icon: "fa-solid fa-feather" },
      ],
      initial: "details",
      labelPrefix: "STRIKEWORKS.Sheet.Tab",
    },
  };

  newestMode: string | undefined;
  /** Loaded with the context, which Foundry prepares before it draws anything. */
  #kit!: typeof SheetKit;

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    this.#kit = await import("../parts/sheet-kit.ts");
    const [{ itemView }] = await Promise.all([import("./view.ts"), this.#kit.loadPartials()]);
    return { ...(await super._prepareContext(options)), ...(await itemView(this.item, this.newestMode)) };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(this.#kit.patchParts(parts, content), content, options);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    ignoreRepeats(this.element);
    this.element.addEventListener("keydown", this.#kit.pressByKey);
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#kit.enableReading(this.element);
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    if (!this.#kit.saveField(this, event)) super._onChangeForm(config, event);
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    if (button.dataset.action === "openEditor") return void openEditorOf(this.item).catch(notifyRefusal);
    if (!this.isEditable) return;
    import("./commands.ts")
      .then(({ ITEM_COMMANDS }) => runCommand(ITEM_COMMANDS, this, event, button))
      .catch(notifyRefusal);
  }
}
