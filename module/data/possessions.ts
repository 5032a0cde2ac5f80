import { STEP_LIMITS } from "../rules/engine/action-errors.ts";
import type { Step } from "../rules/model/action.ts";
import { PART_ROLES, type PartRole } from "../rules/model/body.ts";
import { DICE_LIMITS } from "../rules/model/formula.ts";
import {
  BLANK_ARMOR,
  BLANK_GEAR,
  BLANK_MODE,
  BLANK_PROJECTILE,
  BLANK_TECHNIQUE,
  BLANK_WEAPON,
} from "../rules/model/stored.ts";
import {
  ASPECTS,
  WEAPON_SIZES,
  WEAPON_TYPES,
  type Aspect,
  type WeaponSize,
  type WeaponType,
} from "../rules/model/terms.ts";
import type { Impact, ItemCounter, ModeDefense, StrikeMode } from "../rules/model/weapon.ts";
import {
  decimal,
  flag,
  group,
  html,
  keyed,
  list,
  oneOf,
  overrides,
  plain,
  text,
  tracking,
  whole,
  words,
  type FlagOf,
  type GroupOf,
  type ListOf,
  type MapOf,
  type NumberOf,
  type OverridesOf,
  type PlainOf,
  type TextOf,
  type Tracking,
} from "./fields.ts";
import { upgrade } from "./version.ts";

const LARGEST_MODIFIER = DICE_LIMITS.modifier;
const LONGEST = 100_000;

export type ItemSchema = Tracking & { slug: TextOf; description: foundry.data.fields.HTMLField; price: NumberOf };

export function itemSchema(): ItemSchema {
  return { ...tracking(), slug: text(), description: html(), price: decimal(0, 0, Number.MAX_SAFE_INTEGER) };
}

export abstract class ItemData<Schema extends foundry.data.fields.DataSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Item.Implementation
> {
  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(upgrade("Item", source));
  }
}

export type StepsOf = ListOf<PlainOf<Step>>;

/** Only their number is checked here: a step that a disabled module provides must not make the item invalid. */
export function steps(): StepsOf {
  return list(plain<Step>(), [], STEP_LIMITS.steps);
}

type PossessionSchema = ItemSchema & Record<ItemCounter | "weight", NumberOf> & { overrides: OverridesOf };

function possessionSchema(): PossessionSchema {
  return {
    ...itemSchema(),
    quantity: whole(BLANK_GEAR.quantity),
    dropped: whole(BLANK_GEAR.dropped),
    wear: whole(BLANK_GEAR.wear),
    absorbed: whole(BLANK_GEAR.absorbed),
    loading: whole(BLANK_GEAR.loading),
    weight: decimal(BLANK_GEAR.weight, 0, LONGEST),
    overrides: overrides(),
  };
}

function modifier(initial: number): NumberOf {
  return whole(initial, -LARGEST_MODIFIER, LARGEST_MODIFIER);
}

type ImpactOf = GroupOf<{ dice: NumberOf; sides: NumberOf; modifier: NumberOf; aspect: TextOf<Aspect> }>;

function impact(blank: Impact): ImpactOf {
  return group({
    dice: whole(blank.dice, 0, DICE_LIMITS.dice),
    sides: whole(blank.sides, 0, DICE_LIMITS.sides),
    modifier: modifier(blank.modifier),
    aspect: oneOf(ASPECTS, blank.aspect),
  });
}

type DefenseOf = GroupOf<{ enabled: FlagOf; modifier: NumberOf }>;

function defense(blank: ModeDefense): DefenseOf {
  return group({ enabled: flag(blank.enabled), modifier: modifier(blank.modifier) });
}

type ModeSchema = Record<"name" | "skill" | "projectile", TextOf> &
  Record<"minParts" | "attackModifier" | "spread" | "reachModifier" | "range" | "draw" | "volley", NumberOf> &
  Record<"cannotAttack" | "noStrength", FlagOf> &
  Record<"block" | "counterstrike", DefenseOf> & {
    type: TextOf<StrikeMode["type"]>;
    impact: ImpactOf;
    tags: ListOf<TextOf>;
    overrides: OverridesOf;
  };

