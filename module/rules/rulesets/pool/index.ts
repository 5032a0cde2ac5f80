import { giveFirstAid } from "../../campaign/care.ts";
import { selfOf } from "../../engine/action-use.ts";
import { COMMON_CIRCUMSTANCES } from "../../engine/circumstances.ts";
import { sumOf } from "../../engine/log.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { flagFact, verb } from "../../engine/verbs-and-facts.ts";
import { tallyOf } from "../../model/fighter.ts";
import { say } from "../../model/text.ts";
import { contest } from "./contest.ts";
import { startRound, startTurn } from "./cycle.ts";
import { odds } from "./odds.ts";
import { budgets, closeTurn, FALTER, falter, moved, price, speed } from "./points.ts";
import { report, stage } from "./quick.ts";
import { effectOf, POOL, range, STATS, wearPercent } from "./stats.ts";
import { adviseOnRange, rollStrike, wearOf, type PoolVerdict } from "./strike.ts";
import { defenses, forbids, FORCE, forceOf, isInDefensiveStance, PRECISION, precisionParts } from "./values.ts";
import { conclude, manifest, thrownSpear } from "./weapon-effects.ts";
import { describeWear, heal, health, rest, setHarm, settle, wear } from "./wear.ts";

const FALTER_PER_STUN = 2;
const FIRST_AID = 3;

// Neither walls nor bodies get in the way of a strike.
const { cover: _cover, intoMelee: _intoMelee, ...HINDRANCES } = COMMON_CIRCUMSTANCES;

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
  reach: range,
  prepare: adviseOnRange,
  defenses,
  forbids,
  roll: rollStrike,
  damage: wearOf,
  harm: (exchange, who, { amount }) => wear(exchange, who, amount),
  conclude,
  contest,
  stun: (exchange, who, points) => falter(exchange, who, FALTER_PER_STUN * points),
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
