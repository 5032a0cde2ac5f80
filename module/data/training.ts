import {
  COSTS,
  LIMITS,
  TRIGGERS,
  type Action,
  type Clause,
  type Cost,
  type DefenseKind,
  type Limit,
  type Trigger,
} from "../rules/model/action.ts";
import { ACTION_SCOPE_PROPERTIES } from "../rules/model/scope.ts";
import { BLANK_ACTION, BLANK_SKILL, BLANK_STYLE } from "../rules/model/stored.ts";
import {
  flag,
  group,
  list,
  oneOf,
  plain,
  text,
  whole,
  words,
  type FlagOf,
  type GroupOf,
  type ListOf,
  type NumberOf,
  type PlainOf,
  type TextOf,
} from "./fields.ts";
import { ItemData, itemSchema, schemaOf, steps, type ItemSchema, type SchemaOf, type StepsOf } from "./possessions.ts";

type SkillSchema = ItemSchema & { formerSlugs: ListOf<TextOf>; level: NumberOf };

export class SkillData extends ItemData<SkillSchema> {
  static override defineSchema(): SkillSchema {
    return { ...itemSchema(), formerSlugs: words(), level: whole(BLANK_SKILL.level, 0, 999) };
  }
}

type ActionSchema = ItemSchema &
  SchemaOf<typeof ACTION_SCOPE_PROPERTIES> &
  Record<"group" | "specialty", TextOf> &
  Record<"when" | "unless", PlainOf<Clause>> &
  Record<"with" | "innate" | "only", ListOf<TextOf>> & {
    triggers: ListOf<TextOf<Trigger>>;
    cost: TextOf<Cost>;
    limit: TextOf<Limit>;
    requires: GroupOf<{ ranks: NumberOf; actions: ListOf<ListOf<TextOf>>; proficiencies: ListOf<ListOf<TextOf>> }>;
    strikes: FlagOf;
    target: TextOf<Action["target"]>;
    defense: TextOf<DefenseKind>;
    steps: StepsOf;
    repeatEvery: NumberOf;
    /** A user has changed its rules, so it no longer follows the compendium on an upgrade. */
    edited: FlagOf;
  };

/** The fields that belong to one copy of an action. Changing any other counts as editing its rules. */
export const PERSONAL_FIELDS = ["specialty", "edited", "price", "stamps", "version"];

export class ActionData extends ItemData<ActionSchema> {
  static override defineSchema(): ActionSchema {
    return {
      ...itemSchema(),
      group: text(BLANK_ACTION.group),
      triggers: list(oneOf(TRIGGERS, "attack"), BLANK_ACTION.triggers),
      cost: oneOf(COSTS, BLANK_ACTION.cost),
      limit: oneOf(LIMITS, BLANK_ACTION.limit),
      requires: group({
        ranks: whole(BLANK_ACTION.requires.ranks),
        actions: list(words()),
        proficiencies: list(words()),
      }),
      when: plain<Clause>(),
      unless: plain<Clause>(),
      strikes: flag(BLANK_ACTION.strikes),
      with: words(),
      target: oneOf(["foe", "any", "none"], BLANK_ACTION.target),
      defense: oneOf(["none", "parry", "dodge", "counterstrike"], BLANK_ACTION.defense),
      ...schemaOf(ACTION_SCOPE_PROPERTIES),
      steps: steps(),
      innate: words(),
      only: words(),
      repeatEvery: whole(BLANK_ACTION.repeatEvery),
      specialty: text(BLANK_ACTION.specialty),
      edited: flag(false),
    };
  }
}

type TraitSchema = ItemSchema & { steps: StepsOf };

/** Something that a creature is or has by nature. Its steps work as a passive action's do. */
export class TraitData extends ItemData<TraitSchema> {
  static override defineSchema(): TraitSchema {
    return { ...itemSchema(), steps: steps() };
  }
}

type StyleSchema = ItemSchema & { advanced: FlagOf; actions: ListOf<TextOf> };

export class StyleData extends ItemData<StyleSchema> {
  static override defineSchema(): StyleSchema {
    return { ...itemSchema(), advanced: flag(BLANK_STYLE.advanced), actions: words() };
  }
}
