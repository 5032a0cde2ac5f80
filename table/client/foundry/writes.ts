// The initiating seat's half of a write: https://foundryvtt.com/api/classes/foundry.data.ClientDatabaseBackend.html
import { embeddedFields, type DocumentName } from "../../shared/document-types.ts";
import { asData, asRecords, expandObject, isEmpty, mapValues, messageOf, type Data } from "../../shared/objects.ts";
import type { Action, WriteRequest } from "../../shared/protocol.ts";
import { CONFIG } from "./config.ts";
import { ask } from "./connection.ts";
import { changesBetween, plain } from "./data-model.ts";
import { display } from "./display.ts";
import type { DocumentCollection } from "./document-collection.ts";
import type { Document } from "./document.ts";
import { game, worldCollections } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { encodeChanges } from "./operators.ts";
import { childOf, locate } from "./uuid.ts";

export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
}

/** A write that has passed this seat's checks, and has yet to be sent. */
interface Prepared {
  request: WriteRequest;
  /** The documents written, from the ids that the server gives. */
  finish(ids: string[]): Document[];
}

let writesBeforeFailure = Infinity;
let requestsSent = 0;

/** Lets this many of the seat's writes through, then fails one. */
export function failWrite(afterCount = 0): void {
  writesBeforeFailure = afterCount;
}

/** How many write requests this seat has sent. A batch is one. */
export function writeCount(): number {
  return requestsSent;
}

function packOf({ parent, pack }: Operation): string | null {
  return parent?.pack ?? pack ?? null;
}

function requestFor(action: Action, documentName: DocumentName, entries: Data[], operation: Operation): WriteRequest {
  const { parent, pack: _pack, ...options } = operation;
  return { action, documentName, entries, options, parent: parent?._address ?? [], pack: packOf(operation) };
}

/** Sends writes as one request. Resolves to the documents of each, after this seat has taken in the result. */
async function send(writes: Prepared[]): Promise<Document[][]> {
  const filled = writes.filter(({ request }) => request.entries.length > 0);
  if (filled.length === 0) return writes.map(() => []);
  if (writesBeforeFailure-- === 0) {
    writesBeforeFailure = Infinity;
    throw new Error("The write failed, as the test asked.");
  }
  requestsSent++;
  try {
    const ids = await ask<string[][]>(
      "write",
      filled.map(({ request }) => request),
    );
    return writes.map((write) => write.finish(ids[filled.indexOf(write)] ?? []));
  } catch (error) {
    display.notify("error", messageOf(error));
    throw error;
  }
}

function find(name: DocumentName, id: string, operation: Operation): Document | null {
  return operation.parent ? childOf(operation.parent, name, id) : locate([name, id], packOf(operation));
}

async function existing(name: DocumentName, id: string, operation: Operation): Promise<Document> {
  const { parent } = operation;
  const pack = game.packs.get(packOf(operation));
  if (pack && !parent) await pack.getDocument(id);
  const document = find(name, id, operation);
  if (document) return document;
  const siblings: DocumentCollection<Document> | undefined = parent
    ? Object.values(parent.collections).find(({ documentName }) => documentName === name)
    : (pack ?? worldCollections.get(name));
  if (siblings?.invalidDocumentIds.has(id)) return siblings.getInvalid(id);
  throw new Error(`${name} "${id}" does not exist!`);
}

/** Invalid data is shown and logged, and then left out of the write. */
function unlessInvalid<T>(build: () => T): T | undefined {
  try {
    return build();
  } catch (error) {
    console.error(messageOf(error));
    display.notify("error", messageOf(error));
    return undefined;
  }
}

function allowedByHook(hook: string, operation: Operation, ...args: unknown[]): boolean {
  return operation.noHook === true || Hooks.call(hook, ...args, operation, game.userId);
}

async function prepareCreation(type: typeof Document, data: object[], given: Operation): Promise<Prepared> {
  const operation: Operation = { render: true, ...given };
  const entries: Data[] = [];
  for (const entry of data) {
    const source = expandObject(plain(entry));
    if (!operation.keepId) delete source._id;
    const document = unlessInvalid(() => {
      const built = new type(source, { parent: operation.parent, pack: packOf(operation) });
      const invalid = Object.values(built.collections).some(({ invalidDocumentIds }) => invalidDocumentIds.size > 0);
      if (invalid) throw new Error(`${built.name} holds an invalid embedded document.`);
      return built;
    });
    if (!document || (await document._preCreate(source, operation, game.user)) === false) continue;
    if (allowedByHook(`preCreate${type.documentName}`, operation, document, source)) entries.push(document.toObject());
  }
  const finish = (ids: string[]): Document[] => {
    const created = ids.flatMap((id) => find(type.documentName, id, operation) ?? []);
    if (operation.renderSheet) for (const document of created) document.sheet?.render({ force: true });
    return created;
  };
  return { request: requestFor("create", type.documentName, entries, operation), finish };
}

