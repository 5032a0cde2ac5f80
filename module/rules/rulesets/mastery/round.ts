import { MOVED } from "../../engine/budget.ts";
import type { Exchange } from "../../engine/exchange.ts";
import { heldWeapons } from "../../engine/hands.ts";
import { lookUp, type Flow } from "../../engine/needs.ts";
import type { Tallies, Turn } from "../../engine/ruleset.ts";
import type { Cost } from "../../model/action.ts";
import { has, levelOf, tallyOf, type Fighter } from "../../model/fighter.ts";
import { say } from "../../model/text.ts";
import { chiefMode } from "../../model/weapon.ts";
import { PHASES } from "./categories.ts";
import { dropGuardIfUnarmed } from "./defense.ts";
import { countDownToDeath } from "./harm.ts";
import { actionPoints, AP, AP_OWED, move, phase, SHOTS, STEADY, style } from "./stats.ts";
import { turnsInPhase } from "./tempo.ts";
import { modeInHand } from "./wielding.ts";

const SPENT_EXHAUSTION = 3;
const PLAYERS_LEAD_UP_TO = 3;
const ONE: Tallies = { [AP]: 1 };

const PRICES: Readonly<Record<Cost, Tallies>> = {
  free: {},
  move: ONE,
  setup: ONE,
  action: ONE,
  reaction: ONE,
  combined: { [AP]: 2 },
};

export function price(cost: Cost): Tallies {
  return PRICES[cost];
}

function isSpent(fighter: Fighter): boolean {
  return levelOf(fighter, "exhausted") >= SPENT_EXHAUSTION;
}

function stride(fighter: Fighter): number {
  return Math.max(1, isSpent(fighter) ? Math.floor(move(fighter) / 2) : move(fighter));
}

export function speed(fighter: Fighter): number {
  return has(fighter, "restricted") ? 0 : stride(fighter);
}

/** Squares moved take AP as they are covered. A Skirmisher has one free for each shot. */
export function budgets(fighter: Fighter): Tallies {
  const points = isSpent(fighter) ? Math.min(1, actionPoints(fighter)) : actionPoints(fighter);
  const moved = tallyOf(fighter, MOVED);
  const free = tallyOf(fighter, SHOTS);
  const walked = moved > free ? Math.ceil((moved - free) / stride(fighter)) : 0;
  return {
    [AP]: Math.max(0, points - walked),
    [MOVED]: Math.max(0, points - tallyOf(fighter, AP)) * speed(fighter) + free,
  };
}

function pointsLeft(fighter: Fighter): number {
  return Math.max(0, (budgets(fighter)[AP] ?? 0) - tallyOf(fighter, AP));
}

export function stun(exchange: Exchange, who: string, points: number): void {
  const fighter = exchange.fighter(who);
  exchange.note(who, say("Mastery.LosesAp", { name: fighter.name, amount: points }), "bad");
  if (exchange.round === 0) return;
  const now = Math.min(points, pointsLeft(fighter));
  exchange.tally(who, AP, now);
  exchange.tally(who, AP_OWED, points - now);
}

/** An index into `PHASES`. Two weapons are as slow as the slower. */
function declaredPhase(exchange: Exchange, fighter: Fighter): number {
  const inHand = modeInHand(exchange, fighter);
  const arms = style(fighter) === "twoWeapon" ? heldWeapons(fighter) : inHand ? [inHand.weapon] : [];
  let slowest = 0;
  for (const weapon of arms) {
    const mode = chiefMode(weapon);
    if (mode) slowest = Math.max(slowest, PHASES.indexOf(phase(mode, weapon, fighter)));
  }
  return slowest;
}

/** The declaration is what each fighter has in hand and the guard that they stand in, so nobody is asked. */
export function* startRound(exchange: Exchange): Flow<Turn[]> {
  const { fighters } = exchange;
  const first = fighters.find(({ hero }) => hero) ?? fighters[0];
  if (!first) return [];
  for (const fighter of fighters.slice()) {
    const due = Math.min(tallyOf(fighter, AP_OWED), pointsLeft(fighter));
    exchange.tally(fighter.id, AP_OWED, -due);
    exchange.tally(fighter.id, AP, due);
    dropGuardIfUnarmed(exchange, fighter);
  }
  const face = yield* lookUp("initiative", first.id, 6);
  const playersLead = face <= PLAYERS_LEAD_UP_TO;
  const verdict = say(playersLead ? "Mastery.SideLeads" : "Mastery.SideFollows", { name: first.name });
  exchange.log.push({
    kind: "roll",
    who: first.id,
    label: say("Mastery.Initiative"),
    sides: 6,
    faces: [face],
    verdict,
    main: true,
  });
  exchange.note(first.id, say(playersLead ? "Mastery.ActsFirst" : "Mastery.ActsSecond", { name: first.name }));

  const phases = fighters.map((fighter) => declaredPhase(exchange, fighter));
  return PHASES.flatMap((name, index) => {
    const acting = fighters.filter((_, place) => phases[place] === index);
    return turnsInPhase(
      exchange,
      say(`Choice.mastery.${name}`),
      acting,
      ({ side }) => (side === first.side) === playersLead,
    );
  });
}

/** Exhaustion and restriction fall by a tier, unless they were given a time of their own. */
function recover(exchange: Exchange, { id: who, state }: Fighter): void {
  for (const key of ["exhausted", "restricted"] as const) {
    const now = state.conditions[key];
    if (now?.until !== "removed") continue;
    if (now.level > 1) exchange.change({ kind: "conditions", who, key, value: { ...now, level: now.level - 1 } });
    else exchange.relieve(who, key);
  }
}

export function endRound(exchange: Exchange): void {
  for (const fighter of exchange.fighters.slice()) {
    recover(exchange, fighter);
    countDownToDeath(exchange, fighter);
    exchange.setTally(fighter.id, STEADY, Number(tallyOf(fighter, MOVED) === 0));
  }
}
