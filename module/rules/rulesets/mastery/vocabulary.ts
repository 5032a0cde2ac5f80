import * as v from "valibot";
import { foeOf, isAttacking, ofFoe, selfOf, type ActionUse } from "../../engine/action-use.ts";
import { benefitOf } from "../../engine/benefits.ts";
import { holdContest } from "../../engine/contest.ts";
import { heldWeapons } from "../../engine/hands.ts";
import type { Strike } from "../../engine/strike.ts";
import {
  AFTER_HARM,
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
import { threatOf } from "../../engine/weapon-modes.ts";
import type { Change } from "../../model/change.ts";
import { areFoes, isOut, type Fighter } from "../../model/fighter.ts";
import { ATTRIBUTES } from "../../model/terms.ts";
import { isInReach, neighborsOf } from "../../space/battlefield.ts";
import { modeUsedIn } from "../../vocabulary/fighter-facts.ts";
import { flag, innerSteps, number, words } from "../../vocabulary/parameters.ts";
import { WATCH_FACTS, WATCH_VERBS } from "./covering-fire.ts";
import { holdsMeleeWeapon, isDeclaring, lockGuard, mayChangeGuard } from "./defense.ts";
import { shootAgain } from "./shooting.ts";
import {
  attributeTier,
  highestMeleeTier,
  highestRangedTier,
  MASTERY,
  masteryTier,
  reloadPoints,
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
  const weaponMode = modeUsedIn(use);
  return weaponMode ? masteryTier(weaponMode.mode, weaponMode.weapon, fighter) : 0;
}

/** A shot can be answered only if the shooter is within reach. Reach against a blow is judged with the offer. */
function isCountered({ exchange, isMissile, attacker, target, verdict }: Strike): boolean {
  return !!verdict?.turned && (!isMissile || isInReach(exchange, target, attacker, threatOf(exchange, target)));
}

/** A foe who falls is out of the fight, which is as good as killed. One who had fallen before must really die. */
function hasKilled({ exchange, target, atFallen, verdict }: Strike): boolean {
  if (!verdict?.hit || !isOut(target)) return false;
  const dies = (change: Change): boolean =>
    change.kind === "conditions" && change.key === "dead" && change.who === target.id;
  return !atFallen || exchange.changes.some(dies);
}

export const FACTS: Record<string, Fact> = {
  ...WATCH_FACTS,
  masteryDice: flagFact(isMastery),
  meleeMastery: numberFact(here((fighter) => (holdsMeleeWeapon(fighter) ? highestMeleeTier(fighter) : 0))),
  rangedMastery: numberFact(here(highestRangedTier)),
  weaponMastery: numberFact(here(tierOfWeaponUsed)),
  /** Whether the weapon must be reloaded between shots. */
  reloads: flagFact((use) => {
    const weapon = modeUsedIn(use)?.weapon;
    return weapon && (isMastery(use) ? reloadPoints(weapon) : weapon.reload) > 0;
  }),
  declaring: flagFact(here(isDeclaring)),
  guardOpen: flagFact(here(mayChangeGuard)),
  /** A foe who enters reach gives an opening only to one with the benefit `reprisalOnEntry`. */
  reprisalOpen: flagFact(
    (use) => use.trigger !== "foeEnters" || benefitOf(use.exchange, selfOf(use), REPRISAL_ON_ENTRY) > 0,
  ),
  ...factsAt(AFTER_ROLL, {
    /** After being attacked, whether the fighter's defence held. At any other time there is no telling. */
    countered: flagFact(({ trigger, strike }) =>
      trigger === "afterAttacked" && strike?.verdict ? isCountered(strike) : undefined,
    ),
  }),
  ...factsAt(AFTER_HARM, {
    killed: flagFact(({ strike }) => (strike?.verdict ? hasKilled(strike) : undefined)),
  }),
  ...factsAt(IN_STRIKE, {
    /** Whether the strike is made of the attacker's own accord, rather than offered. */
    proactive: flagFact(({ strike }) => (strike ? strike.declaration.trigger === undefined : undefined)),
  }),
  ...factsAt(WITH_FOE, {
    targetSize: wordsFact("Size", (use) => foeOf(use)?.size),
    /** A shield is no weapon. */
    foeArmed: flagFact(ofFoe((foe) => heldWeapons(foe).some(({ weaponType }) => weaponType !== "shield"))),
    /** Whether another foe stands next to this one. */
    foePaired: flagFact(
      ofFoe((foe, use) => neighborsOf(use.exchange, foe).some((other) => areFoes(selfOf(use), other))),
    ),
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
        arm: use.strike && isAttacking(use) ? { weapon: use.strike.weapon, mode: use.strike.mode } : undefined,
        foe: foe.id,
        resistance: against.reduce((best, next) => (worth(next) > worth(best) ? next : best)),
        tags,
        bonuses: bonus ? [{ label, value: bonus }] : [],
      });
    },
  ),

  /** A second shot at the same foe, as part of this exchange. */
  shootAgain: verbAt(["afterAttack"], { steps: v.optional(innerSteps) }, (use, { steps }) => shootAgain(use, steps)),
  /** Fixes the fighter's guard for the round, or with `loose` lets it be changed once more. */
  lockGuard: verb({ loose: flag }, ({ exchange, self }, { loose }) => lockGuard(exchange, self, !loose)),
};
