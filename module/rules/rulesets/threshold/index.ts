import { payForWalking } from "../../engine/budget.ts";
import { COMMON_CIRCUMSTANCES } from "../../engine/circumstances.ts";
import { sumOf } from "../../engine/log.ts";
import type { Readout, Ruleset } from "../../engine/ruleset.ts";
import type { Fighter } from "../../model/fighter.ts";
import { signed } from "../../model/formula.ts";
import type { WeaponMode } from "../../model/weapon.ts";
import {
  baseParts,
  conclude,
  damage,
  defenses,
  demote,
  forbids,
  prepare,
  rejudge,
  rollStrike,
  type ThresholdVerdict,
} from "./attack.ts";
import { contest } from "./contest.ts";
import { describeHarm, harm, heal, health, rest, setHarm, settle, treat } from "./harm.ts";
import { odds } from "./odds.ts";
import { report, stage } from "./quick.ts";
import { ACTION_AP, budgets, loseAp, price, startRound, startTurn } from "./round.ts";
import { VERBS } from "./special-attacks.ts";
import { criticalBonus, DAMAGE_STEPS, ID, move, phrase, STATS } from "./stats.ts";

function describeArm(fighter: Fighter, weaponMode: WeaponMode): Readout[] {
  const bonus = sumOf(baseParts(fighter, weaponMode));
  const of = [weaponMode.mode, weaponMode.weapon, fighter] as const;
  const steps = {
    graze: DAMAGE_STEPS.graze(...of),
    strike: DAMAGE_STEPS.strike(...of),
    core: DAMAGE_STEPS.core(...of),
  };
  return [
    { label: phrase("BaseStrikeBonus"), value: signed(bonus) },
    { label: phrase("Damage"), value: phrase("DamageSteps", { ...steps, critical: criticalBonus(...of) }) },
  ];
}

/** Threshold d100: one roll against a standing defence, and its margin decides the damage. */
export const threshold: Ruleset<ThresholdVerdict> = {
  id: ID,
  stats: STATS,
  circumstances: {
    ...COMMON_CIRCUMSTANCES,
    prone: -2,
    range: -1,
    flank: 1,
    rear: 2,
    surprise: 2,
    offHand: 0,
    calledShot: 0,
    targetProne: 0,
  },
  waivable: ["armor", "arcParry", "missileParry", "proneDodge"],
  leaving: "side",
  safeReactions: true,
  verbs: VERBS,
  prepare,
  defenses,
  forbids,
  roll: rollStrike,
  damage,
  harm,
  conclude,
  demote,
  rejudge,
  contest,
  stun: (exchange, who, points) => loseAp(exchange, who, points * ACTION_AP),
  heal,
  treat,
  rest,
  health,
  setHarm,
  settle,
  price,
  budgets,
  speed: (fighter) => Math.floor(move(fighter) / 5),
  moved: payForWalking,
  startRound,
  startTurn,
  describeArm,
  describeHarm,
  odds,
  quick: { stage, report },
};
