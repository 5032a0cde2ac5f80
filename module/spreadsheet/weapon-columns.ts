import { LISTING_PROPERTIES } from "../rules/model/stored.ts";
import { MODE_PROPERTIES, TECHNIQUE_PROPERTIES } from "../rules/model/weapon.ts";
import { whole } from "./cells.ts";
import { lenient, type Column, type Columns } from "./columns.ts";
import type { Row } from "./file.ts";
import { columnsOf, FILING, nameColumn, QUANTITY, stepsColumn } from "./item-columns.ts";

/** Users' formulas point at an export's columns, so these keep their order. A new property needs no entry here. */
const WEAPON_ORDER = "weaponType size traits length durability reload weight price limb description overrides".split(
  " ",
);
const MODE_ORDER =
  `name type impact impact.aspect spread skill minParts attackModifier reachModifier block counterstrike
  projectile range draw volley cannotAttack noStrength tags overrides`.split(/\s+/);

/** A file holds both weapons and techniques, and only a technique's properties give Limb a column. */
export const ITEM_PROPERTIES = { ...TECHNIQUE_PROPERTIES, ...LISTING_PROPERTIES };

type Named<Keys extends string> = Columns & Record<Keys, Column>;

export const NAME = nameColumn("Weapon", "Item");
/** Tells apart two weapons of one name, whose rows would otherwise be joined. */
export const COPY = { copy: lenient(whole(1, 20_000), "Copy") };

export const WEAPON = {
  ...columnsOf(ITEM_PROPERTIES, WEAPON_ORDER),
  ...QUANTITY,
  ...stepsColumn(ITEM_PROPERTIES, "Steps"),
} as Columns as Named<"weaponType" | "traits" | "length">;

export const MODE = {
  ...columnsOf(MODE_PROPERTIES, MODE_ORDER),
  ...stepsColumn(MODE_PROPERTIES, "Mode steps"),
} as Named<"name" | "type" | "impact" | "impact.aspect" | "projectile" | "range" | "block" | "counterstrike">;

export const WEAPON_COLUMNS = [NAME, WEAPON, MODE, FILING, COPY];

/** The headings of an export: the released ones in their places, and then all that came later. */
export const WEAPON_EXPORT_ORDER = [
  NAME.name,
  ...WEAPON_ORDER.map((key) => WEAPON[key]),
  ...MODE_ORDER.map((key) => MODE[key]),
].map((each) => each?.headings[0]);

/** A weapon or one of its modes while it is being read. Values are keyed as their columns are. */
export class Draft {
  readonly row: Row;
  readonly values: Record<string, unknown>;
  /** The keys of the values that the file does not state. */
  readonly assumed = new Set<string>();

  constructor(row: Row, values: Record<string, unknown> = {}) {
    [this.row, this.values] = [row, values];
  }

  /** Gives each value that it does not have yet. */
  assume(values: Readonly<Record<string, unknown>>): void {
    for (const [key, value] of Object.entries(values)) {
      if (value === undefined || this.values[key] !== undefined) continue;
      this.values[key] = value;
      this.assumed.add(key);
    }
  }

  /** Another mode like this one, but for some values. */
  variant(values: Readonly<Record<string, unknown>>): Draft {
    const variant = new Draft(this.row, { ...this.values, ...values });
    for (const key of this.assumed) if (!(key in values)) variant.assumed.add(key);
    return variant;
  }
}

export interface WeaponDraft {
  readonly name: string;
  readonly copy: number;
  readonly own: Draft;
  readonly modes: Draft[];
  readonly rows: number[];
}
