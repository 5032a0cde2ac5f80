import { partsHolding } from "../../engine/hands.ts";
import type { Fighter } from "../../model/fighter.ts";
import type { WeaponSize, WeaponType } from "../../model/terms.ts";
import { chiefMode, isThrown, type StrikeMode, type Weapon } from "../../model/weapon.ts";

export const MELEE_TYPES = ["axes", "bludgeons", "daggers", "poleWeapons", "swords"] as const;
type MasteryType = (typeof MELEE_TYPES)[number] | "projectiles";

/** Shields and limbs belong to none of the six types. */
export const TYPE_OF: Readonly<Partial<Record<WeaponType, MasteryType>>> = {
  axe: "axes",
  bludgeon: "bludgeons",
  dagger: "daggers",
  spear: "poleWeapons",
  polearm: "poleWeapons",
  staff: "poleWeapons",
  sword: "swords",
  bow: "projectiles",
  crossbow: "projectiles",
  sling: "projectiles",
  net: "projectiles",
};

export const STYLES = ["none", "single", "shield", "twoHanded", "twoWeapon", "ranged"] as const;
type WeaponStyle = (typeof STYLES)[number];

export const TRACKS = ["I", "II", "III", "IV", "V", "VI"] as const;
export const WEAPON_DICE = ["none", ...TRACKS, "fixed"] as const;
export type WeaponDice = (typeof WEAPON_DICE)[number];

export const PHASES = ["fast", "moderate", "slow"] as const;
export type Phase = (typeof PHASES)[number];

export const ATTACK_ATTRIBUTES = ["strength", "dexterity", "perception"] as const;
export type AttackAttribute = (typeof ATTACK_ATTRIBUTES)[number];

interface CategoryRules {
  /** Left out where it depends on the weapon or its wielder. */
  readonly phase?: Phase;
  readonly attribute?: AttackAttribute;
  readonly dice: WeaponDice;
}

const RULES = {
  lightProjectile: { phase: "fast", attribute: "dexterity", dice: "I" },
  heavyProjectile: { phase: "slow", attribute: "dexterity", dice: "IV" },
  fixedProjectile: { attribute: "perception", dice: "fixed" },
  lightThrown: { phase: "fast", attribute: "dexterity", dice: "I" },
  heavyThrown: { phase: "slow", attribute: "strength", dice: "II" },
  lightOneHanded: { phase: "fast", attribute: "dexterity", dice: "I" },
  heavyOneHanded: { phase: "moderate", attribute: "strength", dice: "II" },
  versatileOneHanded: { phase: "slow", attribute: "strength", dice: "II" },
  versatileTwoHanded: { phase: "moderate", attribute: "strength", dice: "IV" },
  twoHandedWeapon: { phase: "slow", attribute: "strength", dice: "V" },
  shieldBash: { phase: "moderate", dice: "I" },
  unarmed: { phase: "fast", dice: "none" },
} as const satisfies Record<string, CategoryRules>;

type Category = keyof typeof RULES;
export const CATEGORIES = Object.keys(RULES) as Category[];
export const CATEGORY_RULES: Readonly<Record<Category, CategoryRules>> = RULES;

/** A light crossbow is a medium weapon to carry, so it is told from the game's medium one by its quick spanning. */
export function weightClassOf({ weaponType, size, reload }: Weapon): WeaponSize {
  return weaponType === "crossbow" && size === "medium" && reload === 1 ? "light" : size;
}

export function deriveCategory(mode: StrikeMode, weapon: Weapon, fighter: Fighter): Category {
  if (weapon.limb) return "unarmed";
  if (isThrown(mode)) return weapon.size === "light" ? "lightThrown" : "heavyThrown";
  if (mode.type === "missile") {
    if (weapon.weaponType === "crossbow" || mode.projectile === "dart") return "fixedProjectile";
    return weapon.size === "heavy" ? "heavyProjectile" : "lightProjectile";
  }
  if (weapon.weaponType === "shield") return "shieldBash";
  if (weapon.traits.includes("versatile")) {
    const bothHands = mode.minParts > 1 || partsHolding(fighter, weapon.id).length > 1;
    return bothHands ? "versatileTwoHanded" : "versatileOneHanded";
  }
  if (mode.minParts > 1) return "twoHandedWeapon";
  return weapon.size === "light" || weapon.traits.includes("light") ? "lightOneHanded" : "heavyOneHanded";
}

function isMeleeWeapon(weapon: Weapon): boolean {
  return weapon.weaponType !== "shield" && chiefMode(weapon)?.type === "melee";
}

function isOneHanded(weapon: Weapon): boolean {
  return isMeleeWeapon(weapon) && chiefMode(weapon)?.minParts === 1;
}

/** The style that follows from what is in the fighter's hands. */
export function deriveStyle(fighter: Fighter, held: readonly Weapon[]): WeaponStyle {
  const [first, second, third] = held;
  if (held.some((weapon) => chiefMode(weapon)?.type === "missile")) return "ranged";
  if (!first || third) return "none";
  if (second) {
    if (isOneHanded(first) && isOneHanded(second)) return "twoWeapon";
    return held.some(isOneHanded) && held.some(({ weaponType }) => weaponType === "shield") ? "shield" : "none";
  }
  if (!isMeleeWeapon(first)) return "none";
  if (partsHolding(fighter, first.id).length === 1) return isOneHanded(first) ? "single" : "none";
  return first.traits.includes("versatile") || !isOneHanded(first) ? "twoHanded" : "none";
}
