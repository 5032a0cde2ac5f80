import type { Change, TallyChange } from "../model/change.ts";
import { tallyOf, type Fighter } from "../model/fighter.ts";
import { declareTallies } from "../model/tallies.ts";
import type { Health, Ruleset } from "./ruleset.ts";

/** For rulesets that keep harm as a tally of the points lost. */
export function healthFrom(fighter: Fighter, tally: string, max: number): Health {
  return { value: Math.max(0, max - tallyOf(fighter, tally)), max };
}

/** The change that brings a tally to a value. */
export function tallyTo(fighter: Fighter, key: string, value: number): TallyChange {
  return { kind: "tally", who: fighter.id, key, by: value - tallyOf(fighter, key) };
}

/** By ruleset, how often its record of harm has been replaced outright. No undo reaches back past that. */
export const rewritesKey = declareTallies("rewritten", "harm");

/** Replaces a fighter's harm with a share of their health, from 0 to 1. */
export function rewriteHarm(ruleset: Ruleset, fighter: Fighter, share: number): Change[] {
  return [...ruleset.setHarm(fighter, share), { kind: "tally", who: fighter.id, key: rewritesKey(ruleset.id), by: 1 }];
}

/** Steps are written for a person with this much health. */
const ORDINARY_HEALTH = 20;

/** What the points of a step come to under a ruleset. Some harm or healing never becomes none. */
export function inOwnPoints({ ordinaryHealth = ORDINARY_HEALTH }: Ruleset, points: number): number {
  return points < 1 ? points : Math.max(1, Math.round((points * ordinaryHealth) / ORDINARY_HEALTH));
}
