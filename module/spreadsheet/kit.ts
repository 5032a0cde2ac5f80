/** The cells that say what an NPC carries and knows. */
import * as v from "valibot";
import { blankOf, type Properties } from "../rules/model/properties.ts";
import { BLANK_MODE, LISTING_PROPERTIES, POSSESSION_TYPES, type StoredItem } from "../rules/model/stored.ts";
import { isRecord } from "../rules/model/terms.ts";
import { json, text, whole, type Cell } from "./cells.ts";
import type { FiledItem } from "./item-columns.ts";
import { refusal } from "./numbers.ts";

export interface CountedItem {
  readonly name: string;
  readonly quantity: number;
  /** Set for `x1`, which cuts a stack down to one, where a bare name leaves it as it is. */
  readonly counted?: true;
}

export interface SkillLevel {
  readonly name: string;
  readonly level: number;
}

/** The items of a name that could be given to an NPC, the likeliest first. */
export type FindItems = (name: string) => readonly FiledItem[];

const MOST_ITEMS = 500;

export const score = whole(0, 999);

/** The entries of a list of names, in which a backslash keeps the next character as part of a name. */
function partsOf(written: string): string[] {
  const parts = written.match(/(?:\\.|[^;\n\\]){1,1000}/g) ?? [];
  if (parts.length > MOST_ITEMS) throw refusal("TooManyItems", written, { most: MOST_ITEMS });
  return parts.map((part) => part.trim()).filter(Boolean);
}

function unescaped(name: string): string {
  return name.replace(/\\(.)/g, "$1").trim();
}

/** The count in a name such as `Arrows (20)`, `Arrows x20` or `20 arrows`. */
export function bundleIn(written: string): CountedItem | undefined {
  const pattern = /^(?:(?<before>[1-9]\d{0,3}) ?[x×]? )?(?<name>\D{1,100}?)(?:,? [(x×]? ?(?<after>[1-9]\d{0,3})\)?)?$/;
  const { name, before, after = before } = pattern.exec(written)?.groups ?? {};
  return name && after ? { name, quantity: Number(after), counted: true } : undefined;
}

/** `Spear; Arrow x20`. A backslash keeps a semicolon, or an ending such as "x2", as part of a name. */
export const countedItems: Cell<readonly CountedItem[]> = {
  read: (written, context) =>
    partsOf(text.read(written, context) ?? "").map((part) => {
      const [ending = "", count = "1"] = /\s[x×]\s?(\d{1,9})$/i.exec(part) ?? [];
      const name = unescaped(part.slice(0, part.length - ending.length));
      return { name, quantity: Number(count), ...(ending && Number(count) === 1 && { counted: true as const }) };
    }),
  write: (items) =>
    text.write(
      items
        .map(
          ({ name, quantity, counted }) =>
            name.replace(/[\\;]|[x×](?=\s?\d+$)/gi, "\\$&") + (quantity === 1 && !counted ? "" : ` x${quantity}`),
        )
        .join("; "),
    ),
  readsBlank: true,
};

/** `Riding 65; Tracking 40%`. A comma after a level parts them too. */
export const skillLevels: Cell<readonly SkillLevel[]> = {
  read: (written, context) =>
    partsOf((text.read(written, context) ?? "").replace(/(?<=[\d%]),/g, ";")).map((part) => {
      const [, name, level = ""] = /^(.{1,200}?)[ :=]{1,4}(\d+ ?%?)$/.exec(part) ?? [];
      if (!name) throw refusal("NotSkill", part);
      return { name: unescaped(name), level: score.read(level, context) ?? 0 };
    }),
  write: (skills) =>
    text.write(skills.map(({ name, level }) => `${name.replace(/[\\;,]/g, "\\$&")} ${level}`).join("; ")),
};

const record = v.pipe(v.unknown(), v.check(isRecord), v.record(v.string(), v.unknown()));

const DetailsSchema = v.object({
  /** The items that a name alone would not bring back. `nth` counts from 0 among the NPC's items of that name. */
  items: v.optional(
    v.array(
      v.object({ name: v.string(), nth: v.number(), type: v.string(), img: v.optional(v.string()), system: record }),
    ),
  ),
  token: v.optional(record),
});

/** What an export says of an NPC beyond the other columns. */
export type Details = v.InferOutput<typeof DetailsSchema>;

export const details = json<Details>(DetailsSchema);

/** What other columns hold, what a fight leaves on an item, and the system's own bookkeeping. */
const UNLISTED = [
  "quantity",
  "level",
  "dropped",
  "wear",
  "absorbed",
  "loading",
  "spent",
  "coating",
  "doses",
  "stamps",
  "version",
];

function without(values: object, blank: unknown): Record<string, unknown> {
  const usual = isRecord(blank) ? blank : {};
  const kept = Object.entries(values).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(usual[key]));
  return Object.fromEntries(kept);
}

/** An item's lasting values, less those that a new one has anyway, since a cell holds only so much. */
export function essenceOf({ type, system }: StoredItem): Record<string, unknown> {
  const properties = (POSSESSION_TYPES as Partial<Record<string, Properties>>)[type];
  const values = without(system, blankOf({ ...properties, ...LISTING_PROPERTIES }));
  for (const key of UNLISTED) delete values[key];
  if (!isRecord(values.modes)) return values;
  const modes = Object.entries(values.modes).map(([id, mode]) => [id, without(mode as object, BLANK_MODE)] as const);
  return { ...values, modes: Object.fromEntries(modes) };
}
