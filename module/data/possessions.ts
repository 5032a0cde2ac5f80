import { STEP_LIMITS } from "../rules/engine/action-errors.ts";
import type { Step } from "../rules/model/action.ts";
import { mapProperties, type Properties, type Property } from "../rules/model/properties.ts";
import { LISTING_PROPERTIES, POSSESSION_TYPES } from "../rules/model/stored.ts";
import type { ListOf, PlainOf, TextOf, Tracking } from "./fields.ts";
import { upgrade } from "./version.ts";
import * as field from "./fields.ts";

export type StepsOf = ListOf<PlainOf<Step>>;

/** Only their number is checked here: a step that a disabled module provides must not make the item invalid. */
export function steps(): StepsOf {
  return field.list(field.plain<Step>(), [], STEP_LIMITS.steps);
}

function fieldFor(property: Property): foundry.data.fields.DataField.Any {
  const { blank } = property;
  switch (property.kind) {
    case "number": {
      const { whole, min, max, storedMax = max } = property;
      return (whole ? field.whole : field.decimal)(blank as number, min, storedMax);
    }
    case "flag":
      return field.flag(blank as boolean);
    case "text":
    case "word":
      return field.text(blank as string);
    case "choice":
      return field.oneOf(property.ids, blank as string);
    case "words":
      return field.words();
    case "html":
      return field.html();
    case "overrides":
      return field.overrides();
    case "steps":
      return steps();
    case "group":
    case "impact":
    case "defense":
      return field.group(mapProperties(property.members, fieldFor));
    case "keyed":
      return field.keyed(field.group(mapProperties(property.members, fieldFor)));
  }
}

export type SchemaOf<Described extends Properties> = { [Key in keyof Described]: PlainOf<Described[Key]["blank"]> };

export function schemaOf<Described extends Properties>(properties: Described): SchemaOf<Described> {
  return mapProperties(properties, fieldFor) as SchemaOf<Described>;
}

export type ItemSchema = Tracking & { slug: TextOf } & SchemaOf<typeof LISTING_PROPERTIES>;

export function itemSchema(): ItemSchema {
  return { ...field.tracking(), slug: field.text(), ...schemaOf(LISTING_PROPERTIES) };
}

export abstract class ItemData<Schema extends foundry.data.fields.DataSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Item.Implementation
> {
  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(upgrade("Item", source));
  }
}

type PossessionType = keyof typeof POSSESSION_TYPES;
type PossessionSchema<Type extends PossessionType> = Omit<ItemSchema, "slug"> &
  SchemaOf<(typeof POSSESSION_TYPES)[Type]>;

function possessionSchema<Type extends PossessionType>(type: Type): PossessionSchema<Type> {
  return { ...itemSchema(), ...schemaOf(POSSESSION_TYPES[type]) };
}

export class WeaponData extends ItemData<PossessionSchema<"weapon">> {
  static override defineSchema(): PossessionSchema<"weapon"> {
    return possessionSchema("weapon");
  }
}

export class TechniqueData extends ItemData<PossessionSchema<"technique">> {
  static override defineSchema(): PossessionSchema<"technique"> {
    return possessionSchema("technique");
  }
}

export class ArmorData extends ItemData<PossessionSchema<"armor">> {
  static override defineSchema(): PossessionSchema<"armor"> {
    return possessionSchema("armor");
  }
}

export class ProjectileData extends ItemData<PossessionSchema<"projectile">> {
  static override defineSchema(): PossessionSchema<"projectile"> {
    return possessionSchema("projectile");
  }
}

export class GearData extends ItemData<PossessionSchema<"gear">> {
  static override defineSchema(): PossessionSchema<"gear"> {
    return possessionSchema("gear");
  }
}
