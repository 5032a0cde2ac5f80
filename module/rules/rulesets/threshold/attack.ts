import { benefitOf, NO_SHIELD } from "../../engine/benefits.ts";
import { calledDefenses, weighBarredParry } from "../../engine/defenses.ts";
import { heldWeapons } from "../../engine/hands.ts";
import { addPart, type Modifier } from "../../engine/log.ts";
import { rollDie, type Flow } from "../../engine/needs.ts";
import type { Blow, Defense, Verdict } from "../../engine/ruleset.ts";
import type { Strike } from "../../engine/strike.ts";
import { isShield } from "../../engine/weapon-modes.ts";
import type { DefenseKind } from "../../model/action.ts";
import { isHelpless, isOut, type Fighter } from "../../model/fighter.ts";
import { say } from "../../model/text.ts";
import { isBroken, type Weapon, type WeaponMode } from "../../model/weapon.ts";
import { HIGHEST_CRITICAL_MISS, measure, natural } from "./contest.ts";
import { askMishap, isReaction, offerExploits } from "./critical-miss.ts";
import { damageReduction } from "./round.ts";
import { callOf, isHeavyBlow, landCalledShot } from "./special-attacks.ts";
import {
  armorDefense,
  criticalBonus,
  criticalThreshold,
  DAMAGE_STEPS,
  dominantAttribute,
  grip,
  ID,
  immunity,
  PER_ADVANTAGE,
  PER_BONUS,
  phrase,
  ranks,
  shieldDefense,
  standingDefense,
} from "./stats.ts";

const REACTION_BONUS = 10;
const WORTH = 0.75;

/** A parry or a dodge is open only to a fighter with an action that builds on it. */
export function defenses(strike: Strike): Defense[] {
  return calledDefenses(strike, WORTH);
}

export function forbids({ situation, isMissile, waivers }: Strike, kind: DefenseKind, arm?: WeaponMode): string | null {
  if (kind !== "parry") return null;
  if ((situation.attackerArc === "rear" || situation.surprise === "complete") && !waivers.arcParry) return "arcParry";
  return isMissile && !isShield(arm) ? "missileParry" : null;
}

/** What a parry or dodge adds to the target's defence. */
export function reactionBonus({ defense: { kind }, halved }: Strike): number {
  if (kind !== "parry" && kind !== "dodge") return 0;
  return halved.includes(kind) ? REACTION_BONUS / 2 : REACTION_BONUS;
}

/** The best shield in hand. An armour defence that is entered by hand is the whole of it, as in the original game. */
function shieldOf({ exchange, target }: Strike): Weapon | undefined {
  let best: Weapon | undefined;
  for (const weapon of heldWeapons(target))
    if (!isBroken(weapon) && shieldDefense(weapon) > (best ? shieldDefense(best) : 0)) best = weapon;
  if (!best || target.overrides[ID]?.armorDefense !== undefined) return undefined;
  return isHelpless(target) || benefitOf(exchange, target, NO_SHIELD) ? undefined : best;
}

export function totalDefense(strike: Strike): number {
  const { exchange, target } = strike;
  const parts: Modifier[] = [{ label: phrase("StandingDefense"), value: standingDefense(target) }];
  const armor = strike.waives("armor") ? 0 : armorDefense(target, strike.impact.aspect);
  if (armor) parts.push({ label: phrase("ArmorDefense"), value: armor });
  const shield = shieldOf(strike);
  if (shield) parts.push({ label: shield.name, value: shieldDefense(shield) });
  const reaction = reactionBonus(strike);
  if (reaction) parts.push({ label: strike.defense.label, value: reaction });
  strike.addTerms(strike.addTerms(parts, "defenseAdvantage", PER_ADVANTAGE), "defenseBonus", PER_BONUS);
  return exchange.sum(target.id, phrase("TotalDefense"), parts);
}

const TIERS = ["critical-miss", "miss", "graze", "strike", "core", "critical"] as const;
type Tier = (typeof TIERS)[number];

export interface ThresholdVerdict extends Verdict {
  /** The Total Strike Value. */
  readonly total: number;
  readonly tier: Tier;
  /** The tier had there been no parry or dodge. */
  readonly openTier: Tier;
  readonly provokes: boolean;
}

function tierFor(margin: number): Tier {
  if (margin >= 20) return "core";
  if (margin >= 5) return "strike";
  return margin >= 0 ? "graze" : "miss";
}

function isHit(tier: Tier): boolean {
  return tier !== "miss" && tier !== "critical-miss";
}

/** The tier at which a hit lands. One that an action has forced through is at least a graze. */
function landedTier(verdict: ThresholdVerdict): Tier {
  const tier = verdict.forced ? verdict.openTier : verdict.tier;
  // A second blow on the same roll is never the critical one.
  if (tier === "critical" && !verdict.critical) return "core";
  return isHit(tier) ? tier : "graze";
}

export function prepare(strike: Strike): void {
  const { terms } = strike;
  weighBarredParry(strike);
  if (callOf(strike) && !strike.waives("calledShot"))
    terms.push({ kind: "advantage", label: say("Circumstance.calledShot"), value: -2 });
  if (strike.has("targetProne"))
    terms.push({ kind: "advantage", label: say("Circumstance.targetProne"), value: strike.isMissile ? -1 : 1 });
}

