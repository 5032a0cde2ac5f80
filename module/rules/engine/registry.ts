import { badField } from "../model/input.ts";
import { say, type Text } from "../model/text.ts";
import type { Ruleset } from "./ruleset.ts";
import { registerFact, registerStep } from "./verbs-and-facts.ts";

export const DEFAULT_RULESET = "percentile";

const METHODS = [
  "defenses",
  "roll",
  "damage",
  "harm",
  "contest",
  "stun",
  "heal",
  "rest",
  "health",
  "setHarm",
  "settle",
  "price",
  "budgets",
  "speed",
  "startRound",
  "describeArm",
  "describeHarm",
] as const satisfies readonly (keyof Ruleset)[];

const registered = new Map<string, Ruleset>();

/** Adds a ruleset that worlds can choose. */
export function registerRuleset(ruleset: Ruleset): void {
  if (!/^[a-z][\w-]*$/.test(ruleset.id)) throw badField("id", "expected lower-case letters, digits and hyphens");
  if (registered.has(ruleset.id)) throw badField("id", `a ruleset called "${ruleset.id}" is already registered`);
  const missing = METHODS.find((name) => typeof ruleset[name] !== "function");
  if (missing) throw badField(missing, "expected a function");
  for (const [name, verb] of Object.entries(ruleset.verbs ?? {})) registerStep(name, verb);
  for (const [name, fact] of Object.entries(ruleset.facts ?? {})) registerFact(name, fact);
  registered.set(ruleset.id, ruleset);
}

export function rulesets(): Ruleset[] {
  return [...registered.values()];
}

export function rulesetById(id: unknown): Ruleset {
  const ruleset = typeof id === "string" ? registered.get(id) : undefined;
  if (!ruleset) throw badField("ruleset", `expected one of ${[...registered.keys()].join(", ")}`);
  return ruleset;
}

export function rulesetName(id: string): Text {
  return say(`Ruleset.${id}.Name`);
}
