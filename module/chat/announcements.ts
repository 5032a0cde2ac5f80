/**
 * Draws a user's attention to a card that has a new question or result for them. Foundry announces a message and
 * scrolls to it only when it is created, but a card changes in place.
 */
import { questionsOf, type Card } from "../data/card.ts";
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

/** What each card asked and told this user when it last changed. */
const lastNews = new WeakMap<ChatMessage, News>();

/** How to bring into view each card that is about to be redrawn. */
const scrolls = new Map<string, (card: HTMLElement) => void>();

/** The card whose question may have taken the log away from its bottom. Once it is answered, the log follows again. */
let scrolledUpTo: string | undefined;

/** The keys of the question and the offers that wait on a user. A roll is not among them, since it is made unasked. */
function waitingOn(card: Card, user: CardUser): string[] {
  const asked = questionsOf(card).filter(({ need }) => need.kind !== "roll" && mayAnswer(card, user, need));
  const open = card.offers.flatMap((offer, index) =>
    offer.state === "open" && mayTake(user, offer) ? `offer ${index}` : [],
  );
  return [...asked.map(({ key }) => key), ...open];
}

/** What a card has for this user. A GM may answer anything, but is alerted only to what no player online can answer. */
function newsIn(card: Card): News {
  const user = cardUserOf(game.user);
  const players = user.isGM ? game.users.filter(({ active, isGM }) => active && !isGM) : [];
  const theirs = players.flatMap((player) => waitingOn(card, cardUserOf(player)));
  const takesPart = user.isGM || card.cast.some(({ id }) => user.owns(id));
  return {
    asks: waitingOn(card, user).filter((ask) => !theirs.includes(ask)),
    hasResult: card.status !== "waiting" && takesPart && seesResults(card, user),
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

/** A notification as well, since a window may cover the card's pop-up, or the user may have turned pop-ups off. */
function pointToChat(message: ChatMessage): void {
  if (!ui.sidebar?.expanded || !chatLog().active) notify("info", say("Announcements.Asked", { name: message.alias }));
}

function onChange(message: ChatMessage): void {
  const card = cardOf(message);
  if (!card || !message.visible) return;
  const [before, now] = [lastNews.get(message), newsIn(card)];
  lastNews.set(message, now);
  const isAsked = now.asks.some((ask) => !before?.asks.includes(ask));
  if (isAsked || (now.hasResult && before?.hasResult === false)) announce(message);
  if (isAsked) pointToChat(message);

  const isAnswered = scrolledUpTo === card.id && now.asks.length === 0;
  const isAtBottom = chatLog().isAtBottom || isAnswered;
  if (isAnswered) scrolledUpTo = undefined;
  if (isAsked && (isAtBottom || scrolledUpTo)) scrolledUpTo = card.id;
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
  if (card) lastNews.set(message, newsIn(card));
}

export function registerAnnouncements(): void {
  Hooks.once("ready", () => game.messages.forEach(remember));
  Hooks.on("createChatMessage", (message) => {
    remember(message);
    if (message.visible && lastNews.get(message)?.asks.length) pointToChat(message);
  });
  Hooks.on("updateChatMessage", onChange);
}
