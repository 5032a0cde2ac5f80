/** The skills that come from items, and the names by which weapons, steps and checks refer to them. */
import { ATTRIBUTES, isRecord, slugOf, STARTING_SKILLS } from "./terms.ts";

/** What a contest can be made with besides skills. */
const OTHER_ABILITIES: readonly string[] = [...ATTRIBUTES, "combat", "defense", "parry"];

/** The fields that name a skill: a strike mode's, a contest's two, and a requirement's. */
const REFERRING = ["skill", "with", "against", "ability"];

export interface AddedSkill {
  /** Its item's. */
  readonly id: string;
  readonly name: string;
  /** The same on every copy of it, whoever has it and whatever they call it. */
  readonly slug: string;
  /** The slugs that it had before it was renamed to be the same as another skill. */
  readonly formerSlugs: readonly string[];
  readonly level: number;
}

/** A slug for a new skill, which no other ability has. */
export function skillSlug(name: string, isTaken: (slug: string) => boolean): string {
  return slugOf(name, (slug) => slug in STARTING_SKILLS || OTHER_ABILITIES.includes(slug) || isTaken(slug));
}

/** One that was stored with no slug goes by its name. */
export function withSlugs(skills: readonly AddedSkill[]): AddedSkill[] {
  const taken = new Set(skills.map(({ slug }) => slug));
  return skills.map((skill) => {
    const slug = skill.slug || skillSlug(skill.name, (each) => taken.has(each));
    taken.add(slug);
    return { ...skill, slug };
  });
}

/** Each skill under everything that it answers to. Macros and older items may name its item's id. */
export function byReference<Value>(
  skills: readonly AddedSkill[],
  valueOf: (skill: AddedSkill) => Value,
): Record<string, Value> {
  const older = skills.flatMap((skill) =>
    [skill.id, ...skill.formerSlugs].map((key) => [key, valueOf(skill)] as const),
  );
  return Object.fromEntries([...older, ...skills.map((skill) => [skill.slug, valueOf(skill)] as const)]);
}

/** A copy of an item's `system` in which the named fields, at any depth, hold new names in place of old ones. */
export function withRenamed<Value>(
  value: Value,
  renames: ReadonlyMap<string, string>,
  fields: readonly string[] = REFERRING,
  refers = false,
): Value {
  if (typeof value === "string") return ((refers && renames.get(value)) || value) as Value;
  if (Array.isArray(value)) return value.map((entry: unknown) => withRenamed(entry, renames, fields, refers)) as Value;
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).map(([key, entry]) => [
    key,
    withRenamed(entry, renames, fields, fields.includes(key)),
  ]);
  return Object.fromEntries(entries) as Value;
}
