import { NOBODY } from "../../engine/exchange.ts";
import { sumOf, type Modifier } from "../../engine/log.ts";
import type { ChoiceNeed, Flow } from "../../engine/needs.ts";
import type { Blow, Verdict } from "../../engine/ruleset.ts";
import type { Strike } from "../../engine/strike.ts";
import { say, type Text } from "../../model/text.ts";
import { isWithin } from "../../space/grid.ts";
import { EXPOSED, USUAL, type Count } from "./dice.ts";
import { measure, netAdjustments, throwDice, type Thrown } from "./roll.ts";
import { effectOf, flatWear, range, tier, wearPercent } from "./stats.ts";
import {
  addReaction,
  forceOf,
  GUARD,
  guardParts,
  isDefended,
  isExposed,
  PER_BONUS_POINT,
  PRECISION,
  precisionParts,
} from "./values.ts";

function share(dice: number): string {
  if (dice === 0) return "none";
  return dice < 3 ? "some" : "much";
}

function ending(net: number, isMissile: boolean): string {
  if (net > 0) return net < 2 ? "graze" : net < 5 ? "solid" : "crushing";
  return net <= -2 && !isMissile ? "answered" : "nothing";
}

/** The strike in one sentence: a clause each for its Hits, Misses and Stops, and one for what came of them. */
export function tell({ attacker, target, weapon, isMissile }: Strike, { hits, misses, stops, net }: Count): Text {
  return say("Pool.Story.Sentence", {
    hits: say(`Pool.Story.Hits.${share(hits)}`, { name: attacker.name, weapon: weapon.name }),
    misses: say(`Pool.Story.Misses.${share(misses)}`, { name: target.name }),
    stops: say(`Pool.Story.Stops.${share(stops)}`),
    ending: say(`Pool.Story.Ending.${ending(net, isMissile)}`),
  });
}

export type StatusLoss = "lowered" | "defeated" | null;

export interface PoolVerdict extends Verdict {
  /** Below zero they were the defender's. */
  readonly adjustments: number;
  readonly hits: number;
  readonly defensiveHits: number;
  /** The Wear that the Defensive Hits do. */
  readonly counterWear: number;
  /** How many times the weapon's 12 Effect is set off. */
  readonly triggers: number;
  /** The striker's. */
  readonly falter: number;
  readonly defenderStatus: StatusLoss;
  readonly strikerStatus: StatusLoss;
}

const AXE_WEAR_PER_TIER = 7;
const BOW_PERCENT = 10;
const PERCENT_PER_IMPACT = 10;
const STOPS_PER_DEFENSIVE_HIT = 2;

const NOT_THROWN: Thrown = { hits: 0, misses: 0, stops: 0, epics: 0, net: 0, rolledEpics: 0 };
const STRIKE_ROLL = say("Pool.StrikeRoll");
const DOMINION_PROMPT = say("Pool.Dominion.Prompt");
const DOMINION_OPTIONS = ["none", "blocked"].map((id) => ({ id, label: say(`Pool.Dominion.${id}`) }));

export function adviseOnRange({ exchange, attacker, weapon, mode, isMissile, situation: { distance } }: Strike): void {
  if (!isMissile || distance === null) return;
  const reach = range(mode, weapon, attacker) * exchange.grid.space;
  if (isWithin(exchange.grid, distance, reach)) return;
  exchange.advise(attacker.id, say("Advice.OutOfReach", { distance: Math.round(distance), reach }));
}

function dominionChoice(strike: Strike): ChoiceNeed {
  return {
    kind: "choice",
    name: strike.rollName("dominion"),
    who: strike.declaration.actor,
    prompt: DOMINION_PROMPT,
    options: DOMINION_OPTIONS,
    proposal: strike.situation.warded ? "blocked" : "none",
    revisable: true,
    referee: true,
  };
}

export function adjustmentsOf(strike: Strike): number {
  const { exchange, attacker, target } = strike;
  const own = strike.addStated(strike.addTerms(precisionParts(attacker, strike.mode), "bonus", PER_BONUS_POINT));
  const theirs = guardParts(strike);
  const advantages = strike.addTerms([], "advantage");
  if (isDefended(strike) && !isExposed(target)) {
    addReaction(strike, theirs);
    for (const { label, value } of strike.addTerms([], "defenseAdvantage")) advantages.push({ label, value: -value });
  }
  const lead = exchange.sum(attacker.id, PRECISION, own) - exchange.sum(target.id, GUARD, theirs);
  return netAdjustments(exchange, attacker.id, lead, advantages);
}

