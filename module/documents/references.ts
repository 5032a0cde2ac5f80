/** For an upgrade: format 1 let an item's id stand for a skill or an action, and an id does not survive copying. */
import type { StoredSystem } from "../data/migrations.ts";
import type { Changes } from "../platform/updates.ts";
import { cached } from "../rules/model/cache.ts";
import { withRenamed } from "../rules/model/skills.ts";
import { NONE } from "../rules/model/terms.ts";
import { slugForSkill, storedSlug } from "./slugs.ts";

/** The fields that name an action: a style's list, a prerequisite, and two requirements. */
const NAMING_ACTIONS = ["actions", "attackAction", "effect"];

/** An action has always gone by its id for want of a slug, so that becomes its slug. */
export function missingSlug(item: Item): Changes {
  if (storedSlug(item) || !["skill", "action"].includes(item.type)) return {};
  return { "system.slug": item.type === "skill" ? slugForSkill(item) : item.id };
}

function slugsById(items: Iterable<Item>, type: string): [string, string][] {
  return [...items]
    .filter((item) => item.type === type && storedSlug(item))
    .map((item) => [item.id ?? "", storedSlug(item)]);
}

/** Gives the changes that make one of these items name the others by slug. */
export function referenceMender(items: readonly Item[]): (item: Item) => Changes {
  const [skills, actions] = [
    slugsById(items, "skill"),
    slugsById(
      items.filter(({ actor }) => !actor),
      "action",
    ),
  ];
  const renamesFor = cached((holder: Iterable<Item>) => {
    // A fighter who learned an action before it had a slug still knows it by its id.
    const known = new Set(Array.from(holder, storedSlug));
    return {
      skills: new Map([...skills, ...slugsById(holder, "skill")]),
      actions: new Map(actions.filter(([id]) => !known.has(id))),
    };
  });
  return (item) => {
    const renames = renamesFor(item.actor?.items ?? NONE);
    const before = item.toObject().system as StoredSystem;
    const after = withRenamed(withRenamed(before, renames.skills), renames.actions, NAMING_ACTIONS);
    const changed = Object.keys(after).filter((key) => JSON.stringify(after[key]) !== JSON.stringify(before[key]));
    return Object.fromEntries(changed.map((key) => [`system.${key}`, after[key]]));
  };
}
