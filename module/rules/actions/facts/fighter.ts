import { hasSecondReaction, shortfall } from "../../exchange/budget.ts";
import { freeHands } from "../../exchange/hands.ts";
import { COSTS } from "../../model/action.ts";
import { combatRanks, type Fighter } from "../../model/fighter.ts";
import { attributeBonus, EMPTY, NONE } from "../../model/terms.ts";
import { IN_CONTEST, WITH_FOE } from "../moments.ts";
import { ofFoe, selfOf } from "../use.ts";
import { factsAt, flagFact, numberFact, wordsFact, type Fact } from "../vocabulary.ts";

function conditionsOf({ state: { conditions } }: Fighter): readonly string[] {
  return conditions === EMPTY ? NONE : Object.keys(conditions);
}

function effectSources({ state: { effects } }: Fighter): readonly string[] {
  return effects === EMPTY ? NONE : Object.values(effects).map(({ source }) => source);
}

/** Facts about the two fighters. */
export const FIGHTER_FACTS: Record<string, Fact> = {
  ranks: numberFact((use) => combatRanks(selfOf(use))),
  strengthBonus: numberFact((use) => attributeBonus(selfOf(use).attributes.strength)),
  condition: wordsFact("Condition", (use) => conditionsOf(selfOf(use))),
  freeHands: numberFact((use) => freeHands(use.exchange, selfOf(use)).length),
  affords: wordsFact("Cost", (use) => COSTS.filter((cost) => !shortfall(use.exchange, selfOf(use), cost))),
  twoReactions: flagFact((use) => hasSecondReaction(use.exchange, selfOf(use))),
  /** The slugs of the actions whose effects are on the fighter. */
  effect: wordsFact("", (use) => effectSources(selfOf(use))),
  /** Out of turn, whether the action's own effect is on the fighter, as it is once they have readied it. */
  readied: flagFact((use) => {
    if (!use.trigger) return undefined;
    return effectSources(selfOf(use)).some((source) => source === use.action?.slug);
  }),
  ...factsAt(WITH_FOE, {
    foeCondition: wordsFact("Condition", ofFoe(conditionsOf)),
  }),
  ...factsAt(IN_CONTEST, {
    /** What the contest about to be rolled is made with. */
    ability: wordsFact("", ({ contest }) => contest?.ability),
  }),
};
