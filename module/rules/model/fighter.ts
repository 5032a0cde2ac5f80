import type { Action, Style } from "./action.ts";
import type { Armor } from "./armor.ts";
import type { BodyPlan } from "./body.ts";
import { conditionKind, type ConditionId } from "./conditions.ts";
import type { Condition, FighterState } from "./state.ts";
import type { Temperament } from "./temperaments.ts";
import { EMPTY, type Attribute, type Handedness, type Overrides, type Size } from "./terms.ts";
import type { Charged, Projectile, Weapon } from "./weapon.ts";

/** Where a fighter stands. Lengths are in feet, and `x` and `y` give the centre. */
export interface Position {
  readonly x: number;
  readonly y: number;
  readonly elevation: number;
  readonly width: number;
  /** Degrees clockwise from south, or null where facing is not played. */
  readonly facing: number | null;
}

/** Its steps are what using it does. That takes a charge if it holds any, and otherwise one of it. */
export interface Gear extends Charged {}

/** A fighter as plain data. Nothing changes one in place: `applyChange` makes another. */
export interface Fighter {
  readonly id: string;
  /** The name that everyone at the table may know. */
  readonly name: string;
  readonly side: string;
  /** Whether they are one of the players' characters. */
  readonly hero: boolean;
  readonly attributes: Readonly<Record<Attribute, number>>;
  /** A skill that comes from an item is here under its slug, and again under whatever else it answers to. */
  readonly skills: Readonly<Record<string, number>>;
  /** The names of the skills that come from items. */
  readonly skillNames: Readonly<Record<string, string>>;
  readonly proficiencies: readonly string[];
  readonly size: Size;
  readonly bodyReach: number;
  readonly handedness: Handedness;
  readonly body: BodyPlan;
  /** A soldier if left out. */
  readonly temperament?: Temperament;
  readonly overrides: Overrides;
  readonly weapons: readonly Weapon[];
  readonly armor: readonly Armor[];
  readonly projectiles: readonly Projectile[];
  readonly gear: readonly Gear[];
  readonly actions: readonly Action[];
  readonly styles: readonly Style[];
  readonly state: FighterState;
  /** Feet that their token sees with no light. */
  readonly darkSight?: number;
  readonly position: Position | null;
}

export function skillOf(fighter: Fighter, skill: string): number {
  return fighter.skills[skill] ?? 0;
}

export function ranksIn(skillLevel: number): number {
  return Math.max(0, Math.floor((skillLevel - 25) / 5));
}

export function combatRanks(fighter: Fighter): number {
  const stated = fighter.overrides.all?.combatRanks;
  return typeof stated === "number" ? stated : ranksIn(skillOf(fighter, "melee"));
}

/** Ranks in the skill that a weapon is used with. */
export function weaponRanks(fighter: Fighter, skill: string): number {
  return skill === "melee" ? combatRanks(fighter) : ranksIn(skillOf(fighter, skill));
}

/** The ranks of someone who has finished their drill. */
const DRILLED_RANKS = 5;

/** Ranks beyond the drill, in Melee or Dodge, for the rulesets in which a defender makes no roll of skill. */
export function defenseRanks(fighter: Fighter): number {
  return Math.max(0, Math.max(combatRanks(fighter), ranksIn(skillOf(fighter, "dodge"))) - DRILLED_RANKS);
}

/** Tallies are few, come in many shapes and are mostly absent, so a search is quicker than a look-up. */
export function tallyOf({ state: { tallies } }: Fighter, key: string): number {
  if (tallies !== EMPTY) for (const name in tallies) if (name === key) return tallies[name] ?? 0;
  return 0;
}

export function conditionOf({ state: { conditions } }: Fighter, id: ConditionId): Condition | undefined {
  return conditions === EMPTY ? undefined : conditions[id];
}

/** The level of a condition, or 0 without it. */
export function levelOf(fighter: Fighter, condition: ConditionId): number {
  return conditionOf(fighter, condition)?.level ?? 0;
}

export function has(fighter: Fighter, condition: ConditionId): boolean {
  return conditionOf(fighter, condition) !== undefined;
}

export function isOut({ state: { conditions } }: Fighter): boolean {
  if (conditions !== EMPTY) for (const id in conditions) if (conditionKind(id).out) return true;
  return false;
}

export function isHelpless({ state: { conditions } }: Fighter): boolean {
  if (conditions !== EMPTY) for (const id in conditions) if (conditionKind(id).helpless) return true;
  return false;
}

export function areFoes(a: Fighter, b: Fighter): boolean {
  return a.side !== b.side;
}
