import { TIMINGS, type Step, type Timing } from "../model/action.ts";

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
