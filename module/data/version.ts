import { notify } from "../platform/text.ts";
import { setDeletionsAside } from "../platform/updates.ts";
import { say } from "../rules/model/text.ts";
import { MIGRATIONS, type Migration, type StoredSystem } from "./migrations.ts";

export const DATA_VERSION = MIGRATIONS.at(-1)?.version ?? 1;

export type Migratable = Exclude<keyof Migration, "version">;

export function isNewer(system: object): boolean {
  return Number((system as StoredSystem).version) > DATA_VERSION;
}

/** For `migrateData`. The version is left as it was stored, which tells the runner what it has yet to save. */
export function upgrade<System extends object>(kind: Migratable, system: System): System {
  if (isNewer(system)) return system;
  const deletions = setDeletionsAside(system);
  for (const migration of MIGRATIONS) migration[kind]?.(system as StoredSystem);
  for (const putBack of deletions) putBack();
  return system;
}

/** For `_preUpdate`. This release cannot see all that a later one has stored, so writing to it could lose data. */
export function refuseIfNewer(document: Actor | Item, changes: object): false | undefined {
  if (!isNewer(document.system) || !Object.keys(changes).some((key) => key.endsWith("system"))) return undefined;
  notify("warn", say("Documents.NewerDocument", { name: document.name }));
  return false;
}
