/** What the referee does to cards unasked, so that none is left stuck. */
import { refusalIn, say } from "../../rules/model/text.ts";
import { fightersOf, isOpen, type Card, type CardOffer } from "./card.ts";
import { proceed } from "./course.ts";
import { rollerOf } from "./progress.ts";
import type { Table } from "./table.ts";
import { withdraw } from "./withdrawal.ts";
import { finishAllWriting } from "./writing.ts";

async function review(table: Table, card: Card): Promise<unknown> {
  const { declaration, question } = card;
  if (!declaration || card.writing || !isOpen(card)) return;
  if (table.scene([]).ruleset.id !== card.ruleset) return withdraw(table, card, say("Card.Refusal.Ruleset"));
  // A blow that is already resolved can still land on its target when the attacker has gone.
  const needed = question ? [declaration.actor, declaration.target, question.need.who] : [declaration.target];
  const isGone = (id: string): boolean => needed.includes(id) && !table.participant(id);
  if (fightersOf(card).some(isGone)) return withdraw(table, card, say("Refusal.Gone"));
  if (question?.need.kind === "roll" && rollerOf(table, card, question.need) !== question.roller)
    return proceed(table, card, declaration);
}

/** Finishes interrupted writes, cancels what can no longer be played, and rolls for players who have left. */
export async function reviewCards(table: Table): Promise<void> {
  await finishAllWriting(table);
  for (const { id } of table.cards().filter(isOpen)) {
    const card = table.card(id);
    if (card) await review(table, card).catch(refusalIn);
  }
  const { ruleset } = table.scene([]);
  await lapseOffers(table, (card) => card.ruleset !== ruleset.id);
}

export async function lapseOffers(table: Table, which: (card: Card) => boolean): Promise<void> {
  const stands = ({ state }: CardOffer): boolean => state !== "lapsed" && state !== "taken";
  const lapse = (offer: CardOffer): CardOffer => (stands(offer) ? { ...offer, state: "lapsed" } : offer);
  const cards = table.cards().filter((card) => card.offers.some(stands) && which(card));
  if (cards.length > 0) await table.save(...cards.map((card) => ({ ...card, offers: card.offers.map(lapse) })));
}
