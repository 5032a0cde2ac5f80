import type { BodyPlan } from "../../../rules/model/body.ts";
import { refusalIn, type Text } from "../../../rules/model/text.ts";
import { nameKey } from "../../../spreadsheet/columns.ts";
import { readSpreadsheet, type Spreadsheet } from "../../../spreadsheet/index.ts";

/** A file to read, and what the reader must know of the world. Names are as `nameKey` gives them. */
export interface Request {
  readonly source: Uint8Array | string;
  readonly plans: readonly BodyPlan[];
  /** The items in the world and its compendiums. */
  readonly available: ReadonlySet<string>;
  /** The items that each NPC already has. */
  readonly owned: ReadonlyMap<string, ReadonlySet<string>>;
}

export type Reply = { readonly reading: Spreadsheet } | { readonly refused: Text };

export function answer({ source, available, owned }: Request): Reply {
  const knows = (item: string, npc: string): boolean =>
    available.has(nameKey(item)) || owned.get(nameKey(npc))?.has(nameKey(item)) === true;
  try {
    return { reading: readSpreadsheet(source, knows) };
  } catch (error) {
    return { refused: refusalIn(error) };
  }
}
