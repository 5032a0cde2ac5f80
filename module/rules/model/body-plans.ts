/** Edits to a world's body plans that leave other people's plans, and fighters' wounds and armour, as they were. */
import * as v from "valibot";
import {
  BLEEDING_RISKS,
  PART_ROLES,
  spotsOf,
  withTitles,
  type BleedingRisk,
  type BodyLocation,
  type BodyPart,
  type BodyPlan,
  type BodyZone,
  type PartRole,
} from "./body.ts";
import { read, slug, wholeNumber } from "./input.ts";
import { slugOf } from "./terms.ts";

type Row = readonly [id: string, weight: number, shock: number, bleeding: BleedingRisk];

function locations(...rows: Row[]): BodyLocation[] {
  return rows.map(([id, weight, shock, bleeding]) => ({ id, weight, shock, bleeding }));
}

function single(id: string, role: PartRole, numbers: number, places: BodyLocation[]): BodyZone {
  return { id, numbers, parts: [{ id, role, side: "", weight: 1, grips: false, locations: places }] };
}

function pair(id: string, limb: string, role: PartRole, numbers: number, places: BodyLocation[]): BodyZone {
  const sides = ["right", "left"] as const;
  const parts = sides.map((side): BodyPart => ({
    id: side + limb,
    role,
    side,
    weight: 1,
    grips: role === "arm",
    locations: places,
  }));
  return { id, numbers, parts };
}

const HEAD = locations(["skull", 50, 5, "low"], ["face", 30, 4, "medium"], ["neck", 20, 5, "high"]);
const ARM = locations(
  ["shoulder", 30, 3, "medium"],
  ["upperArm", 30, 1, "low"],
  ["elbow", 10, 2, "low"],
  ["forearm", 20, 1, "low"],
  ["hand", 10, 2, "none"],
);
const TORSO = locations(["thorax", 40, 4, "medium"], ["abdomen", 40, 4, "high"], ["pelvis", 20, 4, "medium"]);
const LEG = locations(
  ["thigh", 40, 3, "medium"],
  ["knee", 10, 2, "low"],
  ["calf", 30, 1, "low"],
  ["foot", 20, 2, "none"],
);
const BEAST_LEG = locations(["haunch", 45, 3, "medium"], ["shank", 35, 1, "low"], ["paw", 20, 2, "none"]);

function upright(id: string, [head, arms, torso, legs]: readonly [number, number, number, number]): BodyPlan {
  return {
    id,
    zones: [
      single("head", "head", head, HEAD),
      pair("arms", "Arm", "arm", arms, ARM),
      single("torso", "torso", torso, TORSO),
      pair("legs", "Leg", "leg", legs, LEG),
    ],
  };
}

export const HUMAN = upright("human", [1, 4, 4, 6]);

const SHIPPED: readonly BodyPlan[] = [
  HUMAN,
  // From the ground, most of a giant is leg.
  upright("giant", [1, 4, 5, 14]),
  withTitles({
    id: "quadruped",
    zones: [
      single("head", "head", 2, HEAD),
      pair("forelegs", "Foreleg", "leg", 3, BEAST_LEG),
      single("torso", "torso", 6, TORSO),
      pair("hindlegs", "Hindleg", "leg", 3, BEAST_LEG),
      single("tail", "tail", 1, locations(["tail", 100, 1, "none"])),
    ],
  }),
  {
    id: "serpent",
    zones: [
      single("head", "head", 2, HEAD),
      single("coils", "torso", 9, locations(["foreCoils", 50, 4, "medium"], ["hindCoils", 50, 3, "medium"])),
      single("tail", "tail", 4, locations(["tail", 100, 1, "low"])),
    ],
  },
];

/** The most zones in a plan, parts in a zone or locations in a part. */
export const MOST_PIECES = 30;

const named = { id: slug, name: v.optional(v.string()) };
const weight = wholeNumber(1, 1000);
const some = <Item extends v.GenericSchema>(item: Item): v.GenericSchema<unknown, v.InferOutput<Item>[]> =>
  v.pipe(v.array(item), v.minLength(1), v.maxLength(MOST_PIECES));
const LocationSchema = v.object({
  ...named,
  weight,
  shock: wholeNumber(0, 10),
  bleeding: v.picklist(BLEEDING_RISKS),
  armoredAs: v.optional(slug),
  formerIds: v.optional(v.array(slug)),
});
const PartSchema = v.object({
  ...named,
  role: v.picklist(PART_ROLES),
  side: v.optional(v.picklist(["left", "right", ""]), ""),
  weight: v.optional(weight, 1),
  grips: v.optional(v.boolean(), false),
  locations: some(LocationSchema),
});
const PlanSchema = v.object({
  ...named,
  zones: some(v.object({ ...named, numbers: wholeNumber(1, 50), parts: some(PartSchema) })),
});

