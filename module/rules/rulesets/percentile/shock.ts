import type { Exchange } from "../../engine/exchange.ts";
import { addPart, sumOf } from "../../engine/log.ts";
import type { Flow } from "../../engine/needs.ts";
import { bulkOf } from "../../model/build.ts";
import { has, isOut, tallyOf, type Fighter } from "../../model/fighter.ts";
import { declareTally } from "../../model/tallies.ts";
import { clamp } from "../../model/terms.ts";
import { routineTest } from "./d100.ts";
import { morale, phrase, woundsPerShock } from "./stats.ts";

/** A state of shock is its place here, counted from 1; 0 is none. */
const STATES = ["stunned", "incapacitated", "unconscious", "dead"] as const;
const STUNNED = 1;
export const UNCONSCIOUS = 3;
export const DEAD = 4;

/** Set by a fresh shock and cleared when the fighter's turn starts, so that a retest waits for their next turn. */
export const JUST_SHOCKED = declareTally("shocked", "turn");

export function shockOf(fighter: Fighter): number {
  return STATES.findLastIndex((state) => has(fighter, state)) + 1;
}

export function setShock(exchange: Exchange, who: string, shock: number): void {
  const fighter = exchange.fighter(who);
  const state = STATES[Math.min(shock, DEAD) - 1];
  for (const key of STATES) {
    if (key === state || !has(fighter, key)) continue;
    // Passing from one state to another is told once, by the new one.
    if (state) exchange.change({ kind: "conditions", who, key, value: null });
    else exchange.relieve(who, key);
  }
  if (state && !has(fighter, state)) exchange.afflict(who, state);
}

function suffer(exchange: Exchange, who: string, shock: number): void {
  const fighter = exchange.fighter(who);
  const before = shockOf(fighter);
  if (shock < Math.max(STUNNED, before)) return;
  setShock(exchange, who, shock === before && shock < UNCONSCIOUS ? shock + 1 : shock);
  if (exchange.round > 0 && !tallyOf(fighter, JUST_SHOCKED)) exchange.tally(who, JUST_SHOCKED, 1);
}

/** A shock index of 7 is the first state of shock. */
const LAST_HARMLESS_INDEX = 6;

/** What a fighter's earlier wounds add to a shock index. `level` is that of the fresh one, which they already bear. */
function wearOfWounds(fighter: Fighter, level: number): number {
  const step = woundsPerShock(fighter);
  let levels = -level;
  for (const wound of Object.values(fighter.state.wounds)) levels += wound.level;
  return step > 0 ? Math.max(0, Math.floor(levels / step)) : 0;
}

/** `level` is the injury's, and 0 for a glancing blow. */
export function* testShock(exchange: Exchange, who: string, locationShock: number, level: number): Flow {
  const fighter = exchange.fighter(who);
  const glancing = phrase("Modifier.glancing");
  const parts = [
    { label: phrase("Modifier.location"), value: locationShock },
    level ? { label: phrase("Modifier.injury"), value: level } : { label: glancing, value: 1 },
  ];
  const index = locationShock + (level || 1);
  const worn = wearOfWounds(fighter, level);
  if (index + worn < 5 || has(fighter, "dead")) return;
  if (index <= 10) {
    const result = yield* routineTest(exchange, who, "shock", { label: glancing, value: level ? 0 : 10 });
    parts.push({ label: phrase("Test.shock"), value: 1 - result });
  }
  // Earlier wounds can knock a fighter out, but never kill them.
  addPart(parts, phrase("Modifier.earlierWounds"), clamp(LAST_HARMLESS_INDEX + UNCONSCIOUS - sumOf(parts), 0, worn));
  suffer(exchange, who, Math.min(DEAD, exchange.sum(who, phrase("ShockIndex"), parts) - LAST_HARMLESS_INDEX));
}

export function* stun(exchange: Exchange, who: string, points: number): Flow {
  const modifier = { label: phrase("Modifier.stun"), value: -10 * (points - 1) };
  if ((yield* routineTest(exchange, who, "shock", modifier)) < 1) suffer(exchange, who, STUNNED);
}

export function* retestShock(exchange: Exchange, who: string): Flow {
  const shock = shockOf(exchange.fighter(who));
  const modifier = { label: phrase("Modifier.deepShock"), value: shock === STUNNED ? 0 : -20 };
  const level = yield* routineTest(exchange, who, "recovery", modifier);
  if (level > 0) setShock(exchange, who, level === 2 || shock === STUNNED ? 0 : STUNNED);
}

const SAW_LOSSES = declareTally("sawLosses", "fight");

const UPPER_HAND = 20;

/** Those still fighting on a fighter's side outweigh their foes. */
function hasUpperHand({ fighters }: Exchange, { side }: Fighter): boolean {
  let lead = 0;
  for (const other of fighters)
    if (!isOut(other) && !has(other, "withdrawing")) lead += other.side === side ? bulkOf(other) : -bulkOf(other);
  return lead > 0;
}

export function* testMorale(exchange: Exchange, who: string): Flow {
  const fighter = exchange.fighter(who);
  if (exchange.round === 0 || isOut(fighter) || morale(fighter) === "steadfast") return;
  const modifier = { label: phrase("Modifier.upperHand"), value: hasUpperHand(exchange, fighter) ? UPPER_HAND : 0 };
  const level = yield* routineTest(exchange, who, "morale", modifier);
  if (level < 1) exchange.afflict(who, level < 0 ? "routed" : "withdrawing", { until: "fight", count: 1 });
}

/** Once in a fight, when half of a fighter's side is down. */
export function* faceLosses(exchange: Exchange, who: string): Flow {
  const fighter = exchange.fighter(who);
  if (isOut(fighter) || tallyOf(fighter, SAW_LOSSES) || morale(fighter) === "steadfast") return;
  const side = exchange.fighters.filter((other) => other.side === fighter.side);
  if (side.filter(isOut).length * 2 < side.length) return;
  exchange.tally(who, SAW_LOSSES, 1);
  exchange.note(who, phrase("Note.losses", { name: fighter.name }), "bad");
  yield* testMorale(exchange, who);
}
