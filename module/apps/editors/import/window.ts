import { template } from "../../../platform/templates.ts";
import { localize } from "../../../platform/text.ts";
import { refusalIn } from "../../../rules/model/text.ts";
import type { Reading } from "../../../spreadsheet/index.ts";
import { selectField } from "../../parts/fields.ts";
import type { Block, Form } from "../form.ts";
import { Editor } from "../window.ts";
import { editorWord, optionsOf } from "../words.ts";
import { download, EXPORTS, FORMATS } from "./export.ts";
import { planImport, writeImport, type Job } from "./jobs.ts";
import { countsOf, previewOf } from "./preview.ts";
import { readInBackground, stockFor } from "./reading.ts";

async function jobsFor(reading: Reading): Promise<Job[]> {
  return reading.errors.length > 0 ? [] : planImport(reading, await stockFor(reading));
}

/** Imports and exports weapons and NPCs. Nothing is written until the preview is confirmed. */
export class SpreadsheetWindow extends Editor {
  static override DEFAULT_OPTIONS = {
    id: "strikeworks-spreadsheets",
    window: { title: "STRIKEWORKS.Editor.Import.Title", icon: "fa-solid fa-table" },
  };
  static override PARTS = { page: { template: template("editors/import") } };

  #plan: { reading: Reading; jobs: Job[]; from: string } | null = null;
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
    const ready = plan?.jobs.some(({ outcome }) => outcome !== "same");
    return {
      file: form.field(
        { kind: "text", path: "file", label: editorWord("Import.File") },
        (file) => file && this.#read(file as File),
      ),
      preview: plan && { ...previewOf(plan.reading, plan.jobs), from: plan.from },
      status: this.#status,
      problem: this.#problem,
      exporting: this.#exportBlock(form),
      confirm: form.button("import", editorWord("Import.Ok"), "file-import", () => this.#import(), !ready),
    };
  }

  async #tell(status: string): Promise<void> {
    this.#status = status;
    await this.render();
  }

  /** One piece of work at a time. It ends in something to say, and a refusal stays on show. */
  async #occupy(work: () => Promise<string>): Promise<void> {
    if (this.#busy) return;
    [this.#busy, this.#plan, this.#problem] = [true, null, ""];
    let outcome = "";
    try {
      await this.#tell(editorWord("Import.Working"));
      outcome = await work();
    } catch (error) {
      this.#problem = localize(refusalIn(error));
    } finally {
      this.#busy = false;
      await this.#tell(outcome);
    }
  }

  #read(source: File | string): Promise<void> {
    return this.#occupy(async () => {
      const reading = await readInBackground(source);
      const from = typeof source === "string" ? editorWord("Import.Pasted") : source.name;
      this.#plan = { reading, jobs: await jobsFor(reading), from };
      return "";
    });
  }

  async #import(): Promise<void> {
    const reading = this.#plan?.reading;
    if (!reading) return;
    await this.#occupy(async () => {
      // The world may have changed since the preview.
      const jobs = await jobsFor(reading);
      await writeImport(jobs, (done) => this.#tell(editorWord("Import.Progress", { done, total: jobs.length })));
      return editorWord("Import.Done", countsOf(jobs));
    });
  }
}
