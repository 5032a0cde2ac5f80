/** Whether a step or a requirement can ever work where it has been put. The rules run stored steps regardless. */
import { TIMINGS, type Action, type Step, type Timing, type Trigger } from "../model/action.ts";
import { factsAskedBy } from "./clauses.ts";
import { makesStrike } from "./known-actions.ts";
import { facts, meet, momentsOf, verbs, WITH_FOE, type Moment } from "./verbs-and-facts.ts";

/** What holds a list of steps. */
export interface Frame {
  /** The moments at which its steps of each timing run. A timing that it never reaches has none. */
  readonly reaches: Readonly<Partial<Record<Timing, readonly Moment[]>>>;
  /** Its steps run at once and in order, whatever their timings. */
  readonly untimed?: true;
  /** The timings whose steps can ask about those of earlier timings, as the parts of one use do. */
  readonly sequence?: readonly (readonly Timing[])[];
  /** Verbs that have run before its first step. */
  readonly after?: readonly string[];
  /** What a new step starts with, if it can work so. */
  readonly usual?: Pick<Step, "at" | "when">;
}

/** Why a step does nothing. */
export type Idleness =
  | { readonly cause: "unreached" | "verb" | "noFoe" }
  | { readonly cause: "fact"; readonly fact: string }
  | { readonly cause: "order"; readonly fact: string; readonly verb: string };

type Occasions = Pick<Action, "strikes" | "triggers">;

type Reach = Frame["reaches"];

function reaching(...timings: readonly Timing[]): Reach {
  return Object.fromEntries(timings.map((timing) => [timing, [timing]]));
}

function always(moments: readonly Moment[]): Reach {
  return Object.fromEntries(TIMINGS.map((timing) => [timing, moments]));
}

const ATTACK: readonly Timing[] = ["use", "attack", "rolled", "afterAttack"];
const DEFENSE: readonly Timing[] = ["use", "attacked", "defended", "afterAttacked"];

const STRIKING: Reach = { ...reaching(...ATTACK), use: ["attack"] };
const ANSWERING: readonly Moment[] = ["attacked", "defending"];
const STANDING = reaching(...TIMINGS.filter((timing) => timing !== "use"));

/** A ruleset may look up a benefit among the steps of the reaction that is made. */
const REACTING: Reach = { ...reaching(...DEFENSE, "always"), use: ANSWERING, attacked: ANSWERING };

export const GEAR_FRAME: Frame = { reaches: reaching("use") };

/** Armour while it is worn, and a creature's trait. */
export const STANDING_FRAME: Frame = { reaches: STANDING };

/** A strike mode, ammunition or a coating has steps only for its own strike. */
export const STRIKE_FRAME: Frame = {
  reaches: reaching("attack", "rolled", "afterAttack"),
  usual: { at: "afterAttack", when: { hit: true } },
};

/** A weapon's other steps work while it is held. */
export const WEAPON_FRAME: Frame = { ...STRIKE_FRAME, reaches: STANDING };

function isReaction(trigger: Trigger): boolean {
  return trigger === "attacked" || trigger === "allyAttacked";
}

function reachOf(action: Occasions, trigger: Trigger): Reach {
  if (trigger === "passive") return STANDING;
  if (trigger === "thrown") return always(["use"]);
  if (isReaction(trigger)) return REACTING;
  return makesStrike(action) ? STRIKING : GEAR_FRAME.reaches;
}

export function frameOf(action: Occasions): Frame {
  const reaches = action.triggers.map((trigger) => reachOf(action, trigger));
  const each = TIMINGS.map((timing) => [timing, reaches.flatMap((reach) => reach[timing] ?? [])] as const);
  const isUsed = action.triggers.some((trigger) => trigger !== "passive");
  return { reaches: Object.fromEntries(each), sequence: isUsed ? [ATTACK, DEFENSE] : [] };
}

function momentsAt({ reaches }: Frame, { at = "use" }: Step): readonly Moment[] {
  return reaches[at] ?? [];
}

