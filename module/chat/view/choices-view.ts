/** The buttons that one viewer gets. */
import { say, type Text } from "../../rules/model/text.ts";
import { isOpen, type Card, type PricedChoice } from "../play/card.ts";
import { mayAnswer, mayApply, mayChoose, mayTake, mayWithdraw, seesResults } from "../play/rights.ts";
import type { Seat } from "../play/table.ts";
import type { Voice } from "./log-view.ts";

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

function priceText(price: readonly Text[], voice: Voice): string {
  return price.map((part) => voice.words(part)).join(" · ");
}

function optionsFor(seat: Seat, key: string, need: PricedChoice, marked: string, voice: Voice): OptionView[] {
  const own = need.options.filter((option) => mayChoose(seat, need, option));
  return own
    .toSorted((a, b) => Number(!!a.blocked) - Number(!!b.blocked))
    .map(({ id, label, price, blocked }) => ({
      key,
      id,
      label: voice.words(label),
      price: priceText(price, voice),
      blocked: voice.words(blocked ?? ""),
      marked: id === marked,
    }));
}

export function questionView(card: Card, seat: Seat, voice: Voice): QuestionView | null {
  if (!card.question || !mayAnswer(card, seat, card.question.need)) return null;
  const { key, need } = card.question;
  const name = voice.name(need.who);
  if (need.kind === "roll") return { key, prompt: voice.words(say("Card.RollFor", { name })), roll: true };
  const prompt = voice.words(say("Card.Asks", { name, prompt: need.prompt }));
  if (need.kind === "choice") return { key, prompt, options: optionsFor(seat, key, need, need.proposal, voice) };
  const dice = need.faces.map((face, index) => ({ face, place: index + 1, locked: need.locked[index] ?? false }));
  return { key, prompt, adjust: { sides: need.sides, dice, best: need.proposal.join(", ") } };
}

export function revisionViews(card: Card, seat: Seat, voice: Voice): RevisionView[] {
  const revisable = isOpen(card) ? card.revisions.filter(({ need }) => mayAnswer(card, seat, need)) : [];
  return revisable.map(({ key, need, answer }) => ({
    prompt: voice.words(need.prompt),
    answer: voice.words(need.options.find(({ id }) => id === answer)?.label ?? ""),
    options: optionsFor(seat, key, need, answer, voice),
  }));
}

export function offerViews({ offers, declaration: parent }: Card, seat: Seat, voice: Voice): OfferView[] {
  return offers.flatMap((offer, index) => {
    // A notice keeps its lapsed offers, since it may have nothing else to show.
    const isPast = offer.state === "passed" || (offer.state === "lapsed" && parent !== null);
    if (isPast || !mayTake(seat, offer)) return [];
    const { actor, target } = offer.declaration;
    const name = voice.name(actor);
    return {
      index,
      label: voice.words(offer.label),
      who: target === null ? name : voice.words(say("Card.Against", { name, target: voice.name(target) })),
      price: priceText(offer.price, voice),
      closed: offer.state === "open" ? "" : voice.words(say(`Card.Offer.${offer.state}`)),
    };
  });
}

export function commandViews(card: Card, seat: Seat, voice: Voice): CommandView[] {
  const commands: [command: string, icon: string, shown: boolean][] = [
    ["apply", "fa-check", mayApply(card, seat)],
    ["correct", "fa-pen", seat.isGM && isOpen(card)],
    ["cancel", "fa-xmark", isOpen(card) && mayWithdraw(card, seat)],
    ["reopen", "fa-lock-open", seat.isGM && card.applied !== null && card.declaration !== null],
    ["undo", "fa-rotate-left", card.applied !== null && mayWithdraw(card, seat) && seesResults(card, seat)],
    ["finish", "fa-forward", seat.isGM && card.writing !== null],
  ];
  return commands
    .filter(([, , shown]) => shown)
    .map(([command, icon]) => ({ command, icon, label: voice.words(say(`Card.Command.${command}`)) }));
}
