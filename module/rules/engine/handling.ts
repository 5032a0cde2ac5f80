import type { BodyPart } from "../model/body.ts";
import { possessionOf, type Change } from "../model/change.ts";
import type { Fighter } from "../model/fighter.ts";
import { otherIn } from "../model/relations.ts";
import { copyOf, NONE } from "../model/terms.ts";
import { Refusal, say } from "../model/text.ts";
import { chiefMode, type Weapon } from "../model/weapon.ts";
import { benefitOf, FREE_DRAW } from "./benefits.ts";
import { pay } from "./budget.ts";
import type { Exchange, Scene } from "./exchange.ts";
import { busyHands, freeHands, heldBy, isFavored, partsHolding, soundHands, stacksOf, type BusyHand } from "./hands.ts";

/** The share of spent ammunition, rounded down, that is broken or never found. */
const AMMUNITION_LOST = 0.5;

function weaponOf(fighter: Fighter, weaponId: string): Weapon {
  const weapon = fighter.weapons.find(({ id, limb }) => id === weaponId && !limb);
  if (!weapon) throw new Refusal(say("Obstacle.NotCarried"));
  return weapon;
}

/** The fewest hands in which the weapon's first mode can be used. */
export function handsWanted(weapon: Weapon): number {
  return Math.max(1, chiefMode(weapon)?.minParts ?? 1);
}

function asCost(change: Change, paid: true | undefined): Change {
  return paid ? copyOf(change, { paid }) : change;
}

/** Puts a weapon away. */
export function stow(exchange: Exchange, who: string, weaponId: string, paid?: true): void {
  for (const part of partsHolding(exchange.fighter(who), weaponId)) {
    exchange.change(asCost({ kind: "hands", who, key: part.id, value: null }, paid));
  }
}

function busyRefusal(exchange: Exchange, { id, name }: Fighter, { relation }: BusyHand): Refusal {
  return new Refusal(say(`Hands.Busy.${relation.kind}`, { name, foe: exchange.fighter(otherIn(relation, id)).name }));
}

/** A net that is round a foe, or a weapon in a bind, stays in its hand. */
function checkUntied(exchange: Exchange, fighter: Fighter, parts: readonly BodyPart[]): void {
  const tied = busyHands(exchange, fighter).find(
    ({ part }) => heldBy(fighter, part) && parts.some(({ id }) => id === part),
  );
  if (tied) throw busyRefusal(exchange, fighter, tied);
}

/** Puts a weapon away by the fighter's own choice, which a net or a bind does not allow. */
export function putAway(exchange: Exchange, who: string, weaponId: string): void {
  const fighter = exchange.fighter(who);
  checkUntied(exchange, fighter, partsHolding(fighter, weaponId));
  stow(exchange, who, weaponId);
}

/** Free hands first, and the favoured one first unless it is a shield. A shield never takes a weapon's place to spare a hold. */
function bestHandsFor(scene: Scene, fighter: Fighter, weapon: Weapon): BodyPart[] {
  const isShield = weapon.weaponType === "shield";
  const spared = isShield ? NONE : busyHands(scene, fighter);
  const rank = (part: BodyPart): number => {
    const isFull = (heldBy(fighter, part.id) ?? weapon) !== weapon;
    const isBusy = spared.some((hand) => hand.part === part.id);
    return Number(isFavored(fighter, part) === isShield) + 2 * Number(isFull) + 4 * Number(isBusy);
  };
  return soundHands(scene, fighter)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, handsWanted(weapon));
}

/** A grip on a foe can pass from one hand to another, but there must be an empty one for it. */
function checkGripsKept(exchange: Exchange, fighter: Fighter, weapon: Weapon, filled: readonly BodyPart[]): void {
  const grips = busyHands(exchange, fighter).filter(({ part }) => !heldBy(fighter, part));
  const empty = soundHands(exchange, fighter).filter(
    (part) => !filled.includes(part) && (heldBy(fighter, part.id) ?? weapon) === weapon,
  );
  const lost = grips[empty.length];
  if (lost) throw busyRefusal(exchange, fighter, lost);
}

