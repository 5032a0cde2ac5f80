import { heldBy, heldWeapons, isOffHand, usableParts } from "../../engine/hands.ts";
import { addPart, type Modifier } from "../../engine/log.ts";
import { lookUp, type Flow } from "../../engine/needs.ts";
import { shapeStrike } from "../../engine/plan-strike.ts";
import { land, returnStrike } from "../../engine/resolve-strike.ts";
import type { Blow, Verdict } from "../../engine/ruleset.ts";
import type { Strike, TermKind } from "../../engine/strike.ts";
import { sizesAbove, takesStrength } from "../../model/build.ts";
import { has, type Fighter } from "../../model/fighter.ts";
import { Refusal, say, type Text } from "../../model/text.ts";
import { isThrown, type WeaponMode } from "../../model/weapon.ts";
import { advantagesFor, chooseSpending, followThrough, UNSPENT } from "./advantages.ts";
import { measure, PER_ADVANTAGE, PER_BONUS, test, type Tested } from "./d100.ts";
import { counterMode, guardParts, masteryPart, withDefenseTerms } from "./defense.ts";
import { numbersBefore } from "./location.ts";
import { manoeuvreOf, overpower } from "./manoeuvres.ts";
import { checkBreakage, fumble, misfire, mishapOf, stumble, type Mishap } from "./mishaps.ts";
import { bandOf, drawPenalty, impactOfSize, longestShot, phrase, strengthModifier } from "./stats.ts";
import { impairments } from "./wounds.ts";

/** How many tactical advantages went to each kind. */
export type Spending = Readonly<Record<"impact" | "precision" | "action" | "setup", number>>;

export interface PercentileVerdict extends Verdict {
  readonly attackLevel: number;
  readonly defenseLevel: number;
  /** Tactical advantages; below zero, they are the defender's. */
  readonly advantages: number;
  readonly spent: Spending;
  readonly counterHit: boolean;
  readonly breakCheck: boolean;
  /** The id of the body part that blocked the blow by taking it. */
  readonly blockingLimb: string | null;
  readonly attackMishap: Mishap | null;
  readonly defenseMishap: Mishap | null;
}

export interface PercentileBlow extends Blow {
  readonly glancing?: boolean;
}

/** After so many equal d10s, the defender has it. */
const MOST_TIE_BREAKS = 20;

/** A counterstrike is shaped before either blow lands, and waits here for its own to. */
const counters = new WeakMap<Strike, Strike>();

/** What the body adds to impact. A launcher takes nothing from the arm. */
export function strengthParts(
  fighter: Fighter,
  { weapon, mode }: Pick<WeaponMode, "weapon" | "mode">,
  offHand: boolean,
): Modifier[] {
  const parts: Modifier[] = [];
  addPart(parts, say("Build.Size"), impactOfSize(mode, weapon, fighter));
  if (!takesStrength(mode)) return parts;
  addPart(parts, say("Attribute.strength"), strengthModifier(fighter));
  if (offHand) addPart(parts, say("Circumstance.offHand"), -1);
  if (isThrown(mode)) addPart(parts, phrase("Modifier.thrown"), -1);
  return parts;
}

function addTerm(strike: Strike, kind: TermKind, label: Text, value: number): void {
  if (value) strike.terms.push({ kind, label, value });
}

function weighRange(strike: Strike): void {
  const { exchange, attacker, weapon, mode, declaration } = strike;
  const band = bandOf(strike);
  if (band === "beyond" && !declaration.override)
    throw new Refusal(phrase("Obstacle.tooFar", { weapon: weapon.name, feet: longestShot(mode) }));
  addTerm(strike, "advantage", phrase("Modifier.draw"), drawPenalty(attacker, weapon, mode));
  if (band === "pointBlank") addTerm(strike, "impact", phrase("Modifier.pointBlank"), 2);
  if (band !== "volley" && band !== "beyond") return;
  if (strike.has("range")) addTerm(strike, "advantage", phrase("Modifier.volley"), -2);
  if (declaration.aim !== undefined) exchange.advise(attacker.id, phrase("Advice.volley"));
}

