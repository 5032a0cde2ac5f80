/** The ordinary parries that cost nothing, where a ruleset charges for a parry. */
import { tallyOf, type Fighter } from "../model/fighter.ts";
import { declareTallies, declareTally } from "../model/tallies.ts";
import type { WeaponMode } from "../model/weapon.ts";
import { benefitOf, declareBenefit, FREE_PARRY } from "./benefits.ts";
import type { Scene } from "./exchange.ts";
import type { Strike } from "./strike.ts";
import { isShield } from "./weapon-modes.ts";

/** Two attacks earn one free parry until the fighter's next turn, with a weapon that did not make them all. */
const PAIRED_PARRY = declareBenefit("pairedParry");

const FREE_PARRIES_USED = declareTally("freeParry", "round");
const PAIRED_PARRY_USED = declareTally("pairedParry", "turn");
const ATTACKS = declareTally("attacks", "turn");
const attacksKey = declareTallies("attacksWith", "turn");

/** Counts a blow with a weapon toward the parry that two of them earn. */
export function countAttack({ exchange, attacker, weapon, isMissile }: Strike): void {
  if (exchange.round === 0 || isMissile || weapon.limb || benefitOf(exchange, attacker, PAIRED_PARRY) < 1) return;
  exchange.spend(attacker.id, ATTACKS, 1);
  exchange.spend(attacker.id, attacksKey(weapon.id), 1);
}

/** Whether a fighter's attacks have earned a free parry with this weapon. */
export function hasEarnedParry(scene: Scene, fighter: Fighter, arm: WeaponMode): boolean {
  const attacks = tallyOf(fighter, ATTACKS);
  if (attacks < 2 || arm.weapon.limb || isShield(arm) || tallyOf(fighter, PAIRED_PARRY_USED) > 0) return false;
  return tallyOf(fighter, attacksKey(arm.weapon.id)) < attacks && benefitOf(scene, fighter, PAIRED_PARRY) > 0;
}

export function isFreeParry(scene: Scene, fighter: Fighter, arm: WeaponMode): boolean {
  return (
    hasEarnedParry(scene, fighter, arm) || benefitOf(scene, fighter, FREE_PARRY) > tallyOf(fighter, FREE_PARRIES_USED)
  );
}

/** Uses up whatever made a strike's parry free, if it was an ordinary one. */
export function countFreeParry({ exchange, defender, defense: { kind, action, arm, cost, prepaid } }: Strike): void {
  if (kind !== "parry" || action || !arm || cost !== "free" || prepaid || exchange.round === 0) return;
  exchange.spend(defender.id, hasEarnedParry(exchange, defender, arm) ? PAIRED_PARRY_USED : FREE_PARRIES_USED, 1);
}
