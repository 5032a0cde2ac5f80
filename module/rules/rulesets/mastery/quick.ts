import * as v from "valibot";
import { benefitIn } from "../../engine/benefits.ts";
import type { Outcome } from "../../engine/exchange.ts";
import { CATALOGUE } from "../../engine/known-actions.ts";
import {
  AMPLE_HEALTH,
  armorWith,
  COMMON_GIVEN,
  figure,
  quickStage,
  statedModifiers,
  tallied,
  WEAPON,
  weaponWith,
  type FighterSketch,
} from "../../engine/quick-stage.ts";
import type { QuickStage } from "../../engine/ruleset.ts";
import type { Action, Step } from "../../model/action.ts";
import type { Fighter } from "../../model/fighter.ts";
import { parseFormula } from "../../model/formula.ts";
import { badField, read, wholeNumber } from "../../model/input.ts";
import type { Effect } from "../../model/state.ts";
import { Refusal, say, type Text } from "../../model/text.ts";
import { innerSteps } from "../../vocabulary/parameters.ts";
import type { MasteryVerdict } from "./attack.ts";
import { TRACKS } from "./categories.ts";
import { DEFEND } from "./defense.ts";
import { EDGES } from "./dice.ts";
import { HEALTH_LOST, HIGHEST_TIER, MASTERY_DEFENSE } from "./stats.ts";

const STYLES = {
  single: "single",
  "weapon-and-shield": "shield",
  "two-handed": "twoHanded",
  "two-weapon": "twoWeapon",
  ranged: "ranged",
} as const;

const tier = v.optional(wholeNumber(1, HIGHEST_TIER));
const guardName = v.optional(v.string());

const GivenSchema = v.strictObject({
  ...COMMON_GIVEN,
  attributeTier: tier,
  masteryTier: tier,
  track: v.optional(v.picklist(TRACKS)),
  fixed: v.optional(v.string()),
  bonus: figure(),
  guard: guardName,
  style: v.optional(v.picklist(Object.keys(STYLES) as (keyof typeof STYLES)[])),
  styleTier: figure(0, 0, HIGHEST_TIER),
  conditions: v.optional(v.pipe(v.array(v.picklist(EDGES)), v.maxLength(100)), []),
  resistance: figure(0, 0),
  durability: figure(0, 0),
  defense: v.optional(
    v.strictObject({
      attributeTier: tier,
      guard: guardName,
      shield: figure(0, 0),
      parryTier: figure(0, 0, HIGHEST_TIER),
    }),
  ),
});

type Given = v.InferOutput<typeof GivenSchema>;

