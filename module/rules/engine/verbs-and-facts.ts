import type * as v from "valibot";
import { TIMINGS, type Step, type Timing } from "../model/action.ts";
import type { ActionUse } from "./action-use.ts";
import type { Flow } from "./needs.ts";

/**
 * What is under way as a step runs. It is the step's timing, but `use` counts as `attack` where a strike follows and as
 * `attacked` in a reaction. A reaction's `attacked` steps are also at `defending`, since the defence is chosen by then.
 */
export type Moment = Timing | "defending";

/** Where a verb does something, which may depend on its parameters. */
export type Moments = readonly Moment[] | ((step: Step) => readonly Moment[]);

export const ATTACKING: readonly Moment[] = ["attack", "rolled"];
export const BEFORE_ROLL: readonly Moment[] = ["attack", "attacked"];
export const ROLLED: readonly Moment[] = ["rolled", "defended"];
export const AFTER_HARM: readonly Moment[] = ["afterAttack", "afterAttacked"];
export const IN_CONTEST: readonly Moment[] = ["contest", "contested"];
export const BEFORE_HARM = [...BEFORE_ROLL, ...ROLLED];
export const AFTER_ROLL = [...ROLLED, ...AFTER_HARM];
export const IN_STRIKE = [...BEFORE_ROLL, ...AFTER_ROLL];

/** A turn starts with no foe, and a standing benefit has none. */
export const WITH_FOE: readonly Moment[] = ["use", ...IN_STRIKE, ...IN_CONTEST];

/** A contest that was held as another begins would begin with a third, and so on. */
export const OUTSIDE_CONTEST: readonly Moment[] = ["use", "turnStart", ...IN_STRIKE];

export const WHENEVER_RUN: readonly Moment[] = TIMINGS.filter((timing) => timing !== "always");

/** For a verb that befalls the foe unless its step says otherwise. */
export function withSubject({ on }: Pick<Step, "on">): readonly Moment[] {
  return on === "self" ? WHENEVER_RUN : WITH_FOE;
}

/** Whether any of some moments is one of those wanted. Without `wanted`, any will do. */
export function meet(moments: readonly Moment[], wanted: readonly Moment[] = moments): boolean {
  return moments.some((moment) => wanted.includes(moment));
}

type Parameters<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/** Something that a step can do. Its name is `Verb.<name>` in `lang/`. */
export interface Verb<Entries extends v.ObjectEntries = v.ObjectEntries> {
  /** A valibot schema for each parameter. They check stored actions and draw the form for home-made ones. */
  readonly parameters: Entries;
  /** Where it does anything; everywhere if left out. */
  readonly timings?: Moments;
  run(use: ActionUse, step: Pick<Step, "on" | "at"> & Parameters<Entries>): Flow | void;
}

export type FactValue = boolean | number | string | readonly string[];

/**
 * Something that a step or an action can ask about. `Need.<name>` in `lang/` says that it is wanted,
 * and `NeedNot.<name>` that it is not.
 */
export interface Fact {
  readonly kind: "flag" | "number" | "words";
  /** Where in `lang/` its words are named, for one that deals in words. */
  readonly words?: string;
  /** Where it can be told; everywhere if left out. */
  readonly timings?: readonly Moment[];
  /** Verbs, one of which must have run earlier among the same steps. */
  readonly follows?: readonly string[];
  /** Undefined when there is no telling yet: no foe is chosen, or nothing has been rolled. */
  read(use: ActionUse): FactValue | undefined;
}

export const verbs = new Map<string, Verb>();
export const facts = new Map<string, Fact>();

/** Ties the type of a verb's step to its parameters. */
export function verb<Entries extends v.ObjectEntries>(parameters: Entries, run: Verb<Entries>["run"]): Verb {
  return verbAt(WHENEVER_RUN, parameters, run);
}

/** A verb that works only at some moments. */
export function verbAt<Entries extends v.ObjectEntries>(
  timings: Moments,
  parameters: Entries,
  run: Verb<Entries>["run"],
): Verb {
  return { parameters, timings, run };
}

export function momentsOf({ timings = TIMINGS }: Verb, step: Step): readonly Moment[] {
  return typeof timings === "function" ? timings(step) : timings;
}

type Facts = Record<string, Fact>;

function limited(group: Facts, limit: Partial<Fact>): Facts {
  return Object.fromEntries(Object.entries(group).map(([name, fact]) => [name, { ...fact, ...limit }]));
}

/** Facts that can be told only at some moments. */
export function factsAt(timings: readonly Moment[], group: Facts): Facts {
  return limited(group, { timings });
}

/** Facts that only a step with one of these verbs can settle. */
export function factsAfter(follows: readonly string[], group: Facts): Facts {
  return limited(group, { follows });
}

export function flagFact(read: (use: ActionUse) => boolean | undefined): Fact {
  return { kind: "flag", read };
}

export function numberFact(read: (use: ActionUse) => number | undefined): Fact {
  return { kind: "number", read };
}

export function wordsFact(words: string, read: (use: ActionUse) => string | readonly string[] | undefined): Fact {
  return { kind: "words", words, read };
}

function addTo<Entry>(registry: Map<string, Entry>, name: string, entry: Entry): void {
  if (registry.has(name)) throw new Error(`"${name}" is already in the action vocabulary`);
  registry.set(name, entry);
}

/** Adds a verb that actions' steps can name. */
export function registerStep(name: string, definition: Verb): void {
  if (typeof definition.run !== "function") throw new TypeError(`The step "${name}" needs a run function`);
  addTo(verbs, name, definition);
}

/** Adds a fact that `when` and `unless` can name. */
export function registerFact(name: string, definition: Fact): void {
  addTo(facts, name, definition);
}
