import { bodyPlans } from "../../../rules/model/body-plans.ts";
import type { StoredItem } from "../../../rules/model/stored.ts";
import { Refusal } from "../../../rules/model/text.ts";
import { nameKey } from "../../../spreadsheet/columns.ts";
import { checkSize } from "../../../spreadsheet/file.ts";
import type { Spreadsheet } from "../../../spreadsheet/index.ts";
import type { FindItems } from "../../../spreadsheet/merge.ts";
import { answer, type Reply, type Request } from "./request.ts";

type Fetch = () => Promise<Item | null | undefined>;

export function worldNpcs(): Actor[] {
  return game.actors.filter(({ type }) => type === "npc");
}

export function worldWeapons(): Item[] {
  return game.items.filter(({ type }) => type === "weapon" || type === "technique");
}

/** How to fetch the items of each name: the world's, then the compendiums'. */
function itemSources(): Map<string, { name: string; fetch: Fetch }[]> {
  const own = game.items.map((item) => ({ name: item.name, fetch: (): Promise<Item> => Promise.resolve(item) }));
  const packed = game.packs
    .filter(({ documentName }) => documentName === "Item")
    .flatMap((pack) =>
      pack.index.map((entry) => ({
        name: (entry as { name: string }).name,
        fetch: (() => pack.getDocument(entry._id)) as Fetch,
      })),
    );
  return Map.groupBy([...own, ...packed], ({ name }) => nameKey(name));
}

/** Fetches every item that a file's NPCs name. */
export async function itemFinderFor(reading: Spreadsheet): Promise<FindItems> {
  const wanted = reading.kind === "npcs" ? reading.entries.flatMap(({ items }) => items.map(({ name }) => name)) : [];
  const sources = itemSources();
  const findItems = new Map<string, StoredItem[]>();
  for (const key of new Set(Array.from(new Set(wanted), nameKey))) {
    const items = await Promise.all(sources.get(key)?.map(({ fetch }) => fetch()) ?? []);
    findItems.set(
      key,
      items.flatMap((item) => (item ? [{ ...item.toObject(), folder: null } as StoredItem] : [])),
    );
  }
  return (name) => findItems.get(nameKey(name)) ?? [];
}

async function askWorker(request: Request): Promise<Reply> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return new Promise<Reply>((resolve, reject) => {
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => resolve(data));
    worker.addEventListener("error", ({ message }) => reject(new Error(message)));
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}

/** Reads a file or a paste in a worker, so that a long one leaves the page free. Throws a `Refusal` if it cannot. */
export async function readInBackground(given: File | string): Promise<Spreadsheet> {
  checkSize(typeof given === "string" ? given.length : given.size);
  const kits = worldNpcs().map(
    ({ name, items }) => [nameKey(name), new Set(items.map((item) => nameKey(item.name)))] as const,
  );
  const request: Request = {
    source: typeof given === "string" ? given : new Uint8Array(await given.arrayBuffer()),
    plans: bodyPlans(),
    available: new Set(itemSources().keys()),
    // Of two NPCs with one name, the first is the one updated.
    owned: new Map(kits.toReversed()),
  };
  // A host that serves systems from another origin cannot start a worker, and then the page reads it.
  const reply = await askWorker(request).catch(() => answer(request));
  if ("refused" in reply) throw new Refusal(reply.refused);
  return reply.reading;
}
