/** The messages that clients send over the system's socket, and a store for requests that await a reply. */
import * as v from "valibot";
import type { Text } from "../../rules/model/text.ts";

const CHANNEL = "system.strikeworks";

/** A request's id may become the id of a document that it creates. */
const documentId = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/));

const reason = v.custom<Text>((text) => typeof text === "string" || v.is(v.object({ key: v.string() }), text));

const SignalSchema = v.variant("type", [
  v.object({ type: v.literal("request"), id: documentId, kind: v.string(), payload: v.optional(v.unknown()) }),
  v.object({
    type: v.literal("reply"),
    id: documentId,
    result: v.optional(v.unknown()),
    refusal: v.optional(reason),
  }),
  // Between the tabs of one GM: "is anyone leading?" and "I am".
  v.object({ type: v.literal("claim"), tab: v.string() }),
  v.object({ type: v.literal("leading"), tab: v.string() }),
  // To everyone: there is a new referee, so whatever is unanswered should be sent again.
  v.object({ type: v.literal("open") }),
]);

export type Signal = v.InferOutput<typeof SignalSchema>;
export type SignalOf<Type extends Signal["type"]> = Extract<Signal, { type: Type }>;

/** Sends to every tab of these users, which may include this one, or else to every other tab there is. */
export function emit(signal: Signal, recipients?: readonly string[]): void {
  if (recipients) game.socket.emit(CHANNEL, signal, { recipients });
  else game.socket.emit(CHANNEL, signal);
}

/** Undefined for anything malformed. */
export function signalFrom(payload: unknown): Signal | undefined {
  const signal = v.safeParse(SignalSchema, payload);
  return signal.success ? signal.output : undefined;
}

/** The server names the sender, so no client can pose as another. */
export function listen(receive: (signal: Signal, sender: User.Stored) => void): void {
  game.socket.on(CHANNEL, (payload: unknown, senderId: unknown) => {
    const sender = game.users.get(String(senderId));
    const signal = signalFrom(payload);
    if (sender && signal) receive(signal, sender);
  });
}

export type Request = SignalOf<"request">;

function storageKey(): string {
  return `strikeworks.outbox.${game.user.id}`;
}

/**
 * Keeps a player's unanswered requests through a reload of their tab. A GM's are not kept, since the referee finishes
 * interrupted work from what the cards store.
 */
export function keep(requests: readonly Request[]): void {
  try {
    if (!game.user.isGM) sessionStorage.setItem(storageKey(), JSON.stringify(requests));
  } catch {
    // Storage may be full or forbidden. The requests still wait for as long as the page lives.
  }
}

export function kept(): Request[] {
  try {
    const stored = JSON.parse(sessionStorage.getItem(storageKey()) ?? "[]") as unknown[];
    return stored.map(signalFrom).filter((signal) => signal?.type === "request");
  } catch {
    return [];
  }
}
