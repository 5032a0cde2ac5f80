import { declareBenefit } from "../../engine/benefits.ts";
import { heldWeapons } from "../../engine/hands.ts";
import { choiceStat, numberStat, type Stat, type Stats } from "../../engine/stats.ts";
import { weaponModesOf } from "../../engine/weapon-modes.ts";
import { isWornOver, WHOLE_BODY, type Armor } from "../../model/armor.ts";
import { isBareLimb, sizeImpact, sizesAbove } from "../../model/build.ts";
import { skillOf, type Fighter } from "../../model/fighter.ts";
import { declareTally } from "../../model/tallies.ts";
import { ATTRIBUTES, clamp, EMPTY, type Aspect, type Attribute, type Size } from "../../model/terms.ts";
import type { StrikeMode, Weapon } from "../../model/weapon.ts";
import {
  ATTACK_ATTRIBUTES,
  CATEGORIES,
  CATEGORY_RULES,
  deriveCategory,
  deriveStyle,
  MELEE_TYPES,
  PHASES,
  STYLES,
  TRACKS,
  TYPE_OF,
  WEAPON_DICE,
  weightClassOf,
  type AttackAttribute,
  type Phase,
  type WeaponDice,
} from "./categories.ts";

/** A reaction with this adds the weapon's mastery tier to the defence. */
export const MASTERY_DEFENSE = declareBenefit("masteryDefense");
/** Added to the DC of the trials that the fighter forces on foes. */
export const MASTERY_DC = declareBenefit("masteryDc");
export const REPRISAL_ON_ENTRY = declareBenefit("reprisalOnEntry");
export const MANEUVERS_ON_REACTION = declareBenefit("maneuversOnReaction");
/** Above zero the fighter acts first in their phase, and below zero last. */
export const TEMPO = declareBenefit("tempo");

export const AP = declareTally("ap", "round");
/** AP lost to stun when there were none left to lose. They come out of the next round's. */
export const AP_OWED = declareTally("apOwed", "fight");
export const SHOTS = declareTally("shots", "round");
/** Set for one who did not move in the last round. */
export const STEADY = declareTally("steady", "fight");
export const GUARD_TAKEN = declareTally("guardTaken", "round");
/** Set when a flowing guard may be changed again. */
export const GUARD_LOOSE = declareTally("guardLoose", "round");

export const HEALTH_LOST = declareTally("masteryLost", "harm");
export const INJURIES = declareTally("masteryInjuries", "harm");
/** How many rounds have ended with the fighter dying. */
export const DYING = declareTally("masteryDying", "harm");
export const STABLE = declareTally("masteryStable", "harm");

export const MASTERY = "mastery";
export const HIGHEST_TIER = 7;
const DOCTRINE_TIER = 3;

type FighterStat = Stat<[Fighter], number>;
type Wielded = [StrikeMode, Weapon, Fighter];

function byKey<Key extends string, Value>(keys: readonly Key[], make: (key: Key) => Value): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Value>;
}

function fighterStat(key: string, derive: (fighter: Fighter) => number): FighterStat {
  return numberStat<[Fighter]>(MASTERY, key, derive);
}

export function tierOfSkill(fighter: Fighter, skill: string): number {
  return clamp(1 + Math.floor(skillOf(fighter, skill) / 15), 1, HIGHEST_TIER);
}

function meleeTier(fighter: Fighter): number {
  return tierOfSkill(fighter, "melee");
}

/** A style is a training apart, and this one adds its whole tier to every blow, so skill gives only a part of it. */
function singleStyleTier(fighter: Fighter): number {
  return Math.max(1, Math.floor(meleeTier(fighter) / 2));
}

function missileTier(fighter: Fighter): number {
  return Math.max(tierOfSkill(fighter, "archery"), tierOfSkill(fighter, "sling"));
}

const ATTRIBUTE_TIERS = byKey(ATTRIBUTES, (attribute) =>
  fighterStat(attribute, ({ attributes }) => clamp(1 + Math.floor(attributes[attribute] / 5), 1, HIGHEST_TIER)),
);

const TYPE_TIERS = {
  ...byKey(MELEE_TYPES, (type) => fighterStat(type, meleeTier)),
  projectiles: fighterStat("projectiles", missileTier),
};

