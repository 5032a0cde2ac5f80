/** Who may do what to a card. The referee enforces these, and the card draws its buttons by them. */
import type { Need, Option } from "../../rules/engine/needs.ts";
import { hasDice, isOpen, type Card, type CardOffer } from "./card.ts";
import type { Seat } from "./table.ts";

/** Without this, a seat is shown only who attacks whom, and its own choices. */
export function seesResults({ visibility, by }: Card, seat: Seat): boolean {
  return seat.isGM || visibility === "public" || (visibility !== "blind" && seat.id === by);
}

function plays(seat: Seat, fighter: string): boolean {
  return seat.isGM || seat.owns(fighter);
}

/** An ally's reaction is for the ally's player to spend. */
export function mayChoose(seat: Seat, need: Need, option: Option): boolean {
  return plays(seat, option.by ?? need.who);
}

export function mayAnswer(card: Card, seat: Seat, need: Need): boolean {
  if (need.kind === "roll") return seat.isGM || (seat.id === card.question?.roller && seat.owns(need.who));
  if (need.kind === "choice" && need.referee) return seat.isGM;
  if (need.kind === "adjust" || need.revisable) return plays(seat, need.who) && seesResults(card, seat);
  return need.options.some((option) => mayChoose(seat, need, option));
}

/** A player can accept what befalls their own fighter, but only the GM inflicts it on anyone else's. */
export function mayApply(card: Card, seat: Seat): boolean {
  if (card.status !== "resolved" || !card.declaration || !seesResults(card, seat)) return false;
  if (seat.isGM) return true;
  const { actor, target } = card.declaration;
  const ownsAll = seat.owns(actor) && card.changes.every(({ who }) => seat.owns(who));
  return !card.held && (ownsAll || (target !== null && seat.owns(target)));
}

/** Cancel or undo. Once dice are down, a player cannot take them back. */
export function mayWithdraw(card: Card, seat: Seat): boolean {
  if (!card.declaration || !(isOpen(card) || card.status === "applied")) return false;
  if (seat.isGM) return true;
  return seat.id === card.by && !hasDice(card) && (isOpen(card) || card.changes.every(({ who }) => seat.owns(who)));
}

export function mayTake(seat: Seat, offer: CardOffer): boolean {
  return plays(seat, offer.declaration.actor);
}
