import { DOCUMENT_TYPES, PRIMARY_NAMES, type DocumentName } from "../shared/document-types.ts";
import { asData, mapValues, type Data } from "../shared/objects.ts";
import { indexEntry, packLevel } from "../shared/packs.ts";
import { OWNERSHIP, USER_ROLES } from "../shared/permissions.ts";
import { BUILDS, PACK_SETTING, type WorldSnapshot, type WriteRequest, type WriteResult } from "../shared/protocol.ts";
import type { Pack, System } from "./packs.ts";
import type { Shelves, Store } from "./store.ts";
import { planWrite, type Records } from "./write.ts";

/** The ids sort in this order, so the first GM is the active one whenever both are seated. */
const USERS = [
  { _id: "gamemaster000001", name: "Gamemaster", role: USER_ROLES.GAMEMASTER, color: "#c2571a" },
  { _id: "gamemaster000002", name: "Second GM", role: USER_ROLES.GAMEMASTER, color: "#8a5cc7" },
  { _id: "player0000000001", name: "Player 1", role: USER_ROLES.PLAYER, color: "#2b7fc4" },
  { _id: "player0000000002", name: "Player 2", role: USER_ROLES.PLAYER, color: "#2f9160" },
  { _id: "player0000000003", name: "Player 3", role: USER_ROLES.PLAYER, color: "#c2417f" },
];

const NOTES = "Table";

/** The documents of one world. Callers must not overlap its writes. */
export class World {
  system: System;
  readonly #store: Store;
  #clock = 0;

  constructor(store: Store, system: System) {
    this.#store = store;
    this.system = system;
  }

  get users(): ReadonlyMap<string, Data> {
    return this.#store.shelf("User");
  }

  /** Whether the sample fight has been laid out. */
  get furnished(): boolean {
    return this.#store.shelf(NOTES).has("furnished");
  }

  markFurnished(): Promise<void> {
    return this.#store.write({ [NOTES]: { furnished: {} } });
  }

  async seatUsers(): Promise<void> {
    if (this.users.size === 0)
      await this.#store.write({ User: Object.fromEntries(USERS.map((user) => [user._id, user])) });
  }

  async reset(): Promise<void> {
    await this.#store.clear();
    await this.seatUsers();
  }

  #pack(name: string): Pack {
    const pack = this.system.packs.get(name);
    if (!pack) throw new Error(`There is no compendium pack "${name}".`);
    return pack;
  }

  /** Edits to a pack are kept in the world and laid over it, so the system's own files never change. */
  packRecords(name: string): Map<string, Data> {
    const shipped = this.#pack(name).documents.map((record): [string, Data] => [String(record._id), record]);
    return new Map([...new Map([...shipped, ...this.#store.shelf(name)])].filter(([, record]) => !record._tombstone));
  }

  snapshot(): Omit<WorldSnapshot, "userId" | "activeUsers"> {
    const { manifest, generation } = this.system;
    const documents = Object.fromEntries(PRIMARY_NAMES.map((name) => [name, [...this.#store.shelf(name).values()]]));
    const packs = [...this.system.packs].map(([name, { metadata, folders }]) => {
      return { metadata, folders, index: [...this.packRecords(name).values()].map(indexEntry) };
    });
    return { manifest, generation, documents, packs };
  }

  #setting(key: unknown): Data | undefined {
    return [...this.#store.shelf("Setting").values()].find((setting) => setting.key === key);
  }

  #checkPackWrite(name: string, rootName: string, user: Data): void {
    const { metadata } = this.#pack(name);
    const stored = this.#setting(PACK_SETTING)?.value;
    const configuration = asData(typeof stored === "string" ? JSON.parse(stored) : null);
    if (rootName !== metadata.type) throw new Error(`The pack "${name}" does not hold ${rootName} documents.`);
    if (asData(configuration[name]).locked !== false) throw new Error(`The pack "${name}" is locked.`);
    if (packLevel(metadata, user) < OWNERSHIP.OWNER) throw new Error(`You lack permission to edit the pack "${name}".`);
  }

  #stamp(): Data {
    const { manifest, generation } = this.system;
    // Never the same time twice, so that documents come back from disk in the order they were made.
    this.#clock = Math.max(this.#clock + 1, Date.now());
    const coreVersion = `${generation}.${BUILDS[generation]}`;
    return { coreVersion, systemId: manifest.id, systemVersion: manifest.version, createdTime: this.#clock };
  }

  /** Two seats that set a new setting at once must not leave two records of it. */
  #withoutTwinSetting(request: WriteRequest): WriteRequest {
    const [{ key, value } = {}] = request.entries;
    const twin = request.documentName === "Setting" && request.action === "create" && this.#setting(key);
    return twin ? { ...request, action: "update", entries: [{ _id: twin._id, value }] } : request;
  }

  /** Works out one write, on top of what its batch has already staged. */
  #stage(asked: WriteRequest, user: Data, staged: Shelves): WriteResult {
    const request = this.#withoutTwinSetting(asked);
    const { pack } = request;
    const rootName = request.parent[0] ?? request.documentName;
    if (pack !== null) this.#checkPackWrite(pack, rootName, user);
    else if (!DOCUMENT_TYPES[rootName as DocumentName]?.primary) throw new Error(`A ${rootName} needs a parent.`);
    const lookUp = (name: string, stored: ReadonlyMap<string, Data> = this.#store.shelf(name)): Records => ({
      get(id) {
        const record = staged[name] && Object.hasOwn(staged[name], id) ? staged[name][id] : stored.get(id);
        return record && !record._tombstone ? record : undefined;
      },
    });
    const roots = planWrite(request, {
      user,
      manifest: this.system.manifest,
      shelf: pack ? lookUp(pack, this.packRecords(pack)) : lookUp(rootName),
      actors: lookUp("Actor"),
      stamp: () => this.#stamp(),
    });
    const kept = pack ? mapValues(roots, (record) => record ?? { _tombstone: true }) : roots;
    Object.assign((staged[pack ?? rootName] ??= {}), kept);
    return { ...request, roots, userId: String(user._id) };
  }

  /** Stores all of these writes, or none. */
  async write(batch: WriteRequest[], user: Data): Promise<WriteResult[]> {
    const staged: Shelves = {};
    const results = batch.map((request) => this.#stage(request, user, staged));
    await this.#store.write(staged);
    return results;
  }

  /** Activating a scene or a fight deactivates the one that it displaces. */
  displacedBy({ documentName, entries, roots, pack }: WriteResult): WriteRequest | null {
    const activated = roots[String(entries.findLast(({ active }) => active === true)?._id)];
    if (pack || !activated || (documentName !== "Scene" && documentName !== "Combat")) return null;
    const rivals = [...this.#store.shelf(documentName).values()].filter(
      ({ _id, active, scene }) =>
        active && _id !== activated._id && (!scene || !activated.scene || scene === activated.scene),
    );
    if (rivals.length === 0) return null;
    const updates = rivals.map(({ _id }) => ({ _id, active: false }));
    return { action: "update", documentName, parent: [], pack: null, entries: updates, options: {} };
  }
}
