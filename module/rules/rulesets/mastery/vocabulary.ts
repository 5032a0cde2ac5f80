import * as v from "valibot";
import { foeOf, isAttacking, selfOf, type ActionUse } from "../../engine/action-use.ts";
import { benefitOf } from "../../engine/benefits.ts";
import { holdContest } from "../../engine/contest.ts";
import {
  AFTER_ROLL,
  factsAt,
  flagFact,
  IN_STRIKE,
  numberFact,
  verb,
  verbAt,
  WITH_FOE,
  wordsFact,
  type Fact,
  type Verb,
} from "../../engine/verbs-and-facts.ts";
import { bestModeFor } from "../../engine/weapon-modes.ts";
import type { Fighter } from "../../model/fighter.ts";
import { ATTRIBUTES } from "../../model/terms.ts";
import { flag, number, words } from "../../vocabulary/parameters.ts";
import { WATCH_FACTS, WATCH_VERBS } from "./covering-fire.ts";
import { holdsMeleeWeapon, isDeclaring, lockGuard, mayChangeGuard } from "./defense.ts";
import {
  attributeTier,
  highestMeleeTier,
  highestRangedTier,
  MASTERY,
  masteryTier,
  REPRISAL_ON_ENTRY,
} from "./stats.ts";

function isMastery({ exchange }: ActionUse): boolean {
  return exchange.ruleset.id === MASTERY;
}

/** Under any other ruleset there is no telling, so an action that asks is not held back. */
function here<Value>(read: (fighter: Fighter, use: ActionUse) => Value): (use: ActionUse) => Value | undefined {
  return (use) => (isMastery(use) ? read(selfOf(use), use) : undefined);
}

/** Of the weapon's own type, whichever type the manoeuvre belongs to. */
function tierOfWeaponUsed(fighter: Fighter, use: ActionUse): number {
  const weaponMode = (isAttacking(use) && use.strike) || bestModeFor(use.exchange, fighter, use.action?.with ?? []);
  return weaponMode ? masteryTier(weaponMode.mode, weaponMode.weapon, fighter) : 0;
}

export const FACTS: Record<string, Fact> = {
  ...WATCH_FACTS,
  masteryDice: flagFact(isMastery),
  meleeMastery: numberFact(here((fighter) => (holdsMeleeWeapon(fighter) ? highestMeleeTier(fighter) : 0))),
  rangedMastery: numberFact(here(highestRangedTier)),
  weaponMastery: numberFact(here(tierOfWeaponUsed)),
  declaring: flagFact(here(isDeclaring)),
  guardOpen: flagFact(here(mayChangeGuard)),
  /** A foe who enters reach gives an opening only to one with the benefit `reprisalOnEntry`. */
  reprisalOpen: flagFact(
    (use) => use.trigger !== "foeEnters" || benefitOf(use.exchange, selfOf(use), REPRISAL_ON_ENTRY) > 0,
  ),
  ...factsAt(AFTER_ROLL, {
    /** After being attacked, whether the fighter's defence stopped a melee blow. At any other time there is no telling. */
    countered: flagFact(({ trigger, strike }) =>
      trigger === "afterAttacked" && strike?.verdict ? strike.verdict.turned && !strike.isMissile : undefined,
    ),
  }),
  ...factsAt(IN_STRIKE, {
    /** Whether the strike is made of the attacker's own accord, rather than offered. */
    proactive: flagFact(({ strike }) => (strike ? strike.declaration.trigger === undefined : undefined)),
  }),
  ...factsAt(WITH_FOE, {
    targetSize: wordsFact("Size", (use) => foeOf(use)?.size),
  }),
};

export const VERBS: Record<string, Verb> = {
  ...WATCH_VERBS,
  /** A contest of the fighter's skill at arms, which the foe resists with the best of some attributes. */
  trial: verbAt(
    ["use", ...IN_STRIKE],
    { against: v.pipe(v.array(v.picklist(ATTRIBUTES)), v.minLength(1)), bonus: number, tags: words },
    function* (use, { against, bonus, tags = [] }) {
      const foe = foeOf(use);
      if (!foe) return;
      const { label } = use;
      const worth = (attribute: (typeof against)[number]): number =>
        isMastery(use) ? attributeTier(foe, attribute) : foe.attributes[attribute];
      use.result = yield* holdContest(use.exchange, {
        label,
        actor: use.self,
        ability: "combat",
        foe: foe.id,
        resistance: against.reduce((best, next) => (worth(next) > worth(best) ? next : best)),
        tags,
        bonuses: bonus ? [{ label, value: bonus }] : [],
      });
    },
  ),

  /** Fixes the fighter's guard for the round, or with `loose` lets it be changed once more. */
  lockGuard: verb({ loose: flag }, ({ exchange, self }, { loose }) => lockGuard(exchange, self, !loose)),
};
