/** Whether the steps that follow a blow can add to its harm, so that odds must play on past it. */
import { factsAskedBy } from "../engine/clauses.ts";
import { stepsDue } from "../engine/interpreter.ts";
import { actionOf } from "../engine/known-actions.ts";
import type { Strike } from "../engine/strike.ts";
import type { Step, Timing } from "../model/action.ts";
import { STRIKE_FACTS } from "../vocabulary/strike-facts.ts";

/** `harmless` adds nothing. `blind` may, whatever the blow has done to either fighter. `watchful` depends on that. */
export type Aftermath = "harmless" | "blind" | "watchful";

/** The verbs that do harm, and whom each befalls unless its step says otherwise. */
export const HARMING = new Map([
  ["hurt", "foe"],
  ["fall", "self"],
]);

function unfolded(step: Step): Step[] {
  return step.do === "each" && Array.isArray(step.steps) ? [step, ...(step.steps as Step[]).flatMap(unfolded)] : [step];
}

function stepsOf(strike: Strike, who: string, foe: string, at: Timing, own: readonly Step[] = []): Step[] {
  const standing = stepsDue(strike.exchange, who, foe, at, [], { strike }).map(({ step }) => step);
  return [...own.filter((step) => step.at === at), ...standing].flatMap(unfolded);
}

function harms(step: Step, whom: Step["on"]): boolean {
  return HARMING.has(step.do) && (step.on ?? HARMING.get(step.do)) === whom;
}

/** Facts about a fighter that no blow changes. */
const FIXED_FACTS = ["ranks", "strength", "strengthBonus", "finesse", "helmed", "foeHelmed", "sizeLead", "specialty"];

/** Of the facts about a strike, a felling and a contest's result turn on the state that it leaves a fighter in. */
function isBlind(step: Step): boolean {
  const isSettled = (fact: string): boolean =>
    fact in STRIKE_FACTS && fact !== "felled" && !STRIKE_FACTS[fact]?.follows;
  return factsAskedBy(step).every((fact) => FIXED_FACTS.includes(fact) || isSettled(fact));
}

export function aftermathOf(strike: Strike): Aftermath {
  const { exchange, attacker, targetId, declaration, defense } = strike;
  const action = declaration.action === undefined ? null : actionOf(exchange.ruleset, attacker, declaration.action);
  const declared = [...(action?.steps ?? []), ...(declaration.steps ?? [])];
  const own = stepsOf(strike, attacker.id, targetId, "afterAttack", declared);
  const reaction = defense.by === targetId ? defense.action?.steps : undefined;
  const theirs = stepsOf(strike, targetId, attacker.id, "afterAttacked", reaction);
  const harming = [...own.filter((step) => harms(step, "foe")), ...theirs.filter((step) => harms(step, "self"))];
  if (harming.length === 0) return "harmless";
  const deciding = [...own, ...theirs].filter((step) => step.do === "stop" || step.do === "each");
  return [...harming, ...deciding].every(isBlind) ? "blind" : "watchful";
}
