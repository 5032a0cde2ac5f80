import type { Change } from "../model/change.ts";
import type { Fighter } from "../model/fighter.ts";
import type { Ruleset } from "./ruleset.ts";

/** The tally of times that a ruleset's record of harm has been replaced outright. No undo reaches back past one. */
export function rewritesKey({ id }: Ruleset): string {
  return `harm:rewritten:${id}`;
}

/** Replaces a fighter's harm with a share of their health, from 0 to 1. */
export function rewriteHarm(ruleset: Ruleset, fighter: Fighter, share: number): Change[] {
  return [...ruleset.setHarm(fighter, share), { kind: "tally", who: fighter.id, key: rewritesKey(ruleset), by: 1 }];
}
