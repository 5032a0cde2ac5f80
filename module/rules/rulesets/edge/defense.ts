import { benefitOf, NO_SHIELD } from "../../engine/benefits.ts";
import type { Scene } from "../../engine/exchange.ts";
import { countFreeParry, isFreeParry } from "../../engine/free-parry.ts";
import { heldWeapons } from "../../engine/hands.ts";
import { holdBack } from "../../engine/holding-back.ts";
import type { Modifier } from "../../engine/log.ts";
import type { Defense } from "../../engine/ruleset.ts";
import type { Strike } from "../../engine/strike.ts";
import { isShield, parryingModes } from "../../engine/weapon-modes.ts";
import type { DefenseKind } from "../../model/action.ts";
import { has, isHelpless, tallyOf, type Fighter } from "../../model/fighter.ts";
import { declareTallies } from "../../model/tallies.ts";
import type { Aspect } from "../../model/terms.ts";
import { say } from "../../model/text.ts";
import { isBroken, type WeaponMode } from "../../model/weapon.ts";
import {
  armorAt,
  armorBonus,
  bareDefense,
  dodgeBonus,
  EDGE,
  parriesPerReaction,
  parryBonus,
  shieldBonus,
} from "./stats.ts";

/** A defender rolls nothing, so an advantage of theirs is worth what a second d20 nearly is. */
const POINTS_PER_ADVANTAGE = 3;
/** The parry or dodge bonus for which a fighter left to themselves would give up an attack. */
const ACTION_WORTH = 5;

const coveredKey = declareTallies("parries", "round");

/** The parts of a Defense Bonus. `location` is where a critical or a called shot falls; a null aspect ignores armour. */
export function defenseParts(scene: Scene, fighter: Fighter, aspect: Aspect | null, location?: string): Modifier[] {
  const helpless = isHelpless(fighter);
  const bare = bareDefense(fighter);
  const parts: Modifier[] = [{ label: say("Stat.edge.bareDefense"), value: helpless ? Math.min(10, bare) : bare }];
  if (aspect) {
    const stated = location === undefined && fighter.overrides[EDGE]?.armor !== undefined;
    const armor = stated ? armorBonus(fighter) : armorAt(fighter, aspect, location);
    if (armor) parts.push({ label: say("Stat.edge.armor"), value: armor });
  }
  for (const weapon of helpless ? [] : heldWeapons(fighter)) {
    const value = shieldBonus(weapon);
    if (value && !isBroken(weapon) && !benefitOf(scene, fighter, NO_SHIELD)) parts.push({ label: weapon.name, value });
  }
  return parts;
}

/** What the defence that was made adds to the Defense Bonus. */
export function reactionParts(strike: Strike): Modifier[] {
  const { kind, label } = strike.defense;
  if (kind !== "parry" && kind !== "dodge") return [];
  const full = (kind === "parry" ? parryBonus : dodgeBonus)(strike.defender);
  const parts = [{ label, value: strike.halved.includes(kind) ? Math.ceil(full / 2) : full }];
  return strike.addTerms(strike.addTerms(parts, "defenseBonus"), "defenseAdvantage", POINTS_PER_ADVANTAGE);
}

function isParryCovered({ target, declaration }: Strike): boolean {
  return tallyOf(target, coveredKey(declaration.actor)) > 0;
}

export function defenses(strike: Strike): Defense[] {
  const { exchange, target } = strike;
  const by = target.id;
  holdBack(strike, ACTION_WORTH);
  const dodge: Defense = {
    id: "dodge",
    kind: "dodge",
    label: say("Defense.Dodge"),
    by,
    cost: "reaction",
    worth: dodgeBonus(target),
  };
  const open: Defense[] = [];
  for (const arm of parryingModes(exchange, target)) {
    // Parrying with a bare limb is the Block action's business.
    if (arm.weapon.limb) continue;
    const free = isParryCovered(strike) || isFreeParry(exchange, target, arm);
    const label = say("Defense.Parry", { weapon: arm.weapon.name });
    const worth = parryBonus(target) + (free ? 10 : 0.1);
    open.push({ id: "parry", kind: "parry", label, by, cost: free ? "free" : "reaction", arm, worth });
  }
  open.push(dodge);
  return open;
}

/** Keeps count of the attacks that one parry covers. */
export function countParry(strike: Strike): void {
  const { exchange, target, declaration, defense } = strike;
  if (exchange.round === 0 || defense.kind !== "parry" || defense.by !== target.id) return;
  const key = coveredKey(declaration.actor);

  if (!defense.action && isParryCovered(strike)) return exchange.spend(target.id, key, -1);
  countFreeParry(strike);
  if (parriesPerReaction(target) > 1) exchange.spend(target.id, key, parriesPerReaction(target) - 1);
}

export function forbids(strike: Strike, kind: DefenseKind, arm?: WeaponMode): string | null {
  const { target, situation } = strike;
  if (situation.surprise === "complete") return "unaware";
  if (kind === "dodge") return has(target, "seated") ? "seatedDodge" : null;
  if (situation.attackerArc !== "front" && !strike.waives("arcParry")) return "arcParry";
  return strike.isMissile && !isShield(arm) ? "missileParry" : null;
}
