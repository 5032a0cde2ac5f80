import type { Step } from "./action.ts";
import { EMPTY, type Aspect } from "./terms.ts";
import type { Text } from "./text.ts";

/**
 * What ends a condition or effect: the start or end of its bearer's turn, the end of a round or of the fight, or
 * nothing. `hold` and `harm` mark conditions that follow from a relation or from lost health, and end with them.
 */
export const ENDINGS = ["turnStart", "turnEnd", "round", "fight", "removed", "hold", "harm"] as const;
export type Ending = (typeof ENDINGS)[number];

export interface Lasting {
  readonly until: Ending;
  /** How many of those turns or rounds are left. */
  readonly count: number;
}

/** Whether turns or rounds count it down. */
export function isTimed({ until }: Lasting): boolean {
  return until === "turnStart" || until === "turnEnd" || until === "round";
}

/** Whether it follows from harm or from a hold, and so comes and goes with that. */
export function isDerived({ until }: Lasting): boolean {
  return until === "harm" || until === "hold";
}

/** In rounds, near enough to compare. What follows from a hold or from harm has no length of its own. */
function lengthOf(lasting: Lasting): number {
  const { until, count } = lasting;
  if (isDerived(lasting)) return NaN;
  return until === "removed" ? Infinity : until === "fight" ? Number.MAX_VALUE : count;
}

export function outlasts(one: Lasting, other: Lasting): boolean {
  return lengthOf(one) > lengthOf(other);
}

export interface Condition extends Lasting {
  readonly level: number;
  /** Points of harm as each of its bearer's turns starts. */
  readonly harm?: number;
  /** Of the test that shakes it off. */
  readonly difficulty?: number;
}

/** Steps that stay with a fighter for a time: a stance, a feint's opening, a GM's bonus. */
export interface Effect extends Lasting {
  readonly label: Text;
  /** The slug of the action that left it. */
  readonly source: string;
  readonly steps: readonly Step[];
  /** The only foe it works against, or blank for all. */
  readonly against: string;
  /** Used up the first time that one of its steps runs. */
  readonly once: boolean;
  /** The ruleset that left it, where no action did. It acts under no other. */
  readonly ruleset?: string;
}

export interface Wound {
  readonly part: string;
  readonly location: string;
  readonly level: number;
  readonly aspect: Aspect;
  readonly bleeding: boolean;
  readonly treated: boolean;
}

export const RELATION_KINDS = ["grapple", "bind", "mount", "close", "net"] as const;
export type RelationKind = (typeof RELATION_KINDS)[number];

/** A tie between two fighters, stored on the one who began it. */
export interface Relation {
  readonly kind: RelationKind;
  readonly initiator: string;
  readonly partner: string;
  /** Who has the upper hand, or blank if neither does. */
  readonly controller: string;
  /** How far it has gone; for a grapple, its rung on the ladder. */
  readonly stage: string;
  /** Body parts of the fighter who is not in control that it makes useless. */
  readonly limbs: readonly string[];
  /** One of a grapple's grips is made with the teeth, and so takes no hand. */
  readonly jaws?: true;
}

/** Everything that a fight can change about a fighter. Keys never contain dots. */
export interface FighterState {
  /** Counters, by the keys that `declareTally` gives. Budgets count what has been spent. */
  readonly tallies: Readonly<Record<string, number>>;
  readonly conditions: Readonly<Record<string, Condition>>;
  readonly effects: Readonly<Record<string, Effect>>;
  readonly wounds: Readonly<Record<string, Wound>>;
  readonly relations: Readonly<Record<string, Relation>>;
  /** The id of the item that each gripping part holds. */
  readonly hands: Readonly<Record<string, string>>;
}

export const FRESH_STATE: FighterState = {
  tallies: EMPTY,
  conditions: EMPTY,
  effects: EMPTY,
  wounds: EMPTY,
  relations: EMPTY,
  hands: EMPTY,
};
