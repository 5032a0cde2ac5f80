import { template } from "../../../platform/templates.ts";
import { localize } from "../../../platform/text.ts";
import { Refusal, refusalIn } from "../../../rules/model/text.ts";
import { checkSize, isWorkbook, type Source } from "../../../spreadsheet/file.ts";
import { openFile } from "../../../spreadsheet/open.ts";
import { KINDS, type Kind, type Spreadsheet } from "../../../spreadsheet/read.ts";
import type { Question } from "../../../spreadsheet/reader.ts";
import { optionsOf, selectField, type Field, type Option } from "../../parts/fields.ts";
import { editorWord, termsIn } from "../../parts/words.ts";
import type { Block, Form } from "../form.ts";
import { Editor } from "../window.ts";
import { download, EXPORTS, FORMATS } from "./export.ts";
import { Mappings } from "./mappings.ts";
import { planImport, writeImport } from "./plan.ts";
import { countsOf, previewOf } from "./preview.ts";
import { readInBackground } from "./reading.ts";

/** A file or a paste, what the GM has chosen for it, and what was last made of it. */
interface Offer {
  readonly name: string;
  readonly content: Uint8Array | string;
  readonly chosen: { kind?: Kind; sheet?: string; encoding?: string };
  source?: Source | undefined;
  questions: readonly Question[];
  result?: { readonly reading: Spreadsheet; readonly preview: object; readonly hasWork: boolean } | undefined;
}

/** Imports and exports lists. Nothing is written until the preview is confirmed. */
export class SpreadsheetWindow extends Editor {
  static override DEFAULT_OPTIONS = {
    id: "strikeworks-spreadsheets",
    position: { width: 940 },
    window: { title: "STRIKEWORKS.Editor.Import.Title", icon: "fa-solid fa-table" },
  };

  static PARTS = { page: { template: template("editors/import") } };

