// The system's documents on a real table, without a page. Each seat evaluates its own copy against its own globals.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { compileFunction } from "node:vm";
import strings from "virtual:strings";
import { build, type Rolldown } from "vite";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, vi } from "vitest";
import { MIGRATIONS, type Migration } from "../../module/data/migrations.ts";
import { writeIcons } from "../../scripts/build/icons.ts";
import { builtManifest } from "../../scripts/build/manifest.ts";
import { writePacks } from "../../scripts/build/packs.ts";
import { loadPacks } from "../../scripts/content/index.ts";
import { inProject } from "../../scripts/project.ts";
import { virtualModules } from "../../scripts/virtual-modules.ts";
import type { Generation } from "../../table/shared/protocol.ts";
import { serve, sit, type Globals } from "../table/fixture.ts";

const PARTS = [
  "api",
  "data/index",
  "documents/index",
  "referee/index",
  "referee/cards/index",
  "referee/cards/requests",
  "referee/queue/queue",
  "referee/world/scene",
  "referee/world/settings",
  "referee/writes/carry-out",
  "referee/writes/marks",
  "referee/writes/plan",
  "rules/space/battlefield",
  "rules/engine/handling",
];

/** Leaves out the sheets, which need a page, and lets a test supply the migrations. */
async function bundle() {
  const entry = inProject("module", "headless.ts");
  const sources = {
    [entry]: PARTS.map((part) => `export * from "${inProject("module", part)}.ts";`).join("\n"),
    [inProject("module", "data", "migrations.ts")]: "export const MIGRATIONS = suppliedMigrations;",
  };
  const headless = {
    name: "headless",
    resolveId: (id: string) => (id === entry ? id : null),
    load: (id: string) => sources[id],
  };
  const built = await build({
    configFile: false,
    logLevel: "error",
    plugins: [virtualModules(), headless],
    build: { write: false, minify: false, lib: { entry, formats: ["iife"], name: "system" } },
  });
  return `${(built as Rolldown.RolldownOutput[])[0]?.output[0].code}\nreturn system;`;
}

const root = mkdtempSync(path.join(tmpdir(), "strikeworks-documents-"));
const systemDir = path.join(root, "strikeworks");
let code = "";

beforeAll(async () => {
  mkdirSync(systemDir);
  writeFileSync(
    path.join(systemDir, "system.json"),
    JSON.stringify({ ...builtManifest(), esmodules: [], styles: [], languages: [] }),
  );
  const packs = loadPacks();
  writeIcons([JSON.stringify(packs)], path.join(systemDir, "icons"));
  await writePacks(packs, path.join(systemDir, "packs"));
  code = await bundle();
});
afterAll(() => rmSync(root, { recursive: true, force: true }));

// The seats are sent away after this, which fails any write that is still on its way.
afterEach(() => {
  if (vi.isMockFunction(console.error)) vi.mocked(console.error).mockImplementation(() => undefined);
});

export function until<Result>(check: () => Result | Promise<Result>) {
  return vi.waitFor(check, { timeout: 20_000, interval: 15 });
}

