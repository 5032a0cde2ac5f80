import { mkdir } from "node:fs/promises";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { asData, messageOf, type Data } from "../shared/objects.ts";

/** Records to store, by shelf and id. Null deletes. */
export type Shelves = Record<string, Record<string, Data | null>>;

/** Records by shelf and id, held in memory and on disk. A shelf is a document name, or a pack's. */
export class Store {
  readonly #database: ClassicLevel<string, Data>;
  readonly #shelves = new Map<string, Map<string, Data>>();

  private constructor(database: ClassicLevel<string, Data>) {
    this.#database = database;
  }

  static async open(dataDir: string): Promise<Store> {
    const folder = path.join(dataDir, "world");
    await mkdir(folder, { recursive: true });
    const store = new Store(new ClassicLevel(folder, { valueEncoding: "json" }));
    try {
      await store.#database.open();
    } catch (error) {
      const { cause = error } = error as Error;
      const locked = (cause as { code?: string }).code === "LEVEL_LOCKED";
      const reason = locked ? "another table is using it. Stop that one, or pass --data DIR" : messageOf(cause);
      throw new Error(`Cannot open the world in ${dataDir}: ${reason}.`, { cause: error });
    }
    const created = (record: Data): number => Number(asData(record._stats).createdTime ?? 0);
    const entries = await store.#database.iterator().all();
    for (const [key, record] of entries.sort(([, a], [, b]) => created(a) - created(b))) {
      const [shelf = "", id = ""] = key.split("!");
      store.shelf(shelf).set(id, record);
    }
    return store;
  }

  shelf(name: string): Map<string, Data> {
    const shelf = this.#shelves.get(name) ?? new Map<string, Data>();
    this.#shelves.set(name, shelf);
    return shelf;
  }

  /** Resolves once the records are on disk, all or none. */
  async write(shelves: Shelves): Promise<void> {
    const records = Object.entries(shelves).flatMap(([shelf, byId]) =>
      Object.entries(byId).map(([id, value]) => ({ shelf, id, value, key: `${shelf}!${id}` })),
    );
    await this.#database.batch(
      records.map(({ key, value }) => (value ? { type: "put", key, value } : { type: "del", key })),
      { sync: true },
    );
    for (const { shelf, id, value } of records) {
      if (value) this.shelf(shelf).set(id, value);
      else this.shelf(shelf).delete(id);
    }
  }

  async clear(): Promise<void> {
    const keys = await this.#database.keys().all();
    await this.#database.batch(
      keys.map((key) => ({ type: "del", key })),
      { sync: true },
    );
    this.#shelves.clear();
  }

  close(): Promise<void> {
    return this.#database.close();
  }
}
