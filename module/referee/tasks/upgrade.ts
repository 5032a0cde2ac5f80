/**
 * Upgrades a world to this release. `migrateData` has already converted old data in memory, and this saves the result.
 * Each write stands alone, so the upgrade can be interrupted anywhere and run again.
 */
import type { StoredSystem } from "../../data/migrations.ts";
import { PERSONAL_FIELDS } from "../../data/training.ts";
import { DATA_VERSION, isNewer, upgrade, type Migratable } from "../../data/version.ts";
import { notify } from "../../platform/text.ts";
import { deletion, replacement, update, type Changes } from "../../platform/updates.ts";
import { cached } from "../../rules/model/cache.ts";
import { withRenamed } from "../../rules/model/skills.ts";
import { isRecord, NONE } from "../../rules/model/terms.ts";
import { say } from "../../rules/model/text.ts";
import { changeSetting, setting, shippedDocuments } from "../world/settings.ts";
import { slugForSkill, storedSlug } from "../world/slugs.ts";
import { ownWrite } from "../writes/marks.ts";

/** The fields that name an action: a style's list, a prerequisite, and two requirements. */
const NAMING_ACTIONS = ["actions", "attackAction", "effect"];

/** In format 1 a skill or action could lack a slug. Such an action was known by its id, so that becomes its slug. */
function missingSlug(item: Item): Changes {
  if (storedSlug(item) || !["skill", "action"].includes(item.type)) return {};
  return { "system.slug": item.type === "skill" ? slugForSkill(item) : item.id };
}

function slugsById(items: Iterable<Item>, type: string): [string, string][] {
  return [...items]
    .filter((item) => item.type === type && storedSlug(item))
    .map((item) => [item.id ?? "", storedSlug(item)]);
}

/**
 * Format 1 let items refer to a skill or action by id, which does not survive copying. The function that this returns
 * gives the changes that make an item refer by slug.
 */
function referenceFixer(items: readonly Item[]): (item: Item) => Changes {
  const [skills, actions] = [
    slugsById(items, "skill"),
    slugsById(
      items.filter(({ actor }) => !actor),
      "action",
    ),
  ];
  const renamesFor = cached((holder: Iterable<Item>) => {
    // A fighter who learned an action before it had a slug still knows it by its id.
    const known = new Set(Array.from(holder, storedSlug));
    return {
      skills: new Map([...skills, ...slugsById(holder, "skill")]),
      actions: new Map(actions.filter(([id]) => !known.has(id))),
    };
  });
  return (item) => {
    const renames = renamesFor(item.actor?.items ?? NONE);
    const before = item.toObject().system as StoredSystem;
    const after = withRenamed(withRenamed(before, renames.skills), renames.actions, NAMING_ACTIONS);
    const changed = Object.keys(after).filter((key) => JSON.stringify(after[key]) !== JSON.stringify(before[key]));
    return Object.fromEntries(changed.map((key) => [`system.${key}`, after[key]]));
  };
}

interface Stored {
  readonly id: string;
  readonly uuid: string;
  readonly documentName: Migratable;
  readonly parent: object | null;
  readonly pack: string | null;
  readonly system: object;
  toObject(): { system: object };
}

interface Updater {
  updateDocuments(updates: Changes[], options: object): Promise<unknown[]>;
}

interface Delta {
  readonly system?: StoredSystem;
  readonly items?: readonly { readonly _id: string }[];
}

/**
 * Foundry compares an update with the converted data in memory and would find nothing to save, so that is turned off.
 */
function asUpgrade(): object {
  return { ...ownWrite(), diff: false };
}

/** The most documents in one write. */
const BATCH = 100;

function inNewFormat(document: Stored): Changes {
  const system = document.toObject().system as StoredSystem;
  if (!(Number(system.version) < DATA_VERSION)) return {};
  return replacement("system", { ...upgrade(document.documentName, system), version: DATA_VERSION });
}

function changesBetween(before: unknown, after: unknown, path: string): Changes {
  if (JSON.stringify(before) === JSON.stringify(after)) return {};
  if (after === undefined) return deletion(path);
  if (!isRecord(before) || !isRecord(after)) return { [path]: after };
  const keys = Object.keys({ ...before, ...after });
  return Object.assign({}, ...keys.map((key) => changesBetween(before[key], after[key], `${path}.${key}`))) as Changes;
}

function deltaOf(token: TokenDocument): Delta {
  return (token.toObject().delta ?? {}) as Delta;
}

/** Only what the token has of its own is written, so that it goes on following its base actor in the rest. */
async function migrateToken(token: TokenDocument): Promise<void> {
  const { system = {} } = deltaOf(token);
  if (!token.actor || isNewer(token.actor.system)) return;
  const changes = changesBetween(system, upgrade("Actor", foundry.utils.deepClone(system)), "system");
  if (Object.keys(changes).length > 0 && !(await update(token.actor, changes, asUpgrade())))
    throw new Error("The update was refused");
}

