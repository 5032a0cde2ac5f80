/** Players cannot write to each other's actors or cards, so one tab of the active GM does it for all, in one queue. */
import { notify, notifyRefusal } from "../../platform/text.ts";
import { read } from "../../rules/model/input.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { Election, PATIENCE_MS } from "./election.ts";
import { emit, keep, kept, listen, type Request, type Signal, type SignalOf } from "./socket.ts";
import type * as v from "valibot";

type Reply = SignalOf<"reply">;
type Handler<Payload, Result = unknown> = (payload: Payload, sender: User.Stored, requestId: string) => Result;

const REMINDER_MS = 3000;
const REMEMBERED_REPLIES = 500;

const handlers = new Map<string, Handler<unknown>>();
const firstJobs: (() => unknown)[] = [];
const replies = new Map<string, Promise<Reply | undefined>>();
const unanswered = new Map<string, { request: Request; settle: (reply: Reply) => void }>();
let queue: Promise<unknown> = Promise.resolve();
let election: Election | undefined;
let wasReferee = false;

/** True in one tab of one GM. It is false everywhere for a moment after `ready`: see `onBecomingReferee`. */
export function isReferee(): boolean {
  return election?.leading === true && game.user.isActiveGM;
}

/** Runs a job in the referee's queue. On any other client it does nothing. A job that awaits a request deadlocks. */
export function asReferee<Result>(job: () => Result | Promise<Result>): Promise<Result | undefined> {
  if (!isReferee()) return Promise.resolve(undefined);
  const done = queue.then(() => (isReferee() ? job() : undefined));
  queue = done.catch(() => undefined);
  return done;
}

/** Adds a job that a tab runs on becoming the referee, before any request, such as finishing an interrupted write. */
export function onBecomingReferee(job: () => unknown): void {
  firstJobs.push(job);
}

/** One kind of request, which any client can send and the referee serves. */
export interface RequestKind<Payload, Result> {
  readonly kind: string;
  readonly serve: Handler<unknown>;
  /** Resolves with the handler's result, or rejects with its `Refusal`. With no GM online, it says so and waits. */
  send(payload: Payload): Promise<Result>;
}

/**
 * Ties a kind of request to its schema and its handler. The handler checks that the sender may ask it, and throws a
 * `Refusal` if not. If a referee drops out, the next one gets the same request with the same id.
 */
export function defineRequest<Sent, Checked, Result>(
  kind: string,
  schema: v.GenericSchema<Sent, Checked>,
  handler: Handler<Checked, Promise<Result>>,
): RequestKind<Sent, Result> {
  return {
    kind,
    serve: (payload, sender, id) => handler(read(schema as v.GenericSchema<unknown, Checked>, payload), sender, id),
    send: (payload) => sendRequest(kind, payload) as Promise<Result>,
  };
}

/** Has this client serve these kinds of request whenever it is the referee. */
export function serveRequests(...kinds: RequestKind<never, unknown>[]): void {
  for (const { kind, serve } of kinds) handlers.set(kind, serve);
}

function keepUnanswered(): void {
  keep(Array.from(unanswered.values(), ({ request }) => request));
}

function post(request: Request): Promise<unknown> {
  if (!game.users.activeGM) notify("info", say("Referee.Waiting"));
  return new Promise((resolve, reject) => {
    unanswered.set(request.id, {
      request,
      settle: ({ refusal, result }) => (refusal === undefined ? resolve(result) : reject(new Refusal(refusal))),
    });
    keepUnanswered();
    deliver(request);
  });
}

/** Sends a request by the name of its kind. `RequestKind.send` is the typed way to call it. */
export function sendRequest(kind: string, payload: unknown): Promise<unknown> {
  return post({ type: "request", id: foundry.utils.randomID(), kind, payload });
}

async function answer({ id, kind, payload }: Request, sender: User.Stored): Promise<Reply> {
  try {
    const handler = handlers.get(kind);
    if (!handler) throw new Refusal(say("Referee.Unknown"));
    return { type: "reply", id, result: await handler(payload, sender, id) };
  } catch (error) {
    if (error instanceof Refusal) return { type: "reply", id, refusal: error.reason };
    console.error(error);
    return { type: "reply", id, refusal: say("Referee.Failed") };
  }
}

async function serve(request: Request, sender: User.Stored): Promise<void> {
  if (!isReferee()) return;
  const key = `${sender.id}.${request.id}`;
  const answering = replies.get(key) ?? asReferee(() => answer(request, sender));
  replies.set(key, answering);
  if (replies.size > REMEMBERED_REPLIES) replies.delete(replies.keys().next().value ?? "");
  const reply = await answering;
  if (!reply) return void replies.delete(key);
  emit(reply, [sender.id]);
  if (sender.isSelf) accept(reply);
}

function deliver(request: Request): void {
  const referee = game.users.activeGM;
  if (isReferee()) void serve(request, game.user);
  else if (referee?.id) emit(request, [referee.id]);
}

function accept(reply: Reply): void {
  unanswered.get(reply.id)?.settle(reply);
  if (unanswered.delete(reply.id)) keepUnanswered();
}

function remind(): void {
  for (const { request } of unanswered.values()) deliver(request);
}

function checkIfReferee(): void {
  const taking = isReferee() && !wasReferee;
  wasReferee = isReferee();
  if (!taking) return;
  for (const job of firstJobs) asReferee(job).catch(console.error);
  emit({ type: "open" });
  remind();
}

function receive(signal: Signal, sender: User.Stored): void {
  if (signal.type === "request") return void serve(signal, sender);
  if (!sender.isGM) return;
  if (signal.type === "reply") accept(signal);
  else if (signal.type === "open") remind();
  else if (sender.isSelf) election?.hear(signal);
}

function connect(): void {
  listen(receive);
  if (game.user.isGM) {
    const tab = `${Date.now()}-${foundry.utils.randomID()}`;
    election = new Election(tab, emit, checkIfReferee);
    election.stand(PATIENCE_MS.first);
  }
  for (const request of kept()) post(request).catch(notifyRefusal);
  Hooks.on("userConnected", checkIfReferee);
  setInterval(() => {
    election?.stand(PATIENCE_MS.later);
    remind();
  }, REMINDER_MS);
}

export function registerQueue(): void {
  Hooks.once("ready", connect);
}
