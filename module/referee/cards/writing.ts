/**
 * Foundry has no transactions. So a card stores what it is about to write, writes it, and then stores that it has.
 * Any referee can finish from there if the first is interrupted.
 */
import type { Card, PendingWrite } from "../../data/card.ts";
import { refusalIn } from "../../rules/model/text.ts";
import type { Played } from "../../rules/undo/history.ts";
import type { CardWorld } from "./card-world.ts";

/** Applied cards and turns are numbered in order. This is the highest number used so far. */
export function latestOrder(world: CardWorld): number {
  const history: Played[] = [...world.cards(), ...world.quietTurns()];
  return history.reduce((latest, { applied, openedAfter = 0 }) => Math.max(latest, applied?.order ?? openedAfter), 0);
}

export async function finishWriting(world: CardWorld, card: Card): Promise<Card> {
  if (!card.writing) return card;
  const { plan, milestone, amendments = [] } = card.writing;
  await world.carryOut(plan);
  if (amendments.length > 0) await world.amendQuietTurns(amendments);
  const amended = amendments.flatMap(({ id, inverse, log }) => {
    const later = world.card(id);
    return later?.applied ? { ...later, applied: { ...later.applied, inverse }, log: log ?? later.log } : [];
  });
  const written = { ...card, writing: null };
  await world.save(...amended, written);
  if (milestone) world.announce(milestone, written);
  return written;
}

/** Stores a card with its plan, and carries the plan out. `stored` is called between the two. */
export async function saveAndWrite(
  world: CardWorld,
  card: Card,
  planned: PendingWrite,
  stored?: () => void,
): Promise<Card> {
  const writing = planned.plan.inverse.length > 0 || planned.amendments?.length ? planned : null;
  await world.save({ ...card, writing });
  stored?.();
  if (!writing && planned.milestone) world.announce(planned.milestone, card);
  return finishWriting(world, { ...card, writing });
}

/**
 * Finishes every interrupted write, which must precede any new work. One that is refused holds up only its own card.
 */
export async function finishAllWriting(world: CardWorld): Promise<void> {
  for (const card of world.cards().filter(({ writing }) => writing)) {
    await finishWriting(world, card).catch(refusalIn);
  }
}
