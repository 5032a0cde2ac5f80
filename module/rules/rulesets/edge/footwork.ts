/** What movement pays for under Edge d20, beside walking, and the openings that it leaves. */
import { affordableMovement, MOVED, payForFootwork, tallyLabel, TRAVELLED } from "../../engine/budget.ts";
import { depthAfter } from "../../engine/declaration.ts";
import { actionOf } from "../../engine/known-actions.ts";
import { offerOnSidestep } from "../../engine/movement.ts";
import { provoke } from "../../engine/offers.ts";
import { isRun } from "../../engine/run-up.ts";
import type { Strike } from "../../engine/strike.ts";
import { bestAttack, isMelee } from "../../engine/weapon-modes.ts";
import type { Step } from "../../model/action.ts";
import { has, isHelpless, tallyOf } from "../../model/fighter.ts";
import { declareTallies, declareTally } from "../../model/tallies.ts";
import { NONE } from "../../model/terms.ts";
import { say } from "../../model/text.ts";
import { reachClass } from "../../model/weapon.ts";
import { isWithin } from "../../space/grid.ts";

const struckKey = declareTallies("struck", "round");
const KICKED = declareTally("kicked", "round");

/** Whether the attacker has come up to a foe who is ready for them with a longer reach. Close In is its own business. */
function isInsideReach({ exchange, attacker, target, weapon, mode, situation, isMissile }: Strike): boolean {
  const { distance, close, attackerArc, surprise } = situation;
  if (isMissile || close || attackerArc !== "front" || surprise !== "none" || !tallyOf(attacker, TRAVELLED))
    return false;
  if (!isWithin(exchange.grid, distance ?? Infinity, exchange.grid.space)) return false;
  const guard = isHelpless(target) || has(target, "prone") ? undefined : bestAttack(exchange, target, isMelee);
  return guard !== undefined && reachClass(guard.weapon, guard.mode) > reachClass(weapon, mode);
}

/** Whether the action that makes a strike runs, or says for itself what movement it takes. */
function hasOwnMovement({ exchange, attacker, declaration }: Strike): boolean {
  const own = declaration.action === undefined ? NONE : actionOf(exchange.ruleset, attacker, declaration.action).steps;
  const isOwn = (step: Step): boolean => isRun(step) || (step.do === "pay" && step.spaces !== undefined && !step.when);
  return own.some(isOwn) || (declaration.steps?.some(isOwn) ?? false);
}

function payOneSpace({ exchange, attacker }: Strike): void {
  if (attacker.position && affordableMovement(exchange, attacker, 1) < 1)
    exchange.advise(attacker.id, say("Obstacle.Spent", { budget: tallyLabel(MOVED) }));
  payForFootwork(exchange, attacker.id, 1);
}

/**
 * Turning to strike costs a space, and so does a turn in which there is any kick. A weapon that has struck cannot
 * strike again in the round after a move.
 */
export function watchFootwork(strike: Strike): void {
  const { exchange, attacker, weapon, mode, declaration } = strike;
  if (exchange.round === 0 || declaration.trigger) return;
  const key = struckKey(weapon.id);
  const struckAt = tallyOf(attacker, key);
  if (struckAt === 0 && isInsideReach(strike))
    provoke(exchange, strike.targetId, attacker.id, depthAfter(declaration), true);
  if (strike.situation.targetArc !== "front" && !strike.waives("turning")) payOneSpace(strike);
  const now = tallyOf(attacker, TRAVELLED) + 1;
  if (struckAt > 0 && now > struckAt) exchange.advise(attacker.id, say("Edge.StruckAndMoved", { weapon: weapon.name }));
  if (struckAt === 0) exchange.tally(attacker.id, key, now);
  if (!mode.tags.includes("kick") || tallyOf(attacker, KICKED) || hasOwnMovement(strike)) return;
  exchange.tally(attacker.id, KICKED, 1);
  payOneSpace(strike);
}

/**
 * A dodge is a step aside. It takes a space of movement, and the dodger's other foes may answer it as they would any
 * step. Waiving `openings` makes it a mere sway. A dodge of a reaction is not answered, so that no chain starts.
 */
export function watchDodge(strike: Strike): void {
  const { exchange, defense, declaration } = strike;
  if (exchange.round === 0 || defense.kind !== "dodge" || strike.waives("openings")) return;
  payForFootwork(exchange, defense.by, 1);
  if (!declaration.trigger) offerOnSidestep(exchange, strike.defender, declaration.actor, depthAfter(declaration));
}