function asInCompendium(item: Item, shipped: ReadonlyMap<string, Item>): Changes {
  const original = shipped.get(item._stats.compendiumSource ?? "");
  const system = item.toObject().system as StoredSystem;
  if (!original || item.type !== "action" || system.edited) return {};
  const personal = Object.fromEntries(PERSONAL_FIELDS.map((key) => [key, system[key]]));
  const current = { ...(original.toObject().system as object), ...personal };
  return JSON.stringify(current) === JSON.stringify(system) ? {} : replacement("system", current);
}

async function unlockedDocuments(): Promise<unknown[]> {
  const kinds: string[] = ["Actor", "Item", "Scene"];
  const packs = game.packs.filter((pack) => !pack.locked && kinds.includes(pack.documentName));
  return (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
}

async function shippedActions(): Promise<Map<string, Item>> {
  const actions = await shippedDocuments<Item>("actions");
  return new Map(actions.map((action) => [action.uuid, action]));
}

/** A write, and the UUIDs of the documents in it. */
type Job = [uuids: readonly string[], write: () => Promise<void>];

/** One write for each batch of a collection's documents that have changes. */
function* batched<Each extends Stored | Item>(
  documents: readonly Each[],
  changesOf: (document: Each) => Changes,
): Generator<Job> {
  const collections = new Map<string, Each[]>();
  for (const document of documents) {
    const collection = document.uuid.slice(0, document.uuid.lastIndexOf("."));
    if (!collections.get(collection)?.push(document)) collections.set(collection, [document]);
  }
  for (const members of collections.values()) {
    const due = members
      .filter(({ system }) => !isNewer(system as object))
      .map((document) => ({ document, changes: changesOf(document) }))
      .filter(({ changes }) => Object.keys(changes).length > 0);
    while (due[0]) {
      const { parent, pack, constructor } = due[0].document;
      const batch = due.splice(0, BATCH);
      const updates = batch.map(({ document, changes }) => ({ ...changes, _id: document.id }));
      const write = async (): Promise<void> => {
        const saved = await (constructor as unknown as Updater).updateDocuments(updates, {
          ...asUpgrade(),
          parent,
          pack,
        });
        if (saved.length < updates.length) throw new Error("An update was refused");
      };
      yield [batch.map(({ document }) => document.uuid), write];
    }
  }
}

function ownItems(token: TokenDocument): Item[] {
  return (deltaOf(token).items ?? []).flatMap(({ _id }) => token.actor?.items.get(_id) ?? []);
}

/** Every write that an upgrade needs. Each stage is worked out once the one before it has been written. */
function* jobsFor(documents: readonly unknown[], shipped: ReadonlyMap<string, Item>): Generator<Job> {
  const tokens = documents.flatMap((each) =>
    each instanceof Scene ? each.tokens.filter(({ actorLink }) => !actorLink) : [],
  );
  const items = (): Item[] => [
    ...documents.flatMap((each) =>
      each instanceof Actor ? each.items.contents : each instanceof Item ? (each as Item) : [],
    ),
    ...tokens.flatMap(ownItems),
  ];
  yield* batched(documents.filter((each) => !(each instanceof Scene || each instanceof Item)) as Stored[], inNewFormat);
  for (const token of tokens) yield [[token.uuid], () => migrateToken(token)];
  yield* batched(items() as unknown as Stored[], inNewFormat);
  yield* batched(items(), (item) => asInCompendium(item, shipped));
  // One at a time, since a skill's slug depends on those that the others have been given.
  for (const item of items()) yield* batched([item], missingSlug);
  yield* batched(items(), referenceFixer(items()));
}

/** Brings the world up to this release. What fails is named, left as it was, and tried again at the next launch. */
async function migrateWorld(): Promise<void> {
  const documents = [...game.items, ...game.actors, ...game.scenes, ...game.combats, ...game.messages];
  const jobs = jobsFor([...documents, ...(await unlockedDocuments())], await shippedActions());
  const failed: string[] = [];
  for (const [uuids, write] of jobs) {
    await write().catch((error: unknown) => {
      console.warn(`${uuids.join(", ")} could not be upgraded.`, error);
      failed.push(...uuids);
    });
  }
  if (failed[0]) return notify("warn", say("Documents.UpgradeFailed", { count: failed.length, first: failed[0] }));
  await changeSetting("dataVersion", DATA_VERSION);
  await changeSetting("contentVersion", game.system.version);
}

export async function upgradeIfDue(): Promise<void> {
  const stored = setting("dataVersion");
  if (stored > DATA_VERSION) notify("warn", say("Documents.NewerWorld", { stored, known: DATA_VERSION }), true);
  else if (stored < DATA_VERSION || setting("contentVersion") !== game.system.version) await migrateWorld();
}
