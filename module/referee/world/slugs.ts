/** Gives skills, actions and styles the slugs by which everything else refers to them. */
import type { Changes } from "../../platform/updates.ts";
import { CATALOGUE } from "../../rules/engine/known-actions.ts";
import { byReference, skillSlug, type AddedSkill } from "../../rules/model/skills.ts";
import { skillsFrom } from "../../rules/model/stored.ts";
import { slugOf } from "../../rules/model/terms.ts";
import { everyActor } from "./settings.ts";

export function storedSlug(item: Item): string {
  return (item._source.system as { slug?: string }).slug ?? "";
}

export function isSameName(one: string, other: string): boolean {
  return one.trim().localeCompare(other.trim(), "en", { sensitivity: "accent" }) === 0;
}

/** The skills among some items, as they are stored. */
export function skillsAmong(items: Iterable<Item>): AddedSkill[] {
  return skillsFrom(
    Array.from(items, ({ id, name, type, _source }) => ({
      _id: id ?? "",
      name,
      type,
      system: _source.system as object,
    })),
  );
}

/** The others of an item's type that have a slug, in the world and on its actors. */
function othersLike(item: Item): Item[] {
  const items = [...game.items, ...everyActor().flatMap((actor) => actor.items.contents)];
  return items.filter((other) => other.type === item.type && other.uuid !== item.uuid && storedSlug(other));
}

/** The slug of another skill with this name, since those count as one skill. Two on the same fighter stay apart. */
function namesakeSlug(skill: Item, name: string): string | undefined {
  const others = othersLike(skill);
  const beside = others.filter(({ actor }) => actor !== null && actor.uuid === skill.actor?.uuid).map(storedSlug);
  const same = others.filter((other) => isSameName(other.name, name) || (!storedSlug(skill) && other.id === skill.id));
  return same.map(storedSlug).find((slug) => !beside.includes(slug));
}

export function slugForSkill(skill: Item): string {
  const taken = new Set(othersLike(skill).map(storedSlug));
  return namesakeSlug(skill, skill.name) ?? skillSlug(skill.name, (slug) => taken.has(slug));
}

/** Whether it was made by Foundry's Duplicate: a world item has the same slug, and a name that this one's extends. */
function isDuplicate(item: Item): boolean {
  const isOriginal = (other: Item): boolean =>
    other.type === item.type &&
    storedSlug(other) === storedSlug(item) &&
    item.name !== other.name &&
    item.name.includes(other.name);
  return !item.actor && !item.pack && game.items.some(isOriginal);
}

/** The slug that an item needs as it is created, if it needs one. */
export function slugForNew(item: Item, keepsId: boolean): string | undefined {
  const slug = storedSlug(item);
  if (slug && !isDuplicate(item)) return undefined;
  if (item.type === "skill") return slugForSkill(item);
  // The random ending keeps it apart from a shipped style of the same name.
  if (item.type === "style") return slugOf(`${foundry.utils.randomID(4)} ${item.name}`);
  // An action with no slug goes by its id, which the macro that made it or the styles imported with it may rely on.
  if (item.type !== "action" || item.actor) return undefined;
  if (keepsId && item.id && !slug) return item.id;
  const taken = new Set(othersLike(item).map(storedSlug));
  return slugOf(item.name, (each) => CATALOGUE.has(each) || taken.has(each));
}

/** A skill keeps its slug under a new name, unless that is the name of another skill, which it then becomes. */
export function slugsOnRenaming(item: Item, name: string): Changes | null {
  const skill = skillsAmong(item.actor?.items ?? [item]).find(({ id }) => id === item.id);
  if (!skill || isSameName(name, item.name)) return null;
  const slug = namesakeSlug(item, name) ?? skill.slug;
  return { slug, formerSlugs: [...new Set([...skill.formerSlugs, skill.slug])].filter((each) => each !== slug) };
}

/** Maps each name that a skill is known by (its id, its former slugs) to its current slug. */
export function skillRenames(items: Iterable<Item>): Map<string, string> {
  return new Map(Object.entries(byReference(skillsAmong(items), ({ slug }) => slug)));
}
