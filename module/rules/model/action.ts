import type { Scope } from "./scope.ts";

/** When an action can be used. */
export const TRIGGERS = [
  "attack", // on one's own turn, with a strike
  "turn", // on one's own turn, without a strike
  "attacked", // in place of an ordinary defence
  "allyAttacked",
  "afterAttack", // offered to the attacker once a strike is over
  "afterAttacked", // offered to its target
  "foeEnters",
  "foeLeaves",
  "foePasses",
  "foeMoves",
  "foeCloses", // into close combat
  "allyEnters",
  "knockedDown", // offered to one whom a foe has felled
  "thrown", // asked before landing; a `stop` step averts the fall
  "roundStart",
  "passive",
] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** What an action takes, in terms that each ruleset prices. `setup` prepares an attack; `move` stands or draws. */
export const COSTS = ["free", "move", "setup", "action", "combined", "reaction"] as const;
export type Cost = (typeof COSTS)[number];

/** How often: once a turn, once a round, once per foe in a fight, or once a fight. */
export const LIMITS = ["", "turn", "round", "foe", "fight"] as const;
export type Limit = (typeof LIMITS)[number];

/** When a step runs. Where two go together, the first is for the one who acts and the second for their foe. */
export const TIMINGS = [
  "use", // as soon as the action is paid for or the reaction is chosen
  "attack", // before the defence is chosen
  "attacked",
  "rolled", // when it is known whether the strike hits, but before any harm
  "defended",
  "afterAttack", // after the harm
  "afterAttacked",
  "contest", // before a contest is rolled
  "contested",
  "turnStart",
  "always", // never run, but looked up: see the `boon` verb
] as const;
export type Timing = (typeof TIMINGS)[number];

/**
 * Facts by name, and what each must be. A flag must be equal, a number is a minimum,
 * and a word or list of words must match at least one.
 */
export type Clause = Readonly<Record<string, boolean | number | string | readonly string[]>>;

export interface Guarded {
  /** All of these must hold. */
  readonly when?: Clause;
  /** None of these may hold. */
  readonly unless?: Clause;
}

export interface Step extends Guarded {
  /** The verb. Its own parameters stand beside it. */
  readonly do: string;
  /** `use` if left out. */
  readonly at?: Timing;
  /** Whom it befalls; each verb has its natural default. */
  readonly on?: "self" | "foe";
  readonly [parameter: string]: unknown;
}

/** What it takes to learn an action. An inner list offers alternatives. */
interface Prerequisites {
  readonly ranks: number;
  readonly actions: readonly (readonly string[])[];
  readonly proficiencies: readonly (readonly string[])[];
}

/** The group of a creature's traits, which work as passive actions and are never learned. */
export const TRAIT_GROUP = "trait";

export type DefenseKind = "none" | "parry" | "dodge" | "counterstrike";

export interface Action extends Scope {
  readonly id: string;
  readonly name: string;
  readonly slug: string;
  /** The heading it is listed under. */
  readonly group: string;
  readonly triggers: readonly Trigger[];
  readonly cost: Cost;
  readonly limit: Limit;
  readonly requires: Prerequisites;
  readonly when: Clause;
  readonly unless: Clause;
  /** Whether using it makes a strike. The `attack` trigger always does. */
  readonly strikes: boolean;
  /** Tags, of which the striking or parrying mode needs one. */
  readonly with: readonly string[];
  /** Whom it needs as a target. */
  readonly target: "foe" | "any" | "none";
  /** The defence that a reaction counts as. */
  readonly defense: DefenseKind;
  readonly steps: readonly Step[];
  /** Rulesets in which everyone has it without learning it; `all` for every one. */
  readonly innate: readonly string[];
  /** The only rulesets in which it means anything; empty for all of them. */
  readonly only: readonly string[];
  /** How many Combat ranks allow each further copy of it; 0 if it is learned once. */
  readonly repeatEvery: number;
  /** The slug of the weapon that this copy was learned for. */
  readonly specialty: string;
}

/** A named set of actions, by slug, in the order they are taught. */
export interface Style {
  readonly id: string;
  readonly name: string;
  readonly slug: string;
  readonly advanced: boolean;
  readonly actions: readonly string[];
}