function statusLoss(epics: number): StatusLoss {
  if (epics < 3) return null;
  return epics === 3 ? "lowered" : "defeated";
}

function verdictOf(strike: Strike, adjustments: number, { net, epics, rolledEpics }: Thrown): PoolVerdict {
  // Nothing comes back on a ranged strike.
  const melee = !strike.isMissile;
  const defensiveHits = melee && net < 0 ? Math.floor(-net / STOPS_PER_DEFENSIVE_HIT) : 0;
  const { degrees, margin } = measure(net);
  return {
    hit: net > 0,
    turned: net <= 0 && isDefended(strike),
    critical: rolledEpics >= 2,
    mishap: melee && rolledEpics <= -2,
    degrees,
    margin,
    score: net,
    adjustments,
    hits: Math.max(0, net),
    defensiveHits,
    counterWear: defensiveHits && defensiveHits * forceOf(strike.defender),
    triggers: Math.max(0, epics),
    falter: melee ? Math.max(0, -epics) : 0,
    defenderStatus: statusLoss(rolledEpics),
    strikerStatus: melee ? statusLoss(-rolledEpics) : null,
  };
}

export function* rollStrike(strike: Strike): Flow<PoolVerdict> {
  const { exchange, targetId } = strike;
  const { actor } = strike.declaration;
  if (targetId !== NOBODY && (yield dominionChoice(strike)) === "blocked") {
    exchange.note(actor, say("Pool.Dominion.Stops"), "bad");
    return { ...verdictOf(strike, 0, NOT_THROWN), turned: false };
  }
  const adjustments = adjustmentsOf(strike);
  const thrown = yield* throwDice(exchange, {
    name: strike.rollName("strike"),
    adjustName: strike.rollName("adjust"),
    label: STRIKE_ROLL,
    roller: actor,
    opponent: targetId,
    adjustments,
    reading: isExposed(strike.target) ? EXPOSED : USUAL,
  });
  if (thrown.rolledEpics >= 2) exchange.note(actor, say("Pool.EpicStrike"), "good");
  if (thrown.rolledEpics <= -2) exchange.note(targetId, say("Pool.EpicDefense"), "good");
  if (targetId !== NOBODY) exchange.note(actor, tell(strike, thrown));
  return verdictOf(strike, adjustments, thrown);
}

/** A weak blow would lose most of an action's impact to its percentage, so the impact also makes that up. */
function percentWith({ mode, weapon, attacker, isMissile }: Strike, impact: number): number {
  const percent = wearPercent(mode, weapon, attacker);
  return percent < 0 && impact > 0 && !isMissile ? Math.min(0, percent + PERCENT_PER_IMPACT * impact) : percent;
}

/** Hits times Force, then flat Wear, then all the percentages as one. */
export function wearOf(strike: Strike, verdict: PoolVerdict): Blow {
  const { exchange, attacker, weapon, mode } = strike;
  const { triggers } = verdict;
  const effect = effectOf(mode, weapon);
  // An action can make a strike land that had no Hits.
  const hits = Math.max(1, verdict.hits);
  const force = forceOf(attacker);
  const parts: Modifier[] = [{ label: say("Pool.HitsTimesForce", { hits, force }), value: hits * force }];
  const flat = flatWear(mode, weapon, attacker);
  if (flat) parts.push({ label: say("Stat.pool.flatWear"), value: flat });
  if (effect === "axe" && triggers > 0)
    parts.push({ label: say("Pool.AxeEffect"), value: AXE_WEAR_PER_TIER * tier(strike.target) });
  const impact = strike.addTerms([], "impact");
  parts.push(...impact);
  const percent = percentWith(strike, sumOf(impact)) + (effect === "bow" ? BOW_PERCENT * triggers : 0);
  const base = sumOf(parts);
  const amount = Math.floor((Math.max(0, base) * Math.max(0, 100 + percent)) / 100);
  if (amount !== base) parts.push({ label: say("Pool.Percent", { percent: 100 + percent }), value: amount - base });
  exchange.sum(attacker.id, say("Pool.Wear"), parts);
  return { amount, aspect: strike.impact.aspect };
}
