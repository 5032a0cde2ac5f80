/** What is kept of each exchange and each turn, so that an earlier one can be taken out from under it. Plain JSON. */
import type { Declaration } from "../engine/declaration.ts";
import { defaultAnswer, isAnswerTo, replay, type Die } from "../engine/drivers.ts";
import { Exchange, type Outcome, type Scene } from "../engine/exchange.ts";
import { rewritesKey } from "../engine/health.ts";
import type { LogEntry } from "../engine/log.ts";
import type { Answer, RollNeed } from "../engine/needs.ts";
import { perform } from "../engine/perform.ts";
import { repeatClock, type ClockStep } from "../engine/rounds.ts";
import type { Change } from "../model/change.ts";
import { tallyOf } from "../model/fighter.ts";
import { refusalIn } from "../model/text.ts";
import { momentOf, type Moment, type Payment } from "./refunds.ts";
import type { Snapshot } from "./snapshot.ts";

export interface StoredRoll extends Pick<RollNeed, "who" | "name"> {
  readonly faces: readonly number[];
}

/** A move of the tracker, and the dice that were rolled during it. */
export interface ClockRecord {
  readonly round: number;
  readonly steps: readonly ClockStep[];
  readonly rolls: readonly StoredRoll[];
}

/** What was really written, and when. `order` counts all that has been applied in this world. */
export interface Applied extends Moment {
  readonly inverse: readonly Change[];
  readonly order: number;
  /** By fighter, how often their harm had been replaced outright. Left out where it never had. */
  readonly rewrites?: Readonly<Record<string, number>>;
}

export interface Played {
  readonly id: string;
  readonly ruleset: string;
  readonly declaration: Declaration | null;
  readonly answers: Readonly<Record<string, Answer>>;
  /** In place of a declaration, for a move of the tracker. */
  readonly clock?: ClockRecord;
  /** The scene that it was worked out in. */
  readonly snapshot?: Snapshot;
  /** The latest `order` when it was declared. */
  readonly openedAfter?: number;
  readonly log: readonly LogEntry[];
  readonly payments: readonly Payment[];
  /** What applying it does, beside its payments. */
  readonly changes: readonly Change[];
  readonly applied: Applied | null;
}

export function appliedIn(scene: Scene, inverse: readonly Change[], order: number): Applied {
  const key = rewritesKey(scene.ruleset.id);
  const rewritten = scene.fighters.filter((fighter) => tallyOf(fighter, key) > 0);
  const rewrites = Object.fromEntries(rewritten.map((fighter) => [fighter.id, tallyOf(fighter, key)]));
  return { ...momentOf(scene, inverse), inverse, order, ...(rewritten.length > 0 && { rewrites }) };
}

/** The same exchange on the same dice. Null if the rules refuse it there, or it needs dice that were never rolled. */
export function repeatExchange(scene: Scene, declaration: Declaration, given: Played["answers"]): Outcome | null {
  const answers = { ...given };
  try {
    for (;;) {
      const { pending, result } = replay(perform(new Exchange(scene), declaration), answers);
      if (!pending) return result;
      const { key, need } = pending;
      if (need.kind !== "choice" || key in answers) return null;
      // A choice that nobody was given at the time is one that they did not take.
      answers[key] = isAnswerTo(need, "none") ? "none" : need.proposal;
    }
  } catch (error) {
    refusalIn(error);
    return null;
  }
}

/** The same turns on the same dice. `die` makes any roll that they did not need at the time. */
export function repeatTurns(scene: Scene, { round, steps, rolls }: ClockRecord, die: Die): Outcome {
  const exchange = new Exchange({ ...scene, round });
  const unused = [...rolls];
  const flow = repeatClock(exchange, steps);
  for (let step = flow.next(); !step.done;) {
    const need = step.value;
    const index = unused.findIndex(({ who, name }) => who === need.who && name === need.name);
    const stored = index < 0 ? undefined : unused.splice(index, 1)[0]?.faces;
    step = flow.next(isAnswerTo(need, stored) ? stored : defaultAnswer(need, die));
  }
  return exchange.outcome;
}
