import type { Document } from "../foundry/document.ts";
import type { ApplicationV2 } from "./application.ts";
import { AdventureImporter, JournalViewer } from "./core-sheets.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { WallConfig } from "./wall-config.ts";

const SHORTEST_REAL_NAME = 4;

interface Registration {
  documentName: string;
  Sheet: typeof DocumentSheetV2;
  types?: string[];
  makeDefault?: boolean;
}

// Neither v13 nor v14 registers a sheet for actors or items.
const registrations: Registration[] = [
  { documentName: "JournalEntry", Sheet: JournalViewer },
  { documentName: "Adventure", Sheet: AdventureImporter },
  { documentName: "Wall", Sheet: WallConfig },
];

/** https://foundryvtt.com/api/classes/foundry.applications.apps.DocumentSheetConfig.html */
export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: { documentName: string },
    scope: string,
    Sheet: typeof DocumentSheetV2,
    { types, makeDefault }: Pick<Registration, "types" | "makeDefault"> = {},
  ): void {
    if (!(Sheet.prototype instanceof DocumentSheetV2))
      throw new Error(`A sheet of ${scope} does not extend DocumentSheetV2.`);
    if (Sheet.name.length < SHORTEST_REAL_NAME) {
      throw new Error(`The sheet "${scope}.${Sheet.name}" has a minified name, and Foundry saves sheets by name.`);
    }
    registrations.push({ documentName, Sheet, types, makeDefault });
  },
};

/** A new sheet for a document, or null where none is registered. */
export function sheetFor(document: Document): ApplicationV2 | null {
  const fitting = registrations.filter(
    ({ documentName, types }) =>
      documentName === document.documentName && (!types || types.includes(document.type ?? "")),
  );
  const chosen = fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1);
  return chosen ? new chosen.Sheet({ document }) : null;
}
