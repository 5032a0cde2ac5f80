/** Which of a fighter's strike modes can be used now, and which is the best. */
import { cached } from "../model/cache.ts";
import { possessionOf } from "../model/change.ts";
import { areFoes, isOut, type Fighter } from "../model/fighter.ts";
import { isBound } from "../model/relations.ts";
import { NONE } from "../model/terms.ts";
import { say, type Text } from "../model/text.ts";
import {
  chargesLeft,
  impactWith,
  isBroken,
  matchesTags,
  meanImpact,
  reachOf,
  type Projectile,
  type StrikeMode,
  type Weapon,
  type WeaponMode,
} from "../model/weapon.ts";
import { isInReach } from "../space/battlefield.ts";
import { threatRange } from "../space/grid.ts";
import { benefitOf, declareBenefit } from "./benefits.ts";
import type { Scene } from "./exchange.ts";
import { heldBy, partsHolding, usableParts, uselessPartsOf } from "./hands.ts";

export function ammunitionFor(fighter: Fighter, mode: StrikeMode, preferred?: string): Projectile | null {
  if (mode.type !== "missile" || !mode.projectile) return null;
  const fitting = fighter.projectiles.filter((shot) => shot.projectileType === mode.projectile && shot.quantity > 0);
  return fitting.find((shot) => shot.id === preferred) ?? fitting[0] ?? null;
}

/** Why a fighter cannot wield a weapon in this mode at all, or null if they can. */
export function gripObstacle(scene: Scene, fighter: Fighter, weapon: Weapon, mode: StrikeMode): Text | null {
  const barred = scene.ruleset.barsArm?.(fighter, weapon, mode);
  if (barred) return barred;
  // Whatever a mode says, a weapon must be held and a blow needs a limb.
  const needed = Math.max(1, mode.minParts);
  if (weapon.limb) {
    let count = 0;
    for (const part of usableParts(scene, fighter))
      if (part.role === weapon.limb && !heldBy(fighter, part.id)) count += 1;
    return count >= needed ? null : say("Obstacle.Limbs", { needed, limb: say(`Role.${weapon.limb}`) });
  }
  const carried = fighter.weapons.find(({ id }) => id === weapon.id);
  if (!carried || carried.quantity < 1) return say(carried?.dropped ? "Obstacle.Dropped" : "Obstacle.NotCarried");
  if (isBroken(carried)) return say("Obstacle.Broken");
  if (isBound(fighter, weapon.id)) return say("Obstacle.Bound");
  // A bomb is thrown straight from the belt.
  if (mode.spends === "item" && mode.minParts === 0)
    return usableParts(scene, fighter).some(({ role }) => role === "arm") ? null : say("Obstacle.UselessHand");
  const holding = partsHolding(fighter, weapon.id);
  if (holding.length < needed)
    return holding.length === 0 ? say("Obstacle.NotHeld") : say("Obstacle.Hands", { needed });
  const useless = uselessPartsOf(scene, fighter);
  if (useless.length === 0) return null;
  return holding.filter((part) => !useless.includes(part.id)).length < needed ? say("Obstacle.UselessHand") : null;
}

/** Why a fighter cannot attack in this mode, or null if they can. */
export function strikeObstacle(scene: Scene, fighter: Fighter, weapon: Weapon, mode: StrikeMode): Text | null {
  if (mode.cannotAttack) return say("Obstacle.CannotAttack");
  if (mode.spends === "charge" && chargesLeft(possessionOf(fighter, weapon.id) ?? {}) < 1)
    return say("Obstacle.NoCharge");
  const grip = gripObstacle(scene, fighter, weapon, mode) ?? scene.ruleset.barsAttack?.(scene, fighter, weapon) ?? null;
  if (grip || mode.type === "melee" || !mode.projectile) return grip;
  if (fighter.weapons.some(({ id, loading }) => id === weapon.id && loading > 0)) return say("Obstacle.Unloaded");
  return ammunitionFor(fighter, mode)
    ? null
    : say("Obstacle.NoAmmunition", { type: say(`Projectile.${mode.projectile}`) });
}

const weaponModesAmong = cached((weapons: readonly Weapon[]): readonly WeaponMode[] => {
  const arms: WeaponMode[] = [];
  for (const weapon of weapons) {
    for (const modeId in weapon.modes) {
      const mode = weapon.modes[modeId];
      if (mode) arms.push({ weapon, modeId, mode });
    }
  }
  return arms;
});

/** Every mode of every weapon and technique, usable or not. */
export function weaponModesOf({ weapons }: Pick<Fighter, "weapons">): readonly WeaponMode[] {
  return weaponModesAmong(weapons);
}

/** The hardest-hitting attack that a fighter can make now, of those that `fits` accepts. */
export function bestAttack(
  scene: Scene,
  fighter: Fighter,
  fits: (weaponMode: WeaponMode) => boolean,
): WeaponMode | undefined {
  let best: WeaponMode | undefined;
  let most = -Infinity;
  for (const weaponMode of weaponModesOf(fighter)) {
    const impact = meanImpact(impactWith(weaponMode.mode, ammunitionFor(fighter, weaponMode.mode)));
    // An area may catch friends, and a charge is precious, so neither is ever used unasked.
    if (weaponMode.mode.area || weaponMode.mode.spends) continue;
    if (impact <= most || !fits(weaponMode) || strikeObstacle(scene, fighter, weaponMode.weapon, weaponMode.mode))
      continue;
    best = weaponMode;
    most = impact;
  }
  return best;
}

