/** The layout of a file: its limits, its delimiter and quotation marks, and where its header stands. */
import Papa from "papaparse";
import { Refusal, say } from "../rules/model/text.ts";

export const SPREADSHEET_LIMITS = { megabytes: 5, rows: 20_000 } as const;

/** A ZIP holds .xlsx and .ods files; the other is the old .xls, and any workbook with a password. */
const WORKBOOK_SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];
const DELIMITERS = [",", ";", "\t", "|"];
/** How many title and empty rows may stand above the header, and how many characters they may take. */
const DEEPEST_HEADER = { rows: 50, characters: 500_000 };

export interface Sheet {
  readonly name: string;
  readonly cells: readonly (readonly string[])[];
}

/** A paste, a text file or a workbook. */
export type Source = { readonly text: string; readonly encoding?: string } | { readonly sheets: readonly Sheet[] };

export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  readonly number: number;
  readonly cells: readonly string[];
}

export interface ParsedFile {
  readonly delimiter: string;
  readonly header: Row;
  readonly rows: readonly Row[];
}

/** How much a row looks like a header: 0 if not at all. */
export type Weigh = (cells: readonly string[]) => number;

/** Refuses a file by its size alone, so that it need never be read. */
export function checkSize(bytes: number): void {
  const { megabytes } = SPREADSHEET_LIMITS;
  if (bytes > megabytes * 1024 * 1024) throw new Refusal(say("Spreadsheet.TooLarge", { megabytes }));
}

export function isWorkbook(bytes: Uint8Array): boolean {
  return WORKBOOK_SIGNATURES.some((signature) => signature.every((byte, index) => bytes[index] === byte));
}

function tidy(cell: string): string {
  return cell.replaceAll("\u200B", "").replaceAll("\u00A0", " ").trim().normalize("NFC");
}

/** The likeliest header among the first rows. Where none has a known heading, it is the first of the widest. */
export function findHeader(rows: Sheet["cells"], weigh: Weigh): { index: number; weight: number } {
  let best = { index: -1, weight: 0 };
  for (const [index, cells] of rows.slice(0, DEEPEST_HEADER.rows).entries()) {
    const short = cells.filter((cell) => cell.length < 100 && /\p{L}/u.test(cell));
    const weight = short.length < 2 ? 0 : weigh(short) || 1 - 1 / short.length;
    if (weight > best.weight) best = { index, weight };
  }
  return best;
}

/** Whether a cell's text runs over lines that are whole rows themselves, `width` cells to each. */
export function spansRows(text: string, delimiter: string, width: number): boolean {
  const lines = text.split("\n");
  return lines.length > 1 && lines.every((line) => line.split(delimiter).length >= width);
}

/**
 * Quotes the cells in which a quotation mark is only text, as in `"Widowmaker" axe`. A spreadsheet puts such cells on
 * the clipboard as they are, so in a paste a mark that is never closed, or is closed rows later, is text too.
 */
function requoted(text: string, delimiter: string, width: number): string {
  const isPaste = delimiter === "\t" || delimiter === "|";
  const opening = new RegExp(`(?<![^${delimiter}\\n])"`, "g");
  const quoted = /"[^"]*(?:""[^"]*)*"/y;
  const rest = new RegExp(`[^${delimiter}\\n]*`, "y");
  const textAt = (pattern: RegExp, at: number): string => {
    pattern.lastIndex = at;
    return pattern.exec(text)?.[0] ?? "";
  };
  const pieces: string[] = [];
  let copied = 0;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const start = found.index;
    const inside = textAt(quoted, start);
    const after = textAt(rest, start + inside.length);
    const isOneLine = inside !== "" && !inside.includes("\n");
    const isClosed = inside !== "" && after.trim() === "";
    opening.lastIndex = start + (inside.length || 1);
    if (!isPaste && (isClosed || !isOneLine)) continue;
    if (isPaste && isClosed && (isOneLine || !takesRows(text, start, opening.lastIndex, delimiter, width))) continue;
    const literal = isPaste ? textAt(rest, start) : inside + after;
    pieces.push(text.slice(copied, start), `"${literal.replaceAll('"', '""')}"`);
    opening.lastIndex = copied = start + literal.length;
  }
  return pieces.join("") + text.slice(copied);
}

