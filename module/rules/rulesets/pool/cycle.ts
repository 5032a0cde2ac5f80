import type { Exchange } from "../../engine/exchange.ts";
import type { Flow } from "../../engine/needs.ts";
import type { Turn } from "../../engine/ruleset.ts";
import { inOrder } from "../../engine/turn-order.ts";
import { has, tallyOf, type Fighter } from "../../model/fighter.ts";
import { declareTally } from "../../model/tallies.ts";
import { clamp } from "../../model/terms.ts";
import { say } from "../../model/text.ts";
import { AP_PER_TURN, openTurn, SEGMENT } from "./points.ts";
import { apPerCycle, swiftness } from "./stats.ts";

const FILLED = ["1", "A", "2", "B", "3", "C", "4"];
const PLAYED = FILLED.toSorted().map((name) => ({ phase: say(`Pool.Segment.${name}`), rank: FILLED.indexOf(name) }));

/** When each lowered Status comes back, in Segments since the fight began. */
const RESTORED_AT = {
  weakened: declareTally("weakenedUntil", "fight"),
  down: declareTally("defeatedUntil", "fight"),
} as const;
const STATUSES = ["weakened", "down"] as const;

function apIn(fighter: Fighter, rank: number): number {
  return clamp(apPerCycle(fighter) - rank * AP_PER_TURN, 0, AP_PER_TURN);
}

/** The place of the present Segment in the order of play, from 1. */
export function segmentNow({ fighters }: Exchange): number {
  let segment = 1;
  for (const fighter of fighters) segment = Math.max(segment, tallyOf(fighter, SEGMENT));
  return segment;
}

/** Everyone has a turn in the first Segment, so that their durations run even with no AP. */
export function* startRound(exchange: Exchange): Flow<Turn[]> {
  const bySwiftness = yield* inOrder(exchange, exchange.fighters, (a, b) => swiftness(b) - swiftness(a));
  const turns: Turn[] = [];
  for (const { phase, rank } of PLAYED) {
    for (const fighter of bySwiftness) {
      if (rank === 0 || apIn(fighter, rank) > 0)
        turns.push({ fighter: fighter.id, phase, initiative: swiftness(fighter) });
    }
  }
  return turns;
}

/** Weakens a fighter, or Defeats one who is Weakened already, until this Segment comes round again. */
export function lowerStatus(exchange: Exchange, who: string): void {
  const fighter = exchange.fighter(who);
  if (has(fighter, "down")) return;
  const status = has(fighter, "weakened") ? "down" : "weakened";
  exchange.note(who, say(`Pool.Lowered.${status}`, { name: fighter.name }), "bad");
  // The end of the next Cycle is the latest that it can last, should nobody have a turn in that Segment.
  exchange.afflict(who, status, { until: "round", count: 2 });
  if (exchange.round === 0) return;
  const restored = (exchange.round + 1) * PLAYED.length + segmentNow(exchange);
  exchange.setTally(who, RESTORED_AT[status], restored);
}

function restoreStatuses(exchange: Exchange, now: number): void {
  for (const fighter of exchange.fighters) {
    for (const status of STATUSES) {
      const due = tallyOf(fighter, RESTORED_AT[status]);
      if (due === 0 || due > now) continue;
      exchange.tally(fighter.id, RESTORED_AT[status], -due);
      if (fighter.state.conditions[status]?.until === "round") exchange.relieve(fighter.id, status);
    }
  }
}

export function startTurn(exchange: Exchange, { fighter: who, phase }: Turn): void {
  const key = typeof phase === "object" ? phase?.key : undefined;
  const place = Math.max(
    0,
    PLAYED.findIndex((segment) => segment.phase.key === key),
  );
  restoreStatuses(exchange, exchange.round * PLAYED.length + place + 1);
  openTurn(exchange, who, place + 1, apIn(exchange.fighter(who), PLAYED[place]?.rank ?? 0));
}
