import { asRecords } from "../../shared/objects.ts";
import type { Adventure, JournalEntry } from "../foundry/documents/index.ts";
import { game } from "../foundry/game.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { button, element, icon, parseHTML } from "./dom.ts";
import { notifications } from "./notifications.ts";
import { text } from "./strings.ts";
import { TextEditor } from "./text-editor.ts";

const ADVENTURE_CONTENTS = {
  scenes: "Scene",
  actors: "Actor",
  items: "Item",
  journal: "JournalEntry",
  macros: "Macro",
};

/** A read-only sheet whose `_renderHTML` returns its elements. */
class Viewer extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: object = { tag: "div", classes: ["viewer"], window: { resizable: true } };

  override get title(): string {
    return this.document.name ?? "";
  }

  override _replaceHTML(result: Node[], content: HTMLElement): void {
    content.tabIndex = 0;
    content.replaceChildren(...result);
  }

  override _toggleDisabled(): void {}

  protected async prose(html: string | undefined): Promise<Node> {
    return parseHTML(await TextEditor.enrichHTML(html, { secrets: this.document.isOwner }));
  }
}

export class JournalViewer extends Viewer {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 640, height: 620 },
    window: { icon: "fa-solid fa-book-open" },
  };

  override _renderHTML(): Promise<Node[]> {
    const pages = [...(this.document as JournalEntry).pages].sort((a, b) => (a.sort ?? 0) - (b.sort ?? 0));
    return Promise.all(
      pages.map(async (page) =>
        element(
          "article",
          { class: "journal-entry-page" },
          element("h2", {}, page.name),
          await this.prose(page.text?.content),
        ),
      ),
    );
  }
}

export class AdventureImporter extends Viewer {
  static override DEFAULT_OPTIONS: object = { position: { width: 520 }, window: { icon: "fa-solid fa-map" } };

  override async _renderHTML(): Promise<Node[]> {
    const source = this.document.toObject();
    const contents = Object.entries(ADVENTURE_CONTENTS).flatMap(([field, documentName]) => {
      const count = (source[field] as unknown[] | undefined)?.length;
      return count
        ? [element("li", {}, text("Adventure.Count", { kind: text(`Documents.${documentName}`), count }))]
        : [];
    });
    const start = button(
      { "data-action": "import" },
      () => this.#import(),
      icon("fa-solid fa-download"),
      text("Adventure.Import"),
    );
    return [
      element("article", {}, await this.prose(source.description as string | undefined)),
      element("ul", {}, ...contents),
      element("footer", { class: "form-footer" }, start),
    ];
  }

  /** Every seat looks at the active scene, so the table activates the adventure's first. */
  async #import(): Promise<void> {
    await this.close();
    const { created } = await (this.document as Adventure).import();
    if (Object.keys(created).length > 0) notifications.info(text("Adventure.Imported", { name: this.title }));
    await game.scenes.get(asRecords(this.document._source.scenes)[0]?._id as string | undefined)?.activate();
  }
}
