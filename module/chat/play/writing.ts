/** Foundry has no transaction, so a card stores what it is about to write, writes it, and then says so. */
import { refusalIn } from "../../rules/model/text.ts";
import type { Card, Writing } from "./card.ts";
import type { Table } from "./table.ts";

export async function finishWriting(table: Table, card: Card): Promise<Card> {
  if (!card.writing) return card;
  const { plan, milestone, amendments = [] } = card.writing;
  await table.carryOut(plan);
  if (amendments.length > 0) await table.amendQuietTurns(amendments);
  const amended = amendments.flatMap(({ id, inverse, log }) => {
    const later = table.card(id);
    return later?.applied ? { ...later, applied: { ...later.applied, inverse }, log: log ?? later.log } : [];
  });
  const written = { ...card, writing: null };
  await table.save(...amended, written);
  if (milestone) table.announce(milestone, written);
  return written;
}

/** `stored` is called once the card is in the chat, and before anything else is written. */
export async function saveAndWrite(table: Table, card: Card, planned: Writing, stored?: () => void): Promise<Card> {
  const writing = planned.plan.inverse.length > 0 || planned.amendments?.length ? planned : null;
  await table.save({ ...card, writing });
  stored?.();
  if (!writing && planned.milestone) table.announce(planned.milestone, card);
  return finishWriting(table, { ...card, writing });
}

/** Comes before all other work. A write that a document refuses holds up only its own card. */
export async function finishAllWriting(table: Table): Promise<void> {
  for (const card of table.cards().filter(({ writing }) => writing)) {
    await finishWriting(table, card).catch(refusalIn);
  }
}
