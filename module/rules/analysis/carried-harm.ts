import { apply } from "../exchange/settle.ts";
import type { Ruleset } from "../exchange/ruleset.ts";
import { SQUARES } from "../model/battlefield.ts";
import type { Fighter } from "../model/fighter.ts";
import { switchFighter } from "../rulesets/switching.ts";

/** Each ruleset reads only its own record of harm, so without this the wounded would be whole under any other. */
export function withHarmCarried(fighters: readonly Fighter[], from: Ruleset, to: Ruleset): readonly Fighter[] {
  if (from.id === to.id) return fighters;
  const move = { from: from.id, to, carryHarm: true };
  const changes = fighters.flatMap((fighter) => switchFighter(fighter, move, 0, undefined).changes);
  return apply({ ruleset: to, grid: SQUARES, round: 0, fighters }, changes).fighters;
}
