import { button, element, icon, iconButton, type Child } from "../applications/dom.ts";
import { notifyFailure } from "../applications/notifications.ts";
import { text } from "../applications/strings.ts";
import { openSheet, setDragData } from "../applications/text-editor.ts";
import { redraw } from "./redraw.ts";

function reporting(run: () => unknown): () => Promise<unknown> {
  return () => Promise.resolve().then(run).catch(notifyFailure);
}

/** A labelled button whose failure is shown to the user. */
export function command(glyph: string, name: string, run: () => unknown): HTMLButtonElement {
  return button({}, reporting(run), icon(`fa-solid fa-${glyph}`), element("span", {}, name));
}

export function iconCommand(glyph: string, name: string, run: () => unknown): HTMLButtonElement {
  return iconButton(`fa-solid fa-${glyph}`, name, reporting(run));
}

export function emptyNote(words: string): HTMLElement {
  return element("p", { class: "empty" }, words);
}

export interface Entry {
  uuid: string;
  name: string;
  img?: string | null;
  folder?: string;
}

function drawEntry(documentName: string, { uuid, name, img }: Entry, extra: Child): HTMLElement {
  const picture = img
    ? element("img", { src: img, alt: "", loading: "lazy", draggable: "false" })
    : icon("fa-solid fa-book-open");
  const open = button(
    { class: "entry-name" },
    reporting(() => openSheet(uuid)),
    picture,
    element("span", {}, name),
  );
  const row = element(
    "li",
    { class: "directory-item", draggable: "true", "data-uuid": uuid, "data-name": name },
    open,
    extra,
  );
  row.addEventListener("dragstart", (event) => setDragData(event, { type: documentName, uuid }));
  return row;
}

/** A searchable list of documents, grouped by folder, that open on a click and can be dragged. */
export class EntryList<Listed extends Entry> {
  readonly search = element("input", {
    type: "search",
    "aria-label": text("Directory.Search"),
    placeholder: text("Directory.Search"),
  });
  readonly element = element("div", { class: "directory-list" });
  readonly #documentName: string;
  readonly #entries: () => Listed[];
  readonly #extra: (entry: Listed) => Child;

  constructor(documentName: string, entries: () => Listed[], extra: (entry: Listed) => Child) {
    this.#documentName = documentName;
    this.#entries = entries;
    this.#extra = extra;
    this.search.addEventListener("input", () => this.draw());
  }

  draw(): void {
    const sought = this.search.value.trim().toLowerCase();
    const found = this.#entries().filter(({ name }) => name.toLowerCase().includes(sought));
    found.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
    const folders = [...new Set(found.map(({ folder = "" }) => folder))].sort();
    const groups = folders.flatMap((name) => {
      const rows = found
        .filter(({ folder = "" }) => folder === name)
        .map((entry) => drawEntry(this.#documentName, entry, this.#extra(entry)));
      return [
        name && element("h3", { class: "folder" }, icon("fa-solid fa-folder-open"), name),
        element("ul", {}, ...rows),
      ];
    });
    redraw(
      this.element,
      ...groups,
      found.length === 0 && emptyNote(text(sought ? "Directory.NoMatch" : "Directory.Empty")),
    );
  }
}
