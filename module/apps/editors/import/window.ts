import { template } from "../../../platform/templates.ts";
import { localize } from "../../../platform/text.ts";
import { shippedDocuments } from "../../../referee/world/settings.ts";
import { Refusal, refusalIn, say } from "../../../rules/model/text.ts";
import { writeNpcs, writeWeapons, type Spreadsheet } from "../../../spreadsheet/index.ts";
import { optionsOf, selectField } from "../../parts/fields.ts";
import { storedActor, storedItem } from "../../parts/stored.ts";
import { editorWord } from "../../parts/words.ts";
import type { Block, Form } from "../form.ts";
import { Editor } from "../window.ts";
import { planImport, writeImport, type PlannedEntry } from "./plan.ts";
import { countsOf, previewOf } from "./preview.ts";
import { itemFinderFor, readInBackground, worldNpcs, worldWeapons } from "./reading.ts";

export const FORMATS = {
  csv: { delimiter: ",", type: "text/csv" },
  tsv: { delimiter: "\t", type: "text/tab-separated-values" },
} as const;

export const EXPORTS = {
  weapons: worldWeapons,
  npcs: worldNpcs,
  "shipped-weapons": (): Promise<Item[]> => shippedDocuments("weapons"),
  "shipped-npcs": (): Promise<Actor[]> => shippedDocuments("foes"),
} as const;

export async function download(what: keyof typeof EXPORTS, format: keyof typeof FORMATS): Promise<void> {
  const documents: (Actor | Item)[] = await EXPORTS[what]();
  const { delimiter, type } = FORMATS[format];
  if (!documents[0]) throw new Refusal(say("Editor.Import.NothingToExport"));
  const ordered = documents.toSorted((a, b) => a.name.localeCompare(b.name));
  const text =
    documents[0].documentName === "Actor"
      ? writeNpcs((ordered as Actor[]).map(storedActor), delimiter)
      : writeWeapons((ordered as Item[]).map(storedItem), delimiter);
  foundry.utils.saveDataToFile(text, type, `${what}.${format}`);
}

async function planFor(reading: Spreadsheet): Promise<PlannedEntry[]> {
  return reading.errors.length > 0 ? [] : planImport(reading, await itemFinderFor(reading));
}

/** Imports and exports weapons and NPCs. Nothing is written until the preview is confirmed. */
export class SpreadsheetWindow extends Editor {
  static override DEFAULT_OPTIONS = {
    id: "strikeworks-spreadsheets",
    window: { title: "STRIKEWORKS.Editor.Import.Title", icon: "fa-solid fa-table" },
  };
  static PARTS = { page: { template: template("editors/import") } };

  #plan: { reading: Spreadsheet; planned: PlannedEntry[]; from: string } | null = null;
  #status = "";
  #problem = "";
  #busy = false;
  readonly #export: { what: keyof typeof EXPORTS; format: keyof typeof FORMATS } = { what: "weapons", format: "csv" };

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    // A long paste takes a text box seconds to lay out, so it never enters one.
    this.element.addEventListener("paste", (event) => {
      event.preventDefault();
      const pasted = event.clipboardData?.getData("text/plain") || event.clipboardData?.files[0];
      if (pasted) this.run(() => this.#read(pasted));
    });
  }

  #exportBlock(form: Form): Block {
    const choice = this.#export;
    const kinds = optionsOf(Object.keys(EXPORTS), (what) => editorWord(`Import.Export.${what}`));
    const formats = optionsOf(Object.keys(FORMATS), (format) => editorWord(`Import.Format.${format}`));
    return {
      key: "export",
      look: "section",
      title: editorWord("Import.Export.Title"),
      hint: editorWord("Import.Export.Hint"),
      fields: [
        form.bind(choice, selectField("what", editorWord("Import.Export.What"), choice.what, kinds)),
        form.bind(choice, selectField("format", editorWord("Import.Format.Title"), choice.format, formats)),
      ],
      adders: [
        form.button("export", editorWord("Import.Export.Ok"), "download", () => download(choice.what, choice.format)),
      ],
    };
  }

  protected override view(form: Form): object {
    const plan = this.#plan;
    const ready = plan?.planned.some(({ outcome }) => outcome !== "same");
    return {
      file: form.field(
        { kind: "text", path: "file", label: editorWord("Import.File") },
        (file) => file && this.#read(file as File),
      ),
      preview: plan && { ...previewOf(plan.reading, plan.planned), from: plan.from },
      status: this.#status,
      problem: this.#problem,
      exporting: this.#exportBlock(form),
      confirm: form.button("import", editorWord("Import.Ok"), "file-import", () => this.#import(), !ready),
    };
  }

  async #showStatus(status: string): Promise<void> {
    this.#status = status;
    await this.render();
  }

  /** Runs one piece of work at a time, and shows the status that it resolves to or the reason that it was refused. */
  async #whileBusy(work: () => Promise<string>): Promise<void> {
    if (this.#busy) return;
    [this.#busy, this.#plan, this.#problem] = [true, null, ""];
    let outcome = "";
    try {
      await this.#showStatus(editorWord("Import.Working"));
      outcome = await work();
    } catch (error) {
      this.#problem = localize(refusalIn(error));
    } finally {
      this.#busy = false;
      await this.#showStatus(outcome);
    }
  }

  #read(source: File | string): Promise<void> {
    return this.#whileBusy(async () => {
      const reading = await readInBackground(source);
      const from = typeof source === "string" ? editorWord("Import.Pasted") : source.name;
      this.#plan = { reading, planned: await planFor(reading), from };
      return "";
    });
  }

  async #import(): Promise<void> {
    const reading = this.#plan?.reading;
    if (!reading) return;
    await this.#whileBusy(async () => {
      // The world may have changed since the preview.
      const planned = await planFor(reading);
      await writeImport(planned, (done) =>
        this.#showStatus(editorWord("Import.Progress", { done, total: planned.length })),
      );
      return editorWord("Import.Done", countsOf(planned));
    });
  }
}
