import type { Fighter } from "../model/fighter.ts";
import { isLegal } from "../tactics/legal-moves.ts";
import type { FightState } from "../tactics/moves.ts";
import type { Decision, Policy } from "../tactics/policy.ts";
import { oddsOf } from "./odds.ts";

/** What a policy would do next and why, with the same chance to hit that the card would show. */
export function decisionOf(policy: Policy, state: FightState, fighter: Fighter): Decision {
  const decision = policy.decide(state, fighter);
  const { move } = decision;
  if (move.kind !== "perform" || !move.declaration.weapon || !isLegal(state.scene, move.declaration)) return decision;
  const odds = oddsOf(state.scene, move.declaration);
  return odds ? { ...decision, chance: odds.hit } : decision;
}
