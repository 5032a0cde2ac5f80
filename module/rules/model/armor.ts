import { ownIdsOf } from "./body-plans.ts";
import { bodyName, spotsOf, type BodyPlan } from "./body.ts";
import { cached, cachedByName } from "./cache.ts";
import { DICE_LIMITS } from "./formula.ts";
import { property, type Property, type ValuesOf } from "./properties.ts";
import { ASPECTS, NONE, type Aspect } from "./terms.ts";
import { say, type Text } from "./text.ts";
import { CHARGE_PROPERTIES, POSSESSION_PROPERTIES, type Possession } from "./weapon.ts";

/** In `covers`, stands for every location of any body: a hide, or scales. */
export const WHOLE_BODY = "all";

function protection(heading: string): Property<number> {
  return property.whole(0, { max: DICE_LIMITS.modifier, headings: [heading] });
}

export const ARMOR_PROPERTIES = {
  ...POSSESSION_PROPERTIES,
  ...CHARGE_PROPERTIES,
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

/**
 * Pieces of one material are one layer, and a creature's own hide is another. Where no material is given, pieces with the
 * same figures are taken to be of one kind.
 */
function layerOf({ material, covers, protection, overrides }: Armor): string {
  const kind =
    material.trim().toLowerCase() || JSON.stringify([ASPECTS.map((aspect) => protection[aspect]), overrides]);
  return covers.includes(WHOLE_BODY) ? `${WHOLE_BODY} ${kind}` : kind;
}

function stoutness({ protection }: Armor): number {
  return ASPECTS.reduce((sum, aspect) => sum + protection[aspect], 0);
}

function stoutestOfEachLayer(armor: readonly Armor[], location: string): readonly Armor[] {
  const layers = new Map<string, Armor>();
  for (const piece of armor.filter((each) => isWornOver(each, location))) {
    const rival = layers.get(layerOf(piece));
    if (!rival || stoutness(piece) > stoutness(rival)) layers.set(layerOf(piece), piece);
  }
  return [...layers.values()];
}

const layersByLocation = cached((armor: readonly Armor[]) =>
  cachedByName((location) => stoutestOfEachLayer(armor, location)),
);

/** The pieces that protect a location: of each kind that is worn there, only the stoutest, or the first of equals. */
export function layersAt(armor: readonly Armor[], location: string): readonly Armor[] {
  return armor.length === 0 ? NONE : layersByLocation(armor)(location);
}

/** Layers add. */
export function protectionAt(armor: readonly Armor[], location: string, aspect: Aspect): number {
  let total = 0;
  for (const piece of layersAt(armor, location)) total += piece.protection[aspect];
  return total;
}

export function isRigidAt(armor: readonly Armor[], location: string): boolean {
  return layersAt(armor, location).some(({ rigid }) => rigid);
}

/** Why a piece that is worn protects less than it seems to. Empty if all of it counts. */
export function wasteOf(body: BodyPlan, armor: readonly Armor[], piece: Armor): Text[] {
  if (!piece.worn || piece.quantity < 1) return [];
  const locations = new Map(spotsOf(body).map(({ location }) => [location.id, location]));
  const covered = [...locations.values()].filter(({ id }) => isWornOver(piece, id));
  if (covered.length === 0) return [say("Layers.CoversNothing")];
  const counting = (id: string): Armor => layersAt(armor, id).find((each) => layerOf(each) === layerOf(piece)) ?? piece;
  const outdone = covered.filter(({ id }) => counting(id) !== piece);
  const rivals = [...new Set(outdone.map(({ id }) => counting(id)))];
  const isAllOutdone = outdone.length === covered.length;
  if (isAllOutdone && rivals.length === 1) return rivals.map(({ name }) => say("Layers.Doubled", { name }));
  const places = rivals.map((rival) => {
    const shared = outdone.filter(({ id }) => counting(id) === rival);
    return say("Layers.DoubledAt", { name: rival.name, places: shared.map(bodyName) });
  });
  return piece.quantity > 1 && !isAllOutdone ? [say("Layers.Stacked", { count: piece.quantity }), ...places] : places;
}
