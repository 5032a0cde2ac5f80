import { isRecord } from "../rules/model/terms.ts";
import { refusalIn, say, type Text } from "../rules/model/text.ts";
import type { Cell } from "./cells.ts";
import { simplified, type ParsedFile, type Row } from "./file.ts";

/** Headings are part of the file format, so they are the same in every language. The first is the one written. */
export interface Column<Value = unknown> {
  readonly headings: readonly [string, ...string[]];
  readonly cell: Cell<Value>;
}

export type Columns = Readonly<Record<string, Column>>;

export type Values<Set extends Columns> = { -readonly [Key in keyof Set]?: ReturnType<Set[Key]["cell"]["read"]> };

export interface Problem {
  readonly row: number;
  /** The heading as the file has it; blank for a problem with the whole row. */
  readonly column: string;
  readonly message: Text;
}

export function column<Value>(cell: Cell<Value>, ...headings: [string, ...string[]]): Column<Value> {
  return { headings, cell };
}

export function keyOfHeading(columns: Columns, simple: string): string | undefined {
  return Object.keys(columns).find((key) => columns[key]?.headings.some((heading) => simplified(heading) === simple));
}

export function headingsOf(columns: Columns): string[] {
  return Object.values(columns).map(({ headings }) => headings[0]);
}

/** A column's key is the path of its value in the record. */
export function cellsOf(columns: Columns, record: object): string[] {
  return Object.entries(columns).map(([path, { cell }]) => {
    const value = path.split(".").reduce<unknown>((part, key) => (isRecord(part) ? part[key] : undefined), record);
    return value === undefined ? "" : cell.write(value);
  });
}

/** Reads a table's rows by its headings, and gathers what is wrong with them. */
export class RowReader {
  readonly errors: Problem[] = [];
  readonly warnings: Problem[] = [];
  readonly #file: ParsedFile;
  /** Where each known column stands, by its first heading. */
  readonly #places = new Map<string, number>();

  constructor(file: ParsedFile, sets: readonly Columns[]) {
    this.#file = file;
    const { number: row, cells } = file.header;
    for (const [place, heading] of cells.entries()) {
      const known = sets.map((set) => set[keyOfHeading(set, simplified(heading)) ?? ""]).find(Boolean)?.headings[0];
      if (known && this.#places.has(known))
        this.errors.push({ row, column: heading, message: say("Spreadsheet.TwinColumn") });
      else if (known) this.#places.set(known, place);
      else if (heading) this.warnings.push({ row, column: heading, message: say("Spreadsheet.UnknownColumn") });
    }
  }

  has({ headings }: Column): boolean {
    return this.#places.has(headings[0]);
  }

  addError(row: Row, about: Column | null, message: Text): void {
    const [heading = ""] = about?.headings ?? [];
    this.errors.push({
      row: row.number,
      column: this.#file.header.cells[this.#places.get(heading) ?? -1] ?? heading,
      message,
    });
  }

  /** The rows that can be taken for entries. */
  rows(): Row[] {
    const { rows, header } = this.#file;
    const last = rows.at(-1);
    const summed =
      last && rows.length > 1 && /^(grand)?totals?$|^sum$/.test(simplified(last.cells.find(Boolean) ?? ""));
    if (summed) this.warnings.push({ row: last.number, column: "", message: say("Spreadsheet.TotalRow") });
    // A row with cells past the last heading has usually been split at a decimal comma, so none of it can be trusted.
    const isSplit = (row: Row): boolean => row.cells.slice(header.cells.length).some(Boolean);
    for (const row of rows.filter(isSplit)) this.addError(row, null, say("Spreadsheet.ExtraCells"));
    return rows.filter((row) => !isSplit(row) && !(summed && row === last));
  }

  /** The text of a cell, before it is read. */
  written(row: Row, { headings }: Column): string {
    return row.cells[this.#places.get(headings[0]) ?? -1] ?? "";
  }

  /** The values of the columns that the file has. A cell that cannot be read is complained of and left out. */
  read<Set extends Columns>(row: Row, columns: Set): Values<Set> {
    const values: Record<string, unknown> = {};
    for (const [key, each] of Object.entries(columns)) {
      const written = this.written(row, each);
      if (!this.has(each) || (written === "" && !each.cell.readsBlank)) continue;
      try {
        values[key] = each.cell.read(written, this.#file.delimiter);
      } catch (error) {
        this.addError(row, each, refusalIn(error));
      }
    }
    return values as Values<Set>;
  }
}

/** Names that differ only in case or spacing are the same name. */
export function nameKey(name: string): string {
  return name.normalize("NFC").toLowerCase().replace(/\s+/g, " ").trim();
}

export function describeProblem({ row, column: heading, message }: Problem): Text {
  return say(heading ? "Spreadsheet.Place" : "Spreadsheet.RowPlace", { row, column: heading, message });
}
