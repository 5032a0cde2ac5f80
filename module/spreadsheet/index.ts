/** The short way to read and write a list, for a caller that has no world and no preview. */
import { Refusal, say } from "../rules/model/text.ts";
import { decode } from "./decode.ts";
import { checkSize, isWorkbook } from "./file.ts";
import type { FiledItem } from "./item-columns.ts";
import type { FiledActor, KnowsItem } from "./npcs.ts";
import { readList, type Choices, type Spreadsheet } from "./read.ts";
import { writeList } from "./write.ts";

/** Reads a CSV or TSV file, or pasted cells. A workbook must be opened first, with `openFile`. */
export function readSpreadsheet(source: Uint8Array | string, knows: KnowsItem, choices?: Choices): Spreadsheet {
  const world = { knows, items: [], skills: [], projectiles: [] };
  if (typeof source === "string") return readList({ text: source }, world, choices);
  checkSize(source.length);
  if (isWorkbook(source)) throw new Refusal(say("Spreadsheet.Workbook"));
  return readList(decode(source), world, choices);
}

export function writeWeapons(items: readonly FiledItem[], delimiter: "," | "\t" = ","): string {
  return writeList("weapons", items, delimiter);
}

export function writeNpcs(actors: readonly FiledActor[], delimiter: "," | "\t" = ","): string {
  return writeList("npcs", actors, delimiter);
}