async function takeSeat(url: string, name: string, suppliedMigrations: readonly Migration[], cards: boolean) {
  const notices: string[] = [];
  const note = (text: string) => void notices.push(text);
  const timers: NodeJS.Timeout[] = [];
  const stopTimers = () => timers.forEach(clearInterval);
  onTestFinished(stopTimers);
  let system: Globals;
  const seat = await sit(url, name, (globals) => {
    const scope = {
      ...globals,
      suppliedMigrations,
      ui: { notifications: { info: note, warn: note, error: note }, chat: { updateMessage: () => undefined } },
      setInterval: (job: () => void, delay: number) => timers.push(setInterval(job, delay)),
    };
    system = compileFunction(code, Object.keys(scope))(...Object.values(scope));
    globals.game.i18n.add(strings);
    for (const part of ["Api", "Settings", "DataModels", "Referee", "Documents"]) system[`register${part}`]();
    if (cards) system.registerCards();
  });
  const token = (tokenName: string) =>
    seat.game.scenes.contents
      .flatMap((map: Globals) => map.tokens.contents)
      .find((each: Globals) => each.name === tokenName);
  return {
    ...seat,
    ...seat.game.strikeworks,
    ...system,
    notices,
    token,
    actor: (tokenName: string) => token(tokenName).actor,
    card: (id: string) => JSON.parse(seat.game.messages.get(id).system.json),
    press: (card: string, command: string, details = {}) => system.sendRequest("card", { command, card, ...details }),
    leave() {
      stopTimers();
      seat.disconnect();
    },
    /** Resolves once this seat has heard of everything and has nothing left to write. */
    async idle() {
      for (let pass = 0; pass < 3; pass += 1) {
        await seat.caughtUp();
        await system.asReferee(() => undefined);
        await system.queueWrite(() => Promise.resolve());
      }
    },
  } as Globals;
}

export async function inOffice(gm: Globals) {
  await until(() => expect(gm.isReferee()).toBe(true));
  await gm.idle();
  return gm;
}

/**
 * The sample fight under Edge d20, whose harm is a plain count. Any error that a test does not take fails it.
 * With `cards`, exchanges are refereed too, though never drawn.
 */
export async function openWorld(generation: Generation = 13, { cards = false } = {}) {
  const errors: string[] = [];
  const logged = vi.spyOn(console, "error").mockImplementation((...parts) => void errors.push(parts.join(" ")));
  const table = await serve(
    { root, systemDir, clientDir: root, dataDir: mkdtempSync(path.join(root, "data-")) },
    generation,
  );
  const join = (name: string, migrations: readonly Migration[] = MIGRATIONS) =>
    takeSeat(table.url, name, migrations, cards);
  const gm = await inOffice(await join("Gamemaster"));
  onTestFinished(() => {
    logged.mockRestore();
    expect(errors).toEqual([]);
  });
  await gm.switchRuleset("edge");
  const [hero, ally] = gm.game.users.players.slice(0, 2).map((player: Globals) => gm.tokenOf(player.character).name);
  return { gm, join, errors, hero, ally };
}

export function harmOf(actor: Globals): number {
  return actor.system.health.max - actor.system.health.value;
}

export function planHarm(seat: Globals, actor: Globals, amount: number) {
  const scene = seat.sceneAround([actor.uuid]);
  const share = (harmOf(actor) + amount) / actor.system.health.max;
  return seat.planWrites(scene, scene.ruleset.setHarm(scene.fighters[0], share));
}

export function hurt(seat: Globals, actor: Globals, amount: number) {
  return seat.carryOut(planHarm(seat, actor, amount));
}

export async function place(gm: Globals, actor: Globals, data: object, map = gm.game.scenes.active) {
  const [token] = await map.createEmbeddedDocuments("Token", [(await actor.getTokenDocument(data)).toObject()]);
  return token;
}

export function grapple(seat: Globals, holder: Globals, held: Globals) {
  const value = {
    kind: "grapple",
    initiator: holder.uuid,
    partner: held.uuid,
    controller: "",
    stage: "held",
    limbs: [],
  };
  const key = `grapple:${held.uuid.replaceAll(".", "_")}`;
  return seat.commit([holder, held], (exchange: Globals) =>
    exchange.change({ kind: "relations", who: holder.uuid, key, value }),
  );
}

/** Collects every write that reaches a seat from now on. */
export function watchWrites({ Hooks }: Globals) {
  const writes: string[] = [];
  for (const verb of ["create", "update", "delete"]) {
    for (const kind of ["Actor", "Item", "Token", "ActiveEffect", "Combat", "Combatant", "ChatMessage"]) {
      Hooks.on(verb + kind, () => void writes.push(verb + kind));
    }
  }
  return writes;
}