function modeSchema(): ModeSchema {
  return {
    name: text(BLANK_MODE.name),
    type: oneOf(["melee", "missile"], BLANK_MODE.type),
    skill: text(BLANK_MODE.skill),
    minParts: whole(BLANK_MODE.minParts, 0, 30),
    attackModifier: modifier(BLANK_MODE.attackModifier),
    impact: impact(BLANK_MODE.impact),
    spread: whole(BLANK_MODE.spread, 0, DICE_LIMITS.sides),
    cannotAttack: flag(BLANK_MODE.cannotAttack),
    noStrength: flag(BLANK_MODE.noStrength),
    tags: words(),
    reachModifier: decimal(BLANK_MODE.reachModifier, -LONGEST, LONGEST),
    block: defense(BLANK_MODE.block),
    counterstrike: defense(BLANK_MODE.counterstrike),
    projectile: text(BLANK_MODE.projectile),
    range: decimal(BLANK_MODE.range, 0, LONGEST),
    draw: decimal(BLANK_MODE.draw, 0, LONGEST),
    volley: decimal(BLANK_MODE.volley, 0, LONGEST),
    overrides: overrides(),
  };
}

type WeaponSchema = PossessionSchema &
  Record<"length" | "durability" | "reload", NumberOf> & {
    limb: TextOf<PartRole | "">;
    weaponType: TextOf<WeaponType>;
    size: TextOf<WeaponSize>;
    traits: ListOf<TextOf>;
    modes: MapOf<GroupOf<ModeSchema>>;
  };

function weaponSchema(blank: typeof BLANK_WEAPON): WeaponSchema {
  return {
    ...possessionSchema(),
    limb: oneOf<PartRole | "">(blank.limb ? PART_ROLES : [""], blank.limb),
    weaponType: oneOf(WEAPON_TYPES, blank.weaponType),
    size: oneOf(WEAPON_SIZES, blank.size),
    traits: words(),
    length: decimal(blank.length, 0, LONGEST),
    durability: whole(blank.durability),
    reload: whole(blank.reload),
    modes: keyed(group(modeSchema())),
  };
}

export class WeaponData extends ItemData<WeaponSchema> {
  static override defineSchema(): WeaponSchema {
    return weaponSchema(BLANK_WEAPON);
  }
}

export class TechniqueData extends ItemData<WeaponSchema> {
  static override defineSchema(): WeaponSchema {
    return weaponSchema(BLANK_TECHNIQUE);
  }
}

type ArmorSchema = PossessionSchema & {
  worn: FlagOf;
  material: TextOf;
  rigid: FlagOf;
  protection: GroupOf<Record<Aspect, NumberOf>>;
  covers: ListOf<TextOf>;
};

export class ArmorData extends ItemData<ArmorSchema> {
  static override defineSchema(): ArmorSchema {
    const protection = ASPECTS.map((aspect) => [aspect, whole(BLANK_ARMOR.protection[aspect], 0, LARGEST_MODIFIER)]);
    return {
      ...possessionSchema(),
      worn: flag(BLANK_ARMOR.worn),
      material: text(BLANK_ARMOR.material),
      rigid: flag(BLANK_ARMOR.rigid),
      protection: group(Object.fromEntries(protection) as Record<Aspect, NumberOf>),
      covers: words(),
    };
  }
}

type ProjectileSchema = PossessionSchema & { projectileType: TextOf; impact: ImpactOf };

export class ProjectileData extends ItemData<ProjectileSchema> {
  static override defineSchema(): ProjectileSchema {
    return {
      ...possessionSchema(),
      projectileType: text(BLANK_PROJECTILE.projectileType),
      impact: impact(BLANK_PROJECTILE.impact),
    };
  }
}

type GearSchema = PossessionSchema & { steps: StepsOf };

export class GearData extends ItemData<GearSchema> {
  static override defineSchema(): GearSchema {
    return { ...possessionSchema(), steps: steps() };
  }
}
