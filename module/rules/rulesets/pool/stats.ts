import { choiceStat, numberStat, type Stat, type Stats } from "../../engine/stats.ts";
import { combatRanks, type Fighter } from "../../model/fighter.ts";
import type { Attribute, WeaponType } from "../../model/terms.ts";
import { isThrown, type StrikeMode, type Weapon } from "../../model/weapon.ts";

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
export const endurance = fromAttribute("endurance", "endurance");
export const resolve = fromAttribute("resolve", "will");
export const passion = fromAttribute("passion", "presence");
export const tier = fighterStat("tier", () => 1);
export const apPerCycle = fighterStat("speed", (fighter) => 7 + swiftness(fighter) / 8);
export const force = fighterStat("force", (fighter) => 3 + might(fighter) / 14);
export const guard = fighterStat("guard", (fighter) => (2 * might(fighter) + control(fighter)) / 40);
export const precision = fighterStat(
  "precision",
  (fighter) => control(fighter) / 14 + Math.floor(combatRanks(fighter) / 5),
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
export const wearPercent: ModeStat = numberStat(POOL, "percent", (mode, weapon, _fighter) =>
  isLauncher(effectOf(mode, weapon)) ? -50 : 0,
);

export const STATS: Stats = {
  fighter: [might, control, swiftness, endurance, resolve, passion, tier, apPerCycle, force, guard, precision],
  mode: [range, flatWear, wearPercent],
  weapon: [weaponEffect],
  armor: [],
};
