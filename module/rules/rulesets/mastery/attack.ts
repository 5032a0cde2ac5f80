import type { Exchange } from "../../engine/exchange.ts";
import { sumOf, type Modifier } from "../../engine/log.ts";
import { roll, total, type Flow } from "../../engine/needs.ts";
import type { Blow, Verdict } from "../../engine/ruleset.ts";
import type { Strike } from "../../engine/strike.ts";
import { isBlast } from "../../model/scope.ts";
import { say, type Text } from "../../model/text.ts";
import { EDGES, readFaces, spreadOf, type Edges } from "./dice.ts";
import {
  aimedLocation,
  aimingTrial,
  attackPool,
  defensePool,
  resistanceTo,
  type AimingTrial,
  type DefensePool,
} from "./pools.ts";

export interface MasteryVerdict extends Verdict {
  /** Null when the Aiming Trial failed, and no attack was rolled. */
  total: number | null;
  /** With resistance; null when no defence was rolled. */
  defenseTotal: number | null;
}

export function noteEdges(exchange: Exchange, who: string, edges: Edges, roll: Text): void {
  for (const edge of EDGES) {
    const source = edges[edge];
    if (source !== undefined)
      exchange.note(who, say("Mastery.HasEdge", { roll, edge: say(`Mastery.Edge.${edge}`), source }));
  }
}

/** Gives by how much the trial fell short, or 0 if the shot is on its way. */
export function* takeAim(strike: Strike, { dice, bonuses, difficulty, hopeless }: AimingTrial): Flow<number> {
  const { exchange } = strike;
  const who = strike.declaration.actor;
  const value = exchange.sum(who, say("Mastery.AimingDc"), difficulty);
  if (hopeless) return value;
  const { count, sides } = dice;
  const faces = yield* roll(strike.rollName("aim"), who, count, sides);
  const rolled = total(faces);
  const label = say("Mastery.AimingTrial");
  const result = bonuses.length
    ? exchange.sum(who, label, [{ label: say("Mastery.Dice"), value: rolled }, ...bonuses])
    : rolled;
  const passed = rolled > count && (rolled === count * sides || result >= value);
  const verdict = say(passed ? "Mastery.OnTarget" : "Mastery.Wide");
  const against = { value, of: who };
  const tone = passed ? "good" : "bad";
  exchange.log.push({ kind: "roll", who, label, sides, faces, total: result, against, verdict, tone, main: true });
  return passed ? 0 : Math.max(1, value - result);
}

function* rollTotal(strike: Strike): Flow<number> {
  const { exchange } = strike;
  const who = strike.declaration.actor;
  const pool = attackPool(strike);
  const parts: Modifier[] = [];
  noteEdges(exchange, who, pool.edges, say("Mastery.Attack"));
  for (const name of ["attribute", "weapon"] as const) {
    const dice = pool[name];
    if (!dice) continue;
    const faces = yield* roll(strike.rollName(name), who, dice.count, dice.sides, dice.explodesFrom);
    const { sum, dropped } = readFaces(dice, faces);
    const label = say(`Mastery.Roll.${name}`);
    parts.push({ label, value: sum });
    if (dice.sides === 1) continue;
    exchange.log.push({ kind: "roll", who, label, sides: dice.sides, faces, dropped, total: sum, main: true });
  }
  parts.push(...pool.bonuses);
  const attack = sumOf(parts);
  exchange.log.push({ kind: "sum", who, label: say("Mastery.Attack"), parts, total: attack, main: true });
  return Math.max(0, attack);
}

export function defenseParts(strike: Strike, { bonuses, halved }: DefensePool, rolled: number): Modifier[] {
  const parts = [{ label: say("Mastery.Roll.attribute"), value: rolled }, ...bonuses];
  const effort = sumOf(parts);
  if (effort < 0) parts.push({ label: say("Mastery.NoWorse"), value: -effort });
  else if (halved) parts.push({ label: say("Mastery.Halved"), value: -Math.floor(effort / 2) });
  parts.push(...resistanceTo(strike));
  return parts;
}

function* rollDefense(strike: Strike, pool: DefensePool): Flow<number> {
  const { dice, edges } = pool;
  const { exchange } = strike;
  const who = strike.defense.by;
  const label = say("Mastery.Defense");
  noteEdges(exchange, who, edges, label);
  const faces = yield* roll(strike.rollName("defense"), who, dice.count, dice.sides, dice.explodesFrom);
  const parts = defenseParts(strike, pool, total(faces));
  exchange.log.push({ kind: "roll", who, label, sides: dice.sides, faces, total: sumOf(parts), main: true });
  return exchange.sum(who, label, parts);
}

export function verdictOf(difference: number, attack: number | null, defenseTotal: number | null): MasteryVerdict {
  const hit = difference > 0;
  const turned = !hit && defenseTotal !== null;
  const { degrees, margin } = spreadOf(difference);
  return {
    hit,
    turned,
    critical: false,
    mishap: false,
    degrees,
    margin,
    score: attack ?? 0,
    total: attack,
    defenseTotal,
  };
}

/** With no defence, the attack meets the armour alone. */
function againstArmor(strike: Strike, attack: number): MasteryVerdict {
  const parts = resistanceTo(strike);
  const resistance = sumOf(parts);
  const verdict = verdictOf(attack - resistance, attack, null);
  if (resistance === 0) return verdict;
  const label = say("Mastery.Armor");
  strike.exchange.log.push({ kind: "sum", who: strike.targetId, label, parts, total: resistance, main: true });
  if (!verdict.hit && attack > 0) verdict.armored = true;
  return verdict;
}

/** How an attack's total fares against the defence that was chosen, or else against the armour. */
export function* meetAttack(strike: Strike, attack: number): Flow<MasteryVerdict> {
  const pool = defensePool(strike);
  const defense = pool && (yield* rollDefense(strike, pool));
  const verdict = defense === null ? againstArmor(strike, attack) : verdictOf(attack - defense, attack, defense);
  if (!verdict.hit) {
    const text = say(verdict.turned ? "Mastery.Defended" : "Mastery.Resisted", { name: strike.target.name });
    strike.exchange.note(strike.targetId, text, "good");
  }
  return verdict;
}

export function* rollStrike(strike: Strike): Flow<MasteryVerdict> {
  const aim = aimingTrial(strike);
  const wideBy = aim ? yield* takeAim(strike, aim) : 0;
  if (wideBy > 0) return verdictOf(-wideBy, null, null);
  return yield* meetAttack(strike, yield* rollTotal(strike));
}

export function damageOf(strike: Strike, verdict: MasteryVerdict): Blow | null {
  const attack = verdict.total;
  if (attack === null) return null;
  const defenseTotal = verdict.forced ? null : verdict.defenseTotal;
  const against =
    defenseTotal === null ? resistanceTo(strike) : [{ label: say("Mastery.Defense"), value: defenseTotal }];
  const amount = strike.exchange.sum(strike.targetId, say("Mastery.Damage"), [
    { label: say("Mastery.Attack"), value: attack },
    // Impact is part of the attack's total, but what was added after the roll is not in it yet.
    ...strike.terms.filter(({ late }) => late).map(({ label, value }) => ({ label, value })),
    ...against.map(({ label, value }) => ({ label, value: 0 - value })),
  ]);
  if (amount <= 0) return null;
  const { aspect } = strike.impact;
  if (isBlast(strike.mode)) return { amount, aspect, blast: true };
  const location = aimedLocation(strike);
  return location === undefined ? { amount, aspect } : { amount, aspect, location };
}
