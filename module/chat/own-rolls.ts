/** A player's seat rolls for their fighter unasked, so that their own dice, manual or 3D, are the ones used. */
import { notifyRefusal } from "../platform/text.ts";
import { rollFor } from "../referee/dice.ts";
import { sendRequest } from "../referee/index.ts";
import { kept } from "../referee/outbox.ts";
import { isRecord } from "../rules/model/terms.ts";
import { allCards, cardOf } from "./message.ts";
import type { Card } from "./play/card.ts";
import { diceAudienceOf } from "./seats.ts";

const underWay = new Set<string>();

async function rollIfAsked(card: Card | null): Promise<void> {
  if (card?.question?.roller !== game.user.id || card.question.need.kind !== "roll") return;
  const { key, need } = card.question;
  const roll = JSON.stringify([card.id, key, need]);
  if (underWay.has(roll)) return;
  underWay.add(roll);
  try {
    const answer = await rollFor(need, { interactive: true, shownTo: diceAudienceOf(card) });
    await sendRequest("card", { command: "answer", card: card.id, key, answer });
  } catch (error) {
    notifyRefusal(error);
  } finally {
    underWay.delete(roll);
  }
}

/** Dice that fell before a reload stand, and are still on their way to the referee. */
function isAnswered({ id, question }: Card): boolean {
  return kept().some(({ payload }) => isRecord(payload) && payload.card === id && payload.key === question?.key);
}

export function watchForOwnRolls(): void {
  const check = (message: ChatMessage): void => void rollIfAsked(cardOf(message));
  Hooks.on("createChatMessage", check);
  Hooks.on("updateChatMessage", check);
  Hooks.once("ready", () => {
    for (const card of allCards()) if (card.question && !isAnswered(card)) void rollIfAsked(card);
  });
}
