/** What the foes wait for: cards that are not settled, and reactions that a person has yet to take or let pass. */
import * as v from "valibot";
import { isOpen, type Card, type CardOffer } from "../../data/card.ts";
import { allCards } from "../../data/message.ts";
import { CARD_WORLD } from "../cards/card-world.ts";
import { mayTake } from "../cards/rights.ts";
import { cardUserOf } from "../cards/users.ts";
import { finishAllWriting } from "../cards/writing.ts";
import { actingIn, playsOwnTurn } from "../fights/foe-orders.ts";
import { defineRequest } from "../queue/queue.ts";
import { combatantFor, isFight, type Fight } from "../world/combatants.ts";

function isAbout({ cast }: Card, fight: Fight): boolean {
  return cast.some(({ id }) => combatantFor(fight, id));
}

/** A card that was left open before the last round has been forgotten, and holds nobody up. */
export function unsettledCards(fight: Fight): Card[] {
  const { round } = fight.system.encounter;
  const roundOf = ({ payments, snapshot }: Card): number => payments[0]?.round ?? snapshot?.round ?? round;
  return allCards().filter((card) => isOpen(card) && roundOf(card) >= Math.max(1, round - 1) && isAbout(card, fight));
}

/** A card's offers that someone must decide on before the foes go on, since the end of a turn would take them away. */
export function awaitedOffers(fight: Fight, card: Card): CardOffer[] {
  const isAwaited = ({ state, declaration: { actor } }: CardOffer): boolean =>
    state === "open" && combatantFor(fight, actor)?.defeated === false && !CARD_WORLD.playsItself(actor);
  return card.status === "applied" && playsOwnTurn(fight, actingIn(fight)) ? card.offers.filter(isAwaited) : [];
}

export function allAwaitedOffers(fight: Fight): CardOffer[] {
  return allCards().flatMap((card) => (card.offers.length > 0 ? awaitedOffers(fight, card) : []));
}

const PassSchema = v.object({ combat: v.string(), cards: v.array(v.string()) });

/** Gives up the sender's awaited offers on some cards. A GM gives up everyone's. */
export const PASS_OFFERS = defineRequest("passOffers", PassSchema, async ({ combat, cards }, sender) => {
  const fight = game.combats.get(combat);
  if (!isFight(fight)) return;
  await finishAllWriting(CARD_WORLD);
  const passed = allCards().flatMap((card) => {
    const own = cards.includes(card.id)
      ? awaitedOffers(fight, card).filter((offer) => mayTake(cardUserOf(sender), offer))
      : [];
    const offers = card.offers.map((offer): CardOffer => (own.includes(offer) ? { ...offer, state: "passed" } : offer));
    return own.length > 0 ? { ...card, offers } : [];
  });
  if (passed.length > 0) await CARD_WORLD.save(...passed);
});

/** It names the cards that this user has seen, so that a late or second press gives up nothing newer. */
export async function passOffers(fight: Fight, cards: readonly Card[] = allCards()): Promise<void> {
  const offering = cards.filter((card) => card.offers.length > 0 && awaitedOffers(fight, card).length > 0);
  if (offering.length > 0) await PASS_OFFERS.send({ combat: fight.id ?? "", cards: offering.map(({ id }) => id) });
}
