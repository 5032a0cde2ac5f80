import { writeFormula } from "../rules/model/formula.ts";
import { modeFrom, type DeepPartial, type StoredActor, type StoredItem } from "../rules/model/stored.ts";
import { isRecord, slugOf, type Overrides } from "../rules/model/terms.ts";
import type { StrikeMode } from "../rules/model/weapon.ts";
import { overrides, prose } from "./cells.ts";
import { nameKey } from "./columns.ts";
import type { NpcEntry } from "./npcs.ts";
import type { WeaponEntry } from "./weapons.ts";

/** What a file changes in a document's `system`, by dotted path. `undefined` removes a key. */
export type Edits = Record<string, unknown>;

/** What a file changes in an NPC. Nothing that they already have is taken away. */
export interface NpcEdits {
  readonly edits: Edits;
  readonly added: readonly StoredItem[];
  /** New quantities, by item id. */
  readonly quantities: Readonly<Record<string, number>>;
  /** What the file puts in a hand that is no weapon, and so is only carried. */
  readonly unheld: readonly string[];
}

/** The items of a name that could be given to an NPC, the likeliest first. */
export type FindItems = (name: string) => readonly StoredItem[];

function plainText(html: unknown): string {
  const text = prose.write(typeof html === "string" ? html : "");
  return text.normalize("NFC").replaceAll("\u200B", "").replace(/\s+/g, " ").trim();
}

/** A cell of overrides states all of them, so one that it leaves out is removed. */
function overrideEdits(path: string, stated: Overrides, stored: Overrides = {}): Edits {
  if (overrides.write(stated) === overrides.write(stored)) return {};
  const gone = Object.entries(stored).flatMap(([ruleset, figures = {}]) =>
    Object.keys(figures)
      .filter((key) => stated[ruleset]?.[key] === undefined)
      .map((key) => [`${path}.${ruleset}.${key}`, undefined] as const),
  );
  return { ...Object.fromEntries(gone), ...differences(stated, stored, `${path}.`) };
}

function differences(stated: object, stored: unknown, prefix = ""): Edits {
  const edits: Edits = {};
  for (const [key, value] of Object.entries(stated) as [string, unknown][]) {
    const [path, before] = [prefix + key, isRecord(stored) ? stored[key] : undefined];
    if (key === "overrides") Object.assign(edits, overrideEdits(path, value as Overrides, before as Overrides));
    else if (isRecord(value)) Object.assign(edits, differences(value, before, `${path}.`));
    else if (path === "description" || path === "biography") {
      if (plainText(value) !== plainText(before)) edits[path] = value;
    } else if (JSON.stringify(value) !== JSON.stringify(before)) edits[path] = value;
  }
  return edits;
}

/** The file's mode, less what its cells do not state: a defence of "no" keeps its modifier, and flat impact its sides. */
function restated(mode: DeepPartial<StrikeMode>, stored: StrikeMode): object {
  const impact = { ...stored.impact, ...mode.impact };
  const sameDice = writeFormula(impact) === writeFormula(stored.impact);
  const disabled = (["block", "counterstrike"] as const).filter((key) => mode[key]?.enabled === false);
  return {
    ...mode,
    ...Object.fromEntries(disabled.map((key) => [key, { enabled: false }])),
    name: stored.name,
    impact: sameDice ? { aspect: impact.aspect } : impact,
  };
}

/** Modes are matched by name; a file's only mode, if it has no name, means the weapon's first. */
export function mergeWeapon(entry: WeaponEntry, stored: StoredItem | undefined, newId: () => string): Edits {
  const edits = differences(entry.system, stored?.system);
  if (!stored) edits.slug = slugOf(entry.name);
  const { modes = {} } = (stored?.system ?? {}) as { modes?: Record<string, DeepPartial<StrikeMode>> };
  const known = Object.entries(modes).map(([id, mode]) => [id, modeFrom(mode)] as const);
  for (const mode of entry.modes) {
    const namesake = known.find(([, { name }]) => nameKey(name) === nameKey(mode.name ?? ""));
    const [id, before] = namesake ?? (!mode.name && entry.modes.length === 1 ? known[0] : undefined) ?? [];
    if (before) Object.assign(edits, differences(restated(mode, before), before, `modes.${id}.`));
    else edits[`modes.${newId()}`] = modeFrom(mode);
  }
  return edits;
}

function namesakes(items: readonly StoredItem[], name: string): StoredItem[] {
  return items.filter((item) => nameKey(item.name) === nameKey(name));
}

function handEdits(wanted: NpcEntry["hands"], stored: StoredActor | undefined, weapons: readonly StoredItem[]): Edits {
  const { state } = (stored?.system ?? {}) as { state?: { hands?: Record<string, string | null> } };
  const hands = { ...state?.hands };
  const edits: Edits = {};
  for (const [part, name = ""] of Object.entries(wanted)) {
    const fitting = namesakes(weapons, name);
    if (fitting.some(({ _id }) => _id === hands[part])) continue;
    // With two of a kind there is one for each hand; with one, both hands hold it.
    const weapon = fitting.find(({ _id }) => !Object.values(hands).includes(_id)) ?? fitting[0];
    if (weapon || (!name && hands[part])) edits[`state.hands.${part}`] = weapon?._id;
    hands[part] = weapon?._id ?? null;
  }
  return edits;
}

/** The second mention of a name means a second item. A name with no count leaves a stack as it is. */
export function mergeNpc(
  entry: NpcEntry,
  stored: StoredActor | undefined,
  findItems: FindItems,
  newId: () => string,
): NpcEdits {
  const owned = stored?.items ?? [];
  const mentioned: StoredItem[] = [];
  const quantities: Record<string, number> = {};
  for (const { name, quantity } of entry.items) {
    const own = namesakes(owned, name).find((item) => !mentioned.includes(item));
    if (own) {
      mentioned.push(own);
      if (quantity !== 1 && "quantity" in own.system && own.system.quantity !== quantity)
        quantities[own._id] = quantity;
      continue;
    }
    const earlier = namesakes(mentioned, name);
    const offered = [...namesakes(owned, name), ...findItems(name)];
    // A technique and an action may share a name, and then each mention takes one of them.
    const source = offered.find(({ type }) => !earlier.some((item) => item.type === type)) ?? offered[0];
    if (!source) continue;
    const system = "quantity" in source.system ? { ...source.system, quantity } : source.system;
    mentioned.push({ ...source, _id: newId(), system });
  }
  const added = mentioned.filter((item) => !owned.includes(item));
  const weapons = [...owned, ...added].filter(({ type }) => type === "weapon");
  const edits = { ...differences(entry.system, stored?.system), ...handEdits(entry.hands, stored, weapons) };
  const unheld = [...new Set(Object.values(entry.hands))].filter(
    (name) => name && namesakes(weapons, name).length === 0,
  );
  return { edits, added, quantities, unheld };
}