/** The verbs that have run by the time that `step` does, of a list in which it stands at `index`. */
function verbsBefore(frame: Frame, steps: readonly Step[], index: number, { at = "use" }: Step): string[] {
  const earlier = (frame.sequence ?? []).flatMap((timings) => timings.slice(0, Math.max(0, timings.indexOf(at))));
  const runsFirst = ({ at: other = "use" }: Step, place: number): boolean =>
    frame.untimed || other === at ? place < index : place !== index && earlier.includes(other);
  return [...(frame.after ?? []), ...steps.filter(runsFirst).map((other) => other.do)];
}

/** What holds the steps within a step. Nothing is known of those within another module's verb. */
export function frameWithin(frame: Frame, steps: readonly Step[], index: number): Frame {
  const step = steps[index];
  if (step?.do === "followUp") return { reaches: STRIKING, sequence: [ATTACK] };
  if (step?.do === "coat") return STRIKE_FRAME;
  if (step?.do === "grant")
    return { reaches: step.againstFoe || step.during ? { ...STANDING, turnStart: ["use"] } : STANDING };
  if (step?.do !== "each") return { reaches: always([...TIMINGS, "defending"]), untimed: true };
  // Each foe starts with no contest's result, but a question's answer stands, and even a turn's start has a foe.
  const after = verbsBefore(frame, steps, index, step).filter((verb) => verb === "ask");
  const moments = momentsAt(frame, step).map((moment) => (moment === "turnStart" ? "use" : moment));
  return { reaches: always(moments), untimed: true, after };
}

/** Why the step at `index` can never work, or null if it can. With `at`, as if that were its timing. */
export function idlenessOf(frame: Frame, steps: readonly Step[], index: number, at?: Timing): Idleness | null {
  const stored = steps[index];
  const verb = stored && verbs.get(stored.do);
  if (!verb) return null;
  const step = at ? { ...stored, at } : stored;
  const moments = momentsAt(frame, step);
  if (moments.length === 0) return { cause: "unreached" };
  if (!meet(moments, momentsOf(verb, step))) return { cause: "verb" };
  if (step.on === "foe" && !meet(moments, WITH_FOE)) return { cause: "noFoe" };
  const before = verbsBefore(frame, steps, index, step);
  // Another module's verb may hold a contest or ask a question.
  const isUnknown = before.some((name) => !verbs.get(name)?.timings);
  for (const fact of factsAskedBy(step)) {
    const { timings, follows = [] } = facts.get(fact) ?? {};
    if (!meet(moments, timings)) return { cause: "fact", fact };
    const [first] = follows;
    if (first && !isUnknown && !follows.some((name) => before.includes(name)))
      return { cause: "order", fact, verb: first };
  }
  return null;
}

/** The timings at which a step would work, those that belong with `usual` first. */
export function workingTimings(frame: Frame, steps: readonly Step[], index: number, usual: Timing): Timing[] {
  const sequence = [ATTACK, DEFENSE].find((timings) => timings.includes(usual)) ?? [];
  const timings = new Set([usual, ...sequence.slice(sequence.indexOf(usual)), ...TIMINGS.slice(1), ...TIMINGS]);
  return [...timings].filter((at) => !idlenessOf(frame, steps, index, at));
}

/** A fact in an action's own requirements that is never known when they are asked, if there is one. */
export function idleRequirement(action: Action): string | undefined {
  const moments = action.triggers.flatMap((trigger): readonly Moment[] => {
    if (trigger === "passive") return [];
    if (isReaction(trigger)) return action.defense === "parry" ? ANSWERING : ["attacked"];
    if (trigger === "afterAttack" || trigger === "afterAttacked") return [trigger];
    return reachOf(action, trigger).use ?? [];
  });
  return factsAskedBy({ when: action.when, unless: action.unless }).find((name) => {
    const fact = facts.get(name);
    return fact && (fact.follows || !meet(moments, fact.timings));
  });
}
