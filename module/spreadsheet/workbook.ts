import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { Refusal, say } from "../rules/model/text.ts";
import { SPREADSHEET_LIMITS, type Sheet } from "./file.ts";
import { writeNumber } from "./numbers.ts";

/** A cell that holds something: its opening tag, the prefix of its tags, and what is inside. */
const FILLED_CELL = /(<((?:\w+:)?)c(?:\s[^<>]*[^<>/])?>)((?:[^<]|<(?!\/?(?:\w+:)?c[\s>]))*)<\/\2c>/g;
/** The ids of the formats `0%` and `0.00%`, which a workbook need not spell out. */
const PERCENT_FORMATS = ["9", "10"];
/** Room for titles and empty rows, beyond the rows that count. */
const LAST_ROW = SPREADSHEET_LIMITS.rows * 2;

/** The parts of a workbook that can hold cells. Pictures are never unpacked. */
function unpack(bytes: Uint8Array): Unzipped {
  const { megabytes } = SPREADSHEET_LIMITS;
  let total = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      total += originalSize;
      if (total > megabytes * 1024 * 1024) throw new Refusal(say("Spreadsheet.TooLargeUnpacked", { megabytes }));
      return true;
    },
  });
}

/** What each style puts after a number: `%`, a unit that its format spells out, or nothing. */
function suffixesIn(styles: string): string[] {
  const formats = new Map(PERCENT_FORMATS.map((id) => [id, "%"]));
  for (const [tag] of styles.matchAll(/<(?:\w+:)?numFmt\s[^<>]*>/g)) {
    const [positive = ""] = attribute(tag, "formatCode").replaceAll("&quot;", '"').split(";");
    const [, after = ""] = /^[0#?,.]+((?:"[^"]*"|\\.|[ %])+)$/.exec(positive) ?? [];
    formats.set(attribute(tag, "numFmtId"), after.trim() === "%" ? "%" : after.replace(/["\\%]/g, "").trim());
  }
  const used = styles.split(/<\/?(?:\w+:)?cellXfs\b/)[1] ?? "";
  return Array.from(used.matchAll(/<(?:\w+:)?xf\s[^<>]*>/g), ([tag]) => formats.get(attribute(tag, "numFmtId")) ?? "");
}

function attribute(tag: string, name: string): string {
  return tag.split(new RegExp(`\\s${name}="`))[1]?.split('"')[0] ?? "";
}

/** A cell as a spreadsheet shows it, which is to fifteen digits. */
function shown(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  if (typeof value === "number") return writeNumber(Number(value.toPrecision(15)));
  return typeof value === "string" || typeof value === "boolean" ? String(value) : "";
}

/**
 * Makes text of the cells that the library would misread: it takes 3 kg for 3 and 100% for 1, and finds nothing in an
 * error such as #DIV/0! or in a formula that was never worked out.
 */
function prepared(xml: string, suffixes: readonly string[]): string {
  return xml.replace(FILLED_CELL, (cell, tag: string, prefix: string, inside: string) => {
    const [, letters = "", row = ""] = /^([A-Z]+)(\d+)$/.exec(attribute(tag, "r")) ?? [];
    // The library fills in every gap before a stray cell.
    if (letters.length > 2 || Number(row) > LAST_ROW)
      throw new Refusal(say("Spreadsheet.FarCell", { cell: letters + row }));
    const [type, suffix] = [attribute(tag, "t") || "n", suffixes[Number(attribute(tag, "s"))]];
    const [, value] = /<(?:\w+:)?v>([^<]+)/.exec(inside) ?? [];
    const asText = (text: string): string =>
      `<${prefix}c ${row && `r="${letters}${row}"`} t="str"><${prefix}v>${text}</${prefix}v></${prefix}c>`;
    if (value === undefined) return type === "n" && inside.includes(`<${prefix}f`) ? asText("#FORMULA!") : cell;
    if (type === "e") return asText(value);
    if (type !== "n" || !suffix) return cell;
    return asText(suffix === "%" ? `${shown(Number(value) * 100)}%` : `${shown(Number(value))} ${suffix}`);
  });
}

/** The sheets of an .xlsx file that hold anything. */
export async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const texts = Object.entries(unpack(bytes)).map(([name, part]) => [name, strFromU8(part)] as const);
    const suffixes = suffixesIn(texts.find(([name]) => name.endsWith("styles.xml"))?.[1] ?? "");
    const parts = texts.map(([name, xml]) => [name, strToU8(prepared(xml, suffixes))] as const);
    const sheets = await readWorkbook(new Blob([zipSync(Object.fromEntries(parts), { level: 0 })]));
    return sheets
      .filter(({ data }) => data.length > 0)
      .map(({ sheet, data }) => ({ name: sheet, cells: data.map((row) => row.map(shown)) }));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(say("Spreadsheet.Workbook"), String(error));
  }
}
