import type * as v from "valibot";
import type { Flow } from "../exchange/needs.ts";
import { TIMINGS, type Step } from "../model/action.ts";
import { WHENEVER_RUN, type Moment, type Moments } from "./moments.ts";
import type { Use } from "./use.ts";

type Parameters<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/** Something that a step can do. Its name is `Verb.<name>` in `lang/`. */
export interface Verb<Entries extends v.ObjectEntries = v.ObjectEntries> {
  /** A valibot schema for each parameter. They check stored actions and draw the form for home-made ones. */
  readonly parameters: Entries;
  /** Where it does anything; everywhere if left out. */
  readonly timings?: Moments;
  run(use: Use, step: Pick<Step, "on" | "at"> & Parameters<Entries>): Flow | void;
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
  read(use: Use): FactValue | undefined;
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

export function flagFact(read: (use: Use) => boolean | undefined): Fact {
  return { kind: "flag", read };
}

export function numberFact(read: (use: Use) => number | undefined): Fact {
  return { kind: "number", read };
}

export function wordsFact(words: string, read: (use: Use) => string | readonly string[] | undefined): Fact {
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
