import { button, element } from "../applications/dom.ts";
import { notifyFailure } from "../applications/notifications.ts";
import { text } from "../applications/strings.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { Macro } from "../foundry/documents/index.ts";
import { game } from "../foundry/game.ts";
import { Hooks } from "../foundry/hooks.ts";
import { fromUuid } from "../foundry/uuid.ts";
import { bindKeys } from "./keyboard.ts";
import { onChanges, redraw } from "./redraw.ts";

const KEYS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"];

function macroIn(slot: number): Macro | undefined {
  return game.macros.get(game.user.hotbar[slot] ?? "");
}

async function run(slot: number): Promise<void> {
  try {
    await macroIn(slot)?.execute();
  } catch (failure) {
    notifyFailure(failure);
  }
}

/** https://foundryvtt.com/api/functions/hookEvents.hotbarDrop.html */
export class Hotbar {
  readonly element = element("nav", { id: "hotbar", "aria-label": text("Hotbar.Label") });

  constructor() {
    onChanges(["User", "Macro"], () => this.draw());
    bindKeys((event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && KEYS.includes(event.key))
        void run(KEYS.indexOf(event.key) + 1);
    });
  }

  draw(): void {
    redraw(this.element, ...KEYS.map((key, index) => this.#drawSlot(key, index + 1)));
  }

  #drawSlot(key: string, slot: number): HTMLElement {
    const macro = macroIn(slot);
    const name = macro ? text("Hotbar.Filled", { key, name: macro.name }) : text("Hotbar.Empty", { key });
    const drawn = button(
      { class: "slot", "data-slot": slot, "aria-label": name, "data-tooltip-text": name, tabindex: macro ? 0 : -1 },
      () => run(slot),
      macro && element("img", { src: macro.img, alt: "" }),
      element("span", { class: "key" }, key),
    );
    drawn.addEventListener("dragover", (event) => event.preventDefault());
    drawn.addEventListener("drop", (event) => void this.#onDrop(event, slot).catch(notifyFailure));
    drawn.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      game.user.assignHotbarMacro(null, slot).catch(notifyFailure);
    });
    return drawn;
  }

  async #onDrop(event: DragEvent, slot: number): Promise<void> {
    event.preventDefault();
    const data = TextEditor.getDragEventData(event);
    // Foundry passes the slot as it reads it from the page: a string.
    if (!Hooks.call("hotbarDrop", this, data, String(slot)) || !data.uuid) return;
    const dropped = await fromUuid(data.uuid);
    if (!dropped) return;
    const command = `(await fromUuid(${JSON.stringify(dropped.uuid)}))?.sheet?.render({ force: true });`;
    const opener = { name: text("Hotbar.Open", { name: dropped.name }), type: "script", img: dropped.img, command };
    const source = dropped instanceof Macro ? dropped.toObject() : opener;
    const macro = dropped instanceof Macro && !dropped.pack ? dropped : await Macro.create(source);
    if (macro instanceof Macro) await game.user.assignHotbarMacro(macro, slot);
  }
}
