/** What a creature's size, nerve and natural weapons mean, in terms that each ruleset turns into its own. */
import type { Fighter } from "./fighter.ts";
import type { Size } from "./terms.ts";
import { isThrown, type StrikeMode, type Weapon } from "./weapon.ts";

interface Build {
  /** How many times as much harm it can take as a person of the same Endurance. */
  readonly bulk: number;
  /** Added to the impact of its blows, since a weapon's figures are for one of a person's size. */
  readonly impact: number;
  /** Sizes above a person's. */
  readonly towering: number;
}

const BUILDS: Readonly<Record<Size, Build>> = {
  tiny: { bulk: 0.5, impact: -2, towering: 0 },
  small: { bulk: 0.75, impact: 0, towering: 0 },
  medium: { bulk: 1, impact: 0, towering: 0 },
  large: { bulk: 2.5, impact: 3, towering: 1 },
  huge: { bulk: 6, impact: 6, towering: 2 },
};

const FEARLESS_WILL = 14;
const WILL_PER_SIZE = 5;

/** A person's health, or the like, for a creature of this size. */
export function withBulk({ size }: Fighter, points: number): number {
  return Math.max(1, Math.floor(points * BUILDS[size].bulk));
}

/** A mode that takes no Strength, such as a breath of fire, takes nothing for size either. */
export function sizeImpact({ size }: Fighter, mode: StrikeMode): number {
  return mode.noStrength ? 0 : BUILDS[size].impact;
}

export function bulkOf({ size }: Fighter): number {
  return BUILDS[size].bulk;
}

/** By how many sizes a large or huge creature towers over a foe, or else a person. Nobody of a person's size towers. */
export function sizesAbove(one: Fighter, other?: Fighter): number {
  return Math.max(0, BUILDS[one.size].towering - BUILDS[other?.size ?? "medium"].towering);
}

/** Whether the arm drives the blow. It does not drive what a launcher shoots. */
export function takesStrength(mode: StrikeMode): boolean {
  return !mode.noStrength && (mode.type === "melee" || isThrown(mode));
}

/** The score that guides a melee blow: Strength, or with a light weapon Dexterity if that is higher. */
export function guidingScore({ attributes: { strength, dexterity } }: Fighter, weapon: Weapon): number {
  return weapon.traits.includes("light") ? Math.max(strength, dexterity) : strength;
}

/** A fist, foot or forehead, as against fangs, tusks or hooves. */
export function isBareLimb(weapon: Weapon, mode: StrikeMode): boolean {
  return weapon.limb !== "" && weapon.size === "light" && mode.impact.aspect === "blunt";
}

/** Whether the creature never tests morale of its own accord. */
export function isFearless(fighter: Fighter): boolean {
  return fighter.attributes.will + WILL_PER_SIZE * sizesAbove(fighter) >= FEARLESS_WILL;
}
