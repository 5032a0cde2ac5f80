import { pause } from "../../../platform/pause.ts";
import { deletion, type Changes } from "../../../platform/updates.ts";
import { Refusal, say } from "../../../rules/model/text.ts";
import { nameKey } from "../../../spreadsheet/columns.ts";
import type { Spreadsheet } from "../../../spreadsheet/index.ts";
import { mergeNpc, mergeWeapon, type Edits, type FindItems, type NpcEdits } from "../../../spreadsheet/merge.ts";
import { storedActor, storedItem } from "../../parts/stored.ts";
import { worldNpcs, worldWeapons } from "./reading.ts";

/** What importing one entry of a file would do. */
export interface PlannedEntry extends NpcEdits {
  readonly row: number;
  readonly name: string;
  readonly type: "weapon" | "technique" | "npc";
  readonly outcome: "create" | "update" | "same";
  /** The world's documents of this name. The first is the one updated. */
  readonly namesakes: readonly (Actor | Item)[];
}

/** How many entries are worked on before the page gets a turn. */
const BATCH = 100;

function newId(): string {
  return foundry.utils.randomID();
}

function byName<Document extends Actor | Item>(documents: Document[]): (name: string) => Document[] {
  const groups = Map.groupBy(documents, ({ name }) => nameKey(name));
  return (name) => groups.get(nameKey(name)) ?? [];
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

/** Compares a file with the world as it is now. */
export async function planImport(reading: Spreadsheet, findItems: FindItems): Promise<PlannedEntry[]> {
  const planned: PlannedEntry[] = [];
  const add = (
    { row, name, type }: Spreadsheet["entries"][number],
    namesakes: PlannedEntry["namesakes"],
    merged: NpcEdits,
  ): void => {
    const changed = [merged.edits, merged.added, merged.quantities].some((changes) => Object.keys(changes).length > 0);
    const outcome = namesakes.length === 0 ? "create" : changed ? "update" : "same";
    planned.push({ row, name, type, outcome, namesakes, ...merged });
  };
  if (reading.kind === "npcs") {
    const named = byName(worldNpcs());
    await inBatches(reading.entries, (batch) => {
      for (const entry of batch) {
        const actors = named(entry.name);
        add(entry, actors, mergeNpc(entry, actors[0] && storedActor(actors[0]), findItems, newId));
      }
    });
    return planned;
  }
  const named = byName(worldWeapons());
  await inBatches(reading.entries, (batch) => {
    for (const entry of batch) {
      // A row with a limb can update only a technique. A row without one can update either type.
      const items = named(entry.name).filter(({ type }) => entry.type === "weapon" || type === "technique");
      add(entry, items, {
        edits: mergeWeapon(entry, items[0] && storedItem(items[0]), newId),
        added: [],
        quantities: {},
        unheld: [],
      });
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

async function create(planned: readonly PlannedEntry[]): Promise<void> {
  const sources = planned.map(({ name, type, edits, added }) => ({
    name,
    type,
    system: foundry.utils.expandObject(edits),
    ...(type === "npc" && { items: added }),
  }));
  const created =
    planned[0]?.type === "npc"
      ? await Actor.createDocuments(sources as Actor.CreateData[])
      : await Item.createDocuments(sources as Item.CreateData[]);
  if (created.length < planned.length) throw new Refusal(say("Editor.Import.Stopped", { row: planned[0]?.row ?? 0 }));
}

/** An NPC's new items are created first, so that a hand never holds a missing item. The rest is one write. */
async function revise(planned: readonly PlannedEntry[]): Promise<void> {
  for (const {
    namesakes: [document],
    added,
  } of planned) {
    if (document?.documentName === "Actor" && added.length > 0)
      await document.createEmbeddedDocuments("Item", added as Item.CreateData[], { keepId: true });
  }
  const updates = planned.flatMap(({ namesakes: [document], edits, quantities }) => {
    const items = Object.entries(quantities).map(([_id, quantity]) => ({ _id, system: { quantity } }));
    const changes = { ...changesOf(edits), ...(items.length > 0 && { items }) };
    return document && Object.keys(changes).length > 0 ? { ...changes, _id: document.id } : [];
  });
  if (updates.length === 0) return;
  const updated =
    planned[0]?.type === "npc"
      ? await Actor.updateDocuments(updates as never[])
      : await Item.updateDocuments(updates as never[]);
  if (updated.length === updates.length) return;
  const missed = updates.find(({ _id }) => !updated.some(({ id }) => id === _id));
  const row = planned.find(({ namesakes }) => namesakes[0]?.id === missed?._id)?.row ?? 0;
  throw new Refusal(say("Editor.Import.Stopped", { row }));
}

/** Writes a plan, a batch at a time. If it is cut short, importing the file again does the rest. */
export async function writeImport(planned: readonly PlannedEntry[], report: (done: number) => unknown): Promise<void> {
  const { create: fresh = [], update: known = [], same = [] } = Object.groupBy(planned, ({ outcome }) => outcome);
  let done = same.length;
  for (const [due, write] of [
    [fresh, create],
    [known, revise],
  ] as const) {
    await inBatches(due, async (batch) => {
      await write(batch);
      await report((done += batch.length));
    });
  }
}
