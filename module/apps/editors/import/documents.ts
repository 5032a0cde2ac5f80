/** The world's documents, as lists see them. */
import { shippedDocuments } from "../../../referee/world/settings.ts";
import type { Filed } from "../../../spreadsheet/changes.ts";
import type { FiledItem } from "../../../spreadsheet/item-columns.ts";
import type { FindItems } from "../../../spreadsheet/kit.ts";
import { nameKey } from "../../../spreadsheet/names.ts";
import type { Kind } from "../../../spreadsheet/read.ts";
import { storedActor, storedItem } from "../../parts/stored.ts";

const TYPES: Readonly<Record<Kind, readonly string[]>> = {
  weapons: ["weapon", "technique"],
  armor: ["armor"],
  ammunition: ["projectile"],
  npcs: ["npc"],
};
const PACKS: Readonly<Record<Kind, string>> = { weapons: "weapons", armor: "armor", ammunition: "gear", npcs: "foes" };

export function worldDocuments(kind: Kind): (Actor | Item)[] {
  const all: (Actor | Item)[] = kind === "npcs" ? game.actors.contents : game.items.contents;
  return all.filter(({ type }) => TYPES[kind].includes(type));
}

export async function packedDocuments(kind: Kind): Promise<(Actor | Item)[]> {
  return (await shippedDocuments<Actor | Item>(PACKS[kind])).filter(({ type }) => TYPES[kind].includes(type));
}

function filedItem(item: Item): FiledItem {
  return { ...storedItem(item), img: item._source.img ?? "" };
}

export function filed(document: Actor | Item): Filed {
  const folder = document.folder?.name ?? "";
  if (document.documentName === "Item") return { ...filedItem(document), folder };
  // These settings of a token are alike in Foundry v13 and v14.
  const { name, actorLink, disposition, displayName, displayBars, texture, sight, width } =
    document._source.prototypeToken;
  const img = document._source.img ?? "";
  const seeing = { enabled: sight.enabled, range: sight.range };
  return {
    ...storedActor(document),
    items: document.items.map(filedItem),
    img,
    folder,
    tokenSize: width,
    // A name and a picture that are the NPC's own are left out, so that a row can be copied and renamed.
    token: {
      ...(name !== document.name && { name }),
      ...(texture.src !== img && { texture: { src: texture.src } }),
      actorLink,
      disposition,
      displayName,
      displayBars,
      sight: seeing,
    },
  };
}

interface ItemSource {
  readonly name: string;
  readonly type: string;
  readonly isPacked: boolean;
  readonly fetch: () => Promise<Item | null | undefined>;
}

/** How to fetch each item: the world's, then the compendiums'. */
export function itemSources(): ItemSource[] {
  const own = game.items.map((item) => ({
    name: item.name,
    type: item.type,
    isPacked: false,
    fetch: () => Promise.resolve(item),
  }));
  const packed = game.packs
    .filter(({ documentName }) => documentName === "Item")
    .flatMap((pack) =>
      pack.index.map((entry) => {
        const { name, type } = entry as { name: string; type: string };
        return { name, type, isPacked: true, fetch: (() => pack.getDocument(entry._id)) as ItemSource["fetch"] };
      }),
    );
  return [...own, ...packed];
}

export async function fetchItems(sources: readonly ItemSource[]): Promise<FiledItem[]> {
  const items = await Promise.all(sources.map(({ fetch }) => fetch()));
  return items.flatMap((item) => (item ? [{ ...item.toObject(), folder: null } as unknown as FiledItem] : []));
}

/** Fetches the items of some names. With `onlyPacked`, a name that no compendium has is not found. */
export async function itemFinder(names: readonly string[], onlyPacked = false): Promise<FindItems> {
  const sources = Map.groupBy(itemSources(), ({ name }) => nameKey(name));
  const found = new Map<string, FiledItem[]>();
  for (const key of new Set(Array.from(new Set(names), nameKey))) {
    const namesakes = sources.get(key) ?? [];
    if (!onlyPacked || namesakes.some(({ isPacked }) => isPacked)) found.set(key, await fetchItems(namesakes));
  }
  return (name) => found.get(nameKey(name)) ?? [];
}
