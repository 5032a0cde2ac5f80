import { giveFirstAid } from "../../campaign/care.ts";
import { COMMON_CIRCUMSTANCES } from "../../engine/circumstances.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { flagFact, OUTSIDE_CONTEST, verbAt } from "../../engine/verbs-and-facts.ts";
import { signed } from "../../model/formula.ts";
import { say } from "../../model/text.ts";
import { damageOf, demote, rejudge, rollAttack, rollMishap, type EdgeVerdict } from "./attack.ts";
import { contest, contestScore } from "./d20.ts";
import { defenses, forbids } from "./defense.ts";
import { watchDodge, watchFootwork } from "./footwork.ts";
import { describeHarm, harm, heal, health, perilOfRest, rest, setHarm, settle, stun } from "./harm.ts";
import { odds } from "./odds.ts";
import { report, stage } from "./quick.ts";
import { budgets, endRound, price, speed, startRound, startTurn, testMorale } from "./round.ts";
import { barsAttack, countBash } from "./shield-bash.ts";
import { attackBonus, damageBonus, damageRange, EDGE, STATS } from "./stats.ts";

/** Edge d20: one roll decides the hit, and its margin is the damage. */
export const edge: Ruleset<EdgeVerdict> = {
  id: EDGE,
  stats: STATS,
  circumstances: {
    ...COMMON_CIRCUMSTANCES,
    offHand: -1,
    prone: -1,
    calledShot: -1,
    range: -1,
    targetProne: 1,
    flank: 1,
    rear: 2,
    surprise: 2,
  },
  waivable: ["armor", "missileParry", "arcParry", "pointBlank", "proneDodge", "closeKick"],
  plainDefenses: ["parry", "dodge"],
  leaving: "space",
  verbs: { testMorale: verbAt(OUTSIDE_CONTEST, {}, ({ exchange, self }) => testMorale(exchange, self)) },
  barsAttack,
  facts: { edgeD20: flagFact(({ exchange }) => exchange.ruleset.id === EDGE) },
  prepare(strike) {
    watchFootwork(strike);
    countBash(strike);
  },
  defenses,
  forbids,
  roll: rollAttack,
  damage: damageOf,
  harm,
  conclude: (strike, { mishap }) => {
    watchDodge(strike);
    return mishap ? rollMishap(strike) : undefined;
  },
  demote,
  rejudge,
  contest,
  contestScore,
  stun,
  heal,
  treat: (exchange, healer, patient) => giveFirstAid(exchange, healer, patient, 1),
  rest,
  perilOfRest,
  health,
  setHarm,
  settle,
  price,
  budgets,
  speed,
  startRound,
  startTurn,
  endRound,
  describeArm: (fighter, { weapon, mode }) => {
    const bonus = damageBonus(mode, weapon, fighter);
    return [
      { label: say("Edge.Attack"), value: signed(attackBonus(mode, weapon, fighter)) },
      { label: say("Edge.Damage"), value: `1–${damageRange(mode, weapon, fighter)}${bonus ? signed(bonus) : ""}` },
    ];
  },
  describeHarm,
  odds,
  quick: { stage, report },
};
