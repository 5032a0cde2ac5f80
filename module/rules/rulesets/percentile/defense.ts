import { BARE_PARRY, benefitOf, FREE_DEFENSES, FREE_PARRY, NO_SHIELD } from "../../engine/benefits.ts";
import { abilityName } from "../../engine/contest.ts";
import { addPart, sumOf, type Modifier } from "../../engine/log.ts";
import type { Defense } from "../../engine/ruleset.ts";
import { scaled, type Strike } from "../../engine/strike.ts";
import { bestAttack, isShield, parryingModes } from "../../engine/weapon-modes.ts";
import type { DefenseKind, Step } from "../../model/action.ts";
import { has, tallyOf, type Fighter } from "../../model/fighter.ts";
import { declareTally } from "../../model/tallies.ts";
import { say, type Text } from "../../model/text.ts";
import { reachOf, type WeaponMode } from "../../model/weapon.ts";
import { isWithin, threatRange } from "../../space/grid.ts";
import { abilityPart, effective, PER_ADVANTAGE, PER_BONUS } from "./d100.ts";
import { mastery, phrase } from "./stats.ts";
import { impairments } from "./wounds.ts";

/** Spent by a combined action, until the fighter's next turn. */
export const COUNTERSTRIKE = declareTally("counterstrike", "turn");

const HINDRANCES = [
  { condition: "grappled", value: -10 },
  { condition: "entangled", value: -10 },
  { condition: "dazed", value: -10 },
  { condition: "blinded", value: -20 },
] as const;

export function masteryPart(fighter: Fighter, { weapon, mode }: Pick<WeaponMode, "weapon" | "mode">): Modifier {
  return { label: abilityName(mode.skill, fighter), value: mastery(mode, weapon, fighter) };
}

function needsShield(strike: Strike): boolean {
  return strike.isMissile && strike.mode.projectile !== "" && !strike.waives("missileParry");
}

export function forbids(strike: Strike, kind: DefenseKind, arm?: WeaponMode): string | null {
  if (kind !== "parry") return null;
  const { attackerArc, surprise } = strike.situation;
  if ((attackerArc === "rear" || surprise === "complete") && !strike.waives("arcParry")) return "arcParry";
  return needsShield(strike) && !isShield(arm) ? "missileParry" : null;
}

/** The hardest-hitting mode that can strike back and reaches the attacker. */
export function counterMode(strike: Strike, fighter: Fighter): WeaponMode | undefined {
  const { exchange } = strike;
  const { distance } = strike.situation;
  return bestAttack(exchange, fighter, ({ weapon, mode }) => {
    if (mode.type !== "melee" || !mode.counterstrike.enabled) return false;
    if (distance === null) return !strike.isMissile;
    return isWithin(exchange.grid, distance, threatRange(exchange.grid, reachOf(fighter, weapon, mode)));
  });
}

/** Engaged foes beyond the first. An archer far off is not one of them. */
function extraFoes({ situation: { alliesAtTarget, distance }, isMissile, exchange: { grid } }: Strike): number {
  const engaged = !isMissile || (distance !== null && isWithin(grid, distance, grid.space));
  return Math.max(0, alliesAtTarget - Number(!engaged));
}

/** Adds what bears on any defence of this kind to the parts that are its own. */
export function withDefenseTerms(strike: Strike, kind: DefenseKind, parts: Modifier[]): Modifier[] {
  if (strike.halved.includes(kind)) addPart(parts, phrase("Modifier.halved"), -Math.ceil((parts[0]?.value ?? 0) / 2));
  if (kind !== "dodge") addPart(parts, phrase("Modifier.outnumbered"), -10 * extraFoes(strike));
  return strike.addTerms(strike.addTerms(parts, "defenseAdvantage", PER_ADVANTAGE), "defenseBonus", PER_BONUS);
}

