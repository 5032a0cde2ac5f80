/** Edits to a world's body plans that leave other people's plans, and fighters' wounds and armour, as they were. */
import { readBodyPlan } from "./body-plans.ts";
import type { BodyLocation, BodyPlan } from "./body.ts";
import { slugOf } from "./terms.ts";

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
