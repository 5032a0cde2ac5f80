/** The buttons that one viewer gets. */
import { isOpen, questionsOf, type Card, type PricedChoice } from "../../data/card.ts";
import {
  mayAnswer,
  mayApply,
  mayChoose,
  mayTake,
  mayWithdraw,
  seesResults,
  type CardUser,
} from "../../referee/cards/rights.ts";
import { say, type Text } from "../../rules/model/text.ts";
import type { Wording } from "./log-view.ts";

interface OptionView {
  readonly key: string;
  readonly id: string;
  readonly label: string;
  readonly price: string;
  readonly blocked: string;
  /** The proposal of an open question, or the present answer of one that can be revised. */
  readonly marked: boolean;
}

export interface QuestionView {
  readonly key: string;
  readonly prompt: string;
  readonly options?: readonly OptionView[];
  readonly adjust?: { sides: number; dice: readonly { face: number; place: number; locked: boolean }[]; best: string };
  readonly roll?: true;
}

export interface RevisionView {
  readonly prompt: string;
  readonly answer: string;
  readonly options: readonly OptionView[];
}

export interface OfferView {
  readonly index: number;
  readonly label: string;
  readonly who: string;
  readonly price: string;
  /** Blank while it can be taken. */
  readonly closed: string;
}

export interface CommandView {
  readonly command: string;
  readonly label: string;
  readonly icon: string;
}

function priceText(price: readonly Text[], wording: Wording): string {
  return price.map((part) => wording.words(part)).join(" · ");
}

function optionsFor(user: CardUser, key: string, need: PricedChoice, marked: string, wording: Wording): OptionView[] {
  const own = need.options.filter((option) => mayChoose(user, need, option));
  return own
    .toSorted((a, b) => Number(!!a.blocked) - Number(!!b.blocked))
    .map(({ id, label, price, blocked }) => ({
      key,
      id,
      label: wording.words(label),
      price: priceText(price, wording),
      blocked: wording.words(blocked ?? ""),
      marked: id === marked,
    }));
}

/** The question of one target's `row`, or without it the card's own. */
export function questionView(card: Card, user: CardUser, wording: Wording, row?: string): QuestionView | null {
  const question = questionsOf(card).find(({ need }) => need.row === row);
  if (!question || !mayAnswer(card, user, question.need)) return null;
  const { key, need } = question;
  const name = wording.name(need.who);
  if (need.kind === "roll") return { key, prompt: wording.words(say("Card.RollFor", { name })), roll: true };
  const prompt = wording.words(say("Card.Asks", { name, prompt: need.prompt }));
  if (need.kind === "choice") return { key, prompt, options: optionsFor(user, key, need, need.proposal, wording) };
  const dice = need.faces.map((face, index) => ({ face, place: index + 1, locked: need.locked[index] ?? false }));
  return { key, prompt, adjust: { sides: need.sides, dice, best: need.proposal.join(", ") } };
}

export function revisionViews(card: Card, user: CardUser, wording: Wording, row?: string): RevisionView[] {
  const revisable = isOpen(card)
    ? card.revisions.filter(({ need }) => need.row === row && mayAnswer(card, user, need))
    : [];
  return revisable.map(({ key, need, answer }) => ({
    prompt: wording.words(need.prompt),
    answer: wording.words(need.options.find(({ id }) => id === answer)?.label ?? ""),
    options: optionsFor(user, key, need, answer, wording),
  }));
}

export function offerViews({ offers, declaration: parent }: Card, user: CardUser, wording: Wording): OfferView[] {
  return offers.flatMap((offer, index) => {
    // A notice keeps its lapsed offers, since it may have nothing else to show.
    const isPast = offer.state === "passed" || (offer.state === "lapsed" && parent !== null);
    if (isPast || !mayTake(user, offer)) return [];
    const { actor, target } = offer.declaration;
    const name = wording.name(actor);
    return {
      index,
      label: wording.words(offer.label),
      who: target === null ? name : wording.words(say("Card.Against", { name, target: wording.name(target) })),
      price: priceText(offer.price, wording),
      closed: offer.state === "open" ? "" : wording.words(say(`Card.Offer.${offer.state}`)),
    };
  });
}

export function commandViews(card: Card, user: CardUser, wording: Wording): CommandView[] {
  const commands: [command: string, icon: string, shown: boolean][] = [
    ["apply", "fa-check", mayApply(card, user)],
    ["correct", "fa-pen", user.isGM && isOpen(card)],
    ["cancel", "fa-xmark", isOpen(card) && mayWithdraw(card, user)],
    ["reopen", "fa-lock-open", user.isGM && card.applied !== null && card.declaration !== null],
    ["undo", "fa-rotate-left", card.applied !== null && mayWithdraw(card, user) && seesResults(card, user)],
    ["finish", "fa-forward", user.isGM && card.writing !== null],
  ];
  return commands
    .filter(([, , shown]) => shown)
    .map(([command, icon]) => ({ command, icon, label: wording.words(say(`Card.Command.${command}`)) }));
}