/** Whether a stretch between two quotation marks holds a row's worth of cells, or lies across whole rows. */
function takesRows(text: string, start: number, end: number, delimiter: string, width: number): boolean {
  const stretch = text.slice(start, end);
  if (stretch.split(delimiter).length >= width) return true;
  const stop = text.indexOf("\n", end);
  return spansRows(text.slice(text.lastIndexOf("\n", start) + 1, stop < 0 ? undefined : stop), delimiter, width);
}

/** An empty row, a remark, or the rule below the headings of a Markdown table. */
function isNote(cells: readonly string[]): boolean {
  const filled = cells.filter(Boolean);
  return filled.every((cell) => /^:?-+:?$/.test(cell)) || (filled.length === 1 && /^(#|```)/.test(cells[0] ?? ""));
}

/** Gathers the header, and the rows below it that hold anything. */
function gather(
  index: number,
  delimiter: string,
  feed: (take: (cells: readonly string[]) => void) => void,
): ParsedFile {
  if (index < 0) throw new Refusal(say("Spreadsheet.NoHeader"));
  const rows: Row[] = [];
  let header: Row = { number: index + 1, cells: [] };
  let number = 0;
  feed((written) => {
    const cells = written.map(tidy);
    if (++number === header.number) header = { number, cells };
    if (number <= header.number || isNote(cells) || cells.every((cell, at) => cell === header.cells[at])) return;
    if (rows.push({ number, cells }) > SPREADSHEET_LIMITS.rows) {
      throw new Refusal(say("Spreadsheet.TooManyRows", { rows: SPREADSHEET_LIMITS.rows }));
    }
  });
  return { delimiter, header, rows };
}

/** A number that a workbook holds as text may be written as any country does, like one in a paste. */
export function parseSheet({ cells }: Sheet, weigh: Weigh): ParsedFile {
  return gather(findHeader(cells, weigh).index, "\t", (take) => cells.forEach((row) => take(row)));
}

/** Finds the delimiter and the header by the headings that it knows. */
export function parseRows(written: string, weigh: Weigh): ParsedFile {
  // Ctrl-Z ends a file from some Windows programs.
  const text = written
    .replace(/^\uFEFF/, "")
    .replace(/\r+\n|\r/g, "\n")
    .replaceAll("\u001A", "");
  const readings = DELIMITERS.map((delimiter) => {
    const top = requoted(text.slice(0, DEEPEST_HEADER.characters), delimiter, Infinity);
    const { data } = Papa.parse<string[]>(top, { delimiter, newline: "\n", preview: DEEPEST_HEADER.rows });
    const header = findHeader(data, weigh);
    return { ...header, delimiter, width: data[header.index]?.length ?? 0 };
  });
  const { index, delimiter, width } = readings.reduce((best, each) => (each.weight > best.weight ? each : best));
  return gather(index, delimiter, (take) => {
    let row = 0;
    Papa.parse<string[]>(requoted(text, delimiter, width), {
      delimiter,
      newline: "\n",
      step: ({ data, errors }) => {
        row += 1;
        if (errors.length > 0) throw new Refusal(say("Spreadsheet.Quotes", { row }));
        take(data);
      },
    });
  });
}

/** The byte-order mark is what makes Excel read it as UTF-8. */
export function writeRows(rows: readonly (readonly string[])[], delimiter: "," | "\t"): string {
  // A tab within a quoted cell is how a swallowed row is told from a cell of several lines.
  const cells = rows.map((row) => row.map((cell) => (delimiter === "\t" ? cell.replaceAll("\t", " ") : cell)));
  return `\uFEFF${Papa.unparse(cells, { delimiter })}\r\n`;
}
