import { benefitOf, FREE_PARRY } from "../../engine/benefits.ts";
import { MOVED } from "../../engine/budget.ts";
import type { Offer } from "../../engine/declaration.ts";
import type { Exchange } from "../../engine/exchange.ts";
import { heldWeapons } from "../../engine/hands.ts";
import { actionsOf, actionsTriggeredBy } from "../../engine/known-actions.ts";
import { offerAction } from "../../engine/offers.ts";
import type { Defense } from "../../engine/ruleset.ts";
import type { Strike } from "../../engine/strike.ts";
import { parryAgainst } from "../../engine/weapon-modes.ts";
import type { DefenseKind } from "../../model/action.ts";
import { cached } from "../../model/cache.ts";
import { tallyOf, type Fighter } from "../../model/fighter.ts";
import { say } from "../../model/text.ts";
import type { Weapon } from "../../model/weapon.ts";
import { TYPE_OF } from "./categories.ts";
import { shieldOf } from "./harm.ts";
import { AP, FREE_PARRIES_USED, GUARD_LOOSE, GUARD_TAKEN, MANEUVERS_ON_REACTION } from "./stats.ts";

export const DEFEND = "defend";

/** There is one paid defence. With something to parry with it is both a parry and a dodge. */
export function defenses(strike: Strike): Defense[] {
  const { exchange, target } = strike;
  const weaponMode = parryAgainst(exchange, target, strike.isMissile);
  const label = say("Mastery.Defend");
  const by = target.id;
  if (!weaponMode || weaponMode.weapon.limb)
    return [{ id: DEFEND, label, by, worth: 1, kind: "dodge", cost: "reaction" }];
  const free = benefitOf(exchange, target, FREE_PARRY) > tallyOf(target, FREE_PARRIES_USED);
  return [
    {
      id: DEFEND,
      label,
      by,
      worth: 1,
      kind: "parry",
      alsoCountsAs: "dodge",
      cost: free ? "free" : "reaction",
      arm: weaponMode,
    },
  ];
}

export function countFreeParry({ exchange, defense }: Strike): void {
  if (defense.id !== DEFEND || defense.cost !== "free" || defense.prepaid || exchange.round === 0) return;
  exchange.spend(defense.by, FREE_PARRIES_USED, 1);
}

/** Whatever bars a parry or a dodge bars the one defence that stands for both. */
export function shareBars({ barred }: Strike): void {
  const bar = barred.parry ?? barred.dodge;
  if (bar) barred.parry = barred.dodge = bar;
}

export function forbids(strike: Strike, kind: DefenseKind): string | null {
  return strike.isMissile && kind !== "counterstrike" && !shieldOf(strike.target) ? "missileParry" : null;
}

/** The slot of the effect that a guard leaves. */
const GUARD = "guard";

/** A bow or a shield can be swung, but neither is of one of the melee types. */
const isMeleeWeapon = cached(
  ({ weaponType, modes }: Weapon): boolean =>
    weaponType !== "shield" &&
    TYPE_OF[weaponType] !== "projectiles" &&
    Object.values(modes).some(({ type }) => type === "melee"),
);

export function holdsMeleeWeapon(fighter: Fighter): boolean {
  return heldWeapons(fighter).some(isMeleeWeapon);
}

/** A fighter's declaration step lasts until they first move or spend AP in the round. */
export function isDeclaring(fighter: Fighter): boolean {
  return tallyOf(fighter, AP) === 0 && tallyOf(fighter, MOVED) === 0;
}

export function mayChangeGuard(fighter: Fighter): boolean {
  return tallyOf(fighter, GUARD_LOOSE) > 0 || (isDeclaring(fighter) && tallyOf(fighter, GUARD_TAKEN) === 0);
}

export function lockGuard(exchange: Exchange, who: string, locked: boolean): void {
  if (exchange.round === 0) return;
  exchange.setTally(who, GUARD_LOOSE, Number(!locked));
  if (locked) exchange.tally(who, GUARD_TAKEN, 1, 1);
}

export function dropGuardIfUnarmed(exchange: Exchange, fighter: Fighter): void {
  if (fighter.state.effects[GUARD] && !holdsMeleeWeapon(fighter)) exchange.revoke(fighter.id, GUARD);
}

/** With the benefit `maneuversOnReaction`, any Attack manoeuvre is offered beside a plain counterattack or reprisal. */
export function offerManeuvers(exchange: Exchange, { cost, declaration }: Offer): void {
  const { actor, target, trigger, depth, movement, situation } = declaration;
  if (cost !== "reaction" || !declaration.weapon || !trigger) return;
  const fighter = exchange.fighter(actor);
  if (!benefitOf(exchange, fighter, MANEUVERS_ON_REACTION)) return;
  // One manoeuvre to an action: a strike that is a manoeuvre already takes no other.
  const offered = actionsOf(exchange.ruleset, fighter).find(({ slug }) => slug === declaration.action);
  if (offered && (offered.innate.length === 0 || offered.group === "maneuver")) return;
  for (const action of actionsTriggeredBy(exchange.ruleset, fighter, "attack")) {
    if (action === offered || action.triggers.includes(trigger)) continue;
    offerAction(exchange, action, { actor, target, trigger, depth, ...(movement && { movement, situation }) }, null);
  }
}
