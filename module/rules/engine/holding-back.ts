/** When a fighter left to themselves takes a blow, in the rulesets where a defence spends what an attack would. */
import { sizesAbove } from "../model/build.ts";
import { tallyOf } from "../model/fighter.ts";
import { copyOf } from "../model/terms.ts";
import { shortfall, TURNS } from "./budget.ts";
import type { Strike } from "./strike.ts";

/**
 * Makes doing nothing worth `worth` to a target whose turn is still to come, if a defence would leave them no attack
 * or they tower over the attacker. Without this, whoever acts second never strikes at all.
 */
export function holdBack(strike: Strike, worth: number): void {
  const { exchange, target, attacker } = strike;
  if (tallyOf(target, TURNS) >= exchange.round) return;
  if (sizesAbove(target, attacker) > 0 || shortfall(exchange, target, "combined"))
    strike.defense = copyOf(strike.defense, { worth });
}
