// A tiny system on a real server, with seats that need no page.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { compileFunction } from "node:vm";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { inject, onTestFinished, vi } from "vitest";
import { startTable } from "../../table/server/index.ts";
import type { Generation } from "../../table/shared/protocol.ts";

export const SWORD = "sword00000000001";
export const GOBLIN = "goblin0000000001";

const sword = { _id: SWORD, name: "Sword", type: "weapon", system: { damage: 3 } };
const adventure = (name: string, _id: string) => ({
  _id,
  _key: `!adventures!${_id}`,
  name,
  actors: [
    { _id: "hero000000000001", name: "Ada", type: "character" },
    { _id: "hero000000000002", name: "Bo", type: "character" },
    { _id: GOBLIN, name: "Goblin", type: "npc", items: [sword] },
  ],
  scenes: [
    {
      _id: "scene00000000001",
      name,
      tokens: [
        { _id: "token00000000001", name: "Ada", actorId: "hero000000000001", actorLink: true },
        { _id: "token00000000002", name: "Goblin 1", actorId: GOBLIN, x: 100 },
        { _id: "token00000000003", name: "Goblin 2", actorId: GOBLIN, x: 200 },
      ].map((token) => ({ ...token, delta: {} })),
    },
  ],
  combats: [
    {
      _id: "combat0000000001",
      combatants: [1, 2, 3].map((place) => ({
        _id: `fighter00000000${place}`,
        tokenId: `token0000000000${place}`,
        sceneId: "scene00000000001",
        actorId: place === 1 ? "hero000000000001" : GOBLIN,
        initiative: 10 - place,
      })),
    },
  ],
});

const PACKS = {
  foes: [
    {
      _id: GOBLIN,
      _key: `!actors!${GOBLIN}`,
      name: "Goblin",
      type: "npc",
      items: [{ ...sword, _key: `!actors.items!${GOBLIN}.${SWORD}` }],
    },
  ],
  fights: [adventure("Bridge", "fight00000000001"), adventure("Ambush", "fight00000000002")],
};

const MANIFEST = {
  id: "tiny",
  title: "Tiny",
  description: "",
  version: "1.0.0",
  socket: true,
  esmodules: ["tiny.mjs"],
  grid: { distance: 5, units: "ft" },
  documentTypes: {
    Actor: { character: { htmlFields: ["notes"] }, npc: { htmlFields: ["notes"] } },
    Item: { weapon: {} },
  },
  packs: [
    { name: "foes", label: "Foes", path: "packs/foes", type: "Actor", system: "tiny" },
    { name: "fights", label: "Fights", path: "packs/fights", type: "Adventure", system: "tiny" },
  ],
};

function write(file: string, content: unknown) {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content));
}

export async function makeFolders(manifest: object = {}, packs: Record<string, object[]> = {}) {
  const root = mkdtempSync(path.join(tmpdir(), "table-test-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const inRoot = (...parts: string[]) => path.join(root, ...parts);
  write(inRoot("system", "system.json"), { ...MANIFEST, ...manifest });
  write(inRoot("system", "tiny.mjs"), "export {};");
  write(inRoot("client", "index.html"), "<p>table</p>");
  write(inRoot("private.txt"), "private");
  for (const [name, records] of Object.entries({ ...PACKS, ...packs })) {
    for (const [index, record] of records.entries()) write(inRoot("sources", name, `${index}.json`), record);
    await compilePack(inRoot("sources", name), inRoot("system", "packs", name));
  }
  return { root, systemDir: inRoot("system"), clientDir: inRoot("client"), dataDir: inRoot("data") };
}

export async function serve(folders: Awaited<ReturnType<typeof makeFolders>>, generation: Generation = 13) {
  const table = await startTable({ ...folders, port: 0, generation });
  onTestFinished(() => table.close());
  return table;
}

/** Systems are plain scripts to the table, so a seat's globals are as loosely typed as a macro's. */
export type Globals = ReturnType<typeof JSON.parse>;

function registerModels({ foundry, CONFIG }: Globals) {
  const { ArrayField, HTMLField, NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;
  class Fighter extends foundry.abstract.TypeDataModel {
    static defineSchema() {
      return {
        health: new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 20, initial: 10 }),
        stance: new StringField({ required: true, choices: ["high", "low"], initial: "high" }),
        notes: new HTMLField(),
        tags: new ArrayField(new StringField()),
        wounds: new TypedObjectField(new SchemaField({ depth: new NumberField({ initial: 1 }) })),
      };
    }

    static migrateData(source: Globals) {
      if ("hp" in source) source.health = source.hp;
      delete source.hp;
      return super.migrateData(source);
    }

    prepareDerivedData() {
      this.doubled = this.health * 2;
    }
  }
  Object.assign(CONFIG.Actor.dataModels, { character: Fighter, npc: Fighter });
}

const compiled = new Map<string, Function>();

/** A fresh copy of a bundle from the run's set-up, with `scope` for its globals. It is compiled only once. */
export function evaluate(bundle: string, scope: Globals = {}): Globals {
  const given = { ...scope, exports: {}, require: createRequire(import.meta.url) };
  const filename = path.join(inject("sharedDir"), `${bundle}.cjs`);
  const key = [filename, ...Object.keys(given)].join();
  if (!compiled.has(key))
    compiled.set(key, compileFunction(readFileSync(filename, "utf8"), Object.keys(given), { filename }));
  compiled.get(key)?.(...Object.values(given));
  return given.exports;
}

/** Boots a seat as the page does. `init` runs in the hook of that name. */
export function sit(url: string, name = "Gamemaster", init?: (globals: Globals) => void): Promise<Globals> {
  const { connect, boot } = evaluate("seat");
  const socket = connect(new URL(url).origin);
  onTestFinished(() => void socket.disconnect());
  return boot(name, (globals: Globals) => {
    registerModels(globals);
    init?.(globals);
  });
}

/** A furnished world with its GM seated. Anything logged as an error is collected in `errors`. */
export async function openTable(generation: Generation = 13, init?: (globals: Globals) => void) {
  const errors: string[] = [];
  const logged = vi.spyOn(console, "error").mockImplementation((...parts) => void errors.push(parts.join(" ")));
  onTestFinished(() => logged.mockRestore());
  const folders = await makeFolders();
  const table = await serve(folders, generation);
  return { ...table, folders, errors, gm: await sit(table.url, "Gamemaster", init) };
}

export function tokenNamed({ game }: Globals, name: string): Globals {
  return game.scenes.active.tokens.getName(name);
}
