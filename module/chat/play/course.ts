/** A card's way forward: played, resolved, applied, and followed up. */
import type { Declaration } from "../../rules/engine/declaration.ts";
import { apply } from "../../rules/engine/settle.ts";
import type { Change } from "../../rules/model/change.ts";
import { isShortLived } from "../../rules/model/tallies.ts";
import { Refusal, refusalIn, say, type Text } from "../../rules/model/text.ts";
import { appliedIn } from "../../rules/undo/history.ts";
import { withChanges } from "../../rules/undo/refunds.ts";
import { fightersOf, hasDice, newCard, type Card } from "./card.ts";
import { tellsTheSame } from "./changed-result.ts";
import { draft, requireRuleset, type Draft } from "./progress.ts";
import { latestOrder, type Table } from "./table.ts";
import { childrenOf, withdraw } from "./withdrawal.ts";
import { saveAndWrite } from "./writing.ts";

/** A turn on the spot, or the actor's own count of what they have done in this turn or round. */
function isBookkeeping({ declaration }: Card, change: Change): boolean {
  if (change.kind === "move") return change.dx === 0 && change.dy === 0;
  return change.kind === "tally" && change.who === declaration?.actor && isShortLived(change.key);
}

/** A miss, or a stance that touches nobody else, leaves nothing worth a click. */
function isFormality(card: Card): boolean {
  if (card.revisions.some(({ need }) => !need.referee)) return false;
  const weighty = card.changes.filter((change) => !isBookkeeping(card, change));
  return weighty.length === 0 || (!hasDice(card) && weighty.every(({ who }) => who === card.declaration?.actor));
}

/** Stores a draft and pays its costs, and applies it if nobody needs to be asked. */
export async function enact(table: Table, next: Draft): Promise<Card> {
  const { card: drafted, scene, costs } = next;
  const resolved = drafted.status === "resolved";
  const due = resolved && !drafted.held && (table.appliesAutomatically() || isFormality(drafted));
  // With nobody to object, the costs and the result go to the server together.
  if (due && !table.mayVeto()) return followUpUnasked(table, await applyDraft(table, next, true));
  const milestone = resolved ? "exchangeResolved" : null;
  const card = await saveAndWrite(table, drafted, { plan: table.plan(scene, costs), milestone });
  if (!due || !table.allows("preApply", card)) return card;
  return followUpUnasked(table, await applyDraft(table, asItStands(table, card), false));
}

/** Plays a waiting card on. If the rules no longer allow it, it is cancelled and says why. */
export async function proceed(table: Table, card: Card, declaration: Declaration): Promise<Card> {
  const next = await draft(table, card, declaration).catch((error: unknown) => ({ reason: refusalIn(error) }));
  return "reason" in next ? withdraw(table, card, next.reason) : enact(table, next);
}

/** Throws a `Refusal`, with nothing stored or spent, if the exchange cannot begin. */
export async function begin(table: Table, card: Card, declaration: Declaration): Promise<Card> {
  if (!table.allows("preExchange", card)) throw new Refusal(say("Card.Refusal.Vetoed"));
  return enact(table, await draft(table, { ...card, openedAfter: latestOrder(table) }, declaration));
}

function asItStands(table: Table, card: Card): Draft {
  const scene = table.scene(fightersOf(card));
  requireRuleset(scene, card);
  return { card, scene, costs: [] };
}

/** `isNews` announces the result too, which has not been stored before. */
function applyDraft(table: Table, { card, scene, costs }: Draft, isNews: boolean): Promise<Card> {
  const paid = withChanges(scene, costs);
  const applied = appliedIn(paid, apply(paid, card.changes).inverse, latestOrder(table) + 1);
  const writing = { plan: table.plan(scene, [...costs, ...card.changes]), milestone: "exchangeApplied" } as const;
  const announce = isNews ? (): void => table.announce("exchangeResolved", card) : undefined;
  return saveAndWrite(table, { ...card, status: "applied", applied, superseded: undefined }, writing, announce);
}

/** Offers that have lapsed stay so. */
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
async function redraft(table: Table, card: Card): Promise<Draft | { reason: Text }> {
  const { declaration, log, strikes, changes } = card;
  const standing = asItStands(table, card);
  // A follow-up has been built on this very result.
  if (!declaration || childrenOf(table, card).length > 0) return standing;
  const waited = { ...card, superseded: card.superseded ?? { log, strikes, changes } };
  let reason: Text = "";
  for (const attempt of declaration.weapon ? [declaration, { ...declaration, override: true }] : [declaration]) {
    try {
      const next = await draft(table, waited, attempt);
      return withOfferStates({ ...next, card: { ...next.card, declaration } }, card);
    } catch (error) {
      reason = refusalIn(error);
    }
  }
  return declaration.weapon ? standing : { reason };
}

/** The card that comes back is waiting instead, if its changed result needs a choice or a player's roll. */
export async function applyCard(table: Table, card: Card): Promise<Card> {
  const next = await redraft(table, card);
  if ("reason" in next) return withdraw(table, card, next.reason);
  if (next.card.status === "waiting") return enact(table, next);
  if (!table.allows("preApply", next.card)) throw new Refusal(say("Card.Refusal.Vetoed"));
  return applyDraft(table, next, !tellsTheSame(card, next.card));
}

/** Makes the child card of an offer. A fighter takes one of the offers that a card makes them, and passes the rest. */
export async function takeOffer(
  table: Table,
  parent: Card,
  index: number,
  taker: Pick<Card, "id" | "by">,
): Promise<void> {
  const offer = parent.offers[index];
  if (offer?.state !== "open") return;
  const { declaration, label: title } = offer;
  const isTaken = childrenOf(table, parent).some((child) => child.declaration?.actor === declaration.actor);
  if (!isTaken && !table.card(taker.id)) {
    const { ruleset, visibility } = parent;
    const child = { ...newCard({ ...taker, ruleset, visibility, declaration, title }), parent: parent.id };
    await begin(table, child, declaration);
  }
  const offers = parent.offers.map((other) => {
    if (other.declaration.actor !== declaration.actor) return other;
    return { ...other, state: other === offer ? ("taken" as const) : ("passed" as const) };
  });
  await table.save({ ...parent, offers });
}

/** Fighters who play themselves take the first offer that they can. */
export async function followUpUnasked(table: Table, card: Card): Promise<Card> {
  for (const [index, { declaration }] of card.offers.entries()) {
    if (!table.playsItself(declaration.actor)) continue;
    const taker = { id: table.newId(), by: table.refereeId() };
    await takeOffer(table, table.card(card.id) ?? card, index, taker).catch(refusalIn);
  }
  return table.card(card.id) ?? card;
}
