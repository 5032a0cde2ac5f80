/** A budget that is counted by the turn is refilled as the turn starts, which would wipe out what was spent before it. */
import { COSTS, type Cost } from "../model/action.ts";
import { tallyOf, type Fighter } from "../model/fighter.ts";
import { declareTallies, lifetimeOf } from "../model/tallies.ts";
import { say, type Text } from "../model/text.ts";
import { pay, shortfall } from "./budget.ts";
import type { Exchange, Scene } from "./exchange.ts";

/** By cost, what the fighter's next turn must pay. */
const owedKey = declareTallies("owed", "fight");
/** By cost, what must be paid again if the fighter's turn in this round has yet to start. */
const pledgedKey = declareTallies("pledged", "round");

/** A reaction is meant to be made out of turn, so each ruleset has its own way to count it. */
const TURN_COSTS = COSTS.filter((cost) => cost !== "free" && cost !== "reaction");

function isByTurn(key: string): boolean {
  return lifetimeOf(key) === "turn";
}

/** Whether a cost comes out of a budget that the start of a turn refills. */
export function comesFromTurn({ ruleset, round }: Scene, fighter: Fighter, cost: Cost): boolean {
  if (round === 0 || cost === "free" || cost === "reaction") return false;
  return Object.keys(ruleset.price(cost, fighter)).some(isByTurn);
}

function debtObstacle(fighter: Fighter): Text | null {
  return TURN_COSTS.some((cost) => tallyOf(fighter, owedKey(cost)) > 0) ? say("Obstacle.TurnOwed") : null;
}

/** Why a fighter cannot pay out of turn, or null if they can. What their last turn spent has no bearing. */
export function shortfallOutOfTurn(scene: Scene, fighter: Fighter, cost: Cost): Text | null {
  return comesFromTurn(scene, fighter, cost) ? debtObstacle(fighter) : shortfall(scene, fighter, cost);
}

export function payOutOfTurn(exchange: Exchange, who: string, cost: Cost): void {
  const fighter = exchange.fighter(who);
  if (!comesFromTurn(exchange, fighter, cost)) return pay(exchange, who, cost);
  for (const [key, amount] of Object.entries(exchange.ruleset.price(cost, fighter)))
    if (!isByTurn(key)) exchange.spend(who, key, amount);
  exchange.spend(who, owedKey(cost), 1);
  exchange.note(who, say("Note.TurnOwed", { name: fighter.name }));
}

/** For an action that is declared as the round starts, which may be before the fighter's turn, in it, or after it. */
export function pledgeTurn(exchange: Exchange, fighter: Fighter, cost: Cost): void {
  const debt = debtObstacle(fighter);
  if (debt) exchange.advise(fighter.id, debt);
  if (debt || shortfall(exchange, fighter, cost)) return payOutOfTurn(exchange, fighter.id, cost);
  pay(exchange, fighter.id, cost);
  exchange.spend(fighter.id, pledgedKey(cost), 1);
}

/** Charges a turn that has just begun with one thing that is owed. Any more waits for the next. */
export function collectDebt(exchange: Exchange, who: string, isFirstOfRound: boolean): void {
  const fighter = exchange.fighter(who);
  for (const keyOf of isFirstOfRound ? [pledgedKey, owedKey] : [owedKey]) {
    const cost = TURN_COSTS.find((each) => tallyOf(fighter, keyOf(each)) > 0);
    if (!cost) continue;
    exchange.tally(who, keyOf(cost), -1);
    for (const [key, amount] of Object.entries(exchange.ruleset.price(cost, fighter)))
      if (isByTurn(key)) exchange.tally(who, key, amount);
    return exchange.note(who, say("Note.DebtPaid", { name: fighter.name }));
  }
}
