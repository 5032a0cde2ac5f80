import { JUST_CLOSED } from "../engine/action-count.ts";
import { exposedWeapon, ofFoe, selfOf, type ActionUse } from "../engine/action-use.ts";
import { MOVED } from "../engine/budget.ts";
import { beatsDodge } from "../engine/contest.ts";
import { heldWeapons, partsHolding } from "../engine/hands.ts";
import { factsAt, flagFact, numberFact, WITH_FOE, wordsFact, type Fact } from "../engine/verbs-and-facts.ts";
import { isRigidAt } from "../model/armor.ts";
import { partsOf } from "../model/body.ts";
import { levelOf, tallyOf, type Fighter } from "../model/fighter.ts";
import { FRESH_HOLD, otherIn, relationsOf } from "../model/relations.ts";
import type { Relation } from "../model/state.ts";

/** The fighter's relations with the foe; with anyone, until a foe is chosen. */
function tiesOf({ exchange, self, foe }: ActionUse): Relation[] {
  return relationsOf(exchange, self).filter((relation) => foe === null || otherIn(relation, self) === foe);
}

function controlledBy({ self }: ActionUse, relations: readonly Relation[]): Relation[] {
  return relations.filter(({ controller }) => controller === self);
}

function stagesOf(relations: readonly Relation[]): string[] {
  return relations.filter(({ kind }) => kind === "grapple").map(({ stage }) => stage);
}

function lockedRoles(use: ActionUse): string[] {
  return controlledBy(use, tiesOf(use)).flatMap((relation) => {
    const { body } = use.exchange.fighter(otherIn(relation, use.self));
    return partsOf(body).flatMap(({ id, role }) => (relation.limbs.includes(id) ? [role] : []));
  });
}

/** The condition begins at level 1, and a choke raises it at the start of each of its victim's turns. */
function turnsChoked(fighter: Fighter): number {
  return Math.max(0, levelOf(fighter, "choking") - 1);
}

/** By a step of an action, or by walking into the foe's space. Close combat that is only stated has no history. */
function hasJustClosed(use: ActionUse): boolean | undefined {
  const fighter = selfOf(use);
  if (use.exchange.round === 0 || use.declaration?.situation?.close) return undefined;
  const ties = tiesOf(use);
  if (ties.length === 0) return fighter.position ? tallyOf(fighter, MOVED) > 0 : undefined;
  return (
    tallyOf(fighter, JUST_CLOSED) > 0 && ties.some(({ kind, initiator }) => kind === "close" && initiator === use.self)
  );
}

function isHelmed({ armor }: Fighter): boolean {
  return isRigidAt(armor, "skull");
}

/** Facts about grapples, binds, and what a fighter brings to them. */
export const HOLD_FACTS: Record<string, Fact> = {
  tiedToFoe: wordsFact("Relation", (use) => tiesOf(use).map(({ kind }) => kind)),
  /** The kinds of relation with the foe in which the fighter has the upper hand. */
  controls: wordsFact("Relation", (use) => controlledBy(use, tiesOf(use)).map(({ kind }) => kind)),
  /** Whether the fighter is in a grapple or a net that they cannot simply let go of. */
  heldByFoe: flagFact((use) =>
    tiesOf(use).some(({ kind, controller }) => (kind === "grapple" || kind === "net") && controller !== use.self),
  ),
  /** The stages of the grapples that the fighter controls: with the foe, or with anyone else. */
  holdsFoe: wordsFact("Stage", (use) => stagesOf(controlledBy(use, tiesOf(use)))),
  holdsAnother: wordsFact("Stage", (use) => {
    const others = relationsOf(use.exchange, use.self).filter((relation) => otherIn(relation, use.self) !== use.foe);
    return stagesOf(controlledBy(use, others));
  }),
  /** Whether a hold was gained in this very turn. */
  freshHold: flagFact((use) => tallyOf(selfOf(use), FRESH_HOLD) > 0),
  /** Whether the fighter has entered close combat with the foe, and done nothing since. */
  justClosed: flagFact(hasJustClosed),
  /** Whether the roll of the throw that has just been won against the fighter would have beaten their dodge too. */
  throwBeatsDodge: flagFact(({ exchange, self }) => beatsDodge(exchange, self)),
  locking: wordsFact("Role", lockedRoles),
  turnsChoked: numberFact((use) => turnsChoked(selfOf(use))),
  /** A fighter can go without air for as many turns as they have Endurance. */
  outOfBreath: flagFact((use) => turnsChoked(selfOf(use)) > selfOf(use).attributes.endurance),
  weaponsHeld: numberFact((use) => heldWeapons(selfOf(use)).length),
  helmed: flagFact((use) => isHelmed(selfOf(use))),
  ...factsAt(WITH_FOE, {
    /** How many hands the foe has on the weapon that they would lose to a disarm. */
    foeGrip: numberFact(ofFoe((foe, use) => partsHolding(foe, exposedWeapon(use, foe)?.id ?? "").length)),
    foeWeaponsHeld: numberFact(ofFoe((foe) => heldWeapons(foe).length)),
    foeHelmed: flagFact(ofFoe(isHelmed)),
  }),
};
