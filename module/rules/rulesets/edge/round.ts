import { MOVED } from "../../engine/budget.ts";
import { holdContest } from "../../engine/contest.ts";
import type { Exchange } from "../../engine/exchange.ts";
import { lookUp, type Flow } from "../../engine/needs.ts";
import type { Tallies, Turn } from "../../engine/ruleset.ts";
import { inOrder } from "../../engine/turn-order.ts";
import type { Cost } from "../../model/action.ts";
import { isFearless } from "../../model/build.ts";
import { has, isOut, tallyOf, type Fighter } from "../../model/fighter.ts";
import { declareTally } from "../../model/tallies.ts";
import { say } from "../../model/text.ts";
import { BLEED, HARM, health, loseHealth, STUN } from "./harm.ts";
import { initiativeBonus, move } from "./stats.ts";

const ACTIONS = declareTally("actions", "round");
const BONUS_ACTION = declareTally("bonusAction", "round");
const MORALE_TESTED_AT = declareTally("morale", "fight");
const MORALE_STEP = 2;

const PRICES: Readonly<Record<Cost, Tallies>> = {
  free: {},
  move: { [ACTIONS]: 1 },
  setup: { [ACTIONS]: 1 },
  action: { [ACTIONS]: 1 },
  reaction: { [ACTIONS]: 1 },
  combined: { [ACTIONS]: 2 },
};

export function price(cost: Cost): Tallies {
  return PRICES[cost];
}

/** Stun takes actions away as soon as it is suffered. */
export function budgets(fighter: Fighter): Tallies {
  const actions = 2 + tallyOf(fighter, BONUS_ACTION) - tallyOf(fighter, STUN);
  return { [ACTIONS]: Math.max(0, actions), [MOVED]: speed(fighter) };
}

export function speed(fighter: Fighter): number {
  return Math.max(0, move(fighter) - tallyOf(fighter, STUN));
}

/** A stun is gone once it has cost an action. One suffered after the fighter's actions were spent carries over. */
export function endRound(exchange: Exchange): void {
  for (const fighter of exchange.fighters) {
    const unspent = Math.max(0, 2 + tallyOf(fighter, BONUS_ACTION) - tallyOf(fighter, ACTIONS));
    exchange.tally(fighter.id, STUN, -Math.min(unspent, tallyOf(fighter, STUN)));
  }
}

/** Heroes roll for themselves, and each side's other fighters share one die. A 20 gives one third action, however many share it. */
export function* startRound(exchange: Exchange): Flow<Turn[]> {
  const { fighters } = exchange;
  const dieOf = ({ id, hero, side }: Fighter): string => (hero ? id : `side ${side}`);
  const faces = new Map<string, number>();
  for (const fighter of fighters)
    if (!faces.has(dieOf(fighter))) faces.set(dieOf(fighter), yield* lookUp("initiative", fighter.id, 20));
  const totals = new Map(fighters.map((each) => [each.id, (faces.get(dieOf(each)) ?? 0) + initiativeBonus(each)]));
  const initiativeOf = ({ id }: Fighter): number => totals.get(id) ?? 0;
  const order = yield* inOrder(exchange, fighters, (a, b) => initiativeOf(b) - initiativeOf(a));
  for (const fighter of order) {
    if (faces.get(dieOf(fighter)) !== 20 || isOut(fighter)) continue;
    faces.delete(dieOf(fighter));
    exchange.tally(fighter.id, BONUS_ACTION, 1);
    exchange.note(fighter.id, say("Edge.ThirdAction", { name: fighter.name }), "good");
  }
  return order.map((fighter) => ({ fighter: fighter.id, phase: null, initiative: initiativeOf(fighter) }));
}

export function* testMorale(exchange: Exchange, who: string): Flow {
  const fighter = exchange.fighter(who);
  const allies = exchange.fighters.filter(({ side }) => side === fighter.side);
  const standing = allies.filter((ally) => !isOut(ally)).length;
  const foes = exchange.fighters.filter((other) => other.side !== fighter.side && !isOut(other)).length;
  const bonuses = [
    { label: say("Edge.Morale.Hurt"), value: tallyOf(fighter, HARM) > 0 ? -MORALE_STEP : 0 },
    { label: say("Edge.Morale.AllyFallen"), value: standing < allies.length ? -MORALE_STEP : 0 },
    { label: say("Edge.Morale.Numbers"), value: Math.sign(standing - foes) * MORALE_STEP },
  ].filter(({ value }) => value !== 0);
  const { won } = yield* holdContest(exchange, {
    name: "morale",
    label: say("Edge.Morale.Name"),
    actor: who,
    ability: "morale",
    bonuses,
  });
  if (!won) exchange.afflict(who, "routed", { until: "fight", count: 1 });
}

/** A foe of the heroes tests morale when badly hurt, and again each time that another ally falls. */
function shocksSuffered(exchange: Exchange, fighter: Fighter): number {
  const { value, max } = health(fighter);
  if (fighter.hero || isFearless(fighter) || value === max) return 0;
  return (
    Number(value * 2 <= max) + exchange.fighters.filter((ally) => ally.side === fighter.side && isOut(ally)).length
  );
}

export function* startTurn(exchange: Exchange, { fighter: who }: Turn): Flow {
  const fighter = exchange.fighter(who);
  const bleed = tallyOf(fighter, BLEED);
  if (bleed > 0 && !has(fighter, "down")) {
    loseHealth(exchange, who, bleed);
    exchange.note(who, say("Edge.BleedTick", { name: fighter.name, amount: bleed }), "bad");
  }
  const fresh = shocksSuffered(exchange, exchange.fighter(who)) - tallyOf(fighter, MORALE_TESTED_AT);
  if (fresh <= 0 || isOut(fighter) || health(exchange.fighter(who)).value === 0) return;
  exchange.tally(who, MORALE_TESTED_AT, fresh);
  yield* testMorale(exchange, who);
}
