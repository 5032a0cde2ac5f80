// https://foundryvtt.com/api/modules/foundry.documents.html

export interface DocumentType {
  /** The name of the world collection, or of the parent's field. */
  collection: string;
  /** Whether documents of this type may stand in the world with no parent. */
  primary?: boolean;
  embedded?: readonly DocumentName[];
  /** The subtypes that core supplies. Absent when the document has no `type`. */
  coreTypes?: readonly string[];
}

export type DocumentName =
  | "ActiveEffect"
  | "Actor"
  | "Adventure"
  | "AmbientLight"
  | "ChatMessage"
  | "Combat"
  | "Combatant"
  | "Folder"
  | "Item"
  | "JournalEntry"
  | "JournalEntryPage"
  | "Macro"
  | "Region"
  | "RegionBehavior"
  | "Scene"
  | "Setting"
  | "Token"
  | "User"
  | "Wall";

/** In the order in which a client builds the world. */
export const DOCUMENT_TYPES: Record<DocumentName, DocumentType> = {
  User: { collection: "users", primary: true },
  Setting: { collection: "settings", primary: true },
  Folder: { collection: "folders", primary: true },
  Actor: { collection: "actors", primary: true, embedded: ["Item", "ActiveEffect"], coreTypes: [] },
  Item: { collection: "items", primary: true, embedded: ["ActiveEffect"], coreTypes: [] },
  Scene: { collection: "scenes", primary: true, embedded: ["Token", "Wall", "Region", "AmbientLight"] },
  Combat: { collection: "combats", primary: true, embedded: ["Combatant"], coreTypes: ["base"] },
  JournalEntry: { collection: "journal", primary: true, embedded: ["JournalEntryPage"] },
  Macro: { collection: "macros", primary: true },
  ChatMessage: { collection: "messages", primary: true, coreTypes: ["base"] },
  ActiveEffect: { collection: "effects", coreTypes: ["base"] },
  Adventure: { collection: "adventures" },
  AmbientLight: { collection: "lights" },
  Combatant: { collection: "combatants", coreTypes: ["base"] },
  JournalEntryPage: { collection: "pages", coreTypes: ["text", "image"] },
  Region: { collection: "regions", embedded: ["RegionBehavior"] },
  RegionBehavior: { collection: "behaviors", coreTypes: ["adjustDarknessLevel", "modifyMovementCost"] },
  Token: { collection: "tokens" },
  Wall: { collection: "walls" },
};

export const DOCUMENT_NAMES = Object.keys(DOCUMENT_TYPES) as DocumentName[];
export const PRIMARY_NAMES = DOCUMENT_NAMES.filter((name) => DOCUMENT_TYPES[name].primary);

export function isDocumentName(name: unknown): name is DocumentName {
  return typeof name === "string" && Object.hasOwn(DOCUMENT_TYPES, name);
}

/** Each kind of child that a document holds, with the field that holds it. */
export function embeddedFields(name: DocumentName): [DocumentName, string][] {
  return (DOCUMENT_TYPES[name].embedded ?? []).map((child) => [child, DOCUMENT_TYPES[child].collection]);
}
