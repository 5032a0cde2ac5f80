// https://foundryvtt.com/api/modules/foundry.documents.collections.html
import { asData, type Data } from "../../shared/objects.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { DocumentCollection } from "./document-collection.ts";
import type { Document } from "./document.ts";
import type { Actor, Combat, Scene, User } from "./documents/index.ts";

export class WorldCollection<T extends Document> extends DocumentCollection<T> {
  fromCompendium(document: Document, { keepId = false } = {}): Data {
    const { _id, folder: _folder, sort: _sort, ownership: _ownership, ...source } = document.toObject();
    const _stats = { ...asData(source._stats), compendiumSource: document.uuid };
    return { ...source, _stats, ...(keepId ? { _id } : {}) };
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<T | undefined> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`${pack.collection} holds no document ${id}.`);
    const source = this.fromCompendium(document.clone(changes, { keepId: true }), options);
    return (await this.documentClass.create({ ...source, folder: changes.folder }, options)) as T | undefined;
  }
}

export type Actors = WorldCollection<Actor>;

export class Users extends WorldCollection<User> {
  /** The same connected GM on every seat: the highest role, then the lowest id. */
  get activeGM(): User | null {
    const gamemasters = this.filter((user) => user.active && user.isGM);
    return gamemasters.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  /** Every seat looks at the active scene. */
  get viewed(): Scene | undefined {
    return this.active;
  }

  get current(): Scene | undefined {
    return this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  get active(): Combat | undefined {
    return this.find((combat) => combat.isActive);
  }

  get viewed(): Combat | null {
    return this.active ?? null;
  }
}
