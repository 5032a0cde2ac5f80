import { TRAIT_GROUP, type Action, type Style } from "./action.ts";
import { ARMOR_PROPERTIES, fittedTo, type Armor } from "./armor.ts";
import { bodyPlan } from "./body-plans.ts";
import { partsOf, type BodyPlan } from "./body.ts";
import { fighterWith } from "./change.ts";
import type { Fighter, Position } from "./fighter.ts";
import { blankOf, property } from "./properties.ts";
import { ONE_TARGET } from "./scope.ts";
import { byReference, withSlugs, type AddedSkill } from "./skills.ts";
import { FRESH_STATE, type FighterState, type Wound } from "./state.ts";
import type { Temperament } from "./temperaments.ts";
import { copyOf, EMPTY, isRecord, STARTING_SKILLS } from "./terms.ts";
import {
  GEAR_PROPERTIES,
  MODE_PROPERTIES,
  PROJECTILE_PROPERTIES,
  TECHNIQUE_PROPERTIES,
  WEAPON_PROPERTIES,
  type StrikeMode,
  type Weapon,
} from "./weapon.ts";

/** Any part of a record, to any depth. */
export type DeepPartial<Whole> = {
  readonly [Key in keyof Whole]?: Whole[Key] extends readonly unknown[]
    ? Whole[Key]
    : Whole[Key] extends object
      ? DeepPartial<Whole[Key]>
      : Whole[Key];
};

/** An item as Foundry stores and exports it. What `system` leaves out takes the blank value. */
export interface StoredItem {
  readonly _id: string;
  readonly name: string;
  readonly type: string;
  readonly system: object;
}

export interface StoredActor {
  readonly name: string;
  readonly type: string;
  readonly system: object;
  readonly items: readonly StoredItem[];
}

/** What every item stores and no rule reads. */
export const LISTING_PROPERTIES = {
  price: property.decimal(0, {
    max: 1e12,
    storedMax: Number.MAX_SAFE_INTEGER,
    section: "carrying",
    headings: ["Price", "Cost"],
  }),
  description: property.html("Description"),
};

/** The properties of each type of item that a fighter carries or strikes with. */
export const POSSESSION_TYPES = {
  weapon: WEAPON_PROPERTIES,
  technique: TECHNIQUE_PROPERTIES,
  armor: ARMOR_PROPERTIES,
  projectile: PROJECTILE_PROPERTIES,
  gear: GEAR_PROPERTIES,
};

export const BLANK_MODE: StrikeMode = blankOf(MODE_PROPERTIES);
const BLANK_WEAPON = blankOf(WEAPON_PROPERTIES);
const BLANK_TECHNIQUE = blankOf(TECHNIQUE_PROPERTIES);
const BLANK_ARMOR = blankOf(ARMOR_PROPERTIES);
const BLANK_PROJECTILE = blankOf(PROJECTILE_PROPERTIES);
const BLANK_GEAR = blankOf(GEAR_PROPERTIES);

/** What an item keeps in its `system`. */
type System<Item> = Omit<Item, "id" | "name">;

export const BLANK_ACTION: System<Action> = {
  slug: "",
  group: "other",
  triggers: ["attack"],
  cost: "action",
  limit: "",
  requires: { ranks: 0, actions: [], proficiencies: [] },
  when: {},
  unless: {},
  strikes: false,
  with: [],
  target: "foe",
  defense: "none",
  steps: [],
  innate: [],
  only: [],
  repeatEvery: 0,
  specialty: "",
  ...ONE_TARGET,
};

export const BLANK_STYLE: System<Style> = { slug: "", advanced: false, actions: [] };

export const BLANK_SKILL: System<AddedSkill> = { slug: "", formerSlugs: [], level: 30 };

type StoredTraits = "attributes" | "skills" | "proficiencies" | "size" | "bodyReach" | "handedness" | "overrides";

export const BLANK_ACTOR: Pick<Fighter, StoredTraits> & {
  readonly bodyPlan: string;
  readonly temperament: Temperament;
  readonly state: FighterState;
} = {
  attributes: {
    strength: 10,
    endurance: 10,
    dexterity: 10,
    agility: 10,
    perception: 10,
    reason: 10,
    will: 10,
    presence: 10,
  },
  skills: STARTING_SKILLS,
  proficiencies: [],
  size: "medium",
  bodyReach: 2,
  handedness: "right",
  bodyPlan: "human",
  temperament: "soldier",
  overrides: EMPTY,
  state: FRESH_STATE,
};

function filledIn(fallback: object, given: object): object {
  return Object.keys(given).length > 0 ? copyOf(fallback, given) : fallback;
}

/** The blank's fields, with the values that `partial` gives for them. Nested records are filled in too. */
function complete<Whole extends object>(blank: Whole, partial: object): Whole {
  const given = partial as Record<string, unknown>;
  const entries = Object.entries(blank).map(([key, fallback]: [string, unknown]) => {
    const value = given[key] ?? fallback;
    return [key, isRecord(fallback) && isRecord(value) ? filledIn(fallback, value) : value];
  });
  return copyOf(blank, Object.fromEntries(entries) as object);
}

function itemFrom<Whole extends object>(blank: Whole, item: StoredItem): Whole & { id: string; name: string } {
  return copyOf({ id: item._id, name: item.name }, complete(blank, item.system));
}

