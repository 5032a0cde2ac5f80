/** Sends a write plan to the server. Each document is stamped as it is written, so no write is ever made twice. */
import type { DocumentWrite, FieldWrite, WritePlan } from "../../data/write-plan.ts";
import { sendWrites, updating, type Write } from "../../platform/batches.ts";
import { deletion, type Changes } from "../../platform/updates.ts";
import { Exchange, type Outcome } from "../../rules/engine/exchange.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { actorOf, fighterOf, sceneAround } from "../world/scene.ts";
import { hasStamp, ownWrite, stamping, storedAt, type Stamped } from "./marks.ts";
import { planWrites } from "./plan.ts";
import { showConditions } from "./status-icons.ts";

let lastWrite: Promise<unknown> = Promise.resolve();

/** Runs this client's writes one at a time, so that each sees the last. A task that awaits another would deadlock. */
export function queueWrite<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = lastWrite.then(task);
  lastWrite = result.catch(() => undefined);
  return result;
}

function documentOf({ uuid, who }: DocumentWrite): Stamped | null {
  return actorOf(who) && (fromUuidSync(uuid) as Stamped | null);
}

function countAt(document: Stamped, path: string): number {
  return Number(storedAt(document, path) ?? 0);
}

function changesFor(document: Stamped, field: FieldWrite): Changes {
  const { path } = field;
  const value = field.kind === "entry" ? field.after : countAt(document, path) + field.after - field.before;
  if (document.documentName === "Token") return { [path]: value };
  const kept = typeof value === "number" ? Math.max(0, value) : value;
  // An unlinked token keeps a null or a zero, or else its base actor's entry would show through.
  const removed = !kept && document.documentName === "Actor" && !document.isToken;
  return removed ? deletion(path) : { [path]: kept };
}

/** Whether a write has been made, or its document is gone. Creating or deleting an item needs no stamp to tell. */
function isDone(planned: DocumentWrite, stamp: string): boolean {
  const document = documentOf(planned);
  if (planned.item !== undefined) return !actorOf(planned.who) || !planned.item === !document;
  return !document || hasStamp(document, stamp);
}

function requestFor(planned: DocumentWrite, stamp: string): Write[] {
  const document = documentOf(planned);
  const child = { documentName: "Item", parent: actorOf(planned.who) } as const;
  if (planned.item) return [{ ...child, action: "create", entry: planned.item }];
  if (!document) return [];
  if (planned.item === null) return [{ ...child, action: "delete", entry: document.id ?? "" }];
  const changes = stamping(document, stamp);
  for (const field of planned.fields) Object.assign(changes, changesFor(document, field));
  return [updating(document, changes)];
}

function hasDrifted(planned: DocumentWrite): boolean {
  const document = documentOf(planned);
  return planned.fields.some(
    (field) => field.kind === "count" && document && countAt(document, field.path) !== field.before,
  );
}

/** Resolves to whether any counter had moved since the plan was made. */
async function write(plan: WritePlan, options: object): Promise<boolean> {
  const stamped = plan.writes.map((planned, index) => [planned, `${plan.id}-${index}`] as const);
  const due = stamped.filter(([planned, stamp]) => !isDone(planned, stamp));
  const drifted = due.some(([planned]) => hasDrifted(planned));
  await sendWrites(
    due.flatMap(([planned, stamp]) => requestFor(planned, stamp)),
    options,
  );
  const [refused] = due.find(([planned, stamp]) => !isDone(planned, stamp)) ?? [];
  const actor = refused && actorOf(refused.who);
  if (actor) throw new Refusal(say("Documents.NotWritten", { name: fighterOf(actor).name }));
  await showConditions(...actorsIn(plan));
  return drifted;
}

function actorsIn({ writes }: WritePlan): Actor[] {
  return [...new Set(writes.map(({ who }) => who))].flatMap((who) => actorOf(who) ?? []);
}

async function play(actors: readonly Actor[], rule: (exchange: Exchange) => void): Promise<Outcome> {
  const scene = sceneAround(actors.map(({ uuid }) => uuid));
  const exchange = new Exchange(scene);
  rule(exchange);
  const plan = planWrites(scene, exchange.changes);
  const writes = plan.writes.filter(({ who }) => actorOf(who)?.isOwner);
  const forbidden = exchange.changes.find(({ who }) => !actorOf(who)?.isOwner);
  if (forbidden) throw new Refusal(say("Documents.NotYours", { name: exchange.fighter(forbidden.who).name }));
  await write({ ...plan, writes }, ownWrite(writes.length < plan.writes.length ? { unfinished: true } : {}));
  return exchange.outcome;
}

/** Writes a plan. Carrying it out again does nothing, or finishes it if it was interrupted. */
export function carryOut(plan: WritePlan): Promise<void> {
  return queueWrite(async () => {
    // Other harm may have landed since the plan was made, and the total may call for a condition that it lacks.
    if (await write(plan, ownWrite())) await play(actorsIn(plan), () => undefined);
  });
}

/**
 * Runs a rule that needs no dice, and writes its changes with no card. The user must own whoever it changes. Rejects
 * with the rule's `Refusal`.
 */
export function commit(actors: readonly Actor[], rule: (exchange: Exchange) => void): Promise<Outcome> {
  return queueWrite(() => play(actors, rule));
}
