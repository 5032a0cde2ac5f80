import type { Scene } from "../../engine/exchange.ts";
import { heldWeapons } from "../../engine/hands.ts";
import { actionOf } from "../../engine/known-actions.ts";
import { usesFinesse } from "../../engine/no-gain.ts";
import { outscores } from "../../engine/resolve-strike.ts";
import type { Readout, Verdict } from "../../engine/ruleset.ts";
import type { Strike } from "../../engine/strike.ts";
import { bestAttack, isMelee, reachOnMap, weaponModesOf } from "../../engine/weapon-modes.ts";
import type { Step } from "../../model/action.ts";
import { isOut, type Fighter } from "../../model/fighter.ts";
import { say, type Text } from "../../model/text.ts";
import type { StrikeMode, Weapon, WeaponMode } from "../../model/weapon.ts";
import { isWithin } from "../../space/grid.ts";
import { diceAt, writeDice } from "./dice.ts";
import { health } from "./harm.ts";
import { baseWeaponDice } from "./pools.ts";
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

/** One whose charge is broken cannot attack again. */
function wasStopped({ exchange, clash, defense }: Strike, verdict: Verdict): boolean {
  const rival = clash?.loser === "stopped" && exchange.strikes.findLast(({ attacker }) => attacker === defense.by);
  return !!rival && outscores(rival.verdict, verdict);
}

/** In the Two-Weapon style, every attack that is paid for is made with both weapons. The second blow is a plain one. */
export function followWithOtherHand(strike: Strike, verdict: Verdict): void {
  const { exchange, declaration, weapon, attacker, target } = strike;
  if (strike.prefix || weapon.limb || stats.style(attacker) !== "twoWeapon") return;
  const { actor, target: foe, situation, trigger, depth, override } = declaration;
  const action =
    declaration.action === undefined ? undefined : actionOf(exchange.ruleset, attacker, declaration.action);
  const isFree = (declaration.cost ?? action?.cost) === "free";
  const usedBoth = strike.echoes.some(({ arm }) => arm.weapon.id !== weapon.id);
  if (isFree || usedBoth || isOut(target) || health(target).value === 0 || wasStopped(strike, verdict)) return;
  const distance = override ? null : strike.situation.distance;
  const other = bestAttack(exchange, attacker, (second) => {
    if (!isMelee(second) || second.weapon.limb || second.weapon.id === weapon.id) return false;
    return (
      distance === null || isWithin(exchange.grid, distance, reachOnMap(exchange, attacker, second.weapon, second.mode))
    );
  });
  if (!other) return;
  const label = say("Stat.mastery.twoWeaponStyle");
  const occasion = { actor, target: foe, situation, trigger, depth, override };
  exchange.sequels.push({ ...occasion, weapon: other.weapon, mode: other.modeId, cost: "free", label });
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

/** The Two-Weapon style and the unarmed attack already give what some actions teach. */
export function whyMoot(step: Step): Text | null {
  if (step.do === "echo" && step.from === "otherWeapon") return say("Mastery.Moot.bothWeapons");
  if (step.rule === "offHand" && step.when?.inOffHand !== undefined) return say("Mastery.Moot.offHand");
  return usesFinesse(step) ? say("Mastery.Moot.finesse") : null;
}