/** The mastery of a block or a dodge. */
export function guardParts(
  strike: Strike,
  fighter: Fighter,
  kind: DefenseKind,
  weaponMode: WeaponMode | undefined,
): Modifier[] {
  const parts = [weaponMode ? masteryPart(fighter, weaponMode) : abilityPart(fighter, kind)];
  const isOutOfLine = weaponMode?.weapon.weaponType === "shield" && benefitOf(strike.exchange, fighter, NO_SHIELD) > 0;
  if (weaponMode && !isOutOfLine) addPart(parts, weaponMode.weapon.name, weaponMode.mode.block.modifier);
  for (const wound of impairments(fighter, weaponMode?.weapon)) parts.push(scaled(wound, PER_ADVANTAGE));
  if (!strike.isMissile && (has(fighter, "prone") || has(fighter, "seated")) && !strike.waives("targetProne"))
    addPart(parts, say("Circumstance.prone"), -20);
  for (const { condition, value } of HINDRANCES) {
    if (has(fighter, condition)) addPart(parts, say(`Condition.${condition}`), value);
  }
  return withDefenseTerms(strike, kind, parts);
}

/** A block wins ties, which is worth about this much mastery; a limb that wins one is wounded for it. */
const TIE_WORTH = 15;

function guardWorth(strike: Strike, fighter: Fighter, kind: DefenseKind, weaponMode?: WeaponMode): number {
  const ties = weaponMode ? (weaponMode.weapon.limb ? -TIE_WORTH : TIE_WORTH) : 0;
  return 1 + (effective(sumOf(guardParts(strike, fighter, kind, weaponMode))) + ties) / 100;
}

export function rateParry(strike: Strike, { by }: Defense, arm: WeaponMode): number {
  return sumOf(guardParts(strike, strike.exchange.fighter(by), "parry", arm)) / PER_BONUS;
}

function blocks(strike: Strike, fighter: Fighter): Defense[] {
  const by = fighter.id;
  const open = parryingModes(strike.exchange, fighter, needsShield(strike) ? ["shield"] : []).map((arm): Defense => {
    const label = phrase("Defense.blockWith", { weapon: arm.weapon.name });
    return {
      id: "block",
      kind: "parry",
      label,
      by,
      cost: "free",
      arm,
      worth: guardWorth(strike, fighter, "parry", arm),
    };
  });
  if (open.length > 0) return open;
  const blocked = needsShield(strike) ? say("Forbidden.missileParry") : phrase("Obstacle.noBlock");
  return [{ id: "block", kind: "parry", label: phrase("Defense.parry"), by, cost: "free", worth: 0, blocked }];
}

function counterstrike(strike: Strike, fighter: Fighter): Defense {
  const weaponMode = counterMode(strike, fighter);
  const label = weaponMode
    ? phrase("Defense.counterWith", { weapon: weaponMode.weapon.name })
    : phrase("Defense.counterstrike");
  const lack = tallyOf(fighter, COUNTERSTRIKE) ? "committed" : weaponMode ? null : "noCounter";
  const blocked = lack ? phrase(`Obstacle.${lack}`) : undefined;
  return {
    id: "counterstrike",
    kind: "counterstrike",
    label,
    by: fighter.id,
    cost: "free",
    arm: weaponMode,
    worth: 0.75,
    blocked,
  };
}

export function defenses(strike: Strike): Defense[] {
  const { target } = strike;
  const worth = guardWorth(strike, target, "dodge");
  return [
    ...blocks(strike, target),
    { id: "dodge", kind: "dodge", label: phrase("Defense.dodge"), by: target.id, cost: "free", worth },
    counterstrike(strike, target),
  ];
}

/** Everyone can block with a limb, and no ordinary defence costs anything. */
export function whyMoot(step: Step): Text | null {
  if (step.do !== "boon") return null;
  if (step.name === BARE_PARRY) return phrase("Moot.bareParry");
  return step.name === FREE_DEFENSES || step.name === FREE_PARRY ? phrase("Moot.freeDefenses") : null;
}
