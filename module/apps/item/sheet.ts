import { template } from "../../platform/templates.ts";
import { notifyRefusal, unisolated } from "../../platform/text.ts";
import { deletion, update } from "../../platform/updates.ts";
import { BLANK_MODE, weaponFrom } from "../../rules/model/stored.ts";
import { openEditorOf } from "../editors/index.ts";
import { ask } from "../parts/ask.ts";
import { runCommand, type Commands } from "../parts/commands.ts";
import { storedItem } from "../parts/stored.ts";
import { documentSheet } from "../parts/window.ts";
import { sheetWord } from "../parts/words.ts";
import { itemView } from "./view.ts";

interface ItemWindow {
  readonly item: Item;
  /** The strike mode that is unfolded when it is first drawn. */
  newestMode: string | undefined;
}

async function addMode(window: ItemWindow, mode: object): Promise<void> {
  window.newestMode = foundry.utils.randomID();
  await update(window.item, { [`system.modes.${window.newestMode}`]: mode });
}

/** What the buttons of an item's sheet do, for someone who may edit it. */
export const ITEM_COMMANDS: Commands<ItemWindow> = {
  addMode: (window) => addMode(window, { ...structuredClone(BLANK_MODE), name: sheetWord("Item.NewMode") }),

  copyMode: (window, { data }) => {
    const mode = weaponFrom(storedItem(window.item)).modes[data.mode ?? ""];
    return (
      mode &&
      addMode(window, { ...structuredClone(mode), name: unisolated(sheetWord("Item.Copy", { name: mode.name })) })
    );
  },

  deleteMode: async ({ item }, { data, shift }) => {
    const question = {
      title: sheetWord("Delete", { name: data.name ?? "" }),
      text: sheetWord("DeleteText"),
      ok: sheetWord("DeleteOk"),
    };
    if (shift || (await ask(question))) await update(item, deletion(`system.modes.${data.mode}`));
  },
};

const { ItemSheetV2 } = foundry.applications.sheets;

type RenderOptions = foundry.applications.sheets.ItemSheetV2.RenderOptions;
type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;

/** Every type of item. */
export class StrikeworksItemSheet extends documentSheet(ItemSheetV2) {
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

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    return { ...(await super._prepareContext(options)), ...(await itemView(this.item, this.newestMode)) };
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    if (button.dataset.action === "openEditor")
      return void openEditorOf(this.item, button.closest<HTMLElement>("[data-mode]")?.dataset.mode).catch(
        notifyRefusal,
      );
    if (!this.isEditable) return;
    runCommand(ITEM_COMMANDS, this, event, button).catch(notifyRefusal);
  }
}
