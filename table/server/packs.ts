// The layout that https://github.com/foundryvtt/foundryvtt-cli compiles.
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { DOCUMENT_TYPES, embeddedFields, type DocumentName } from "../shared/document-types.ts";
import { asData, asRecords, isNewerVersion, isValidId, messageOf, type Data } from "../shared/objects.ts";
import { BUILDS, type Generation, type Manifest, type PackMetadata } from "../shared/protocol.ts";
import { holdsFile, readManifest } from "./manifest.ts";
import { checkSubtype } from "./records.ts";

export interface Pack {
  metadata: PackMetadata;
  documents: Data[];
  folders: Data[];
}

export interface System {
  dir: string;
  manifest: Manifest;
  generation: Generation;
  /** By their full names. */
  packs: Map<string, Pack>;
}

/** Opening a LevelDB locks and rewrites it, so a copy is opened instead. */
async function readEntries(folder: string): Promise<Map<string, Data>> {
  const copy = await mkdtemp(path.join(tmpdir(), "practice-table-pack-"));
  try {
    await cp(folder, copy, { recursive: true });
    const database = new ClassicLevel<string, Data>(copy, { valueEncoding: "json", createIfMissing: false });
    try {
      return new Map(await database.iterator().all());
    } finally {
      await database.close();
    }
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

function check({ dir, manifest, generation }: System, name: DocumentName, record: Data): void {
  if (!isValidId(record._id)) throw new Error(`"${String(record._id)}" is not an id of 16 letters or digits`);
  checkSubtype(manifest, name, record);
  const { coreVersion } = asData(record._stats);
  if (typeof coreVersion === "string" && isNewerVersion(coreVersion, `${generation}.${BUILDS[generation]}`)) {
    throw new Error(`${record._id} is stamped with Foundry ${coreVersion}, which is newer than v${generation}`);
  }
  // Foundry has failed on these: https://github.com/foundryvtt/foundryvtt/issues/14683
  const bare = asRecords(record.scenes)
    .flatMap(({ tokens }) => asRecords(tokens))
    .find(({ delta }) => !delta);
  if (bare) throw new Error(`the token ${String(bare._id)} of ${record._id} has no delta`);
  const own = `systems/${manifest.id}/`;
  const { img } = record;
  if (typeof img === "string" && (img.startsWith(own) ? !holdsFile(dir, img.slice(own.length)) : img.startsWith("/"))) {
    throw new Error(`the picture ${img} of ${record._id} is missing`);
  }
}

async function readPack(system: System, metadata: PackMetadata): Promise<Pack> {
  const entries = await readEntries(path.join(system.dir, metadata.path));
  const assemble = (name: DocumentName, level: string, ids: string[]): Data => {
    const key = `!${level}!${ids.join(".")}`;
    const record = entries.get(key);
    if (!record || record._id !== ids.at(-1)) throw new Error(`${key} is missing or holds another id`);
    entries.delete(key);
    check(system, name, record);
    for (const [child, field] of embeddedFields(name)) {
      const childIds = (record[field] ?? []) as string[];
      record[field] = childIds.map((id) => assemble(child, `${level}.${field}`, [...ids, id]));
    }
    return record;
  };
  const assembleAll = (name: DocumentName): Data[] => {
    const { collection } = DOCUMENT_TYPES[name];
    const keys = [...entries.keys()].map((key) => key.split("!")).filter(([, level]) => level === collection);
    return keys.map(([, , id = ""]) => assemble(name, collection, [id]));
  };
  const pack = { metadata, documents: assembleAll(metadata.type), folders: assembleAll("Folder") };
  if (entries.size > 0) throw new Error(`nothing uses the keys ${[...entries.keys()].slice(0, 3).join(", ")}`);
  return pack;
}

/** Reads and checks a built system's manifest and packs. */
export async function loadSystem(dir: string, generation: Generation): Promise<System> {
  const system: System = { dir, manifest: readManifest(dir, generation), generation, packs: new Map() };
  const packs = system.manifest.packs.map(async (metadata): Promise<[string, Pack]> => {
    try {
      return [`${system.manifest.id}.${metadata.name}`, await readPack(system, metadata)];
    } catch (error) {
      throw new Error(`The pack "${metadata.name}" cannot be used: ${messageOf(error)}`, { cause: error });
    }
  });
  return { ...system, packs: new Map(await Promise.all(packs)) };
}
