import type { Action } from "../model/action.ts";
import { cachedByName } from "../model/cache.ts";
import { tallyOf } from "../model/fighter.ts";
import { declareTallies } from "../model/tallies.ts";
import { keyFor } from "../model/terms.ts";
import { say, type Text } from "../model/text.ts";
import { countAction } from "./action-count.ts";
import { rulesetObstacle } from "./action-errors.ts";
import { selfOf, type ActionUse } from "./action-use.ts";
import { mayHold, unmetCondition } from "./clauses.ts";
import { costOf, unmetPrerequisites } from "./known-actions.ts";

const usesOnFoe = cachedByName((slug) => declareTallies(`used:${keyFor(slug)}`, "fight"));
const USES = {
  turn: declareTallies("used", "turn"),
  round: declareTallies("used", "round"),
  fight: declareTallies("used", "fight"),
};

/** The tally of how often an action has been used on a foe in this fight. */
export function usesKey(slug: string, foe: string | null): string {
  return usesOnFoe(slug)(foe ?? "");
}

function limitKey({ limit, slug }: Action, foe: string | null): string {
  return limit === "foe" || limit === "" ? usesKey(slug, foe) : USES[limit](slug);
}

function isUsedUp(use: ActionUse, action: Action): boolean {
  return action.limit !== "" && tallyOf(selfOf(use), limitKey(action, use.foe)) > 0;
}

/** Whether one of a fighter's triggered actions, which are all earned and all work, can be used now, its cost aside. */
export function fitsOccasion(use: ActionUse, action: Action): boolean {
  return !isUsedUp(use, action) && mayHold(use, action);
}

/** Why an action cannot be used now, its cost aside, or null if it can. */
export function actionObstacle(use: ActionUse, action: Action, { offered = false } = {}): Text | null {
  const fighter = selfOf(use);
  const unfit = rulesetObstacle(use.exchange.ruleset, action) ?? unmetPrerequisites(fighter, action)[0];
  if (unfit) return unfit;
  if (isUsedUp(use, action)) return say(`Obstacle.Limit.${action.limit}`);
  return offered ? null : unmetCondition(use, action);
}

/** Counts a use against the action's limit. One that belongs to a strike counts as an action once that is over. */
export function spendUse({ exchange, self, foe, strike, declaration, trigger }: ActionUse, action: Action): void {
  if (!strike) countAction(exchange, self, declaration?.cost ?? costOf(action, trigger));
  if (exchange.round === 0 || !action.limit) return;
  exchange.spend(self, limitKey(action, foe), 1);
}
