/** Foundry announces a message, and scrolls to it, only when it is new. A card asks and tells by changing. */
import type { Card } from "../data/card.ts";
import { cardOf } from "../data/message.ts";
import { notify } from "../platform/text.ts";
import { mayAnswer, mayTake, seesResults, type CardUser } from "../referee/cards/rights.ts";
import { cardUserOf } from "../referee/cards/users.ts";
import { say } from "../rules/model/text.ts";

/** How long a redrawn card is followed while it grows, as it does when its odds arrive. */
const FOLLOW_MS = 1000;

interface News {
  readonly asks: readonly string[];
  readonly hasResult: boolean;
}

/** What each card had for this seat when it last changed. */
const heard = new WeakMap<ChatMessage, News>();

/** How to bring into view each card that is about to be redrawn. */
const scrolls = new Map<string, (card: HTMLElement) => void>();

/** The question and offers that wait on a seat. A roll is made unasked. */
function asksOf(card: Card, seat: CardUser): string[] {
  const { question, offers } = card;
  const isAsked = question && question.need.kind !== "roll" && mayAnswer(card, seat, question.need);
  const open = offers.flatMap((offer, index) =>
    offer.state === "open" && mayTake(seat, offer) ? `offer ${index}` : [],
  );
  return isAsked ? [question.key, ...open] : open;
}

/** A GM may answer anything, but is called only for what no player at the table can. */
function newsIn(card: Card): News {
  const seat = cardUserOf(game.user);
  const players = seat.isGM ? game.users.filter(({ active, isGM }) => active && !isGM) : [];
  const theirs = players.flatMap((player) => asksOf(card, cardUserOf(player)));
  const takesPart = seat.isGM || card.cast.some(({ id }) => seat.owns(id));
  return {
    asks: asksOf(card, seat).filter((ask) => !theirs.includes(ask)),
    hasResult: card.status !== "waiting" && takesPart && seesResults(card, seat),
  };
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

function announce(message: ChatMessage): void {
  // Foundry would show a second copy beside one that has yet to fade.
  document.querySelector(`#chat-notifications [data-message-id="${message.id}"]`)?.remove();
  chatLog().notify(message, { newMessage: true });
}

/** A window may cover the announced card, and a user may have turned such cards off. */
function callToChat(message: ChatMessage): void {
  if (!ui.sidebar?.expanded || !chatLog().active) notify("info", say("Announcements.Asked", { name: message.alias }));
}

function onChange(message: ChatMessage): void {
  const card = cardOf(message);
  if (!card || !message.visible) return;
  const [before, now] = [heard.get(message), newsIn(card)];
  heard.set(message, now);
  const isAsked = now.asks.some((ask) => !before?.asks.includes(ask));
  if (isAsked || (now.hasResult && before?.hasResult === false)) announce(message);
  if (isAsked) callToChat(message);

  const { isAtBottom } = chatLog();
  if (!isAtBottom && !isAsked) return;
  scrolls.set(card.id, (drawn) => {
    if (isAtBottom) chatLog().scrollBottom();
    if (isAsked) drawn.scrollIntoView({ block: "nearest" });
  });
}

/** A card's size is first known when it comes on show, which in a hidden tab may be long after it is drawn. */
export function keepInView(drawn: HTMLElement, cardId: string): void {
  const scroll = scrolls.get(cardId);
  if (!scroll) return;
  const stop = (): void => {
    watcher.disconnect();
    if (scrolls.get(cardId) === scroll) scrolls.delete(cardId);
  };
  const watcher = new ResizeObserver(() => {
    if (drawn.offsetHeight === 0 || drawn.closest("#chat-notifications")) return;
    scroll(drawn);
    setTimeout(stop, FOLLOW_MS);
  });
  watcher.observe(drawn);
}

function remember(message: ChatMessage): void {
  const card = cardOf(message);
  if (card) heard.set(message, newsIn(card));
}

export function registerAnnouncements(): void {
  Hooks.once("ready", () => game.messages.forEach(remember));
  Hooks.on("createChatMessage", (message) => {
    remember(message);
    if (message.visible && heard.get(message)?.asks.length) callToChat(message);
  });
  Hooks.on("updateChatMessage", onChange);
}
