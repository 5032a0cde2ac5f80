import { ownIdsOf } from "./body-plans.ts";
import { spotsOf, type BodyPlan } from "./body.ts";
import type { Aspect } from "./terms.ts";
import type { Possession } from "./weapon.ts";

/** In `covers`, stands for every location of any body: a hide, or scales. */
export const WHOLE_BODY = "all";

export interface Armor extends Possession {
  readonly worn: boolean;
  readonly material: string;
  readonly rigid: boolean;
  readonly protection: Readonly<Record<Aspect, number>>;
  /** Location ids. One id covers both sides of the body. */
  readonly covers: readonly string[];
}

/** Armour as this body wears it: also over each location that is armoured as one which it covers. */
export function fittedTo(body: BodyPlan, armor: readonly Armor[]): readonly Armor[] {
  const locations = spotsOf(body).flatMap(({ location }) => (location.armoredAs || location.formerIds ? location : []));
  if (locations.length === 0) return armor;
  return armor.map((piece) => {
    const covered = locations.filter((location) =>
      [location.armoredAs ?? "", ...ownIdsOf(location)].some((id) => piece.covers.includes(id)),
    );
    return { ...piece, covers: [...new Set([...piece.covers, ...covered.map(({ id }) => id)])] };
  });
}

export function isWornOver(armor: Armor, location: string): boolean {
  return armor.worn && armor.quantity > 0 && (armor.covers.includes(location) || armor.covers.includes(WHOLE_BODY));
}

/** Layers add. */
export function protectionAt(armor: readonly Armor[], location: string, aspect: Aspect): number {
  let total = 0;
  for (const piece of armor) if (isWornOver(piece, location)) total += piece.protection[aspect];
  return total;
}

export function isRigidAt(armor: readonly Armor[], location: string): boolean {
  return armor.some((piece) => piece.rigid && isWornOver(piece, location));
}
