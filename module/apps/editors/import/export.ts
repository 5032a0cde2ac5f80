import { Refusal, say } from "../../../rules/model/text.ts";
import { nameKey } from "../../../spreadsheet/names.ts";
import { KINDS, type Kind } from "../../../spreadsheet/read.ts";
import { writeList } from "../../../spreadsheet/write.ts";
import { editorWord } from "../../parts/words.ts";
import { filed, itemFinder, packedDocuments, worldDocuments } from "./documents.ts";

export const FORMATS = {
  csv: { delimiter: ",", type: "text/csv" },
  tsv: { delimiter: "\t", type: "text/tab-separated-values" },
} as const;

export const EXPORTS = [...KINDS, ...KINDS.map((kind) => `shipped-${kind}` as const)];

/** Saves a list, and resolves to what the GM should know of it. */
export async function download(what: (typeof EXPORTS)[number], format: keyof typeof FORMATS): Promise<string> {
  const kind = what.replace("shipped-", "") as Kind;
  const documents = kind === what ? worldDocuments(kind) : await packedDocuments(kind);
  if (documents.length === 0) throw new Refusal(say("Editor.Import.NothingToExport"));
  // Namesakes keep the world's order, by which an import tells them apart.
  const ordered = documents.map(filed).sort((a, b) => nameKey(a.name).localeCompare(nameKey(b.name)));
  const carried = ordered.flatMap((each) => ("items" in each ? each.items.map(({ name }) => name) : []));
  const { delimiter, type } = FORMATS[format];
  const text = writeList(kind, ordered, delimiter, await itemFinder(carried, true));
  foundry.utils.saveDataToFile(text, type, `${what}.${format}`);
  return editorWord(kind === "npcs" ? "Import.Export.DoneNpcs" : "Import.Export.DoneItems", { count: ordered.length });
}
