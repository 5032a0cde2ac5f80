import { allowancesOf } from "../../module/rules/engine/budget.ts";
import { english, Fight, fighter } from "./fight.ts";

/** Every attribute is tier 3, a d4, and so is every mastery unless `tier` says otherwise. Nobody falls by accident. */
export function adept(id, { tier = 3, mastery = {}, skills = {}, ...rest } = {}) {
  const level = (tier - 1) * 15;
  const overrides = { mastery: { health: 50, singleStyle: 0, ...mastery } };
  const levels = { melee: level, archery: level, throwing: level, ...skills };
  return fighter(id, { hold: ["broadsword"], skills: levels, overrides, ...rest });
}

export function archer(id, options = {}) {
  return adept(id, { hold: ["shortbow", "shortbow"], items: [ARROWS], ...options });
}

export const ARROWS = { _id: "arrows", name: "Arrows", type: "projectile", system: { quantity: 12 } };

export function suit(cutting, durability, system = { covers: ["thorax"] }) {
  return {
    _id: "suit",
    name: "Suit",
    type: "armor",
    system: { ...system, overrides: { mastery: { cutting, durability } } },
  };
}

export function duel(a = {}, b = {}, ...others) {
  return new Fight("mastery", [adept("a", a), adept("b", b), ...others]);
}

export const CUT = { actor: "a", target: "b", weapon: "broadsword" };
export const SHOT = { actor: "a", target: "b", weapon: "shortbow" };
export const LOW = { attribute: [1], weapon: [1] };
export const DEFEND = { response: "defend" };

/** The sides of each roll, by its English label. */
export function sides({ log }) {
  return Object.fromEntries(log.filter(({ kind }) => kind === "roll").map((roll) => [english(roll.label), roll.sides]));
}

export function sum({ log }, label) {
  return log.find((entry) => entry.kind === "sum" && english(entry.label) === label)?.total;
}

export function apLeft(fight, id) {
  return allowancesOf(fight.scene, fight.get(id)).find(({ key }) => key === "round:ap").left;
}

export function offerOf({ offers }, action) {
  return offers.find(({ declaration }) => declaration.action === action);
}

export function condition(name, level = 1) {
  return { state: { conditions: { [name]: { until: "removed", count: 1, level } } } };
}