/** What really changes, with embedded lists cut down to the children that do. */
function difference(document: Document, asked: Data, operation: Operation): Data {
  const next = document._preview(asked);
  if (document._typeModel && next.type !== document.type && !("==system" in asked)) {
    throw new Error("The type of a document can be changed only if its system data is replaced outright.");
  }
  const changes = changesBetween(document._source, next, asked, operation.diff === false);
  for (const [field, collection] of Object.entries(document.collections)) {
    if (!(field in changes)) continue;
    changes[field] = asRecords(next[field]).flatMap((child) => {
      const before = collection.get(String(child._id))?._source ?? collection.stored.get(String(child._id));
      const changed = before ? changesBetween(before, child, {}) : child;
      return isEmpty(changed) ? [] : [{ ...changed, _id: child._id }];
    });
  }
  // Keys that migration or cleaning hid from this seat are still stored, so deletions always travel.
  return operation.diff === false ? withDeletions(changes, asked) : changes;
}

function withDeletions(changes: Data, asked: Data): Data {
  const deletions = Object.entries(asked).filter(([key]) => key.startsWith("-="));
  const nested = mapValues(changes, (value, key) => {
    const [inner] = asRecords([value]);
    const [wanted] = asRecords([asked[key]]);
    return inner && wanted ? withDeletions(inner, wanted) : value;
  });
  return { ...nested, ...Object.fromEntries(deletions) };
}

function encode(changes: Data, { recursive }: Operation): Data {
  const { _id, ...encoded } = encodeChanges(changes);
  if (recursive !== false) return encoded;
  return Object.fromEntries(Object.entries(encoded).map(([key, value]) => [key.replace(/^(?!-=|==)/, "=="), value]));
}

/**
 * Foundry throws on these, or loses them: https://github.com/foundryvtt/foundryvtt/issues/13674 and, for a token's
 * own actor, https://github.com/foundryvtt/foundryvtt/issues/9384
 */
function refuseChildrenOfDelta({ documentName, parent }: Document, changes: Data): void {
  const isSynthetic = documentName === "Actor" && parent !== null;
  const delta = isSynthetic ? changes : documentName === "Token" ? (changes.delta ?? changes["==delta"]) : {};
  if (embeddedFields("Actor").some(([, field]) => field in asData(delta) || `==${field}` in asData(delta)))
    throw new Error("An unlinked token's items and effects must be written as embedded documents of its actor.");
}

async function prepareUpdate(type: typeof Document, updates: object[], given: Operation): Promise<Prepared> {
  const operation: Operation = { diff: true, recursive: true, render: true, ...given };
  const entries: Data[] = [];
  for (const update of updates) {
    let changes = expandObject(plain(update));
    const document = await existing(type.documentName, String(changes._id), operation);
    // Syntax of the wrong generation is a fault in the caller, so it throws rather than counting as invalid data.
    refuseChildrenOfDelta(document, encodeChanges(changes));
    changes = type.migrateData(changes);
    if (!("type" in changes)) type.migrateSystem(changes, document.type);
    if ((await document._preUpdate(changes, operation, game.user)) === false) continue;
    if (!allowedByHook(`preUpdate${type.documentName}`, operation, document, changes)) continue;
    const changed = unlessInvalid(() => difference(document, encode(changes, operation), operation));
    if (!isEmpty(changed)) entries.push({ ...changed, _id: document.id });
  }
  return {
    request: requestFor("update", type.documentName, entries, operation),
    finish: (ids) => ids.flatMap((id) => find(type.documentName, id, operation) ?? []),
  };
}

async function prepareDeletion(type: typeof Document, ids: string[], given: Operation): Promise<Prepared> {
  const operation: Operation = { render: true, ...given };
  const doomed: Document[] = [];
  for (const id of ids) {
    const document = await existing(type.documentName, id, operation);
    if ((await document._preDelete(operation, game.user)) === false) continue;
    if (allowedByHook(`preDelete${type.documentName}`, operation, document)) doomed.push(document);
  }
  const entries = doomed.map(({ id }) => ({ _id: id }));
  return { request: requestFor("delete", type.documentName, entries, operation), finish: () => doomed };
}

async function sendAlone(write: Promise<Prepared>): Promise<Document[]> {
  return (await send([await write])).flat();
}

export function createDocuments(type: typeof Document, data: object[], operation: Operation): Promise<Document[]> {
  return sendAlone(prepareCreation(type, data, operation));
}

export function updateDocuments(type: typeof Document, updates: object[], operation: Operation): Promise<Document[]> {
  return sendAlone(prepareUpdate(type, updates, operation));
}

export function deleteDocuments(type: typeof Document, ids: string[], operation: Operation): Promise<Document[]> {
  return sendAlone(prepareDeletion(type, ids, operation));
}

interface BatchOperation extends Operation {
  action: Action;
  documentName: DocumentName;
  data?: object[];
  updates?: object[];
  ids?: string[];
}

/**
 * v14's https://foundryvtt.com/api/functions/foundry.documents.modifyBatch.html
 * One entry that is vetoed, invalid or changes nothing cancels them all.
 */
export async function modifyBatch(operations: BatchOperation[]): Promise<Document[][]> {
  const writes: Prepared[] = [];
  for (const { action, documentName, data = [], updates = [], ids = [], ...operation } of operations) {
    const type = CONFIG[documentName].documentClass;
    const write = await {
      create: () => prepareCreation(type, data, operation),
      update: () => prepareUpdate(type, updates, operation),
      delete: () => prepareDeletion(type, ids, operation),
    }[action]();
    if (write.request.entries.length < data.length + updates.length + ids.length) return [];
    writes.push(write);
  }
  return send(writes);
}
