import { choiceStat, numberStat, type Stat, type Stats } from "../../engine/stats.ts";
import { ammunitionFor } from "../../engine/weapon-modes.ts";
import { sizeImpact, withBulk } from "../../model/build.ts";
import { overallProtection } from "../../model/coverage.ts";
import { defenseRanks, weaponRanks, type Fighter } from "../../model/fighter.ts";
import type { Aspect, Attribute, WeaponType } from "../../model/terms.ts";
import { impactWith, isThrown, meanImpact, type StrikeMode, type Weapon } from "../../model/weapon.ts";

export const POOL = "pool";

type ModeStat = Stat<[StrikeMode, Weapon, Fighter], number>;

function fighterStat(key: string, derive: (fighter: Fighter) => number): Stat<[Fighter], number> {
  return numberStat(POOL, key, (fighter: Fighter) => Math.floor(derive(fighter)));
}

function fromAttribute(key: string, attribute: Attribute): Stat<[Fighter], number> {
  return fighterStat(key, (fighter) => 2.5 * fighter.attributes[attribute]);
}

const might = fromAttribute("might", "strength");
const control = fromAttribute("control", "dexterity");
export const swiftness = fromAttribute("swiftness", "agility");
export const endurance = fighterStat("endurance", (fighter) => withBulk(fighter, 2.5 * fighter.attributes.endurance));
export const resolve = fromAttribute("resolve", "will");
export const passion = fromAttribute("passion", "presence");
export const tier = fighterStat("tier", () => 1);
export const apPerCycle = fighterStat("speed", (fighter) => 7 + swiftness(fighter) / 8);
export const force = fighterStat("force", (fighter) => 3 + might(fighter) / 14);
const RANKS_PER_PRECISION = 3;
const RANKS_PER_GUARD = 2;
const PROTECTION_PER_GUARD = 3;

export const guard = fighterStat(
  "guard",
  (fighter) => (2 * might(fighter) + control(fighter)) / 40 + Math.floor(defenseRanks(fighter) / RANKS_PER_GUARD),
);

/** The sheet shows it against an edge. A Guard that is entered by hand is the whole of it, as in the original game. */
export const armorGuard = numberStat<[Fighter, Aspect?]>(POOL, "armorGuard", (fighter, aspect = "edged") =>
  fighter.overrides[POOL]?.guard === undefined
    ? Math.floor(overallProtection(fighter, aspect) / PROTECTION_PER_GUARD)
    : 0,
);

/** The sheet shows it with Melee. */
export const precision = numberStat<[Fighter, string?]>(
  POOL,
  "precision",
  (fighter, skill = "melee") =>
    Math.floor(control(fighter) / 14) + Math.floor(weaponRanks(fighter, skill) / RANKS_PER_PRECISION),
);

const EFFECTS = ["none", "sword", "axe", "hammer", "staff", "spear", "sling", "bow"] as const;
export type WeaponEffect = (typeof EFFECTS)[number];

const EFFECT_OF_TYPE: Readonly<Record<WeaponType, WeaponEffect>> = {
  sword: "sword",
  dagger: "sword",
  axe: "axe",
  bludgeon: "hammer",
  spear: "spear",
  polearm: "spear",
  staff: "staff",
  shield: "staff",
  bow: "bow",
  crossbow: "bow",
  sling: "sling",
  net: "none",
  natural: "none",
};

export const weaponEffect = choiceStat(POOL, "effect", EFFECTS, (weapon: Weapon) => EFFECT_OF_TYPE[weapon.weaponType]);

function isLauncher(effect: WeaponEffect): boolean {
  return effect === "bow" || effect === "sling";
}

/** A bow that is swung as a club has none of a bow's effect. */
export function effectOf(mode: StrikeMode, weapon: Weapon): WeaponEffect {
  const effect = weaponEffect(weapon);
  return mode.type === "melee" && isLauncher(effect) ? "none" : effect;
}

/** In inches, which are squares. */
export const range: ModeStat = numberStat(POOL, "range", (mode, _weapon, _fighter) => {
  if (mode.type === "melee") return 3;
  return isThrown(mode) ? 7 : 12;
});
export const flatWear: ModeStat = numberStat(POOL, "flatWear", (_mode, _weapon, _fighter) => 0);
/** The mean impact of a broadsword. Most weapons for one hand are within a step of it, and do just Hits times Force. */
const USUAL_IMPACT = 8.5;
const IMPACT_PER_STEP = 2;
const PERCENT_PER_STEP = 20;
const LEAST_PERCENT = -75;
const LAUNCHER_PERCENT = -50;

/** The game has a figure of its own for bows and slings, so that only their wielder's size changes it. */
export const wearPercent: ModeStat = numberStat(POOL, "percent", (mode, weapon, fighter) => {
  const isShot = isLauncher(effectOf(mode, weapon));
  const own = isShot ? 0 : meanImpact(impactWith(mode, ammunitionFor(fighter, mode))) - USUAL_IMPACT;
  const steps = Math.trunc((own + sizeImpact(fighter, mode)) / IMPACT_PER_STEP);
  return Math.max(LEAST_PERCENT, (isShot ? LAUNCHER_PERCENT : 0) + PERCENT_PER_STEP * steps);
});

export const STATS: Stats = {
  fighter: [
    might,
    control,
    swiftness,
    endurance,
    resolve,
    passion,
    tier,
    apPerCycle,
    force,
    guard,
    armorGuard,
    precision,
  ],
  mode: [range, flatWear, wearPercent],
  weapon: [weaponEffect],
  armor: [],
};
