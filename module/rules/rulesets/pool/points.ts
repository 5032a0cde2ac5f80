import type { Exchange } from "../../engine/exchange.ts";
import type { Tallies } from "../../engine/ruleset.ts";
import type { Cost } from "../../model/action.ts";
import { tallyOf, type Fighter } from "../../model/fighter.ts";
import { declareTally } from "../../model/tallies.ts";
import { clamp } from "../../model/terms.ts";
import { say } from "../../model/text.ts";
import { apPerCycle } from "./stats.ts";
import { isInDefensiveStance } from "./values.ts";
import { PASSION, RESOLVE, wear } from "./wear.ts";

export const AP_PER_TURN = 7;

/** Held only by the fighter whose turn it is: the Segment's place in the order of play, from 1. */
export const SEGMENT = declareTally("segment", "turn");
/** Falter that has not yet wasted an AP. */
export const FALTER = declareTally("falter", "fight");

const SPENT = declareTally("ap", "turn");
/** By how much this turn falls short of the fighter's fullest one. */
const SHORT = declareTally("short", "turn");
const GAINED = declareTally("gained", "turn");
/** AP spent on reactions, which the next turn pays back. */
const BORROWED = declareTally("borrowed", "fight");
/** AP just spent on moving, and what had been spent in all by then: paying for anything else ends the walk. */
const WALKED = declareTally("walked", "turn");
const WALKED_TO = declareTally("walkedTo", "turn");
/** Movement, in AP, that the latest strike still includes. */
const STRIDE = declareTally("stride", "turn");

const STRIKE_AP = 3;
const STRIDE_AP = 2;
/** A parry undoes about what a strike does, and a reaction attack is a strike. */
const REACTION_AP = STRIKE_AP;
const MOST_FALTER = 7;
const FALTER_PER_STUN = 2;
const WEAR_PER_EXCESS_FALTER = 3;

function fullestTurn(fighter: Fighter): number {
  return clamp(apPerCycle(fighter), 0, AP_PER_TURN);
}

function apThisTurn(fighter: Fighter): number {
  return fullestTurn(fighter) - tallyOf(fighter, SHORT) + tallyOf(fighter, GAINED);
}

function apPerInch(fighter: Fighter): number {
  return isInDefensiveStance(fighter) ? 2 : 1;
}

function isActing(fighter: Fighter): boolean {
  return tallyOf(fighter, SEGMENT) > 0;
}

function walkedJustNow(fighter: Fighter): number {
  return tallyOf(fighter, SPENT) === tallyOf(fighter, WALKED_TO) ? tallyOf(fighter, WALKED) : 0;
}

/** Tokens move before a strike is declared, so the inches that it includes come off its price. */
export function price(cost: Cost, fighter: Fighter): Tallies {
  if (cost === "free") return {};
  if (cost === "reaction") return { [BORROWED]: REACTION_AP };
  if (cost === "move" || cost === "setup") return { [SPENT]: 1 };
  const stance = Number(isInDefensiveStance(fighter));
  const included = Math.min(STRIDE_AP, walkedJustNow(fighter));
  return { [SPENT]: STRIKE_AP * (cost === "combined" ? 2 : 1) + stance - included };
}

export function budgets(fighter: Fighter): Tallies {
  return { [SPENT]: apThisTurn(fighter), [BORROWED]: fullestTurn(fighter) };
}

export function speed(fighter: Fighter): number {
  return Math.floor(apThisTurn(fighter) / apPerInch(fighter));
}

export function moved(exchange: Exchange, who: string, inches: number): void {
  const fighter = exchange.fighter(who);
  if (!isActing(fighter)) return;
  const full = inches * apPerInch(fighter);
  const included = Math.min(full, tallyOf(fighter, STRIDE));
  exchange.tally(who, STRIDE, -included);
  exchange.tally(who, SPENT, full - included);
  exchange.setTally(who, WALKED, walkedJustNow(fighter) + full - included);
  exchange.setTally(who, WALKED_TO, tallyOf(exchange.fighter(who), SPENT));
}

/** Leaves a striker whatever of the strike's movement they did not use on the way in. */
export function finishStride(exchange: Exchange, who: string): void {
  const fighter = exchange.fighter(who);
  if (!isActing(fighter)) return;
  exchange.setTally(who, STRIDE, Math.max(0, STRIDE_AP - tallyOf(fighter, WALKED)));
  exchange.setTally(who, WALKED, 0);
}

/** Pays a debt out of what is left of the turn. The rest waits for the next one. */
function payOff(exchange: Exchange, who: string, debt: string): number {
  const fighter = exchange.fighter(who);
  const paid = clamp(apThisTurn(fighter) - tallyOf(fighter, SPENT), 0, tallyOf(fighter, debt));
  exchange.tally(who, debt, -paid);
  exchange.tally(who, SPENT, paid);
  return paid;
}

export function openTurn(exchange: Exchange, who: string, segment: number, ap: number): void {
  const fighter = exchange.fighter(who);
  exchange.tally(who, SEGMENT, segment);
  exchange.tally(who, SHORT, Math.max(0, fullestTurn(fighter) - ap));
  payOff(exchange, who, BORROWED);
  const amount = payOff(exchange, who, FALTER);
  if (amount > 0) exchange.note(who, say("Pool.Wastes", { name: fighter.name, amount }), "bad");
}

export function closeTurn(exchange: Exchange, who: string): void {
  exchange.setTally(who, SEGMENT, 0);
}

/** Out of turn, an AP gained comes off what the reaction cost. */
export function gainPoint(exchange: Exchange, who: string): void {
  const fighter = exchange.fighter(who);
  if (!isActing(fighter) && tallyOf(fighter, BORROWED) > 0) exchange.tally(who, BORROWED, -1);
  else exchange.tally(who, GAINED, 1);
  exchange.note(who, say("Pool.Gains", { name: fighter.name }), "good");
}

export function falter(exchange: Exchange, who: string, points: number): void {
  const fighter = exchange.fighter(who);
  exchange.note(who, say("Pool.Falters", { name: fighter.name, points }), "bad");
  if (exchange.round > 0) exchange.tally(who, FALTER, points, MOST_FALTER);
  if (isActing(fighter)) payOff(exchange, who, FALTER);
  const excess = tallyOf(fighter, FALTER) + points - MOST_FALTER;
  if (excess <= 0) return;
  for (const reserve of [RESOLVE, PASSION]) wear(exchange, who, excess * WEAR_PER_EXCESS_FALTER, reserve);
}

/** Stun costs time and nothing else, so it stops short of the Falter that would become Wear. */
export function stun(exchange: Exchange, who: string, points: number): void {
  const room = MOST_FALTER - tallyOf(exchange.fighter(who), FALTER);
  if (room > 0) falter(exchange, who, Math.min(room, FALTER_PER_STUN * points));
}
