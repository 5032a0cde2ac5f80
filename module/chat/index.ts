/** Draws cards into the chat log. */
import { isOpen, questionsOf } from "../data/card.ts";
import { cardOf } from "../data/message.ts";
import { renderPreloaded } from "../platform/templates.ts";
import { localize, notifyRefusal } from "../platform/text.ts";
import { viewerOf } from "../referee/cards/users.ts";
import { asksForDefense } from "../rules/engine/defenses.ts";
import { chatLog, keepInView, registerAnnouncements } from "./announcements.ts";
import { explainCard } from "./card-explanations.ts";
import { bindControls } from "./controls.ts";
import { registerFolding } from "./folding.ts";
import { showDefenseOdds } from "./odds/badges.ts";
import { registerOddsChart } from "./odds/chart.ts";
import { registerSummaries } from "./summary.ts";
import { viewOf } from "./view/card-view.ts";

/** Each client draws a card for itself, with what its user may see and do. */
function drawCard(message: ChatMessage, html: HTMLElement): void {
  const card = cardOf(message);
  const into = html.querySelector(".message-content");
  if (!card || !into || !message.isContentVisible) return;
  const view = viewOf(card, viewerOf(game.user), localize);
  const unrefereed = isOpen(card) && !game.users.activeGM;
  into.innerHTML = renderPreloaded("chat/card", { ...view, unrefereed });
  const root = into.querySelector<HTMLElement>(".sw-card");
  if (!root) return;
  bindControls(root, card);
  explainCard(root, card, viewerOf(game.user));
  keepInView(root, card.id);
  for (const question of questionsOf(card))
    if (asksForDefense(question.need)) showDefenseOdds(root, card, question).catch(notifyRefusal);
}

/** An unfinished card says when there is no GM to play it on, and shows odds that a setting opens or hides. */
function redrawUnfinished(): void {
  for (const message of game.messages) {
    const card = cardOf(message);
    if (card && isOpen(card) && message.visible) void chatLog().updateMessage(message);
  }
}

/** Hooks run in the order of their registration. Call this as the system loads, so that modules see a finished card. */
export function registerCardDrawing(): void {
  Hooks.on("renderChatMessageHTML", drawCard);
  registerFolding();
  registerSummaries();
}

export function registerChat(): void {
  registerAnnouncements();
  registerOddsChart();
  Hooks.on("userConnected", (user) => {
    if (user.isGM) redrawUnfinished();
  });
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting) => {
      if (key.endsWith(".openOdds")) redrawUnfinished();
    });
  }
}
