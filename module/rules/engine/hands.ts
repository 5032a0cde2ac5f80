/** What a fighter holds, and in which hands. */
import { partsOf, type BodyPart } from "../model/body.ts";
import type { Fighter } from "../model/fighter.ts";
import { handsNeededFor, isBound, keeperOf, relationsOf } from "../model/relations.ts";
import type { Relation } from "../model/state.ts";
import { NONE } from "../model/terms.ts";
import { chiefMode, isBroken, type Weapon } from "../model/weapon.ts";
import type { Scene } from "./exchange.ts";

/** The ids of the body parts that are maimed or held in a lock. */
function disabledPartsOf(scene: Scene, fighter: Fighter, relations: readonly Relation[]): readonly string[] {
  let disabled = scene.ruleset.uselessParts?.(fighter) ?? NONE;
  for (const relation of relations) if (relation.controller !== fighter.id) disabled = disabled.concat(relation.limbs);
  return disabled;
}

/** The hands that are neither maimed nor locked, whatever they are doing. */
export function soundHands(scene: Scene, fighter: Fighter): BodyPart[] {
  const disabled = disabledPartsOf(scene, fighter, relationsOf(scene, fighter.id));
  return partsOf(fighter.body).filter(({ id, grips }) => grips && !disabled.includes(id));
}

/** A hand that grips a foe, or holds a net that is round one, or a weapon that is bound with theirs. */
export interface BusyHand {
  readonly part: string;
  readonly relation: Relation;
}

function handsServing(fighter: Fighter, relation: Relation, hands: readonly BodyPart[]): readonly BodyPart[] {
  const heldIn = ({ id }: BodyPart): Weapon | undefined => heldBy(fighter, id);
  if (relation.kind === "bind") return hands.filter((part) => isBound(fighter, heldIn(part)?.id ?? ""));
  if (keeperOf(relation) !== fighter.id) return NONE;
  if (relation.kind !== "net") return hands.filter((part) => !heldIn(part)).slice(0, handsNeededFor(relation));
  const net = hands.map(heldIn).find((weapon) => weapon?.weaponType === "net");
  return net ? hands.filter((part) => heldIn(part) === net) : NONE;
}

/** The latest hold is served first, and the off hand is the first to be used. */
export function busyHands(scene: Scene, fighter: Fighter): BusyHand[] {
  const busy: BusyHand[] = [];
  let spare = soundHands(scene, fighter).sort((a, b) => Number(isFavored(fighter, a)) - Number(isFavored(fighter, b)));
  for (const relation of relationsOf(scene, fighter.id).toReversed()) {
    const serving = handsServing(fighter, relation, spare);
    busy.push(...serving.map(({ id }) => ({ part: id, relation })));
    spare = spare.filter((part) => !serving.includes(part));
  }
  return busy;
}

export function hasHands({ body }: Fighter): boolean {
  return partsOf(body).some(({ grips }) => grips);
}

/**
 * Whether the keeper of a grapple or a net has too few hands left for it. A creature without hands holds on as it can,
 * and a snare that was cast with no net needs none.
 */
export function lacksHandsFor(scene: Scene, keeper: Fighter, relation: Relation): boolean {
  const isCast = relation.kind === "net" && keeper.weapons.some(({ weaponType }) => weaponType === "net");
  const needed = isCast ? 1 : handsNeededFor(relation);
  if (needed === 0 || !hasHands(keeper)) return false;
  return busyHands(scene, keeper).filter((hand) => hand.relation === relation).length < needed;
}

/** The ids of the body parts that are maimed, locked or busy with a hold. */
export function uselessPartsOf(scene: Scene, fighter: Fighter): readonly string[] {
  const relations = relationsOf(scene, fighter.id);
  const disabled = disabledPartsOf(scene, fighter, relations);
  return relations.length === 0 ? disabled : disabled.concat(busyHands(scene, fighter).map(({ part }) => part));
}

export function usableParts(scene: Scene, fighter: Fighter): readonly BodyPart[] {
  const parts = partsOf(fighter.body);
  const useless = uselessPartsOf(scene, fighter);
  return useless.length ? parts.filter((part) => !useless.includes(part.id)) : parts;
}

