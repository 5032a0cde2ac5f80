import { randomInt } from "node:crypto";
import { Option } from "commander";
import { SIMULATION_LIMITS } from "../module/rules/analysis/simulate.ts";
import { withHarmCarried } from "../module/rules/campaign/switching.ts";
import { DEFAULT_RULESET, rulesetName, rulesets } from "../module/rules/engine/registry.ts";
import type { Ruleset } from "../module/rules/engine/ruleset.ts";
import type { Fighter } from "../module/rules/model/fighter.ts";
import { Refusal, say } from "../module/rules/model/text.ts";
import { LARGEST_SEED } from "../module/rules/probability/seeded-dice.ts";
import { isSlipFor, nameKey } from "../module/spreadsheet/names.ts";
import { cliWord, english } from "./output.ts";

const LONGEST_NAME = 100;

function keyOf(name: string): string {
  return nameKey(name.slice(0, LONGEST_NAME).replace(/[-_]/g, " "));
}

/**
 * The one thing that a typed name means: a whole name in any case, or whole words of just one thing's name.
 * `namesOf` gives what a thing may be called, its usual name first. `kind` is a key below `Cli.Kind`.
 */
export function findByName<Thing>(
  kind: string,
  typed: string,
  things: readonly Thing[],
  namesOf: (thing: Thing) => string[],
): Thing {
  const wanted = keyOf(typed);
  const where = (fits: (key: string) => boolean): Thing[] =>
    things.filter((thing) => namesOf(thing).map(keyOf).some(fits));
  const [exact] = where((key) => key === wanted);
  if (exact !== undefined) return exact;
  const partial = where((key) => ` ${key} `.includes(` ${wanted} `));
  if (partial[0] !== undefined && partial.length === 1) return partial[0];

  const isNear = (key: string): boolean => isSlipFor(wanted, key);
  const near = partial.length > 0 ? partial : where((key) => [key, ...key.split(" ")].some(isNear));
  const names = (near.length > 0 ? near : things).map((thing) => namesOf(thing)[0] ?? "");
  const data = { kind: say(`Cli.Kind.${kind}`), name: typed.slice(0, LONGEST_NAME) };
  if (near.length > 0) throw new Refusal(say("Cli.DidYouMean", { ...data, names }));
  throw new Refusal(say("Cli.NoSuch", { ...data, names: names.join(", ") || "-" }));
}

/** The options that `strike`, `odds` and `simulate` all take. */
export interface SharedOptions {
  readonly ruleset: string;
  readonly harmFrom?: string;
  readonly distance?: number;
  readonly seed?: number;
  readonly json?: boolean;
}

const LARGEST_FRESH_SEED = 1_000_000;

export function findRuleset(typed: string): Ruleset {
  return findByName("ruleset", typed, rulesets(), ({ id }) => [id, english(rulesetName(id))]);
}

export function rulesetOption(): Option {
  const ids = rulesets().map(({ id }) => id);
  return new Option("-r, --ruleset <name>", ids.join(", ")).default(DEFAULT_RULESET);
}

export function wholeOption(flags: string, about: string, least: number, most: number): Option {
  const option = new Option(flags, cliWord("Between", { about, least, most }));
  return option.argParser((typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw new Refusal(say("Cli.NotWhole", { option: option.long ?? flags, least, most, typed }));
  });
}

export function seedOption(): Option {
  return wholeOption("-s, --seed <number>", cliWord("Seed"), 0, LARGEST_SEED);
}

/** Short enough to type again. */
export function freshSeed(): number {
  return randomInt(LARGEST_FRESH_SEED);
}

export function distanceOption(about: string): Option {
  return wholeOption("-d, --distance <feet>", about, 0, SIMULATION_LIMITS.distance);
}

export function harmFromOption(): Option {
  return new Option("--harm-from <ruleset>", cliWord("HarmFrom"));
}

/** An exported actor does not say which ruleset its world plays, and may hold old harm from any of them. */
export function withHarmUnder(ruleset: Ruleset, fighters: readonly Fighter[], from?: string): readonly Fighter[] {
  if (from !== undefined) return withHarmCarried(fighters, findRuleset(from), ruleset);
  for (const fighter of fighters) {
    const isHurtUnder = (each: Ruleset): boolean => each.health(fighter).value < each.health(fighter).max;
    const other = isHurtUnder(ruleset) ? undefined : rulesets().find(isHurtUnder);
    if (other)
      console.error(cliWord("HarmIgnored", { name: fighter.name, ruleset: rulesetName(other.id), id: other.id }));
  }
  return fighters;
}
