import Papa from "papaparse";
import { Refusal, say } from "../rules/model/text.ts";

export const SPREADSHEET_LIMITS = { megabytes: 5, rows: 20_000 } as const;

/** A ZIP holds .xlsx and .ods files; the other is the old .xls. */
const WORKBOOK_SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

/** Windows-1252 from 0x80 to 0x9F. Some versions of Node decode these as control characters. */
const WINDOWS_SYMBOLS = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";

/** Refuses a file by its size alone, so that it need never be read. */
export function checkSize(bytes: number): void {
  const { megabytes } = SPREADSHEET_LIMITS;
  if (bytes > megabytes * 1024 * 1024) throw new Refusal(say("Spreadsheet.TooLarge", { megabytes }));
}

/** Without a byte-order mark, UTF-16 shows as a zero in every other byte of plain letters. */
function wideEncoding(bytes: Uint8Array): "utf-16le" | "utf-16be" | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, 200);
  const zerosAt = (parity: number): number => start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zerosAt(1) > start.length / 4) return "utf-16le";
  return zerosAt(0) > start.length / 4 ? "utf-16be" : null;
}

function narrowText(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const text = new TextDecoder("windows-1252").decode(bytes);
    return text.replace(/[\u0080-\u009F]/g, (code) => WINDOWS_SYMBOLS.charAt(code.charCodeAt(0) - 0x80));
  }
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252. */
export function decode(bytes: Uint8Array): string {
  checkSize(bytes.length);
  if (WORKBOOK_SIGNATURES.some((signature) => signature.every((byte, index) => bytes[index] === byte))) {
    throw new Refusal(say("Spreadsheet.Workbook"));
  }
  const wide = wideEncoding(bytes);
  const text = wide ? new TextDecoder(wide).decode(bytes) : narrowText(bytes);
  if (text.includes("\0")) throw new Refusal(say("Spreadsheet.NotText"));
  return text;
}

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

const DELIMITERS = [",", ";", "\t", "|"];
/** How many title and empty rows may stand above the header. */
const DEEPEST_HEADER = 50;

/** A heading or a choice with its case, spacing, punctuation and any unit in brackets taken away. */
export function simplified(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\([^()]*\)|\[[^[\]]*\]|[^\p{L}\p{N}]/gu, "");
}

function findHeader(text: string, isHeading: (simple: string) => boolean): { delimiter: string; index: number } {
  let best = { delimiter: ",", index: -1, headings: 0 };
  for (const delimiter of DELIMITERS) {
    const { data } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: DEEPEST_HEADER });
    for (const [index, cells] of data.entries()) {
      const names = cells.filter((cell) => cell.length < 100).map(simplified);
      const headings = names.includes("name") ? names.filter(isHeading).length : 0;
      if (headings > best.headings) best = { delimiter, index, headings };
    }
  }
  if (best.headings < 2) throw new Refusal(say("Spreadsheet.NoHeader"));
  return best;
}

function isNote(cells: readonly string[]): boolean {
  const filled = cells.filter(Boolean);
  return filled.length === 0 || (filled.length === 1 && /^(#|```)/.test(cells[0] ?? ""));
}

/** Finds the delimiter and the header by the headings that it knows, and gives the rows below that hold anything. */
export function parseRows(written: string, isHeading: (simple: string) => boolean): ParsedFile {
  // Ctrl-Z ends a file from some Windows programs.
  const text = written
    .replace(/^\uFEFF/, "")
    .replace(/\r+\n|\r/g, "\n")
    .replaceAll("\u001A", "");
  const { delimiter, index } = findHeader(text, isHeading);
  const rows: Row[] = [];
  let header: Row = { number: index + 1, cells: [] };
  let number = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step: ({ data, errors }) => {
      number += 1;
      if (errors.length > 0) throw new Refusal(say("Spreadsheet.Quotes", { row: number }));
      const cells = data.map((cell) => cell.replaceAll("\u200B", "").replaceAll("\u00A0", " ").trim().normalize("NFC"));
      if (number === header.number) header = { number, cells };
      if (number <= header.number || isNote(cells) || cells.every((cell, at) => cell === header.cells[at])) return;
      if (rows.push({ number, cells }) > SPREADSHEET_LIMITS.rows) {
        throw new Refusal(say("Spreadsheet.TooManyRows", { rows: SPREADSHEET_LIMITS.rows }));
      }
    },
  });
  return { delimiter, header, rows };
}

/** The byte-order mark is what makes Excel read it as UTF-8. */
export function writeRows(rows: readonly (readonly string[])[], delimiter: "," | "\t"): string {
  return `\uFEFF${Papa.unparse(rows as string[][], { delimiter })}\r\n`;
}
