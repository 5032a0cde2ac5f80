import { isAttacking, ofFoe, selfOf, type ActionUse } from "../engine/action-use.ts";
import { benefitOf, SHORT_GRIP } from "../engine/benefits.ts";
import { hasSecondReaction, shortfall } from "../engine/budget.ts";
import {
  freeHands,
  hasHands,
  heldWeapons,
  holdingOf,
  partsHolding,
  sheathedWeapons,
  stacksOf,
  type Holding,
} from "../engine/hands.ts";
import { total } from "../engine/needs.ts";
import {
  factsAt,
  flagFact,
  IN_CONTEST,
  IN_STRIKE,
  numberFact,
  WITH_FOE,
  wordsFact,
  type Fact,
} from "../engine/verbs-and-facts.ts";
import { ammunitionFor, bestModeFor } from "../engine/weapon-modes.ts";
import { COSTS } from "../model/action.ts";
import type { BodyPart } from "../model/body.ts";
import { cached } from "../model/cache.ts";
import { combatRanks, type Fighter } from "../model/fighter.ts";
import { keeperOf, otherIn, relationsOf } from "../model/relations.ts";
import { attributeBonus, EMPTY, NONE } from "../model/terms.ts";
import { isThrown, tagsOfAll, type Weapon, type WeaponMode } from "../model/weapon.ts";

function conditionsOf({ state: { conditions } }: Fighter): readonly string[] {
  return conditions === EMPTY ? NONE : Object.keys(conditions);
}

function effectSources({ state: { effects } }: Fighter): readonly string[] {
  return effects === EMPTY ? NONE : Object.values(effects).map(({ source }) => source);
}

/** A hand that already grips the foe will do, and a bind is fought over with the weapon. */
function hasHandToHold(use: ActionUse): boolean {
  const { exchange, foe } = use;
  const self = selfOf(use);
  if (!hasHands(self) || freeHands(exchange, self).length > 0) return true;
  const ties = relationsOf(exchange, self.id).filter((each) => foe === null || otherIn(each, self.id) === foe);
  const grapples = ties.filter(({ kind }) => kind === "grapple");
  return grapples.length > 0
    ? grapples.some((each) => keeperOf(each) === self.id)
    : ties.some(({ kind }) => kind === "bind");
}

/** Facts about the two fighters. */
export const FIGHTER_FACTS: Record<string, Fact> = {
  ranks: numberFact((use) => combatRanks(selfOf(use))),
  strengthBonus: numberFact((use) => attributeBonus(selfOf(use).attributes.strength)),
  condition: wordsFact("Condition", (use) => conditionsOf(selfOf(use))),
  freeHands: numberFact((use) => freeHands(use.exchange, selfOf(use)).length),
  handToHold: flagFact(hasHandToHold),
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

/** Points of a shield's block modifier to one point of its bonus. */
const BLOCK_PER_POINT = 5;

/** The tags of what is held, by how it is held. Someone who favours neither hand leads with the right. */
const tagsHeld = cached(({ grips, handedness }: Holding) => {
  const leading = handedness === "left" ? "left" : "right";
  const tagsWhere = (fits: (parts: readonly BodyPart[], weapon: Weapon) => boolean): readonly string[] =>
    tagsOfAll(
      grips.filter(({ weapon, parts }) => weapon.quantity > 0 && fits(parts, weapon)).map(({ weapon }) => weapon),
    );
  const onSide = (main: boolean): readonly string[] =>
    tagsWhere(
      ([part, second], { weaponType }) =>
        weaponType !== "shield" && !!part && !second && (part.side === leading || !part.side) === main,
    );
  return {
    mainHand: onSide(true),
    offHand: onSide(false),
    bothHands: tagsWhere(({ length }) => length === 2),
    any: tagsWhere(() => true),
  };
});

function tagsHeldBy(fighter: Fighter): ReturnType<typeof tagsHeld> {
  return tagsHeld(holdingOf(fighter));
}

function holdsInOneHand(fighter: Fighter): boolean {
  return heldWeapons(fighter).some(({ id }) => partsHolding(fighter, id).length === 1);
}

/** What the fighter is striking with, or else what their action would be used with. */
export function modeUsedIn(use: ActionUse): Pick<WeaponMode, "weapon" | "mode"> | undefined {
  return (isAttacking(use) && use.strike) || bestModeFor(use.exchange, selfOf(use), use.action?.with ?? []);
}

function missilesLeft(use: ActionUse): number | undefined {
  const { strike, action } = use;
  // Before a mode is chosen, only an action that shoots has missiles to count.
  const used = strike ?? (action?.with.length ? modeUsedIn(use) : undefined);
  if (!used) return undefined;
  const shooter = strike?.attacker ?? selfOf(use);
  if (isThrown(used.mode)) return total(stacksOf(shooter, used.weapon).map(({ quantity }) => quantity));
  return (strike ? strike.projectile : ammunitionFor(shooter, used.mode))?.quantity ?? 0;
}

/** Facts about what a fighter holds and carries, and how they are built to use it. */
export const WEAPON_FACTS: Record<string, Fact> = {
  wielding: wordsFact("Tag", (use) => tagsHeldBy(selfOf(use)).any),
  /** One-handed weapons, shields aside. */
  inMainHand: wordsFact("Tag", (use) => tagsHeldBy(selfOf(use)).mainHand),
  inOffHand: wordsFact("Tag", (use) => tagsHeldBy(selfOf(use)).offHand),
  inBothHands: wordsFact("Tag", (use) => tagsHeldBy(selfOf(use)).bothHands),
  /** A weapon is held in one hand, or in a stance that frees its hilt. */
  shortGrip: flagFact((use) => holdsInOneHand(selfOf(use)) || benefitOf(use.exchange, selfOf(use), SHORT_GRIP) > 0),
  sheathed: flagFact((use) => sheathedWeapons(selfOf(use)).length > 0),
  unloaded: flagFact((use) => heldWeapons(selfOf(use)).some(({ loading }) => loading > 0)),
  /** The slugs of gear and armour. */
  carrying: wordsFact("", (use) => {
    const { gear, armor } = selfOf(use);
    return [...gear, ...armor].filter(({ quantity }) => quantity > 0).map(({ slug }) => slug);
  }),
  strength: numberFact((use) => selfOf(use).attributes.strength),
  bodyReach: numberFact((use) => selfOf(use).bodyReach),
  /** How far the Dexterity bonus is above the Strength bonus. */
  finesse: numberFact((use) => {
    const { dexterity, strength } = selfOf(use).attributes;
    return attributeBonus(dexterity) - attributeBonus(strength);
  }),
  ...factsAt(WITH_FOE, {
    foeWielding: wordsFact(
      "Tag",
      ofFoe((foe) => tagsHeldBy(foe).any),
    ),
  }),
  ...factsAt(IN_STRIKE, {
    /** Of the kind about to be shot or thrown. */
    ammunition: numberFact(missilesLeft),
    /** Feet in one increment. */
    range: numberFact(({ strike }) => strike?.mode.range),
    shieldBonus: numberFact(({ strike }) =>
      strike ? Math.max(1, Math.floor(strike.mode.block.modifier / BLOCK_PER_POINT)) : undefined,
    ),
    /** The strike is made with the weapon that this copy of the action was learned for. */
    specialty: flagFact(({ strike, action }) =>
      strike ? !!action?.specialty && action.specialty === strike.weapon.slug : undefined,
    ),
  }),
};