export const STYLE_TIERS = {
  ...byKey(["single", "shield", "twoHanded", "twoWeapon"], (name) =>
    fighterStat(`${name}Style`, name === "single" ? singleStyleTier : meleeTier),
  ),
  ranged: fighterStat("rangedStyle", (fighter) => Math.max(missileTier(fighter), tierOfSkill(fighter, "throwing"))),
};

export function attributeTier(fighter: Fighter, attribute: Attribute): number {
  return ATTRIBUTE_TIERS[attribute](fighter);
}

export function highestMeleeTier(fighter: Fighter): number {
  if (fighter.overrides === EMPTY) return meleeTier(fighter);
  return Math.max(...MELEE_TYPES.map((type) => TYPE_TIERS[type](fighter)));
}

/** A person's health is slight beside their armour's durability, so it takes more than bulk to make a monster. */
const HEALTH_BY_SIZE: Readonly<Record<Size, number>> = { tiny: 0.5, small: 1, medium: 1, large: 5, huge: 16 };

const HEALTH_PER_RESISTANCE = 3;

/** A hide never wears out, and adds to health instead. */
export const maxHealth = fighterStat("health", (fighter) => {
  let health = Math.floor((1 + 2 * attributeTier(fighter, "endurance")) * HEALTH_BY_SIZE[fighter.size]);
  for (const piece of fighter.armor)
    if (isWornOver(piece, WHOLE_BODY) && durability(piece) === 0)
      health += HEALTH_PER_RESISTANCE * allResistance(piece);
  return health;
});
export const actionPoints = fighterStat("actionPoints", () => 2);
export const move = fighterStat("move", (fighter) => 3 + attributeTier(fighter, "agility"));
export const defenseTier = fighterStat("defenseTier", (fighter) =>
  Math.max(attributeTier(fighter, "agility"), attributeTier(fighter, "dexterity"), attributeTier(fighter, "strength")),
);

export const style = choiceStat(MASTERY, "style", STYLES, (fighter: Fighter) =>
  deriveStyle(fighter, heldWeapons(fighter)),
);

export const stature = choiceStat(MASTERY, "stature", ["ordinary", "short"], ({ size }: Fighter) =>
  size === "small" || size === "tiny" ? "short" : "ordinary",
);

const DOCTRINES = ["none", "marksman", "skirmisher"] as const;
const chosenDoctrine = choiceStat<[Fighter], (typeof DOCTRINES)[number]>(MASTERY, "doctrine", DOCTRINES, () => "none");

/** A doctrine counts from Basic mastery in the Ranged style. */
export function follows(fighter: Fighter, doctrine: "marksman" | "skirmisher"): boolean {
  return chosenDoctrine(fighter) === doctrine && STYLE_TIERS.ranged(fighter) >= DOCTRINE_TIER;
}

export const category = choiceStat(MASTERY, "category", CATEGORIES, deriveCategory);

/** A tier entered for the weapon's type stands; otherwise it follows the skill of the strike mode. */
export const masteryTier = numberStat<Wielded>(MASTERY, "masteryTier", (mode, { weaponType }, fighter) => {
  if (weaponType === "shield") return STYLE_TIERS.shield(fighter);
  const type = TYPE_OF[weaponType];
  const stated = type && fighter.overrides[MASTERY]?.[type];
  return typeof stated === "number" ? stated : tierOfSkill(fighter, mode.skill);
});

/** The best tier in Projectiles, or with anything that the fighter has to throw. */
export function highestRangedTier(fighter: Fighter): number {
  const missiles = weaponModesOf(fighter).filter(({ mode }) => mode.type === "missile");
  return Math.max(
    TYPE_TIERS.projectiles(fighter),
    ...missiles.map(({ mode, weapon }) => masteryTier(mode, weapon, fighter)),
  );
}

function bySize<Value>(weapon: Weapon, light: Value, medium: Value, heavy: Value): Value {
  const size = weightClassOf(weapon);
  return size === "light" ? light : size === "heavy" ? heavy : medium;
}

