/** A copy of a fighter is someone new, who never was in the fight that the original is in. */
import { Exchange } from "../exchange/exchange.ts";
import type { Ruleset } from "../exchange/ruleset.ts";
import { SQUARES } from "../model/battlefield.ts";
import type { Fighter } from "../model/fighter.ts";
import type { FighterState, Lasting } from "../model/state.ts";
import { leaveFight } from "./durations.ts";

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
