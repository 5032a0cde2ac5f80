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
import { isBroken, type Projectile, type Weapon } from "../../model/weapon.ts";

/** The ids that the two fighters of a trial go by. */
export const SELF = "self";
export const OTHER = "other";

export class Profile {
  /** With their conditions and effects, but no harm. Anything that they have against the other fighter names `OTHER`. */
  readonly fighter: Fighter;
  /** The same with nothing but their arms and armour. */
  base: Profile = this;
  /** The base with what ties them to the other fighter, such as a grapple. */
  tied: Profile = this;
  /** The base with each of their other conditions and effects, one at a time. */
  parts: readonly Profile[] = NONE;

  constructor(fighter: Fighter) {
    this.fighter = fighter;
  }
}

/** One weapon to spare is as good as many, and a quiver is either full or empty. */
const MOST_WEAPONS = 2;
const FULL_QUIVER = 20;

const plainWeapon = cached((weapon: Weapon): Weapon => {
  const wear = isBroken(weapon) ? weapon.durability : 0;
  return { ...weapon, quantity: Math.min(MOST_WEAPONS, weapon.quantity), dropped: 0, absorbed: 0, loading: 0, wear };
});
const plainArmor = cached((piece: Armor): Armor => ({ ...piece, dropped: 0, absorbed: 0, wear: 0 }));
const plainShot = cached((shot: Projectile): Projectile => ({ ...shot, quantity: FULL_QUIVER, dropped: 0 }));

/** What can be struck with as the fighter stands: limbs, what is in hand, and what needs no hand. */
function armsOf({ weapons, state }: Fighter): Weapon[] {
  const held = Object.values(state.hands);
  const isReady = ({ id, limb, modes }: Weapon): boolean =>
    Boolean(limb) || held.includes(id) || Object.values(modes).some(({ minParts }) => minParts === 0);
  return weapons.filter((weapon) => weapon.quantity > 0 && isReady(weapon)).map(plainWeapon);
}

function inOrder<Value>(entries: readonly (readonly [string, Value])[]): Readonly<Record<string, Value>> {
  return entries.length > 0 ? Object.fromEntries(entries.toSorted(([a], [b]) => (a < b ? -1 : 1))) : EMPTY;
}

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
  return {
    ...FRESH_STATE,
    hands: inOrder(Object.entries(state.hands)),
    conditions: inOrder(conditions),
    effects: inOrder(effects),
    relations: inOrder(relations.map((relation) => [relationKey(relation), relation] as const)),
  };
}

/** A profile's fighter, as the other of the two in a trial. */
export const asOther = cached(({ fighter }: Profile): Fighter => {
  const state = plainState(fighter, OTHER, true, [OTHER, SELF]);
  return fighterWith(fighter, { id: OTHER, side: OTHER, state });
});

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

/** All that tells one fighter of a kind from another. */
const NOBODY = {
  id: SELF,
  name: "",
  side: SELF,
  temperament: undefined,
  position: null,
  state: FRESH_STATE,
  weapons: NONE,
  armor: NONE,
  projectiles: NONE,
  gear: NONE,
} as const;

function isSameKind(one: Fighter, other: Fighter): boolean {
  for (const key in one)
    if (one[key as keyof Fighter] !== other[key as keyof Fighter] && !(key in NOBODY)) return false;
  return true;
}

function isHeldBy(scene: Scene, { id }: Fighter, other: string): boolean {
  return relationsOf(scene, id).some((relation) => otherIn(relation, id) === other);
}

/** Whether a fighter's profile is the same to everyone. */
function isTiedToNobody({ state: { effects, relations, conditions } }: Fighter): boolean {
  for (const key in effects) if (effects[key]?.against) return false;
  for (const key in conditions) if (conditions[key]?.until === "hold") return false;
  for (const _key in relations) return false;
  return true;
}