  #offer: Offer | null = null;
  #status = "";
  #problem = "";
  #waiting = 0;
  #work: Promise<void> = Promise.resolve();
  readonly #mappings = new Mappings();
  readonly #export: { what: (typeof EXPORTS)[number]; format: keyof typeof FORMATS } = {
    what: "weapons",
    format: "csv",
  };

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    // A long paste takes a text box seconds to lay out, so it never enters one.
    this.element.addEventListener("paste", (event) => {
      event.preventDefault();
      const pasted = event.clipboardData?.getData("text/plain") || event.clipboardData?.files[0];
      if (pasted) this.run(() => this.#take(pasted));
    });
  }

  #exportBlock(form: Form): Block {
    const choice = this.#export;
    const kinds = optionsOf(EXPORTS, (what) => editorWord(`Import.Export.${what}`));
    const formats = optionsOf(Object.keys(FORMATS), (format) => editorWord(`Import.Format.${format}`));
    const save = (): Promise<void> => this.#inTurn(() => download(choice.what, choice.format));
    return {
      key: "export",
      look: "section",
      title: editorWord("Import.Export.Title"),
      hint: editorWord("Import.Export.Hint"),
      fields: [
        form.bind(choice, selectField("what", editorWord("Import.Export.What"), choice.what, kinds)),
        form.bind(choice, selectField("format", editorWord("Import.Format.Title"), choice.format, formats)),
      ],
      adders: [form.button("export", editorWord("Import.Export.Ok"), "download", save)],
    };
  }

  /** How the file is read: as what kind of list, from which sheet, and in which encoding. */
  #choiceFields(form: Form, offer: Offer): Field[] {
    const { source, chosen, content, result } = offer;
    const field = (key: keyof Offer["chosen"], found: string | undefined, options: Option[]): Field => {
      const value = chosen[key] ?? found ?? "";
      const all = value ? options : [{ value, label: editorWord("Import.Map.Choose") }, ...options];
      return form.field(selectField(key, editorWord(`Import.Choice.${key}`), value, all), (choice) => {
        Object.assign(chosen, { [key]: choice || undefined });
        if (key === "encoding") offer.source = undefined;
        if (key === "sheet") delete chosen.kind;
        return this.#readAgain();
      });
    };
    const fields = [
      field(
        "kind",
        result?.reading.kind,
        optionsOf(KINDS, (kind) => editorWord(`Import.Kind.${kind}`)),
      ),
    ];
    if (source && "sheets" in source) {
      const sheets = source.sheets.map(({ name }) => ({ value: name, label: name }));
      if (sheets.length > 1) fields.push(field("sheet", result?.reading.sheet, sheets));
    } else if (typeof content !== "string" && !isWorkbook(content) && content.some((byte) => !byte || byte > 127)) {
      // A file of plain letters reads the same in every encoding.
      const encodings = optionsOf(termsIn("Editor.Import.Encoding"), (id) => editorWord(`Import.Encoding.${id}`));
      fields.push(field("encoding", source?.encoding, encodings));
    }
    return fields;
  }

  protected override view(form: Form): object {
    const offer = this.#offer;
    const { reading, preview, hasWork } = offer?.result ?? {};
    const confirm = editorWord(reading?.errors.length ? "Import.OkGood" : "Import.Ok");
    return {
      file: form.field(
        { kind: "text", path: "file", label: editorWord("Import.File") },
        (file) => file && this.#take(file as File),
      ),
      offer: offer && {
        name: offer.name,
        choices: this.#choiceFields(form, offer),
        mappings: this.#mappings.block(form, offer.questions, () => this.#readAgain()),
      },
      preview,
      status: this.#status,
      problem: this.#problem,
      exporting: this.#exportBlock(form),
      confirm: form.button("import", confirm, "file-import", () => this.#import(), !hasWork || this.#waiting > 0),
    };
  }

  async #showStatus(status: string): Promise<void> {
    this.#status = status;
    await this.render();
  }

  /** Does some work after all that is waiting, and shows the status that it resolves to or why it was refused. */
  #inTurn(work: () => Promise<string>): Promise<void> {
    this.#waiting += 1;
    const turn = this.#work.then(async () => {
      let outcome = "";
      this.#problem = "";
      try {
        await this.#showStatus(editorWord("Import.Working"));
        outcome = await work();
      } catch (error) {
        this.#problem = localize(refusalIn(error));
      } finally {
        this.#waiting -= 1;
        await this.#showStatus(outcome);
      }
    });
    // Whoever asked for the work hears of its fault, and the next piece goes ahead.
    this.#work = turn.catch(() => undefined);
    return turn;
  }

  #take(given: File | string): Promise<void> {
    return this.#inTurn(async () => {
      this.#offer = null;
      this.#mappings.startFile();
      const isPaste = typeof given === "string";
      checkSize(isPaste ? given.length : given.size);
      const content = isPaste ? given : new Uint8Array(await given.arrayBuffer());
      // Emptied, the box takes the same file again once the GM has mended it.
      for (const box of this.element.querySelectorAll<HTMLInputElement>("[type=file]")) box.value = "";
      this.#offer = { name: isPaste ? editorWord("Import.Pasted") : given.name, content, chosen: {}, questions: [] };
      return this.#read();
    });
  }

  #readAgain(): Promise<void> {
    return this.#inTurn(() => this.#read());
  }

  async #read(): Promise<string> {
    const offer = this.#offer;
    if (!offer) return "";
    const { content, chosen } = offer;
    offer.result = undefined;
    offer.source ??= typeof content === "string" ? { text: content } : await openFile(content, chosen.encoding);
    const reply = await readInBackground(offer.source, { ...chosen, mappings: this.#mappings.all });
    offer.questions = ("refused" in reply ? reply : reply.reading).questions;
    if ("refused" in reply) throw new Refusal(reply.refused);
    const { reading } = reply;
    const planned = await planImport(reading);
    const hasWork = planned.some(({ outcome }) => outcome !== "same");
    offer.result = { reading, preview: previewOf(reading, planned), hasWork };
    return "";
  }

  #import(): Promise<void> {
    return this.#inTurn(async () => {
      const reading = this.#offer?.result?.reading;
      if (!reading) return "";
      const offer = this.#offer;
      this.#offer = null;
      // The world may have changed since the preview.
      const planned = await planImport(reading);
      await this.#mappings.remember();
      await writeImport(reading.kind, planned, (done) =>
        this.#showStatus(editorWord("Import.Progress", { done, total: planned.length })),
      );
      const done = editorWord("Import.Done", countsOf(planned));
      if (reading.errors.length === 0) return done;
      // The rows that were left out stay in view, to be mapped or mended.
      this.#offer = offer;
      await this.#read();
      return editorWord("Import.DoneInPart", { done, count: new Set(reading.errors.map(({ row }) => row)).size });
    });
  }
}
