import * as v from "valibot";
import { WHOLE_BODY } from "../model/armor.ts";
import type { Change } from "../model/change.ts";
import type { Fighter } from "../model/fighter.ts";
import { badField, wholeNumber } from "../model/input.ts";
import { fighterFrom, type StoredItem } from "../model/stored.ts";
import { say } from "../model/text.ts";
import type { Declaration } from "./declaration.ts";
import { CATALOGUE } from "./known-actions.ts";
import type { Modifier } from "./log.ts";
import type { QuickStage } from "./ruleset.ts";

/** No figure in a quick strike is larger than this. */
const LARGEST = 10_000;

/** A whole number that is `fallback` when left out. */
export function figure(fallback = 0, least = -LARGEST, most = LARGEST): v.GenericSchema<number | undefined, number> {
  return v.optional(wholeNumber(least, most), fallback);
}

export const off = v.optional(v.boolean(), false);

/** The fields that every ruleset's `given` has. */
export const COMMON_GIVEN = {
  ruleset: v.optional(v.string()),
  action: v.optional(v.string()),
  combatRanks: figure(0, 0),
};

export const WEAPON = "weapon";
export const MODE = "mode";

/** A throwaway fighter: the `system` of an actor, and items by id. */
export interface FighterSketch {
  readonly system?: object;
  readonly items?: Readonly<Record<string, { readonly type: string; readonly system: object }>>;
  /** Item ids by hand. */
  readonly hands?: Readonly<Record<string, string>>;
  readonly conditions?: readonly string[];
}

/** A weapon with one mode, under the id `MODE`. It is no longer than a fist, so that reach never counts. */
export function weaponWith(mode: object, weapon: object = {}): { type: string; system: object } {
  return { type: "weapon", system: { length: 0, ...weapon, modes: { [MODE]: mode } } };
}

/** Armour that is the same all over. */
export function armorWith(protection: number, armor: object = {}): { type: string; system: object } {
  const each = { blunt: protection, edged: protection, piercing: protection, fire: protection };
  return { type: "armor", system: { covers: [WHOLE_BODY], protection: each, ...armor } };
}

function build(id: string, { system, items = {}, hands = {}, conditions = [] }: FighterSketch): Fighter {
  const stored = Object.entries(items).map(([_id, item]): StoredItem => ({ _id, name: _id, ...item }));
  const held = conditions.map((name) => [name, { until: "removed", count: 1, level: 1 }] as const);
  const state = { hands, conditions: Object.fromEntries(held) };
  return fighterFrom({ name: id, type: "npc", system: { ...system, state }, items: stored }, { id, side: id });
}

interface StageSketch {
  /** Strikes with the item `WEAPON`, which is in the right hand unless `hands` says otherwise. */
  readonly attacker: FighterSketch;
  readonly target: FighterSketch;
  readonly declaration?: Partial<Declaration>;
  /** The id of the defence that the target makes, if it is open. */
  readonly defense?: string;
  readonly choices?: QuickStage["choices"];
}

/** Builds the two fighters of a quick strike, and teaches the attacker the action that `given` names. */
export function quickStage(given: { action?: string; combatRanks: number }, sketch: StageSketch): QuickStage {
  const action = given.action === undefined ? undefined : CATALOGUE.get(given.action);
  if (given.action !== undefined && !action) throw badField("action", `no action is called "${given.action}"`);
  const bare = build("attacker", { hands: { rightArm: WEAPON }, ...sketch.attacker });
  const overrides = { ...bare.overrides, all: { combatRanks: given.combatRanks } };
  const attacker = { ...bare, overrides, actions: action ? [action] : [] };
  const target = build("target", sketch.target);
  const weapon = attacker.weapons.find(({ id }) => id === WEAPON);
  return {
    attacker,
    target,
    declaration: {
      actor: attacker.id,
      target: target.id,
      weapon,
      mode: MODE,
      action: action?.slug,
      override: true,
      ...sketch.declaration,
    },
    choices: { response: sketch.defense ?? "none", ...sketch.choices },
  };
}

/** Enough health that nobody in a quick strike falls, which would end the action's later steps. */
export const AMPLE_HEALTH = 1_000_000;

export function statedModifiers(value: number): Modifier[] {
  return value ? [{ label: say("Modifier.Stated"), value }] : [];
}

/** How far some changes move one of a fighter's tallies. */
export function tallied(changes: readonly Change[], who: string, key: string): number {
  let sum = 0;
  for (const change of changes)
    if (change.kind === "tally" && change.who === who && change.key === key) sum += change.by;
  return sum;
}
