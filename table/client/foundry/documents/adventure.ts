import { DOCUMENT_TYPES, type DocumentName } from "../../../shared/document-types.ts";
import { asRecords, deepClone, type Data } from "../../../shared/objects.ts";
import { CONFIG } from "../config.ts";
import { display } from "../display.ts";
import { image, listed } from "../document-fields.ts";
import { Document } from "../document.ts";
import { ArrayField, HTMLField, ObjectField, type Schema } from "../fields.ts";
import { worldCollections } from "../game.ts";
import { Hooks } from "../hooks.ts";

/** In the order of an adventure's schema, so a combat arrives before the scene that it is fought on. */
const CONTENT: DocumentName[] = ["Actor", "Combat", "Item", "JournalEntry", "Scene", "Macro", "Folder"];

type ByType<Entry> = Partial<Record<DocumentName, Entry[]>>;
type ImportData = Record<"toCreate" | "toUpdate", ByType<Data>>;
type ImportResult = Record<"created" | "updated", ByType<Document>>;

/** https://foundryvtt.com/api/classes/foundry.documents.Adventure.html */
export class Adventure extends Document {
  static override documentName = "Adventure" as const;
  declare description: string;

  static override defineSchema(): Schema {
    const { ownership: _ownership, ...placed } = listed();
    const content = CONTENT.map((type) => [DOCUMENT_TYPES[type].collection, new ArrayField(new ObjectField())]);
    const unsupported = ["tables", "cards", "playlists"].map((field) => [
      field,
      new ArrayField(new ObjectField(), { max: 0 }),
    ]);
    return {
      ...super.defineSchema(),
      ...placed,
      ...(Object.fromEntries([...content, ...unsupported]) as Schema),
      img: image(null),
      caption: new HTMLField(),
      description: new HTMLField(),
    };
  }

  /** Overwrites what the hook leaves in `toUpdate`: https://foundryvtt.com/api/functions/hookEvents.preImportAdventure.html */
  async import({ dialog = true, ...options }: Data = {}): Promise<ImportResult> {
    const data = await this.prepareImport();
    const goesAhead =
      Hooks.call("preImportAdventure", this, options, data.toCreate, data.toUpdate) &&
      (!dialog || Object.keys(data.toUpdate).length === 0 || (await display.confirmOverwrite(this.name)));
    if (!goesAhead) return { created: {}, updated: {} };
    const result = await this.importContent(data);
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    return result;
  }

  async prepareImport(): Promise<ImportData> {
    const data: ImportData = { toCreate: {}, toUpdate: {} };
    for (const type of CONTENT) {
      for (const record of asRecords(deepClone(this._source[DOCUMENT_TYPES[type].collection]))) {
        const known = worldCollections.get(type)?.has(String(record._id));
        ((known ? data.toUpdate : data.toCreate)[type] ??= []).push(record);
      }
    }
    return data;
  }

  async importContent({ toCreate, toUpdate }: ImportData): Promise<ImportResult> {
    const result: ImportResult = { created: {}, updated: {} };
    for (const type of CONTENT) {
      const { documentClass } = CONFIG[type];
      const [fresh, known] = [toCreate[type], toUpdate[type]?.map((record) => new documentClass(record).toObject())];
      if (fresh) result.created[type] = await documentClass.createDocuments(fresh, { keepId: true });
      if (known)
        result.updated[type] = await documentClass.updateDocuments(known, {
          diff: false,
          recursive: false,
          noHook: true,
        });
    }
    return result;
  }
}
