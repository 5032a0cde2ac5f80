import * as v from "valibot";
import { boonOf } from "../../actions/boons.ts";
import { holdContest } from "../../actions/contest.ts";
import { AFTER_ROLL, IN_STRIKE, WITH_FOE } from "../../actions/moments.ts";
import { foeOf, isAttacking, selfOf, type Use } from "../../actions/use.ts";
import { flag, number, words } from "../../actions/verbs/parameters.ts";
import {
  factsAt,
  flagFact,
  numberFact,
  verb,
  verbAt,
  wordsFact,
  type Fact,
  type Verb,
} from "../../actions/vocabulary.ts";
import { armFor } from "../../exchange/arms.ts";
import type { Fighter } from "../../model/fighter.ts";
import { ATTRIBUTES } from "../../model/terms.ts";
import { WATCH_FACTS, WATCH_VERBS } from "./covering-fire.ts";
import { holdsMeleeWeapon, isDeclaring, lockGuard, mayChangeGuard } from "./guards.ts";
import { attributeTier, highestMeleeTier, highestRangedTier, MASTERY, masteryTier } from "./stats.ts";

function isMastery({ exchange }: Use): boolean {
  return exchange.ruleset.id === MASTERY;
}

/** Under any other ruleset there is no telling, so an action that asks is not held back. */
function here<Value>(read: (fighter: Fighter, use: Use) => Value): (use: Use) => Value | undefined {
  return (use) => (isMastery(use) ? read(selfOf(use), use) : undefined);
}

/** Of the weapon's own type, whichever type the manoeuvre belongs to. */
function tierOfWeaponUsed(fighter: Fighter, use: Use): number {
  const arm = (isAttacking(use) && use.strike) || armFor(use.exchange, fighter, use.action?.with ?? []);
  return arm ? masteryTier(arm.mode, arm.weapon, fighter) : 0;
}

export const FACTS: Record<string, Fact> = {
  ...WATCH_FACTS,
  masteryDice: flagFact(isMastery),
  meleeMastery: numberFact(here((fighter) => (holdsMeleeWeapon(fighter) ? highestMeleeTier(fighter) : 0))),
  rangedMastery: numberFact(here(highestRangedTier)),
  weaponMastery: numberFact(here(tierOfWeaponUsed)),
  declaring: flagFact(here(isDeclaring)),
  guardOpen: flagFact(here(mayChangeGuard)),
  /** A foe who enters reach gives an opening only to one with the boon `reprisalOnEntry`. */
  reprisalOpen: flagFact(
    (use) => use.trigger !== "foeEnters" || boonOf(use.exchange, selfOf(use), "reprisalOnEntry") > 0,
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