/** What a part holds. A hand whose weapon has been given away or deleted is empty. */
export function heldBy(fighter: Fighter, part: string): Weapon | undefined {
  const id = fighter.state.hands[part];
  return id === undefined ? undefined : fighter.weapons.find((weapon) => weapon.id === id && weapon.quantity > 0);
}

/** A weapon in hand, and the parts that hold it. */
interface Grip {
  readonly weapon: Weapon;
  readonly parts: readonly BodyPart[];
}

/** What a fighter has in hand, and what that was worked out from. */
export interface Holding extends Pick<Fighter, "body" | "handedness"> {
  readonly hands: Fighter["state"]["hands"];
  readonly held: readonly Weapon[];
  /** Includes a weapon of which none is left. */
  readonly grips: readonly Grip[];
}

// A fighter is copied at every change, but seldom their list of weapons, so it serves as the key.
const holdings = new WeakMap<readonly Weapon[], Holding>();

function gatherHolding({ weapons, body, handedness, state: { hands } }: Fighter): Holding {
  const ids = Object.values(hands);
  const inHand = weapons.filter(({ id }) => ids.includes(id));
  const grips = inHand.map((weapon) => ({ weapon, parts: partsOf(body).filter(({ id }) => hands[id] === weapon.id) }));
  const holding = { body, handedness, hands, held: inHand.filter(({ quantity }) => quantity > 0), grips };
  holdings.set(weapons, holding);
  return holding;
}

export function holdingOf(fighter: Fighter): Holding {
  const known = holdings.get(fighter.weapons);
  const isCurrent =
    known?.hands === fighter.state.hands && known.body === fighter.body && known.handedness === fighter.handedness;
  return isCurrent ? known : gatherHolding(fighter);
}

export function partsHolding(fighter: Fighter, weaponId: string): readonly BodyPart[] {
  for (const { weapon, parts } of holdingOf(fighter).grips) if (weapon.id === weaponId) return parts;
  return NONE;
}

export function heldWeapons(fighter: Fighter): readonly Weapon[] {
  return holdingOf(fighter).held;
}

/** Hand weapons that are carried but not held. */
export function sheathedWeapons(fighter: Fighter): Weapon[] {
  const held = heldWeapons(fighter);
  return fighter.weapons.filter((weapon) => {
    const ready = !weapon.limb && weapon.quantity > 0 && !isBroken(weapon) && weapon.weaponType !== "shield";
    return ready && !held.includes(weapon) && chiefMode(weapon)?.type === "melee";
  });
}

export function freeHands(scene: Scene, fighter: Fighter): BodyPart[] {
  return usableParts(scene, fighter).filter((part) => part.grips && !heldBy(fighter, part.id));
}

export function isFavored(fighter: Fighter, part: BodyPart): boolean {
  return fighter.handedness === "both" || !part.side || part.side === fighter.handedness;
}

/** Held only in the hand that the fighter does not favour. */
export function isOffHand(fighter: Fighter, weaponId: string): boolean {
  const parts = partsHolding(fighter, weaponId);
  return parts.length === 1 && parts.every((part) => !isFavored(fighter, part));
}

export function holdsShield(fighter: Fighter): boolean {
  return heldWeapons(fighter).some(({ weaponType }) => weaponType === "shield");
}

/** The favoured hand if it is free, or else any that is. */
export function bestFreeHand(scene: Scene, fighter: Fighter): BodyPart | undefined {
  const free = freeHands(scene, fighter);
  return free.find((part) => isFavored(fighter, part)) ?? free[0];
}

/** What a fighter still carries of a weapon: its own stack first, and then any other of the same kind. */
export function stacksOf({ weapons }: Fighter, { id, slug, name }: Weapon): Weapon[] {
  const alike = weapons.filter((each) => each.id === id || (slug ? each.slug === slug : each.name === name));
  return alike
    .filter((each) => each.quantity > 0 && !isBroken(each))
    .sort((a, b) => Number(b.id === id) - Number(a.id === id));
}
