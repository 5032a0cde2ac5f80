import type { ValuesOf } from "../rules/model/properties.ts";
import { weaponFrom, type DeepPartial } from "../rules/model/stored.ts";
import { say } from "../rules/model/text.ts";
import type { StrikeMode } from "../rules/model/weapon.ts";
import { cellsOf, headingsOf, type Column } from "./columns.ts";
import type { Row } from "./file.ts";
import { FILING, nested, type Entry, type FiledItem } from "./item-columns.ts";
import { namesAmmunition } from "./likeness.ts";
import { nameCounter, nameKey } from "./names.ts";
import type { RowReader } from "./reader.ts";
import {
  COPY,
  Draft,
  ITEM_PROPERTIES,
  MODE,
  NAME,
  WEAPON,
  WEAPON_COLUMNS,
  WEAPON_EXPORT_ORDER,
  type WeaponDraft,
} from "./weapon-columns.ts";
import { makeSense, readTraits } from "./weapon-sense.ts";

/** A weapon with only what the file says of it, and what follows from that. Its modes are in the file's order. */
export interface WeaponEntry extends Entry {
  readonly type: "weapon" | "technique";
  readonly system: DeepPartial<ValuesOf<typeof ITEM_PROPERTIES>>;
  readonly modes: DeepPartial<StrikeMode>[];
}

const MOST_MODES = 100;
const { traits: _traits, ...FIGURES } = { ...WEAPON, ...FILING };
const OWN_COLUMNS: Readonly<Record<string, Column>> = { ...WEAPON, ...FILING };
const MODE_COLUMNS = Object.values(MODE);

/** The Impact of a row, in which an aspect that follows the dice is moved to its own key. */
export function settleImpact(
  reader: RowReader,
  row: Row,
  columns: Record<"impact" | "impact.aspect", Column>,
  values: Record<string, unknown>,
): void {
  if (reader.saysNothing(row, columns.impact)) values.impact = { dice: 0, sides: 0, modifier: 0 };
  else if (reader.has(columns.impact) && !reader.written(row, columns.impact))
    reader.addError(row, columns.impact, say("Spreadsheet.Missing"));
  const { aspect, ...dice } = (values.impact ?? {}) as { aspect?: string };
  if (!aspect) return;
  values.impact = dice;
  if ((values["impact.aspect"] ??= aspect) !== aspect)
    reader.addError(row, columns["impact.aspect"], say("Spreadsheet.TwoAspects", { aspect }));
}

function readMode(reader: RowReader, row: Row, draft: WeaponDraft): Draft | undefined {
  if (!reader.saysNothing(row, MODE.impact) && !MODE_COLUMNS.some((each) => reader.written(row, each))) return;
  const values = { name: "", ...reader.read(row, MODE) } as { name: string };
  settleImpact(reader, row, MODE, values);
  const twin = draft.modes.find((mode) => nameKey(mode.values.name as string) === nameKey(values.name));
  if (twin) reader.addWarning(row, MODE.name, say("Spreadsheet.TwinMode", { name: draft.name, row: twin.row.number }));
  return new Draft(row, values);
}

/** A later row may leave the weapon's own cells empty or repeat them, but may not contradict them. */
function addFigures(reader: RowReader, { row, values, assumed }: Draft, { own, name }: WeaponDraft): void {
  for (const [key, value] of Object.entries(values)) {
    const about = OWN_COLUMNS[key];
    if (assumed.has(key)) own.assume({ [key]: value });
    else if (!about || (row !== own.row && !reader.written(row, about))) continue;
    else if (own.assumed.delete(key) || [undefined, "[]", "{}", '""'].includes(JSON.stringify(own.values[key])))
      own.values[key] = value;
    else if (JSON.stringify(own.values[key]) !== JSON.stringify(value))
      reader.addError(row, about, say("Spreadsheet.Contradicts", { name }));
  }
}

