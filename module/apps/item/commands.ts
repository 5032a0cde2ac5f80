import { unisolated } from "../../platform/text.ts";
import { deletion, update } from "../../platform/updates.ts";
import { BLANK_MODE, weaponFrom } from "../../rules/model/stored.ts";
import { ask } from "../parts/ask.ts";
import type { Commands } from "../parts/commands.ts";
import { storedItem } from "../parts/stored.ts";
import { word } from "../parts/words.ts";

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
  addMode: (window) => addMode(window, { ...structuredClone(BLANK_MODE), name: word("Item.NewMode") }),

  copyMode: (window, { data }) => {
    const mode = weaponFrom(storedItem(window.item)).modes[data.mode ?? ""];
    return (
      mode && addMode(window, { ...structuredClone(mode), name: unisolated(word("Item.Copy", { name: mode.name })) })
    );
  },

  deleteMode: async ({ item }, { data, shift }) => {
    const question = {
      title: word("Delete", { name: data.name ?? "" }),
      text: word("DeleteText"),
      ok: word("DeleteOk"),
    };
    if (shift || (await ask(question))) await update(item, deletion(`system.modes.${data.mode}`));
  },
};
