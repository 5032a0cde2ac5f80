import { ownIdsOf } from "./body-plans.ts";
import { spotsOf, type BodyPlan } from "./body.ts";
import { DICE_LIMITS } from "./formula.ts";
import { property, type Property, type ValuesOf } from "./properties.ts";
import type { Aspect } from "./terms.ts";
import { POSSESSION_PROPERTIES, type Possession } from "./weapon.ts";

/** In `covers`, stands for every location of any body: a hide, or scales. */
export const WHOLE_BODY = "all";

function protection(heading: string): Property<number> {
  return property.whole(0, { max: DICE_LIMITS.modifier, headings: [heading] });
}

export const ARMOR_PROPERTIES = {
  ...POSSESSION_PROPERTIES,
  protection: property.group<Record<Aspect, Property<number>>>(
    {
      blunt: protection("Blunt"),
      edged: protection("Edged"),
      piercing: protection("Piercing"),
      fire: protection("Fire"),
    },
    { terms: "Aspect" },
  ),
  material: property.text("", { headings: ["Material"] }),
  rigid: property.flag(false, { headings: ["Rigid"] }),
  worn: property.flag(true),
  /** Location ids. One id covers both sides of the body. */
  covers: property.words([WHOLE_BODY], "Body", { headings: ["Covers"] }),
};

export interface Armor extends Possession, ValuesOf<typeof ARMOR_PROPERTIES> {}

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
