/**
 * Runs a card's exchange through the rules as far as it can go without asking anyone. The card keeps enough of the
 * result (prices, summaries, names) to be drawn later without the rules.
 */
import {
  askedBy,
  type Card,
  type CardOffer,
  fightersOf,
  type PricedChoice,
  type Question,
  type Revision,
  type StrikeSummary,
} from "../../data/card.ts";
import { priceOf } from "../../rules/engine/budget.ts";
import type { Declaration, Offer } from "../../rules/engine/declaration.ts";
import { isAnswerTo, type KeyedNeed, type Progress, replay } from "../../rules/engine/drivers.ts";
import {
  Exchange,
  fighterIn,
  NOBODY,
  type Outcome,
  type Scene,
  type StrikeRecord,
} from "../../rules/engine/exchange.ts";
import { type LogEntry, sentenceOf } from "../../rules/engine/log.ts";
import type { Answer, ChoiceNeed, Need, Option, RollNeed } from "../../rules/engine/needs.ts";
import { perform } from "../../rules/engine/perform.ts";
import type { Defense } from "../../rules/engine/ruleset.ts";
import { spotName, spotsOf } from "../../rules/model/body.ts";
import { type Change, isSame, overlap } from "../../rules/model/change.ts";
import { Refusal, say, type Text } from "../../rules/model/text.ts";
import { balancePayments, refundsOf, withChanges } from "../../rules/undo/refunds.ts";
import { asItWas, snapshotOf } from "../../rules/undo/snapshot.ts";
import { npcTactics } from "../world/settings.ts";
import type { CardWorld } from "./card-world.ts";
import { seesResults } from "./rights.ts";

export function pricedChoice(scene: Scene, need: ChoiceNeed): PricedChoice {
  const options = need.options.map((option: Option & Partial<Defense>) => {
    const { id, by, cost, blocked, action, arm } = option;
    // A bare "Block" would not say how it differs from "Block with Broadsword".
    const isBare = arm?.weapon.limb && option.label === action?.name;
    // Nor would a learned "Parry" say how it differs from the parry that everyone has.
    const isNamesake = action && action.name.toLowerCase() === action.defense;
    const remark = isBare ? "Explain.Unarmed" : isNamesake && "Explain.Learned";
    const label = remark ? say(remark, { defense: option.label }) : option.label;
    const price = cost && scene.round > 0 ? priceOf(scene, fighterIn(scene, by ?? need.who), cost) : [];
    return { id, label, by, blocked, price, ...(action && { action: action.slug }) };
  });
  return { ...need, options };
}

/** An action that a fighter has twice is offered once. */
export function pricedOffers(scene: Scene, offers: readonly Offer[]): CardOffer[] {
  const distinct = new Map(offers.map((offer) => [JSON.stringify(offer), offer]));
  return [...distinct.values()].flatMap((offer) => {
    const taker = scene.fighters.find(({ id }) => id === offer.declaration.actor);
    return taker ? { ...offer, price: scene.round > 0 ? priceOf(scene, taker, offer.cost) : [], state: "open" } : [];
  });
}

function resultOf({ verdict, blow }: StrikeRecord): StrikeSummary["result"] {
  if (!verdict.hit) return verdict.mishap ? "mishap" : verdict.turned ? "turned" : "miss";
  if (verdict.critical) return "critical";
  return blow?.amount === 0 ? "harmless" : "hit";
}

export function summaryOf(scene: Scene, strike: StrikeRecord): StrikeSummary {
  const { attacker, target, verdict, blow, row } = strike;
  const between = row === undefined ? { attacker, target } : { attacker, target, row };
  if (verdict.armored && !verdict.hit) return { ...between, result: "harmless", harm: null, armored: true };
  const spot = spotsOf(fighterIn(scene, target).body).find(
    ({ part, location }) => part.id === blow?.part && location.id === blow.location,
  );
  const harm = blow && { amount: blow.amount, aspect: blow.aspect, place: spot ? spotName(spot) : null };
  return { ...between, result: resultOf(strike), harm };
}

/**
 * The changes that wait for Apply. Costs are left out, since they are paid at once. So is a change that a later cost
 * overrides: a weapon that is drawn and then thrown must not return to the hand.
 */
