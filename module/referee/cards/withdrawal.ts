/** Taking a card back: cancelling, undoing, and opening it again. */
import { fightersOf, isOpen, isWithdrawn, type Card, type PendingWrite } from "../../data/card.ts";
import type { WritePlan } from "../../data/write-plan.ts";
import { Refusal, say, type Text } from "../../rules/model/text.ts";
import { refundsOf, withoutOvertaken } from "../../rules/undo/refunds.ts";
import { undo } from "../../rules/undo/undo.ts";
import type { CardWorld } from "./card-world.ts";
import { withParticipants } from "./draft.ts";
import { saveAndWrite } from "./writing.ts";

export function followUpsOf(world: CardWorld, card: Card): Card[] {
  return world.cards().filter((other) => other.parent === card.id && !isWithdrawn(other));
}

function refusalFor({ cast: [actor], title }: Card): Refusal {
  const name = !actor || actor.hidden ? say("Card.Unseen") : actor.name;
  return new Refusal(say("Card.Refusal.Depends", { name, title }));
}

export function requireNoFollowUp(world: CardWorld, card: Card): void {
  const child = followUpsOf(world, card).at(-1);
  if (child) throw refusalFor(child);
}

/** Plans the writes that reverse a card, and with `refund` its costs too. Refuses if a later card depends on it. */
function undoing(world: CardWorld, card: Card, refund: boolean): PendingWrite {
  requireNoFollowUp(world, card);
  const after = card.openedAfter ?? card.applied?.order ?? Infinity;
  const others = world
    .cards()
    .filter((other) => other.id !== card.id && (isOpen(other) || (other.applied?.order ?? 0) > after));
  const scene = world.scene([...new Set([card, ...others].flatMap(fightersOf))]);
  // Each ruleset has its own record of harm, so undoing now would heal a record that is no longer in use.
  if (card.applied && scene.ruleset.id !== card.ruleset) throw new Refusal(say("Card.Refusal.UndoRuleset"));
  const result = undo(scene, card, [...others, ...world.quietTurns()], refund);
  if ("dependent" in result) throw refusalFor(others.find(({ id }) => id === result.dependent) ?? card);
  const { changes, amendments } = result;
  return {
    plan: world.plan(scene, changes),
    milestone: card.applied && card.declaration && "exchangeUndone",
    amendments,
  };
}

/** An offer whose card has been taken back can be taken again. */
async function restoreOffer(world: CardWorld, { parent: parentId, declaration }: Card): Promise<void> {
  const parent = parentId === null ? null : world.card(parentId);
  if (!parent || isWithdrawn(parent)) return;
  const offers = parent.offers.map((offer) =>
    offer.declaration.actor === declaration?.actor && offer.state !== "lapsed"
      ? { ...offer, state: "open" as const }
      : offer,
  );
  await world.save({ ...parent, offers });
}

async function close(world: CardWorld, card: Card, writing: PendingWrite, reason: Text | null): Promise<Card> {
  const status = card.applied ? "undone" : "cancelled";
  const emptied = {
    question: null,
    moreQuestions: undefined,
    revisions: [],
    offers: [],
    payments: [],
    applied: null,
    snapshot: undefined,
  };
  const withdrawn = await saveAndWrite(world, { ...card, ...emptied, status, reason }, writing);
  await restoreOffer(world, card);
  return withdrawn;
}

/** Cancel or Undo, as a user asks for it. */
export function cancelOrUndo(world: CardWorld, card: Card): Promise<Card> {
  return close(world, card, undoing(world, card, true), null);
}

/** Plans a refund of a card's costs, except any that would double an item which has been picked up since. */
function refundPlan(world: CardWorld, card: Card): WritePlan {
  const scene = world.scene(fightersOf(card));
  return world.plan(scene, withoutOvertaken(scene, refundsOf(scene, card.payments)));
}

/** Cancels a card that can no longer be played. Unlike a user's Cancel, this is never refused. */
export function withdraw(world: CardWorld, card: Card, reason: Text): Promise<Card> {
  return close(world, card, { plan: refundPlan(world, card), milestone: null }, reason);
}

/** A card that is deleted before it is applied gives its costs back, as a cancelled one does. */
export function refundDeleted(world: CardWorld, card: Card): Promise<void> {
  return world.carryOut(refundPlan(world, card));
}

/** Takes back what Apply did, and keeps the dice and the costs. */
export function reopen(world: CardWorld, card: Card): Promise<Card> {
  const opened = withParticipants(world, { ...card, status: "resolved", applied: null, held: true });
  return saveAndWrite(world, opened, undoing(world, card, false));
}
