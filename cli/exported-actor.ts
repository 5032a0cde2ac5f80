import * as v from "valibot";
import { STEP_LIMITS } from "../module/rules/engine/action-errors.ts";
import { COSTS, LIMITS, TRIGGERS } from "../module/rules/model/action.ts";
import { ARMOR_PROPERTIES } from "../module/rules/model/armor.ts";
import { PART_ROLES } from "../module/rules/model/body.ts";
import { finite, read, wholeNumber } from "../module/rules/model/input.ts";
import { mapProperties, type Properties, type Property } from "../module/rules/model/properties.ts";
import { ENDINGS, RELATION_KINDS } from "../module/rules/model/state.ts";
import type { StoredActor } from "../module/rules/model/stored.ts";
import { TEMPERAMENTS } from "../module/rules/model/temperaments.ts";
import { ACTION_SCOPE_PROPERTIES } from "../module/rules/model/scope.ts";
import { ASPECTS, HANDEDNESS, SIZES } from "../module/rules/model/terms.ts";
import { GEAR_PROPERTIES, PROJECTILE_PROPERTIES, WEAPON_PROPERTIES } from "../module/rules/model/weapon.ts";

const MOST_ITEMS = 2000;

/** Valibot would take a list for an object. */
const noList = v.pipe(
  v.unknown(),
  v.check((value) => !Array.isArray(value), "Expected an object but received a list"),
);

/** Any of these fields may be left out, and then takes the value that a new document has. Others are passed over. */
function some(entries: v.ObjectEntries): v.GenericSchema<unknown, object> {
  return v.pipe(noList, v.partial(v.object(entries)));
}

function each(entry: v.GenericSchema): v.GenericSchema {
  return v.pipe(noList, v.record(v.string(), entry));
}

const [text, flag] = [v.string(), v.boolean()];
const texts = v.array(text);
const count = wholeNumber(0, 1_000_000_000);
const score = wholeNumber(0, 999);
const measure = v.pipe(finite, v.minValue(0), v.maxValue(100_000));
const aspect = v.picklist(ASPECTS);
const overrides = each(each(v.nullable(v.union([finite, text]))));
const steps = v.pipe(v.array(v.looseObject({ do: text })), v.maxLength(STEP_LIMITS.steps));

function schemaFor(property: Property): v.GenericSchema {
  switch (property.kind) {
    case "number": {
      const { whole, min, max, storedMax = max } = property;
      return whole ? wholeNumber(min, storedMax) : v.pipe(finite, v.minValue(min), v.maxValue(storedMax));
    }
    case "choice":
      return v.picklist(property.ids);
    case "group":
    case "impact":
    case "defense":
      return described(property.members);
    case "keyed":
      return each(described(property.members));
    default:
      return { flag, text, html: text, word: text, words: texts, overrides, steps }[property.kind];
  }
}

function described(properties: Properties): v.GenericSchema<unknown, object> {
  return some(mapProperties(properties, schemaFor));
}

/** The rules tell a technique from a weapon by its limb alone, so either type may have any. */
const weapon = some({ ...mapProperties(WEAPON_PROPERTIES, schemaFor), limb: v.picklist(["", ...PART_ROLES]) });

// prettier-ignore
const action = some({
  slug: text, group: text, triggers: v.array(v.picklist(TRIGGERS)), cost: v.picklist(COSTS), limit: v.picklist(LIMITS),
  requires: some({ ranks: count, actions: v.array(texts), proficiencies: v.array(texts) }),
  when: each(v.unknown()), unless: each(v.unknown()), strikes: flag, with: texts,
  target: v.picklist(["foe", "any", "none"]), defense: v.picklist(["none", "parry", "dodge", "counterstrike"]),
  ...mapProperties(ACTION_SCOPE_PROPERTIES, schemaFor),
  steps, innate: texts, only: texts, repeatEvery: count, specialty: text,
});

const ITEM_SYSTEMS = {
  weapon,
  technique: weapon,
  armor: described(ARMOR_PROPERTIES),
  projectile: described(PROJECTILE_PROPERTIES),
  gear: described(GEAR_PROPERTIES),
  skill: some({ slug: text, level: score }),
  action,
  trait: some({ slug: text, steps }),
  style: some({ slug: text, advanced: flag, actions: texts }),
};

const lasting = { until: v.picklist(ENDINGS), count: finite };
const entries = (fields: v.ObjectEntries): v.GenericSchema => each(v.nullable(v.looseObject(fields)));

const ActorSchema = v.object({
  name: text,
  type: v.picklist(["character", "npc"]),
  system: some({
    attributes: each(score),
    skills: each(score),
    proficiencies: texts,
    size: v.picklist(SIZES),
    bodyReach: measure,
    handedness: v.picklist(HANDEDNESS),
    bodyPlan: text,
    temperament: v.picklist(TEMPERAMENTS),
    overrides,
    state: some({
      tallies: each(finite),
      conditions: entries({ ...lasting, level: finite }),
      effects: entries({ ...lasting, steps }),
      wounds: entries({ part: text, location: text, level: wholeNumber(0, 100), aspect }),
      relations: entries({ kind: v.picklist(RELATION_KINDS), partner: text }),
      hands: each(v.nullable(text)),
    }),
  }),
  items: v.pipe(
    v.array(v.object({ _id: v.nullish(text), name: text, type: text, system: v.unknown() })),
    v.maxLength(MOST_ITEMS),
  ),
  effects: v.optional(v.array(v.looseObject({})), []),
});

export interface ExportedActor extends StoredActor {
  /** Active Effects, which only Foundry can apply. */
  readonly effects: readonly Record<string, unknown>[];
}

/** Checks what Foundry's Export Data writes, and names the first field that is wrong. */
export function readExportedActor(data: unknown): ExportedActor {
  const actor = read(v.pipe(noList, ActorSchema), data);
  const items = actor.items.flatMap(({ _id, name, type, system }, index) => {
    // Item types that other modules add mean nothing to the rules.
    if (type.includes(".")) return [];
    const known = read(v.picklist(Object.keys(ITEM_SYSTEMS)), type, `items.${index}.type`) as keyof typeof ITEM_SYSTEMS;
    return {
      _id: _id ?? `item${index}`,
      name,
      type,
      system: read(ITEM_SYSTEMS[known], system, `items.${index}.system`),
    };
  });
  return { ...actor, items };
}
