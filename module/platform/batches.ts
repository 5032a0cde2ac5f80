/** Every request is a round trip to a distant server, so writes that belong together are sent together. */
import { isV13, type Changes } from "./updates.ts";

type Writable = Actor | Item | TokenDocument | ActiveEffect | Combatant;

export type Write = { readonly documentName: Writable["documentName"]; readonly parent: object | null } & (
  | { readonly action: "update"; readonly entry: Changes & { readonly _id: string } }
  | { readonly action: "create"; readonly entry: object }
  | { readonly action: "delete"; readonly entry: string }
);

/** Writes of one kind to the children of one parent, which Foundry takes as one request. */
interface Operation extends Pick<Write, "action" | "documentName" | "parent"> {
  readonly entries: Write["entry"][];
}

/** https://foundryvtt.com/api/functions/foundry.documents.modifyBatch.html */
interface Batching {
  modifyBatch(operations: object[]): Promise<unknown>;
}

type DocumentClass = Record<`${Write["action"]}Documents`, (entries: unknown[], options: object) => Promise<unknown>>;

const ENTRIES_KEY = { create: "data", update: "updates", delete: "ids" } as const;

export function updating(document: Writable, changes: Changes): Write {
  const { documentName, parent, id } = document;
  return { action: "update", documentName, parent, entry: { ...changes, _id: id ?? "" } };
}

function operationsFor(writes: readonly Write[]): Operation[] {
  const operations: Operation[] = [];
  for (const { action, documentName, parent, entry } of writes) {
    const alike = operations.find(
      (other) => other.action === action && other.documentName === documentName && other.parent === parent,
    );
    const same = alike?.entries.find((other) => action === "update" && (other as Changes)._id === entry._id);
    if (same) Object.assign(same, entry);
    else if (alike) alike.entries.push(entry);
    else operations.push({ action, documentName, parent, entries: [entry] });
  }
  return operations;
}

/** Options that let a token move through walls. The rules have chosen its place, and undo needs it to arrive there. */
function throughWalls({ entries }: Operation): object {
  const constrainOptions = { ignoreWalls: true, ignoreCost: true };
  if (!isV13()) return { constrainOptions };
  const moves = (entries as Changes[]).filter((entry) => "x" in entry || "y" in entry);
  return { movement: Object.fromEntries(moves.map(({ _id }) => [_id as string, { constrainOptions }])) };
}

function optionsFor(operation: Operation, options: object): object {
  const { action, documentName, parent } = operation;
  return {
    ...options,
    ...(parent && { parent }),
    ...(action === "create" && { keepId: true }),
    ...(documentName === "Token" && throughWalls(operation)),
  };
}

function sendAlone(operation: Operation, options: object): Promise<unknown> {
  const { action, documentName, parent, entries } = operation;
  if (documentName === "Actor" && parent instanceof TokenDocument)
    return parent.actor?.update(entries[0] as never, { ...options }) ?? Promise.resolve();
  const documentClass = CONFIG[documentName].documentClass as unknown as DocumentClass;
  return documentClass[`${action}Documents`](entries, optionsFor(operation, options));
}

function tokenOf({ parent }: Pick<Write, "parent">): TokenDocument | null {
  if (parent instanceof TokenDocument) return parent;
  return parent instanceof Actor ? parent.token : null;
}

/**
 * v13 has no batch, but one update of a scene's tokens can carry all of their actors' changes. That path skips the
 * actors' own hooks, so it is taken only where it saves a request.
 */
function throughTokens(writes: readonly Write[]): readonly Write[] {
  const isTokenActor = ({ documentName, parent }: Write): boolean => documentName === "Actor" && parent !== null;
  const direct =
    writes.filter(isTokenActor).length + Number(writes.some(({ documentName }) => documentName === "Token"));
  if (direct < 2) return writes;
  return writes.map((write) => {
    const token = isTokenActor(write) && tokenOf(write);
    if (!token) return write;
    const fields = Object.entries(write.entry).filter(([path]) => path !== "_id");
    return updating(token, Object.fromEntries(fields.map(([path, value]) => [`delta.${path}`, value])));
  });
}

/** Requests go side by side, except that those which alter one unlinked token wait for each other. */
async function sendSideBySide(operations: readonly Operation[], options: object): Promise<void> {
  const sent = new Map<Operation, Promise<unknown>>();
  for (const operation of operations.toSorted((a, b) => Number(!tokenOf(a)) - Number(!tokenOf(b)))) {
    const touches = (token: TokenDocument | null): boolean =>
      token !== null && (token === tokenOf(operation) || token.parent === operation.parent);
    const earlier = [...sent].filter(([other]) => touches(tokenOf(other))).map(([, done]) => done);
    sent.set(
      operation,
      Promise.all(earlier).then(() => sendAlone(operation, options)),
    );
  }
  // A failure is reported only once nothing is still on its way.
  await Promise.allSettled(sent.values());
  await Promise.all(sent.values());
}

/** Some of the writes may arrive though others fail. */
export async function sendWrites(writes: readonly Write[], options: object): Promise<void> {
  const operations = operationsFor(isV13() ? throughTokens(writes) : writes);
  if (isV13() || operations.length < 2) return sendSideBySide(operations, options);
  const batch = operations.map((operation) => {
    const { action, documentName, entries } = operation;
    return { ...optionsFor(operation, options), action, documentName, [ENTRIES_KEY[action]]: entries };
  });
  await (foundry.documents as unknown as Batching).modifyBatch(batch);
}
