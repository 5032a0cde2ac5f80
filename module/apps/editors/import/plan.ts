import { pause } from "../../../platform/pause.ts";
import { deletion, type Changes } from "../../../platform/updates.ts";
import { STARTING_TECHNIQUES } from "../../../rules/model/terms.ts";
import { Refusal, say } from "../../../rules/model/text.ts";
import { changeFor, goodEntries, namesakeOf, type EntryChange } from "../../../spreadsheet/changes.ts";
import type { Edits } from "../../../spreadsheet/merge.ts";
import { nameKey } from "../../../spreadsheet/names.ts";
import type { Kind, Spreadsheet } from "../../../spreadsheet/read.ts";
import { editorWord } from "../../parts/words.ts";
import { filed, itemFinder, worldDocuments } from "./documents.ts";

/** What importing one entry of a file would do to this world. */
export interface PlannedEntry extends EntryChange {
  /** The one that it updates. */
  readonly document: Actor | Item | undefined;
  /** Whether the world has more of its name than the file has. */
  readonly hasTwins: boolean;
}

/** How many entries are worked on before the page gets a turn. */
const BATCH = 100;

function newId(): string {
  return foundry.utils.randomID();
}

async function inBatches<Entry>(entries: readonly Entry[], work: (batch: Entry[]) => unknown): Promise<void> {
  let rested = performance.now();
  for (let start = 0; start < entries.length; start += BATCH) {
    await work(entries.slice(start, start + BATCH));
    if (performance.now() - rested < 30) continue;
    await pause();
    rested = performance.now();
  }
}

/** Compares the entries that have no error with the world as it is now. */
export async function planImport(reading: Spreadsheet): Promise<PlannedEntry[]> {
  const entries = goodEntries(reading);
  const wanted = entries.flatMap((entry) => (entry.type === "npc" ? [...entry.items, ...(entry.learned ?? [])] : []));
  const findItems = await itemFinder(
    reading.kind === "npcs" ? [...STARTING_TECHNIQUES, ...wanted.map(({ name }) => name)] : [],
  );
  const inWorld = Map.groupBy(worldDocuments(reading.kind), ({ name }) => nameKey(name));
  const inFile = Map.groupBy<string, { name: string }>(reading.entries, ({ name }) => nameKey(name));
  const planned: PlannedEntry[] = [];
  await inBatches(entries, (batch) => {
    for (const entry of batch) {
      const namesakes = inWorld.get(nameKey(entry.name)) ?? [];
      const document = namesakeOf(entry, namesakes);
      const hasTwins = namesakes.length > (inFile.get(nameKey(entry.name))?.length ?? 0);
      planned.push({ ...changeFor(entry, document && filed(document), findItems, newId), document, hasTwins });
    }
  });
  return planned;
}

function changesOf(edits: Edits): Changes {
  const changes = Object.entries(edits).map(([path, value]) =>
    value === undefined ? deletion(`system.${path}`) : { [`system.${path}`]: value },
  );
  return Object.assign({}, ...changes) as Changes;
}

function stopped({ entry }: PlannedEntry): Refusal {
  return new Refusal(say("Editor.Import.Stopped", { row: entry.row }));
}

/** Makes the folders that new entries go in, where the world lacks them, and tells each entry's. */
async function makeFolders(
  kind: Kind,
  fresh: readonly PlannedEntry[],
): Promise<(planned: PlannedEntry) => string | null> {
  const type = kind === "npcs" ? "Actor" : "Item";
  const usual = editorWord(`Import.Folder.${kind}`);
  const nameOf = ({ entry }: PlannedEntry): string => entry.folder || usual;
  const existing = (): Map<string, string> =>
    new Map(game.folders.filter((folder) => folder.type === type).map(({ name, id }) => [nameKey(name), id]));
  const known = existing();
  const names = new Map(fresh.map((planned) => [nameKey(nameOf(planned)), nameOf(planned)]));
  const missing = [...names].filter(([key]) => !known.has(key)).map(([, name]) => ({ name, type }) as const);
  if (missing.length > 0) await Folder.createDocuments(missing);
  const ids = existing();
  return (planned) => ids.get(nameKey(nameOf(planned))) ?? null;
}

function sourceOf({ entry, edits, added, img, tokenSize = 1 }: PlannedEntry): object {
  const { name, type } = entry;
  const source = { name, type, img, system: foundry.utils.expandObject(edits) };
  if (entry.type !== "npc") return source;
  const token = { name, texture: { src: img }, ...entry.details?.token, width: tokenSize, height: tokenSize };
  return { ...source, items: added, prototypeToken: token };
}

async function create(
  planned: readonly PlannedEntry[],
  folderOf: (planned: PlannedEntry) => string | null,
): Promise<void> {
  const sources = planned.map((each) => ({ ...sourceOf(each), folder: folderOf(each) }));
  const created: { name: string }[] =
    planned[0]?.entry.type === "npc"
      ? await Actor.createDocuments(sources as Actor.CreateData[])
      : await Item.createDocuments(sources as Item.CreateData[]);
  const missed = planned.find(({ entry }, at) => created[at]?.name !== entry.name) ?? planned[0];
  if (created.length < planned.length && missed) throw stopped(missed);
}

function updateOf({ document, edits, counts, img, tokenSize }: PlannedEntry): object[] {
  const items = Object.entries(counts).map(([_id, system]) => ({ _id, system }));
  const changes = {
    ...changesOf(edits),
    ...(items.length > 0 && { items }),
    ...(img && { img }),
    ...(tokenSize && { prototypeToken: { width: tokenSize, height: tokenSize } }),
  };
  return Object.keys(changes).length > 0 ? [{ ...changes, _id: document?.id }] : [];
}

/** An NPC's new items are created first, so that a hand never holds a missing item. The rest is one write. */
async function revise(planned: readonly PlannedEntry[]): Promise<void> {
  for (const { document, added } of planned) {
    if (document?.documentName === "Actor" && added.length > 0)
      await document.createEmbeddedDocuments("Item", added as Item.CreateData[], { keepId: true });
  }
  const updates = planned.flatMap(updateOf);
  if (updates.length === 0) return;
  const updated: { id: string | null }[] =
    planned[0]?.entry.type === "npc"
      ? await Actor.updateDocuments(updates as never[])
      : await Item.updateDocuments(updates as never[]);
  const missed = planned.find(
    (each) => !updated.some(({ id }) => id === each.document?.id) && updateOf(each).length > 0,
  );
  if (missed) throw stopped(missed);
}

/** Writes a plan, a batch at a time. If it is cut short, importing the file again does the rest. */
export async function writeImport(
  kind: Kind,
  planned: readonly PlannedEntry[],
  report: (done: number) => unknown,
): Promise<void> {
  const { create: fresh = [], update: known = [], same = [] } = Object.groupBy(planned, ({ outcome }) => outcome);
  const folderOf = await makeFolders(kind, fresh);
  let done = same.length;
  for (const [due, write] of [
    [fresh, create],
    [known, revise],
  ] as const) {
    await inBatches(due, async (batch) => {
      await write(batch, folderOf);
      await report((done += batch.length));
    });
  }
}
