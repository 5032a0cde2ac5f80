import type { Exchange } from "../exchange/exchange.ts";
import { conditionKind, isConditionId } from "../model/conditions.ts";
import { isTimed, type Ending, type Lasting } from "../model/state.ts";
import { EMPTY } from "../model/terms.ts";

export const SECONDS_PER_ROUND = 5;

/** Anything timed for no more rounds than this is over by the time that a fight is. */
const ROUNDS_TO_CATCH_BREATH = 12;

/** Counts a fighter's conditions and effects down, each by as much as `elapsed` says, and ends those that run out. */
function countDown(exchange: Exchange, who: string, elapsed: (lasting: Lasting, condition?: string) => number): void {
  const { state } = exchange.fighter(who);
  if (state.conditions === EMPTY && state.effects === EMPTY) return;
  for (const key in state.conditions) {
    const condition = state.conditions[key];
    if (!condition) continue;
    const count = condition.count - elapsed(condition, key);
    if (count === condition.count || !isConditionId(key)) continue;
    if (count > 0) exchange.change({ kind: "conditions", who, key, value: { ...condition, count } });
    else exchange.relieve(who, key);
  }
  for (const key in state.effects) {
    const effect = state.effects[key];
    if (!effect) continue;
    const count = effect.count - elapsed(effect);
    if (count === effect.count) continue;
    if (count > 0) exchange.change({ kind: "effects", who, key, value: { ...effect, count } });
    else exchange.revoke(who, key);
  }
}

export function tick(exchange: Exchange, who: string, moment: Ending): void {
  countDown(exchange, who, ({ until }) => Number(until === moment));
}

/** Lets time go by outside a fight. */
export function passTime(exchange: Exchange, who: string, seconds: number): void {
  countDown(exchange, who, (lasting) => (isTimed(lasting) ? Math.floor(seconds / SECONDS_PER_ROUND) : 0));
}

/** Ends whatever a fighter has that lasts no longer than a fight. */
export function endFightEffects(exchange: Exchange, who: string): void {
  countDown(exchange, who, (lasting, condition) => {
    const { until } = lasting;
    if (isTimed(lasting)) return ROUNDS_TO_CATCH_BREATH;
    const passing = until === "removed" && condition !== undefined && !conditionKind(condition).lingers;
    return until === "fight" || passing ? Infinity : 0;
  });
}

/** Rids a fighter of all that counts or lasts only in a fight. */
export function leaveFight(exchange: Exchange, who: string): void {
  for (const scope of ["turn:", "round:", "fight:"] as const) clearTallies(exchange, who, scope);
  endFightEffects(exchange, who);
}

/** Clears a fighter's tallies of one scope. */
export function clearTallies(exchange: Exchange, who: string, scope: "turn:" | "round:" | "fight:"): void {
  const { tallies } = exchange.fighter(who).state;
  for (const key in tallies) if (key.startsWith(scope)) exchange.tally(who, key, -(tallies[key] ?? 0));
}
