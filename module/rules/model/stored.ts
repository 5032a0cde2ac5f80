import type { Action, Style } from "./action.ts";
import { fittedTo, type Armor } from "./armor.ts";
import { bodyPlan } from "./body-plans.ts";
import { partsOf, type BodyPlan } from "./body.ts";
import { fighterWith } from "./change.ts";
import type { Fighter, Gear, Position } from "./fighter.ts";
import { byReference, withSlugs, type AddedSkill } from "./skills.ts";
import { FRESH_STATE, type FighterState, type Wound } from "./state.ts";
import { copyOf, EMPTY, isRecord, STARTING_SKILLS } from "./terms.ts";
import type { Impact, Possession, Projectile, StrikeMode, Weapon } from "./weapon.ts";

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

type Body<Item> = Omit<Item, "id" | "name">;

const BLANK_IMPACT: Impact = { dice: 1, sides: 6, modifier: 0, aspect: "blunt" };

export const BLANK_MODE: StrikeMode = {
  name: "",
  type: "melee",
  skill: "melee",
  minParts: 1,
  attackModifier: 0,
  impact: BLANK_IMPACT,
  spread: 0,
  cannotAttack: false,
  noStrength: false,
  tags: [],
  reachModifier: 0,
  block: { enabled: true, modifier: 0 },
  counterstrike: { enabled: true, modifier: 0 },
  projectile: "",
  range: 0,
  draw: 0,
  volley: 1,
  overrides: EMPTY,
};

const BLANK_POSSESSION: Body<Possession> = {
  slug: "",
  quantity: 1,
  dropped: 0,
  wear: 0,
  absorbed: 0,
  loading: 0,
  weight: 0,
  overrides: EMPTY,
};

export const BLANK_WEAPON: Body<Weapon> = {
  ...BLANK_POSSESSION,
  limb: "",
  weaponType: "bludgeon",
  size: "medium",
  traits: [],
  length: 3,
  durability: 10,
  reload: 0,
  modes: {},
};

export const BLANK_TECHNIQUE: Body<Weapon> = {
  ...BLANK_WEAPON,
  limb: "arm",
  weaponType: "natural",
  size: "light",
  length: 0,
  durability: 0,
};

export const BLANK_ARMOR: Body<Armor> = {
  ...BLANK_POSSESSION,
  worn: true,
  material: "",
  rigid: false,
  protection: { blunt: 0, edged: 0, piercing: 0, fire: 0 },
  covers: [],
};

export const BLANK_PROJECTILE: Body<Projectile> = {
  ...BLANK_POSSESSION,
  projectileType: "arrow",
  impact: { ...BLANK_IMPACT, aspect: "piercing" },
};

export const BLANK_GEAR: Body<Gear> = { ...BLANK_POSSESSION, steps: [] };

export const BLANK_ACTION: Body<Action> = {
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
};

export const BLANK_STYLE: Body<Style> = { slug: "", advanced: false, actions: [] };

export const BLANK_SKILL: Body<AddedSkill> = { slug: "", formerSlugs: [], level: 30 };

type StoredTraits = "attributes" | "skills" | "proficiencies" | "size" | "bodyReach" | "handedness" | "overrides";

export const BLANK_ACTOR: Pick<Fighter, StoredTraits> & { readonly bodyPlan: string; readonly state: FighterState } = {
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
  overrides: EMPTY,
  state: FRESH_STATE,
};

function filledIn(fallback: object, given: object): object {
  return Object.keys(given).length > 0 ? copyOf(fallback, given) : fallback;
}

/** The blank's own fields, taken from the sketch where it has them. Nested records are filled in too. */
function complete<Whole extends object>(blank: Whole, sketch: object): Whole {
  const given = sketch as Record<string, unknown>;
  const entries = Object.entries(blank).map(([key, fallback]: [string, unknown]) => {
    const value = given[key] ?? fallback;
    return [key, isRecord(fallback) && isRecord(value) ? filledIn(fallback, value) : value];
  });
  return copyOf(blank, Object.fromEntries(entries) as object);
}

function itemFrom<Whole extends object>(blank: Whole, item: StoredItem): Whole & { id: string; name: string } {
  return copyOf({ id: item._id, name: item.name }, complete(blank, item.system));
}

export function modeFrom(sketch: DeepPartial<StrikeMode>): StrikeMode {
  return complete(BLANK_MODE, sketch);
}

export function weaponFrom(item: StoredItem): Weapon {
  const weapon = itemFrom(item.type === "technique" ? BLANK_TECHNIQUE : BLANK_WEAPON, item);
  const modes = Object.entries(weapon.modes).map(([id, mode]) => [id, modeFrom(mode)] as const);
  return copyOf(weapon, { modes: Object.fromEntries(modes) });
}

export function actionFrom(item: StoredItem): Action {
  const action = itemFrom(BLANK_ACTION, item);
  return action.slug ? action : copyOf(action, { slug: item._id });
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

/** A body can be edited or exchanged after things were put in its hands and wounds were dealt to it. */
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

/** The one copy of a string that is kept for property names. Two such are compared without reading their letters. */
function interned(text: string): string {
  return Object.keys({ [text]: true })[0] ?? text;
}

/** What the table knows of a fighter that their actor does not. */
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
    overrides: system.overrides,
    weapons: ofType("weapon", "technique").map(weaponFrom),
    armor: fittedTo(
      body,
      ofType("armor").map((item) => itemFrom(BLANK_ARMOR, item)),
    ),
    projectiles: ofType("projectile").map((item) => itemFrom(BLANK_PROJECTILE, item)),
    gear: ofType("gear").map((item) => itemFrom(BLANK_GEAR, item)),
    actions: ofType("action").map(actionFrom),
    styles: ofType("style").map(styleFrom),
    state: onBody(body, stateFrom(system.state)),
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
