import { benefitOf, NO_SHIELD } from "../../engine/benefits.ts";
import { calledDefenses } from "../../engine/defenses.ts";
import type { Scene } from "../../engine/exchange.ts";
import { heldWeapons } from "../../engine/hands.ts";
import { addPart, type Modifier } from "../../engine/log.ts";
import type { Defense } from "../../engine/ruleset.ts";
import type { Strike } from "../../engine/strike.ts";
import { isShield } from "../../engine/weapon-modes.ts";
import type { DefenseKind } from "../../model/action.ts";
import { has, isHelpless, type Fighter } from "../../model/fighter.ts";
import { say, type Text } from "../../model/text.ts";
import { isBroken, type StrikeMode, type Weapon, type WeaponMode } from "../../model/weapon.ts";
import { armorGuard, force, guard, precision, tier, weaponEffect } from "./stats.ts";

/** Precision or Guard for each point of a bonus on a d20. */
export const PER_BONUS_POINT = 0.5;

const STANCE_GUARD = 3;
const WEAKENED_PER_TIER = -2;

export const PRECISION = say("Stat.pool.precision");
export const GUARD = say("Stat.pool.guard");
export const FORCE = say("Stat.pool.force");

/** The action of that name leaves its effect in this slot. */
export function isInDefensiveStance(fighter: Fighter): boolean {
  return fighter.state.effects.defensiveStance !== undefined;
}

/** The Defeated are Exposed, and so is anyone else who cannot defend. */
export function isExposed(fighter: Fighter): boolean {
  return isHelpless(fighter);
}

function lessWeakness(fighter: Fighter, label: Text, value: number): Modifier[] {
  const parts = [{ label, value }];
  if (has(fighter, "weakened"))
    parts.push({ label: say("Condition.weakened"), value: WEAKENED_PER_TIER * tier(fighter) });
  return parts;
}

export function precisionParts(fighter: Fighter, { skill }: StrikeMode): Modifier[] {
  return lessWeakness(fighter, PRECISION, precision(fighter, skill));
}

function addsGuard(scene: Scene, fighter: Fighter, weapon: Weapon): boolean {
  if (weaponEffect(weapon) !== "staff" || isBroken(weapon)) return false;
  return weapon.weaponType !== "shield" || !benefitOf(scene, fighter, NO_SHIELD);
}

export function guardParts(strike: Strike): Modifier[] {
  const { exchange, target: fighter } = strike;
  if (isExposed(fighter)) return [{ label: say("Pool.Exposed"), value: 0 }];
  const parts = lessWeakness(fighter, GUARD, guard(fighter));
  if (!strike.waives("armor")) addPart(parts, say("Stat.pool.armorGuard"), armorGuard(fighter, strike.impact.aspect));
  const staff = heldWeapons(fighter).find((weapon) => addsGuard(exchange, fighter, weapon));
  if (staff) parts.push({ label: staff.name, value: 1 });
  if (isInDefensiveStance(fighter)) parts.push({ label: say("Pool.DefensiveStance"), value: STANCE_GUARD });
  return parts;
}

export function forceOf(fighter: Fighter): number {
  return Math.max(0, force(fighter) + (has(fighter, "weakened") ? WEAKENED_PER_TIER * tier(fighter) : 0));
}

const REACTION_GUARD = 3;

/** It costs most of a strike, so a fighter left to themselves prefers a reaction that does more. */
const WORTH = 0.25;

/** The defence is in the Strike Roll. Only a fighter with an action that follows from a parry or dodge can make one. */
export function defenses(strike: Strike): Defense[] {
  return calledDefenses(strike, WORTH);
}

export function forbids(strike: Strike, kind: DefenseKind, arm?: WeaponMode): string | null {
  if (kind !== "parry") return null;
  if (strike.situation.attackerArc !== "front" && !strike.waives("arcParry")) return "arcParry";
  return strike.isMissile && !isShield(arm) ? "missileParry" : null;
}

export function isDefended({ defense: { kind } }: Strike): boolean {
  return kind === "parry" || kind === "dodge";
}

/** Adds what a parry or dodge is worth to the parts of a Guard. */
export function addReaction(strike: Strike, parts: Modifier[]): void {
  const { kind, label } = strike.defense;
  parts.push({ label, value: strike.halved.includes(kind) ? Math.floor(REACTION_GUARD / 2) : REACTION_GUARD });
  strike.addTerms(parts, "defenseBonus", PER_BONUS_POINT);
}
