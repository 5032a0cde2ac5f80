/** Lists of armour and of ammunition, which have one row to an item. */
import { ARMOR_PROPERTIES } from "../rules/model/armor.ts";
import { blankOf } from "../rules/model/properties.ts";
import { LISTING_PROPERTIES, POSSESSION_TYPES } from "../rules/model/stored.ts";
import { ASPECTS, PROJECTILE_TYPES, tidied } from "../rules/model/terms.ts";
import { say } from "../rules/model/text.ts";
import { PROJECTILE_PROPERTIES } from "../rules/model/weapon.ts";
import { flag } from "./cells.ts";
import { cellsOf, type Column, type Columns, headingsOf, lenient } from "./columns.ts";
import {
  columnsOf,
  type Entry,
  type FiledItem,
  FILING,
  nameColumn,
  nested,
  QUANTITY,
  stepsColumn,
} from "./item-columns.ts";
import { bundleIn } from "./kit.ts";
import type { RowReader } from "./reader.ts";
import { Draft } from "./weapon-columns.ts";
import { settleImpact } from "./weapons.ts";

export interface EquipmentEntry extends Entry {
  readonly type: "armor" | "projectile";
  readonly system: object;
}

type Named<Keys extends string> = Columns & Record<Keys, Column>;

const armor = columnsOf({ ...ARMOR_PROPERTIES, ...LISTING_PROPERTIES }, [
  "material",
  ...ASPECTS.map((aspect) => `protection.${aspect}`),
  "rigid",
  "covers",
]) as Named<"covers" | "rigid" | "protection.blunt">;
const ARMOR = { ...armor, worn: lenient(flag, "Worn"), ...QUANTITY, ...stepsColumn(ARMOR_PROPERTIES, "Steps") };
/** One figure against every aspect, as most games give it. An export has no such column. */
const PROTECTION: { all: Column } = {
  all: {
    headings: ["Protection"],
    aliases: ["DR", "AV", "Soak", "Armour value", "Armor value", "Armour points", "Armor points"],
    cell: armor["protection.blunt"].cell,
  },
};

const ammunition = columnsOf({ ...PROJECTILE_PROPERTIES, ...LISTING_PROPERTIES }, [
  "projectileType",
  "impact",
  "impact.aspect",
]) as Named<"projectileType" | "impact" | "impact.aspect">;
const AMMUNITION = {
  ...ammunition,
  // No list of weapons has this heading, so an export is never taken for one.
  projectileType: {
    ...ammunition.projectileType,
    headings: ["Ammunition type", ...ammunition.projectileType.headings] as const,
  },
  ...QUANTITY,
  ...stepsColumn(PROJECTILE_PROPERTIES, "Steps"),
};

export const ARMOR_COLUMNS = [nameColumn("Armour", "Armor", "Item"), ARMOR, FILING, PROTECTION] as const;
export const AMMUNITION_COLUMNS = [nameColumn("Item", "Ammo"), AMMUNITION, FILING] as const;
const COLUMNS = { armor: ARMOR_COLUMNS, projectile: AMMUNITION_COLUMNS };

/** The type of ammunition that a name speaks of. */
function projectileTypeOf(name: string): string | undefined {
  const plain = name
    .toLowerCase()
    .replace("quarrel", "bolt")
    .replace(/stone|shot\b/, "bullet");
  return PROJECTILE_TYPES.find((type) => new RegExp(`\\b${type}s?\\b`).test(plain));
}

const RIGID = /plate|cuirass|\bscale\b|lamellar|splint|boiled|helm|gorget|pauldron|vambrace|gauntlet|greave|cuisse/i;

function finishArmor(reader: RowReader, draft: Draft, name: string): void {
  const { row, values } = draft;
  if (!reader.has(ARMOR.rigid) && RIGID.test([name, values.material].join(" "))) draft.assume({ rigid: true });
  const { all } = reader.read(row, PROTECTION);
  if (all !== undefined) for (const aspect of ASPECTS) values[`protection.${aspect}`] ??= all;
  if (ASPECTS.every((aspect) => values[`protection.${aspect}`] === undefined))
    reader.addWarning(row, PROTECTION.all, say("Spreadsheet.NoProtection"), { ifNew: true });
  if (!reader.written(row, ARMOR.covers))
    reader.addWarning(row, ARMOR.covers, say("Spreadsheet.NoCover"), reader.has(ARMOR.covers) ? {} : { ifNew: true });
}

function finishAmmunition(reader: RowReader, draft: Draft, name: string): void {
  const { row, values } = draft;
  settleImpact(reader, row, AMMUNITION, values);
  draft.assume({ projectileType: projectileTypeOf(name) });
  if (values.projectileType === "bullet") draft.assume({ "impact.aspect": "blunt" });
  if (!values.projectileType)
    reader.addWarning(row, AMMUNITION.projectileType, say("Spreadsheet.NoAmmunitionType"), { ifNew: true });
  if (!reader.has(AMMUNITION.impact))
    reader.addWarning(row, AMMUNITION.impact, say("Spreadsheet.NoImpact"), { ifNew: true });
}

/** A rulebook gives the weight and price of `Arrows (20)` together, and they are stored for each. Returns the name. */
function unbundle(reader: RowReader, { row, values }: Draft, name: string): string {
  const bundle = reader.has(AMMUNITION.quantity) ? undefined : bundleIn(name);
  if (!bundle) return name;
  values.quantity = bundle.quantity;
  for (const key of ["weight", "price"]) if (values[key]) values[key] = tidied(Number(values[key]) / bundle.quantity);
  reader.addWarning(row, AMMUNITION_COLUMNS[0].name, say("Spreadsheet.Bundle", { count: bundle.quantity }));
  return bundle.name;
}

export function readEquipment(reader: RowReader, type: EquipmentEntry["type"]): EquipmentEntry[] {
  const [names, own] = COLUMNS[type];
  return reader.namedRows(names.name).map(({ row, ...naming }) => {
    const draft = new Draft(row, reader.read<Columns>(row, own));
    if (type === "armor") finishArmor(reader, draft, naming.name);
    else finishAmmunition(reader, draft, (naming.name = unbundle(reader, draft, naming.name)));
    const assumed = draft.assumed.size > 0 && { assumed: [...draft.assumed] };
    return { row: row.number, ...naming, type, system: nested(draft.values), ...reader.read(row, FILING), ...assumed };
  });
}

export function equipmentRows(items: readonly FiledItem[], type: EquipmentEntry["type"]): string[][] {
  const [names, own] = COLUMNS[type];
  const blank = blankOf({ ...POSSESSION_TYPES[type], ...LISTING_PROPERTIES });
  const rows = items.map((item) => {
    const [stored, usual] = [cellsOf(own, item.system), cellsOf(own, blank)];
    return [...cellsOf(names, item), ...stored.map((cell, at) => cell || (usual[at] ?? "")), ...cellsOf(FILING, item)];
  });
  return [[names, own, FILING].flatMap(headingsOf), ...rows];
}
