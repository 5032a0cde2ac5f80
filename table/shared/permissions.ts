// https://foundryvtt.com/article/users/ and the `metadata.permissions` of each document class.
import type { DocumentName } from "./document-types.ts";
import { asData, type Data } from "./objects.ts";
import type { Action } from "./protocol.ts";

export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

export function isGamemaster(user: Data): boolean {
  return Number(user.role) >= USER_ROLES.ASSISTANT;
}

export function ownershipLevel(source: Data, userId: unknown): number {
  const ownership = asData(source.ownership);
  return Number(ownership[String(userId)] ?? ownership.default ?? OWNERSHIP.NONE);
}

export interface Attempt {
  action: Action;
  documentName: DocumentName;
  /** Whether the user owns the document, or the actor or author that it answers to. */
  owner: boolean;
  embedded: boolean;
  /** The document as it is stored. */
  record: Data;
  changes: Data;
}

export const WALL_DOOR_TYPES = { NONE: 0, DOOR: 1, SECRET: 2 } as const;
export const WALL_DOOR_STATES = { CLOSED: 0, OPEN: 1, LOCKED: 2 } as const;

const GAMEMASTERS_ONLY: DocumentName[] = ["AmbientLight", "Region", "RegionBehavior", "Wall"];

function onlySwingsDoor({ door, ds }: Data, { _id, ds: wanted, ...rest }: Data): boolean {
  const isUnlocked = (state: unknown): boolean => state === WALL_DOOR_STATES.CLOSED || state === WALL_DOOR_STATES.OPEN;
  return door === WALL_DOOR_TYPES.DOOR && isUnlocked(ds) && isUnlocked(wanted) && Object.keys(rest).length === 0;
}

const PLAYER_FIELDS: Partial<Record<DocumentName, string[]>> = {
  Combat: ["round", "turn", "combatants"],
  Combatant: ["initiative", "system", "flags", "defeated"],
  User: ["hotbar", "character", "color", "flags"],
};

/** What a default player may write. */
export function playerMay({ action, documentName, owner, embedded, record, changes }: Attempt): boolean {
  if (GAMEMASTERS_ONLY.includes(documentName))
    return documentName === "Wall" && action === "update" && onlySwingsDoor(record, changes);
  if (action === "update") {
    const allowed = PLAYER_FIELDS[documentName];
    const keys = Object.keys(changes).map((key) => key.replace(/^(-=|==)/, ""));
    if (keys.some((key) => key === "ownership" || key === "author")) return false;
    if (allowed && !keys.every((key) => key === "_id" || allowed.includes(key))) return false;
    return owner || documentName === "Combat";
  }
  if (documentName === "ChatMessage" || documentName === "Macro") return owner;
  return owner && embedded && documentName !== "Token";
}