const SHIPPED_LOCATIONS = new Set(SHIPPED.flatMap(spotsOf).map(({ location }) => location.id));

/** Armour that was made for a home-made location goes on covering it, however else it is armoured. */
export function ownIdsOf({ id, formerIds = [] }: BodyLocation): string[] {
  return [id, ...formerIds.filter((former) => !SHIPPED_LOCATIONS.has(former))];
}

const plans = new Map(SHIPPED.map((plan) => [plan.id, plan]));

/** Checks a body plan without adding it. */
export function readBodyPlan(plan: unknown): BodyPlan {
  return read(PlanSchema, plan);
}

/** Adds a body plan, or replaces the one with its id. */
export function registerBodyPlan(plan: BodyPlan): void {
  const checked = readBodyPlan(plan);
  plans.set(checked.id, withTitles(checked));
}

/** Takes a plan away again. A shipped one that it had replaced comes back. */
export function unregisterBodyPlan(id: string): void {
  const shipped = SHIPPED.find((plan) => plan.id === id);
  if (shipped) plans.set(id, shipped);
  else plans.delete(id);
}

export function bodyPlans(): BodyPlan[] {
  return [...plans.values()];
}

/** A creature whose plan is unknown is struck as a human is, so that no attack fails for want of a body. */
export function bodyPlan(id: string): BodyPlan {
  return plans.get(id) ?? HUMAN;
}

/** One plan before and after it was edited. A new one has no `was`, and a deleted one no `now`. */
export interface PlanEdit {
  readonly was: BodyPlan | null;
  readonly now: BodyPlan | null;
}

function isSame(one: BodyPlan | null, other: BodyPlan | null): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function editsBetween(before: readonly BodyPlan[], after: readonly BodyPlan[]): PlanEdit[] {
  const find = (plans: readonly BodyPlan[], id: string): BodyPlan | null =>
    plans.find((plan) => plan.id === id) ?? null;
  const ids = new Set([...before, ...after].map(({ id }) => id));
  return Array.from(ids, (id) => ({ was: find(before, id), now: find(after, id) })).filter(
    ({ was, now }) => !isSame(was, now),
  );
}

/**
 * The plans with some edits made. Where someone else has meanwhile saved a plan of the same id, both are kept: the
 * edited one under a new id and the name that `nameOfCopy` gives. Making the same edits again changes nothing.
 */
export function withEdits(
  stored: readonly BodyPlan[],
  edits: readonly PlanEdit[],
  nameOfCopy: (plan: BodyPlan) => string,
): { plans: BodyPlan[]; copies: string[] } {
  const plans = new Map(stored.map((plan) => [plan.id, plan]));
  const copies: string[] = [];
  for (const { was, now } of edits) {
    const current = plans.get((now ?? was)?.id ?? "") ?? null;
    if (!now) plans.delete(was?.id ?? "");
    else if (!current || [was, now].some((plan) => isSame(readBodyPlan(current), plan))) plans.set(now.id, now);
    else {
      const name = nameOfCopy(now);
      const copyAs = (id: string): BodyPlan => ({ id, name, zones: now.zones });
      const id = slugOf(now.id, (slug) => plans.has(slug) && !isSame(plans.get(slug) ?? null, copyAs(slug)));
      plans.set(id, copyAs(id));
      copies.push(name);
    }
  }
  return { plans: [...plans.values()], copies };
}

/**
 * The changes that make a location armoured as another, or with a blank `armoredAs` as itself. Armour covers by id,
 * so a location whose id is shared with any other in `plans` first takes `freshId`.
 */
export function rearmored(
  location: BodyLocation,
  armoredAs: string,
  plans: readonly BodyPlan[],
  freshId: string,
): Partial<BodyLocation> {
  const changes = { armoredAs: armoredAs && armoredAs !== location.id ? armoredAs : undefined };
  // `spotsOf` remembers what it found, and a draft changes in place.
  const locations = plans.flatMap(({ zones }) => zones.flatMap(({ parts }) => parts.flatMap((part) => part.locations)));
  const shared = locations.some((other) => other !== location && other.id === location.id);
  if (!shared || armoredAs === location.id) return changes;
  return { ...changes, id: freshId, formerIds: [...(location.formerIds ?? []), location.id] };
}
