import { isAttacking, selfOf, type ActionUse } from "../engine/action-use.ts";
import { usesKey } from "../engine/availability.ts";
import { BARE_PARRY, benefitIn } from "../engine/benefits.ts";
import { Exchange } from "../engine/exchange.ts";
import { hasEarnedParry } from "../engine/free-parry.ts";
import { actionsTriggeredBy } from "../engine/known-actions.ts";
import { Strike } from "../engine/strike.ts";
import {
  AFTER_HARM,
  AFTER_ROLL,
  factsAfter,
  factsAt,
  flagFact,
  IN_CONTEST,
  IN_STRIKE,
  numberFact,
  WITH_FOE,
  wordsFact,
  type Fact,
} from "../engine/verbs-and-facts.ts";
import { cached } from "../model/cache.ts";
import { fighterWith } from "../model/change.ts";
import { isOut, tallyOf } from "../model/fighter.ts";
import { tagsOf } from "../model/weapon.ts";
import { POSITION_FACTS } from "./position-facts.ts";

/** The least harm that is a wound, where the ruleset keeps no such figure. */
const WOUND = 5;

/** One empty list for each fighter, since what they can do is filed under it. */
const untaught = cached((_skills: object) => ({ actions: [] }));

function woundThresholdOf({ exchange, target }: Strike): number {
  return Number(exchange.ruleset.stats.fighter.find(({ key }) => key === "woundThreshold")?.(target) ?? WOUND);
}

function damageOf(strike: Strike): number {
  return strike.blow?.amount ?? 0;
}

function reboundOf({ exchange, declaration: { actor } }: Strike): number {
  return exchange.strikes.findLast(({ attacker, target }) => attacker === actor && target === actor)?.blow?.amount ?? 0;
}

/** The defence that a fighter can answer: a defender's own, or one that leaves the attacker an opening. */
function answerableDefense(use: ActionUse): Strike["defense"] | undefined {
  const { strike } = use;
  if (!strike || (isAttacking(use) ? strike.waives("openings") : strike.defense.by !== use.self)) return undefined;
  return strike.defense;
}

/** Reads the defence that has been made. Until there is one or the strike is rolled, there is no telling. */
function ofDefense<Value>(read: (strike: Strike, use: ActionUse) => Value): (use: ActionUse) => Value | undefined {
  return (use) => {
    const { strike } = use;
    return strike && (strike.defense.id !== "none" || strike.verdict) ? read(strike, use) : undefined;
  };
}

function isTrainedParry({ exchange, defender, defense: { arm } }: Strike): boolean {
  // Where the benefit adds nothing, everyone has it already.
  if (!arm?.weapon.limb || exchange.ruleset.whyMoot?.({ do: "boon", name: BARE_PARRY })) return true;
  return actionsTriggeredBy(exchange.ruleset, defender, "attacked").some(({ steps }) => benefitIn(steps, BARE_PARRY));
}

/** Some rulesets allow a parry only to a fighter whose actions call for one, so this asks of a target with none. */
function ordinaryDefenses(strike: Strike): string[] {
  const { exchange, declaration, targetId } = strike;
  const { ruleset, grid, terrain, round } = exchange;
  const fighters = exchange.fighters.map((each) =>
    each.id === targetId ? fighterWith(each, untaught(each.skills)) : each,
  );
  const plain = new Strike(new Exchange({ ruleset, grid, terrain, round, fighters }), declaration, strike, targetId);
  return ruleset.defenses(plain).map(({ kind }) => kind);
}

function runUpOf(use: ActionUse): number | undefined {
  const moved = POSITION_FACTS.moved?.read(use);
  const distance = POSITION_FACTS.distance?.read(use);
  return moved === undefined || distance === undefined ? undefined : Number(moved) + Math.max(0, Number(distance) - 1);
}

