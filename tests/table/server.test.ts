import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import path from "node:path";
import { io } from "socket.io-client";
import { expect, onTestFinished, test } from "vitest";
import { readArguments } from "../../table/server/arguments.ts";
import { startTable } from "../../table/server/index.ts";
import { SOCKET_PATH } from "../../table/shared/protocol.ts";
import { GOBLIN, makeFolders, openTable, serve, sit, tokenNamed, type Globals } from "./fixture.ts";

/** Sends the path exactly as written, which `fetch` would tidy. */
function status(url: string, route: string, headers = {}) {
  const { hostname, port } = new URL(url);
  return new Promise((resolve, reject) => {
    get({ hostname, port, path: route, headers }, (response) => resolve(response.resume().statusCode)).on(
      "error",
      reject,
    );
  });
}

test("files are served under the prefix, and only from the two folders", async () => {
  const folders = await makeFolders();
  symlinkSync(path.join(folders.root, "private.txt"), path.join(folders.systemDir, "link.txt"));
  const { url } = await serve(folders);
  const expected = {
    "/?seat=Player%201": 302,
    "/table/?seat=Player%201": 200,
    "/table/systems/tiny/tiny.mjs": 200,
    "/table/icons/svg/skull.svg": 200,
    "/systems/tiny/tiny.mjs": 404,
    "/table/../private.txt": 404,
    "/table/systems/tiny/..%2fprivate.txt": 404,
    "/table/systems/tiny/link.txt": 404,
    "/table/systems/tiny/packs": 404,
    "/table/%": 404,
  };
  for (const [route, code] of Object.entries(expected))
    expect([route, await status(url, route)]).toEqual([route, code]);
});

test("requests that name another host or origin are refused", async () => {
  const { url } = await serve(await makeFolders());
  expect(new URL(url).hostname).toBe("127.0.0.1");
  for (const extraHeaders of [{ Host: "other.test" }, { Origin: "http://other.test" }] as Record<string, string>[]) {
    expect(await status(url, "/table/", extraHeaders)).toBe(403);
    const socket = io(new URL(url).origin, {
      path: SOCKET_PATH,
      transports: ["websocket"],
      reconnection: false,
      extraHeaders,
    });
    const connected = await new Promise((resolve) =>
      socket.on("connect", () => resolve(true)).on("connect_error", () => resolve(false)),
    );
    socket.close();
    expect(connected).toBe(false);
  }
});

test("a faulty system is refused with the cause", async () => {
  const foe = { _id: GOBLIN, _key: `!actors!${GOBLIN}`, name: "Goblin", type: "npc" };
  const faults: [object, object, string][] = [
    [{ id: "Tiny" }, {}, "id: must be lower-case"],
    [{ styles: ["gone.css"], esmodules: ["../private.txt"] }, {}, "../private.txt, gone.css"],
    [{ compatibility: { minimum: "14" } }, {}, "not compatible with Foundry v13"],
    [{}, { _id: "short", _key: "!actors!short" }, '"short" is not an id'],
    [{}, { type: "dragon" }, 'Actor type "dragon"'],
    [{}, { _stats: { coreVersion: "14.1" } }, "newer than v13"],
    [{}, { img: "systems/tiny/gone.svg" }, "gone.svg"],
  ];
  for (const [manifest, change, cause] of faults) {
    await expect(serve(await makeFolders(manifest, { foes: [{ ...foe, ...change }] }))).rejects.toThrow(cause);
  }
});

test("a busy port, a busy world and bad arguments are named", async () => {
  const folders = await makeFolders();
  const port = Number(new URL((await serve(folders)).url).port);
  await expect(startTable({ ...folders, port, generation: 13 })).rejects.toThrow(`port ${port}: it is already in use`);
  await expect(serve(folders)).rejects.toThrow("another table is using it");
  expect(readArguments(["--generation", "14"], undefined)).toMatchObject({
    generation: 14,
    port: 30001,
    dataDir: ".table",
  });
  expect(() => readArguments(["--generation", "12"], undefined)).toThrow("must be 13 or 14");
  expect(() => readArguments([], "http")).toThrow("PORT must be");
});

