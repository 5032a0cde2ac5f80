import type { ValuesOf } from "../rules/model/properties.ts";
import { LISTING_PROPERTIES, weaponFrom, type DeepPartial, type StoredItem } from "../rules/model/stored.ts";
import { say } from "../rules/model/text.ts";
import { MODE_PROPERTIES, TECHNIQUE_PROPERTIES, type StrikeMode } from "../rules/model/weapon.ts";
import { text } from "./cells.ts";
import { cellsOf, column, headingsOf, nameKey, type Column, type RowReader } from "./columns.ts";
import type { Row } from "./file.ts";
import { columnsOf, nested } from "./item-columns.ts";

/** Users' formulas point at an export's columns, so these keep their order. A new property needs no entry here. */
const WEAPON_ORDER = "weaponType size traits length durability reload weight price limb description overrides";
const MODE_ORDER = `name type impact impact.aspect spread skill minParts attackModifier reachModifier block counterstrike
  projectile range draw volley cannotAttack noStrength tags overrides`;

/** A file holds both weapons and techniques, and only a technique's properties give Limb a column. */
const ITEM_PROPERTIES = { ...TECHNIQUE_PROPERTIES, ...LISTING_PROPERTIES };

const NAME = { name: column(text, "Name") };
const WEAPON = columnsOf(ITEM_PROPERTIES, WEAPON_ORDER.split(/\s+/));
const MODE = columnsOf(MODE_PROPERTIES, MODE_ORDER.split(/\s+/)) as Record<"name" | "impact", Column>;

export const WEAPON_COLUMNS = [NAME, WEAPON, MODE];

/** A weapon with only what the file says of it. Its modes are in the file's order. */
export interface WeaponEntry {
  readonly row: number;
  readonly name: string;
  readonly type: "weapon" | "technique";
  readonly system: DeepPartial<ValuesOf<typeof ITEM_PROPERTIES>>;
  readonly modes: DeepPartial<StrikeMode>[];
}

interface Draft extends Omit<WeaponEntry, "type" | "system"> {
  /** The weapon's own values, by the keys of their columns. */
  readonly values: Record<string, unknown>;
  readonly modeNames: Set<string>;
}

function addMode(reader: RowReader, row: Row, draft: Draft): void {
  const { name = "", impact = {}, ...rest }: DeepPartial<StrikeMode> = nested(reader.read(row, MODE));
  if (!Object.values(MODE).some((each) => reader.written(row, each))) {
    if (!Object.values(WEAPON).some((each) => reader.written(row, each)))
      reader.addError(row, null, say("Spreadsheet.OnlyName"));
    return;
  }
  if (reader.has(MODE.impact) && !reader.written(row, MODE.impact))
    reader.addError(row, MODE.impact, say("Spreadsheet.Missing"));
  if (draft.modeNames.has(nameKey(name)))
    reader.addError(row, MODE.name, say("Spreadsheet.TwinMode", { name: draft.name }));
  draft.modeNames.add(nameKey(name));
  draft.modes.push({ name, ...rest, impact });
}

/** A later row may leave the weapon's own cells empty or repeat them, but may not contradict them. */
function addFigures(reader: RowReader, row: Row, draft: Draft): void {
  const known = draft.values;
  for (const [key, value] of Object.entries(reader.read(row, WEAPON))) {
    const about = WEAPON[key];
    if (!about || (row.number !== draft.row && !reader.written(row, about))) continue;
    const said = known[key] !== undefined && !["[]", "{}", '""'].includes(JSON.stringify(known[key]));
    if (!said) known[key] = value;
    else if (JSON.stringify(known[key]) !== JSON.stringify(value)) {
      reader.addError(row, about, say("Spreadsheet.Contradicts", { name: draft.name }));
    }
  }
}

/** One row to a strike mode. Rows with one name, or with none below a named one, are one weapon. */
export function readWeapons(reader: RowReader): WeaponEntry[] {
  const drafts = new Map<string, Draft>();
  let draft: Draft | undefined;
  for (const row of reader.rows()) {
    const { name } = reader.read(row, NAME);
    if (name)
      draft = drafts.get(nameKey(name)) ?? { row: row.number, name, values: {}, modes: [], modeNames: new Set() };
    if (!draft || (!name && !reader.written(row, MODE.name))) {
      reader.addError(row, NAME.name, say("Spreadsheet.Missing"));
      continue;
    }
    drafts.set(nameKey(draft.name), draft);
    addFigures(reader, row, draft);
    addMode(reader, row, draft);
  }
  return [...drafts.values()].map(({ row, name, values, modes }) => ({
    row,
    name,
    type: values.limb ? "technique" : "weapon",
    system: nested(values),
    modes,
  }));
}

export function weaponRows(items: readonly StoredItem[]): string[][] {
  const rows = items.flatMap((item) => {
    const { modes, limb, ...weapon } = weaponFrom(item);
    const { price = 0, description = "" } = item.system as WeaponEntry["system"];
    const own = [
      ...cellsOf(NAME, weapon),
      ...cellsOf(WEAPON, { ...weapon, price, description, limb: limb || undefined }),
    ];
    const each = Object.values(modes).map((mode) => cellsOf(MODE, mode));
    return (each.length > 0 ? each : [cellsOf(MODE, {})]).map((cells) => [...own, ...cells]);
  });
  return [WEAPON_COLUMNS.flatMap(headingsOf), ...rows];
}
