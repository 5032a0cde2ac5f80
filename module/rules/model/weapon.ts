import { PART_ROLES, type PartRole } from "./body.ts";
import { cached } from "./cache.ts";
import { DICE_LIMITS } from "./formula.ts";
import { extended, LARGEST_MEASURE, property, type Impact, type ValuesOf } from "./properties.ts";
import { SCOPE_PROPERTIES } from "./scope.ts";
import { MODE_TAGS, PROJECTILE_TYPES, STARTING_SKILLS, WEAPON_SIZES, WEAPON_TRAITS, WEAPON_TYPES } from "./terms.ts";

export type { Impact };

/** In the order of the item sheet, as are the lists below. */
export const MODE_PROPERTIES = {
  name: property.text("", { required: true, headings: ["Mode", "Strike mode"] }),
  type: property.choice("melee", ["melee", "missile"], "Sheet.Item.Type", {
    headings: ["Mode type"],
    synonyms: { ranged: "missile", thrown: "missile" },
  }),
  impact: property.impact("blunt"),
  skill: property.word("melee", Object.keys(STARTING_SKILLS), "Skill", { headings: ["Skill"] }),
  attackModifier: property.modifier(0, { headings: ["Attack modifier", "Attack"] }),
  minParts: property.whole(1, { max: 30, headings: ["Hands", "Minimum body parts"] }),
  /** The die that scatters an aimed blow; 0 leaves it to the ruleset. */
  spread: property.whole(0, { max: DICE_LIMITS.sides, headings: ["Spread"] }),
  cannotAttack: property.flag(false, { headings: ["Cannot attack"] }),
  noStrength: property.flag(false, { headings: ["No strength"] }),
  tags: property.words(MODE_TAGS, "ModeTag", { headings: ["Tags"] }),
  block: property.defense({ section: "melee", headings: ["Block"] }),
  counterstrike: property.defense({ section: "melee", headings: ["Counterstrike"] }),
  /** Added to the weapon's length: a pommel is shorter than the blade. */
  reachModifier: property.decimal(0, { min: -LARGEST_MEASURE, section: "melee", headings: ["Reach modifier"] }),
  /** The ammunition it spends; blank when the weapon is itself the missile. */
  projectile: property.word("", PROJECTILE_TYPES, "Projectile", {
    section: "missile",
    headings: ["Projectile", "Ammunition"],
  }),
  range: property.decimal(0, { section: "missile", headings: ["Range"] }),
  draw: property.decimal(0, { section: "missile", headings: ["Draw"] }),
  volley: property.decimal(1, { section: "missile", headings: ["Volley"] }),
  ...SCOPE_PROPERTIES,
  /** What each use takes: one of the item's charges, or the item itself, as with a bomb. */
  spends: property.choice("", ["", "charge", "item"], "Spends", { section: "scope", headings: ["Spends"] }),
  steps: property.steps(),
  overrides: property.overrides("Mode overrides"),
};

/** One way to attack with a weapon or technique. Modifiers are in points of skill; lengths are in feet. */
export interface StrikeMode extends ValuesOf<typeof MODE_PROPERTIES> {}

export type ItemCounter = "quantity" | "dropped" | "wear" | "absorbed" | "loading" | "spent" | "doses";

export const POSSESSION_PROPERTIES = {
  slug: property.text("", { section: "none" }),
  /** How many are carried. */
  quantity: property.count(1, { section: "carrying" }),
  /** How many lie on the ground, thrown, shot or let go. */
  dropped: property.count(0, { section: "none" }),
  /** Damage to the item; a weapon is broken when this reaches its durability. */
  wear: property.count(0, { section: "none" }),
  /** Harm it has soaked up for its bearer. */
  absorbed: property.count(0, { section: "none" }),
  /** Actions still needed before it can shoot again. */
  loading: property.count(0, { section: "none" }),
  /** Pounds, each. */
  weight: property.decimal(0, { section: "carrying", headings: ["Weight"] }),
  steps: property.steps(),
  overrides: property.overrides("Overrides"),
};

