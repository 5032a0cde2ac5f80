/** Works out what kind of list a file is, and reads it. */
import { skillsFrom, type StoredItem } from "../rules/model/stored.ts";
import { Refusal, say, type Text } from "../rules/model/text.ts";
import type { Term } from "./cells.ts";
import { matcher, type Column, type Columns } from "./columns.ts";
import { AMMUNITION_COLUMNS, ARMOR_COLUMNS, readEquipment, type EquipmentEntry } from "./equipment.ts";
import {
  checkSize,
  findHeader,
  parseRows,
  parseSheet,
  type ParsedFile,
  type Sheet,
  type Source,
  type Weigh,
} from "./file.ts";
import { namesAmmunition } from "./likeness.ts";
import { nameKey } from "./names.ts";
import { NPC_COLUMNS, readNpcs, skillColumns, type NpcEntry, type Stock } from "./npcs.ts";
import { refusal } from "./numbers.ts";
import { answerIn, RowReader, type Mapping, type Problem, type Question } from "./reader.ts";
import { MODE, WEAPON, WEAPON_COLUMNS } from "./weapon-columns.ts";
import { readWeapons, type WeaponEntry } from "./weapons.ts";

export const KINDS = ["weapons", "armor", "ammunition", "npcs"] as const;
export type Kind = (typeof KINDS)[number];

/** The first set of each has the column of names. */
export const COLUMNS: Readonly<Record<Kind, readonly Columns[]>> = {
  weapons: WEAPON_COLUMNS,
  armor: ARMOR_COLUMNS,
  ammunition: AMMUNITION_COLUMNS,
  npcs: NPC_COLUMNS,
};
const MATCHERS = KINDS.map((kind) => matcher(COLUMNS[kind]));

/** What a reader must know of the world that a list is for. */
export interface World extends Stock {
  /** The types of ammunition that it has. */
  readonly projectiles: readonly Term[];
}

/** What the GM has said about a file. */
export interface Choices {
  readonly kind?: Kind | undefined;
  readonly sheet?: string | undefined;
  readonly mappings?: readonly Mapping[] | undefined;
}

type List =
  | { readonly kind: "weapons"; readonly entries: readonly WeaponEntry[] }
  | { readonly kind: "armor" | "ammunition"; readonly entries: readonly EquipmentEntry[] }
  | { readonly kind: "npcs"; readonly entries: readonly NpcEntry[] };

/** What a spreadsheet holds. */
export type Spreadsheet = List & {
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
  readonly questions: readonly Question[];
  /** The first rows of the entries that an error keeps from being imported. */
  readonly faulty: ReadonlySet<number>;
  /** The first row of the entry that each row belongs to. */
  readonly firstRows: ReadonlyMap<number, number>;
  /** Our headings for the columns that it has. */
  readonly headings: readonly string[];
  readonly sheet?: string | undefined;
};

/** A table was found, but not what it lists. Mapping its headings may settle that. */
export class UnclearHeader extends Refusal {
  readonly questions: readonly Question[];

  constructor(reason: Text, questions: readonly Question[]) {
    super(reason);
    this.questions = questions;
  }
}

function meantBy(heading: string, mappings: readonly Mapping[]): string {
  return answerIn(mappings, "", heading) ?? heading;
}

/** A row with a heading for names comes before any other, since a row of values may hold words that are headings. */
function headerWeigher(mappings: readonly Mapping[]): Weigh {
  return (cells) => {
    const matches = cells.map((cell) => MATCHERS.map((match) => match(meantBy(cell, mappings))).find(Boolean));
    const known = matches.filter((match) => match !== undefined);
    const names = known.filter(({ column }) => column.headings[0] === "Name");
    if (known.length < 2) return names.length;
    return known.length + (names.some(({ byAlias }) => !byAlias) ? 2000 : names.length > 0 ? 1000 : 0);
  };
}

