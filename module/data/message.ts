import { isCard, type Card } from "./card.ts";
import { text, whole, type NumberOf, type TextOf } from "./fields.ts";
import { DATA_VERSION, upgrade } from "./version.ts";

type ExchangeSchema = { version: NumberOf; json: TextOf };

/** Each message's card, kept until its text changes, so that an unchanged card is always the same object. */
const parsed = new WeakMap<ChatMessage, { json: string; card: Card | null }>();

function deepFreeze(value: unknown): void {
  if (typeof value === "object" && value) Object.values(Object.freeze(value)).forEach(deepFreeze);
}

function parse(json: string, id: string | null): Card | null {
  try {
    const card: unknown = JSON.parse(json);
    deepFreeze(card);
    return isCard(card) && card.id === id ? card : null;
  } catch {
    return null;
  }
}

/** A card is stored as one string: Foundry would merge an object with the old one, and split its keys at dots. */
export class ExchangeData extends foundry.abstract.TypeDataModel<ExchangeSchema, ChatMessage.Implementation> {
  static override defineSchema(): ExchangeSchema {
    return { version: whole(DATA_VERSION), json: text() };
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(upgrade("ChatMessage", source));
  }

  /**
   * The card, frozen, since the referee plays on from this very object. Null if it is malformed, if a newer release
   * saved it, or if its author is no GM: anyone can post a message of any type.
   */
  get card(): Card | null {
    const { parent: message, json, version } = this;
    if (!message.author?.isGM || version > DATA_VERSION) return null;
    if (parsed.get(message)?.json !== json) parsed.set(message, { json, card: parse(json, message.id) });
    return parsed.get(message)?.card ?? null;
  }
}

/** `message.system.card`, for a message that may be missing or of another type. */
export function cardOf(message: ChatMessage | undefined): Card | null {
  return message?.system instanceof ExchangeData ? message.system.card : null;
}

export function allCards(): Card[] {
  return game.messages.contents.flatMap((message) => cardOf(message) ?? []);
}