/** When charges come back. `often` and `seldom` give one back as a turn starts, on a 5 or 6 or on a 6 of a d6. */
export const RECHARGES = ["", "rest", "fight", "seldom", "often", "turn"] as const;

export const CHARGE_PROPERTIES = {
  /** How many it holds when full. */
  charges: property.whole(0, { section: "charges", max: 1000, headings: ["Charges"] }),
  /** How many of those have been used. */
  spent: property.count(0, { section: "charges" }),
  recharge: property.choice("", RECHARGES, "Recharge", { section: "charges", headings: ["Recharge"] }),
};

export type Charged = Possession & ValuesOf<typeof CHARGE_PROPERTIES>;

export function chargesLeft({ charges = 0, spent = 0 }: Partial<Charged>): number {
  return Math.max(0, charges - spent);
}

/** What a weapon has been coated with. It works for as long as the weapon has `doses`. */
export const COATING_PROPERTIES = { name: property.text("", { section: "none" }), steps: property.steps() };
export type Coating = ValuesOf<typeof COATING_PROPERTIES>;

/** What every carried thing has. */
export interface Possession extends ValuesOf<typeof POSSESSION_PROPERTIES> {
  readonly id: string;
  readonly name: string;
}

export const WEAPON_PROPERTIES = extended(POSSESSION_PROPERTIES, {
  weaponType: property.choice("bludgeon", WEAPON_TYPES, "WeaponType", { headings: ["Type", "Weapon type"] }),
  size: property.choice("medium", WEAPON_SIZES, "WeaponSize", { headings: ["Size"] }),
  length: property.decimal(3, { headings: ["Length"] }),
  /** The kind of body part that a technique strikes with; blank for a weapon that is held. */
  limb: property.choice<PartRole | "">("", [""], "Role", { section: "none" }),
  durability: property.count(10, { headings: ["Durability"] }),
  wear: property.count(0),
  /** Actions to reload after a shot. */
  reload: property.count(0, { headings: ["Reload"] }),
  traits: property.words(WEAPON_TRAITS, "Trait", { headings: ["Traits"] }),
  ...CHARGE_PROPERTIES,
  coating: property.group(COATING_PROPERTIES, { section: "none" }),
  doses: property.count(0, { section: "none" }),
  modes: property.keyed<StrikeMode>(MODE_PROPERTIES),
  overrides: property.overrides("Weapon overrides"),
});

/** A technique has a weapon's properties, but a limb cannot break or be reloaded. */
export const TECHNIQUE_PROPERTIES: typeof WEAPON_PROPERTIES = {
  ...WEAPON_PROPERTIES,
  weaponType: { ...WEAPON_PROPERTIES.weaponType, blank: "natural" },
  size: { ...WEAPON_PROPERTIES.size, blank: "light" },
  length: { ...WEAPON_PROPERTIES.length, blank: 0 },
  limb: property.choice("arm", PART_ROLES, "Role", { headings: ["Limb"] }),
  durability: { ...WEAPON_PROPERTIES.durability, blank: 0, section: "none" },
  wear: POSSESSION_PROPERTIES.wear,
  reload: { ...WEAPON_PROPERTIES.reload, section: "none" },
};

/** A weapon, or a technique: an attack made with the body itself. */
export interface Weapon extends Possession, ValuesOf<typeof WEAPON_PROPERTIES> {}

export const PROJECTILE_PROPERTIES = {
  ...POSSESSION_PROPERTIES,
  projectileType: property.word("arrow", PROJECTILE_TYPES, "Projectile", { headings: ["Projectile", "Ammunition"] }),
  impact: property.impact("piercing"),
};

export interface Projectile extends Possession, ValuesOf<typeof PROJECTILE_PROPERTIES> {}

export const GEAR_PROPERTIES = { ...POSSESSION_PROPERTIES, ...CHARGE_PROPERTIES };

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
  const { dice, sides, modifier, aspect, kind } = projectile.impact;
  return { dice, sides, modifier: modifier + mode.impact.modifier, aspect, kind };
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
  if (mode.area) tags.push("area");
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
