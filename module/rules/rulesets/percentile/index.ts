import { payForWalking } from "../../engine/budget.ts";
import { COMMON_CIRCUMSTANCES } from "../../engine/circumstances.ts";
import { isOffHand } from "../../engine/hands.ts";
import { sumOf } from "../../engine/log.ts";
import type { Flow } from "../../engine/needs.ts";
import type { Readout, Ruleset } from "../../engine/ruleset.ts";
import type { Strike } from "../../engine/strike.ts";
import { ammunitionFor } from "../../engine/weapon-modes.ts";
import { tallyOf, type Fighter } from "../../model/fighter.ts";
import { writeFormula } from "../../model/formula.ts";
import { say } from "../../model/text.ts";
import { impactWith, type WeaponMode } from "../../model/weapon.ts";
import { conclude, prepare, rollStrike, strengthParts, type PercentileBlow, type PercentileVerdict } from "./attack.ts";
import { contest, effective, PER_ADVANTAGE } from "./d100.ts";
import { defenses, forbids, rateParry, whyMoot } from "./defense.ts";
import { damage, harm } from "./injury.ts";
import { manoeuvreOf, VERBS } from "./manoeuvres.ts";
import { odds } from "./odds.ts";
import { report, stage } from "./quick.ts";
import { endure, heal, perilOfRest, rest, treat } from "./recovery.ts";
import { BUDGETS, price, speed, startRound } from "./round.ts";
import { faceLosses, JUST_SHOCKED, stun } from "./shock.ts";
import { drawPenalty, ID, longestShot, mastery, phrase, STATS } from "./stats.ts";
import { describeHarm, health, impairments, setHarm, settle, uselessParts } from "./wounds.ts";

function describeArm(fighter: Fighter, weaponMode: WeaponMode): Readout[] {
  const { weapon, mode } = weaponMode;
  const offHand = isOffHand(fighter, weapon.id);
  const clumsy = Number(offHand && weapon.weaponType !== "shield");
  const hindrance = sumOf(impairments(fighter, weapon)) + drawPenalty(fighter, weapon, mode) - clumsy;
  const chance = effective(mastery(mode, weapon, fighter) + mode.attackModifier + hindrance * PER_ADVANTAGE);
  const impact = impactWith(mode, ammunitionFor(fighter, mode));
  const dice = writeFormula({
    ...impact,
    modifier: impact.modifier + sumOf(strengthParts(fighter, weaponMode, offHand)),
  });
  return [
    { label: phrase("Test.attack"), value: phrase("Chance", { chance }) },
    { label: phrase("Impact"), value: phrase("ImpactOf", { dice, aspect: say(`Aspect.${impact.aspect}`) }) },
  ];
}

/** Press, Trip and Grab need only to land, so neither location nor impact is rolled for them. */
function blowOf(strike: Strike, verdict: PercentileVerdict): Flow<PercentileBlow | null> | PercentileBlow {
  return manoeuvreOf(strike) ? { amount: 0, aspect: "blunt" } : damage(strike, verdict);
}

/** Opposed d100: both sides roll under their mastery, and harm is a wound to one place on the body. */
export const percentile: Ruleset<PercentileVerdict> = {
  id: ID,
  stats: STATS,
  circumstances: {
    ...COMMON_CIRCUMSTANCES,
    offHand: -1,
    flank: 1,
    rear: 2,
    surprise: 2,
    prone: 0,
    range: 0,
    calledShot: 0,
  },
  waivable: ["armor", "arcParry", "missileParry", "pointBlank"],
  plainDefenses: ["parry", "dodge"],
  whyMoot,
  verbs: VERBS,
  prepare,
  defenses,
  forbids,
  rateParry,
  risksParryingItem: true,
  roll: rollStrike,
  longestShot,
  damage: blowOf,
  harm,
  conclude,
  contest,
  stun,
  heal,
  treat,
  rest,
  perilOfRest,
  health,
  setHarm,
  settle,
  uselessParts,
  price,
  budgets: () => BUDGETS,
  speed,
  moved: payForWalking,
  startRound,
  startTurn: (exchange, { fighter }) => faceLosses(exchange, fighter),
  endTurn: (exchange, { fighter }) => endure(exchange, fighter, !tallyOf(exchange.fighter(fighter), JUST_SHOCKED)),
  describeArm,
  describeHarm,
  odds,
  quick: { stage, report },
};