/** Read now, because a thrown weapon has left the hand by the time that it is rolled. */
export function prepare(strike: Strike): void {
  const { exchange, attacker, target, weapon } = strike;
  const offHand = !strike.waives("offHand") && isOffHand(attacker, weapon.id);
  for (const { label, value } of strengthParts(attacker, strike, offHand)) addTerm(strike, "impact", label, value);
  for (const { label, value } of impairments(attacker, weapon)) addTerm(strike, "advantage", label, value);
  if (strike.isMissile) weighRange(strike);
  else if (strike.has("prone")) addTerm(strike, "advantage", say("Circumstance.prone"), -2);
  if (!strike.isMissile) addTerm(strike, "defenseAdvantage", say("Build.Towers"), -sizesAbove(attacker, target));
  const { aim, trigger } = strike.declaration;
  if (aim !== undefined && numbersBefore(target.body, aim) === null)
    exchange.advise(attacker.id, phrase("Advice.noSuchZone", { name: target.name }));
  if (has(attacker, "withdrawing") && !trigger)
    exchange.advise(attacker.id, phrase("Advice.withdrawing", { name: attacker.name }));
}

function attackParts(strike: Strike): Modifier[] {
  const parts = [masteryPart(strike.attacker, strike)];
  addPart(parts, strike.weapon.name, strike.mode.attackModifier);
  strike.addTerms(strike.addTerms(parts, "advantage", PER_ADVANTAGE), "bonus", PER_BONUS);
  return strike.addStated(parts);
}

/** Null when nothing is rolled. */
function* rollDefense(strike: Strike): Flow<Tested | null> {
  const { exchange, defender, defense } = strike;
  const { kind } = defense;
  if (kind === "none") return null;
  const name = strike.rollName("defense");
  const who = defender.id;
  const label = phrase(`Defense.${kind}`);
  if (kind !== "counterstrike")
    return yield* test(exchange, {
      name,
      who,
      label,
      parts: guardParts(strike, defender, kind, defense.arm),
      main: true,
    });
  const weaponMode = defense.arm ?? counterMode(strike, defender);
  if (!weaponMode) return null;
  const counter = returnStrike(strike, weaponMode, "counter");
  yield* shapeStrike(counter);
  counters.set(strike, counter);
  const parts = attackParts(counter);
  addPart(parts, label, weaponMode.mode.counterstrike.modifier);
  return yield* test(exchange, { name, who, label, parts: withDefenseTerms(strike, kind, parts), main: true });
}

function* winsTie(strike: Strike, attack: Tested, dodge: Tested): Flow<boolean> {
  const { exchange, attacker, defender } = strike;
  let lead = attack.roll - dodge.roll || attack.unmodified - dodge.unmodified;
  for (let tries = 0; lead === 0 && tries < MOST_TIE_BREAKS; tries += 1) {
    const faces = [
      yield* lookUp(strike.rollName("tie"), attacker.id, 10),
      yield* lookUp(strike.rollName("tie"), defender.id, 10),
    ] as const;
    exchange.log.push({ kind: "roll", who: attacker.id, label: phrase("Test.tie"), sides: 10, faces });
    lead = faces[0] - faces[1];
  }
  exchange.note(attacker.id, phrase("Note.tie", { name: (lead > 0 ? attacker : defender).name }));
  return lead > 0;
}

function blockingLimbOf({ exchange, defender, defense, targetId }: Strike): string | null {
  const limb = defense.arm?.weapon.limb;
  if (!limb || defender.id !== targetId) return null;
  return usableParts(exchange, defender).find(({ id, role }) => role === limb && !heldBy(defender, id))?.id ?? null;
}