/** Facts about the strike or contest in progress, whichever of the two fighters makes it. */
export const STRIKE_FACTS: Record<string, Fact> = {
  trigger: wordsFact("Trigger", ({ trigger }) => trigger ?? "turn"),
  ...factsAt(WITH_FOE, {
    /** Spaces already moved in this round, and those still between the fighter and the foe. */
    runUp: numberFact(runUpOf),
    /** How often a `count` step of this action has run against this foe in this fight. */
    usedOnFoe: numberFact((use) => use.action && tallyOf(selfOf(use), usesKey(use.action.slug, use.foe))),
  }),
  ...factsAt(IN_STRIKE, {
    strike: wordsFact("Tag", ({ strike }) => (strike ? tagsOf(strike.weapon, strike.mode) : undefined)),
    /** The slug of the action that the attacker is using. */
    attackAction: wordsFact("", ({ strike }) => (strike ? (strike.declaration.action ?? "") : undefined)),
    /** The kinds of defence that the ruleset gives the target without any action. */
    ordinaryDefense: wordsFact("DefenseKind", ({ strike }) => (strike ? ordinaryDefenses(strike) : undefined)),
  }),
  ...factsAt(["defending", ...AFTER_ROLL], {
    defense: wordsFact(
      "DefenseKind",
      ofDefense((_strike, use) => {
        const defense = answerableDefense(use);
        if (!defense) return [];
        return defense.alsoCountsAs ? [defense.kind, defense.alsoCountsAs] : defense.kind;
      }),
    ),
    defendedWith: wordsFact(
      "Tag",
      ofDefense(({ defense: { arm } }) => (arm ? tagsOf(arm.weapon, arm.mode) : [])),
    ),
    /** The parry is made with an item, or with a limb by someone who has the benefit `bareParry`. */
    trainedParry: flagFact(ofDefense(isTrainedParry)),
    /** Two attacks have earned a free parry with this weapon, by the benefit `pairedParry`. */
    earnedParry: flagFact(
      ofDefense(
        ({ exchange, defender, defense: { arm } }) =>
          exchange.round === 0 || (arm !== undefined && hasEarnedParry(exchange, defender, arm)),
      ),
    ),
  }),
  ...factsAt(AFTER_ROLL, {
    hit: flagFact(({ strike }) => strike?.verdict?.hit),
    turned: flagFact(({ strike }) => strike?.verdict?.turned),
    critical: flagFact(({ strike }) => strike?.verdict?.critical),
    mishap: flagFact(({ strike }) => strike?.verdict?.mishap),
    /** Whole steps of "by 5" by which it hit. */
    degrees: numberFact(({ strike }) => strike?.verdict?.degrees),
    missedDegrees: numberFact(({ strike }) => (strike?.verdict ? -strike.verdict.degrees : undefined)),
    missedBy: numberFact(({ strike }) => (strike?.verdict ? -strike.verdict.margin : undefined)),
  }),
  ...factsAt(AFTER_HARM, {
    felled: flagFact(({ strike }) =>
      strike?.verdict ? strike.verdict.hit && !strike.atFallen && isOut(strike.target) : undefined,
    ),
    damage: numberFact(({ strike }) => (strike?.verdict ? damageOf(strike) : undefined)),
    /** What a second blow that fell on the attacker did to them. */
    reboundDamage: numberFact(({ strike }) => (strike?.verdict ? reboundOf(strike) : undefined)),
    wounding: flagFact(({ strike }) => (strike?.verdict ? damageOf(strike) >= woundThresholdOf(strike) : undefined)),
    pastHalfWound: numberFact(({ strike }) =>
      strike?.verdict ? damageOf(strike) - woundThresholdOf(strike) / 2 : undefined,
    ),
  }),
  ...factsAt(IN_CONTEST, {
    contest: wordsFact("ContestTag", ({ contest }) => contest?.tags),
  }),
  ...factsAfter(["contest", "trial"], {
    won: flagFact(({ result }) => result?.won),
    wonDegrees: numberFact(({ result }) => result?.degrees),
    lostDegrees: numberFact(({ result }) => (result ? -result.degrees : undefined)),
    wonBy: numberFact(({ result }) => result?.margin),
    blundered: flagFact(({ result }) => result?.mishap),
  }),
  ...factsAfter(["ask"], {
    answer: wordsFact("Answer", ({ answer }) => answer),
  }),
};
