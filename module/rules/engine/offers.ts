import type { Action, Cost, Trigger } from "../model/action.ts";
import { isHelpless, isOut } from "../model/fighter.ts";
import { copyOf } from "../model/terms.ts";
import { say, type Text } from "../model/text.ts";
import type { WeaponMode } from "../model/weapon.ts";
import { nextDepth, useOf, type ActionUse } from "./action-use.ts";
import { fitsOccasion } from "./availability.ts";
import { attackBan } from "./benefits.ts";
import { shortfall } from "./budget.ts";
import { DEEPEST_FOLLOW_UP, depthAfter, type Declaration } from "./declaration.ts";
import { NOBODY, type Exchange } from "./exchange.ts";
import { actionsTriggeredBy, costOf, makesStrike } from "./known-actions.ts";
import type { Strike } from "./strike.ts";
import { bestModeFor, foesInReach, modeAgainst } from "./weapon-modes.ts";

function couldTakeUp(exchange: Exchange, cost: Cost, { actor, target, depth = 0 }: Declaration): boolean {
  if (depth > DEEPEST_FOLLOW_UP || actor === NOBODY || target === NOBODY) return false;
  const fighter = exchange.fighter(actor);
  if (isOut(fighter) || isHelpless(fighter) || shortfall(exchange, fighter, cost)) return false;
  return target === null || !isOut(exchange.fighter(target));
}

function record(exchange: Exchange, label: Text, cost: Cost, declaration: Declaration): void {
  if (declaration.weapon && attackBan(exchange, exchange.fighter(declaration.actor))) return;
  const made = { label, cost, declaration: copyOf(declaration, { cost, label }) };
  exchange.ruleset.offered?.(exchange, made);
  exchange.offers.push(made);
}

/** Makes an offer, if its fighter could take it up. */
export function offer(exchange: Exchange, label: Text, cost: Cost, declaration: Declaration): void {
  if (couldTakeUp(exchange, cost, declaration)) record(exchange, label, cost, declaration);
}

/** An offer made early in an exchange is void if either of its fighters has fallen by the end. */
export function withdrawOffersOfFallen(exchange: Exchange): void {
  const { offers } = exchange;
  const hasFallen = (id: string | null): boolean => id !== null && isOut(exchange.fighter(id));
  const standing = offers.filter(({ declaration }) => !hasFallen(declaration.actor) && !hasFallen(declaration.target));
  if (standing.length < offers.length) offers.splice(0, offers.length, ...standing);
}

/** A blow that answers a move was in reach where the move was met, wherever the foe is now. */
function modeOffered(
  exchange: Exchange,
  action: Action,
  { actor, target, movement }: Declaration,
): WeaponMode | undefined {
  const fighter = exchange.fighter(actor);
  if (movement || target === null) return bestModeFor(exchange, fighter, action.with);
  return modeAgainst(exchange, fighter, exchange.fighter(target), action.with);
}

/** Offers one of a fighter's triggered actions, if what has just happened allows it. */
export function offerAction(exchange: Exchange, action: Action, occasion: Declaration, strike: Strike | null): void {
  const { actor, target, trigger } = occasion;
  const cost = costOf(action, trigger);
  if (!couldTakeUp(exchange, cost, occasion)) return;
  if (!fitsOccasion(useOf(exchange, actor, target, { action, strike, declaration: occasion }), action)) return;
  const weaponMode = makesStrike(action) ? modeOffered(exchange, action, occasion) : null;
  if (weaponMode === undefined) return;
  const means = weaponMode
    ? { weapon: weaponMode.weapon, mode: weaponMode.modeId, action: action.slug }
    : { action: action.slug };
  record(exchange, action.name, cost, copyOf(occasion, means));
}

/** Offers each of a fighter's actions that answers what has just happened. */
export function offerActions(exchange: Exchange, occasion: Declaration & { readonly trigger: Trigger }): void {
  for (const action of actionsTriggeredBy(exchange.ruleset, exchange.fighter(occasion.actor), occasion.trigger)) {
    offerAction(exchange, action, occasion, null);
  }
}

function offerAfter(strike: Strike, actor: string, trigger: Trigger, used?: Action): void {
  const { exchange } = strike;
  const fighter = exchange.fighter(actor);
  const depth = depthAfter(strike.declaration);
  for (const action of actionsTriggeredBy(exchange.ruleset, fighter, trigger)) {
    if (action === used && !action.limit) continue;
    const foe = trigger === "afterAttack" ? strike.target : strike.attacker;
    // With the foe down, what follows can only be meant for another.
    const targets = isOut(foe) && trigger === "afterAttack" ? foesInReach(exchange, fighter) : [foe];
    for (const { id } of targets) offerAction(exchange, action, { actor, target: id, trigger, depth }, strike);
  }
}

/** Offers both sides whatever their actions let them do now that a strike is over. */
export function offerFollowUps(strike: Strike, used: Action | undefined): void {
  offerAfter(strike, strike.declaration.actor, "afterAttack", used);
  offerAfter(strike, strike.targetId, "afterAttacked");
}

/** Offers a fighter whom the other has just knocked down whatever answers that. */
export function offerOnKnockdown(use: ActionUse, fallen: string): void {
  if (fallen === use.self) return;
  offerActions(use.exchange, { actor: fallen, target: use.self, trigger: "knockedDown", depth: nextDepth(use) });
}

/** Offers `who` a reaction attack on `target`, if they can reach. */
export function provoke(exchange: Exchange, who: string, target: string, depth: number, unparried = false): void {
  const weaponMode = modeAgainst(exchange, exchange.fighter(who), exchange.fighter(target));
  exchange.deeds.push({ verb: "provoke", who: target, amount: 1 });
  exchange.note(target, say("Note.Provokes", { name: exchange.fighter(target).name }), "bad");
  if (!weaponMode) return;
  const steps = unparried ? [{ at: "attack", do: "bar", defense: "parry" } as const] : undefined;
  // The unparried attack meets the foe as they step in, before they are too close for it.
  const situation = unparried ? { close: false } : undefined;
  const declaration = {
    actor: who,
    target,
    weapon: weaponMode.weapon,
    mode: weaponMode.modeId,
    steps,
    depth,
    situation,
  };
  offer(exchange, say("Offer.ReactionAttack"), "reaction", { ...declaration, trigger: "afterAttacked" });
}
