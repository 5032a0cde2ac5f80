import type { Tree } from "../merge.ts";
import type { Rank } from "./entries.ts";

export interface BaseDocument {
  _id: string;
  name: string;
  folder: string | null;
  _stats: { coreVersion: string; compendiumSource?: string };
}

export interface ItemDocument extends BaseDocument {
  type: string;
  img: string;
  system: Tree;
}

export interface ActorDocument extends BaseDocument {
  type: string;
  img: string;
  system: Tree;
  items: ItemDocument[];
  prototypeToken: Tree;
  flags: { strikeworks?: { rank: Rank } };
}

export interface JournalDocument extends BaseDocument {
  pages: (Omit<BaseDocument, "folder"> & { type: "text"; sort: number; text: { format: number; content: string } })[];
}

export interface AdventureDocument extends BaseDocument {
  img: string;
  description: string;
  flags: { strikeworks: { suits: string[] } };
  actors: ActorDocument[];
  items: ItemDocument[];
  scenes: (Tree & { _id: string; tokens: Tree[] })[];
  combats: (Tree & { combatants: Tree[] })[];
}

export interface FolderDocument extends BaseDocument {
  type: string;
}

export type PackDocument = ItemDocument | ActorDocument | JournalDocument | AdventureDocument;

export interface Pack {
  name: string;
  /** The name of the document class that the pack holds. */
  type: string;
  documents: PackDocument[];
  folders: FolderDocument[];
}

type ItemPackName = "weapons" | "armor" | "gear" | "techniques" | "traits" | "skills" | "actions" | "styles";

export type Content = Record<ItemPackName, ItemDocument[]> &
  Record<"heroes" | "foes", ActorDocument[]> & { rules: JournalDocument[]; fights: AdventureDocument[] };

/** One entry of a source file, as yet unchecked. */
export interface Source {
  pack: string;
  file: string;
  entry: unknown;
}
