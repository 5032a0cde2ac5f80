/** What lasts for so many of a fighter's actions, rather than for turns or rounds. */
import type { Cost } from "../model/action.ts";
import { isConditionId } from "../model/conditions.ts";
import { tallyOf } from "../model/fighter.ts";
import { declareTallies, declareTally } from "../model/tallies.ts";
import type { Exchange } from "./exchange.ts";

/** By condition, the actions for which a fighter still has it. It also ends with as many of their turns. */
export const actionsLeftKey = declareTallies("actionsLeft", "fight");

/** The fighter has stepped into close combat in this turn, and has taken no action since. */
export const JUST_CLOSED = declareTally("justClosed", "turn");

/** Notes that a fighter has acted or reacted. Whatever is free is not counted, and a combined action is two. */
export function countAction(exchange: Exchange, who: string, cost: Cost): void {
  if (cost === "free") return;
  const fighter = exchange.fighter(who);
  if (tallyOf(fighter, JUST_CLOSED) > 0) exchange.spend(who, JUST_CLOSED, -1);
  const taken = cost === "combined" ? 2 : 1;
  const { conditions } = fighter.state;
  for (const id in conditions) {
    const left = tallyOf(fighter, actionsLeftKey(id));
    // With any other ending, the condition has since been given again for longer.
    if (left === 0 || conditions[id]?.until !== "turnEnd" || !isConditionId(id)) continue;
    exchange.tally(who, actionsLeftKey(id), -Math.min(left, taken));
    if (left <= taken) exchange.relieve(who, id);
  }
}
