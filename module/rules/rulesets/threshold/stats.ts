import { isOffHand, partsHolding } from "../../engine/hands.ts";
import { choiceStat, numberStat, type Stat, type Stats } from "../../engine/stats.ts";
import { ammunitionFor } from "../../engine/weapon-modes.ts";
import { protectionAt } from "../../model/armor.ts";
import { chestOf } from "../../model/body.ts";
import { combatRanks, type Fighter } from "../../model/fighter.ts";
import { ASPECTS, type Aspect } from "../../model/terms.ts";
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
export const maxHealth = numberStat(ID, "health", ({ attributes }: Fighter) => 10 + attributes.endurance);
export const move = numberStat<[Fighter]>(ID, "move", () => 30);
export const immunity = choiceStat<[Fighter], string>(ID, "immunity", ["none", ...ASPECTS, "all"], () => "none");

export const standingDefense = numberStat(
  ID,
  "standingDefense",
  ({ attributes }: Fighter) => 40 + attributes.agility + attributes.dexterity,
);

/** The sheet shows it against an edge. */
export const armorDefense = numberStat<[Fighter, Aspect?]>(
  ID,
  "armorDefense",
  (fighter, aspect = "edged") => 2 * protectionAt(fighter.armor, chestOf(fighter.body), aspect),
);

type OfMode = [StrikeMode, Weapon, Fighter];

export const dominantAttribute = numberStat<OfMode>(
  ID,
  "attribute",
  (mode, _weapon, { attributes }) => 2 * (mode.type === "missile" ? attributes.perception : attributes.strength),
);

export const ranks = numberStat<OfMode>(ID, "ranks", (_mode, _weapon, fighter) => combatRanks(fighter));

/** A strike says whether it counts as off-hand, since an action may waive that and a throw empties the hand. */
export const grip = numberStat<[...OfMode, boolean?]>(ID, "grip", (mode, weapon, fighter, offHand) => {
  if (offHand ?? (weapon.weaponType !== "shield" && isOffHand(fighter, weapon.id))) return -10;
  return mode.minParts > 1 || partsHolding(fighter, weapon.id).length > 1 ? 5 : 0;
});

export const criticalThreshold = numberStat<OfMode>(ID, "criticalThreshold", () => 95);

/** A strike gives its own impact, since the arrow that it shot may have been the last of its kind. */
type OfBlow = [...OfMode, Impact?];

function damageStep(key: string, from: (impact: Impact) => number): Stat<OfBlow, number> {
  return numberStat<OfBlow>(ID, key, (mode, _weapon, fighter, impact) =>
    Math.max(1, Math.ceil(from(impact ?? impactWith(mode, ammunitionFor(fighter, mode))))),
  );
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
  weapon: [],
  armor: [],
};
