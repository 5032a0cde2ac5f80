import { hasWalked } from "../../engine/budget.ts";
import type { Exchange } from "../../engine/exchange.ts";
import type { Flow } from "../../engine/needs.ts";
import type { Tallies, Turn } from "../../engine/ruleset.ts";
import { inOrder } from "../../engine/turn-order.ts";
import type { Cost } from "../../model/action.ts";
import { has, isOut, tallyOf, type Fighter } from "../../model/fighter.ts";
import { declareTally } from "../../model/tallies.ts";
import { say } from "../../model/text.ts";
import { ID, INITIATIVE_MODES, initiativeMode, phrase, type InitiativeMode } from "./stats.ts";

export const AP = declareTally("ap", "turn");
const REACTION_POINTS = declareTally("reactionPoints", "round");
/** AP that the next turn starts without. */
export const LOST_AP = declareTally("lostAp", "fight");
/** The place of the mode that was fixed when the fighter joined the fight, counted from 1. */
const FIXED_MODE = declareTally("initiativeMode", "fight");

const MODES: Record<InitiativeMode, { readonly budgets: Tallies; readonly reduction: number }> = {
  aggressive: { budgets: { [AP]: 7, [REACTION_POINTS]: 2 }, reduction: 0 },
  balanced: { budgets: { [AP]: 5, [REACTION_POINTS]: 3 }, reduction: 1 },
  cautious: { budgets: { [AP]: 3, [REACTION_POINTS]: 4 }, reduction: 2 },
};

export const ACTION_AP = 3;

const ACTION_PRICE: Tallies = { [AP]: ACTION_AP };
/** What a Balanced turn has left beside an attack, so that a feint can be followed up. */
const SETUP_PRICE: Tallies = { [AP]: 2 };
const REACTION_PRICE: Tallies = { [REACTION_POINTS]: 2 };

function modeOf(fighter: Fighter): InitiativeMode {
  const fixed = tallyOf(fighter, FIXED_MODE);
  return (fixed > 0 && INITIATIVE_MODES[fixed - 1]) || initiativeMode(fighter);
}

export function budgets(fighter: Fighter): Tallies {
  return MODES[modeOf(fighter)].budgets;
}

export function damageReduction(fighter: Fighter): number {
  return MODES[modeOf(fighter)].reduction;
}

export function price(cost: Cost, fighter: Fighter): Tallies {
  if (cost === "free") return {};
  if (cost === "reaction") return REACTION_PRICE;
  if (cost === "setup") return SETUP_PRICE;
  if (cost !== "combined") return ACTION_PRICE;
  // It is two actions' worth, and what the turn lacks of that comes out of the next.
  const turn = budgets(fighter)[AP] ?? 0;
  const now = { [AP]: turn - (hasWalked(fighter) ? ACTION_AP : 0) };
  return turn < 2 * ACTION_AP ? { ...now, [LOST_AP]: 2 * ACTION_AP - turn } : now;
}

export function loseAp(exchange: Exchange, who: string, amount: number): void {
  if (exchange.round > 0) exchange.tally(who, LOST_AP, amount);
  exchange.note(who, phrase("Note.losesAp", { name: exchange.fighter(who).name, amount }), "bad");
}

function placeOf(fighter: Fighter): number {
  return INITIATIVE_MODES.indexOf(modeOf(fighter));
}

function turnOf(fighter: Fighter): Turn {
  return { fighter: fighter.id, phase: say(`Choice.${ID}.${modeOf(fighter)}`), initiative: null };
}

/** Sides alternate, each sending its boldest fighter next. The fallen come last, so that they take no side's turn. */
export function* startRound(exchange: Exchange): Flow<Turn[]> {
  for (const fighter of exchange.fighters) {
    if (!tallyOf(fighter, FIXED_MODE)) exchange.tally(fighter.id, FIXED_MODE, placeOf(fighter) + 1);
  }
  const standing = exchange.fighters.filter((fighter) => !isOut(fighter));
  const queue = yield* inOrder(
    exchange,
    standing,
    (a, b) => placeOf(a) - placeOf(b) || b.attributes.agility - a.attributes.agility,
  );
  const sides = [...new Set(queue.map(({ side }) => side))].map((side) => queue.filter((each) => each.side === side));
  const order: Fighter[] = [];
  for (let index = 0; order.length < queue.length; index += 1) {
    for (const side of sides) {
      const next = side[index];
      if (next) order.push(next);
    }
  }
  return [...order, ...exchange.fighters.filter(isOut)].map(turnOf);
}

export function startTurn(exchange: Exchange, { fighter: who }: Turn): void {
  if (has(exchange.fighter(who), "stunned")) {
    loseAp(exchange, who, ACTION_AP);
    if (exchange.fighter(who).state.conditions.stunned?.until === "removed") exchange.relieve(who, "stunned");
  }
  const fighter = exchange.fighter(who);
  const lost = Math.min(tallyOf(fighter, LOST_AP), budgets(fighter)[AP] ?? 0);
  exchange.tally(who, LOST_AP, -lost);
  exchange.tally(who, AP, lost);
}
