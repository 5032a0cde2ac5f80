/** What a card keeps of an exchange, so that it can be drawn for ever without the rules. */
import { priceOf } from "../../rules/engine/budget.ts";
import type { Offer } from "../../rules/engine/declaration.ts";
import { fighterIn, type Scene, type StrikeRecord } from "../../rules/engine/exchange.ts";
import type { ChoiceNeed } from "../../rules/engine/needs.ts";
import { spotName, spotsOf } from "../../rules/model/body.ts";
import { overlap, type Change } from "../../rules/model/change.ts";
import { fightersOf, type Card, type CardOffer, type PricedChoice, type StrikeSummary } from "./card.ts";
import type { Table } from "./table.ts";

export function pricedChoice(scene: Scene, need: ChoiceNeed): PricedChoice {
  const options = need.options.map(({ id, label, by, cost, blocked }) => {
    const price = cost && scene.round > 0 ? priceOf(scene, fighterIn(scene, by ?? need.who), cost) : [];
    return { id, label, by, blocked, price };
  });
  return { ...need, options };
}

/** An action that a fighter has twice is offered once. */
export function pricedOffers(scene: Scene, offers: readonly Offer[]): CardOffer[] {
  const distinct = new Map(offers.map((offer) => [JSON.stringify(offer), offer]));
  return [...distinct.values()].flatMap((offer) => {
    const taker = scene.fighters.find(({ id }) => id === offer.declaration.actor);
    return taker ? { ...offer, price: scene.round > 0 ? priceOf(scene, taker, offer.cost) : [], state: "open" } : [];
  });
}

function resultOf({ verdict, blow }: StrikeRecord): StrikeSummary["result"] {
  if (!verdict.hit) return verdict.mishap ? "mishap" : verdict.turned ? "turned" : "miss";
  if (verdict.critical) return "critical";
  return blow?.amount === 0 ? "harmless" : "hit";
}

export function summaryOf(scene: Scene, strike: StrikeRecord): StrikeSummary {
  const { attacker, target, verdict, blow } = strike;
  if (verdict.armored && !verdict.hit) return { attacker, target, result: "harmless", harm: null, armored: true };
  const spot = spotsOf(fighterIn(scene, target).body).find(
    ({ part, location }) => part.id === blow?.part && location.id === blow.location,
  );
  const harm = blow && { amount: blow.amount, aspect: blow.aspect, place: spot ? spotName(spot) : null };
  return { attacker, target, result: resultOf(strike), harm };
}

/** What waits for Apply: not a cost, nor what a later cost overrides, as throwing a weapon overrides drawing it. */
export function deferredChanges(changes: readonly Change[]): Change[] {
  return changes.filter(
    (change, index) => !change.paid && !changes.slice(index).some((later) => later.paid && overlap(later, change)),
  );
}

/** Someone who has vanished since keeps the name that they had. */
export function withCast(table: Table, card: Card): Card {
  const cast = fightersOf(card).flatMap((id) => table.participant(id) ?? card.cast.find((old) => old.id === id) ?? []);
  return { ...card, cast };
}
