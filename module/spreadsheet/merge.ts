import { handsWanted } from "../rules/engine/handling.ts";
import { bodyPlan, HUMAN } from "../rules/model/body-plans.ts";
import { partsOf } from "../rules/model/body.ts";
import { writeFormula } from "../rules/model/formula.ts";
import {
  modeFrom,
  POSSESSION_TYPES,
  weaponFrom,
  type DeepPartial,
  type StoredActor,
  type StoredItem,
} from "../rules/model/stored.ts";
import { isRecord, slugOf, STARTING_TECHNIQUES, type Overrides } from "../rules/model/terms.ts";
import type { StrikeMode } from "../rules/model/weapon.ts";
import { overrides, prose } from "./cells.ts";
import type { EquipmentEntry } from "./equipment.ts";
import type { FiledItem } from "./item-columns.ts";
import type { FindItems } from "./kit.ts";
import { nameKey } from "./names.ts";
import type { NpcEntry } from "./npcs.ts";
import type { WeaponEntry } from "./weapons.ts";

/** What a file changes in a document's `system`, by dotted path. `undefined` removes a key. */
export type Edits = Record<string, unknown>;

/** What a file changes in an NPC. Nothing that they already have is taken away. */
export interface NpcEdits {
  readonly edits: Edits;
  readonly added: readonly FiledItem[];
  /** New quantities and levels, by item id. */
  readonly counts: Readonly<Record<string, Edits>>;
  /** What the file puts in a hand that is no weapon, and so is only carried. */
  readonly unheld: readonly string[];
}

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

/** A record less the values at some paths. */
function omitting<Values extends object>(values: Values, paths: readonly string[]): Values {
  const kept = Object.entries(values).flatMap(([key, value]: [string, unknown]) => {
    if (paths.includes(key)) return [];
    const within = paths.filter((path) => path.startsWith(`${key}.`)).map((path) => path.slice(key.length + 1));
    return [[key, within.length > 0 ? omitting(value as object, within) : value]];
  });
  return Object.fromEntries(kept) as Values;
}

export function mergeItem({ name, system, assumed = [] }: EquipmentEntry | WeaponEntry, stored?: StoredItem): Edits {
  return stored
    ? differences(omitting(system, assumed), stored.system)
    : { ...differences(system, {}), slug: slugOf(name) };
}

/** Modes are matched by name, and those of one name in order. A first mode with no name means the weapon's first. */
export function mergeWeapon(entry: WeaponEntry, stored: StoredItem | undefined, newId: () => string): Edits {
  const edits = mergeItem(entry, stored);
  const { modes = {} } = (stored?.system ?? {}) as { modes?: Record<string, DeepPartial<StrikeMode>> };
  const unmatched = Object.entries(modes).map(([id, mode]) => [id, modeFrom(mode)] as const);
  const names = entry.modes.map(({ name = "" }) => nameKey(name));
  const stated = omitting({ modes: Object.fromEntries(entry.modes.entries()) }, entry.assumed ?? []).modes;
  for (const [at, mode] of entry.modes.entries()) {
    let place = unmatched.findIndex(([, { name }]) => nameKey(name) === names[at]);
    if (place < 0 && at === 0 && !mode.name)
      place = unmatched.findIndex(([, { name }]) => !names.includes(nameKey(name)));
    const [id, before] = (place < 0 ? undefined : unmatched.splice(place, 1)[0]) ?? [];
    if (!before) {
      edits[`modes.${newId()}`] = modeFrom(mode);
      continue;
    }
    // A blow that becomes a shot takes the skill and the hands of a shot too.
    const given = (stated[at]?.type ?? before.type) === before.type ? stated[at] : mode;
    Object.assign(edits, differences(restated(given ?? mode, before), before, `modes.${id}.`));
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

function hasHands({ system }: NpcEntry): boolean {
  return partsOf(bodyPlan(system.bodyPlan ?? HUMAN.id)).some(({ id, grips }) => grips && id === "rightArm");
}

/** Where a file has no column for hands, a new NPC holds their first weapon, and a shield if a hand is left. */
function startingHands(entry: NpcEntry, items: readonly StoredItem[]): NpcEntry["hands"] {
  if (Object.keys(entry.hands).length > 0 || !hasHands(entry)) return entry.hands;
  const weapons = items.map(weaponFrom);
  const first = weapons.find(({ weaponType }) => weaponType !== "shield");
  const second = first && handsWanted(first) > 1 ? first : weapons.find(({ weaponType }) => weaponType === "shield");
  const [main, off] = [first?.name ?? "", second?.name ?? ""];
  return entry.system.handedness === "left" ? { leftArm: main, rightArm: off } : { rightArm: main, leftArm: off };
}

/** Whoever has arms to strike with can punch and kick. An export lists all that its NPCs have. */
function startingTechniques(entry: NpcEntry, listed: readonly StoredItem[], findItems: FindItems): StoredItem[] {
  if (entry.details || !hasHands(entry)) return [];
  const isTechnique = ({ type }: StoredItem): boolean => type === "technique";
  return STARTING_TECHNIQUES.filter((name) => !namesakes(listed, name).some(isTechnique)).flatMap(
    (name) => findItems(name).find(isTechnique) ?? [],
  );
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
  const counts: Record<string, Edits> = {};
  const mention = (name: string, key: "quantity" | "level", count: number, isStated: boolean): void => {
    const fits = ({ type }: StoredItem): boolean => key === "quantity" || type === "skill";
    const holds = (item: StoredItem): boolean => key === "level" || key in item.system || item.type in POSSESSION_TYPES;
    const own = namesakes(owned, name).find((item) => fits(item) && !mentioned.includes(item));
    if (own) {
      mentioned.push(own);
      const { dropped, [key]: before } = own.system as Record<string, unknown>;
      const isOnGround = own.type === "weapon" && before === 0 && Boolean(dropped) && count === 1;
      if (isStated && holds(own) && before !== count && !isOnGround) counts[own._id] = { [key]: count };
      return;
    }
    const earlier = namesakes(mentioned, name);
    const offered = [...namesakes(owned, name), ...findItems(name)].filter(fits);
    const { nth: _nth, ...written } =
      entry.details?.items?.find((item) => nameKey(item.name) === nameKey(name) && item.nth === earlier.length) ?? {};
    // A technique and an action may share a name, and then each mention takes one of them.
    const found = offered.find(({ type }) => !earlier.some((item) => item.type === type)) ?? offered[0];
    const fresh = key === "level" ? { name, type: "skill", system: {} } : undefined;
    const source = ("type" in written ? written : (found ?? fresh)) as StoredItem | undefined;
    if (source)
      mentioned.push({ ...source, _id: newId(), system: { ...source.system, ...(holds(source) && { [key]: count }) } });
  };
  for (const { name, quantity, counted } of entry.items) mention(name, "quantity", quantity, counted ?? quantity !== 1);
  for (const { name, level } of entry.learned ?? []) mention(name, "level", level, true);
  if (!stored)
    mentioned.push(...startingTechniques(entry, mentioned, findItems).map((item) => ({ ...item, _id: newId() })));
  const added = mentioned.filter((item) => !owned.includes(item));
  const weapons = [...owned, ...added].filter(({ type }) => type === "weapon");
  const hands = stored ? entry.hands : startingHands(entry, weapons);
  const edits = { ...differences(entry.system, stored?.system), ...handEdits(hands, stored, weapons) };
  const unheld = [...new Set(Object.values(entry.hands))].filter(
    (name) => name && namesakes(weapons, name).length === 0,
  );
  return { edits, added, counts, unheld };
}
