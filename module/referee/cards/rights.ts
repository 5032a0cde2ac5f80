/** Who may do what to a card. The referee enforces these, and the card draws its buttons by them. */
import { hasDice, isOpen, questionsOf, type Card, type CardOffer } from "../../data/card.ts";
import type { Need, Option } from "../../rules/engine/needs.ts";

/** As much of a Foundry user as a card needs to know. */
export interface CardUser {
  readonly id: string;
  readonly isGM: boolean;
  owns(fighter: string): boolean;
}

/** Whether a user sees the dice and the result. Otherwise they see only who attacks whom, and their own choices. */
export function seesResults({ visibility, by }: Card, user: CardUser): boolean {
  return user.isGM || visibility === "public" || (visibility !== "blind" && user.id === by);
}

function plays(user: CardUser, fighter: string): boolean {
  return user.isGM || user.owns(fighter);
}

/** An option that an ally would carry out, such as stepping in, can be chosen only by that ally's player. */
export function mayChoose(user: CardUser, need: Need, option: Option): boolean {
  return plays(user, option.by ?? need.who);
}

export function mayAnswer(card: Card, user: CardUser, need: Need): boolean {
  const roller = questionsOf(card).find((question) => question.need.row === need.row)?.roller;
  if (need.kind === "roll") return user.isGM || (user.id === roller && user.owns(need.who));
  if (need.kind === "choice" && need.referee) return user.isGM;
  if (need.kind === "adjust" || need.revisable) return plays(user, need.who) && seesResults(card, user);
  return need.options.some((option) => mayChoose(user, need, option));
}

/** A player may apply a card that targets only their fighters or changes only their own. The GM may apply any. */
export function mayApply(card: Card, user: CardUser): boolean {
  if (card.status !== "resolved" || !card.declaration || !seesResults(card, user)) return false;
  if (user.isGM) return true;
  const { actor, target, targets = [target] } = card.declaration;
  const ownsAll = user.owns(actor) && card.changes.every(({ who }) => user.owns(who));
  return !card.held && (ownsAll || (target !== null && targets.every((id) => id !== null && user.owns(id))));
}

/** Cancel or undo. Once dice are down, a player cannot take them back. */
export function mayWithdraw(card: Card, user: CardUser): boolean {
  if (!(card.declaration ?? card.foeTurn) || !(isOpen(card) || card.status === "applied")) return false;
  if (user.isGM) return true;
  return user.id === card.by && !hasDice(card) && (isOpen(card) || card.changes.every(({ who }) => user.owns(who)));
}

export function mayTake(user: CardUser, offer: CardOffer): boolean {
  return plays(user, offer.declaration.actor);
}
