import { button, element, select } from "../applications/dom.ts";
import { notifyFailure } from "../applications/notifications.ts";
import { label, text } from "../applications/strings.ts";
import { CONFIG } from "../foundry/config.ts";
import { Roll } from "../foundry/dice.ts";
import { messageModeSetting } from "../foundry/documents/chat-message.ts";
import { ChatMessage } from "../foundry/documents/index.ts";
import { game } from "../foundry/game.ts";
import { Hooks } from "../foundry/hooks.ts";
import { escapeHTML } from "../foundry/utils.ts";
import type { Panel } from "./sidebar.ts";

const BATCH = 25;
const NEAR_BOTTOM_PX = 10;
const NOTIFICATION_MS = 5000;
const ROLL_COMMAND = /^\/r(?:oll)? (.+)/;

async function post(words: string): Promise<void> {
  const formula = ROLL_COMMAND.exec(words)?.[1];
  const rolls = formula ? [await new Roll(formula).evaluate()] : [];
  await ChatMessage.create({ content: formula ? "" : escapeHTML(words), rolls });
}

function modeSelector(): HTMLElement {
  const modes = (game.release.generation >= 14 ? CONFIG.ChatMessage.modes : CONFIG.Dice.rollModes) ?? {};
  const choices = Object.entries(modes).map(([mode, config]): [string, string] => [mode, label(config.label)]);
  const current = String(game.settings.get("core", messageModeSetting()));
  const selector = select({ name: "rollMode", "aria-label": text("Chat.Mode") }, choices, current);
  selector.addEventListener("change", () => void game.settings.set("core", messageModeSetting(), selector.value));
  return selector;
}

function composer(): HTMLElement {
  const input = element("input", {
    type: "text",
    "aria-label": text("Chat.Say"),
    placeholder: text("Chat.Placeholder"),
  });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !input.value.trim()) return;
    post(input.value.trim()).then(() => (input.value = ""), notifyFailure);
  });
  return element("div", { class: "chat-form" }, modeSelector(), input);
}

export class ChatPanel implements Panel {
  readonly id = "chat";
  readonly icon = "comments";
  // Foundry's chat log stays light under the dark theme.
  readonly #log = element("ol", { class: "chat-log themed theme-light" });
  readonly #earlier = button({ class: "earlier" }, () => this.drawEarlier(), text("Chat.Earlier"));
  readonly #scroller = element(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": text("Sidebar.chat") },
    this.#earlier,
    this.#log,
    element("p", { class: "empty" }, text("Chat.Empty")),
  );
  readonly element = element("section", {}, this.#scroller, composer());
  /** Shows a new message for a moment while the log is out of sight. */
  readonly notifications = element("div", { id: "chat-notifications", class: "themed theme-light" });
  readonly #drawn = new Map<string, HTMLElement>();
  readonly #arrivals: ChatMessage[] = [];
  #queue: Promise<void> = Promise.resolve();

  constructor() {
    Hooks.on("createChatMessage", (message: ChatMessage) => {
      this.#arrivals.push(message);
      return this.#enqueue(() => this.#post(this.#arrivals.splice(0)));
    });
    Hooks.on("updateChatMessage", (message: ChatMessage) => this.updateMessage(message));
    Hooks.on("deleteChatMessage", (message: ChatMessage) => this.#enqueue(async () => this.#erase(message)));
  }

  get isAtBottom(): boolean {
    const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
    return scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM_PX;
  }

  onShow(): void {
    this.notifications.replaceChildren();
    this.scrollBottom();
  }

  scrollBottom(): void {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  /** Neither scrolls the log nor announces the message. */
  updateMessage(message: ChatMessage): Promise<void> {
    return this.#enqueue(() => this.#draw(message, false));
  }

  /** https://foundryvtt.com/api/classes/foundry.applications.sidebar.tabs.ChatLog.html#notify */
  notify(message: ChatMessage, { newMessage = false } = {}): void {
    if (!this.element.hidden) return;
    this.element.dispatchEvent(new Event("unread"));
    if (newMessage) void this.#enqueue(() => this.#showBriefly(message));
  }

  /** Draws the batch of messages before the first one shown. */
  drawEarlier(): Promise<void> {
    return this.#enqueue(async () => {
      const waiting = game.messages.filter((message) => message.visible && !this.#drawn.has(message.id));
      waiting.sort((a, b) => b.timestamp - a.timestamp);
      this.#earlier.hidden = waiting.length <= BATCH;
      for (const message of waiting.slice(0, BATCH)) await this.#draw(message, true).catch(notifyFailure);
    });
  }

  #enqueue(work: () => Promise<void>): Promise<void> {
    return (this.#queue = this.#queue.then(work).catch(notifyFailure));
  }

  /** Messages that arrive together are scrolled to once, since each scroll lays the whole log out. */
  async #post(messages: ChatMessage[]): Promise<void> {
    if (messages.length === 0) return;
    const following = this.isAtBottom;
    for (const message of messages) await this.#draw(message, true).catch(notifyFailure);
    const shown = messages.filter(({ id }) => this.#drawn.has(id));
    if (shown.some(({ isAuthor }) => following || isAuthor)) this.scrollBottom();
    for (const message of shown) this.notify(message, { newMessage: true });
  }

  async #showBriefly(message: ChatMessage): Promise<void> {
    const holder = element("ol", { class: "chat-log" }, await message.renderHTML());
    if (this.element.hidden) this.notifications.append(holder);
    setTimeout(() => holder.remove(), NOTIFICATION_MS);
  }

  #notificationOf({ id }: ChatMessage): Element | null {
    return this.notifications.querySelector(`[data-message-id="${id}"]`);
  }

  async #draw(message: ChatMessage, mayAdd: boolean): Promise<void> {
    if (!message.visible || !game.messages.has(message.id)) return this.#erase(message);
    const prior = this.#drawn.get(message.id);
    if (!prior && !mayAdd && !this.#earlier.hidden) return;
    const html = await message.renderHTML();
    // Foundry draws a second copy for its notification pane; a card must not mind.
    const copy = await message.renderHTML();
    this.#notificationOf(message)?.replaceWith(copy);
    if (prior) prior.replaceWith(html);
    else this.#log.insertBefore(html, this.#firstAfter(message));
    this.#drawn.set(message.id, html);
  }

  #firstAfter({ timestamp }: ChatMessage): Element | null {
    const isLater = (drawn: Element): boolean =>
      (game.messages.get(drawn.getAttribute("data-message-id") ?? "")?.timestamp ?? 0) > timestamp;
    return [...this.#log.children].find(isLater) ?? null;
  }

  #erase(message: ChatMessage): void {
    const { id } = message;
    this.#notificationOf(message)?.remove();
    this.#drawn.get(id)?.remove();
    this.#drawn.delete(id);
  }
}
