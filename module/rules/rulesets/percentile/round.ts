import { hasWalked } from "../../engine/budget.ts";
import type { Exchange } from "../../engine/exchange.ts";
import type { Flow } from "../../engine/needs.ts";
import type { Tallies, Turn } from "../../engine/ruleset.ts";
import { inOrder } from "../../engine/turn-order.ts";
import type { Cost } from "../../model/action.ts";
import { partsOf } from "../../model/body.ts";
import { skillOf, type Fighter } from "../../model/fighter.ts";
import { declareTally } from "../../model/tallies.ts";
import { COUNTERSTRIKE } from "./defense.ts";
import { move } from "./stats.ts";
import { uselessParts } from "./wounds.ts";

const ATTACK = declareTally("attack", "turn");
const MOVE = declareTally("move", "turn");
const REACTIONS = declareTally("reactions", "round");

export const BUDGETS = { [ATTACK]: 1, [MOVE]: 1, [REACTIONS]: 1 };
/** A move priced at nothing still shows as overspent after a run. */
const COMBINED_AFTER_WALKING = { [MOVE]: 0, [ATTACK]: 1, [REACTIONS]: 1, [COUNTERSTRIKE]: 1 };

const PRICES: Record<Cost, Tallies> = {
  free: {},
  move: { [MOVE]: 1 },
  setup: { [MOVE]: 1 },
  action: { [ATTACK]: 1 },
  combined: { ...BUDGETS, [COUNTERSTRIKE]: 1 },
  reaction: { [REACTIONS]: 1 },
};

export function price(cost: Cost, fighter: Fighter): Tallies {
  return cost === "combined" && hasWalked(fighter) ? COMBINED_AFTER_WALKING : PRICES[cost];
}

function byInitiative(a: Fighter, b: Fighter): number {
  return skillOf(b, "initiative") - skillOf(a, "initiative") || b.attributes.agility - a.attributes.agility;
}

export function* startRound(exchange: Exchange): Flow<Turn[]> {
  const order = yield* inOrder(exchange, exchange.fighters, byInitiative);
  return order.map((fighter) => ({ fighter: fighter.id, phase: null, initiative: skillOf(fighter, "initiative") }));
}

/** A useless leg leaves a fighter to crawl. */
export function speed(fighter: Fighter): number {
  const useless = uselessParts(fighter);
  const lame =
    useless.length > 0 && partsOf(fighter.body).some(({ id, role }) => role === "leg" && useless.includes(id));
  return Math.min(lame ? 1 : Infinity, Math.floor(move(fighter) / 5));
}
