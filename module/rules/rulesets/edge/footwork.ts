import { MOVED } from "../../engine/budget.ts";
import { depthAfter } from "../../engine/declaration.ts";
import { provoke } from "../../engine/offers.ts";
import type { Strike } from "../../engine/strike.ts";
import { bestAttack, isMelee } from "../../engine/weapon-modes.ts";
import { has, isHelpless, tallyOf } from "../../model/fighter.ts";
import { declareTallies } from "../../model/tallies.ts";
import { say } from "../../model/text.ts";
import { reachClass } from "../../model/weapon.ts";
import { isWithin } from "../../space/grid.ts";

const struckKey = declareTallies("struck", "round");

/** Whether the attacker has come up to a foe who is ready for them with a longer reach. Close In is its own business. */
function isInsideReach({ exchange, attacker, target, weapon, mode, situation, isMissile }: Strike): boolean {
  const { distance, close, attackerArc, surprise } = situation;
  if (isMissile || close || attackerArc !== "front" || surprise !== "none" || !tallyOf(attacker, MOVED)) return false;
  if (!isWithin(exchange.grid, distance ?? Infinity, exchange.grid.space)) return false;
  const guard = isHelpless(target) || has(target, "prone") ? undefined : bestAttack(exchange, target, isMelee);
  return guard !== undefined && reachClass(guard.weapon, guard.mode) > reachClass(weapon, mode);
}

/** Turning and kicking cost movement, and a weapon that has struck cannot strike again in the round after a move. */
export function watchFootwork(strike: Strike): void {
  const { exchange, attacker, weapon, declaration } = strike;
  if (exchange.round === 0 || declaration.trigger) return;
  const key = struckKey(weapon.id);
  const struckAt = tallyOf(attacker, key);
  if (struckAt === 0 && isInsideReach(strike))
    provoke(exchange, strike.targetId, attacker.id, depthAfter(declaration), true);
  if (strike.situation.targetArc !== "front" && !strike.waives("turning")) exchange.tally(attacker.id, MOVED, 1);
  const now = tallyOf(strike.attacker, MOVED) + 1;
  if (struckAt > 0 && now > struckAt) exchange.advise(attacker.id, say("Edge.StruckAndMoved", { weapon: weapon.name }));
  if (struckAt === 0) exchange.tally(attacker.id, key, now);
  if (weapon.limb === "leg") exchange.tally(attacker.id, MOVED, 1);
}
