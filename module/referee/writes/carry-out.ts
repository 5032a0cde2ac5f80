import type { DocumentWrite, FieldWrite, WritePlan } from "../../data/write-plan.ts";
import { sendWrites, updating, type Write } from "../../platform/batches.ts";
import { deletion, type Changes } from "../../platform/updates.ts";
import { Exchange, type Outcome } from "../../rules/engine/exchange.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { actorOf, fighterOf, sceneAround } from "../world/scene.ts";
import { hasStamp, ownWrite, stamping, storedAt, type Stamped } from "./marks.ts";
import { planWrites } from "./plan.ts";
import { showConditions } from "./status-icons.ts";

let lastInLine: Promise<unknown> = Promise.resolve();

/** One at a time, so that each reads what the one before it wrote. A task must not wait for another. */
export function queueWrite<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = lastInLine.then(task);
  lastInLine = result.catch(() => undefined);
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

/** Whether a write has arrived, or has nowhere left to go. A whole item's being there, or not, is its own stamp. */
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
    // Harm taken since the plan was made may add up to a fall that the plan did not foresee.
    if (await write(plan, ownWrite())) await play(actorsIn(plan), () => undefined);
  });
}

/** An owner's direct edit, by a rule that needs no dice. Rejects with the rule's `Refusal`. */
export function commit(actors: readonly Actor[], rule: (exchange: Exchange) => void): Promise<Outcome> {
  return queueWrite(() => play(actors, rule));
}
