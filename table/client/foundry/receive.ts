// Every seat's half of a write: take in what was stored, then run the `_on` methods, hooks and renders.
import type { DocumentName } from "../../shared/document-types.ts";
import type { Data } from "../../shared/objects.ts";
import type { WriteResult } from "../../shared/protocol.ts";
import type { Document } from "./document.ts";
import { TokenDocument } from "./documents/token.ts";
import { game, worldCollections } from "./game.ts";
import { attempt, Hooks } from "./hooks.ts";
import { decodeChanges } from "./operators.ts";
import { locate } from "./uuid.ts";

const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

function withDescendants(document: Document): Document[] {
  const synthetic = document instanceof TokenDocument && document._synthetic ? [document._synthetic] : [];
  return [document, ...[...document._children(), ...synthetic].flatMap(withDescendants)];
}

/** Returns the actors of unlinked tokens that changed because their base actor did. */
function store({ parent, pack, documentName, roots }: WriteResult): Document[] {
  const rootName = (parent[0] ?? documentName) as DocumentName;
  const collection = pack ? game.packs.get(pack) : worldCollections.get(rootName);
  for (const [id, record] of Object.entries(roots)) {
    if (record) collection?.load(record);
    else collection?.unload(id);
    collection?.get(id)?._prepare();
  }
  if (rootName !== "Actor" || pack) return [];
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorId }) => `${actorId}` in roots));
  for (const token of tokens) token._refreshActor();
  return tokens.flatMap((token) => token._synthetic ?? []);
}

function announce(result: WriteResult, document: Document, entry: Data, options: Data): void {
  const { action, documentName, userId } = result;
  attempt(`_on${VERBS[action]} of ${document.uuid}`, () => {
    if (action === "delete") return document._onDelete(options, userId);
    return document[`_on${VERBS[action]}`](entry, options, userId);
  });
  Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? [entry] : []), options, userId);
}

export function receive(result: WriteResult): void {
  const { action, documentName, pack } = result;
  const found = (): [Document, Data][] =>
    result.entries.flatMap((entry): [Document, Data][] => {
      const document = locate([...result.parent, documentName, String(entry._id)], pack);
      return document ? [[document, decodeChanges(entry)]] : [];
    });
  const before = found();
  const dependants = store(result);
  const written = action === "delete" ? before : found();
  const documents = written.map(([document]) => document);
  const parent = locate(result.parent, pack);
  const options: Data = { ...result.options, action, parent, pack };

  for (const [document, entry] of written) announce(result, document, entry, options);
  const ancestors: Document[] = [];
  for (let ancestor = parent; ancestor; ancestor = ancestor.parent) ancestors.push(ancestor);
  const data = written.map(([document, entry]) => (action === "delete" ? document.id : entry));

  if (action === "delete") {
    const apps = documents.flatMap(withDescendants).flatMap((document) => Object.values(document.apps));
    for (const app of apps) attempt("closing a sheet", () => app.close({ submit: false }));
  }
  if (options.render === false) return;
  const renderContext = `${action}${documentName}`;
  for (const [document, renderData] of action === "update" ? written : []) {
    // A token's update is not known to redraw its actor's sheet, even when it changes the delta.
    for (const affected of document instanceof TokenDocument ? [document] : withDescendants(document))
      affected.render(false, { renderContext, renderData });
  }
  for (const affected of [...ancestors, ...dependants]) affected.render(false, { renderContext, renderData: data });
}
