import { has, isOut, tallyOf } from "../model/fighter.ts";
import { relationKey } from "../model/relations.ts";
import { declareTally } from "../model/tallies.ts";
import { EMPTY } from "../model/terms.ts";
import { shakeOffConditions, sufferConditions } from "./afflictions.ts";
import { benefitOf, EXTRA_TURNS } from "./benefits.ts";
import { TURNS } from "./budget.ts";
import { collectDebt } from "./debts.ts";
import { clearTallies, leaveFight, tick } from "./durations.ts";
import type { Exchange, Scene } from "./exchange.ts";
import { runSteps, stepsDue } from "./interpreter.ts";
import { hasSpentCharges, rechargeAfter, rechargeForTurn } from "./item-steps.ts";
import type { Flow } from "./needs.ts";
import type { Turn } from "./ruleset.ts";
import { settle } from "./settle.ts";
import { revealThoseSeen } from "./sight.ts";

/** Where a fight stands. Plain JSON. */
export interface Encounter {
  readonly round: number;
  readonly order: readonly Turn[];
  /** The place in `order` of the turn being played. */
  readonly index: number;
}

const MOST_EXTRA_TURNS = 5;

export const NOT_BEGUN: Encounter = { round: 0, order: [], index: 0 };

function ids(exchange: Exchange): string[] {
  return exchange.fighters.map(({ id }) => id);
}

function isPresent(exchange: Exchange, turn: Turn | undefined): turn is Turn {
  return turn !== undefined && exchange.fighters.some(({ id }) => id === turn.fighter);
}

/**
 * One step of the fight's clock. Plain JSON. A fighter may have several turns in a round, and durations count only
 * the start of the first and the end of the last.
 */
export type ClockStep =
  | { readonly kind: "startTurn" | "endTurn"; readonly turn: Turn; readonly counts: boolean }
  | { readonly kind: "newRound"; readonly after: number };

function* startTurn(exchange: Exchange, turn: Turn, isFirst: boolean): Flow {
  const who = turn.fighter;
  if (turn.resumed) return exchange.setTally(who, DELAYING, 0);
  clearTallies(exchange, who, "turn");
  exchange.tally(who, TURNS, 1);
  if (turn.extra) for (const key in exchange.ruleset.budgets(exchange.fighter(who))) exchange.setTally(who, key, 0);
  if (isFirst) {
    if (exchange.fighter(who).state.conditions !== EMPTY) yield* sufferConditions(exchange, who);
    if (hasSpentCharges(exchange.fighter(who))) yield* rechargeForTurn(exchange, who);
    const due = stepsDue(exchange, who, null, "turnStart", [], {});
    if (due.length > 0) yield* runSteps(due);
    tick(exchange, who, "turnStart");
  }
  const opening = exchange.ruleset.startTurn?.(exchange, turn);
  if (opening) yield* opening;
  collectDebt(exchange, who, isFirst);
  settle(exchange);
}

function* endTurn(exchange: Exchange, turn: Turn, isLast: boolean): Flow {
  const closing = exchange.ruleset.endTurn?.(exchange, turn);
  if (closing) yield* closing;
  if (isLast) {
    tick(exchange, turn.fighter, "turnEnd");
    yield* shakeOffConditions(exchange, turn.fighter);
  }
  if (exchange.terrain) revealThoseSeen(exchange);
}

function* newRound(exchange: Exchange, after: number): Flow<Turn[]> {
  if (after > 0) {
    yield* exchange.ruleset.endRound?.(exchange) ?? [];
    for (const who of ids(exchange)) {
      tick(exchange, who, "round");
      exchange.relieve(who, "surprised");
    }
  }
  exchange.round = after + 1;
  for (const who of ids(exchange)) clearTallies(exchange, who, "round");
  const started = exchange.ruleset.startRound(exchange);
  return withExtraTurns(exchange, Array.isArray(started) ? started : yield* started);
}

/** Spreads each fighter's extra turns evenly over what is left of the round after their first. */
function withExtraTurns(exchange: Exchange, turns: Turn[]): Turn[] {
  let order = turns;
  for (const fighter of exchange.fighters) {
    const count = Math.min(MOST_EXTRA_TURNS, benefitOf(exchange, fighter, EXTRA_TURNS));
    const first = count > 0 ? order.findIndex((turn) => turn.fighter === fighter.id) : -1;
    const rest = order.length - first - 1;
    for (let extra = first < 0 ? 0 : count; extra > 0; extra -= 1) {
      const after = first + Math.ceil((rest * extra) / count);
      const phase = order[after]?.phase ?? null;
      order = order.toSpliced(after + 1, 0, { fighter: fighter.id, phase, initiative: null, extra: true });
    }
  }
  return order;
}

