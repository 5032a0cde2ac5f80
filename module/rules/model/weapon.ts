import type { PartRole } from "./body.ts";
import { cached } from "./cache.ts";
import type { Aspect, Overrides, WeaponSize, WeaponType } from "./terms.ts";

export interface Impact {
  readonly dice: number;
  readonly sides: number;
  readonly modifier: number;
  readonly aspect: Aspect;
}

export interface ModeDefense {
  readonly enabled: boolean;
  readonly modifier: number;
}

/** One way to attack with a weapon or technique. Modifiers are in points of skill; lengths are in feet. */
export interface StrikeMode {
  readonly name: string;
  readonly type: "melee" | "missile";
  readonly skill: string;
  readonly minParts: number;
  readonly attackModifier: number;
  readonly impact: Impact;
  /** The die that scatters an aimed blow; 0 leaves it to the ruleset. */
  readonly spread: number;
  readonly cannotAttack: boolean;
  readonly noStrength: boolean;
  readonly tags: readonly string[];
  /** Added to the weapon's length: a pommel is shorter than the blade. */
  readonly reachModifier: number;
  readonly block: ModeDefense;
  readonly counterstrike: ModeDefense;
  /** The ammunition it spends; blank when the weapon is itself the missile. */
  readonly projectile: string;
  readonly range: number;
  readonly draw: number;
  readonly volley: number;
  readonly overrides: Overrides;
}

export type ItemCounter = "quantity" | "dropped" | "wear" | "absorbed" | "loading";

/** What every carried thing has. */
export interface Possession {
  readonly id: string;
  readonly name: string;
  readonly slug: string;
  /** How many are carried. */
  readonly quantity: number;
  /** How many lie on the ground, thrown, shot or let go. */
  readonly dropped: number;
  /** Damage to the item; a weapon is broken when this reaches its durability. */
  readonly wear: number;
  /** Harm it has soaked up for its bearer. */
  readonly absorbed: number;
  /** Actions still needed before it can shoot again. */
  readonly loading: number;
  /** Pounds, each. */
  readonly weight: number;
  readonly overrides: Overrides;
}

/** A weapon, or a technique: an attack made with the body itself. */
export interface Weapon extends Possession {
  /** The kind of body part that a technique strikes with; blank for a weapon that is held. */
  readonly limb: PartRole | "";
  readonly weaponType: WeaponType;
  readonly size: WeaponSize;
  readonly traits: readonly string[];
  readonly length: number;
  readonly durability: number;
  /** Actions to reload after a shot. */
  readonly reload: number;
  readonly modes: Readonly<Record<string, StrikeMode>>;
}

export interface Projectile extends Possession {
  readonly projectileType: string;
  readonly impact: Impact;
}

/** A weapon and the mode in which it is used. */
export interface WeaponMode {
  readonly weapon: Weapon;
  readonly modeId: string;
  readonly mode: StrikeMode;
}

export function isThrown(mode: StrikeMode): boolean {
  return mode.type === "missile" && !mode.projectile;
}

export function isBroken(weapon: Weapon): boolean {
  return weapon.durability > 0 && weapon.wear >= weapon.durability;
}

/** The projectile brings the dice and the aspect, and the launcher adds its modifier. */
export function impactWith(mode: StrikeMode, projectile: Projectile | null): Impact {
  if (!projectile) return mode.impact;
  const { dice, sides, modifier, aspect } = projectile.impact;
  return { dice, sides, modifier: modifier + mode.impact.modifier, aspect };
}

export function meanImpact({ dice, sides, modifier }: Impact): number {
  return (dice * (sides + 1)) / 2 + modifier;
}

export function maxImpact({ dice, sides, modifier }: Impact): number {
  return dice * sides + modifier;
}

function listTags(weapon: Weapon, mode: StrikeMode): string[] {
  const tags = [mode.type, weapon.weaponType, weapon.size, ...weapon.traits, ...mode.tags];
  tags.push(weapon.limb ? "unarmed" : "armed", mode.minParts > 1 ? "twoHanded" : "oneHanded");
  if (!weapon.limb && mode.type === "melee") tags.push("meleeWeapon");
  if (mode.type === "missile") tags.push(isThrown(mode) ? "hurled" : "launched");
  return tags;
}

const tagsByMode = cached((_mode: StrikeMode): { weapon?: Weapon; tags: readonly string[] } => ({
  weapon: undefined,
  tags: [],
}));

/** Every word by which an action can ask for this way of striking. */
export function tagsOf(weapon: Weapon, mode: StrikeMode): readonly string[] {
  const latest = tagsByMode(mode);
  if (latest.weapon !== weapon) latest.tags = listTags((latest.weapon = weapon), mode);
  return latest.tags;
}

const tagsOfEveryMode = cached((weapon: Weapon): readonly string[] => [
  ...new Set(Object.values(weapon.modes).flatMap((mode) => listTags(weapon, mode))),
]);

/** The tags of every mode of every one of some weapons. */
export function tagsOfAll(weapons: readonly Weapon[]): readonly string[] {
  let tags: readonly string[] = [];
  for (const weapon of weapons) tags = tags.length > 0 ? tags.concat(tagsOfEveryMode(weapon)) : tagsOfEveryMode(weapon);
  return tags;
}

/** Whether a way of striking has any of the tags. No tags ask for nothing. */
export function matchesTags(weapon: Weapon, mode: StrikeMode, tags: readonly string[]): boolean {
  if (tags.length === 0) return true;
  const own = tagsOf(weapon, mode);
  return tags.some((tag) => own.includes(tag));
}

/** The first mode, which says what a weapon is mainly for. */
export function chiefMode(weapon: Weapon): StrikeMode | undefined {
  for (const id in weapon.modes) return weapon.modes[id];
  return undefined;
}

/** Feet: the weapon's length and the wielder's own reach. */
export function reachOf(fighter: { readonly bodyReach: number }, weapon: Weapon, mode: StrikeMode): number {
  return Math.max(0, weapon.length + mode.reachModifier) + fighter.bodyReach;
}

/** 0 is close, then short, medium and long. */
export function reachClass(weapon: Weapon, mode: StrikeMode): number {
  const length = weapon.length + mode.reachModifier;
  return Number(length >= 3) + Number(length >= 5) + Number(length >= 7);
}

/** The first increment is 1. */
export function rangeIncrement(distance: number, range: number): number {
  return range > 0 ? Math.max(1, Math.ceil(distance / range - 1e-9)) : 1;
}