test("serving leaves the compiled packs untouched", async () => {
  const folders = await makeFolders();
  const pack = path.join(folders.systemDir, "packs", "foes");
  const listing = () => readdirSync(pack).map((file) => [file, statSync(path.join(pack, file)).mtimeMs]);
  const before = listing();
  const gm = await sit((await serve(folders)).url);
  await gm.game.packs.get("tiny.foes").configure({ locked: false });
  await (await gm.game.packs.get("tiny.foes").getDocument(GOBLIN)).delete();
  expect([listing(), await gm.game.packs.get("tiny.foes").getDocuments()]).toEqual([before, []]);
});

test("chat and declared HTML fields are sanitised", async () => {
  const { gm } = await openTable();
  const safe = '<button type="button" data-action="parry">Parry</button>';
  const dirty = `${safe.replace(">", ' onclick="x()">')}<script>x()</script><svg></svg>`;
  const message = await gm.ChatMessage.create({ content: dirty });
  const goblin = tokenNamed(gm, "Goblin 1").actor;
  await goblin.update({ name: "<b>Gob</b>", "system.notes": dirty });
  expect([message.content, goblin.system.notes, goblin.name]).toEqual([safe, safe, "<b>Gob</b>"]);
});

test("a malformed or partly bad request changes nothing", async () => {
  const { gm } = await openTable();
  const request = { action: "update", documentName: "Actor", parent: [], pack: null, options: {} };
  const entries = [{ _id: GOBLIN, name: "Hob" }, { _id: "nobody0000000001" }];
  await expect(gm.ask("write", { ...request, entries })).rejects.toThrow("does not exist");
  await expect(gm.ask("write", { ...request, entries: "all" })).rejects.toThrow("Invalid type");
  await expect(gm.Actor.create({ _id: GOBLIN, name: "Twin", type: "npc" }, { keepId: true })).rejects.toThrow(
    "already exists",
  );
  await gm.game.actors.get(GOBLIN).update({ "system.health": 1 });
  expect(gm.game.actors.get(GOBLIN).name).toBe("Goblin");
});

test("simultaneous writes to one actor all land", async () => {
  const { gm, url } = await openTable();
  const seats = [gm, await sit(url, "Player 1")];
  const writes = Array.from({ length: 20 }, (_, n) =>
    seats[n % 2].game.actors.getName("Ada").update({ [`system.wounds.w${n}`]: {} }),
  );
  await Promise.all(writes);
  await gm.caughtUp();
  expect(Object.keys(gm.game.actors.getName("Ada").system.wounds)).toHaveLength(20);
});

test("a reset unseats everyone, and the next GM finds a fresh world", async () => {
  const { gm, url } = await openTable();
  await gm.ChatMessage.create({ content: "old" });
  await gm.resetWorld();
  await expect(gm.ChatMessage.create({ content: "stale" })).rejects.toThrow("Take a seat");
  const { game } = await sit(url);
  expect([game.messages.size, game.actors.size]).toEqual([0, 3]);
});

test("a reload tells every page, and serves the rebuilt system on the same world", async () => {
  const { gm, url, folders, reload } = await openTable();
  await gm.ChatMessage.create({ content: "kept" });
  const manifest = path.join(folders.systemDir, "system.json");
  writeFileSync(manifest, readFileSync(manifest, "utf8").replace("1.0.0", "1.0.1"));
  const page = io(new URL(url).origin, { path: SOCKET_PATH, transports: ["websocket"] });
  onTestFinished(() => void page.disconnect());
  await new Promise((resolve) => page.once("connect", resolve));
  await Promise.all([new Promise((resolve) => page.once("reload", resolve)), reload()]);
  const { game } = await sit(url);
  expect([game.system.version, game.messages.size]).toEqual(["1.0.1", 1]);
});

test("no confirmed write is lost when the server is killed", async () => {
  const folders = await makeFolders();
  const entry = new URL("../../table/server/index.ts", import.meta.url).href;
  const options = JSON.stringify({ ...folders, port: 0, generation: 13 });
  const script = `const { startTable } = await import("${entry}"); console.log((await startTable(${options})).url);`;
  const server = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script]);
  onTestFinished(() => void server.kill());
  const gm = await sit(String((await once(server.stdout, "data"))[0]).trim());
  const lines = Array.from({ length: 20 }, (_, line) => `line ${line}`);
  for (const content of lines) await gm.ChatMessage.create({ content });
  server.kill("SIGKILL");
  await once(server, "exit");
  const { game } = await sit((await serve(folders)).url);
  expect(game.messages.map((message: Globals) => message.content)).toEqual(lines);
});
