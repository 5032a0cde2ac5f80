import { COMMON_CIRCUMSTANCES } from "../../engine/circumstances.ts";
import { countFreeParry } from "../../engine/free-parry.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { damageOf, rollStrike, type MasteryVerdict } from "./attack.ts";
import { contest } from "./contest.ts";
import { defenses, forbids, offerManeuvers, rateParry, shareBars } from "./defense.ts";
import { describeHarm, harm, heal, health, perilOfRest, rest, setHarm, settle, treat } from "./harm.ts";
import { odds } from "./odds.ts";
import { report, stage } from "./quick.ts";
import { budgets, endRound, price, speed, startRound, stun } from "./round.ts";
import { afterShot, rejudge } from "./shooting.ts";
import { MASTERY, STATS } from "./stats.ts";
import { reviseOrder } from "./tempo.ts";
import { FACTS, VERBS } from "./vocabulary.ts";
import { barsArm, describeArm, easeOffHand, followWithOtherHand, whyMoot } from "./wielding.ts";

/** Mastery Dice: exploding dice that grow with skill, whose total is both the attack and its damage. */
export const mastery: Ruleset<MasteryVerdict> = {
  id: MASTERY,
  stats: STATS,
  circumstances: {
    ...COMMON_CIRCUMSTANCES,
    calledShot: -2,
    surprise: 1,
    offHand: 0,
    prone: 0,
    improvised: 0,
    untrained: 0,
    range: 0,
    intoMelee: 0,
    cover: 0,
    targetProne: 0,
    flank: 0,
    rear: 0,
  },
  waivable: ["armor", "missileParry", "pointBlank"],
  plainDefenses: ["parry", "dodge"],
  whyMoot,
  ordinaryHealth: 7,
  verbs: VERBS,
  facts: FACTS,
  barsArm,
  prepare(strike) {
    shareBars(strike);
    easeOffHand(strike);
  },
  defenses,
  forbids,
  rateParry,
  roll: rollStrike,
  damage: damageOf,
  harm,
  conclude(strike, verdict) {
    countFreeParry(strike);
    if (strike.isMissile) afterShot(strike);
    else followWithOtherHand(strike, verdict);
  },
  rejudge,
  offered: offerManeuvers,
  contest,
  stun,
  heal,
  treat,
  rest,
  perilOfRest,
  health,
  setHarm,
  settle,
  price,
  budgets,
  speed,
  startRound,
  reviseOrder,
  endRound,
  describeArm,
  describeHarm,
  odds,
  quick: { stage, report },
};
