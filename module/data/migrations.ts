export type StoredSystem = Record<string, unknown>;

/**
 * One step in the format of stored data. Each function rewrites a document's `system` in place, and runs whenever
 * Foundry reads one: whole, as part of an update, or as what an unlinked token has of its own. So it must act only
 * on keys that it finds in their old shape, and add no defaults.
 */
export interface Migration {
  readonly version: number;
  Actor?(system: StoredSystem): void;
  Item?(system: StoredSystem): void;
  ChatMessage?(system: StoredSystem): void;
  Combat?(system: StoredSystem): void;
}

/** Oldest first. Each new one needs a world saved in the format before it, in `tests/documents/worlds`. */
export const MIGRATIONS: readonly Migration[] = [{ version: 2 }];
