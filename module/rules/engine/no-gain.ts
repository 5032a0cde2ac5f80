/** Whether an action adds anything under a ruleset, worked out from its steps. */
import type { Action, Step } from "../model/action.ts";
import { isRecord } from "../model/terms.ts";
import { say, type Text } from "../model/text.ts";
import { CIRCUMSTANCES } from "./circumstances.ts";
import type { Ruleset } from "./ruleset.ts";

/** Rules outside the rulesets that an action can waive. */
const ALWAYS_WAIVABLE = ["turning", "openings", "halfArmor"];

/** Verbs that only lead to an action's gain, or pay for it. */
const MEANS = ["ask", "contest", "count", "pay", "stop"];

function canWaive(ruleset: Ruleset, rule: unknown): boolean {
  if (CIRCUMSTANCES.some((name) => name === rule && ruleset.circumstances[name] !== undefined)) return true;
  return [...ruleset.waivable, ...ALWAYS_WAIVABLE].some((name) => name === rule);
}

/** An effect or a loop is worth what its own steps are. One with none is a mark that some rule looks for. */
function unfolded(step: Step): Step[] {
  const inner = (step.do === "grant" || step.do === "each") && Array.isArray(step.steps) ? (step.steps as Step[]) : [];
  return inner.length > 0 && step.on !== "foe" ? inner.flatMap(unfolded) : [step];
}

/** The place where a blow falls on a defender is the risk that they run, and a benefit below zero is one given up. */
function isGain({ do: verb, at, by }: Step): boolean {
  if (verb === "locate") return at !== "defended";
  return verb === "boon" ? typeof by !== "number" || by > 0 : !MEANS.includes(verb);
}

function whyMoot(ruleset: Ruleset, step: Step): Text | null {
  if (step.do === "waive" && !canWaive(ruleset, step.rule))
    return say("Obstacle.Lacks", { rule: say(`Rule.${String(step.rule)}`) });
  return ruleset.whyMoot?.(step) ?? null;
}

/** Whether it gives a blow or a defence that its user would not otherwise have. */
function givesAnOpening(ruleset: Ruleset, { triggers, strikes, defense }: Action): boolean {
  if (defense === "none") return strikes && triggers.some((trigger) => trigger !== "attack" && trigger !== "turn");
  return triggers.includes("allyAttacked") || !ruleset.plainDefenses?.includes(defense);
}

/** Why none of what an action would gain is a gain under this ruleset, or null if some is. */
export function whyNoGain(ruleset: Ruleset, action: Action): Text | null {
  if (givesAnOpening(ruleset, action)) return null;
  const reasons = action.steps
    .flatMap(unfolded)
    .filter(isGain)
    .map((step) => whyMoot(ruleset, step));
  return reasons.includes(null) ? null : (reasons[0] ?? null);
}

/** Whether a step puts Dexterity in the place of Strength. */
export function usesFinesse(step: Step): boolean {
  return step.do === "bonus" && isRecord(step.by) && step.by.of === "finesse";
}
