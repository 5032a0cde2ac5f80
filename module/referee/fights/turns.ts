/** Drives the rules' rounds for a Combat document. All of it runs in the referee's queue. */
import type { WritePlan } from "../../data/write-plan.ts";
import { notifyRefusal } from "../../platform/text.ts";
import { update, type Changes } from "../../platform/updates.ts";
import type { Offer } from "../../rules/engine/declaration.ts";
import { Exchange, type Outcome } from "../../rules/engine/exchange.ts";
import type { LogEntry } from "../../rules/engine/log.ts";
import type { Flow } from "../../rules/engine/needs.ts";
import {
  advance,
  endFight,
  NOT_BEGUN,
  withLatecomers,
  withOrderRevised,
  type ClockStep,
  type Encounter,
} from "../../rules/engine/rounds.ts";
import type { Turn } from "../../rules/engine/ruleset.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import type { ClockRecord, StoredRoll } from "../../rules/undo/history.ts";
import { combatantFor, type Fight } from "../world/combatants.ts";
import { rollFor } from "../world/dice.ts";
import { sceneOfFight } from "../world/scene.ts";
import { npcTactics } from "../world/settings.ts";
import { carryOut } from "../writes/carry-out.ts";
import { ownWrite } from "../writes/marks.ts";
import { planWrites } from "../writes/plan.ts";
import { showConditions } from "../writes/status-icons.ts";

/** The turns that the tracker can step between, from the start of the last round to the furthest one played. */
export function reachableTurns(fight: Fight): Encounter[] {
  const { played, earlier } = fight.system;
  const passed = [
    ...earlier.map((_, index) => ({ round: played.round - 1, order: earlier, index })),
    ...played.order.slice(0, played.index).map((_, index) => ({ ...played, index })),
  ];
  const undefeated = passed.filter(
    ({ order, index }) => combatantFor(fight, order[index]?.fighter)?.defeated === false,
  );
  return [...undefeated, played];
}

/** Makes Foundry's tracker show an encounter. It lists each fighter once, by their first turn of the round. */
export function trackerChanges(fight: Fight, encounter: Encounter): Changes {
  const { round, order, index } = encounter;
  const rows = fight.combatants
    .map((combatant) => {
      const first = order.findIndex(({ fighter }) => fighter === combatant.actor?.uuid);
      return { combatant, place: first < 0 ? order.length : first, initiative: order[first]?.initiative ?? null };
    })
    .sort((a, b) => a.place - b.place);
  const acting = combatantFor(fight, order[index]?.fighter);
  const turn = rows.findIndex(({ combatant }) => combatant === acting);
  const combatants = rows
    .filter(({ combatant, initiative }) => combatant.initiative !== initiative)
    .map(({ combatant, initiative }) => ({ _id: combatant.id, initiative }));
  return {
    round,
    turn: turn < 0 ? null : turn,
    "system.encounter": encounter,
    "system.lineup": rows.map(({ combatant }) => combatant.id),
    ...(combatants.length > 0 && { combatants }),
  };
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the referee alone, once the turn's changes are written. */
      "strikeworks.turnPlayed": (combat: Combat, log: readonly LogEntry[], offers: readonly Offer[]) => void;
    }
  }
}

export interface PlayedTurn extends Pick<Outcome, "log" | "offers"> {
  readonly plan: WritePlan;
  readonly clock?: ClockRecord;
  /** The round that the fight was in before it. */
  readonly after?: number;
}

type TurnListener = (fight: Fight, turn: PlayedTurn) => Promise<void>;

const turnListeners: TurnListener[] = [];

/** Adds a listener for each turn that is played. Unlike a hook it is awaited, so no other request comes in between. */
export function onTurnPlayed(listener: TurnListener): void {
  turnListeners.push(listener);
}