/** The tally of how many turns a fighter means to let go by before they act. */
export const DELAYING = declareTally("delaying", "turn");

/** The order with the present turn put off, or null if its fighter is not delaying or nobody is left to wait for. */
function postponed(exchange: Exchange, { order, index }: Encounter): Turn[] | null {
  const turn = order[index];
  const turns = isPresent(exchange, turn) ? tallyOf(exchange.fighter(turn.fighter), DELAYING) : 0;
  if (!turn || turns === 0) return null;
  const waitedFor = order.filter(
    (other, place) =>
      place > index && other.fighter !== turn.fighter && isPresent(exchange, other) && canAct(exchange, other),
  );
  const last = waitedFor[Math.min(turns, waitedFor.length) - 1];
  if (!last) return null;
  const resumed: Turn = { ...turn, phase: last.phase, resumed: true };
  return order.toSpliced(order.indexOf(last) + 1, 0, resumed).toSpliced(index, 1);
}

/** Plays steps of the clock that `advance` has recorded, whoever can act after them. */
export function* repeatClock(exchange: Exchange, steps: readonly ClockStep[]): Flow {
  for (const step of steps) {
    if (step.kind === "newRound") yield* newRound(exchange, step.after);
    else if (isPresent(exchange, step.turn))
      yield* (step.kind === "startTurn" ? startTurn : endTurn)(exchange, step.turn, step.counts);
  }
}

function canAct(exchange: Exchange, turn: Turn): boolean {
  const fighter = exchange.fighter(turn.fighter);
  return !isOut(fighter) && !has(fighter, "surprised");
}

/** The encounter with the rest of its round in the order that the ruleset now gives it; the same one if that is unchanged. */
export function withOrderRevised(scene: Scene, encounter: Encounter): Encounter {
  if (!scene.ruleset.reviseOrder) return encounter;
  const { round, order, index } = encounter;
  const left = order.slice(index);
  const revised = scene.ruleset.reviseOrder(scene, left);
  return revised === left ? encounter : { round, order: [...order.slice(0, index), ...revised], index };
}

/**
 * Ends the present turn and starts the next in which someone can act. The turns of the fallen still pass, so they
 * bleed and recover. From `NOT_BEGUN` it starts the fight. It never starts more than one round.
 * `takesPart` can pass over others too, such as a mount that is in the scene only to be ridden.
 * Each step that is played is added to `record`.
 */
export function* advance(
  exchange: Exchange,
  from: Encounter,
  takesPart: (fighter: string) => boolean = () => true,
  record?: ClockStep[],
): Flow<Encounter> {
  const revised = withOrderRevised(exchange, from);
  let { round, order, index } = revised;
  const delayed = postponed(exchange, revised);
  if (delayed) [order, index] = [delayed, index - 1];
  for (let isEnding = !delayed; ; isEnding = true) {
    const last = index + 1 >= order.length;
    if (last && round > from.round) return { round, order, index };
    const ending = order[index];
    if (isEnding && isPresent(exchange, ending)) {
      const counts = order.findLastIndex(({ fighter }) => fighter === ending.fighter) === index;
      record?.push({ kind: "endTurn", turn: ending, counts });
      yield* endTurn(exchange, ending, counts);
    }
    if (last) {
      record?.push({ kind: "newRound", after: round });
      order = yield* newRound(exchange, round);
      round += 1;
    }
    index = last ? 0 : index + 1;
    const turn = order[index];
    if (!isPresent(exchange, turn)) continue;
    const counts = order.findIndex(({ fighter }) => fighter === turn.fighter) === index;
    record?.push({ kind: "startTurn", turn, counts });
    yield* startTurn(exchange, turn, counts);
    if (canAct(exchange, turn) && takesPart(turn.fighter)) return { round, order, index };
  }
}

/** Clears everything that lasts only as long as a fight. */
export function endFight(exchange: Exchange): void {
  for (const who of ids(exchange)) {
    leaveFight(exchange, who);
    rechargeAfter(exchange, who, "fight");
    for (const relation of Object.values(exchange.fighter(who).state.relations)) {
      if (relation.kind !== "mount")
        exchange.change({ kind: "relations", who, key: relationKey(relation), value: null });
    }
  }
  settle(exchange);
  exchange.round = 0;
}

/** A latecomer acts last in each phase that is not yet over. */
export function withLatecomers(encounter: Encounter, turns: readonly Turn[]): Encounter {
  const order = [...encounter.order];
  for (const turn of turns) {
    const last = order.findLastIndex(({ phase }) => JSON.stringify(phase) === JSON.stringify(turn.phase));
    if (last < 0) order.push(turn);
    else if (last >= encounter.index) order.splice(last + 1, 0, turn);
  }
  return { ...encounter, order };
}
