/** What importing a list would do to the documents that a world has, or to none. */
import type { Size } from "../rules/model/terms.ts";
import { isRecord } from "../rules/model/terms.ts";
import type { FiledItem } from "./item-columns.ts";
import type { FindItems } from "./kit.ts";
import { iconFor } from "./likeness.ts";
import { mergeItem, mergeNpc, mergeWeapon, type Edits, type NpcEdits } from "./merge.ts";
import type { FiledActor } from "./npcs.ts";
import type { Spreadsheet } from "./read.ts";

export type ListEntry = Spreadsheet["entries"][number];
export type Filed = FiledItem | FiledActor;

/** What importing one entry would do. */
export interface EntryChange extends NpcEdits {
  readonly entry: ListEntry;
  readonly outcome: "create" | "update" | "same";
  /** The document that it updates, as it is now. */
  readonly before: Filed | undefined;
  /** Set where they change. */
  readonly img: string | undefined;
  readonly tokenSize: number | undefined;
}

/** Squares to a side. */
const TOKEN_SIZES: Readonly<Record<Size, number>> = { tiny: 1, small: 1, medium: 1, large: 2, huge: 3 };

/** The entries that no error touches. */
export function goodEntries({ entries, faulty }: Spreadsheet): ListEntry[] {
  return entries.filter(({ row }) => !faulty.has(row));
}

/** Which of the documents of its name an entry updates. A row with a limb can update only a technique. */
export function namesakeOf<Document extends { type: string }>(
  { type, copy }: ListEntry,
  namesakes: readonly Document[],
): Document | undefined {
  const fits = (each: Document | undefined): boolean => type !== "technique" || each?.type === type;
  if (!copy) return namesakes.find(fits);
  return fits(namesakes[copy - 1]) ? namesakes[copy - 1] : undefined;
}

function merged(entry: ListEntry, before: Filed | undefined, findItems: FindItems, newId: () => string): NpcEdits {
  if (entry.type === "npc") return mergeNpc(entry, before as FiledActor | undefined, findItems, newId);
  const item = before as FiledItem | undefined;
  return {
    edits: "modes" in entry ? mergeWeapon(entry, item, newId) : mergeItem(entry, item),
    added: [],
    counts: {},
    unheld: [],
  };
}

/** A token follows a change of size, unless the file gives the token a size of its own. */
function tokenSizeOf(entry: ListEntry, edits: Edits, before: Filed | undefined): number | undefined {
  if (entry.type !== "npc") return undefined;
  const old = before as FiledActor | undefined;
  const { size: oldSize = "medium" } = (old?.system ?? {}) as { size?: Size };
  // An export's Token size is left as it was by a GM who edits only Size.
  const isOwn =
    entry.tokenSize !== undefined &&
    !(old && entry.tokenSize === old.tokenSize && old.tokenSize === TOKEN_SIZES[oldSize]);
  const wanted = isOwn ? entry.tokenSize : TOKEN_SIZES[edits.size as Size];
  return wanted === old?.tokenSize ? undefined : wanted;
}

export function changeFor(
  entry: ListEntry,
  before: Filed | undefined,
  findItems: FindItems,
  newId: () => string,
): EntryChange {
  const changes = merged(entry, before, findItems, newId);
  const picture = entry.img ?? (before ? undefined : iconFor(entry.type, entry.name, entry.system));
  const img = picture === before?.img ? undefined : picture;
  const tokenSize = tokenSizeOf(entry, changes.edits, before);
  const isChanged =
    img ?? tokenSize ?? [changes.edits, changes.added, changes.counts].some((each) => Object.keys(each).length > 0);
  return { ...changes, entry, before, img, tokenSize, outcome: !before ? "create" : isChanged ? "update" : "same" };
}

function withEdits(system: object, edits: Edits): object {
  const result = structuredClone(system) as Record<string, unknown>;
  for (const [path, value] of Object.entries(edits)) {
    const keys = path.split(".");
    const last = keys.pop() ?? "";
    const owner = keys.reduce(
      (part, key) => (Object.hasOwn(part, key) && isRecord(part[key]) ? part[key] : (part[key] = {})),
      result,
    );
    if (value === undefined) delete owner[last];
    else owner[last] = value;
  }
  return result;
}

/** The document as it will be stored. */
export function resultOf({ entry, before, edits, added, counts, img, tokenSize }: EntryChange): FiledItem & FiledActor {
  const owned = before && "items" in before ? before.items : [];
  return {
    _id: "",
    name: entry.name,
    type: entry.type,
    ...before,
    ...(img && { img }),
    ...(tokenSize && { tokenSize }),
    system: withEdits(before?.system ?? {}, edits),
    items: [...owned.map((item) => ({ ...item, system: { ...item.system, ...counts[item._id] } })), ...added],
  };
}
