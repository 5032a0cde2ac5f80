/** A card's life cycle: it begins, waits for answers, is resolved and applied, and its offers are taken or lapse. */
import {
  fightersOf,
  hasDice,
  isOpen,
  newCard,
  questionsOf,
  type Card,
  type CardOffer,
  type Question,
} from "../../data/card.ts";
import type { Declaration } from "../../rules/engine/declaration.ts";
import { NOBODY } from "../../rules/engine/exchange.ts";
import { apply } from "../../rules/engine/settle.ts";
import type { Change } from "../../rules/model/change.ts";
import { isShortLived } from "../../rules/model/tallies.ts";
import { Refusal, refusalIn, say, type Text } from "../../rules/model/text.ts";
import { appliedIn } from "../../rules/undo/history.ts";
import { withChanges } from "../../rules/undo/refunds.ts";
import { npcTactics } from "../world/settings.ts";
import type { CardWorld } from "./card-world.ts";
import { draft, requireRuleset, rollerOf, tellsTheSame, type Draft } from "./draft.ts";
import { followUpsOf, withdraw } from "./withdrawal.ts";
import { finishAllWriting, latestOrder, saveAndWrite } from "./writing.ts";

/** Whether a change only turns a token, or counts what the actor has done in this turn or round. */
function isBookkeeping({ declaration }: Card, change: Change): boolean {
  if (change.kind === "move") return change.dx === 0 && change.dy === 0;
  return change.kind === "tally" && change.who === declaration?.actor && isShortLived(change.key);
}

/** Whether to apply a card at once: it changes nothing that matters, or it rolls no dice and affects only its actor. */
function needsNoApply(card: Card): boolean {
  if (card.revisions.some(({ need }) => !need.referee)) return false;
  const weighty = card.changes.filter((change) => !isBookkeeping(card, change));
  return weighty.length === 0 || (!hasDice(card) && weighty.every(({ who }) => who === card.declaration?.actor));
}

/** Stores a draft and pays its costs, and applies it if nobody needs to be asked. */
export async function storeDraft(world: CardWorld, next: Draft): Promise<Card> {
  const { card: drafted, scene, costs } = next;
  const resolved = drafted.status === "resolved";
  const due = resolved && !drafted.held && (world.appliesAutomatically() || needsNoApply(drafted));
  // No module listens to `preApply`, so the costs and the result can be written together, which saves round trips.
  if (due && !world.mayVeto()) return takeAutomaticOffers(world, await applyDraft(world, next, true));
  const milestone = resolved ? "exchangeResolved" : null;
  const card = await saveAndWrite(world, drafted, { plan: world.plan(scene, costs), milestone });
  if (!due || !world.allows("preApply", card)) return card;
  return takeAutomaticOffers(world, await applyDraft(world, unchangedDraft(world, card), false));
}

/** Plays a waiting card on. If the rules no longer allow it, it is cancelled and says why. */
export async function proceed(world: CardWorld, card: Card, declaration: Declaration): Promise<Card> {
  const next = await draft(world, card, declaration).catch((error: unknown) => ({ reason: refusalIn(error) }));
  return "reason" in next ? withdraw(world, card, next.reason) : storeDraft(world, next);
}

/** Plays a new card as far as it can go. Throws a `Refusal`, with nothing stored or spent, if it cannot begin. */
export async function begin(world: CardWorld, card: Card, declaration: Declaration): Promise<Card> {
  if (!world.allows("preExchange", card)) throw new Refusal(say("Card.Refusal.Vetoed"));
  return storeDraft(world, await draft(world, { ...card, openedAfter: latestOrder(world) }, declaration));
}

function unchangedDraft(world: CardWorld, card: Card): Draft {
  const scene = world.scene(fightersOf(card));
  requireRuleset(scene, card);
  return { card, scene, costs: [] };
}

/** Writes a draft's costs and changes. With `isNewResult`, `exchangeResolved` has yet to be called for this result. */
function applyDraft(world: CardWorld, { card, scene, costs }: Draft, isNewResult: boolean): Promise<Card> {
  const paid = withChanges(scene, costs);
  const applied = appliedIn(paid, apply(paid, card.changes).inverse, latestOrder(world) + 1);
  const writing = { plan: world.plan(scene, [...costs, ...card.changes]), milestone: "exchangeApplied" } as const;
  const announce = isNewResult ? (): void => world.announce("exchangeResolved", card) : undefined;
  return saveAndWrite(world, { ...card, status: "applied", applied, superseded: undefined }, writing, announce);
}

/** Replaying a card makes its offers afresh, so those that had lapsed are marked as lapsed again. */
function withOfferStates(next: Draft, { offers: old }: Card): Draft {
  const hasLapsed = old.some(({ state }) => state === "lapsed");
  const offers = next.card.offers.map((offer) => (hasLapsed ? { ...offer, state: "lapsed" as const } : offer));
  return { ...next, card: { ...next.card, offers } };
}

/**
 * A card may have waited while others were applied, so it is worked out again on the same dice. A blow that has been
 * struck still lands if its attacker has fallen, gone or been disarmed since. Anything else that the rules now refuse
 * gives their reason.
 */
