/** Plays a card's exchange as far as it can go without asking anyone. */
import type { Declaration } from "../../rules/engine/declaration.ts";
import { isAnswerTo, replay, type KeyedNeed, type Progress } from "../../rules/engine/drivers.ts";
import { Exchange, NOBODY, type Outcome, type Scene } from "../../rules/engine/exchange.ts";
import type { Answer, Need, RollNeed } from "../../rules/engine/needs.ts";
import { perform } from "../../rules/engine/perform.ts";
import type { Change } from "../../rules/model/change.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { balancePayments, refundsOf, withChanges } from "../../rules/undo/refunds.ts";
import { asItWas, snapshotOf } from "../../rules/undo/snapshot.ts";
import { fightersOf, type Card, type Question, type Revision } from "./card.ts";
import { whatChanged } from "./changed-result.ts";
import { deferredChanges, pricedChoice, pricedOffers, summaryOf, withCast } from "./record.ts";
import { seesResults } from "./rights.ts";
import type { Table } from "./table.ts";

/** A card's next state and the costs to write with it. Nothing has been stored yet. */
export interface Draft {
  readonly card: Card;
  readonly scene: Scene;
  readonly costs: readonly Change[];
}

/** The player whose seat makes a roll, or null if the referee does. */
export function rollerOf(table: Table, card: Card, need: RollNeed): string | null {
  const players = need.routine ? [] : table.playersOf(need.who).filter((seat) => seesResults(card, seat));
  return (players.find(({ id }) => id === card.by) ?? players[0])?.id ?? null;
}

function needsNobody(table: Table, need: Need): boolean {
  if (need.who === NOBODY) return true;
  if (need.kind !== "choice") return table.playsItself(need.who);
  // What an action leaves to the table has no best answer, and a player's chance to step in is theirs to pass up.
  const choosers = need.options.flatMap(({ by, blocked }) => (by && !blocked ? by : []));
  return need.name !== "ask" && [need.who, ...choosers].every((who) => table.playsItself(who));
}

async function automaticAnswer(table: Table, card: Card, need: Need): Promise<Answer | null> {
  if (need.kind === "roll") return rollerOf(table, card, need) === null ? table.roll(need, card) : null;
  return needsNobody(table, need) ? need.proposal : null;
}

function questionFor(table: Table, card: Card, scene: Scene, { key, need }: KeyedNeed): Question {
  if (need.kind === "choice") return { key, need: pricedChoice(scene, need), roller: null };
  return { key, need, roller: need.kind === "roll" ? rollerOf(table, card, need) : null };
}

function askedBy(question: Question | null): string[] {
  if (!question) return [];
  const { need } = question;
  return [need.who, ...(need.kind === "choice" ? need.options.flatMap(({ by }) => by ?? []) : [])];
}

function revisionsIn(scene: Scene, { answered }: Progress<Outcome>): Revision[] {
  return answered.flatMap(({ key, need, answer }) =>
    need.kind === "choice" && need.revisable ? { key, need: pricedChoice(scene, need), answer: String(answer) } : [],
  );
}

/** A choice that was not asked this time is forgotten. Dice are kept, so that no change of mind rolls them again. */
function standing(answers: Card["answers"], { answered }: Progress<Outcome>): Card["answers"] {
  const isAsked = (key: string, answer: Answer): boolean =>
    answered.some((each) => each.key === key && each.answer === answer);
  return Object.fromEntries(
    Object.entries(answers).filter(([key, answer]) => typeof answer !== "string" || isAsked(key, answer)),
  );
}

export function requireRuleset(scene: Scene, card: Card): void {
  if (scene.ruleset.id !== card.ruleset) throw new Refusal(say("Card.Refusal.Ruleset"));
}

/** The scene as it is now, but for the card's own costs and, once its dice are down, the passing of time. */
function sceneFor(table: Table, card: Card, now: Scene): Scene {
  const { snapshot, openedAfter = 0 } = card;
  const unpaid = withChanges(now, refundsOf(now, card.payments));
  if (!snapshot) return unpaid;
  const since = table.cards().filter(({ id, applied }) => id !== card.id && (applied?.order ?? 0) > openedAfter);
  return asItWas(
    unpaid,
    snapshot,
    since.flatMap(({ changes }) => changes),
  );
}

/** Replays a card on its stored answers, and asks for or rolls whatever more it needs. Throws the rules' `Refusal`. */
export async function draft(table: Table, card: Card, declaration: Declaration): Promise<Draft> {
  const scene = table.scene(fightersOf({ ...card, declaration }));
  requireRuleset(scene, card);
  const unpaid = sceneFor(table, card, scene);
  const answers = { ...card.answers };
  for (;;) {
    const exchange = new Exchange(unpaid);
    const progress = replay(perform(exchange, declaration), answers);
    const { pending } = progress;
    if (pending) {
      const answer = await automaticAnswer(table, withCast(table, { ...card, declaration }), pending.need);
      delete answers[pending.key];
      if (isAnswerTo(pending.need, answer)) {
        answers[pending.key] = answer;
        continue;
      }
    }
    const costs = exchange.changes.filter(({ paid }) => paid);
    const { payments, changes } = balancePayments(scene, card.payments, costs);
    const question = pending && questionFor(table, card, exchange, pending);
    const strikes = pending ? [] : exchange.strikes.map((strike) => summaryOf(exchange, strike));
    const told = { log: exchange.log, strikes, changes: pending ? [] : deferredChanges(exchange.changes) };
    const played: Card = {
      ...card,
      declaration,
      answers: standing(answers, progress),
      payments,
      status: pending ? "waiting" : "resolved",
      question,
      asked: [...new Set([...(card.asked ?? []), ...askedBy(question)])],
      revisions: revisionsIn(exchange, progress),
      log: pending ? exchange.log : [...exchange.log, ...whatChanged(card, told)],
      strikes,
      offers: pending ? [] : pricedOffers(exchange, exchange.offers),
      changes: told.changes,
    };
    const snapshot = pending ? card.snapshot : snapshotOf(unpaid, fightersOf(played));
    return { card: withCast(table, { ...played, snapshot }), scene, costs: changes };
  }
}