function chooseSheet(sheets: readonly Sheet[], weigh: Weigh, wanted: string | undefined): Sheet {
  const named = sheets.find(({ name }) => nameKey(name) === nameKey(wanted ?? ""));
  if (wanted && !named)
    throw new Refusal(
      say("Spreadsheet.NoSheet", { value: wanted, choices: sheets.map(({ name }) => name).join(", ") }),
    );
  const sheet = named ?? sheets.find(({ cells }) => findHeader(cells, weigh).weight > 1000) ?? sheets[0];
  if (!sheet) throw new Refusal(say("Spreadsheet.NoHeader"));
  return sheet;
}

/** The kind whose columns the headings fit best, or nothing if that does not tell. */
function kindOf({ header, rows }: ParsedFile, mappings: readonly Mapping[]): Kind | undefined {
  const headings = header.cells.map((cell) => meantBy(cell, mappings));
  const found = MATCHERS.map((match) => [...new Set(headings.flatMap((heading) => match(heading)?.column ?? []))]);
  // A heading such as Armour names the entries of one kind of list only.
  const named = found.filter((columns) => columns.some((each) => each.headings[0] === "Name"));
  const [weapons = 0, armor = 0, ammunition = 0, npcs = 0] = found.map((columns) =>
    named.length === 0 || named.includes(columns) ? columns.length : 0,
  );
  if (armor > Math.max(weapons, npcs)) return "armor";
  if (npcs >= Math.max(weapons, ammunition)) return npcs > weapons ? "npcs" : undefined;
  // Ammunition has no column that weapons lack, so its names must often decide.
  const place = headings.findIndex((heading) => MATCHERS[2]?.(heading)?.column.headings[0] === "Name");
  const mostAre = rows.filter(({ cells }) => namesAmmunition(cells[place] ?? "")).length * 2 > rows.length;
  return ammunition > weapons || (ammunition === weapons && mostAre) ? "ammunition" : "weapons";
}

/** In many rulebooks Type is the type of damage, or says only melee or ranged. The column's words tell which. */
function meaningOfType(file: ParsedFile): Mapping[] {
  const reader = new RowReader(file, WEAPON_COLUMNS);
  const from = file.header.cells.find((cell) => MATCHERS[0]?.(cell)?.column === WEAPON.weaponType);
  const cells = file.rows.slice(0, 200).map((row) => [row, reader.written(row, WEAPON.weaponType)] as const);
  const fitting = (about: Column): number =>
    cells.filter(([row, cell]) => cell && reader.readAs(row, about, cell)).length;
  const usual = fitting(WEAPON.weaponType);
  const other = [MODE["impact.aspect"], MODE.type].find((about) => !reader.has(about) && fitting(about) > usual * 2);
  return from && other ? [{ column: "", from, to: other.headings[0] }] : [];
}

/** A rulebook heads its column of names with the table's title, such as Simple Weapons. */
function namesByTitle({ header }: ParsedFile, mappings: readonly Mapping[]): Mapping[] {
  const columns = header.cells.map((cell) => MATCHERS.flatMap((match) => match(meantBy(cell, mappings))?.column ?? []));
  const [from = ""] = header.cells;
  const isTitle = /\b(weapons?|armou?rs?|ammunition|monsters?|foes?)$/i.test(from);
  return isTitle && !columns.flat().some(({ headings }) => headings[0] === "Name")
    ? [{ column: "", from, to: "Name" }]
    : [];
}

function readEntries(kind: Kind, reader: RowReader, world: World, skills: Columns): List & { rows?: number[][] } {
  if (kind === "npcs") return { kind, entries: readNpcs(reader, world, skills) };
  if (kind !== "weapons") return { kind, entries: readEquipment(reader, kind === "armor" ? kind : "projectile") };
  const weapons = readWeapons(reader);
  return { kind, entries: [...weapons.keys()], rows: [...weapons.values()] };
}

