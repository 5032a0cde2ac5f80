import * as v from "valibot";
import type { Outcome } from "../../engine/exchange.ts";
import {
  AMPLE_HEALTH,
  COMMON_GIVEN,
  figure,
  off,
  quickStage,
  tallied,
  WEAPON,
  weaponWith,
} from "../../engine/quick-stage.ts";
import type { QuickStage } from "../../engine/ruleset.ts";
import { read } from "../../model/input.ts";
import { ASPECTS } from "../../model/terms.ts";
import type { EdgeVerdict } from "./attack.ts";
import { BLEED, STUN } from "./harm.ts";

const GivenSchema = v.strictObject({
  ...COMMON_GIVEN,
  attackBonus: figure(),
  edge: figure(0, -15, 15),
  range: figure(0, 0),
  damageBonus: figure(),
  aspect: v.optional(v.picklist(ASPECTS), "blunt"),
  defenseBonus: figure(),
  woundThreshold: figure(5, 1),
  targetProne: off,
  defense: v.optional(v.strictObject({ kind: v.picklist(["parry", "dodge"]), bonus: figure() })),
});

/** Whoever gives a prone target a dodge knows that they can make it. */
const DEFENDS_AS_GIVEN = [{ at: "attack", do: "waive", rule: "proneDodge" }] as const;

export function stage(input: unknown): QuickStage {
  const given = read(GivenSchema, input);
  const { attackBonus: attack, range, damageBonus, aspect, defense, woundThreshold } = given;
  const mode = { impact: { aspect }, overrides: { edge: { attack, range, damageBonus } } };
  const bonus = defense?.bonus ?? 0;
  const numbers = { health: AMPLE_HEALTH, bareDefense: given.defenseBonus, parry: bonus, dodge: bonus, woundThreshold };
  return quickStage(given, {
    attacker: { system: { overrides: { edge: { health: AMPLE_HEALTH } } }, items: { [WEAPON]: weaponWith(mode) } },
    target: {
      system: { overrides: { edge: numbers } },
      items: { [WEAPON]: weaponWith({}) },
      hands: { rightArm: WEAPON },
      conditions: given.targetProne ? ["prone"] : [],
    },
    declaration: { advantage: given.edge, steps: given.targetProne && defense ? DEFENDS_AS_GIVEN : undefined },
    defense: defense?.kind,
  });
}

export function report(
  { strikes, changes, deeds }: Outcome<EdgeVerdict>,
  { attacker, target }: QuickStage,
): Record<string, unknown> {
  const verdict = strikes[0]?.verdict;
  const done = (verb: string, who: string): number =>
    deeds.reduce((sum, deed) => sum + (deed.verb === verb && deed.who === who ? deed.amount : 0), 0);
  return {
    total: verdict?.total ?? 0,
    critical: verdict?.critical ?? false,
    mishap: verdict?.mishap ?? false,
    stun: tallied(changes, target.id, STUN),
    bleed: tallied(changes, target.id, BLEED),
    selfDamage: done("hurt", attacker.id),
    provokes: done("provoke", attacker.id) > 0,
    targetProne: done("prone", target.id) > 0 || "prone" in target.state.conditions,
    attackerProne: done("prone", attacker.id) > 0,
    pushed: done("move", target.id),
  };
}
