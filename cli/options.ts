import { randomInt } from "node:crypto";
import { Option } from "commander";
import { SIMULATION_LIMITS } from "../module/rules/analysis/simulate.ts";
import { withHarmCarried } from "../module/rules/campaign/switching.ts";
import { DEFAULT_RULESET, rulesetName, rulesets } from "../module/rules/engine/registry.ts";
import type { Ruleset } from "../module/rules/engine/ruleset.ts";
import type { Fighter } from "../module/rules/model/fighter.ts";
import { Refusal, say } from "../module/rules/model/text.ts";
import { LARGEST_SEED } from "../module/rules/probability/seeded-dice.ts";
import { named } from "./names.ts";
import { english, words } from "./words.ts";

const LARGEST_FRESH_SEED = 1_000_000;

export function findRuleset(typed: string): Ruleset {
  return named("ruleset", typed, rulesets(), ({ id }) => [id, english(rulesetName(id))]);
}

export function rulesetOption(): Option {
  const ids = rulesets().map(({ id }) => id);
  return new Option("-r, --ruleset <name>", ids.join(", ")).default(DEFAULT_RULESET);
}

export function wholeOption(flags: string, about: string, least: number, most: number): Option {
  const option = new Option(flags, words("Between", { about, least, most }));
  return option.argParser((typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw new Refusal(say("Cli.NotWhole", { option: option.long ?? flags, least, most, typed }));
  });
}

export function seedOption(): Option {
  return wholeOption("-s, --seed <number>", words("Seed"), 0, LARGEST_SEED);
}

/** Short enough to type again. */
export function freshSeed(): number {
  return randomInt(LARGEST_FRESH_SEED);
}

export function distanceOption(about: string): Option {
  return wholeOption("-d, --distance <feet>", about, 0, SIMULATION_LIMITS.distance);
}

export function harmFromOption(): Option {
  return new Option("--harm-from <ruleset>", words("HarmFrom"));
}

/** An exported actor does not say which ruleset its world plays, and may hold old harm from any of them. */
export function withHarmUnder(ruleset: Ruleset, fighters: readonly Fighter[], from?: string): readonly Fighter[] {
  if (from !== undefined) return withHarmCarried(fighters, findRuleset(from), ruleset);
  for (const fighter of fighters) {
    const isHurtUnder = (each: Ruleset): boolean => each.health(fighter).value < each.health(fighter).max;
    const other = isHurtUnder(ruleset) ? undefined : rulesets().find(isHurtUnder);
    if (other)
      console.error(words("HarmIgnored", { name: fighter.name, ruleset: rulesetName(other.id), id: other.id }));
  }
  return fighters;
}
