/** Taking a card back: cancelling, undoing, and opening it again. */
import { Refusal, say, type Text } from "../../rules/model/text.ts";
import { refundsOf, withoutOvertaken } from "../../rules/undo/refunds.ts";
import { undo } from "../../rules/undo/undo.ts";
import { fightersOf, isOpen, isWithdrawn, type Card, type Plan, type Writing } from "./card.ts";
import { withCast } from "./record.ts";
import type { Table } from "./table.ts";
import { saveAndWrite } from "./writing.ts";

export function childrenOf(table: Table, card: Card): Card[] {
  return table.cards().filter((other) => other.parent === card.id && !isWithdrawn(other));
}

function dependsOnIt({ cast: [actor], title }: Card): Refusal {
  const name = !actor || actor.hidden ? say("Card.Unseen") : actor.name;
  return new Refusal(say("Card.Refusal.Depends", { name, title }));
}

export function requireNoFollowUp(table: Table, card: Card): void {
  const child = childrenOf(table, card).at(-1);
  if (child) throw dependsOnIt(child);
}

/** Leaves the world as if the card had never been applied, nor with `refund` paid for. Or else throws a `Refusal`. */
function undoing(table: Table, card: Card, refund: boolean): Writing {
  requireNoFollowUp(table, card);
  const after = card.openedAfter ?? card.applied?.order ?? Infinity;
  const others = table
    .cards()
    .filter((other) => other.id !== card.id && (isOpen(other) || (other.applied?.order ?? 0) > after));
  const scene = table.scene([...new Set([card, ...others].flatMap(fightersOf))]);
  // Switching converts harm, so the inverse would mend a record that is no longer the one in use.
  if (card.applied && scene.ruleset.id !== card.ruleset) throw new Refusal(say("Card.Refusal.UndoRuleset"));
  const result = undo(scene, card, [...others, ...table.quietTurns()], refund);
  if ("dependent" in result) throw dependsOnIt(others.find(({ id }) => id === result.dependent) ?? card);
  const { changes, amendments } = result;
  return { plan: table.plan(scene, changes), milestone: card.applied && "exchangeUndone", amendments };
}

/** An offer whose card has been taken back can be taken again. */
async function restoreOffer(table: Table, { parent: parentId, declaration }: Card): Promise<void> {
  const parent = parentId === null ? null : table.card(parentId);
  if (!parent || isWithdrawn(parent)) return;
  const offers = parent.offers.map((offer) =>
    offer.declaration.actor === declaration?.actor && offer.state !== "lapsed"
      ? { ...offer, state: "open" as const }
      : offer,
  );
  await table.save({ ...parent, offers });
}

async function close(table: Table, card: Card, writing: Writing, reason: Text | null): Promise<Card> {
  const status = card.applied ? "undone" : "cancelled";
  const emptied = { question: null, revisions: [], offers: [], payments: [], applied: null, snapshot: undefined };
  const withdrawn = await saveAndWrite(table, { ...card, ...emptied, status, reason }, writing);
  await restoreOffer(table, card);
  return withdrawn;
}

/** Cancel or Undo, as a user asks for it. */
export function takeBackExactly(table: Table, card: Card): Promise<Card> {
  return close(table, card, undoing(table, card, true), null);
}

/** As much of a card's costs as can be given back without making anything out of nothing. */
function refundPlan(table: Table, card: Card): Plan {
  const scene = table.scene(fightersOf(card));
  return table.plan(scene, withoutOvertaken(scene, refundsOf(scene, card.payments)));
}

/** Cancels a card that can no longer be played. Nothing may refuse that. */
export function withdraw(table: Table, card: Card, reason: Text): Promise<Card> {
  return close(table, card, { plan: refundPlan(table, card), milestone: null }, reason);
}

/** A card that is deleted before it is applied gives its costs back, as a cancelled one does. */
export function refundDeleted(table: Table, card: Card): Promise<void> {
  return table.carryOut(refundPlan(table, card));
}

/** Takes back what Apply did, and keeps the dice and the costs. */
export function reopen(table: Table, card: Card): Promise<Card> {
  const opened = withCast(table, { ...card, status: "resolved", applied: null, held: true });
  return saveAndWrite(table, opened, undoing(table, card, false));
}
