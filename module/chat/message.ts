import { text, whole, type NumberOf, type TextOf } from "../data/fields.ts";
import { DATA_VERSION, upgrade } from "../data/version.ts";
import { isOpen, type Card } from "./play/card.ts";

type ExchangeSchema = { version: NumberOf; json: TextOf };

/** A card is stored as one string: Foundry would merge an object with the old one, and split its keys at dots. */
class ExchangeData extends foundry.abstract.TypeDataModel<ExchangeSchema, ChatMessage.Implementation> {
  static override defineSchema(): ExchangeSchema {
    return { version: whole(DATA_VERSION), json: text() };
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(upgrade("ChatMessage", source));
  }
}

class StrikeworksMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const card = cardOf(this);
    const content = html.querySelector(".message-content");
    if (card && content && this.isContentVisible) await (await import("./drawing.ts")).drawCard(content, card);
    return html;
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DocumentClassConfig {
    ChatMessage: typeof StrikeworksMessage<ChatMessage.SubType>;
  }
  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: StrikeworksMessage<SubType>;
  }
  interface DataModelConfig {
    ChatMessage: { exchange: typeof ExchangeData };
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

/** https://foundryvtt.com/api/classes/foundry.applications.sidebar.tabs.ChatLog.html */
interface ChatLog {
  readonly active: boolean;
  readonly isAtBottom: boolean;
  scrollBottom(): void;
  notify(message: ChatMessage, options: { newMessage: boolean }): void;
  updateMessage(message: ChatMessage): Promise<void>;
}

export function chatLog(): ChatLog {
  return ui.chat as unknown as ChatLog;
}

/** An unfinished card says when there is no GM to play it on, and shows odds that a setting opens or hides. */
function redrawUnfinished(): void {
  for (const message of game.messages) {
    const card = cardOf(message);
    if (card && isOpen(card) && message.visible) void chatLog().updateMessage(message);
  }
}

export function registerMessage(): void {
  CONFIG.ChatMessage.documentClass = StrikeworksMessage;
  CONFIG.ChatMessage.dataModels.exchange = ExchangeData;
  Hooks.on("userConnected", (user) => {
    if (user.isGM) redrawUnfinished();
  });
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting) => {
      if (key.endsWith(".openOdds")) redrawUnfinished();
    });
  }
}
