import { giveFirstAid } from "../../campaign/care.ts";
import { selfOf } from "../../engine/action-use.ts";
import { DISENGAGED } from "../../engine/benefits.ts";
import { COMMON_CIRCUMSTANCES } from "../../engine/circumstances.ts";
import { weighBarredParry } from "../../engine/defenses.ts";
import { sumOf } from "../../engine/log.ts";
import { usesFinesse } from "../../engine/no-gain.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { flagFact, verb } from "../../engine/verbs-and-facts.ts";
import type { Step } from "../../model/action.ts";
import { tallyOf } from "../../model/fighter.ts";
import { say, type Text } from "../../model/text.ts";
import { contest } from "./contest.ts";
import { startRound, startTurn } from "./cycle.ts";
import { odds } from "./odds.ts";
import { budgets, closeTurn, FALTER, moved, price, speed, stun } from "./points.ts";
import { report, stage } from "./quick.ts";
import { effectOf, POOL, range, STATS, wearPercent } from "./stats.ts";
import { adviseOnRange, rollStrike, wearOf, type PoolVerdict } from "./strike.ts";
import { defenses, forbids, FORCE, forceOf, isInDefensiveStance, PRECISION, precisionParts } from "./values.ts";
import { conclude, manifest, thrownSpear } from "./weapon-effects.ts";
import { describeWear, heal, health, rest, setHarm, settle, wear } from "./wear.ts";

const FIRST_AID = 3;

// Neither walls nor bodies get in the way of a strike.
const { cover: _cover, intoMelee: _intoMelee, ...HINDRANCES } = COMMON_CIRCUMSTANCES;

function whyMoot(step: Step): Text | null {
  if (step.do === "elude" || (step.do === "boon" && step.name === DISENGAGED)) return say("Pool.Moot.leaving");
  return usesFinesse(step) ? say("Pool.Moot.finesse") : null;
}

/** Seven d12: one roll is both the attack and the defence. */
export const pool: Ruleset<PoolVerdict> = {
  id: POOL,
  stats: STATS,
  circumstances: { ...HINDRANCES, offHand: -1, prone: -1, calledShot: -1, targetProne: 1, rear: 1, surprise: 2 },
  strikesPassWalls: true,
  waivable: ["armor", "missileParry", "arcParry", "proneDodge"],
  verbs: { manifestSpear: verb({}, manifest) },
  facts: {
    defensiveStance: flagFact((use) => isInDefensiveStance(selfOf(use))),
    spearThrown: flagFact((use) => thrownSpear(selfOf(use)) !== undefined),
  },
  whyMoot,
  ordinaryHealth: 25,
  reach: range,
  prepare(strike) {
    adviseOnRange(strike);
    weighBarredParry(strike);
  },
  defenses,
  forbids,
  roll: rollStrike,
  damage: wearOf,
  harm: (exchange, who, { amount }) => wear(exchange, who, amount),
  conclude,
  contest,
  stun,
  heal,
  treat: (exchange, healer, patient) => giveFirstAid(exchange, healer, patient, FIRST_AID),
  rest,
  health,
  setHarm,
  settle,
  price,
  budgets,
  speed,
  moved,
  startRound,
  startTurn,
  endTurn: (exchange, { fighter }) => closeTurn(exchange, fighter),
  describeArm: (fighter, { weapon, mode }) => [
    { label: PRECISION, value: sumOf(precisionParts(fighter, mode)) },
    { label: FORCE, value: forceOf(fighter) },
    { label: say("Pool.Wear"), value: say("Pool.Share", { percent: 100 + wearPercent(mode, weapon, fighter) }) },
    { label: say("Stat.pool.effect"), value: say(`Choice.pool.${effectOf(mode, weapon)}`) },
  ],
  describeHarm: (fighter) => {
    const value = tallyOf(fighter, FALTER);
    return describeWear(fighter).concat(value > 0 ? { label: say("Pool.Falter"), value } : []);
  },
  odds,
  quick: { stage, report },
};
