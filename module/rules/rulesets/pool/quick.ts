import * as v from "valibot";
import type { Outcome } from "../../engine/exchange.ts";
import { total } from "../../engine/needs.ts";
import { COMMON_GIVEN, figure, off, quickStage, WEAPON, weaponWith } from "../../engine/quick-stage.ts";
import type { QuickStage } from "../../engine/ruleset.ts";
import { read, wholeNumber } from "../../model/input.ts";
import type { PoolVerdict } from "./strike.ts";

/** Enough that nobody in a quick strike is worn out, which would end the action's later steps. */
const ENDURANCE = 1e12;

const GivenSchema = v.strictObject({
  ...COMMON_GIVEN,
  precision: figure(),
  guard: figure(),
  force: figure(0, 0),
  defenderForce: figure(0, 0),
  flatWear: figure(),
  percent: v.optional(v.pipe(v.array(wholeNumber(-10_000, 10_000)), v.maxLength(100)), []),
  ranged: off,
});

export function stage(input: unknown): QuickStage {
  const given = read(GivenSchema, input);
  const { precision, guard, force, defenderForce, flatWear, percent } = given;
  const mode = { type: given.ranged ? "missile" : "melee", overrides: { pool: { flatWear, percent: total(percent) } } };
  return quickStage(given, {
    attacker: {
      system: { overrides: { pool: { precision, force, endurance: ENDURANCE } } },
      items: { [WEAPON]: weaponWith(mode, { overrides: { pool: { effect: "none" } } }) },
    },
    target: { system: { overrides: { pool: { guard, force: defenderForce, endurance: ENDURANCE } } } },
  });
}

export function report({ strikes }: Outcome<PoolVerdict>): Record<string, unknown> {
  const verdict: Partial<PoolVerdict> = strikes[0]?.verdict ?? {};
  const { adjustments = 0, hits = 0, defensiveHits = 0, counterWear = 0, triggers = 0, falter = 0 } = verdict;
  const { defenderStatus = null, strikerStatus = null } = verdict;
  return { adjustments, hits, defensiveHits, counterWear, triggers, falter, defenderStatus, strikerStatus };
}