function addRow(reader: RowReader, row: Row, draft: WeaponDraft): void {
  draft.rows.push(row.number);
  if (draft.modes.length >= MOST_MODES)
    return reader.addError(row, MODE.name, say("Spreadsheet.TooManyModes", { most: MOST_MODES }));
  const figures = new Draft(row, reader.read(row, FIGURES));
  const mode = readMode(reader, row, draft);
  const others = reader.has(WEAPON.traits) ? readTraits(reader, row, figures, mode) : [];
  // Traits that are repeated on each of a weapon's rows give their mode once.
  if (mode) draft.modes.push(mode, ...(draft.modes.length === 0 ? others : []));
  addFigures(reader, figures, draft);
}

function entryOf({ name, copy, own, modes }: WeaponDraft): WeaponEntry {
  const { img, folder, ...system } = own.values as Record<string, string | undefined>;
  const assumed = [
    ...own.assumed,
    ...modes.flatMap((mode, at) => [...mode.assumed].map((key) => `modes.${at}.${key}`)),
  ];
  return {
    row: own.row.number,
    name,
    type: system.limb ? "technique" : "weapon",
    system: nested(system),
    modes: modes.map(({ values }) => ({ impact: {}, ...nested(values) })),
    ...(img && { img }),
    ...(folder && { folder }),
    ...(copy > 1 && { copy }),
    ...(assumed.length > 0 && { assumed }),
  };
}

/** A rulebook lists arrows below their bow, with no damage of their own. Such a row is reported. */
function isAmmunition(reader: RowReader, { name, own }: WeaponDraft): boolean {
  const isSo =
    namesAmmunition(name) && reader.saysNothing(own.row, MODE.impact) && !reader.written(own.row, WEAPON.weaponType);
  if (isSo) reader.addWarning(own.row, NAME.name, say("Spreadsheet.Ammunition"));
  return isSo;
}

/** One row to a strike mode. Rows with one name, or with none below a named one, are one weapon. */
export function readWeapons(reader: RowReader): Map<WeaponEntry, number[]> {
  const drafts = new Map<string, WeaponDraft>();
  let draft: WeaponDraft | undefined;
  for (const row of reader.rows()) {
    const { name } = reader.read(row, NAME);
    if (name) {
      const { copy = 1 } = reader.read(row, COPY);
      const key = `${copy} ${nameKey(name)}`;
      draft = drafts.get(key) ?? { name, copy, own: new Draft(row), modes: [], rows: [] };
      // A name that stands alone above its modes is a weapon, and any other is the title of a section.
      drafts.set(key, draft);
      if (row.cells.filter(Boolean).length === 1) continue;
    }
    if (draft && (name || reader.written(row, MODE.name))) addRow(reader, row, draft);
    else reader.addError(row, NAME.name, say("Spreadsheet.Missing"));
  }
  const weapons = [...drafts.values()].filter(
    (each) => (each.rows.length > 0 || !reader.isTitle(each.own.row, NAME.name)) && !isAmmunition(reader, each),
  );
  for (const weapon of weapons) makeSense(reader, weapon);
  return new Map(weapons.map((weapon) => [entryOf(weapon), [weapon.own.row.number, ...weapon.rows]]));
}

const HEADINGS = WEAPON_COLUMNS.flatMap(headingsOf);
const PLACES = [...new Set([...WEAPON_EXPORT_ORDER, ...HEADINGS])].map((heading) => HEADINGS.indexOf(heading ?? ""));

export function weaponRows(items: readonly FiledItem[]): string[][] {
  const count = nameCounter();
  const rows = items.flatMap((item) => {
    const { modes, limb, ...weapon } = weaponFrom(item);
    const { price = 0, description = "" } = item.system as WeaponEntry["system"];
    const copy = count(item.name);
    const before = [
      ...cellsOf(NAME, weapon),
      ...cellsOf(WEAPON, { ...weapon, price, description, limb: limb || undefined }),
    ];
    const after = [...cellsOf(FILING, item), ...cellsOf(COPY, copy > 1 ? { copy } : {})];
    const each = Object.values(modes).map((mode) => cellsOf(MODE, mode));
    return (each.length > 0 ? each : [cellsOf(MODE, {})]).map((cells) => [...before, ...cells, ...after]);
  });
  return [HEADINGS, ...rows].map((cells) => PLACES.map((place) => cells[place] ?? ""));
}
