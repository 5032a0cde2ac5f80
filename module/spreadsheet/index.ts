import type { StoredActor, StoredItem } from "../rules/model/stored.ts";
import { Refusal, say } from "../rules/model/text.ts";
import { keyOfHeading, RowReader, type Columns, type Problem } from "./columns.ts";
import { checkSize, decode, parseRows, simplified, writeRows } from "./file.ts";
import { NPC_COLUMNS, npcRows, readNpcs, type KnowsItem, type NpcEntry } from "./npcs.ts";
import { readWeapons, WEAPON_COLUMNS, weaponRows, type WeaponEntry } from "./weapons.ts";

/** What a spreadsheet holds. It is fit to import only if there are no errors. */
export type Spreadsheet = { readonly errors: readonly Problem[]; readonly warnings: readonly Problem[] } & (
  | { readonly kind: "weapons"; readonly entries: readonly WeaponEntry[] }
  | { readonly kind: "npcs"; readonly entries: readonly NpcEntry[] }
);

function isIn(sets: readonly Columns[], simple: string): boolean {
  return sets.some((set) => keyOfHeading(set, simple) !== undefined);
}

/**
 * Reads weapons or NPCs from a CSV or TSV file, or from text pasted out of a spreadsheet; the headings say which.
 * Throws a `Refusal` if it cannot be read at all.
 */
export function readSpreadsheet(source: Uint8Array | string, knows: KnowsItem): Spreadsheet {
  if (typeof source === "string") checkSize(source.length);
  const text = typeof source === "string" ? source : decode(source);
  const file = parseRows(text, (simple) => isIn(WEAPON_COLUMNS, simple) || isIn(NPC_COLUMNS, simple));
  if (file.rows.length === 0) throw new Refusal(say("Spreadsheet.NoRows"));
  const count = (sets: readonly Columns[]): number =>
    file.header.cells.filter((cell) => isIn(sets, simplified(cell))).length;
  const lead = count(WEAPON_COLUMNS) - count(NPC_COLUMNS);
  if (lead === 0) throw new Refusal(say("Spreadsheet.UnclearKind"));
  const reader = new RowReader(file, lead > 0 ? WEAPON_COLUMNS : NPC_COLUMNS);
  const { errors, warnings } = reader;
  if (lead > 0) return { kind: "weapons", entries: readWeapons(reader), errors, warnings };
  return { kind: "npcs", entries: readNpcs(reader, knows), errors, warnings };
}

export function writeWeapons(items: readonly StoredItem[], delimiter: "," | "\t" = ","): string {
  return writeRows(weaponRows(items), delimiter);
}

export function writeNpcs(actors: readonly StoredActor[], delimiter: "," | "\t" = ","): string {
  return writeRows(npcRows(actors), delimiter);
}