export function modeFrom(partial: DeepPartial<StrikeMode>): StrikeMode {
  return complete(BLANK_MODE, partial);
}

export function weaponFrom(item: StoredItem): Weapon {
  const weapon = itemFrom(item.type === "technique" ? BLANK_TECHNIQUE : BLANK_WEAPON, item);
  const modes = Object.entries(weapon.modes).map(([id, mode]) => [id, modeFrom(mode)] as const);
  return copyOf(weapon, { modes: Object.fromEntries(modes) });
}

export function armorFrom(item: StoredItem): Armor {
  return itemFrom(BLANK_ARMOR, item);
}

export function actionFrom(item: StoredItem): Action {
  const action = itemFrom(BLANK_ACTION, item);
  return action.slug ? action : copyOf(action, { slug: item._id });
}

/** A creature's trait is a passive action that nobody learns. */
export function traitFrom(item: StoredItem): Action {
  return copyOf(actionFrom(item), { group: TRAIT_GROUP, triggers: ["passive"], cost: "free", target: "none" } as const);
}

export function styleFrom(item: StoredItem): Style {
  return itemFrom(BLANK_STYLE, item);
}

export function skillsFrom(items: readonly StoredItem[]): AddedSkill[] {
  return withSlugs(items.filter(({ type }) => type === "skill").map((item) => itemFrom(BLANK_SKILL, item)));
}

function recordOf<Value>(entries: readonly (readonly [string, Value])[]): Readonly<Record<string, Value>> {
  return entries.length > 0 ? Object.fromEntries(entries) : EMPTY;
}

/** A token cannot delete an entry that its base actor has, so a removed entry may be stored as null. */
function withoutNulls<Value>(entries: Readonly<Record<string, Value | null>>): Record<string, Value> {
  return recordOf(Object.entries(entries).filter((entry): entry is [string, Value] => entry[1] !== null));
}

function stateFrom({ tallies, conditions, effects, wounds, relations, hands }: FighterState): FighterState {
  return {
    tallies: recordOf(Object.entries(tallies).filter(([, count]) => count > 0)),
    conditions: withoutNulls(conditions),
    effects: withoutNulls(effects),
    wounds: withoutNulls(wounds),
    relations: withoutNulls(relations),
    hands: withoutNulls(hands),
  };
}

/** Fits hands and wounds to the body as it is now, since a body plan can be edited or swapped afterwards. */
function onBody(body: BodyPlan, state: FighterState): FighterState {
  const grips = ([part]: [string, string]): boolean => partsOf(body).some(({ id, grips: can }) => can && id === part);
  const placed = (wound: Wound): Wound => {
    const locations = partsOf(body).find(({ id }) => id === wound.part)?.locations;
    const moved = locations?.find(({ formerIds }) => formerIds?.includes(wound.location));
    return moved ? { ...wound, location: moved.id } : wound;
  };
  return {
    ...state,
    wounds: recordOf(Object.entries(state.wounds).map(([key, wound]) => [key, placed(wound)])),
    hands: recordOf(Object.entries(state.hands).filter(grips)),
  };
}

/** V8 keeps one copy of each string that is used as a key, and compares such strings by address, which is quicker. */
function interned(text: string): string {
  return Object.keys({ [text]: true })[0] ?? text;
}

/** What a fighter gets from their token, rather than from their actor. */
interface Placement {
  readonly id: string;
  readonly name?: string;
  readonly side?: string;
  readonly position?: Position | null;
}

export function fighterFrom(actor: StoredActor, { id, name, side, position }: Placement): Fighter {
  const system = complete(BLANK_ACTOR, actor.system);
  const ofType = (...types: string[]): StoredItem[] => actor.items.filter((item) => types.includes(item.type));
  const learned = skillsFrom(actor.items);
  const body = bodyPlan(system.bodyPlan);
  const hero = actor.type === "character";
  return {
    id: interned(id),
    name: name ?? actor.name,
    side: interned(side ?? (hero ? "heroes" : "foes")),
    hero,
    attributes: system.attributes,
    skills: { ...byReference(learned, ({ level }) => level), ...system.skills },
    skillNames: byReference(learned, (skill) => skill.name),
    proficiencies: system.proficiencies,
    size: system.size,
    bodyReach: system.bodyReach,
    handedness: system.handedness,
    body,
    temperament: system.temperament,
    overrides: system.overrides,
    weapons: ofType("weapon", "technique").map(weaponFrom),
    armor: fittedTo(body, ofType("armor").map(armorFrom)),
    projectiles: ofType("projectile").map((item) => itemFrom(BLANK_PROJECTILE, item)),
    gear: ofType("gear").map((item) => itemFrom(BLANK_GEAR, item)),
    actions: [...ofType("action").map(actionFrom), ...ofType("trait").map(traitFrom)],
    styles: ofType("style").map(styleFrom),
    state: onBody(body, stateFrom(system.state)),
    darkSight: 0,
    position: position ?? null,
  };
}

/** A fighter who has been copied, as to a worker, made as quick to read as one from `fighterFrom`. */
export function restored(fighter: Fighter): Fighter {
  const { id, side, overrides, state } = fighter;
  return fighterWith(fighter, {
    id: interned(id),
    side: interned(side),
    overrides: Object.keys(overrides).length > 0 ? overrides : EMPTY,
    state: stateFrom(state),
  });
}