/** Takes a weapon in the given hands, or else in as many as it needs. Whatever those hands held is put away. */
export function wield(exchange: Exchange, who: string, weaponId: string, parts?: readonly string[]): void {
  const fighter = exchange.fighter(who);
  const weapon = weaponOf(fighter, weaponId);
  if (weapon.quantity < 1) throw new Refusal(say(weapon.dropped ? "Obstacle.Dropped" : "Obstacle.NotCarried"));
  const chosen = parts
    ? soundHands(exchange, fighter).filter((part) => parts.includes(part.id))
    : bestHandsFor(exchange, fighter, weapon);
  if (chosen.length < (parts?.length ?? 1)) throw new Refusal(say("Obstacle.NoHand"));
  checkUntied(exchange, fighter, [...chosen, ...partsHolding(fighter, weaponId)]);
  checkGripsKept(exchange, fighter, weapon, chosen);
  if (partsHolding(fighter, weaponId).length === 0 && !benefitOf(exchange, fighter, FREE_DRAW))
    pay(exchange, who, "move");
  stow(exchange, who, weaponId);
  for (const part of chosen) exchange.change({ kind: "hands", who, key: part.id, value: weaponId });
}

function putOnGround(exchange: Exchange, who: string, item: string, paid?: true): void {
  exchange.change(asCost({ kind: "item", who, item, counter: "quantity", by: -1 }, paid));
  exchange.change(asCost({ kind: "item", who, item, counter: "dropped", by: 1 }, paid));
}

/** One of an item goes from the fighter to the ground. */
export function leaveBehind(exchange: Exchange, who: string, item: string, paid?: true): void {
  stow(exchange, who, item, paid);
  putOnGround(exchange, who, item, paid);
}

/** Spends a second of a weapon that is about to be thrown. False if there is no second. */
export function throwAnother(exchange: Exchange, who: string, weapon: Weapon): boolean {
  const spare = stacksOf(exchange.fighter(who), weapon).find(({ id, quantity }) => id !== weapon.id || quantity > 1);
  if (spare) (spare.id === weapon.id ? putOnGround : leaveBehind)(exchange, who, spare.id, true);
  return spare !== undefined;
}

export function drop(exchange: Exchange, who: string, weapon: Weapon): void {
  if (weapon.limb || partsHolding(exchange.fighter(who), weapon.id).length === 0) return;
  leaveBehind(exchange, who, weapon.id);
  exchange.note(who, say("Note.Dropped", { name: exchange.fighter(who).name, item: weapon.name }), "bad");
}

/** Tokens of one actor share their item ids, so a copy needs one of its own, of the same length. */
function idForCopy(taker: Fighter, id: string): string {
  for (let number = 10; ; number += 1) {
    const candidate = id.slice(0, -String(number).length) + number;
    if (!possessionOf(taker, candidate)) return candidate;
  }
}

/** One of a weapon passes from its owner into another fighter's hand. */
function takeFrom(exchange: Exchange, from: string, weapon: Weapon, who: string, hand: string): void {
  const item = idForCopy(exchange.fighter(who), weapon.id);
  stow(exchange, from, weapon.id);
  exchange.change({ kind: "item", who, item, counter: "quantity", by: 1, taken: { from, weapon } });
  exchange.change({ kind: "item", who: from, item: weapon.id, counter: "quantity", by: -1 });
  exchange.change({ kind: "hands", who, key: hand, value: item });
}

/** One fighter takes a weapon out of another's hand. If they have no hand free for it, it falls. */
export function seize(exchange: Exchange, who: string, from: string, weapon: Weapon): void {
  const taker = exchange.fighter(who);
  const [hand] = freeHands(exchange, taker);
  if (!hand) return drop(exchange, from, weapon);
  takeFrom(exchange, from, weapon, who, hand.id);
  exchange.note(who, say("Note.Catches", { name: taker.name, item: weapon.name }), "good");
}

/** Gathers all of a weapon from the ground, or what can be saved of some ammunition. */
export function pickUp(exchange: Exchange, who: string, item: string): void {
  const { name, weapons, projectiles } = exchange.fighter(who);
  const lying = [...weapons, ...projectiles].find(({ id }) => id === item);
  if (!lying?.dropped) throw new Refusal(say("Obstacle.NothingDropped"));
  pay(exchange, who, "move");
  const lost = projectiles.some(({ id }) => id === item) ? Math.floor(lying.dropped * AMMUNITION_LOST) : 0;
  const found = lying.dropped - lost;
  exchange.change({ kind: "item", who, item, counter: "dropped", by: -lying.dropped });
  exchange.change({ kind: "item", who, item, counter: "quantity", by: found });
  exchange.note(
    who,
    say(`Campaign.Note.${lost ? "RecoversSome" : "Recovers"}`, { name, item: lying.name, found, lost }),
  );
}
