import { loadCatalogue } from "./engine/known-actions.ts";
import { registerRuleset } from "./engine/registry.ts";
import type { Ruleset } from "./engine/ruleset.ts";
import { registerFact, registerStep } from "./engine/verbs-and-facts.ts";
import { edge } from "./rulesets/edge/index.ts";
import { mastery } from "./rulesets/mastery/index.ts";
import { percentile } from "./rulesets/percentile/index.ts";
import { pool } from "./rulesets/pool/index.ts";
import { threshold } from "./rulesets/threshold/index.ts";
import { STANDARD_FACTS, STANDARD_VERBS } from "./vocabulary/index.ts";

export const SHIPPED_RULESETS: readonly Ruleset[] = [percentile, edge, mastery, pool, threshold];

/**
 * Registers the shipped verbs, facts, rulesets and actions. Call it once, before any rule is run.
 * `catalogue` is the list of entries that the build reads from `packs/actions`.
 */
export function registerShipped(catalogue: readonly unknown[]): void {
  for (const group of STANDARD_VERBS) for (const [name, verb] of Object.entries(group)) registerStep(name, verb);
  for (const group of STANDARD_FACTS) for (const [name, fact] of Object.entries(group)) registerFact(name, fact);
  for (const ruleset of SHIPPED_RULESETS) registerRuleset(ruleset);
  loadCatalogue(catalogue);
}
