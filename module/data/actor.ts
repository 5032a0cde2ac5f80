import type { Health } from "../rules/engine/ruleset.ts";
import type { Condition, Effect, Relation, Wound } from "../rules/model/state.ts";
import { BLANK_ACTOR } from "../rules/model/stored.ts";
import { TEMPERAMENTS, type Temperament } from "../rules/model/temperaments.ts";
import {
  HANDEDNESS,
  SIZES,
  type Attribute,
  type Handedness,
  type Size,
  type STARTING_SKILLS,
} from "../rules/model/terms.ts";
import {
  decimal,
  flag,
  group,
  html,
  keyed,
  oneOf,
  overrides,
  plainOrNull,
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

const HIGHEST_SCORE = 999;

/** Who takes an NPC's turns: Play foes, the NPC itself as soon as each comes, or the GM by hand. */
export const PLAYED_BY = ["foes", "itself", "gm"] as const;

/** An unlinked token cannot delete a key that its base actor has, so it stores null in its place. */
type EntriesOf<Value> = MapOf<PlainOf<Value | null>>;

type ActorSchema = Tracking & {
  attributes: GroupOf<Record<Attribute, NumberOf>>;
  skills: GroupOf<Record<keyof typeof STARTING_SKILLS, NumberOf>>;
  proficiencies: ListOf<TextOf>;
  size: TextOf<Size>;
  bodyReach: NumberOf;
  handedness: TextOf<Handedness>;
  bodyPlan: TextOf;
  temperament: TextOf<Temperament>;
  overrides: OverridesOf;
  state: GroupOf<{
    tallies: MapOf<NumberOf>;
    conditions: EntriesOf<Condition>;
    effects: EntriesOf<Effect>;
    wounds: EntriesOf<Wound>;
    relations: EntriesOf<Relation>;
    hands: MapOf<foundry.data.fields.StringField<{ required: true; nullable: true; initial: null }>>;
  }>;
  biography: foundry.data.fields.HTMLField;
  experience: NumberOf;
  coins: NumberOf;
  autoDefend: FlagOf;
  playedBy: TextOf<(typeof PLAYED_BY)[number]>;
  /** Blank leaves it to the token's disposition. */
  side: TextOf;
};

function scores(initial: Readonly<Record<string, number>>): GroupOf<Record<string, NumberOf>> {
  return group(Object.fromEntries(Object.entries(initial).map(([id, score]) => [id, whole(score, 0, HIGHEST_SCORE)])));
}

/** Characters and NPCs store the same things. The actor derives `health` and `budgets` from the world's ruleset. */
export class FighterData extends foundry.abstract.TypeDataModel<
  ActorSchema,
  Actor.Implementation,
  Record<never, never>,
  { health: Health; budgets: Record<string, Health> }
> {
  static override defineSchema(): ActorSchema {
    return {
      ...tracking(),
      attributes: scores(BLANK_ACTOR.attributes) as ActorSchema["attributes"],
      skills: scores(BLANK_ACTOR.skills) as ActorSchema["skills"],
      proficiencies: words(),
      size: oneOf(SIZES, BLANK_ACTOR.size),
      bodyReach: decimal(BLANK_ACTOR.bodyReach, 0, 100),
      handedness: oneOf(HANDEDNESS, BLANK_ACTOR.handedness),
      bodyPlan: text(BLANK_ACTOR.bodyPlan),
      temperament: oneOf(TEMPERAMENTS, BLANK_ACTOR.temperament),
      overrides: overrides(),
      state: group({
        tallies: keyed(decimal(0, 0, Number.MAX_SAFE_INTEGER)),
        conditions: keyed(plainOrNull<Condition>()),
        effects: keyed(plainOrNull<Effect>()),
        wounds: keyed(plainOrNull<Wound>()),
        relations: keyed(plainOrNull<Relation>()),
        hands: keyed(new foundry.data.fields.StringField({ required: true, nullable: true, initial: null })),
      }),
      biography: html(),
      experience: whole(0),
      coins: decimal(0, 0, Number.MAX_SAFE_INTEGER),
      autoDefend: flag(false),
      playedBy: oneOf(PLAYED_BY, "foes"),
      side: text(),
    };
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(upgrade("Actor", source));
  }
}
