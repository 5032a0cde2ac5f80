import * as v from "valibot";
import manifest from "../../system.json" with { type: "json" };
import { floorPlan } from "./floor-plan.ts";

const text = v.pipe(v.string(), v.nonEmpty());
const slug = v.pipe(v.string(), v.regex(/^[a-z\d][a-zA-Z\d-]*$/, "A slug holds letters, digits and hyphens"));
const tree = v.optional(v.record(v.string(), v.unknown()), {});
const integerFrom = (least: number): v.GenericSchema<number> => v.pipe(v.number(), v.integer(), v.minValue(least));
const common = { slug, name: text, folder: v.optional(text) };

export const itemEntry = v.strictObject({
  ...common,
  type: v.picklist(Object.keys(manifest.documentTypes.Item)),
  icon: text,
  system: tree,
});

const carriedItem = v.pipe(
  v.unknown(),
  v.transform((item) => (typeof item === "string" ? { slug: item } : item)),
  v.strictObject({ slug, name: v.optional(text), system: tree, hold: v.optional(v.array(text), []) }),
);

/** What is expected of an actor in a fight. `docs/bestiary.md` says what each means. */
const RANKS = ["rankAndFile", "veteran", "leader", "monster", "boss", "mount", "frontLine", "specialist"] as const;
export type Rank = (typeof RANKS)[number];

export const actorEntry = v.strictObject({
  ...common,
  type: v.picklist(Object.keys(manifest.documentTypes.Actor)),
  rank: v.optional(v.picklist(RANKS)),
  icon: text,
  system: tree,
  items: v.optional(v.array(carriedItem), []),
  token: tree,
});

export const journalEntry = v.strictObject({
  ...common,
  pages: v.array(v.strictObject({ name: text, html: text })),
});

export const fightEntry = v.strictObject({
  ...common,
  icon: text,
  description: text,
  /** The ids of the rulesets under which it is a fair fight. */
  suits: v.optional(v.array(text), []),
  scene: v.strictObject({ name: text, columns: integerFrom(1), rows: integerFrom(1) }),
  room: v.optional(floorPlan),
  tokens: v.array(
    v.strictObject({
      actor: slug,
      name: v.optional(text),
      column: integerFrom(0),
      row: integerFrom(0),
      rotation: v.optional(v.number(), 0),
      /** The name of the token whose saddle it starts in. */
      rides: v.optional(text),
    }),
  ),
  items: v.optional(v.array(slug), []),
});

export type CommonEntry = v.InferOutput<v.ObjectSchema<typeof common, undefined>>;
export type ItemEntry = v.InferOutput<typeof itemEntry>;
export type ActorEntry = v.InferOutput<typeof actorEntry>;
export type JournalEntry = v.InferOutput<typeof journalEntry>;
export type FightEntry = v.InferOutput<typeof fightEntry>;

export function parseEntry<Entry>(schema: v.GenericSchema<unknown, Entry>, entry: unknown): Entry {
  const result = v.safeParse(schema, entry);
  if (result.success) return result.output;
  throw new Error(result.issues.map((issue) => `${v.getDotPath(issue) ?? "entry"}: ${issue.message}`).join("; "));
}

/** The best name for an entry in a message, however malformed the rest of it is. */
export function labelOf(entry: unknown): string {
  return v.is(v.object({ slug: v.string() }), entry) ? entry.slug : "an entry without a slug";
}
