import { cached } from "./cache.ts";
import { say, type Text } from "./text.ts";

export const PART_ROLES = ["head", "arm", "torso", "leg", "tail", "wing"] as const;
export type PartRole = (typeof PART_ROLES)[number];

export const BLEEDING_RISKS = ["none", "low", "medium", "high"] as const;
export type BleedingRisk = (typeof BLEEDING_RISKS)[number];

/** A home-made piece of a body has a `name`; a shipped one is translated from its id. */
interface Named {
  readonly id: string;
  readonly name?: string;
}

export interface BodyLocation extends Named {
  readonly weight: number;
  readonly shock: number;
  readonly bleeding: BleedingRisk;
  /** The id of another location, whose armour covers this one too. */
  readonly armoredAs?: string;
  /** The ids that it shared with other locations until it was armoured differently. Wounds may still name them. */
  readonly formerIds?: readonly string[];
}

export interface BodyPart extends Named {
  readonly role: PartRole;
  readonly side: "left" | "right" | "";
  readonly weight: number;
  /** Whether it can hold an item. */
  readonly grips: boolean;
  readonly locations: readonly BodyLocation[];
  /** Set on registration, where its name and side would not tell it or its locations from another part's. */
  readonly title?: Text;
}

export interface BodyZone extends Named {
  /** How many zone numbers it spans. They run on from the zone before. */
  readonly numbers: number;
  readonly parts: readonly BodyPart[];
}

export interface BodyPlan extends Named {
  readonly zones: readonly BodyZone[];
}

/** One exact place on a body. */
export interface Spot {
  readonly zone: BodyZone;
  readonly part: BodyPart;
  readonly location: BodyLocation;
}

export const partsOf = cached((body: BodyPlan): readonly BodyPart[] => body.zones.flatMap((zone) => zone.parts));

export const spotsOf = cached((body: BodyPlan): readonly Spot[] =>
  body.zones.flatMap((zone) =>
    zone.parts.flatMap((part) => part.locations.map((location) => ({ zone, part, location }))),
  ),
);

/** The location whose armour stands for the whole body's. */
export const chestOf = cached((body: BodyPlan): string => {
  const spots = spotsOf(body);
  return (spots.find(({ part }) => part.role === "torso") ?? spots[0])?.location.id ?? "";
});

export function bodyName(piece: Named): Text {
  return piece.name ?? say(`Body.${piece.id}`);
}

export function partName(part: BodyPart): Text {
  return part.title ?? bodyName(part);
}

export function spotName({ part, location }: Pick<Spot, "part" | "location">): Text {
  if (part.title) return say("BodyPlace", { location: bodyName(location), part: part.title });
  return part.side ? say(`BodySide.${part.side}`, { location: bodyName(location) }) : bodyName(location);
}

function isNamesake(one: Named, other: Named): boolean {
  return (one.name ?? one.id) === (other.name ?? other.id);
}

function titleAmong(parts: readonly BodyPart[], part: BodyPart): Text | undefined {
  const namesakes = parts.filter((other) => isNamesake(other, part));
  const twins = namesakes.filter(({ side }) => side === part.side);
  const sharesLocation = (other: BodyPart): boolean =>
    other !== part &&
    other.side === part.side &&
    other.locations.some((one) => part.locations.some((own) => isNamesake(one, own)));
  if (namesakes.length === 1) return parts.some(sharesLocation) ? bodyName(part) : undefined;
  const name =
    part.side && twins.length < namesakes.length
      ? say(`BodySide.${part.side}`, { location: bodyName(part) })
      : bodyName(part);
  return twins.length > 1 ? say("BodyNumbered", { part: name, number: twins.indexOf(part) + 1 }) : name;
}

/** The plan with a title on each part that needs one, as two right arms do. */
export function withTitles(plan: BodyPlan): BodyPlan {
  const titled = (part: BodyPart): BodyPart => {
    const title = titleAmong(partsOf(plan), part);
    return title ? { ...part, title } : part;
  };
  return { ...plan, zones: plan.zones.map((zone) => ({ ...zone, parts: zone.parts.map(titled) })) };
}

export function totalWeight(entries: readonly { readonly weight: number }[]): number {
  return entries.reduce((sum, entry) => sum + entry.weight, 0);
}

/** The entry on which a roll from 1 to the total weight falls. */
export function byWeight<Entry extends { readonly weight: number }>(entries: readonly Entry[], roll: number): Entry {
  let left = roll;
  for (const entry of entries) {
    left -= entry.weight;
    if (left <= 0) return entry;
  }
  throw new RangeError(`A roll of ${roll} is past the total weight`);
}
