/** Ends each round in which a blow was struck with a message that sums it up. */
import * as v from "valibot";
import { isWithdrawn, type Card } from "../../data/card.ts";
import { cardOf } from "../../data/message.ts";
import { localize, paragraph } from "../../platform/text.ts";
import { creationOptions } from "../../platform/updates.ts";
import { say } from "../../rules/model/text.ts";
import { onTurnPlayed, type PlayedTurn } from "../fights/turns.ts";
import { combatantFor, type Fight } from "../world/combatants.ts";
import { SYSTEM_ID } from "../world/settings.ts";

const SUMMARY = `flags.${SYSTEM_ID}.summary`;

const SummarySchema = v.object({ fight: v.string(), round: v.number(), cards: v.array(v.string()) });

/** It names the round's cards and holds no figures, so that each user reads what they may, and an undo shows in it. */
export type RoundSummary = v.InferOutput<typeof SummarySchema>;

export function summaryIn(message: ChatMessage): RoundSummary | null {
  const stored = foundry.utils.getProperty(message, SUMMARY);
  return message.author?.isGM && v.is(SummarySchema, stored) ? stored : null;
}

/** The fight's cards since its last summary, back to the first that was played in another round. */
function cardsOfRound(fight: Fight, round: number): Card[] {
  const found: Card[] = [];
  for (const message of game.messages.contents.toSorted((a, b) => b.timestamp - a.timestamp)) {
    const summary = summaryIn(message);
    if (summary && (summary.fight === fight.id || !game.combats.has(summary.fight))) break;
    const card = cardOf(message);
    if (!card || isWithdrawn(card) || !card.cast.some(({ id }) => combatantFor(fight, id))) continue;
    if (card.declaration && (card.snapshot?.round ?? round) !== round) break;
    found.unshift(card);
  }
  return found;
}

async function postSummary(fight: Fight, { after: round }: PlayedTurn): Promise<void> {
  if (!round || round === fight.system.played.round) return;
  const cards = cardsOfRound(fight, round);
  if (!cards.some(({ declaration }) => declaration?.weapon)) return;
  const summary: RoundSummary = { fight: fight.id ?? "", round, cards: cards.map(({ id }) => id) };
  const data = {
    content: paragraph(say("Foes.Summary.Title", { round })),
    speaker: { alias: localize(say("Card.Fight")) },
    flags: { [SYSTEM_ID]: { summary } },
  };
  await ChatMessage.create(data as ChatMessage.CreateData, creationOptions([]));
}

export function registerRoundSummaries(): void {
  onTurnPlayed(postSummary);
}
