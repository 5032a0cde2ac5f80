import * as v from "valibot";
import type { Outcome } from "../../engine/exchange.ts";
import {
  COMMON_GIVEN,
  figure,
  off,
  quickStage,
  statedModifiers,
  WEAPON,
  weaponWith,
} from "../../engine/quick-stage.ts";
import type { QuickStage } from "../../engine/ruleset.ts";
import { read } from "../../model/input.ts";
import type { ThresholdVerdict } from "./attack.ts";
import { ID } from "./stats.ts";

const step = figure(0, 0);
const NO_DAMAGE = { graze: 0, strike: 0, core: 0, critical: 0 };

const GivenSchema = v.strictObject({
  ...COMMON_GIVEN,
  attribute: figure(),
  ranks: figure(),
  grip: figure(),
  modifier: figure(),
  standingDefense: figure(),
  armorDefense: figure(),
  criticalThreshold: figure(95, 0),
  immune: off,
  damage: v.optional(v.strictObject({ graze: step, strike: step, core: step, critical: step }), NO_DAMAGE),
});

export function stage(input: unknown): QuickStage {
  const given = read(GivenSchema, input);
  const { attribute, ranks, grip, criticalThreshold, standingDefense, armorDefense, modifier } = given;
  const weapon = weaponWith({ overrides: { [ID]: { attribute, ranks, grip, criticalThreshold, ...given.damage } } });
  // An aggressive fighter has no damage reduction.
  const target = { standingDefense, armorDefense, mode: "aggressive", immunity: given.immune ? "all" : "none" };
  return quickStage(given, {
    attacker: { items: { [WEAPON]: weapon } },
    target: { system: { overrides: { [ID]: target } } },
    declaration: { modifiers: statedModifiers(modifier) },
  });
}

export function report({ strikes: [strike] }: Outcome<ThresholdVerdict>): Record<string, unknown> {
  if (!strike) return {};
  const { total, tier, provokes } = strike.verdict;
  return { total, tier, provokes };
}
