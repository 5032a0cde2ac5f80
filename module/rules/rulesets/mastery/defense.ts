import { benefitIn, benefitOf, FREE_DEFENSES } from "../../engine/benefits.ts";
import { MOVED } from "../../engine/budget.ts";
import type { Offer } from "../../engine/declaration.ts";
import type { Exchange } from "../../engine/exchange.ts";
import { isFreeParry } from "../../engine/free-parry.ts";
import { heldWeapons } from "../../engine/hands.ts";
import { holdBack } from "../../engine/holding-back.ts";
import { actionsOf, actionsTriggeredBy } from "../../engine/known-actions.ts";
import { offerAction } from "../../engine/offers.ts";
import type { Defense } from "../../engine/ruleset.ts";
import type { Strike } from "../../engine/strike.ts";
import { bestParry, isShield, parryingModes } from "../../engine/weapon-modes.ts";
import type { DefenseKind } from "../../model/action.ts";
import { cached } from "../../model/cache.ts";
import { tallyOf, type Fighter } from "../../model/fighter.ts";
import { say } from "../../model/text.ts";
import type { Weapon, WeaponMode } from "../../model/weapon.ts";
import { TYPE_OF } from "./categories.ts";
import { PER_D20_POINT } from "./dice.ts";
import { shieldOf } from "./harm.ts";
import { AP, GUARD_LOOSE, GUARD_TAKEN, MANEUVERS_ON_REACTION, MASTERY_DEFENSE, masteryTier } from "./stats.ts";

export const DEFEND = "defend";

/** What a fighter left to themselves makes of an attack, where a paid defence is worth 1. */
const ATTACK_WORTH = 2;

/** There is one paid defence. With something to parry with it is both a parry and a dodge. */
export function defenses(strike: Strike): Defense[] {
  const { exchange, target } = strike;
  const label = say("Mastery.Defend");
  const by = target.id;
  if (!benefitOf(exchange, target, FREE_DEFENSES)) holdBack(strike, ATTACK_WORTH);
  const held = parryingModes(exchange, target).filter(({ weapon }) => !weapon.limb);
  if (held.length === 0) return [{ id: DEFEND, label, by, worth: 1, kind: "dodge", cost: "reaction" }];
  return held.map((arm) => {
    const cost = isFreeParry(exchange, target, arm) ? "free" : "reaction";
    return {
      id: DEFEND,
      label,
      by,
      worth: cost === "free" ? ATTACK_WORTH + 1 : 1,
      kind: "parry",
      alsoCountsAs: "dodge",
      cost,
      arm,
    };
  });
}

/** The item counts only in a defence that adds the fighter's mastery of it. */
export function rateParry({ exchange }: Strike, { action, by }: Defense, { mode, weapon }: WeaponMode): number {
  if (!action || !benefitIn(action.steps, MASTERY_DEFENSE)) return 0;
  return masteryTier(mode, weapon, exchange.fighter(by)) / PER_D20_POINT;
}

/** Whatever bars a parry or a dodge bars the one defence that stands for both. */
export function shareBars({ barred }: Strike): void {
  const bar = barred.parry ?? barred.dodge;
  if (bar) barred.parry = barred.dodge = bar;
}

export function forbids(strike: Strike, kind: DefenseKind, arm?: WeaponMode): string | null {
  if (!strike.isMissile || kind === "counterstrike") return null;
  const { exchange, target } = strike;
  return shieldOf(target) && isShield(arm ?? bestParry(exchange, target, ["shield"])) ? null : "missileParry";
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
