// The system's documents on a real table, without a page. Each seat evaluates its own copy against its own globals.
import { cpSync, mkdtempSync } from "node:fs";
import path from "node:path";
import strings from "virtual:strings";
import { expect, inject, onTestFinished, vi } from "vitest";
import { MIGRATIONS, type Migration } from "../../module/data/migrations.ts";
import { startTable } from "../../table/server/index.ts";
import { loadSystem } from "../../table/server/packs.ts";
import type { Generation } from "../../table/shared/protocol.ts";
import { evaluate, type Globals } from "../table/fixture.ts";

/** For a test that touches nothing in which the generations differ: 13, and in the long run 14 as well. */
export const GENERATION = inject("generation");

/** For a test that does: it always runs as both. */
export const GENERATIONS = [13, 14] as const;

const sharedDir = inject("sharedDir");
const systemDir = path.join(sharedDir, "strikeworks");

export function until<Result>(check: () => Result | Promise<Result>) {
  return vi.waitFor(check, { timeout: 20_000, interval: 5 });
}

async function takeSeat(url: string, name: string, migrations: readonly Migration[], cards: boolean) {
  const notices: string[] = [];
  const note = (text: string) => void notices.push(text);
  const timers = new Map<NodeJS.Timeout, () => void>();
  let system: Globals;
  const { connect, boot } = evaluate("seat");
  connect(new URL(url).origin);
  const seat = await boot(name, (globals: Globals) => {
    const scope = {
      ...globals,
      migrations,
      ui: { notifications: { info: note, warn: note, error: note }, chat: { updateMessage: () => undefined } },
      setInterval: (job: () => void, delay: number) => timers.set(setInterval(job, delay), job),
    };
    system = evaluate("system", scope);
    // A GM's tab waits in case another of theirs is leading, which is idle time when there is none.
    if (globals.isOnlyTab) system.PATIENCE_MS.first = 0;
    globals.game.i18n.add(strings);
    system.register(cards);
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
    /** Does now whatever the seat does every few seconds. */
    tick: () => timers.forEach((job) => job()),
    leave() {
      for (const timer of timers.keys()) clearInterval(timer);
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

const newFolder = () => mkdtempSync(path.join(sharedDir, "world-"));

/** Plays a world's first run. Gives the system as the server read it, and the world's folder for tests to copy. */
async function furnish(generation: Generation) {
  const [system, dataDir] = [await loadSystem(systemDir, generation), newFolder()];
  const table = await startTable({ systemDir, system, clientDir: sharedDir, dataDir, port: 0, generation });
  const gm = await inOffice(await takeSeat(table.url, "Gamemaster", MIGRATIONS, false));
  await gm.switchRuleset("edge");
  await gm.idle();
  gm.leave();
  await table.close();
  return { system, dataDir };
}

const furnished: Partial<Record<Generation, ReturnType<typeof furnish>>> = {};

/**
 * The sample fight under Edge d20, whose harm is a plain count. Any error that a test does not take fails it.
 * With `cards`, exchanges are refereed too, though never drawn.
 */
export async function openWorld(generation: Generation = GENERATION, { cards = false } = {}) {
  const errors: string[] = [];
  const logged = vi.spyOn(console, "error").mockImplementation((...parts) => void errors.push(parts.join(" ")));
  const original = await (furnished[generation] ??= furnish(generation));
  const dataDir = newFolder();
  cpSync(original.dataDir, dataDir, { recursive: true });
  const table = await startTable({ ...original, systemDir, clientDir: sharedDir, dataDir, port: 0, generation });
  const seats: Globals[] = [];
  onTestFinished(async () => {
    // Sending the seats away fails any write that is still on its way, which is no fault.
    const faults = [...errors];
    for (const seat of seats) seat.leave();
    await table.close();
    logged.mockRestore();
    expect(faults).toEqual([]);
  });
  const join = async (name: string, migrations: readonly Migration[] = MIGRATIONS) => {
    const seat = await takeSeat(table.url, name, migrations, cards);
    seats.push(seat);
    return seat;
  };
  const gm = await inOffice(await join("Gamemaster"));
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

export async function grapple(seat: Globals, holder: Globals, held: Globals) {
  await holder.update({ "system.state.hands.leftArm": null });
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
