import type { BodyPlan } from "../../../rules/model/body.ts";
import { refusalIn, type Text } from "../../../rules/model/text.ts";
import type { Source } from "../../../spreadsheet/file.ts";
import { nameKey } from "../../../spreadsheet/names.ts";
import { readList, UnclearHeader, type Choices, type Spreadsheet, type World } from "../../../spreadsheet/read.ts";
import type { Question } from "../../../spreadsheet/reader.ts";

/** A file to read, and what the reader must know of the world. */
export interface Request extends Omit<World, "knows"> {
  readonly source: Source;
  readonly choices: Choices;
  readonly plans: readonly BodyPlan[];
  /** The items that each NPC already has, with names as `nameKey` gives them. */
  readonly owned: ReadonlyMap<string, ReadonlySet<string>>;
}

export type Reply =
  { readonly reading: Spreadsheet } | { readonly refused: Text; readonly questions: readonly Question[] };

export function answer({ source, choices, owned, ...world }: Request): Reply {
  const available = new Set(world.items.map(nameKey));
  const knows = (item: string, npc: string): boolean =>
    available.has(nameKey(item)) || owned.get(nameKey(npc))?.has(nameKey(item)) === true;
  try {
    return { reading: readList(source, { ...world, knows }, choices) };
  } catch (error) {
    return { refused: refusalIn(error), questions: error instanceof UnclearHeader ? error.questions : [] };
  }
}
