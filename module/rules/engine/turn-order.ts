/** Putting fighters in order, so that no side gains from its place in the list. */
import { tallyOf, type Fighter } from "../model/fighter.ts";
import { declareTally } from "../model/tallies.ts";
import type { Exchange } from "./exchange.ts";
import { lookUp, type Flow } from "./needs.ts";

/** A side's lot for the whole fight, which one of its fighters holds. */
const LOT = declareTally("lot", "fight");

/** So many that two sides all but never draw the same. */
const LOTS = 1000;

type Comparison = (a: Fighter, b: Fighter) => number;

function lotOf({ fighters }: Exchange, side: string): number {
  let lot = 0;
  for (const fighter of fighters) if (fighter.side === side) lot = Math.max(lot, tallyOf(fighter, LOT));
  return lot;
}

/** The fighters as `compare` sorts them. Sides that tie draw lots, once in a fight, and the higher lot goes first. */
export function* inOrder(exchange: Exchange, fighters: readonly Fighter[], compare: Comparison): Flow<Fighter[]> {
  const sorted = fighters.toSorted(compare);
  const lots = new Map<string, number>();
  for (let index = 1; index < sorted.length; index += 1) {
    const [before, after] = [sorted[index - 1], sorted[index]];
    if (!before || !after || before.side === after.side || compare(before, after) !== 0) continue;
    for (const { id, side } of [before, after]) {
      if (!lotOf(exchange, side)) exchange.tally(id, LOT, yield* lookUp("lot", id, LOTS));
      lots.set(side, lotOf(exchange, side));
    }
  }
  if (lots.size === 0) return sorted;
  return sorted.sort((a, b) => compare(a, b) || (lots.get(b.side) ?? 0) - (lots.get(a.side) ?? 0));
}