export function deferredChanges(changes: readonly Change[]): Change[] {
  return changes.filter(
    (change, index) => !change.paid && !changes.slice(index).some((later) => later.paid && overlap(later, change)),
  );
}

/** Refreshes `card.cast`. A fighter who has been deleted keeps their old entry. */
export function withParticipants(world: CardWorld, card: Card): Card {
  const cast = fightersOf(card).flatMap((id) => world.participant(id) ?? card.cast.find((old) => old.id === id) ?? []);
  return { ...card, cast };
}

type Told = Pick<Card, "log" | "strikes" | "changes">;

function notesIn({ log }: Told): Extract<LogEntry, { text: Text }>[] {
  return log.flatMap((entry) => (entry.kind === "note" ? entry : []));
}

function resultText({ result, harm, armored }: StrikeSummary): Text {
  const told = say(armored ? "Card.Armored" : `Card.Result.${result}`);
  return harm?.amount ? say("Card.Changed.Harm", { result: told, amount: harm.amount }) : told;
}

/**
 * Whether two results read alike to a user. Equal changes are enough though a note differs (bandages left, say), and
 * equal notes are enough though an untold change does (a token's facing).
 */
export function tellsTheSame(before: Told, now: Told): boolean {
  const isAlike = isSame(before.changes, now.changes) || isSame(notesIn(before), notesIn(now));
  return isAlike && isSame(before.strikes, now.strikes);
}

/** If Apply has changed a card's result, the notes that say what it was before. */
export function whatChanged({ superseded, declaration }: Card, now: Told): LogEntry[] {
  if (!superseded || !declaration || tellsTheSame(superseded, now)) return [];
  const strikes = superseded.strikes.filter((strike) => !now.strikes.some((other) => isSame(strike, other)));
  const notes = notesIn(superseded).filter((note) => !now.log.some((entry) => isSame(entry, note)));
  const former = [
    ...strikes.map((strike) => ({ who: strike.target, text: resultText(strike), row: strike.row })),
    ...notes.map((note) => ({ who: note.who, text: sentenceOf(note), row: note.row })),
  ];
  return [
    { kind: "note", who: declaration.target ?? declaration.actor, text: say("Card.Changed.Heading") },
    ...former.map(({ text, ...about }): LogEntry => ({
      kind: "note",
      ...about,
      text: say("Card.Changed.Was", { text }),
    })),
  ];
}

/** A card's next state and the costs to write with it. Nothing has been stored yet. */
export interface Draft {
  readonly card: Card;
  readonly scene: Scene;
  readonly costs: readonly Change[];
}

/** Dice that were seen to fall for a hidden victim of a blast would give them away. */
function isUnwatched(world: CardWorld, { routine, row, who }: RollNeed): boolean {
  return routine === true || (row !== undefined && row !== who && world.participant(row)?.hidden === true);
}

/** The id of the player who makes a roll, or null if the referee does. */
export function rollerOf(world: CardWorld, card: Card, need: RollNeed): string | null {
  const players = isUnwatched(world, need) ? [] : world.playersOf(need.who).filter((user) => seesResults(card, user));
  return (players.find(({ id }) => id === card.by) ?? players[0])?.id ?? null;
}

function needsNobody(world: CardWorld, need: Need): boolean {
  if (need.who === NOBODY) return true;
  if (need.kind !== "choice") return world.playsItself(need.who);
  // An `ask` step is a question for the GM, and has no best answer. Nor may an NPC decline for a player's fighter who
  // could step in.
  const choosers = need.options.flatMap(({ by, blocked }) => (by && !blocked ? by : []));
  return need.name !== "ask" && [need.who, ...choosers].every((who) => world.playsItself(who));
}

/** Rolls whatever of these no player does, and gives the faces by key. */
async function refereesRolls(world: CardWorld, card: Card, pending: readonly KeyedNeed[]): Promise<[string, Answer][]> {
  const rolls: [string, Answer][] = [];
  for (const { key, need } of pending) {
    if (need.kind !== "roll" || rollerOf(world, card, need) !== null) continue;
    const faces = await world.roll(isUnwatched(world, need) ? { ...need, routine: true } : need, card);
    if (isAnswerTo(need, faces)) rolls.push([key, faces]);
  }
  return rolls;
}

