import { boonOf } from "../../actions/boons.ts";
import { abilityName } from "../../actions/contest.ts";
import { bestAttack, bestParry } from "../../exchange/arms.ts";
import { holdsShield } from "../../exchange/hands.ts";
import { addPart, sumOf, type Modifier } from "../../exchange/log.ts";
import type { Defense } from "../../exchange/ruleset.ts";
import { scaled, type Strike } from "../../exchange/strike.ts";
import type { DefenseKind } from "../../model/action.ts";
import { isWithin, reachOf, threatRange } from "../../model/battlefield.ts";
import { has, tallyOf, type Fighter } from "../../model/fighter.ts";
import { say } from "../../model/text.ts";
import type { Arm } from "../../model/weapon.ts";
import { abilityPart, effective, PER_ADVANTAGE, PER_BONUS } from "./d100.ts";
import { mastery, phrase } from "./stats.ts";
import { impairments } from "./wounds.ts";

/** Spent by a combined action, until the fighter's next turn. */
export const COUNTERSTRIKE = "turn:counterstrike";

const HINDRANCES = [
  { condition: "grappled", value: -10 },
  { condition: "entangled", value: -10 },
  { condition: "dazed", value: -10 },
  { condition: "blinded", value: -20 },
] as const;

export function masteryPart(fighter: Fighter, { weapon, mode }: Pick<Arm, "weapon" | "mode">): Modifier {
  return { label: abilityName(mode.skill, fighter), value: mastery(mode, weapon, fighter) };
}

function needsShield(strike: Strike): boolean {
  return strike.isMissile && strike.mode.projectile !== "" && !strike.waives("missileParry");
}

export function forbids(strike: Strike, kind: DefenseKind): string | null {
  if (kind !== "parry") return null;
  const { attackerArc, surprise } = strike.situation;
  if ((attackerArc === "rear" || surprise === "complete") && !strike.waives("arcParry")) return "arcParry";
  const exposed = needsShield(strike) && !holdsShield(strike.target);
  return exposed ? "missileParry" : null;
}

/** The hardest-hitting mode that can strike back and reaches the attacker. */
export function counterArm(strike: Strike, fighter: Fighter): Arm | undefined {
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
export function guardParts(strike: Strike, fighter: Fighter, kind: DefenseKind, arm: Arm | undefined): Modifier[] {
  const parts = [arm ? masteryPart(fighter, arm) : abilityPart(fighter, kind)];
  const isOutOfLine = arm?.weapon.weaponType === "shield" && boonOf(strike.exchange, fighter, "noShield") > 0;
  if (arm && !isOutOfLine) addPart(parts, arm.weapon.name, arm.mode.block.modifier);
  for (const wound of impairments(fighter, arm?.weapon)) parts.push(scaled(wound, PER_ADVANTAGE));
  if (!strike.isMissile && (has(fighter, "prone") || has(fighter, "seated")) && !strike.waives("targetProne"))
    addPart(parts, say("Circumstance.prone"), -20);
  for (const { condition, value } of HINDRANCES) {
    if (has(fighter, condition)) addPart(parts, say(`Condition.${condition}`), value);
  }
  return withDefenseTerms(strike, kind, parts);
}

/** A block wins ties, which is worth about this much mastery; a limb that wins one is wounded for it. */
const TIE_WORTH = 15;

function guardWorth(strike: Strike, fighter: Fighter, kind: DefenseKind, arm?: Arm): number {
  const ties = arm ? (arm.weapon.limb ? -TIE_WORTH : TIE_WORTH) : 0;
  return 1 + (effective(sumOf(guardParts(strike, fighter, kind, arm))) + ties) / 100;
}

function block(strike: Strike, fighter: Fighter): Defense {
  const arm = bestParry(strike.exchange, fighter, needsShield(strike) ? ["shield"] : []);
  const label = arm ? phrase("Defense.blockWith", { weapon: arm.weapon.name }) : phrase("Defense.parry");
  const worth = arm ? guardWorth(strike, fighter, "parry", arm) : 0;
  const lack = arm ? undefined : needsShield(strike) ? say("Forbidden.missileParry") : phrase("Obstacle.noBlock");
  return { id: "block", kind: "parry", label, by: fighter.id, cost: "free", arm, worth, blocked: lack };
}

function counterstrike(strike: Strike, fighter: Fighter): Defense {
  const arm = counterArm(strike, fighter);
  const label = arm ? phrase("Defense.counterWith", { weapon: arm.weapon.name }) : phrase("Defense.counterstrike");
  const lack = tallyOf(fighter, COUNTERSTRIKE) ? "committed" : arm ? null : "noCounter";
  const blocked = lack ? phrase(`Obstacle.${lack}`) : undefined;
  return { id: "counterstrike", kind: "counterstrike", label, by: fighter.id, cost: "free", arm, worth: 0.75, blocked };
}

export function defenses(strike: Strike): Defense[] {
  const { target } = strike;
  const worth = guardWorth(strike, target, "dodge");
  return [
    block(strike, target),
    { id: "dodge", kind: "dodge", label: phrase("Defense.dodge"), by: target.id, cost: "free", worth },
    counterstrike(strike, target),
  ];
}
