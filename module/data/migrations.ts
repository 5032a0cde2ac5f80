import { tidied } from "../rules/model/terms.ts";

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

function tidy(system: StoredSystem, ...keys: string[]): void {
  for (const key of keys) if (typeof system[key] === "number") system[key] = tidied(system[key]);
}

/** Oldest first. Each new one needs a world saved in the format before it, in `tests/documents/worlds`. */
export const MIGRATIONS: readonly Migration[] = [
  // Skills and actions also get slugs in this format, from `referee/tasks/upgrade.ts`, which can see the whole world.
  { version: 2, Actor: (system) => tidy(system, "coins"), Item: (system) => tidy(system, "weight", "price") },
];
