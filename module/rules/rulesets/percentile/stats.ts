import { choiceStat, numberStat, type Stats } from "../../engine/stats.ts";
import type { Strike } from "../../engine/strike.ts";
import { isFearless, sizeImpact, takesStrength } from "../../model/build.ts";
import { skillOf, type Fighter } from "../../model/fighter.ts";
import { attributeBonus, type Size } from "../../model/terms.ts";
import { say, type Phrase, type PhraseData } from "../../model/text.ts";
import type { StrikeMode, Weapon } from "../../model/weapon.ts";

export const ID = "percentile";

export function phrase(key: string, data?: PhraseData): Phrase {
  return say(`Percentile.${key}`, data);
}

const INJURY_STEPS: Record<Size, number> = { tiny: 2, small: 4, medium: 5, large: 7, huge: 10 };

export const strengthModifier = numberStat(ID, "strengthModifier", ({ attributes: { strength } }: Fighter) =>
  strength < 5 ? 2 * strength - 12 : attributeBonus(strength),
);

export const pull = numberStat(ID, "pull", (fighter: Fighter) => 10 * fighter.attributes.strength);

/** The impact that each level of injury after the first takes. */
export const injuryStep = numberStat(ID, "injuryStep", (fighter: Fighter) => INJURY_STEPS[fighter.size]);

const WOUNDS_PER_SHOCK: Record<Size, number> = { tiny: 3, small: 4, medium: 5, large: 8, huge: 12 };

/** Without this, fighters who never flee can maim each other for fifty rounds. At 0, wounds do not add up. */
export const woundsPerShock = numberStat(ID, "woundsPerShock", (fighter: Fighter) => WOUNDS_PER_SHOCK[fighter.size]);

export const move = numberStat<[Fighter]>(ID, "move", () => 30);

export const morale = choiceStat(ID, "morale", ["tested", "steadfast"], (fighter: Fighter) =>
  fighter.hero || isFearless(fighter) ? "steadfast" : "tested",
);

export const mastery = numberStat(ID, "mastery", (mode: StrikeMode, _: Weapon, fighter: Fighter) =>
  skillOf(fighter, mode.skill),
);

/** The force of a shot is in the launcher, so a giant's arrow strikes no harder than anyone's. */
export const impactOfSize = numberStat(ID, "sizeImpact", (mode: StrikeMode, _: Weapon, fighter: Fighter) =>
  takesStrength(mode) ? sizeImpact(fighter, mode) : 0,
);

export const STATS: Stats = {
  fighter: [strengthModifier, pull, injuryStep, woundsPerShock, move, morale],
  mode: [mastery, impactOfSize],
  weapon: [],
  armor: [],
};

type Band = "pointBlank" | "direct" | "volley" | "beyond";

export function longestShot({ range, volley }: Pick<StrikeMode, "range" | "volley">): number {
  return range * Math.max(1, volley);
}

/** Null for a melee strike. A shot of unknown length is direct. */
export function bandOf({ mode, situation: { distance } }: Strike): Band | null {
  if (mode.type !== "missile") return null;
  if (distance === null) return "direct";
  if (distance <= mode.range / 2) return "pointBlank";
  if (distance <= mode.range || mode.range === 0) return "direct";
  return distance <= longestShot(mode) ? "volley" : "beyond";
}

/** In advantages. */
export function drawPenalty(fighter: Fighter, weapon: Weapon, mode: StrikeMode): number {
  if (mode.type !== "missile" || weapon.weaponType === "crossbow") return 0;
  return Math.min(0, Math.floor((pull(fighter) - mode.draw) / 10));
}
