import { numberStat, type Stats } from "../../engine/stats.ts";
import { ammunitionFor } from "../../engine/weapon-modes.ts";
import { protectionAt } from "../../model/armor.ts";
import { guidingScore, isBareLimb, sizeImpact, withBulk } from "../../model/build.ts";
import { overallProtection } from "../../model/coverage.ts";
import { combatRanks, ranksIn, skillOf, type Fighter } from "../../model/fighter.ts";
import { attributeBonus, type Aspect } from "../../model/terms.ts";
import { impactWith, maxImpact, type StrikeMode, type Weapon } from "../../model/weapon.ts";

export const EDGE = "edge";

/** Points of skill to one point on a d20. */
const SKILL_PER_POINT = 5;
/** A blow to one place slips past some of what the whole body's armour would have turned. */
const LOCAL_ARMOR = 2 / 3;

const POMMEL_RANGE = 3;
const BUTT_RANGE = 5;

const BARE_BLOWS = ["punch", "kick", "headbutt"];

type OfMode = [StrikeMode, Weapon, Fighter];

function fighterStat(key: string, derive: (fighter: Fighter) => number): ReturnType<typeof numberStat<[Fighter]>> {
  return numberStat<[Fighter]>(EDGE, key, derive);
}

/** With no location, the armour of the whole body. */
export function armorAt(fighter: Fighter, aspect: Aspect, location?: string): number {
  if (location === undefined) return Math.floor(overallProtection(fighter, aspect));
  return Math.floor(protectionAt(fighter.armor, location, aspect) * LOCAL_ARMOR);
}

function ranksWith(fighter: Fighter, skill: string): number {
  return skill === "melee" ? combatRanks(fighter) : Math.max(combatRanks(fighter), ranksIn(skillOf(fighter, skill)));
}

export const maxHealth = fighterStat("health", (fighter) => withBulk(fighter, 10 + fighter.attributes.endurance));
export const bareDefense = fighterStat("bareDefense", ({ attributes }) => 10 + attributeBonus(attributes.dexterity));
/** Against an edge. Another aspect meets the armour's own protection unless this is overridden. */
export const armorBonus = fighterStat("armor", (fighter) => armorAt(fighter, "edged"));
export const parryBonus = fighterStat("parry", () => 2);
export const dodgeBonus = fighterStat("dodge", () => 2);
export const parriesPerReaction = fighterStat("parries", () => 1);
export const woundThreshold = fighterStat(
  "woundThreshold",
  ({ size }) => ({ tiny: 3, small: 5, medium: 5, large: 7, huge: 10 })[size],
);
export const initiativeBonus = fighterStat("initiative", ({ attributes }) => attributeBonus(attributes.dexterity));
export const move = fighterStat("move", () => 6);
export const subterfuge = fighterStat("subterfuge", (fighter) => ranksIn(skillOf(fighter, "subterfuge")));

export const attackBonus = numberStat<OfMode>(EDGE, "attack", (mode, weapon, fighter) => {
  const attribute = mode.type === "missile" ? fighter.attributes.dexterity : guidingScore(fighter, weapon);
  return ranksWith(fighter, mode.skill) + attributeBonus(attribute) + Math.trunc(mode.attackModifier / SKILL_PER_POINT);
});

/** The source gives a pommel and the butt of a pole a range of their own, whatever the weapon. */
function rangeOfBluntEnd({ weaponType }: Weapon, { impact, reachModifier, tags }: StrikeMode): number {
  if (impact.aspect !== "blunt") return Infinity;
  if (weaponType === "sword" || weaponType === "dagger") return tags.includes("bash") ? POMMEL_RANGE : Infinity;
  const isPole = weaponType === "spear" || weaponType === "polearm" || weaponType === "staff";
  return isPole && reachModifier < 0 ? BUTT_RANGE : Infinity;
}

export const damageRange = numberStat<OfMode>(EDGE, "range", (mode, weapon, fighter) => {
  if (weapon.weaponType === "shield") return shieldBonus(weapon);
  const isBare = isBareLimb(weapon, mode) && mode.tags.some((tag) => BARE_BLOWS.includes(tag));
  const range = isBare
    ? 1 + attributeBonus(fighter.attributes.strength)
    : Math.min(rangeOfBluntEnd(weapon, mode), maxImpact(impactWith(mode, ammunitionFor(fighter, mode))));
  return Math.max(1, range + sizeImpact(fighter, mode));
});

export const damageBonus = numberStat<OfMode>(EDGE, "damageBonus", (mode, _weapon, fighter) =>
  sizeImpact(fighter, mode),
);

export const shieldBonus = numberStat<[Weapon]>(EDGE, "shield", ({ weaponType, modes }) => {
  if (weaponType !== "shield") return 0;
  return Math.max(1, ...Object.values(modes).map(({ block }) => Math.floor(block.modifier / SKILL_PER_POINT)));
});

export const STATS: Stats = {
  fighter: [
    maxHealth,
    bareDefense,
    armorBonus,
    parryBonus,
    dodgeBonus,
    parriesPerReaction,
    woundThreshold,
    initiativeBonus,
    move,
    subterfuge,
  ],
  mode: [attackBonus, damageRange, damageBonus],
  weapon: [shieldBonus],
  armor: [],
};