/** Nobody is asked anything between turns, so that the tracker never waits: the NPCs' policy makes any choice. */
async function runUnattended<Result>(
  exchange: Exchange,
  flow: Flow<Result>,
  rolls: StoredRoll[] = [],
): Promise<Result> {
  let step = flow.next();
  while (!step.done) {
    const need = step.value;
    const answer =
      need.kind === "roll"
        ? await rollFor(need, { interactive: false })
        : (await npcTactics())(exchange).choose(need, exchange);
    if (need.kind === "roll") rolls.push({ who: need.who, name: need.name, faces: answer as number[] });
    step = flow.next(answer);
  }
  return step.value;
}

async function save(fight: Fight, changes: Changes, direction = 0): Promise<void> {
  const moves = fight.system.moves + 1;
  await update(fight, { ...changes, "system.moves": moves }, { ...ownWrite(), direction });
  if (fight.system.moves !== moves) throw new Refusal(say("Documents.TurnNotSaved"));
}

/** Calls the hooks that Foundry's own tracker calls before it moves. What a listener alters in them is ignored. */
function announce(fight: Fight, to: Encounter, direction: number): void {
  const { round } = fight.system.encounter;
  const place = { round: to.round, turn: Number(trackerChanges(fight, to).turn) };
  const options = { direction, advanceTime: 0, worldTime: { delta: 0 } };
  if (round === 0) Hooks.callAll("combatStart", fight, place);
  else Hooks.callAll(to.round === round ? "combatTurn" : "combatRound", fight, place, options);
}

/** Moves the tracker to a turn that has been played. */
export function show(fight: Fight, encounter: Encounter, direction: number): Promise<void> {
  announce(fight, encounter, direction);
  return save(fight, trackerChanges(fight, encounter), direction);
}

async function finishPending(fight: Fight): Promise<void> {
  const pending = fight.system.pending as PlayedTurn | null;
  if (!pending) return;
  await carryOut(pending.plan);
  if (!(await update(fight, { "system.pending": null }, ownWrite()))) throw new Refusal(say("Documents.TurnNotSaved"));
  Hooks.callAll("strikeworks.turnPlayed", fight, pending.log, pending.offers);
  for (const listener of turnListeners) await listener(fight, pending).catch(notifyRefusal);
}

/** The new turn and all that it will write are stored together, so that any referee can finish it, and only once. */
async function record(fight: Fight, played: Encounter, outcome: Outcome, clock?: ClockRecord): Promise<void> {
  const { changes, log, offers } = outcome;
  const before = fight.system.played;
  const plan = planWrites(sceneOfFight(fight), changes);
  const pending: PlayedTurn = { plan, log, offers, after: before.round, ...(clock && { clock }) };
  const earlier = played.round === before.round ? fight.system.earlier : before.order;
  const stored = { "system.played": played, "system.earlier": earlier, "system.pending": pending, "system.walks": [] };
  await save(fight, { ...trackerChanges(fight, played), ...stored }, 1);
  await finishPending(fight);
}

/** Plays the next turn, or every turn that is left in the round. */
async function play(fight: Fight, wholeRound: boolean): Promise<void> {
  const exchange = new Exchange(sceneOfFight(fight));
  const from: Encounter = fight.system.played;
  exchange.round = from.round;
  const takesPart = (fighter: string): boolean => combatantFor(fight, fighter)?.defeated === false;
  const [steps, rolls]: [ClockStep[], StoredRoll[]] = [[], []];
  let now = from;
  do now = await runUnattended(exchange, advance(exchange, now, takesPart, steps), rolls);
  while (wholeRound && now.round === from.round);
  announce(fight, now, 1);
  await record(fight, now, exchange.outcome, { round: from.round, steps, rolls });
}

function isBefore(a: Encounter, b: Encounter): boolean {
  return a.round < b.round || (a.round === b.round && a.index < b.index);
}

