/** What a column is, and which one a heading means. */
import { isRecord } from "../rules/model/terms.ts";
import type { Cell } from "./cells.ts";
import { simplified } from "./names.ts";
import { worthOf } from "./numbers.ts";

/** Headings are part of the file format, so they are the same in every language. The first is the one written. */
export interface Column<Value = unknown> {
  readonly headings: readonly [string, ...string[]];
  /** What other people's lists call it. One of these counts only if no column has one of `headings`. */
  readonly aliases?: readonly string[] | undefined;
  /** Whether a list may well use its heading for something else, so that a cell which cannot be read is only a warning. */
  readonly lenient?: true;
  readonly cell: Cell<Value>;
}

export type Columns = Readonly<Record<string, Column>>;

export type Values<Set extends Columns> = {
  -readonly [Key in keyof Set]?: Exclude<ReturnType<Set[Key]["cell"]["read"]>, undefined>;
};

export interface Match {
  readonly column: Column;
  readonly byAlias: boolean;
  /** The unit that the heading names, or "". */
  readonly unit: string;
}

export function column<Value>(cell: Cell<Value>, ...headings: [string, ...string[]]): Column<Value> {
  return { headings, cell };
}

export function lenient<Value>(cell: Cell<Value>, heading: string, ...aliases: string[]): Column<Value> {
  return { headings: [heading], aliases, cell, lenient: true };
}

/** Finds the column of a heading, and its unit: `Length (cm)`, `weight_kg` or `Range in m`. */
export function matcher(sets: readonly Columns[]): (heading: string) => Match | undefined {
  const columns = sets.flatMap((set) => Object.values(set));
  const byHeading = new Map<string, Omit<Match, "unit">>();
  for (const byAlias of [true, false]) {
    for (const each of columns.toReversed())
      for (const heading of (byAlias ? each.aliases : each.headings) ?? [])
        byHeading.set(simplified(heading), { column: each, byAlias });
  }
  return (heading) => {
    if (heading.length > 100) return undefined;
    const whole = byHeading.get(simplified(heading));
    if (whole) return { ...whole, unit: /[([](?:in )?([^()[\]]*)[)\]]/.exec(heading)?.[1] ?? "" };
    const [, stem = "", unit = ""] = /^(.+?)(?:[\s_]in)?[\s_,/-]+(\S+)$/.exec(heading) ?? [];
    const { column: found } = byHeading.get(simplified(stem)) ?? {};
    return found?.cell.measure && worthOf(unit, found.cell.measure)
      ? { column: found, byAlias: true, unit }
      : undefined;
  };
}

export function headingsOf(columns: Columns): string[] {
  return Object.values(columns).map(({ headings }) => headings[0]);
}

/** A column's key is the path of its value in the record. */
export function cellsOf(columns: Columns, record: object): string[] {
  return Object.entries(columns).map(([path, { cell }]) => {
    const value = path.split(".").reduce<unknown>((part, key) => (isRecord(part) ? part[key] : undefined), record);
    return value === undefined || value === null ? "" : cell.write(value);
  });
}
