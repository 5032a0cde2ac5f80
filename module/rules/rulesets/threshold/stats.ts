import { isOffHand, partsHolding } from "../../engine/hands.ts";
import { choiceStat, numberStat, type Stat, type Stats } from "../../engine/stats.ts";
import { ammunitionFor } from "../../engine/weapon-modes.ts";
import { guidingScore, sizeImpact, takesStrength, withBulk } from "../../model/build.ts";
import { overallProtection } from "../../model/coverage.ts";
import { defenseRanks, weaponRanks, type Fighter } from "../../model/fighter.ts";
import { ASPECTS, attributeBonus, type Aspect } from "../../model/terms.ts";
import { say, type Phrase, type PhraseData } from "../../model/text.ts";
import { impactWith, maxImpact, meanImpact, type Impact, type StrikeMode, type Weapon } from "../../model/weapon.ts";

export const ID = "threshold";

/** Points on the d100 for one advantage, for one point on a d20, and for one step of "by 5". */
export const PER_ADVANTAGE = 10;
export const PER_BONUS = 5;
export const PER_DEGREE = 20;

/** In the order in which they act. */
export const INITIATIVE_MODES = ["aggressive", "balanced", "cautious"] as const;
export type InitiativeMode = (typeof INITIATIVE_MODES)[number];

export function phrase(key: string, data?: PhraseData): Phrase {
  return say(`Threshold.${key}`, data);
}

export const initiativeMode = choiceStat<[Fighter], InitiativeMode>(ID, "mode", INITIATIVE_MODES, () => "balanced");
export const maxHealth = numberStat(ID, "health", (fighter: Fighter) =>
  withBulk(fighter, 10 + fighter.attributes.endurance),
);
export const move = numberStat<[Fighter]>(ID, "move", () => 30);
export const immunity = choiceStat<[Fighter], string>(ID, "immunity", ["none", ...ASPECTS, "all"], () => "none");

const DEFENSE_PER_RANK = 3;
const DEFENSE_PER_PROTECTION = 3;

export const standingDefense = numberStat(
  ID,
  "standingDefense",
  (fighter: Fighter) =>
    40 + fighter.attributes.agility + fighter.attributes.dexterity + DEFENSE_PER_RANK * defenseRanks(fighter),
);

/** The sheet shows it against an edge. */
export const armorDefense = numberStat<[Fighter, Aspect?]>(ID, "armorDefense", (fighter, aspect = "edged") =>
  Math.floor(DEFENSE_PER_PROTECTION * overallProtection(fighter, aspect)),
);

export const shieldDefense = numberStat<[Weapon]>(ID, "shield", ({ weaponType, modes }) =>
  weaponType === "shield" ? Math.max(0, ...Object.values(modes).map(({ block }) => block.modifier)) : 0,
);

type OfMode = [StrikeMode, Weapon, Fighter];

export const dominantAttribute = numberStat<OfMode>(
  ID,
  "attribute",
  (mode, weapon, fighter) =>
    2 * (mode.type === "missile" ? fighter.attributes.perception : guidingScore(fighter, weapon)),
);

export const ranks = numberStat<OfMode>(ID, "ranks", (mode, _weapon, fighter) => weaponRanks(fighter, mode.skill));

/** A strike says whether it counts as off-hand, since an action may waive that and a throw empties the hand. */
export const grip = numberStat<[...OfMode, boolean?]>(ID, "grip", (mode, weapon, fighter, offHand) => {
  if (offHand ?? (weapon.weaponType !== "shield" && isOffHand(fighter, weapon.id))) return -10;
  return mode.minParts > 1 || partsHolding(fighter, weapon.id).length > 1 ? 5 : 0;
});

export const criticalThreshold = numberStat<OfMode>(ID, "criticalThreshold", () => 95);

/** A strike gives its own impact, since the arrow that it shot may have been the last of its kind. */
type OfBlow = [...OfMode, Impact?];

/** Strength has already helped the blow to land, so only half of its bonus is added. */
function strengthImpact({ attributes }: Fighter, mode: StrikeMode): number {
  return takesStrength(mode) ? Math.trunc(attributeBonus(attributes.strength) / 2) : 0;
}

function damageStep(key: string, from: (impact: Impact) => number): Stat<OfBlow, number> {
  return numberStat<OfBlow>(ID, key, (mode, _weapon, fighter, impact) => {
    const own = Math.ceil(from(impact ?? impactWith(mode, ammunitionFor(fighter, mode))));
    return Math.max(1, own + strengthImpact(fighter, mode) + sizeImpact(fighter, mode));
  });
}

export const DAMAGE_STEPS = {
  graze: damageStep("graze", ({ dice, modifier }) => dice + modifier),
  strike: damageStep("strike", meanImpact),
  core: damageStep("core", maxImpact),
};

export const criticalBonus = numberStat<OfBlow>(ID, "critical", (...blow) => Math.ceil(DAMAGE_STEPS.core(...blow) / 2));

export const STATS: Stats = {
  fighter: [initiativeMode, maxHealth, standingDefense, armorDefense, immunity, move],
  mode: [dominantAttribute, ranks, grip, criticalThreshold, ...Object.values(DAMAGE_STEPS), criticalBonus],
  weapon: [shieldDefense],
  armor: [],
};
