/** Documents as rows: for an export, and for a preview of what will be stored. */
import { resultOf, type EntryChange, type Filed } from "./changes.ts";
import { unguard } from "./cells.ts";
import { equipmentRows } from "./equipment.ts";
import { writeRows } from "./file.ts";
import type { FiledItem } from "./item-columns.ts";
import type { FindItems } from "./kit.ts";
import { npcRows, type FiledActor } from "./npcs.ts";
import { COLUMNS, type Kind, type Spreadsheet } from "./read.ts";
import { MODE } from "./weapon-columns.ts";
import { weaponRows } from "./weapons.ts";

/** The header, and then the rows. */
function rowsOf(kind: Kind, documents: readonly Filed[], findShipped?: FindItems): string[][] {
  if (kind === "npcs") return npcRows(documents as FiledActor[], findShipped);
  const items = documents as FiledItem[];
  return kind === "weapons" ? weaponRows(items) : equipmentRows(items, kind === "armor" ? kind : "projectile");
}

export function writeList(
  kind: Kind,
  documents: readonly Filed[],
  delimiter: "," | "\t" = ",",
  findShipped?: FindItems,
): string {
  return writeRows(rowsOf(kind, documents, findShipped), delimiter);
}

/** What decides how a thing plays, which is shown whether or not the file has it. */
const ALWAYS_SHOWN: Readonly<Record<Kind, readonly string[]>> = {
  weapons: ["Type", "Length", "Mode", "Mode type", "Impact", "Aspect", "Skill", "Hands"],
  armor: ["Blunt", "Edged", "Piercing", "Fire", "Rigid", "Covers"],
  ammunition: ["Ammunition type", "Impact", "Aspect"],
  npcs: ["Size", "Items", "Right hand", "Token size"],
};
/** Shown where an entry has one, since they may follow from other columns. */
const SHOWN_IF_SET = ["Projectile", "Range", "Size", "Reload", "Skills", "Left hand", "Kind of harm"];
const NEVER_SHOWN = ["Name", "Image", "Folder", "Copy", "Details"];
/** Shown last, where their length hides no figure. */
const PROSE = ["Description", "Biography"];
const MODE_HEADINGS = Object.values(MODE).map(({ headings }) => headings[0]);

export interface StoredValue {
  readonly text: string;
  /** What it replaces, if an update changes it. */
  readonly was?: string;
}

export interface ValueTable {
  /** With the unit, where a column has one. */
  readonly headings: readonly string[];
  /** For each entry, a row to a strike mode. Only the first has the weapon's own values. */
  readonly entries: readonly (readonly (readonly StoredValue[])[])[];
}

/** The values that some entries will have once they are imported, in the columns that matter for this file. */
export function valueTable({ kind, headings: stated }: Spreadsheet, changes: readonly EntryChange[]): ValueTable {
  const [header = [], blank = []] = rowsOf(kind, [
    { _id: "", name: "", type: "", system: { modes: { a: {} } }, items: [] },
  ]);
  const rowsFor = (document: Filed | undefined): string[][] => (document ? rowsOf(kind, [document]).slice(1) : []);
  const pairs = changes.map((change) => [rowsFor(resultOf(change)), rowsFor(change.before)] as const);
  const isSet = (place: number): boolean =>
    pairs.some(([rows]) => rows.some((row) => row[place] && row[place] !== blank[place]));
  const places = [...header.keys()].filter((place) => {
    const heading = header[place] ?? "";
    if (NEVER_SHOWN.includes(heading)) return false;
    const isChanged = pairs.some(([rows, old]) => old.some((row, at) => row[place] !== rows[at]?.[place]));
    // An export has every column, most of them with nothing to see.
    const isWanted = stated.includes(heading)
      ? stated.length < 20 || isSet(place)
      : SHOWN_IF_SET.includes(heading) && isSet(place);
    return isChanged || isWanted || ALWAYS_SHOWN[kind].includes(heading);
  });
  places.sort((a, b) => PROSE.indexOf(header[a] ?? "") - PROSE.indexOf(header[b] ?? ""));
  const columns = COLUMNS[kind].flatMap((set) => Object.values(set));
  const titled = (heading = ""): string => {
    const measure = columns.find(({ headings }) => headings[0] === heading)?.cell.measure;
    return measure && measure !== "coins" ? `${heading} (${measure})` : heading;
  };
  const entries = pairs.map(([rows, old]) =>
    rows.map((row, at) =>
      places.map((place) => {
        if (at > 0 && !MODE_HEADINGS.includes(header[place] ?? "")) return { text: "" };
        if (header[place] === "Range" && row[place] === "0" && (old[at]?.[place] ?? "0") === "0") return { text: "" };
        const [text, was] = [row[place] ?? "", old.length > 0 ? (old[at]?.[place] ?? "") : undefined];
        return { text: unguard(text), ...(was !== undefined && was !== text && { was: unguard(was) }) };
      }),
    ),
  );
  return { headings: places.map((place) => titled(header[place])), entries };
}