export function* rollStrike(strike: Strike): Flow<PercentileVerdict> {
  const { exchange, defense } = strike;
  const who = strike.declaration.actor;
  const name = strike.rollName("attack");
  const label = phrase("Test.attack");
  const attack = yield* test(exchange, { name, who, label, parts: attackParts(strike), main: true });
  const answer = yield* rollDefense(strike);
  const attackLevel = attack.level;
  const defenseLevel = answer?.level ?? 0;
  const succeeded = attackLevel > 0;
  const tied = succeeded && attackLevel === defenseLevel;
  const tiedBlock = tied && defense.kind === "parry";
  const manoeuvre = manoeuvreOf(strike);
  const blockingLimb = tiedBlock && !manoeuvre ? blockingLimbOf(strike) : null;
  let hit = succeeded && (attackLevel > defenseLevel || blockingLimb !== null);
  if (tied && answer && !tiedBlock) hit = defense.kind === "counterstrike" || (yield* winsTie(strike, attack, answer));
  const counterHit = defense.kind === "counterstrike" && defenseLevel > 0;
  if (!hit) exchange.note(who, phrase(succeeded ? "Note.turned" : "Note.missed", { name: strike.attacker.name }));

  const advantages = advantagesFor(attackLevel, defenseLevel) - advantagesFor(defenseLevel, attackLevel);
  let spent = UNSPENT;
  if (advantages < 0) spent = yield* chooseSpending(strike, defense.by, -advantages, counterHit);
  else if (advantages > 0 && !manoeuvre) spent = yield* chooseSpending(strike, who, advantages, true);
  const attackMishap = mishapOf(attack, strike.isMissile);
  const { degrees, margin } = measure(hit, attackLevel - defenseLevel);
  return {
    hit,
    turned: succeeded && !hit,
    critical: attackLevel === 2,
    mishap: attackMishap !== null,
    degrees,
    margin,
    score: attackLevel * 100 + attack.roll,
    attackLevel,
    defenseLevel,
    advantages,
    spent,
    counterHit,
    breakCheck: tiedBlock && defense.arm?.weapon.limb === "",
    blockingLimb,
    attackMishap,
    defenseMishap: answer && mishapOf(answer, false),
  };
}

/** The same roll, as the counterstriker sees it. */
function counterVerdict(verdict: PercentileVerdict): PercentileVerdict {
  const { attackLevel, defenseLevel } = verdict;
  return {
    ...verdict,
    ...measure(true, defenseLevel - attackLevel),
    hit: true,
    turned: false,
    critical: defenseLevel === 2,
    mishap: false,
    attackLevel: defenseLevel,
    defenseLevel: attackLevel,
    advantages: 0 - verdict.advantages,
    counterHit: false,
    attackMishap: null,
    defenseMishap: null,
  };
}

export function* conclude(strike: Strike, verdict: PercentileVerdict): Flow {
  const { exchange, defense } = strike;
  const who = strike.declaration.actor;
  const counter = verdict.counterHit ? counters.get(strike) : undefined;
  if (counter) yield* land(counter, counterVerdict(verdict));
  const manoeuvre = manoeuvreOf(strike);
  if (manoeuvre && verdict.hit) yield* overpower(strike, manoeuvre, verdict.advantages);
  if (verdict.breakCheck && defense.arm) yield* checkBreakage(exchange, defense.by, defense.arm.weapon);

  if (verdict.attackMishap === "misfire") misfire(strike);
  if (verdict.attackMishap === "stumble") yield* stumble(exchange, who);
  if (verdict.attackMishap === "fumble") yield* fumble(exchange, who, strike.weapon);
  if (verdict.defenseMishap === "stumble") yield* stumble(exchange, defense.by);
  if (verdict.defenseMishap === "fumble")
    yield* fumble(exchange, defense.by, defense.arm?.weapon ?? heldWeapons(strike.defender)[0]);

  if (verdict.advantages > 0) followThrough(strike, who, strike.targetId, verdict.spent);
  if (verdict.advantages < 0) followThrough(strike, defense.by, who, verdict.spent);
}