function parse(
  source: Source,
  weigh: Weigh,
  wanted: string | undefined,
): { file: ParsedFile; sheet?: string; notes: Text[] } {
  if ("sheets" in source) {
    const sheet = chooseSheet(source.sheets, weigh, wanted);
    const others = source.sheets.filter((each) => each !== sheet).map(({ name }) => name);
    const note = say("Spreadsheet.OtherSheets", { name: sheet.name, others: others.join(", ") });
    return { file: parseSheet(sheet, weigh), sheet: sheet.name, notes: others.length > 0 && !wanted ? [note] : [] };
  }
  checkSize(source.text.length);
  return { file: parseRows(source.text, weigh), notes: [] };
}

/** Reads a list. The headings say of what, unless `choices` does. Throws a `Refusal` if it cannot be read at all. */
export function readList(source: Source, world: World, choices: Choices = {}): Spreadsheet {
  const { mappings: answers = [] } = choices;
  const { file, sheet, notes } = parse(source, headerWeigher(answers), choices.sheet);
  const given = [...namesByTitle(file, answers), ...answers];
  const found = choices.kind ?? kindOf(file, given);
  const kind = found ?? "weapons";
  const skills = kind === "npcs" ? skillColumns(world.skills) : {};
  const mappings = [...(kind === "weapons" ? meaningOfType(file) : []), ...given];
  const added = { Skill: world.skills, Projectile: world.projectiles };
  const reader = new RowReader(file, [...COLUMNS[kind], skills], mappings, added);
  const headings = reader.columns.map((each) => each.headings[0]);
  const isNamed = headings.includes("Name") && headings.length > 1;
  if (!isNamed) throw new UnclearHeader(say("Spreadsheet.NoHeader"), reader.questions);
  if (file.rows.length === 0) throw new Refusal(say("Spreadsheet.NoRows"));
  if (!found) throw new UnclearHeader(say("Spreadsheet.UnclearKind"), reader.questions);

  const { rows, ...list } = readEntries(kind, reader, world, skills);
  const { errors, warnings, questions } = reader;
  warnings.push(...notes.map((message) => ({ row: file.header.number, column: "", message })));
  if ("text" in source) warnings.push(...garbledCells(file, source.encoding));
  for (const problems of [errors, warnings]) problems.sort((a, b) => a.row - b.row);
  const groups = rows ?? list.entries.map(({ row }) => [row]);
  const firstRows = new Map(groups.flatMap(([first = 0, ...rest]) => [first, ...rest].map((row) => [row, first])));
  const isHeaderWrong = errors.some(({ row }) => row === file.header.number);
  const faulty = new Set(isHeaderWrong ? firstRows.values() : errors.flatMap(({ row }) => firstRows.get(row) ?? []));
  return { ...list, errors, warnings, questions, faulty, firstRows, headings, sheet };
}

/** The first cell that shows whether a file was read in the right encoding, where that is in doubt. */
function garbledCells({ header, rows }: ParsedFile, encoding = "utf-8"): Problem[] {
  const doubtful = encoding === "windows-1252" ? /[^\0-\x7F]/ : /\uFFFD/;
  const row = rows.find(({ cells }) => cells.some((cell) => doubtful.test(cell)));
  if (!row) return [];
  const place = row.cells.findIndex((cell) => doubtful.test(cell));
  const { reason } = refusal("Encoding", row.cells[place] ?? "", { encoding });
  return [{ row: row.number, column: header.cells[place] ?? "", message: reason }];
}

/** The skills and the types of ammunition among some items. */
export function termsOf(items: readonly StoredItem[]): Pick<World, "skills" | "projectiles"> {
  const skills = items
    .flatMap((item) => skillsFrom([item]))
    .map(({ slug, name }) => [slug, { id: slug, name }] as const);
  const types = items.flatMap(({ system }) => (system as { projectileType?: string }).projectileType || []);
  return { skills: [...new Map(skills).values()], projectiles: [...new Set(types)].map((id) => ({ id, name: id })) };
}
