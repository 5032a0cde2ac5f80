import type { Card } from "./card.ts";
import { text, whole, type NumberOf, type TextOf } from "./fields.ts";
import { DATA_VERSION, upgrade } from "./version.ts";

type ExchangeSchema = { version: NumberOf; json: TextOf };

/** A card is stored as one string: Foundry would merge an object with the old one, and split its keys at dots. */
export class ExchangeData extends foundry.abstract.TypeDataModel<ExchangeSchema, ChatMessage.Implementation> {
  static override defineSchema(): ExchangeSchema {
    return { version: whole(DATA_VERSION), json: text() };
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(upgrade("ChatMessage", source));
  }
}

const parsed = new WeakMap<ChatMessage, { json: string; card: Card | null }>();

function parse(json: string, id: string | null): Card | null {
  try {
    const card = JSON.parse(json) as Card;
    return card.id === id ? card : null;
  } catch {
    return null;
  }
}

/** Anyone can post a message of any type, so only a GM's is believed. One from a newer release is left alone. */
export function cardOf(message: ChatMessage | undefined): Card | null {
  if (!(message?.system instanceof ExchangeData) || !message.author?.isGM) return null;
  const { version, json } = message.system;
  if (version > DATA_VERSION) return null;
  if (parsed.get(message)?.json !== json) parsed.set(message, { json, card: parse(json, message.id) });
  return parsed.get(message)?.card ?? null;
}

export function allCards(): Card[] {
  return game.messages.contents.flatMap((message) => cardOf(message) ?? []);
}
