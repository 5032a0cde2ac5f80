/** What a new character starts from. Gear and styles are named by their slugs in the compendiums. */
import type { Exchange } from "../engine/exchange.ts";
import { handsWanted, wield } from "../engine/handling.ts";
import { freeHands } from "../engine/hands.ts";
import type { Fighter } from "../model/fighter.ts";
import { BLANK_ACTOR } from "../model/stored.ts";
import { ATTRIBUTES, type Attribute, type STARTING_SKILLS, type WeaponType } from "../model/terms.ts";
import type { Weapon } from "../model/weapon.ts";

export type Scores = Readonly<Record<Attribute, number>>;

function scores(...values: number[]): Scores {
  return Object.fromEntries(ATTRIBUTES.map((id, index) => [id, values[index]])) as Scores;
}

/** What every preset adds up to. */
export const ATTRIBUTE_POINTS = 94;

export const PRESETS = {
  balanced: scores(13, 13, 12, 12, 11, 11, 11, 11),
  strong: scores(16, 14, 11, 11, 10, 9, 12, 11),
  quick: scores(10, 11, 15, 15, 12, 10, 10, 11),
  keen: scores(12, 11, 14, 12, 15, 11, 10, 9),
  clever: scores(10, 11, 12, 11, 12, 15, 12, 11),
} as const;

export const KIT_SLOTS = ["weapon", "offHand", "spare", "armor", "helmet"] as const;
export type Kit = Readonly<Record<(typeof KIT_SLOTS)[number], string>>;

export interface Calling {
  readonly preset: keyof typeof PRESETS;
  readonly skills: Partial<Record<keyof typeof STARTING_SKILLS, number>>;
  readonly proficiencies: readonly string[];
  readonly style: string;
  readonly kit: Kit;
}

export const CALLINGS = {
  soldier: {
    preset: "balanced",
    skills: { melee: 60, dodge: 45, shock: 60, initiative: 55, throwing: 45, athletics: 45, physician: 25 },
    proficiencies: ["shield"],
    style: "sword-and-shield",
    kit: { weapon: "broadsword", offHand: "round-shield", spare: "dagger", armor: "mail-shirt", helmet: "steel-helm" },
  },
  duelist: {
    preset: "quick",
    skills: { melee: 65, dodge: 60, initiative: 65, athletics: 45, stealth: 45 },
    proficiencies: ["acrobatics"],
    style: "fencing",
    kit: { weapon: "rapier", offHand: "parrying-dagger", spare: "", armor: "quilted-coat", helmet: "" },
  },
  hunter: {
    preset: "keen",
    skills: { melee: 50, archery: 65, sling: 40, dodge: 50, initiative: 60, stealth: 60, physician: 35 },
    proficiencies: ["bows", "alertness"],
    style: "archery",
    kit: { weapon: "longbow", offHand: "", spare: "shortsword", armor: "leather-jerkin", helmet: "leather-cap" },
  },
  guard: {
    preset: "balanced",
    skills: { melee: 60, throwing: 60, dodge: 45, shock: 60, initiative: 50, athletics: 45 },
    proficiencies: ["polearms", "shield"],
    style: "spear-and-shield",
    kit: { weapon: "spear", offHand: "round-shield", spare: "javelin", armor: "gambeson", helmet: "steel-helm" },
  },
  brawler: {
    preset: "strong",
    skills: { melee: 60, dodge: 50, shock: 70, initiative: 50, athletics: 60 },
    proficiencies: ["acrobatics", "tumbling"],
    style: "boxer",
    kit: { weapon: "club", offHand: "", spare: "knife", armor: "leather-jerkin", helmet: "" },
  },
  surgeon: {
    preset: "clever",
    skills: { melee: 50, dodge: 50, shock: 55, initiative: 50, physician: 70, stealth: 40 },
    proficiencies: ["alertness"],
    style: "striking-martial-artist",
    kit: { weapon: "quarterstaff", offHand: "", spare: "knife", armor: "quilted-coat", helmet: "arming-cap" },
  },
} as const satisfies Record<string, Calling>;

export const STARTING_GEAR = ["leather-boots", "backpack", "bandages", "rations", "waterskin"];
export const STARTING_COINS = 20;

/** The plain shot for each kind of launcher. */
const AMMUNITION: Readonly<Record<string, string>> = { arrow: "arrow", bolt: "bolt", bullet: "sling-stone" };

const TRAINING: Partial<Record<WeaponType, string>> = {
  bow: "bows",
  crossbow: "crossbows",
  polearm: "polearms",
  shield: "shield",
  net: "net",
};

/** Whether nobody has begun to make this character yet. */
export function isBlank({ hero, attributes, weapons, armor, styles }: Fighter): boolean {
  const isOrdinary = ATTRIBUTES.every((id) => attributes[id] === BLANK_ACTOR.attributes[id]);
  return hero && isOrdinary && weapons.every(({ limb }) => limb) && armor.length + styles.length === 0;
}

export function ammunitionSlugs(weapons: readonly Weapon[]): string[] {
  const modes = weapons.flatMap((weapon) => Object.values(weapon.modes));
  return [...new Set(modes.flatMap(({ projectile }) => AMMUNITION[projectile] ?? []))];
}

/** A new character knows how to use the weapons that they start with. */
export function startingProficiencies(calling: Calling, weapons: readonly Weapon[]): string[] {
  return [...new Set([...calling.proficiencies, ...weapons.flatMap(({ weaponType }) => TRAINING[weaponType] ?? [])])];
}

/** Takes weapons in hand, in order, as long as there are free hands for them. */
export function takeUp(exchange: Exchange, who: string, weaponIds: readonly string[]): void {
  for (const id of weaponIds) {
    const fighter = exchange.fighter(who);
    const weapon = fighter.weapons.find((each) => each.id === id);
    const free = freeHands(exchange, fighter);
    if (weapon && handsWanted(weapon) <= free.length) wield(exchange, who, id);
  }
}
