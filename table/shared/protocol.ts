import type { DocumentName } from "./document-types.ts";
import type { Data } from "./objects.ts";

export type Generation = 13 | 14;
export type Action = "create" | "update" | "delete";

/** Servers may sit behind a route prefix, so the table always does. */
export const ROUTE_PREFIX = "/table/";
export const SOCKET_PATH = `${ROUTE_PREFIX}socket.io`;
export const BUILDS: Record<Generation, number> = { 13: 351, 14: 359 };

export interface PackMetadata {
  name: string;
  label: string;
  path: string;
  type: DocumentName;
  system?: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  description: string;
  version: string;
  compatibility: { minimum?: string | number; verified?: string | number; maximum?: string | number };
  esmodules: string[];
  styles: (string | { src: string })[];
  languages: { lang: string; path: string }[];
  documentTypes: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs: PackMetadata[];
  socket: boolean;
  grid?: { type?: number; distance?: number; units?: string; diagonals?: number };
  initiative?: string;
  primaryTokenAttribute?: string;
}

export interface PackSummary {
  metadata: PackMetadata;
  index: Data[];
  folders: Data[];
}

export interface Seat {
  id: string;
  name: string;
  isGM: boolean;
  active: boolean;
}

export interface WorldSnapshot {
  generation: Generation;
  manifest: Manifest;
  userId: string;
  activeUsers: string[];
  documents: Partial<Record<DocumentName, Data[]>>;
  packs: PackSummary[];
}

export interface WriteRequest {
  action: Action;
  documentName: DocumentName;
  /** The names and ids that lead to the parent, such as `["Scene", id, "Token", id, "Actor", id]`. */
  parent: string[];
  pack: string | null;
  /** Whole sources to create, changes with their `_id`, or just the `_id` to delete. */
  entries: Data[];
  options: Data;
}

export interface WriteResult extends WriteRequest {
  userId: string;
  /** The top-level records as now stored, by id; null where deleted. */
  roots: Record<string, Data | null>;
}

export type Reply<T> = { value: T } | { error: string };

/** The id of the world setting that holds which packs are unlocked. */
export const PACK_SETTING = "core.compendiumConfiguration";