async function redraft(world: CardWorld, card: Card): Promise<Draft | { reason: Text }> {
  const { declaration, log, strikes, changes } = card;
  const unchanged = unchangedDraft(world, card);
  // A follow-up card was played from this result, so the result must not change.
  if (!declaration || followUpsOf(world, card).length > 0) return unchanged;
  const waited = { ...card, superseded: card.superseded ?? { log, strikes, changes } };
  let reason: Text = "";
  for (const attempt of declaration.weapon ? [declaration, { ...declaration, override: true }] : [declaration]) {
    try {
      const next = await draft(world, waited, attempt);
      return withOfferStates({ ...next, card: { ...next.card, declaration } }, card);
    } catch (error) {
      reason = refusalIn(error);
    }
  }
  return declaration.weapon ? unchanged : { reason };
}

/**
 * The Apply button. If replaying the card now needs a new choice or a player's roll, it goes back to waiting instead.
 */
export async function applyCard(world: CardWorld, card: Card): Promise<Card> {
  const next = await redraft(world, card);
  if ("reason" in next) return withdraw(world, card, next.reason);
  if (next.card.status === "waiting") return storeDraft(world, next);
  if (!world.allows("preApply", next.card)) throw new Refusal(say("Card.Refusal.Vetoed"));
  return applyDraft(world, next, !tellsTheSame(card, next.card));
}

/** Makes the child card of an offer. A fighter takes one of the offers that a card makes them, and passes the rest. */
export async function takeOffer(
  world: CardWorld,
  parent: Card,
  index: number,
  taker: Pick<Card, "id" | "by">,
): Promise<void> {
  const offer = parent.offers[index];
  if (offer?.state !== "open") return;
  const { declaration, label: title } = offer;
  const isTaken = followUpsOf(world, parent).some((child) => child.declaration?.actor === declaration.actor);
  if (!isTaken && !world.card(taker.id)) {
    const { ruleset, visibility } = parent;
    const child = { ...newCard({ ...taker, ruleset, visibility, declaration, title }), parent: parent.id };
    await begin(world, child, declaration);
  }
  const offers = parent.offers.map((other) => {
    if (other.declaration.actor !== declaration.actor) return other;
    return { ...other, state: other === offer ? ("taken" as const) : ("passed" as const) };
  });
  await world.save({ ...parent, offers });
}

/** Fighters who play themselves take the first offer that their policy wants and the rules still allow. */
export async function takeAutomaticOffers(world: CardWorld, card: Card): Promise<Card> {
  for (const [index, offer] of card.offers.entries()) {
    const { actor, target } = offer.declaration;
    if (!world.playsItself(actor)) continue;
    const tactics = await npcTactics();
    try {
      const scene = world.scene([actor, target ?? actor]);
      if (!tactics(scene).takes(scene, offer)) continue;
      await takeOffer(world, world.card(card.id) ?? card, index, { id: world.newId(), by: world.refereeId() });
    } catch (error) {
      refusalIn(error);
    }
  }
  return world.card(card.id) ?? card;
}

async function review(world: CardWorld, card: Card): Promise<unknown> {
  const { declaration, question } = card;
  if (!declaration || card.writing || !isOpen(card)) return;
  if (world.scene([]).ruleset.id !== card.ruleset) return withdraw(world, card, say("Card.Refusal.Ruleset"));
  const isGone = (id: string | null | undefined): boolean =>
    typeof id === "string" && id !== NOBODY && !world.participant(id);
  // A blow that is already resolved can still land on its target when the attacker has gone. One of several targets
  // takes only their own row with them.
  const needed = [
    question && declaration.actor,
    ...(declaration.targets ? [] : [declaration.target, question?.need.who]),
  ];
  if (needed.some(isGone)) return withdraw(world, card, say("Refusal.Gone"));
  const isStale = ({ need, roller }: Question): boolean =>
    isGone(need.row) || (need.kind === "roll" && rollerOf(world, card, need) !== roller);
  if (questionsOf(card).some(isStale)) return proceed(world, card, declaration);
}

/** Finishes interrupted writes, cancels what can no longer be played, and rolls for players who have left. */
export async function reviewCards(world: CardWorld): Promise<void> {
  await finishAllWriting(world);
  for (const { id } of world.cards().filter(isOpen)) {
    const card = world.card(id);
    if (card) await review(world, card).catch(refusalIn);
  }
  const { ruleset } = world.scene([]);
  await lapseOffers(world, (card) => card.ruleset !== ruleset.id);
}

/** Closes the offers of the chosen cards, except those that were taken. */
export async function lapseOffers(world: CardWorld, which: (card: Card) => boolean): Promise<void> {
  const stands = ({ state }: CardOffer): boolean => state !== "lapsed" && state !== "taken";
  const lapse = (offer: CardOffer): CardOffer => (stands(offer) ? { ...offer, state: "lapsed" } : offer);
  const cards = world.cards().filter((card) => card.offers.some(stands) && which(card));
  if (cards.length > 0) await world.save(...cards.map((card) => ({ ...card, offers: card.offers.map(lapse) })));
}
