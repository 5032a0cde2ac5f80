// https://foundryvtt.com/api/classes/foundry.Game.html
import { DOCUMENT_TYPES, PRIMARY_NAMES, type DocumentName } from "../../shared/document-types.ts";
import type { Data } from "../../shared/objects.ts";
import type { Generation, Manifest } from "../../shared/protocol.ts";
import { Collection } from "./collection.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { DocumentCollection } from "./document-collection.ts";
import type { Document } from "./document.ts";
import type { ChatMessage, Combat, Folder, Item, JournalEntry, Macro, User } from "./documents/index.ts";
import { i18n, type Localization } from "./i18n.ts";
import { keybindings } from "./keybindings.ts";
import type { ClientSettings } from "./settings.ts";
import { strict } from "./strict.ts";
import type { GameTime } from "./time.ts";
import type { Actors, Combats, Scenes, Users, WorldCollection } from "./world-collections.ts";

export interface GameSocket {
  on(event: string, listener: (...args: never[]) => unknown): void;
  off(event: string, listener: (...args: never[]) => unknown): void;
  emit(event: string, ...args: unknown[]): void;
}

export interface Game {
  release: { generation: Generation; build: number; version: string };
  version: string;
  system: Manifest;
  world: { id: string; title: string };
  modules: Collection<Data>;
  documentTypes: Record<string, string[]>;
  ready: boolean;
  i18n: Localization;
  settings: ClientSettings;
  socket: GameSocket;
  time: GameTime;
  tours: object;
  tooltip: object;
  userId: string;
  user: User;
  users: Users;
  actors: Actors;
  items: WorldCollection<Item>;
  scenes: Scenes;
  combats: Combats;
  readonly combat: Combat | null;
  messages: WorldCollection<ChatMessage>;
  macros: WorldCollection<Macro>;
  journal: WorldCollection<JournalEntry>;
  folders: WorldCollection<Folder>;
  packs: Collection<CompendiumCollection>;
}

/** The world's top-level documents. Settings are among them, but `game.settings` is their front. */
export const worldCollections = new Map<DocumentName, DocumentCollection<Document>>();

const members = {
  i18n,
  keybindings,
  ready: false,
  world: { id: "practice-table", title: "Practice Table" },
  // Listed as a module, so that a report made here cannot pass for one from Foundry.
  modules: new Collection<Data>([["practice-table", { id: "practice-table", version: "(not Foundry)", active: true }]]),
  // https://foundryvtt.com/api/classes/foundry.helpers.interaction.ClipboardHelper.html
  clipboard: { copyPlainText: (text: string): Promise<void> => navigator.clipboard.writeText(text) },
  get combat(): Combat | null {
    return game.combats.active ?? null;
  },
};

const WITHHELD = ["user", "packs", ...PRIMARY_NAMES.map((name) => DOCUMENT_TYPES[name].collection)];
for (const key of WITHHELD) {
  Object.defineProperty(members, key, {
    configurable: true,
    get(): never {
      throw new Error(`game.${key} is not available until after the init hook.`);
    },
  });
}

export const game = strict("game", members, ["dice3d"]) as unknown as Game;

/** Makes members of `game` available as start-up reaches them. */
export function provide(parts: Partial<Game>): void {
  for (const [key, value] of Object.entries(parts)) {
    Object.defineProperty(members, key, { value, configurable: true, enumerable: true, writable: true });
  }
}
