import type { Scene } from "../../engine/exchange.ts";
import { bestFreeHand, heldWeapons } from "../../engine/hands.ts";
import type { Readout } from "../../engine/ruleset.ts";
import type { Strike } from "../../engine/strike.ts";
import { bestAttack, isMelee, weaponModesOf } from "../../engine/weapon-modes.ts";
import type { Fighter } from "../../model/fighter.ts";
import { say, type Text } from "../../model/text.ts";
import { isThrown, type StrikeMode, type Weapon, type WeaponMode } from "../../model/weapon.ts";
import { diceAt, writeDice } from "./dice.ts";
import { health } from "./harm.ts";
import { baseWeaponDice } from "./pools.ts";
import { SHOTS } from "./stats.ts";
import * as stats from "./stats.ts";

export function barsArm(fighter: Fighter, weapon: Weapon, mode: StrikeMode): Text | null {
  if (stats.stature(fighter) !== "short") return null;
  const category = stats.category(mode, weapon, fighter);
  return category === "twoHandedWeapon" || category === "heavyProjectile" ? say("Mastery.TooShort") : null;
}

/** The weapon that a fighter would fight with now: one in hand before a shield, and either before a limb. */
export function modeInHand(scene: Scene, fighter: Fighter): WeaponMode | undefined {
  const held = heldWeapons(fighter);
  const weapon = held.find(({ weaponType }) => weaponType !== "shield") ?? held[0];
  return (
    weaponModesOf(fighter).find((weaponMode) => weaponMode.weapon === weapon) ?? bestAttack(scene, fighter, isMelee)
  );
}

/** The Two-Weapon style knows no off hand. */
export function easeOffHand(strike: Strike): void {
  if (!strike.has("offHand") || stats.style(strike.attacker) === "twoWeapon") return;
  strike.terms.push({ kind: "advantage", label: say("Circumstance.offHand"), value: -1 });
}

/** In the Two-Weapon style, a plain attack on one's own turn is made with both weapons. */
export function followWithOtherHand(strike: Strike): void {
  const { exchange, declaration, weapon, attacker, target } = strike;
  if (strike.prefix || weapon.limb || declaration.action || declaration.trigger) return;
  if (stats.style(attacker) !== "twoWeapon" || health(target).value === 0) return;
  const other = bestAttack(
    exchange,
    attacker,
    (weaponMode) => isMelee(weaponMode) && !weaponMode.weapon.limb && weaponMode.weapon.id !== weapon.id,
  );
  if (!other) return;
  const { actor, target: foe, situation } = declaration;
  const label = say("Stat.mastery.twoWeaponStyle");
  exchange.sequels.push({
    actor,
    target: foe,
    weapon: other.weapon,
    mode: other.modeId,
    cost: "free",
    label,
    situation,
  });
}

/** A crossbow takes this game's AP to span, and the next of a set of thrown weapons comes to hand for nothing. */
export function afterShot({ exchange, weapon, mode, attacker, projectile }: Strike): void {
  const who = attacker.id;
  if (exchange.round > 0 && stats.follows(attacker, "skirmisher")) exchange.tally(who, SHOTS, 1);
  const longer = projectile ? stats.reloadPoints(weapon) - weapon.reload : 0;
  if (longer) exchange.change({ kind: "item", who, item: weapon.id, counter: "loading", by: longer });
  if (!isThrown(mode) || weapon.limb || !attacker.weapons.some(({ id, quantity }) => id === weapon.id && quantity > 0))
    return;
  const hand = bestFreeHand(exchange, attacker);
  if (hand) exchange.change({ kind: "hands", who, key: hand.id, value: weapon.id });
}

export function describeArm(fighter: Fighter, weaponMode: WeaponMode): Readout[] {
  const { mode, weapon } = weaponMode;
  const tier = mode.tags.includes("improvised") ? 1 : stats.masteryTier(mode, weapon, fighter);
  const attribute = diceAt(stats.attributeTier(fighter, stats.attackAttribute(mode, weapon, fighter)));
  const dice = baseWeaponDice(weaponMode, stats.weaponDice(mode, weapon, fighter), tier);
  return [
    { label: say("Mastery.Attack"), value: (dice ? [attribute, dice] : [attribute]).map(writeDice).join(" + ") },
    { label: say("Stat.mastery.phase"), value: say(`Choice.mastery.${stats.phase(mode, weapon, fighter)}`) },
  ];
}