function fixedDice(written: string): { fixedCount: number; fixedSides: number } {
  try {
    const { dice, sides, modifier } = parseFormula(written);
    if (dice > 0 && modifier === 0) return { fixedCount: dice, fixedSides: sides };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  throw badField("fixed", "expected dice such as 3d6");
}

function weaponFor({ masteryTier, track, fixed }: Given): { type: string; system: object } {
  if (fixed !== undefined) {
    if (track || masteryTier) throw badField("fixed", "fixed dice take the place of masteryTier and track");
    const mode = { type: "missile", overrides: { mastery: { category: "fixedProjectile" } } };
    return weaponWith(mode, { overrides: { mastery: fixedDice(fixed) } });
  }
  if (track && masteryTier) return weaponWith({ overrides: { mastery: { masteryTier, track } } });
  if (track) throw badField("masteryTier", "a track needs a mastery tier");
  if (masteryTier) throw badField("track", "a mastery tier needs a track");
  return { ...weaponWith({}), type: "technique" };
}

function effectOf(label: Text, source: string, steps: readonly Step[]): Effect {
  return { label, source, steps, against: "", once: false, until: "fight", count: 1 };
}

function guardEffects(slug: string | undefined, field: string): Record<string, Effect> {
  if (slug === undefined) return {};
  const guards = [...CATALOGUE.values()].filter(({ group }) => group === "guard");
  const guard = guards.find((each) => each.slug === slug);
  if (!guard) throw badField(field, `expected one of ${guards.map((each) => each.slug).join(", ")}`);
  const steps = guard.steps.find((step) => step.do === "grant")?.steps;
  return { guard: effectOf(guard.name, slug, v.is(innerSteps, steps) ? steps : []) };
}

function edgeEffects({ conditions }: Given): Record<string, Effect> {
  const steps = conditions.map((edge): Step => {
    const by = edge === "dominance" || edge === "superiority" ? 1 : -1;
    return { at: "attack", do: "advantage", by, burst: edge === "superiority" || edge === "inferiority" };
  });
  return { stated: effectOf(say("Modifier.Stated"), "", steps) };
}

/** The manoeuvre that adds mastery to a defence. The defender is taken to meet its conditions. */
function masterfulParries({ defense }: Given): Action[] {
  const parry = defense?.parryTier
    ? [...CATALOGUE.values()].find(({ steps }) => benefitIn(steps, MASTERY_DEFENSE))
    : null;
  return parry ? [{ ...parry, when: {}, unless: {} }] : [];
}

function targetFor({ resistance, durability, defense, action }: Given): FighterSketch {
  const needed = CATALOGUE.get(action ?? "")?.when.foeCondition;
  const shield = weaponWith(
    { block: { modifier: -1 } },
    { weaponType: "shield", overrides: { mastery: { shieldBonus: defense?.shield ?? 0, shieldDurability: 0 } } },
  );
  return {
    system: { overrides: { mastery: { health: AMPLE_HEALTH, defenseTier: defense?.attributeTier ?? 0 } } },
    items: {
      [WEAPON]: weaponWith({ overrides: { mastery: { masteryTier: defense?.parryTier ?? 0 } } }),
      armor: armorWith(resistance, { overrides: { mastery: { durability } } }),
      shield,
    },
    hands: defense?.shield ? { rightArm: WEAPON, leftArm: "shield" } : { rightArm: WEAPON },
    conditions: needed === undefined ? [] : [needed].flat().slice(0, 1).map(String),
  };
}

function withEffects(fighter: Fighter, effects: Record<string, Effect>): Fighter {
  return { ...fighter, state: { ...fighter.state, effects } };
}

export function stage(input: unknown): QuickStage {
  const given = read(GivenSchema, input);
  const { attributeTier = 0, bonus, defense } = given;
  const weapon = weaponFor(given);
  const actions = masterfulParries(given);
  const tiers = { strength: attributeTier, dexterity: attributeTier, perception: attributeTier };
  const style = given.style ? STYLES[given.style] : "none";
  const staged = quickStage(given, {
    attacker: {
      system: { overrides: { mastery: { ...tiers, health: AMPLE_HEALTH, style, singleStyle: given.styleTier } } },
      items: { [WEAPON]: weapon },
      ...(weapon.type === "technique" && { hands: {} }),
    },
    target: targetFor(given),
    declaration: { modifiers: statedModifiers(bonus) },
    defense: defense && (actions[0]?.slug ?? DEFEND),
  });
  return {
    ...staged,
    attacker: withEffects(staged.attacker, { ...guardEffects(given.guard, "guard"), ...edgeEffects(given) }),
    target: { ...withEffects(staged.target, guardEffects(defense?.guard, "defense.guard")), actions },
  };
}

export function report({ strikes, changes }: Outcome<MasteryVerdict>, { target }: QuickStage): Record<string, unknown> {
  const verdict = strikes[0]?.verdict;
  let durabilityLost = 0;
  const healthLost = tallied(changes, target.id, HEALTH_LOST);
  for (const change of changes) {
    if (change.who !== target.id) continue;
    if (change.kind === "item" && change.counter === "absorbed") durabilityLost += change.by;
  }
  return { total: verdict?.total ?? 0, defenseTotal: verdict?.defenseTotal ?? null, durabilityLost, healthLost };
}