/** A profile depends on nothing but what it is filed under, so it is the same whichever fight first asks for it. */
export class Profiles {
  /** Long descriptions, each with a number that stands for it. */
  readonly #numbers = new Map<string, number>();
  readonly #filed = new Map<string, Profile>();
  /** A fighter is copied at every change, but their attributes are not. */
  readonly #kinds = new WeakMap<object, { readonly basis: Fighter; readonly number: number }>();
  /** The latest profile that was found for each fighter, which serves until something that it keeps has changed. */
  readonly #recent = new Map<string, { fighter: Fighter; readonly profile: Profile }>();

  readonly #numberOf = cached((data: object): number => {
    const described = JSON.stringify(data);
    if (!this.#numbers.has(described)) this.#numbers.set(described, this.#numbers.size);
    return this.#numbers.get(described) ?? 0;
  });

  readonly #armorKey = cached((armor: readonly Armor[]): string =>
    armor.flatMap((piece) => (piece.worn ? this.#numberOf(plainArmor(piece)) : [])).join(),
  );

  #kindOf(fighter: Fighter): number {
    const known = this.#kinds.get(fighter.attributes);
    if (known && isSameKind(known.basis, fighter)) return known.number;
    const number = this.#numberOf(fighterWith(fighter, NOBODY));
    this.#kinds.set(fighter.attributes, { basis: fighter, number });
    return number;
  }

  /** Armour is copied whenever it soaks up a blow, which a profile does not keep. */
  #isUnchanged(was: Fighter, now: Fighter): boolean {
    return (
      hasSameProfile(was, now) &&
      was.projectiles === now.projectiles &&
      (was.armor === now.armor || this.#armorKey(was.armor) === this.#armorKey(now.armor)) &&
      isSameKind(was, now)
    );
  }

  /** A fighter's profile as they stand to one other. */
  of(scene: Scene, fighter: Fighter, other: string): Profile {
    const isAlone = isTiedToNobody(fighter);
    const isHeld = !isAlone && isHeldBy(scene, fighter, other);
    const asked = isAlone ? fighter.id : `${fighter.id} ${other} ${isHeld}`;
    const recent = this.#recent.get(asked);
    if (recent && (recent.fighter === fighter || this.#isUnchanged(recent.fighter, fighter))) {
      recent.fighter = fighter;
      return recent.profile;
    }
    const weapons = armsOf(fighter);
    const projectiles = fighter.projectiles.filter(({ quantity }) => quantity > 0).map(plainShot);
    const items = [...weapons, ...projectiles].map(this.#numberOf).join();
    const kit = `${this.#kindOf(fighter)} ${this.#armorKey(fighter.armor)} ${items}`;
    const profile = this.#profileWith(kit, plainState(fighter, other, isHeld, [SELF, OTHER]), (state) => {
      const armor = fighter.armor.filter(({ worn }) => worn).map(plainArmor);
      return fighterWith(fighter, { ...NOBODY, weapons, projectiles, armor, state });
    });
    this.#recent.set(asked, { fighter, profile });
    return profile;
  }

  #profileWith(kit: string, state: FighterState, fighterIn: (state: FighterState) => Fighter): Profile {
    const key = kit + JSON.stringify(state);
    const known = this.#filed.get(key);
    if (known) return known;
    const profile = new Profile(fighterIn(state));
    this.#filed.set(key, profile);
    const baseWith = (more: Partial<FighterState>): Profile =>
      this.#profileWith(kit, { ...FRESH_STATE, hands: state.hands, ...more }, fighterIn);
    const conditions = Object.entries(state.conditions);
    const held = conditions.filter(([, { until }]) => until === "hold");
    profile.base = baseWith({});
    profile.tied = baseWith({ conditions: inOrder(held), relations: state.relations });
    profile.parts = [
      ...conditions.flatMap((entry) => (held.includes(entry) ? [] : baseWith({ conditions: inOrder([entry]) }))),
      ...Object.entries(state.effects).map((entry) => baseWith({ effects: inOrder([entry]) })),
    ];
    return profile;
  }
}