/** After stepping back, going forward only retraces turns that have been played. */
export async function goForward(fight: Fight, wholeRound: boolean): Promise<void> {
  const shown = fight.system.encounter;
  const retraced = reachableTurns(fight).find((stop) =>
    wholeRound ? stop.round > shown.round : isBefore(shown, stop),
  );
  await (retraced ? show(fight, retraced, 1) : play(fight, wholeRound));
}

/** Moves the tracker alone: nothing that has happened is taken back. */
export async function goBack(fight: Fight, wholeRound: boolean): Promise<void> {
  const shown = fight.system.encounter;
  const earlier = reachableTurns(fight).filter((stop) => isBefore(stop, shown));
  const stop = wholeRound ? earlier[0] : earlier.at(-1);
  if (!stop) throw new Refusal(say("Documents.NoEarlierTurn"));
  await show(fight, stop, -1);
}

export async function end(fight: Fight): Promise<void> {
  const exchange = new Exchange(sceneOfFight(fight));
  endFight(exchange);
  await record(fight, NOT_BEGUN, exchange.outcome);
}

/** The order that the ruleset would give the present round, if it began now. */
async function freshOrder(fight: Fight): Promise<[Turn[], Outcome]> {
  const exchange = new Exchange({ ...sceneOfFight(fight), round: fight.system.played.round });
  const started = exchange.ruleset.startRound(exchange);
  return [Array.isArray(started) ? started : await runUnattended(exchange, started), exchange.outcome];
}

/** Orders the present round by the world's new ruleset. The turn stays with whoever has it. */
export async function reorder(fight: Fight): Promise<void> {
  const { round, order: old, index } = fight.system.played;
  const [order] = await freshOrder(fight);
  const kept = order.findIndex(({ fighter }) => fighter === old[index]?.fighter);
  const played = { round, order, index: Math.max(0, kept) };
  await save(fight, { ...trackerChanges(fight, played), "system.played": played, "system.earlier": [] });
}

/** Follows a choice that has changed the round's order. A fighter who has been put back gives way at once. */
export async function followOrder(fight: Fight): Promise<void> {
  const { played: before, encounter: shown } = fight.system;
  if (isBefore(shown, before)) return;
  const played = withOrderRevised(sceneOfFight(fight), before);
  if (played === before) return;
  await save(fight, { ...trackerChanges(fight, played), "system.played": played });
  if (played.order.length > before.order.length) await play(fight, false);
}

async function admitLatecomers(fight: Fight): Promise<void> {
  const { played, lineup } = fight.system;
  const actors = fight.combatants.filter(({ id }) => !lineup.includes(id ?? "")).flatMap(({ actor }) => actor ?? []);
  const late = new Set(actors.map(({ uuid }) => uuid).filter((id) => !played.order.some((t) => t.fighter === id)));
  if (late.size === 0) return;
  await showConditions(...actors);
  const [order, outcome] = await freshOrder(fight);
  const theirs = <Entry extends { who: string }>(entries: readonly Entry[]): Entry[] =>
    entries.filter(({ who }) => late.has(who));
  const turns = order.filter(({ fighter }) => late.has(fighter));
  const own = { changes: theirs(outcome.changes), log: theirs(outcome.log), offers: [] };
  await record(fight, withLatecomers(played, turns), { ...outcome, ...own });
}

/** Finishes an interrupted move, takes in who has joined or left, and puts Foundry's own tracker in step. */
export async function catchUp(fight: Fight): Promise<void> {
  await finishPending(fight);
  if (fight.system.played.round === 0) return;
  await admitLatecomers(fight);
  const { order, index } = fight.system.encounter;
  const acting = order[index];
  const anyoneLeft = fight.combatants.some(({ actor, defeated }) => actor !== null && !defeated);
  if (acting && anyoneLeft && !combatantFor(fight, acting.fighter)) return goForward(fight, false);
  await update(fight, trackerChanges(fight, fight.system.encounter), { ...ownWrite(), turnEvents: false });
}
