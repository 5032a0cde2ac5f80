/** A copy of a fighter is someone new, who never was in the fight that the original is in. */
import { conditionKind, isConditionId } from "../model/conditions.ts";
import type { Fighter } from "../model/fighter.ts";
import { isTimed, type Ending, type FighterState, type Lasting } from "../model/state.ts";
import { lifetimeOf, type Lifetime } from "../model/tallies.ts";
import { EMPTY } from "../model/terms.ts";
import { SQUARES } from "../space/grid.ts";
import { Exchange } from "./exchange.ts";
import type { Ruleset } from "./ruleset.ts";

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
  for (const lifetime of ["turn", "round", "fight"] as const) clearTallies(exchange, who, lifetime);
  endFightEffects(exchange, who);
}

export function clearTallies(exchange: Exchange, who: string, lifetime: Lifetime): void {
  const { tallies } = exchange.fighter(who).state;
  for (const key in tallies) if (lifetimeOf(key) === lifetime) exchange.tally(who, key, -(tallies[key] ?? 0));
}

function isTie({ until, against }: Lasting & { readonly against?: string }): boolean {
  return until === "hold" || Boolean(against);
}

function withoutTies<Entry extends Lasting>(entries: Readonly<Record<string, Entry>>): Record<string, Entry> {
  return Object.fromEntries(Object.entries(entries).filter(([, entry]) => !isTie(entry)));
}

/** Prone or Surprised alone may be a GM's preparation, which a copy should keep. */
function showsFight({ tallies, conditions, effects, relations }: FighterState): boolean {
  const lasting = [...Object.values(conditions), ...Object.values(effects)];
  return (
    Object.keys(relations).length > 0 ||
    Object.keys(tallies).some((key) => /^(turn|round|fight):/.test(key)) ||
    lasting.some((each) => isTie(each) || (each.until !== "removed" && each.until !== "harm"))
  );
}

/**
 * The state that a copy starts in: tied to nobody, rid of all that ends with a fight, and as hurt as the original.
 * Null if the original shows no sign of a fight.
 */
export function stateOfCopy(ruleset: Ruleset, original: Fighter): FighterState | null {
  if (!showsFight(original.state)) return null;
  const exchange = new Exchange({ ruleset, grid: SQUARES, round: 0, fighters: [original] });
  leaveFight(exchange, original.id);
  const { state } = exchange.fighter(original.id);
  return { ...state, relations: {}, conditions: withoutTies(state.conditions), effects: withoutTies(state.effects) };
}
