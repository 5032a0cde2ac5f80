/** A fighter's armour as one figure, for the rulesets whose blows do not fall on any one place. */
import { protectionAt, type Armor } from "./armor.ts";
import { totalWeight, type BodyPlan, type PartRole } from "./body.ts";
import { cached } from "./cache.ts";
import type { Fighter } from "./fighter.ts";
import { tidied, type Aspect } from "./terms.ts";

type Region = "trunk" | "head" | "limbs";

/** A foe goes for the vitals, so these count for more than their area. */
const REGION_WEIGHTS: Readonly<Record<Region, number>> = { trunk: 2, head: 1, limbs: 1 };

function regionOf(role: PartRole): Region {
  return role === "torso" ? "trunk" : role === "head" ? "head" : "limbs";
}

/** Within a region, each location counts by how often it is struck. */
const placesOf = cached((body: BodyPlan): readonly { id: string; weight: number }[] => {
  const places = body.zones.flatMap(({ numbers, parts }) =>
    parts.flatMap(({ role, weight: ofPart, locations }) =>
      locations.map(({ id, weight }) => ({
        id,
        region: regionOf(role),
        weight: (numbers * ofPart * weight) / totalWeight(parts) / totalWeight(locations),
      })),
    ),
  );
  return places.map(({ id, region, weight }) => {
    const whole = totalWeight(places.filter((place) => place.region === region));
    return { id, weight: (REGION_WEIGHTS[region] * weight) / whole };
  });
});

const known = cached((_body: BodyPlan) => cached((_armor: readonly Armor[]): Partial<Record<Aspect, number>> => ({})));

function meanOver(body: BodyPlan, armor: readonly Armor[], aspect: Aspect): number {
  const places = placesOf(body);
  const sum = places.reduce((total, { id, weight }) => total + weight * protectionAt(armor, id, aspect), 0);
  return tidied(sum / totalWeight(places));
}

/** The mean protection over the body, of which the trunk is half, the head a quarter and the limbs a quarter. */
export function overallProtection({ body, armor }: Fighter, aspect: Aspect): number {
  return armor.length === 0 ? 0 : (known(body)(armor)[aspect] ??= meanOver(body, armor, aspect));
}
