import type { Change } from "../model/change.ts";
import type { Exchange } from "./exchange.ts";
import type { Flow, RollNeed } from "./needs.ts";
import type { Blow, Contest, ContestResult, Verdict } from "./ruleset.ts";
import type { Strike } from "./strike.ts";

export interface Chance<Value> {
  readonly value: Value;
  readonly chance: number;
}

/** The faces of one or more rolls, by name. A name that is rolled twice comes twice. */
export type Throw = readonly (readonly [name: string, faces: readonly number[]])[];

/**
 * The throws that a rule tells apart, from this roll on: one of each kind, with the chance of the whole kind.
 * Undefined has every face of the roll tried.
 */
export type RollGrouper = (need: RollNeed) => readonly Chance<Throw>[] | undefined;

/** Plays a part of the rules once for each throw, and gives every result in the order of the throws. */
export type EachOutcome = <Result>(rule: () => Flow<Result>, grouper?: RollGrouper) => Chance<Result>[];

/**
 * Quicker ways to every result of a ruleset's `roll`, `damage`, `harm` and `contest`. Where one is left out, the whole
 * exchange is played for every face of every die. A shortcut stands in for its rule, so the rule must leave behind
 * nothing but its result for the strike's damage to depend on.
 */
export interface OddsShortcuts<Result extends Verdict = Verdict> {
  /** Verdicts may be merged where nothing up to the damage tells them apart. A clash reads `score` of both strikes. */
  verdicts?(strike: Strike, eachOutcome: EachOutcome): readonly Chance<Result>[];
  /** The amounts that a hit does after armour, with null where it misses the body after all. */
  amounts?(strike: Strike, verdict: Result): readonly Chance<number | null>[];
  /** The changes that direct harm can make, where it rolls dice. */
  harms?(exchange: Exchange, who: string, blow: Blow, eachOutcome: EachOutcome): readonly Chance<readonly Change[]>[];
  contests?(exchange: Exchange, contest: Contest, eachOutcome: EachOutcome): readonly Chance<ContestResult>[];
}
