/**
 * A fighter with all that does not bear on the choice of a move taken away: who they are, where they stand, and the harm
 * and budgets that change from moment to moment. Ten goblins have one profile, and what is learned of it serves all.
 */
import type { Scene } from "../../engine/exchange.ts";
import type { Armor } from "../../model/armor.ts";
import { cached } from "../../model/cache.ts";
import { fighterWith } from "../../model/change.ts";
import type { Fighter } from "../../model/fighter.ts";
import { otherIn, relationKey, relationsOf } from "../../model/relations.ts";
import { FRESH_STATE, type FighterState, type Lasting } from "../../model/state.ts";
import { EMPTY, keyFor, NONE } from "../../model/terms.ts";
import { isBroken, type Possession, type Projectile, type Weapon } from "../../model/weapon.ts";

/** The ids that the two fighters of a trial go by. */
export const SELF = "self";
export const OTHER = "other";

export interface Profile {
  readonly number: number;
  /** With their conditions and effects, but no harm. Anything that they have against the other fighter names `OTHER`. */
  readonly fighter: Fighter;
  /** The same with only their arms and their hold on the other fighter. Null if they have no more than that. */
  readonly base: Profile | null;
}

/** Ammunition is counted no further than this. */
const PLENTY = 2;

function plainItem<Item extends Possession>(item: Item): Item {
  return { ...item, quantity: Math.min(PLENTY, item.quantity), dropped: 0, absorbed: 0 };
}

function plainWeapon(weapon: Weapon): Weapon {
  return {
    ...plainItem(weapon),
    wear: isBroken(weapon) ? weapon.durability : 0,
  };
}

const weaponsKey = cached((weapons: readonly Weapon[]): string =>
  weapons
    .map(plainWeapon)
    .map(({ id, quantity, wear, loading }) => [id, quantity, wear, loading].join())
    .join(),
);

const UNCOUNTED = { quantity: 1, dropped: 0, absorbed: 0, wear: 0, loading: 0 };

const kitKey = cached((items: readonly (Weapon | Armor)[]): string =>
  items.map((item) => ("worn" in item && !item.worn ? "" : item.id)).join(),
);

const ammunitionKey = cached((shots: readonly Projectile[]): string =>
  shots.map(({ quantity }) => Math.min(PLENTY, quantity)).join(),
);

/** What follows from a hold by someone else would end at once in a trial, so it is given a time instead. */
function plainLasting<Entry extends Lasting>(entry: Entry, isHeld: boolean): Entry {
  const until = entry.until === "hold" && !isHeld ? "fight" : entry.until;
  return { ...entry, until, count: 1 };
}

/** `names` gives the id in the trial of each of the two fighters. */
function plainState(
  { id, state }: Fighter,
  other: string,
  isHeld: boolean,
  names: readonly [string, string],
): FighterState {
  const renamed = (who: string): string => (who === id ? names[0] : who === other ? names[1] : "");
  const effects = Object.entries(state.effects)
    .filter(([, { against }]) => !against || against === other)
    .map(
      ([key, effect]) =>
        [
          key.replace(`:${keyFor(other)}`, `:${names[1]}`),
          { ...plainLasting(effect, isHeld), label: "", against: renamed(effect.against) },
        ] as const,
    );
  const relations = Object.values(state.relations)
    .filter(({ partner }) => partner === other)
    .map((relation) => ({
      ...relation,
      initiator: names[0],
      partner: names[1],
      controller: renamed(relation.controller),
    }));
  const conditions = Object.entries(state.conditions)
    .filter(([, { until }]) => until !== "harm")
    .map(([key, condition]) => [key, plainLasting(condition, isHeld)] as const);
  const inOrder = <Value>(entries: readonly (readonly [string, Value])[]): Readonly<Record<string, Value>> =>
    entries.length > 0 ? Object.fromEntries(entries.toSorted(([a], [b]) => (a < b ? -1 : 1))) : EMPTY;
  return {
    ...FRESH_STATE,
    hands: inOrder(Object.entries(state.hands)),
    conditions: inOrder(conditions),
    effects: inOrder(effects),
    relations: inOrder(relations.map((relation) => [relationKey(relation), relation] as const)),
  };
}

/** A profile's fighter, as the other of the two in a trial. */
export function asOther({ fighter }: Profile): Fighter {
  const isHeld = Object.values(fighter.state.conditions).some(({ until }) => until === "hold");
  return fighterWith(fighter, {
    id: OTHER,
    side: OTHER,
    state: plainState(fighter, OTHER, isHeld || fighter.state.relations !== EMPTY, [OTHER, SELF]),
  });
}

/** Whether two states of a fighter differ in nothing that a profile keeps. It errs toward saying that they differ. */
export function hasSameProfile(one: Fighter, other: Fighter): boolean {
  const [a, b] = [one.state, other.state];
  return (
    a.conditions === b.conditions &&
    a.effects === b.effects &&
    a.relations === b.relations &&
    a.hands === b.hands &&
    one.weapons === other.weapons
  );
}