function questionFor(world: CardWorld, card: Card, scene: Scene, { key, need }: KeyedNeed): Question {
  if (need.kind === "choice") return { key, need: pricedChoice(scene, need), roller: null };
  return { key, need, roller: need.kind === "roll" ? rollerOf(world, card, need) : null };
}

function revisionsIn(scene: Scene, { answered }: Progress<Outcome>): Revision[] {
  return answered.flatMap(({ key, need, answer }) =>
    need.kind === "choice" && need.revisable ? { key, need: pricedChoice(scene, need), answer: String(answer) } : [],
  );
}

/**
 * The answers to store. A choice that this replay did not ask is dropped. Dice are always kept, so that changing a
 * choice never rerolls them.
 */
function keptAnswers(answers: Card["answers"], { answered }: Progress<Outcome>): Card["answers"] {
  const isAsked = (key: string, answer: Answer): boolean =>
    answered.some((each) => each.key === key && each.answer === answer);
  return Object.fromEntries(
    Object.entries(answers).filter(([key, answer]) => typeof answer !== "string" || isAsked(key, answer)),
  );
}

export function requireRuleset(scene: Scene, card: Card): void {
  if (scene.ruleset.id !== card.ruleset) throw new Refusal(say("Card.Refusal.Ruleset"));
}

/**
 * The scene to replay a card in: the world now, with the card's own costs given back. Once the card is resolved,
 * positions, budgets and timed effects are as they were then.
 */
function sceneFor(world: CardWorld, card: Card, now: Scene): Scene {
  const { snapshot, openedAfter = 0 } = card;
  const unpaid = withChanges(now, refundsOf(now, card.payments));
  if (!snapshot) return unpaid;
  const since = world.cards().filter(({ id, applied }) => id !== card.id && (applied?.order ?? 0) > openedAfter);
  return asItWas(
    unpaid,
    snapshot,
    since.flatMap(({ changes }) => changes),
  );
}

/** Replays a card on its stored answers, and asks for or rolls whatever more it needs. Throws the rules' `Refusal`. */
export async function draft(world: CardWorld, card: Card, declaration: Declaration): Promise<Draft> {
  const tactics = await npcTactics();
  const scene = world.scene(fightersOf({ ...card, declaration }));
  requireRuleset(scene, card);
  const unpaid = sceneFor(world, card, scene);
  const answers = { ...card.answers };
  for (;;) {
    const exchange = new Exchange(unpaid);
    const progress = replay(perform(exchange, declaration), answers, (need, key) => {
      delete answers[key];
      const answer = need.kind !== "roll" && needsNobody(world, need) ? tactics(exchange).choose(need, exchange) : null;
      return isAnswerTo(need, answer) ? (answers[key] = answer) : undefined;
    });
    const { pending, allPending } = progress;
    const rolls = pending
      ? await refereesRolls(world, withParticipants(world, { ...card, declaration }), allPending)
      : [];
    Object.assign(answers, Object.fromEntries(rolls));
    if (rolls.length > 0) continue;
    const costs = exchange.changes.filter(({ paid }) => paid);
    const { payments, changes } = balancePayments(scene, card.payments, costs);
    const questions = allPending.map((each) => questionFor(world, card, exchange, each));
    // A row that is over shows its result while others wait.
    const isOver = ({ row }: StrikeRecord): boolean =>
      !pending || (row !== undefined && allPending.every(({ need }) => need.row !== row));
    const strikes = exchange.strikes.filter(isOver).map((strike) => summaryOf(exchange, strike));
    const told = { log: exchange.log, strikes, changes: pending ? [] : deferredChanges(exchange.changes) };
    const played: Card = {
      ...card,
      declaration,
      answers: keptAnswers(answers, progress),
      payments,
      status: pending ? "waiting" : "resolved",
      question: questions[0] ?? null,
      moreQuestions: questions.length > 1 ? questions.slice(1) : undefined,
      asked: [...new Set([...(card.asked ?? []), ...questions.flatMap(askedBy)])],
      revisions: revisionsIn(exchange, progress),
      log: pending ? exchange.log : [...exchange.log, ...whatChanged(card, told)],
      strikes,
      offers: pending ? [] : pricedOffers(exchange, exchange.offers),
      changes: told.changes,
    };
    const snapshot = pending ? card.snapshot : snapshotOf(unpaid, fightersOf(played));
    return { card: withParticipants(world, { ...played, snapshot }), scene, costs: changes };
  }
}
