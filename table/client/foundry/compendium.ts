import { asData, getProperty, type Data } from "../../shared/objects.ts";
import { indexEntry, packLevel } from "../../shared/packs.ts";
import { OWNERSHIP } from "../../shared/permissions.ts";
import { PACK_SETTING, type PackMetadata, type PackSummary } from "../../shared/protocol.ts";
import { Collection } from "./collection.ts";
import { ask } from "./connection.ts";
import { DocumentCollection } from "./document-collection.ts";
import type { Document } from "./document.ts";
import type { User } from "./documents/user.ts";
import { game } from "./game.ts";

const [NAMESPACE = "", KEY = ""] = PACK_SETTING.split(".");

/** https://foundryvtt.com/api/classes/foundry.documents.collections.CompendiumCollection.html */
export class CompendiumCollection extends DocumentCollection<Document> {
  readonly collection: string;
  readonly metadata: PackMetadata & { id: string; packageName: string; packageType: string };
  readonly index = new Collection<Data>();
  readonly folders: DocumentCollection<Document>;

  constructor({ metadata, index, folders }: PackSummary) {
    const pack = `${game.system.id}.${metadata.name}`;
    super(metadata.type, { pack });
    this.collection = pack;
    this.metadata = { ...metadata, id: pack, packageName: game.system.id, packageType: "system" };
    this.folders = new DocumentCollection("Folder", { pack });
    this.folders.loadAll(folders);
    for (const folder of this.folders) folder._prepare();
    for (const entry of index) this.#list(entry);
  }

  get title(): string {
    return this.metadata.label;
  }

  get locked(): boolean {
    return asData(asData(game.settings.get(NAMESPACE, KEY))[this.collection]).locked !== false;
  }

  get visible(): boolean {
    return this.getUserLevel(game.user) >= OWNERSHIP.OBSERVER;
  }

  getUserLevel(user: User): number {
    return packLevel(this.metadata, user._source);
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async configure({ locked }: { locked: boolean }): Promise<void> {
    await game.settings.set(NAMESPACE, KEY, {
      ...asData(game.settings.get(NAMESPACE, KEY)),
      [this.collection]: { locked },
    });
  }

  #list(record: Data): void {
    const id = String(record._id);
    this.index.set(id, { ...indexEntry(record), uuid: this.getUuid(id) });
  }

  override load(record: Data): void {
    super.load(record);
    this.#list(record);
  }

  override unload(id: string): void {
    super.unload(id);
    this.index.delete(id);
  }

  #fetch(ids?: string[]): Promise<Data[]> {
    return ask("pack", { pack: this.collection, ids });
  }

  async getDocument(id: string): Promise<Document | null> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  /** The query matches stored fields exactly, or any of a list with the suffix `__in`. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const records = await this.#fetch(typeof query._id === "string" ? [query._id] : undefined);
    const matches = (record: Data): boolean =>
      Object.entries(query).every(([key, wanted]) =>
        key.endsWith("__in")
          ? (wanted as unknown[]).includes(getProperty(record, key.slice(0, -4)))
          : getProperty(record, key) === wanted,
      );
    return records.filter(matches).flatMap((record) => {
      const id = String(record._id);
      if (!this.has(id)) {
        this.load(record);
        this.get(id)?._prepare();
      }
      return this.get(id) ?? [];
    });
  }
}