/** The latest profile that was found for a fighter, which serves until something that it keeps has changed. */
interface Recent {
  readonly fighter: Fighter;
  readonly profile: Profile;
}

/** A profile depends on nothing but what it is filed under, so it is the same whichever fight first asks for it. */
export class Profiles {
  readonly #kinds = new Map<string, Fighter>();
  /** A fighter is copied at every change, but their attributes are not. */
  readonly #kindsByAttributes = new WeakMap<
    object,
    { readonly basis: Fighter; readonly kit: string; readonly kind: Fighter }[]
  >();
  readonly #byKind = new Map<Fighter, Map<string, Profile>>();
  readonly #recent = new Map<string, Recent>();
  #count = 0;

  #kindOf(fighter: Fighter): Fighter {
    const kit = kitKey(fighter.weapons) + kitKey(fighter.armor);
    const seen = this.#kindsByAttributes.get(fighter.attributes) ?? [];
    const known = seen.find((each) => each.kit === kit && isSameKind(each.basis, fighter));
    if (known) return known.kind;
    const armor = fighter.armor.map((piece) => ({ ...plainItem(piece), wear: 0 }));
    const nobody = { id: SELF, name: "", side: SELF, temperament: undefined, position: null, state: FRESH_STATE };
    const fresh = fighterWith(fighter, { ...nobody, weapons: NONE, projectiles: NONE, gear: NONE, armor });
    const carried = [...fighter.weapons, ...fighter.projectiles].map((item) => ({ ...item, ...UNCOUNTED }));
    const described = JSON.stringify([fresh, carried]);
    const kind = this.#kinds.get(described) ?? fresh;
    this.#kinds.set(described, kind);
    this.#kindsByAttributes.set(fighter.attributes, [...seen, { basis: fighter, kit, kind }]);
    return kind;
  }

  /** A fighter's profile as they stand to one other. */
  of(scene: Scene, fighter: Fighter, other: string): Profile {
    const isAlone = isTiedToNobody(fighter);
    const asked = isAlone ? fighter.id : `${fighter.id} ${other} ${isHeldBy(scene, fighter, other)}`;
    const recent = this.#recent.get(asked);
    if (recent && isUnchanged(recent.fighter, fighter)) return recent.profile;
    const kind = this.#kindOf(fighter);
    const state = plainState(fighter, other, !isAlone && isHeldBy(scene, fighter, other), [SELF, OTHER]);
    const profile = this.#filed(kind, state, fighter);
    this.#recent.set(asked, { fighter, profile });
    return profile;
  }

  #filed(kind: Fighter, state: FighterState, owner: Fighter): Profile {
    const key = JSON.stringify(state) + weaponsKey(owner.weapons) + ammunitionKey(owner.projectiles);
    const profiles = this.#byKind.get(kind) ?? new Map<string, Profile>();
    this.#byKind.set(kind, profiles);
    const known = profiles.get(key);
    if (known) return known;
    const conditions = Object.entries(state.conditions);
    const held = conditions.filter(([, { until }]) => until === "hold");
    const isBase = state.effects === EMPTY && held.length === conditions.length;
    const base = isBase
      ? null
      : this.#filed(kind, { ...state, effects: EMPTY, conditions: Object.fromEntries(held) }, owner);
    const items = { weapons: owner.weapons.map(plainWeapon), projectiles: owner.projectiles.map(plainItem) };
    const profile = { number: (this.#count += 1), fighter: fighterWith(kind, { state, ...items }), base };
    profiles.set(key, profile);
    return profile;
  }
}

function isHeldBy(scene: Scene, { id }: Fighter, other: string): boolean {
  return relationsOf(scene, id).some((relation) => otherIn(relation, id) === other);
}

function isSameKind(one: Fighter, other: Fighter): boolean {
  return (
    one.attributes === other.attributes &&
    one.actions === other.actions &&
    one.skills === other.skills &&
    one.overrides === other.overrides &&
    one.proficiencies === other.proficiencies &&
    one.body === other.body &&
    one.size === other.size &&
    one.hero === other.hero
  );
}

/** Armour is copied whenever it soaks up a blow, which a profile does not keep. */
function isUnchanged(was: Fighter, now: Fighter): boolean {
  if (was === now) return true;
  return (
    hasSameProfile(was, now) &&
    kitKey(was.armor) === kitKey(now.armor) &&
    was.projectiles === now.projectiles &&
    isSameKind(was, now)
  );
}

/** Whether a fighter's profile is the same to everyone. */
function isTiedToNobody({ state: { effects, relations, conditions } }: Fighter): boolean {
  for (const key in effects) if (effects[key]?.against) return false;
  for (const key in conditions) if (conditions[key]?.until === "hold") return false;
  for (const _key in relations) return false;
  return true;
}
