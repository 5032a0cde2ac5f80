/** Health and budgets in units that mean the same under every ruleset. */
import type { Scene } from "../../engine/exchange.ts";
import { tallyOf, type Fighter } from "../../model/fighter.ts";
import { isFighting } from "../simple.ts";

/** Where a home-made ruleset sets no limit. */
const MOST_ATTACKS = 6;

/** How many attacks a fighter can pay for, which may be a fraction. `spender` stands in for what they have spent. */
export function attacksLeft({ ruleset }: Pick<Scene, "ruleset">, fighter: Fighter, spender = fighter): number {
  const [price, budgets] = [ruleset.price("action", fighter), ruleset.budgets(fighter)];
  let attacks = MOST_ATTACKS;
  for (const key in price)
    if (price[key]) attacks = Math.min(attacks, ((budgets[key] ?? Infinity) - tallyOf(spender, key)) / price[key]);
  return attacks;
}

/** Whether attacks and defences are paid from one budget. */
export function sharesBudget({ ruleset }: Pick<Scene, "ruleset">, fighter: Fighter): boolean {
  const attack = ruleset.price("action", fighter);
  return Object.keys(ruleset.price("reaction", fighter)).some((key) => key in attack);
}

/** It is 0 for someone who is out of the fight. */
export function healthShare({ ruleset }: Pick<Scene, "ruleset">, fighter: Fighter): number {
  if (!isFighting(fighter)) return 0;
  const { value, max } = ruleset.health(fighter);
  return value / max;
}