export function isMelee({ mode }: WeaponMode): boolean {
  return mode.type === "melee";
}

/** The modes that can parry, the best first. A weapon is preferred to a limb. */
const parriesAmong = cached((weapons: readonly Weapon[]): readonly WeaponMode[] =>
  weaponModesAmong(weapons)
    .filter(({ mode }) => mode.type === "melee" && mode.block.enabled)
    .sort((a, b) => Number(!b.weapon.limb) - Number(!a.weapon.limb) || b.mode.block.modifier - a.mode.block.modifier),
);

/** A shield that is held cannot parry. */
export const NO_SHIELD_PARRY = declareBenefit("noShieldParry");

function canParryWith(scene: Scene, fighter: Fighter, { weapon, mode }: WeaponMode): boolean {
  if (gripObstacle(scene, fighter, weapon, mode)) return false;
  return weapon.weaponType !== "shield" || !benefitOf(scene, fighter, NO_SHIELD_PARRY);
}

/**
 * One mode with one of the tags for each item that a fighter could parry with, by block modifier. A limb is given only
 * if nothing held fits, and one that does not block, such as a leg, only if the tags name its blow.
 */
export function parryingModes(scene: Scene, fighter: Fighter, tags: readonly string[] = NONE): WeaponMode[] {
  const found: WeaponMode[] = [];
  for (const weaponMode of parriesAmong(fighter.weapons)) {
    const { weapon, mode } = weaponMode;
    if (weapon.limb && found.length > 0) break;
    if (!matchesTags(weapon, mode, tags) || found.some((other) => other.weapon === weapon)) continue;
    if (canParryWith(scene, fighter, weaponMode)) found.push(weaponMode);
  }
  if (found.length > 0 || tags.length === 0) return found;
  const isNamed = ({ weapon, mode }: WeaponMode): boolean =>
    weapon.limb !== "" && mode.tags.some((tag) => tags.includes(tag));
  const limb = weaponModesOf(fighter).find((each) => isNamed(each) && canParryWith(scene, fighter, each));
  return limb ? [limb] : found;
}

/** The first of `parryingModes`. */
export function bestParry(scene: Scene, fighter: Fighter, tags: readonly string[] = NONE): WeaponMode | undefined {
  return parryingModes(scene, fighter, tags)[0];
}

export function isShield(weaponMode: WeaponMode | undefined): boolean {
  return weaponMode?.weapon.weaponType === "shield";
}

/** Feet across the map that a melee mode reaches under the scene's ruleset. */
export function reachOnMap({ ruleset, grid }: Scene, fighter: Fighter, weapon: Weapon, mode: StrikeMode): number {
  const spaces = ruleset.reach?.(mode, weapon, fighter);
  return spaces === undefined ? threatRange(grid, reachOf(fighter, weapon, mode)) : spaces * grid.space;
}

/** Feet within which a fighter could strike someone now. */
export function threatOf(scene: Scene, fighter: Fighter): number {
  let farthest = scene.grid.space;
  for (const weaponMode of weaponModesOf(fighter)) {
    const reach = isMelee(weaponMode) ? reachOnMap(scene, fighter, weaponMode.weapon, weaponMode.mode) : 0;
    if (reach > farthest && !strikeObstacle(scene, fighter, weaponMode.weapon, weaponMode.mode)) farthest = reach;
  }
  return farthest;
}

/** The standing foes whom a fighter could strike where they are. */
export function foesInReach(scene: Scene, fighter: Fighter): Fighter[] {
  const reach = threatOf(scene, fighter);
  return scene.fighters.filter(
    (other) => areFoes(fighter, other) && !isOut(other) && isInReach(scene, fighter, other, reach),
  );
}

function fitsAction({ weapon, mode }: WeaponMode, tags: readonly string[]): boolean {
  return tags.length > 0 ? matchesTags(weapon, mode, tags) : mode.type === "melee";
}

/** The strike mode that an action is best used with: one with any of its tags, or else any melee mode. */
export function bestModeFor(
  scene: Scene,
  fighter: Fighter,
  tags: readonly string[],
  except?: string,
): WeaponMode | undefined {
  return bestAttack(scene, fighter, (each) => each.weapon.id !== except && fitsAction(each, tags));
}

/**
 * The best mode for an attack that is offered on a foe where they stand. One who is outreached has none. Where neither
 * fighter reaches the other, the table is not keeping to the map, and so distance is not judged.
 */
export function modeAgainst(
  scene: Scene,
  fighter: Fighter,
  foe: Fighter,
  tags: readonly string[] = NONE,
): WeaponMode | undefined {
  const best = bestModeFor(scene, fighter, tags);
  const reaches = ({ weapon, mode }: WeaponMode): boolean =>
    mode.type === "missile" || isInReach(scene, fighter, foe, reachOnMap(scene, fighter, weapon, mode));
  if (!best || !fighter.position || !foe.position || reaches(best)) return best;
  const longer = bestAttack(scene, fighter, (each) => fitsAction(each, tags) && reaches(each));
  return longer ?? (isInReach(scene, foe, fighter, threatOf(scene, foe)) ? undefined : best);
}
