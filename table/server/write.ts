// Works out what a request does to the stored records, or throws. Nothing here touches the store.
import { applyChanges, applyDelta, applyDocumentChanges } from "../shared/changes.ts";
import { DOCUMENT_TYPES, embeddedFields, isDocumentName, type DocumentName } from "../shared/document-types.ts";
import { asData, asRecords, deepClone, isValidId, randomID, type Data } from "../shared/objects.ts";
import { isGamemaster, OWNERSHIP, ownershipLevel, playerMay } from "../shared/permissions.ts";
import type { Action, Manifest, WriteRequest } from "../shared/protocol.ts";
import { checkSubtype, sanitise } from "./records.ts";

export type Records = Pick<ReadonlyMap<string, Data>, "get">;

export interface WriteContext {
  manifest: Manifest;
  user: Data;
  /** The top-level records that the request is about. */
  shelf: Records;
  actors: Records;
  /** The `_stats` of a new top-level record. */
  stamp: () => Data;
}

interface Link {
  name: DocumentName;
  record: Data;
}

function missing(name: string, id: unknown): never {
  throw new Error(`${name} "${String(id)}" does not exist!`);
}

function childrenOf({ name, record }: Link, childName: DocumentName, { actors }: WriteContext): Data[] {
  if (name === "Token" && childName === "Actor") {
    const base = record.actorLink ? undefined : actors.get(String(record.actorId));
    return base ? [applyDelta(base, asData(record.delta))] : [];
  }
  const [, field] = embeddedFields(name).find(([child]) => child === childName) ?? [];
  if (!field) throw new Error(`${childName} is not embedded in ${name}.`);
  const children = asRecords(record[field]);
  record[field] = children;
  return children;
}

/** Copies of the records from the top-level one down to the parent. */
function descend(address: string[], context: WriteContext): Link[] {
  const chain: Link[] = [];
  for (let index = 0; index < address.length; index += 2) {
    const [name, id = ""] = address.slice(index);
    if (!isDocumentName(name)) throw new Error(`${name} is not a kind of document.`);
    const parent = chain.at(-1);
    const record = parent
      ? childrenOf(parent, name, context).find(({ _id }) => _id === id)
      : deepClone(context.shelf.get(id));
    chain.push({ name, record: record ?? missing(name, id) });
  }
  return chain;
}

function owns(chain: Link[], { user, actors }: WriteContext): boolean {
  const { name, record } =
    chain.find(({ name }) => name === "Token" || name === "Combatant") ?? chain[0] ?? missing("Document", "");
  if (name === "User") return record._id === user._id;
  if (name === "ChatMessage" || name === "Macro") return record.author === user._id;
  const authority = name === "Token" || name === "Combatant" ? actors.get(String(record.actorId)) : record;
  return ownershipLevel(authority ?? {}, user._id) >= OWNERSHIP.OWNER;
}

function authorise(action: Action, parents: Link[], target: Link, changes: Data, context: WriteContext): void {
  if (isGamemaster(context.user)) return;
  const chain = [...parents, target];
  const attempt = {
    action,
    changes,
    documentName: target.name,
    record: target.record,
    embedded: parents.length > 0,
    owner: owns(chain, context),
  };
  if (!playerMay(attempt) || (action === "update" && "==combatants" in changes)) {
    throw new Error(
      `User ${String(context.user.name)} lacks permission to ${action} ${target.name} [${String(target.record._id)}].`,
    );
  }
  // Anyone may advance a fight, which must not open a way to other people's combatants.
  for (const change of target.name === "Combat" && action === "update" ? asRecords(changes.combatants) : []) {
    const record = asRecords(target.record.combatants).find(({ _id }) => _id === change._id);
    authorise(record ? "update" : "create", chain, { name: "Combatant", record: record ?? change }, change, context);
  }
}

/** A token's delta holds whole copies of the children that differ from the base actor's, and tombstones. */
function recordInDelta(token: Data, actor: Data, field: string, ids: unknown[]): void {
  const delta = asData(token.delta);
  const entries = new Map(asRecords(delta[field]).map((child) => [child._id, child]));
  for (const _id of ids) {
    entries.set(_id, asRecords(actor[field]).find((child) => child._id === _id) ?? { _id, _tombstone: true });
  }
  token.delta = { ...delta, [field]: [...entries.values()] };
}

function create(
  { documentName: name }: WriteRequest,
  entry: Data,
  siblings: Data[],
  chain: Link[],
  context: WriteContext,
): void {
  entry._id ??= randomID();
  if (!isValidId(entry._id)) throw new Error(`The id of a ${name} must be 16 letters or digits.`);
  authorise("create", chain, { name, record: entry }, entry, context);
  if (siblings.some(({ _id }) => _id === entry._id)) throw new Error(`The ${name} id [${entry._id}] already exists.`);
  checkSubtype(context.manifest, name, entry);
  sanitise(context.manifest, name, entry);
  if (chain.length === 0) {
    entry._stats = { ...asData(entry._stats), ...context.stamp() };
    if ("ownership" in entry)
      entry.ownership = { ...asData(entry.ownership), [String(context.user._id)]: OWNERSHIP.OWNER };
  }
  siblings.push(entry);
}

/** The top-level records after the request, null where deleted. Its entries gain their ids and lose unsafe HTML. */
export function planWrite(request: WriteRequest, context: WriteContext): Record<string, Data | null> {
  const { action, documentName: name, entries } = request;
  const chain = descend(request.parent, context);
  const [root, parent] = [chain[0], chain.at(-1)];
  const named = [...new Set(entries.map(({ _id }) => String(_id)))];
  const siblings = parent
    ? childrenOf(parent, name, context)
    : named.flatMap<Data>((id) => deepClone(context.shelf.get(id)) ?? []);
  const synthetic = parent?.name === "Token";
  if (synthetic && action !== "update") throw new Error("A token's actor cannot be created or deleted apart from it.");

  for (const entry of entries) {
    if (action === "create") {
      create(request, entry, siblings, chain, context);
      continue;
    }
    const record = siblings.find(({ _id }) => _id === entry._id) ?? missing(name, entry._id);
    authorise(action, chain, { name, record }, entry, context);
    if (action === "delete") {
      siblings.splice(siblings.indexOf(record), 1);
      continue;
    }
    sanitise(context.manifest, name, entry, record);
    const { _id, ...changes } = entry;
    if (synthetic) parent.record.delta = applyChanges(asData(parent.record.delta), changes);
    else checkSubtype(context.manifest, name, applyDocumentChanges(name, record, entry));
    if (record._id !== entry._id) throw new Error(`The id of a ${name} cannot be changed.`);
  }

  const [, token, actor, child] = chain;
  if (token?.name === "Token" && actor) {
    const ids = child ? [child.record._id] : entries.map(({ _id }) => _id);
    recordInDelta(token.record, actor.record, DOCUMENT_TYPES[child?.name ?? name].collection, ids);
  }
  if (root) return { [String(root.record._id)]: root.record };
  return Object.fromEntries(
    entries.map(({ _id }) => [String(_id), siblings.find((record) => record._id === _id) ?? null]),
  );
}
