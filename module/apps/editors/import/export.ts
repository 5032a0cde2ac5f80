import { shippedDocuments } from "../../../referee/world/settings.ts";
import { Refusal, say } from "../../../rules/model/text.ts";
import { writeNpcs, writeWeapons } from "../../../spreadsheet/index.ts";
import { storedActor, storedItem } from "../../parts/stored.ts";
import { worldNpcs, worldWeapons } from "./reading.ts";

export const FORMATS = {
  csv: { delimiter: ",", type: "text/csv" },
  tsv: { delimiter: "\t", type: "text/tab-separated-values" },
} as const;

export const EXPORTS = {
  weapons: worldWeapons,
  npcs: worldNpcs,
  "shipped-weapons": (): Promise<Item[]> => shippedDocuments("weapons"),
  "shipped-npcs": (): Promise<Actor[]> => shippedDocuments("foes"),
} as const;

export async function download(what: keyof typeof EXPORTS, format: keyof typeof FORMATS): Promise<void> {
  const documents: (Actor | Item)[] = await EXPORTS[what]();
  const { delimiter, type } = FORMATS[format];
  if (!documents[0]) throw new Refusal(say("Editor.Import.NothingToExport"));
  const ordered = documents.toSorted((a, b) => a.name.localeCompare(b.name));
  const text =
    documents[0].documentName === "Actor"
      ? writeNpcs((ordered as Actor[]).map(storedActor), delimiter)
      : writeWeapons((ordered as Item[]).map(storedItem), delimiter);
  foundry.utils.saveDataToFile(text, type, `${what}.${format}`);
}
