import type { DocumentName } from "../../shared/document-types.ts";
import { asData, deepClone, messageOf, sameValue, type Data } from "../../shared/objects.ts";
import { Collection } from "./collection.ts";
import { CONFIG } from "./config.ts";
import type { Document } from "./document.ts";

/** https://foundryvtt.com/api/classes/foundry.documents.abstract.DocumentCollection.html */
export class DocumentCollection<T extends Document> extends Collection<T> {
  readonly invalidDocumentIds = new Set<string>();
  readonly documentName: DocumentName;
  /** The records as the server holds them, before migration and cleaning. */
  readonly stored = new Map<string, Data>();
  readonly #context: { parent?: Document; pack?: string };

  constructor(documentName: DocumentName, context: { parent?: Document; pack?: string } = {}) {
    super();
    this.documentName = documentName;
    this.#context = context;
  }

  get documentClass(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }

  /** Takes in a stored record. A document keeps its identity for as long as it exists and is valid. */
  load(record: Data): void {
    const id = String(record._id);
    const known = this.get(id);
    const unchanged = known && sameValue(this.stored.get(id), record);
    this.stored.set(id, record);
    if (unchanged) return;
    try {
      if (known) known._load(record);
      else this.set(id, new this.documentClass(record, { ...this.#context, stored: true }) as T);
      this.invalidDocumentIds.delete(id);
    } catch (error) {
      this.delete(id);
      this.invalidDocumentIds.add(id);
      console.error(`Failed to initialize ${this.documentName} [${id}]: ${messageOf(error)}`);
    }
  }

  unload(id: string): void {
    this.delete(id);
    this.stored.delete(id);
    this.invalidDocumentIds.delete(id);
  }

  loadAll(records: Data[]): void {
    const ids = new Set(records.map(({ _id }) => _id));
    for (const id of this.stored.keys()) if (!ids.has(id)) this.unload(id);
    for (const record of records) this.load(record);
  }

  /** An invalid document, with its source as stored, so that it can be repaired or deleted. */
  getInvalid(id: string): T {
    if (!this.invalidDocumentIds.has(id)) throw new Error(`${this.documentName} ${id} is not an invalid document.`);
    const context = { ...this.#context, stored: true, trusted: true };
    return new this.documentClass(deepClone(asData(this.stored.get(id))), context) as T;
  }

  toObject(): Data[] {
    return this.map((document) => document.toObject());
  }
}