/** The Base Strike Bonus, but for what is only true of one strike. */
export function baseParts(
  fighter: Fighter,
  { weapon, mode }: Pick<WeaponMode, "weapon" | "mode">,
  offHand?: boolean,
): Modifier[] {
  const parts: Modifier[] = [];
  addPart(parts, phrase("Attribute"), dominantAttribute(mode, weapon, fighter));
  addPart(parts, phrase("Ranks"), ranks(mode, weapon, fighter));
  addPart(parts, phrase("Grip"), grip(mode, weapon, fighter, offHand));
  addPart(parts, weapon.name, mode.attackModifier);
  return parts;
}

export function* rollStrike(strike: Strike): Flow<ThresholdVerdict> {
  const { exchange, attacker, weapon, mode } = strike;
  const who = attacker.id;
  const face = yield* rollDie(strike.rollName("strike"), who, 100);
  const parts = baseParts(attacker, strike, strike.has("offHand"));
  strike.addTerms(strike.addTerms(parts, "advantage", PER_ADVANTAGE), "bonus", PER_BONUS);
  const roll = natural(face);
  const total = roll + exchange.sum(who, phrase("BaseStrikeBonus"), strike.addStated(parts));
  const defense = totalDefense(strike);

  const mishap = roll <= HIGHEST_CRITICAL_MISS;
  const critical = !mishap && roll >= criticalThreshold(mode, weapon, attacker);
  const fated = mishap ? "critical-miss" : critical ? "critical" : null;
  const tier = fated ?? tierFor(total - defense);
  const openTier = fated ?? tierFor(total - defense + reactionBonus(strike));
  const hit = isHit(tier);
  exchange.log.push({
    kind: "roll",
    who,
    label: phrase("StrikeRoll"),
    sides: 100,
    faces: [face],
    total,
    against: { value: defense, of: strike.targetId },
    verdict: phrase(`Tier.${tier}`),
    tone: hit ? "good" : "bad",
    main: true,
  });
  const { degrees, margin } = measure(hit, total - defense);
  const turned = !hit && isHit(openTier);
  const provokes = mishap && !isReaction(strike);
  return { hit, turned, critical, mishap, degrees, margin, score: total, total, tier, openTier, provokes };
}

/** The same total against another target's defence. */
export function rejudge(echo: Strike, verdict: ThresholdVerdict): ThresholdVerdict {
  if (verdict.mishap || verdict.critical) return verdict;
  const lead = verdict.total - totalDefense(echo);
  const tier = tierFor(lead);
  return { ...verdict, ...measure(lead >= 0, lead), hit: lead >= 0, turned: false, tier, openTier: tier };
}

/** One tier lower. */
export function demote(_strike: Strike, verdict: ThresholdVerdict): ThresholdVerdict {
  if (!verdict.hit) return verdict;
  const tier = TIERS[TIERS.indexOf(verdict.tier) - 1] ?? "miss";
  return { ...verdict, tier, hit: tier !== "miss", critical: false };
}

function damageParts(strike: Strike, tier: Tier): Modifier[] {
  const blow = [strike.mode, strike.weapon, strike.attacker, strike.impact] as const;
  const step = tier === "graze" || tier === "strike" ? tier : "core";
  const value = DAMAGE_STEPS[step](...blow);
  const parts: Modifier[] = [{ label: phrase(`Tier.${step}`), value }];
  if (tier === "critical") parts.push({ label: phrase("CriticalBonus"), value: criticalBonus(...blow) });
  if (isHeavyBlow(strike) && step !== "core")
    parts.push({
      label: phrase("HeavyBlow"),
      value: DAMAGE_STEPS[step === "graze" ? "strike" : "core"](...blow) - value,
    });
  return strike.addTerms(parts, "impact");
}

export function isImmune(fighter: Fighter, aspect: string): boolean {
  const immune = immunity(fighter);
  return immune === "all" || immune === aspect;
}

export function damage(strike: Strike, verdict: ThresholdVerdict): Blow | null {
  const { exchange, target } = strike;
  const { aspect } = strike.impact;
  if (isImmune(target, aspect)) {
    exchange.note(target.id, phrase("Note.immune", { name: target.name }), "good");
    return null;
  }
  const parts = damageParts(strike, landedTier(verdict));
  const reduction = damageReduction(target);
  if (reduction) parts.push({ label: phrase("DamageReduction"), value: -reduction });
  return { amount: Math.max(0, exchange.sum(strike.declaration.actor, phrase("Damage"), parts)), aspect };
}

export function* conclude(strike: Strike, verdict: ThresholdVerdict): Flow {
  const call = verdict.hit && landedTier(verdict) !== "graze" ? callOf(strike) : undefined;
  if (call && !isOut(strike.target)) landCalledShot(strike, call);
  if (verdict.provokes) offerExploits(strike);
  if (verdict.mishap) yield* askMishap(strike);
}
