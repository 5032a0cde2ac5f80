// The steps of https://foundryvtt.com/api/classes/foundry.Game.html#initialize that need no page.
import { DOCUMENT_NAMES, DOCUMENT_TYPES, PRIMARY_NAMES, type DocumentName } from "../../shared/document-types.ts";
import type { Data } from "../../shared/objects.ts";
import { BUILDS, PACK_SETTING, type WorldSnapshot, type WriteResult } from "../../shared/protocol.ts";
import { Collection } from "./collection.ts";
import { CompendiumCollection } from "./compendium.ts";
import { CONFIG } from "./config.ts";
import { ask, connection } from "./connection.ts";
import { Roll } from "./dice.ts";
import type { DocumentCollection } from "./document-collection.ts";
import type { Document } from "./document.ts";
import { offerMessageModes } from "./documents/chat-message.ts";
import { CORE_BEHAVIORS } from "./documents/region.ts";
import { game, provide, worldCollections, type GameSocket } from "./game.ts";
import { attempt, Hooks } from "./hooks.ts";
import { closeKeybindings } from "./keybindings.ts";
import { receive } from "./receive.ts";
import { ClientSettings, Setting } from "./settings.ts";
import { strict } from "./strict.ts";
import { startClock } from "./time.ts";
import { Combats, Scenes, Users, WorldCollection } from "./world-collections.ts";
import * as documents from "./documents/index.ts";

const COLLECTIONS: Partial<Record<DocumentName, new (name: DocumentName) => DocumentCollection<Document>>> = {
  User: Users,
  Scene: Scenes,
  Combat: Combats,
};

/** What the server sent while the documents were still being built. */
let backlog: (() => void)[] | null = [];

function inTurn<Args extends unknown[]>(handle: (...args: Args) => void): (...args: Args) => void {
  return (...args) => {
    if (backlog) backlog.push(() => handle(...args));
    else handle(...args);
  };
}

function setPresence(userId: string, active: boolean): void {
  const user = game.users.get(userId);
  if (!user || user.active === active) return;
  user.active = active;
  Hooks.callAll("userConnected", user, active);
}

/** https://foundryvtt.wiki/en/development/api/sockets */
function systemSocket(): GameSocket {
  const checked = (event: string): string => {
    if (event === `system.${game.system.id}`) return event;
    throw new Error(`The practice table relays only system.${game.system.id}, not ${event}.`);
  };
  return strict("game.socket", {
    on: (event, listener) => void connection.socket?.on(checked(event), listener as () => void),
    off: (event, listener) => void connection.socket?.off(checked(event), listener as () => void),
    emit: (event, ...args) => void connection.socket?.emit(checked(event), ...args),
  } satisfies GameSocket);
}

/** Takes a seat, and offers what a system may use while it is being evaluated and during `init`. */
export async function join(userId: string, storage: Pick<Storage, "getItem" | "setItem">): Promise<WorldSnapshot> {
  connection.socket?.on("written", inTurn<[WriteResult]>(receive)).on("presence", inTurn(setPresence));
  const world = await ask<WorldSnapshot>("join", userId);
  const { generation, manifest } = world;
  connection.generation = generation;
  const version = `${generation}.${BUILDS[generation]}`;
  const subtypes = (name: DocumentName): string[] => [
    ...(DOCUMENT_TYPES[name].coreTypes ?? []),
    ...Object.keys(manifest.documentTypes[name] ?? {}),
  ];
  provide({
    userId,
    version,
    release: { generation, build: BUILDS[generation], version },
    system: manifest,
    documentTypes: Object.fromEntries(DOCUMENT_NAMES.map((name) => [name, subtypes(name)])),
    settings: new ClientSettings(world.documents.Setting ?? [], storage),
    socket: systemSocket(),
  });
  for (const type of [...Object.values(documents), Setting]) CONFIG[type.documentName].documentClass = type;
  Object.assign(CONFIG.RegionBehavior.dataModels, CORE_BEHAVIORS);
  CONFIG.Dice.rolls.push(Roll);
  game.settings.register("core", PACK_SETTING.slice("core.".length), { scope: "world", type: Object, default: {} });
  offerMessageModes();
  provide({ time: startClock() });
  return world;
}

function checkModels(name: DocumentName): void {
  const declared = game.system.documentTypes[name] ?? {};
  for (const type of Object.keys(declared)) CONFIG[name].typeLabels[type] ??= `TYPES.${name}.${type}`;
  for (const [type, model] of Object.entries(CONFIG[name].dataModels)) {
    if (!game.documentTypes[name]?.includes(type))
      throw new Error(`system.json does not declare the ${name} type "${type}".`);
    const missing = model.schema.htmlPaths("").filter((path) => !declared[type]?.htmlFields?.includes(path));
    if (missing.length > 0)
      throw new Error(`system.json lacks the htmlFields of ${name} "${type}": ${missing.join(", ")}.`);
  }
}

function buildDocuments(world: WorldSnapshot): void {
  for (const name of PRIMARY_NAMES) {
    const collection = new (COLLECTIONS[name] ?? WorldCollection)(name);
    worldCollections.set(name, collection);
    if (name !== "Setting") provide({ [DOCUMENT_TYPES[name].collection]: collection });
  }
  provide({ packs: new Collection() });
  for (const pack of world.packs.map((summary) => new CompendiumCollection(summary)))
    game.packs.set(pack.collection, pack);
  for (const [name, collection] of worldCollections) {
    collection.loadAll(world.documents[name] ?? []);
    if (name === "User") provide({ user: game.users.get(world.userId, { strict: true }) });
    for (const document of collection) document._prepare();
  }
  for (const user of game.users) user.active = world.activeUsers.includes(user.id);
}

/** Runs `init`, `i18nInit` and `setup`, once the system's modules have been evaluated. */
export function setUp(world: WorldSnapshot, translations: Data[]): void {
  Hooks.callAll("init");
  closeKeybindings();
  for (const strings of translations) game.i18n.add(strings);
  for (const name of DOCUMENT_NAMES) checkModels(name);
  Hooks.callAll("i18nInit");
  buildDocuments(world);
  Hooks.callAll("setup");
  const waiting = backlog ?? [];
  backlog = null;
  for (const handle of waiting) attempt("a write made during start-up", handle);
}

export function becomeReady(): void {
  provide({ ready: true });
  Hooks.callAll("ready");
}
