import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import type { Pack, PackDocument } from "../content/types.ts";
import { listFiles } from "../project.ts";
import { writeFile } from "./files.ts";

interface Identified {
  _id: string;
}

/** The compiler silently skips whatever lacks a `_key`. */
function keyed<Document extends Identified>(collection: string, document: Document, parent?: Identified): Document {
  return { ...document, _key: `!${collection}!${parent ? `${parent._id}.` : ""}${document._id}` };
}

function withKeys(document: PackDocument): Identified {
  // An adventure is stored as one record, so its contents need no keys.
  if ("scenes" in document) return keyed("adventures", document);
  if ("pages" in document) {
    const pages = document.pages.map((page) => keyed("journal.pages", page, document));
    return keyed("journal", { ...document, pages });
  }
  if ("items" in document) {
    const items = document.items.map((item) => keyed("actors.items", item, document));
    return keyed("actors", { ...document, items });
  }
  return keyed("items", document);
}

async function writePack({ documents, folders }: Pack, destination: string): Promise<void> {
  const staging = mkdtempSync(path.join(tmpdir(), "strikeworks-pack-"));
  try {
    for (const record of [...documents.map(withKeys), ...folders.map((folder) => keyed("folders", folder))]) {
      writeFile(path.join(staging, `${record._id}.json`), JSON.stringify(record));
    }
    await compilePack(staging, destination);
  } finally {
    rmSync(staging, { recursive: true });
  }
  // LevelDB's lock and diary are remade on opening.
  for (const name of ["LOCK", "LOG"]) rmSync(path.join(destination, name), { force: true });
}

export class PacksInUse extends Error {}

/** Deletes compiled packs, unless a linked Foundry has them open. */
export async function removePacks(folder: string): Promise<void> {
  for (const lock of listFiles(folder, /^LOCK$/)) {
    const database = new ClassicLevel(path.join(folder, path.dirname(lock)));
    const failure = await database.open().catch(({ cause }: Error) => cause as { code?: string });
    await database.close();
    if (failure?.code === "LEVEL_LOCKED")
      throw new PacksInUse("Foundry has the compendiums open. Return it to Setup, then build them again.");
  }
  rmSync(folder, { recursive: true, force: true });
}

/** Compiles each pack to a LevelDB folder of its name, in place of whatever was there. */
export async function writePacks(packs: Pack[], folder: string): Promise<void> {
  await removePacks(folder);
  await Promise.all(packs.map((pack) => writePack(pack, path.join(folder, pack.name))));
}
