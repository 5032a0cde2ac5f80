import { bodyPlans } from "../../../rules/model/body-plans.ts";
import type { Source } from "../../../spreadsheet/file.ts";
import { nameKey } from "../../../spreadsheet/names.ts";
import { termsOf, type Choices } from "../../../spreadsheet/read.ts";
import { storedItem } from "../../parts/stored.ts";
import { fetchItems, itemSources } from "./documents.ts";
import { answer, type Reply, type Request } from "./request.ts";

async function askWorker(request: Request): Promise<Reply> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return new Promise<Reply>((resolve, reject) => {
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => resolve(data));
    worker.addEventListener("error", ({ message }) => reject(new Error(message)));
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}

function givesTerm({ type }: { type: string }): boolean {
  return type === "skill" || type === "projectile";
}

/** Reads a file or a paste in a worker, so that a long one leaves the page free. */
export async function readInBackground(source: Source, choices: Choices): Promise<Reply> {
  const sources = itemSources();
  const carried = game.actors.contents.flatMap(({ items }) => items.filter(givesTerm).map(storedItem));
  const kits = game.actors
    .filter(({ type }) => type === "npc")
    .map(({ name, items }) => [nameKey(name), new Set(items.map((item) => nameKey(item.name)))] as const);
  const request: Request = {
    source,
    choices,
    plans: bodyPlans(),
    items: [...new Set(sources.map(({ name }) => name))].sort(),
    ...termsOf([...carried, ...(await fetchItems(sources.filter(givesTerm)))]),
    // Of two NPCs with one name, the first row's is the first.
    owned: new Map(kits.toReversed()),
  };
  // A host that serves systems from another origin cannot start a worker, and then the page reads it.
  return askWorker(request).catch(() => answer(request));
}
