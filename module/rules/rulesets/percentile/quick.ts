import * as v from "valibot";
import type { Outcome } from "../../engine/exchange.ts";
import { armorWith, COMMON_GIVEN, figure, off, quickStage, WEAPON, weaponWith } from "../../engine/quick-stage.ts";
import type { QuickStage } from "../../engine/ruleset.ts";
import { HUMAN } from "../../model/body-plans.ts";
import { parseFormula, type Formula } from "../../model/formula.ts";
import { badField, finite, read } from "../../model/input.ts";
import { ASPECTS } from "../../model/terms.ts";
import { Refusal } from "../../model/text.ts";
import type { PercentileBlow, PercentileVerdict } from "./attack.ts";
import { numbersBefore } from "./location.ts";
import { longestShot } from "./stats.ts";
import { injuryLevel } from "./wounds.ts";

const GivenSchema = v.strictObject({
  ...COMMON_GIVEN,
  mastery: figure(),
  strength: figure(10, 1),
  offHand: off,
  distance: v.optional(v.pipe(finite, v.minValue(0)), 0),
  aim: figure(0, 0),
  protection: figure(0, 0),
  rigid: off,
  mode: v.strictObject({
    type: v.optional(v.picklist(["melee", "thrown", "launched"]), "melee"),
    impact: v.string(),
    aspect: v.picklist(ASPECTS),
    spread: figure(0, 0, 100),
    attackModifier: figure(),
    noStrength: off,
    range: figure(0, 0),
    volley: figure(0, 0),
  }),
  defense: v.nullish(
    v.strictObject({ kind: v.picklist(["block", "dodge", "counterstrike", "ignore", "none"]), mastery: figure() }),
  ),
});

function formulaIn(written: string): Formula {
  try {
    return parseFormula(written);
  } catch (error) {
    throw error instanceof Refusal ? badField("mode.impact", error.message) : error;
  }
}

function zoneFrom(firstNumber: number): string | undefined {
  if (firstNumber === 0) return undefined;
  const firsts = HUMAN.zones.map(({ id }) => (numbersBefore(HUMAN, id) ?? 0) + 1);
  const zone = HUMAN.zones[firsts.indexOf(firstNumber)];
  if (!zone) throw badField("aim", `expected the first number of a zone: ${firsts.join(", ")}`);
  return zone.id;
}

export function stage(input: unknown): QuickStage {
  const given = read(GivenSchema, input);
  const { type, impact: written, aspect, ...figures } = given.mode;
  const impact = { ...formulaIn(written), aspect };
  if (type !== "melee" && given.distance > longestShot(figures))
    throw badField("distance", `past the longest shot, which is ${longestShot(figures)} ft`);
  // The arrow brings all of the impact, so the launcher adds nothing.
  const launched = type === "launched" && { projectile: "arrow", impact: { modifier: 0 } };
  const weapon = weaponWith({ ...figures, type: type === "melee" ? "melee" : "missile", impact, ...launched });
  // Only a shield blocks an arrow, but to strike back with one would be an untrained blow.
  const guard = weaponWith({}, given.defense?.kind === "counterstrike" ? {} : { weaponType: "shield" });
  const skill = given.defense?.mastery ?? 0;
  return quickStage(given, {
    attacker: {
      system: { attributes: { strength: given.strength }, skills: { melee: given.mastery } },
      items: { [WEAPON]: weapon, arrow: { type: "projectile", system: { impact } } },
      hands: { [given.offHand ? "leftArm" : "rightArm"]: WEAPON },
    },
    target: {
      system: { skills: { melee: skill, dodge: skill } },
      items: { guard, armor: armorWith(given.protection, { rigid: given.rigid }) },
      hands: { rightArm: "guard" },
    },
    declaration: { aim: zoneFrom(given.aim), situation: { distance: type === "melee" ? null : given.distance } },
    defense: given.defense?.kind,
  });
}

export function report(
  { strikes: [strike] }: Outcome<PercentileVerdict>,
  { target }: QuickStage,
): Record<string, unknown> {
  if (!strike) return {};
  const { attackLevel, defenseLevel, advantages, counterHit, breakCheck, attackMishap: mishap } = strike.verdict;
  const blow: PercentileBlow | null = strike.blow;
  return {
    attackLevel,
    defenseLevel,
    advantages,
    counterHit,
    breakCheck,
    mishap,
    zone: target.body.zones.find(({ parts }) => parts.some(({ id }) => id === blow?.part))?.id ?? null,
    location: blow?.location ?? null,
    glancing: blow?.glancing ?? false,
    injuryLevel: injuryLevel(target, blow?.amount ?? 0),
  };
}
