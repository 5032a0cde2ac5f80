import { createHash } from "node:crypto";
import { tokenDefaults } from "../../module/data/token-defaults.ts";
import { merge } from "../merge.ts";
import type { ActorEntry, CommonEntry, ItemEntry, JournalEntry } from "./entries.ts";
import type { ActorDocument, BaseDocument, FolderDocument, ItemDocument, JournalDocument } from "./types.ts";
import manifest from "../../system.json" with { type: "json" };

/** Finds a document by slug, or throws. */
export type Lookup<Document> = (slug: string) => Document;

export const ICON_FOLDER = `systems/${manifest.id}/icons`;

const ID_LENGTH = 16;
const HTML_FORMAT = 1;
const SORT_STEP = 100_000;

/** Worlds refer to compendium documents by id, so the same parts must give the same id in every release. */
export function stableId(...parts: (string | number)[]): string {
  return createHash("sha256").update(parts.join("/")).digest("hex").slice(0, ID_LENGTH);
}

export function iconPath(icon: string): string {
  return `${ICON_FOLDER}/${icon}.svg`;
}

/** Foundry cannot migrate data stamped newer than itself, so documents claim the oldest supported version. */
export function stats(): BaseDocument["_stats"] {
  return { coreVersion: manifest.compatibility.minimum };
}

export function toFolder(pack: string, type: string, name: string): FolderDocument {
  return { _id: folderId(pack, name), name, type, folder: null, _stats: stats() };
}

function folderId(pack: string, name: string): string {
  return stableId(pack, "folders", name);
}

export function toBase(pack: string, { slug, name, folder }: CommonEntry): BaseDocument {
  return { _id: stableId(pack, slug), name, folder: folder ? folderId(pack, folder) : null, _stats: stats() };
}

export function toItem(pack: string, entry: ItemEntry): ItemDocument {
  const base = toBase(pack, entry);
  return {
    ...base,
    type: entry.type,
    img: iconPath(entry.icon),
    system: { ...entry.system, slug: entry.slug },
    _stats: { ...base._stats, compendiumSource: `Compendium.${manifest.id}.${pack}.Item.${base._id}` },
  };
}

export function toActor(pack: string, entry: ActorEntry, findItem: Lookup<ItemDocument>): ActorDocument {
  const base = toBase(pack, entry);
  const hands: Record<string, string> = {};
  const items = entry.items.map(({ slug, name, system, hold }, index): ItemDocument => {
    const source = findItem(slug);
    const earlierCopies = entry.items.slice(0, index).filter((other) => other.slug === slug).length;
    const _id = stableId(base._id, slug, earlierCopies);
    for (const limb of hold) {
      if (limb in hands) throw new Error(`"${limb}" holds two items.`);
      hands[limb] = _id;
    }
    return { ...source, _id, name: name ?? source.name, folder: null, system: merge(source.system, system) };
  });
  const img = iconPath(entry.icon);
  const token = { name: entry.name, texture: { src: img }, ...tokenDefaults(entry.type === "character") };
  const system = Object.keys(hands).length > 0 ? merge(entry.system, { state: { hands } }) : entry.system;
  const flags = entry.rank ? { strikeworks: { rank: entry.rank } } : {};
  return { ...base, type: entry.type, img, system, items, prototypeToken: merge(token, entry.token), flags };
}

export function toJournal(pack: string, entry: JournalEntry): JournalDocument {
  const base = toBase(pack, entry);
  const twin = entry.pages.find((page, index) => entry.pages.findIndex(({ name }) => name === page.name) < index);
  if (twin) throw new Error(`Two pages are named "${twin.name}".`);
  const pages = entry.pages.map(({ name, html }, index) => ({
    _id: stableId(base._id, name),
    name,
    type: "text" as const,
    sort: (index + 1) * SORT_STEP,
    text: { format: HTML_FORMAT, content: html },
    _stats: stats(),
  }));
  return { ...base, pages };
}
