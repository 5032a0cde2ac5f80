import { element } from "../applications/dom.ts";
import { notifications } from "../applications/notifications.ts";
import { asText, text } from "../applications/strings.ts";
import type { CompendiumCollection } from "../foundry/compendium.ts";
import { game, worldCollections } from "../foundry/game.ts";
import { WorldCollection } from "../foundry/world-collections.ts";
import type { Panel } from "./sidebar.ts";
import { command, emptyNote, EntryList, iconCommand, type Entry } from "./widgets.ts";

const GLYPHS: Record<string, string> = { Actor: "users", Item: "suitcase", Adventure: "map", Macro: "code" };

function entriesOf(pack: CompendiumCollection): (Entry & { id: string })[] {
  return pack.index.map(({ _id, uuid, name, img, folder }) => ({
    id: asText(_id),
    uuid: asText(uuid),
    name: asText(name),
    img: asText(img),
    folder: pack.folders.get(asText(folder))?.name,
  }));
}

function importButton(pack: CompendiumCollection, id: string, name: string): HTMLElement | undefined {
  const collection = worldCollections.get(pack.documentName);
  if (!(collection instanceof WorldCollection) || !game.user.isGM) return undefined;
  return iconCommand("download", text("Compendium.Import", { name }), async () => {
    if (await collection.importFromCompendium(pack, id)) notifications.info(text("Compendium.Imported", { name }));
  });
}

/** Packs open inside the sidebar, where no sheet covers them while dragging. */
export function compendiumPanel(): Panel {
  const panel = element("section");

  const showPack = (pack: CompendiumCollection): void => {
    const list = new EntryList(
      pack.documentName,
      () => entriesOf(pack),
      ({ id, name }) => importButton(pack, id, name),
    );
    const back = command("arrow-left", text("Compendium.Back"), showPacks);
    panel.replaceChildren(
      element("header", { class: "directory-header" }, element("h2", {}, pack.title), back, list.search),
      list.element,
    );
    list.draw();
    list.search.focus();
  };

  const drawPack = (pack: CompendiumCollection): HTMLElement => {
    const open = command(GLYPHS[pack.documentName] ?? "book-open", pack.title, () => showPack(pack));
    open.className = "entry-name";
    open.append(element("small", {}, String(pack.index.size)));
    return element("li", { class: "directory-item", "data-pack": pack.collection }, open);
  };

  function showPacks(): void {
    const packs = game.packs.filter(({ visible }) => visible);
    panel.replaceChildren(
      element("header", { class: "directory-header" }, element("h2", {}, text("Sidebar.compendium"))),
      element(
        "div",
        { class: "directory-list" },
        packs.length > 0 ? element("ul", {}, ...packs.map(drawPack)) : emptyNote(text("Directory.Empty")),
      ),
    );
  }

  return { id: "compendium", icon: "book-atlas", element: panel, onShow: showPacks };
}
