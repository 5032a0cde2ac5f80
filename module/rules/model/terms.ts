export const ATTRIBUTES = [
  "strength",
  "endurance",
  "dexterity",
  "agility",
  "perception",
  "reason",
  "will",
  "presence",
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** The skills every fighter has, at the level of an ordinary, untrained person. Skill items add more. */
export const STARTING_SKILLS = {
  melee: 30,
  archery: 20,
  throwing: 30,
  sling: 10,
  dodge: 30,
  shock: 50,
  initiative: 40,
  physician: 10,
  athletics: 30,
  stealth: 30,
} as const;

export const PROFICIENCIES = [
  "bows",
  "crossbows",
  "polearms",
  "shield",
  "net",
  "acrobatics",
  "tumbling",
  "alertness",
] as const;

export const ASPECTS = ["blunt", "edged", "piercing", "fire"] as const;
export type Aspect = (typeof ASPECTS)[number];

/** The kinds of harm that are suggested beside the aspects. Any other word will do as well. */
export const HARM_KINDS = ["poison", "cold", "acid", "lightning"] as const;

export const SIZES = ["tiny", "small", "medium", "large", "huge"] as const;
export type Size = (typeof SIZES)[number];

export const HANDEDNESS = ["right", "left", "both"] as const;
export type Handedness = (typeof HANDEDNESS)[number];

export const WEAPON_TYPES = [
  "sword",
  "dagger",
  "axe",
  "bludgeon",
  "spear",
  "polearm",
  "staff",
  "bow",
  "crossbow",
  "sling",
  "shield",
  "net",
  "natural",
] as const;
export type WeaponType = (typeof WEAPON_TYPES)[number];

export const WEAPON_SIZES = ["light", "medium", "heavy"] as const;
export type WeaponSize = (typeof WEAPON_SIZES)[number];

/** The traits that bring steps of their own, which are in `qualities.ts`. */
export const WEAPON_QUALITIES = ["armor-piercing", "bleeding", "entangling", "slow", "couched"] as const;

export const WEAPON_TRAITS = [
  "light",
  "bind",
  "hook",
  "trip",
  "thrown",
  "versatile",
  "brace",
  ...WEAPON_QUALITIES,
] as const;

/** What kind of blow a strike mode is, for the actions that need one. */
export const MODE_TAGS = ["thrust", "swing", "punch", "kick", "headbutt", "bite", "bash", "improvised"] as const;

export const PROJECTILE_TYPES = ["arrow", "bolt", "bullet", "dart"] as const;

/** Numbers and choices entered by hand in place of derived ones, by ruleset and then by name. */
export type Overrides = Readonly<Record<string, Readonly<Record<string, number | string>> | undefined>>;

/** Most records are empty most of the time. They share this one, which is far quicker to recognise than to search. */
export const EMPTY: Readonly<Record<string, never>> = Object.freeze({});

/** The same for lists. It is not frozen, since a loop that meets frozen and plain lists is slow for both. */
export const NONE: readonly never[] = [];

/** As a spread, but all copies with the same fields get one hidden class, which keeps the code that reads them quick. */
export function copyOf<Base extends object, More extends object>(base: Base, more: More): Base & More {
  return Object.assign({}, base, more);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** One point for every two of an attribute above ten. */
export function attributeBonus(score: number): number {
  return Math.floor((score - 10) / 2);
}

/** Foundry reads a dot in a key as a path, and UUIDs are full of them. */
export function keyFor(id: string): string {
  return id.replaceAll(".", "_");
}

const LONGEST_STEM = 60;

/** A slug made from a name, and numbered if need be so that it is not one already taken. */
export function slugOf(name: string, isTaken: (slug: string) => boolean = () => false): string {
  const stem =
    name
      .slice(0, LONGEST_STEM)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "unnamed";
  let slug = stem;
  for (let copy = 2; isTaken(slug); copy++) slug = `${stem}-${copy}`;
  return slug;
}

/** Takes off the error that adding decimals leaves, as in 12.700000000000001. Any other number stays as it is. */
export function tidied(amount: number): number {
  const rounded = Number(amount.toFixed(6));
  return Math.abs(rounded - amount) < Math.max(1e-9, Math.abs(amount) * 1e-14) ? rounded : amount;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The slugs of the techniques that a new fighter is given. */
export const STARTING_TECHNIQUES = ["punch", "kick"];