export const weaponDice = choiceStat<Wielded, WeaponDice>(MASTERY, "track", WEAPON_DICE, (mode, weapon, fighter) => {
  if (weapon.limb && !isBareLimb(weapon, mode)) return TRACKS[bySize(weapon, 0, 1, 3) + sizesAbove(fighter)] ?? "VI";
  return CATEGORY_RULES[category(mode, weapon, fighter)].dice;
});

/** Doubled, since armour both resists a blow here and soaks up what gets through. */
export const impactOfSize = numberStat<Wielded>(
  MASTERY,
  "sizeImpact",
  (mode, _weapon, fighter) => 2 * sizeImpact(fighter, mode),
);

export const phase = choiceStat<Wielded, Phase>(
  MASTERY,
  "phase",
  PHASES,
  (mode, weapon, fighter) => CATEGORY_RULES[category(mode, weapon, fighter)].phase ?? bySize(weapon, ...PHASES),
);

function deriveAttribute(mode: StrikeMode, weapon: Weapon, fighter: Fighter): AttackAttribute {
  const kind = category(mode, weapon, fighter);
  const main =
    kind === "shieldBash"
      ? weaponModesOf({ weapons: heldWeapons(fighter) }).find((weaponMode) => weaponMode.weapon.weaponType !== "shield")
      : undefined;
  const ruled = CATEGORY_RULES[main ? category(main.mode, main.weapon, fighter) : kind].attribute;
  return ruled ?? (attributeTier(fighter, "dexterity") > attributeTier(fighter, "strength") ? "dexterity" : "strength");
}

export const attackAttribute = choiceStat(MASTERY, "attribute", ATTACK_ATTRIBUTES, deriveAttribute);

function weaponStat(key: string, derive: (weapon: Weapon) => number): Stat<[Weapon], number> {
  return numberStat<[Weapon]>(MASTERY, key, derive);
}

function shieldStat(key: string, ...figures: [number, number, number]): Stat<[Weapon], number> {
  return weaponStat(key, (weapon) => (weapon.weaponType === "shield" ? bySize(weapon, ...figures) : 0));
}

export const shieldBonus = shieldStat("shieldBonus", 3, 4, 3);
export const shieldDurability = shieldStat("shieldDurability", 12, 18, 24);
export const fixedCount = weaponStat("fixedCount", () => 3);
export const fixedSides = weaponStat("fixedSides", (weapon) => bySize(weapon, 4, 6, 10));
export const reloadPoints = weaponStat("reload", (weapon) =>
  weapon.weaponType === "crossbow" ? bySize(weapon, 1, 2, 6) : weapon.reload,
);

function resistanceStat(key: string, aspect: Aspect): Stat<[Armor], number> {
  return numberStat<[Armor]>(MASTERY, key, ({ protection }) => protection[aspect]);
}

export const RESISTANCE = {
  edged: resistanceStat("cutting", "edged"),
  blunt: resistanceStat("crushing", "blunt"),
  piercing: resistanceStat("piercing", "piercing"),
  fire: resistanceStat("fire", "fire"),
};

function allResistance(armor: Armor): number {
  return RESISTANCE.edged(armor) + RESISTANCE.blunt(armor) + RESISTANCE.piercing(armor);
}

/** With less resistance than this in all, a garment is hardly armour. */
const LIGHTEST_SUIT = 5;

/** The line through the game's own four suits, and below the lightest suit the line from there to nothing. */
function toughness(armor: Armor): number {
  const sum = allResistance(armor);
  if (sum === 0) return 0;
  return Math.ceil(25 * Math.min(1, sum / LIGHTEST_SUIT) + (7 * sum) / 5 - 1e-9);
}

export const durability = numberStat<[Armor]>(MASTERY, "durability", (armor) =>
  armor.covers.includes(WHOLE_BODY) ? 0 : toughness(armor),
);

export const STATS: Stats = {
  fighter: [
    maxHealth,
    actionPoints,
    move,
    defenseTier,
    style,
    chosenDoctrine,
    stature,
    ...Object.values(ATTRIBUTE_TIERS),
    ...Object.values(TYPE_TIERS),
    ...Object.values(STYLE_TIERS),
  ],
  mode: [category, masteryTier, weaponDice, attackAttribute, impactOfSize, phase],
  weapon: [shieldBonus, shieldDurability, fixedCount, fixedSides, reloadPoints],
  armor: [...Object.values(RESISTANCE), durability],
};
