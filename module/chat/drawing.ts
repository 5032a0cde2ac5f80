import { template } from "../platform/templates.ts";
import { localize, notifyRefusal } from "../platform/text.ts";
import { asksForDefense } from "../rules/engine/defenses.ts";
import { keepInView } from "./announcements.ts";
import { bindControls } from "./controls.ts";
import { showDefenseOdds } from "./odds/defenses.ts";
import { isOpen, type Card } from "./play/card.ts";
import { viewerOf } from "./seats.ts";
import { viewOf } from "./view/card-view.ts";

const PARTIALS = ["roll", "option", "question", "workings"].map((name) => template(`chat/${name}`));

/** Each seat draws a card for itself, with what that seat may see and do. */
export async function drawCard(into: Element, card: Card): Promise<void> {
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  await loadTemplates(PARTIALS);
  const view = viewOf(card, viewerOf(game.user), localize);
  const unrefereed = isOpen(card) && !game.users.activeGM;
  into.innerHTML = await renderTemplate(template("chat/card"), { ...view, unrefereed });
  const root = into.querySelector<HTMLElement>(".sw-card");
  if (!root) return;
  bindControls(root, card);
  keepInView(root, card.id);
  if (card.question && asksForDefense(card.question.need)) showDefenseOdds(root, card).catch(notifyRefusal);
}
