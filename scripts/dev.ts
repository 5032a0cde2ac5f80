/** Rebuilds what each saved file goes into, in place, for a linked Foundry and for the practice table. */
import { rmSync, statSync } from "node:fs";
import path from "node:path";
import { createServer } from "vite";
import { readArguments, USAGE } from "../table/server/arguments.ts";
import { greeting, startTable, type Table } from "../table/server/index.ts";
import { PacksInUse } from "./build/packs.ts";
import { TARGETS } from "./build/targets.ts";
import { inProject, listFiles, messageOf, ROOT, runScript, SYSTEM_DIR } from "./project.ts";

interface Part {
  target: string;
  step: string;
  /** The folders that it is made from. */
  sources: string[];
  /** A folder of the target whose files are named by their hash, and so would pile up. */
  hashed?: string;
}

const PARTS: Part[] = [
  { target: "system", step: "styles", sources: ["styles"] },
  { target: "system", step: "templates", sources: ["templates"] },
  { target: "system", step: "strings", sources: ["lang"] },
  { target: "system", step: "code", sources: ["module"], hashed: "chunks" },
  { target: "system", step: "manifest", sources: ["packs/actions"] },
  { target: "system", step: "icons", sources: ["module", "templates", "packs"] },
  { target: "system", step: "maps", sources: ["packs/fights"] },
  { target: "system", step: "packs", sources: ["packs"] },
  { target: "table", step: "client", sources: ["table/client", "table/shared", "lang/table"], hashed: "client/assets" },
];

/** An editor's save is several events, and a checkout is many saves. */
const QUIET_MS = 100;

function removeOlder(folder: string, time: number): void {
  for (const file of listFiles(folder).map((name) => path.join(folder, name))) {
    if (statSync(file).mtimeMs < time) rmSync(file);
  }
}

/** Reports a failure, and resolves to whether the system can be played. */
async function rebuild({ target, step, hashed }: Part): Promise<boolean> {
  const started = Date.now();
  try {
    await TARGETS.get(target)?.[step]?.(inProject("dist", target));
    if (hashed) removeOlder(inProject("dist", target, hashed), started);
    console.log(`Built the ${target}'s ${step} in ${Date.now() - started} ms`);
    return true;
  } catch (error) {
    console.error(`Could not build the ${target}'s ${step}: ${messageOf(error)}`);
    return error instanceof PacksInUse;
  }
}

await runScript(async () => {
  const { help, ...options } = readArguments(process.argv.slice(2), process.env.PORT);
  if (help) return console.log(USAGE);
  const stale = new Set(PARTS);
  /** Built since the seats last heard. They hear nothing while any part is broken. */
  const built = new Set<string>();
  const broken = new Set<Part>();
  let table: Table | undefined;

  async function catchUp(): Promise<void> {
    for (const part of stale) {
      stale.delete(part);
      built.add(part.step);
      if (await rebuild(part)) broken.delete(part);
      else broken.add(part);
    }
    if (broken.size > 0 || built.size === 0) return;
    const onlyStyles = built.size === 1 && built.has("styles");
    built.clear();
    if (table) return onlyStyles ? table.reloadStyles() : table.reload();
    table = await startTable({ ...options, systemDir: SYSTEM_DIR, clientDir: inProject("dist", "table", "client") });
    console.log(greeting(table, options.generation));
  }

  // Only Vite's watcher is wanted. Node's own loses a file that an editor saves by renaming another over it.
  const { watcher } = await createServer({
    root: ROOT,
    configFile: false,
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: { ignored: [inProject("dist"), path.resolve(options.dataDir)] } },
  });
  let queue = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const schedule = (): void => {
    queue = queue.then(catchUp).catch((error: unknown) => console.error(messageOf(error)));
  };
  watcher.on("all", (_event, file) => {
    const holdsFile = (source: string): boolean => file.startsWith(inProject(source) + path.sep);
    for (const part of PARTS) if (part.sources.some(holdsFile)) stale.add(part);
    clearTimeout(timer);
    timer = setTimeout(schedule, QUIET_MS);
  });
  schedule();
});
