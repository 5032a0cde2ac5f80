/** One run of the real exchange along a path of outcomes, as far as the next fork or the last of the strike's harm. */
import type { Declaration } from "../engine/declaration.ts";
import { Exchange, NOBODY, type Scene } from "../engine/exchange.ts";
import type { AdjustNeed, Answer, ChoiceNeed, Flow, RollNeed } from "../engine/needs.ts";
import type { Chance, EachOutcome, RollGrouper, Throw } from "../engine/odds-shortcuts.ts";
import { perform } from "../engine/perform.ts";
import { outscores, sharedAmount } from "../engine/resolve-strike.ts";
import type { Blow, Ruleset, Verdict } from "../engine/ruleset.ts";
import type { Strike } from "../engine/strike.ts";
import { everyRoll, merged, throwsOf, TooManyOutcomes } from "../probability/chance.ts";
import { aftermathOf, type Aftermath } from "./aftermath.ts";

export interface OddsQuestion {
  readonly scene: Scene;
  readonly declaration: Declaration;
  /** Answers already given, in order. The strike that is weighed is the first to be rolled after them. */
  readonly given: readonly Answer[];
  readonly decide: (need: ChoiceNeed | AdjustNeed) => Answer;
  /** If set, a blow that falls on anyone else counts as a miss. */
  readonly victim?: string;
  /** The most outcomes to weigh. */
  readonly limit: number;
  /** In place of `limit`, the most throws that one trial may play out to find its fork. */
  readonly widest?: number;
}

export type Fork = readonly Chance<object>[];

/** The outcome taken at a fork. */
export interface Turning {
  readonly fork: Fork;
  /** A copy of the outcome, which the rules may alter. */
  take(): object;
}

interface Result {
  /** The blow's amounts of damage, with null for a miss. They are null themselves if no strike was made. */
  readonly amounts: readonly Chance<number | null>[] | null;
  /** Harm that steps did to the target beside the blow. */
  readonly direct: number;
}

export type Ending = { readonly fork: Fork } | Result;

/** Yielded to hand control back once a trial has its ending. It is never answered. */
const HALT: RollNeed = { kind: "roll", name: "halt", who: "", count: 0, sides: 0 };

/** The other strike of a clash is the same whatever the first one rolled, so it is weighed once. */
const rivals = new WeakMap<Fork, readonly Chance<Verdict>[]>();

class Trial extends Exchange {
  readonly inquiry: OddsQuestion;
  readonly path: readonly Turning[];
  answered = 0;
  turnings = 0;
  /** A shortcut is playing a part of the rules. */
  aside = false;
  strike: Strike | null = null;
  verdict: Verdict | null = null;
  /** Known once the strike has been judged. */
  aftermath: Aftermath | null = null;
  concluded = false;
  direct = 0;
  ending: Ending | null = null;

  constructor(inquiry: OddsQuestion, path: readonly Turning[]) {
    const { ruleset, grid, round, fighters } = inquiry.scene;
    super({ ruleset: forking(ruleset), grid, round, fighters });
    this.inquiry = inquiry;
    this.path = path;
  }

  /** Whether the rules are to run as they always do. */
  get isPlain(): boolean {
    return this.aside || this.answered < this.inquiry.given.length;
  }

  *end(ending: Ending): Flow<never> {
    this.ending = ending;
    for (;;) yield HALT;
  }

  *branch<Value extends object>(outcomes: (eachOutcome: EachOutcome) => readonly Chance<Value>[]): Flow<Value> {
    const turning = this.path[this.turnings++];
    if (turning) return turning.take() as Value;
    this.aside = true;
    return yield* this.end({ fork: outcomes((rule, grouper) => this.eachOutcome(rule, grouper)) });
  }

  eachOutcome<Result>(rule: () => Flow<Result>, grouper?: RollGrouper): Chance<Result>[] {
    const { decide, widest: limit = this.inquiry.limit } = this.inquiry;
    const before = this.fighters.slice();
    const results: Chance<Result>[] = [];
    const follow = (thrown: Throw, chance: number): void => {
      const left = thrown.slice();
      const flow = rule();
      let step = flow.next();
      while (!step.done) {
        const need = step.value;
        const index = need.kind === "roll" ? left.findIndex(([name]) => name === need.name) : 0;
        if (index < 0) break;
        step = flow.next(need.kind === "roll" ? (left.splice(index, 1)[0]?.[1] ?? []) : decide(need));
      }
      Object.assign(this.fighters, before);
      if (results.length > limit) throw new TooManyOutcomes();
      if (step.done) return void results.push({ value: step.value, chance });
      const need = step.value as RollNeed;
      for (const next of grouper?.(need) ?? throwsOf(need.name, everyRoll(need, limit)))
        follow(thrown.concat(next.value), chance * next.chance);
    };
    follow([], 1);
    return results;
  }

  /** What the strike did, for each amount that got past armour. */
  dealt(strike: Strike, amount: number | null): number | null {
    const { victim = strike.targetId } = this.inquiry;
    if (amount === null || victim !== strike.targetId) return null;
    return strike.harmless ? 0 : amount;
  }

  /** Once the strike has landed or missed. */
  get result(): Ending {
    const { strike, direct } = this;
    return { amounts: strike && [{ value: this.dealt(strike, strike.blow?.amount ?? null), chance: 1 }], direct };
  }

  /** Whether nothing that follows the blow can add to its harm. */
  get endsWithBlow(): boolean {
    return this.strike === null || (this.aftermath ??= aftermathOf(this.strike)) === "harmless";
  }

  /** A ruleset's `amounts` leave out the wound, so what comes of it is not played, and nothing may depend on it. */
  get skipsWounds(): boolean {
    if (this.aftermath === null || !this.ruleset.odds?.amounts) return false;
    if (this.aftermath === "watchful") throw new TooManyOutcomes();
    return true;
  }
}

function* damageIn(trial: Trial, real: Ruleset, strike: Strike, verdict: Verdict): Flow<Blow | null> {
  const { endsWithBlow } = trial;
  if (trial.strike !== strike && endsWithBlow) return yield* trial.end(trial.result);
  if (!real.odds?.amounts) {
    const damage = real.damage(strike, verdict);
    return damage === null || "amount" in damage ? damage : yield* damage;
  }
  if (trial.skipsWounds && trial.strike !== strike) return null;
  const amounts = real.odds.amounts(strike, verdict);
  if (endsWithBlow) {
    const dealt = (amount: number | null): number | null =>
      trial.dealt(strike, amount === null && !strike.mustLand ? null : sharedAmount(strike, amount ?? 0));
    const blows = amounts.map(({ value, chance }) => ({ value: dealt(value), chance }));
    return yield* trial.end({ amounts: blows, direct: trial.direct });
  }
  const { amount } = yield* trial.branch(() =>
    amounts.map(({ value, chance }) => ({ value: { amount: value }, chance })),
  );
  return amount === null ? null : { amount, aspect: strike.impact.aspect };
}

function* harmIn(trial: Trial, real: Ruleset, who: string, blow: Blow): Flow {
  if (!trial.isPlain && trial.strike?.blow && trial.endsWithBlow) return yield* trial.end(trial.result);
  const { odds } = real;
  const { skipsWounds, changes } = trial;
  const before = changes.length;
  if (!skipsWounds && !trial.isPlain && blow.direct && odds?.harms) {
    const made = yield* trial.branch((eachOutcome) => odds.harms?.(trial, who, blow, eachOutcome) ?? []);
    for (const change of made) trial.change(change);
  } else if (!skipsWounds) yield* real.harm(trial, who, blow) ?? [];
  const { declaration, victim = declaration.target ?? NOBODY } = trial.inquiry;
  // Harm that changed nothing met an immunity.
  if (blow.direct && who === victim && (skipsWounds || changes.length > before)) trial.direct += blow.amount;
}

function* rollIn(trial: Trial, real: Ruleset, strike: Strike): Flow<Verdict> {
  if (trial.concluded) return yield* trial.end(trial.result);
  trial.strike ??= strike;
  const { odds } = real;
  if (!odds?.verdicts) return yield* real.roll(strike);
  const verdicts = (eachOutcome: EachOutcome): readonly Chance<Verdict>[] => odds.verdicts?.(strike, eachOutcome) ?? [];
  const { verdict: first, path, turnings } = trial;
  const fork = path[turnings - 1]?.fork;
  if (!first || !fork) return (trial.verdict = yield* trial.branch(verdicts));
  return yield* trial.branch((eachOutcome) => {
    const all = rivals.get(fork) ?? verdicts(eachOutcome);
    rivals.set(fork, all);
    return merged(all, (second) => outscores(second, first));
  });
}

const forkings = new WeakMap<Ruleset, Ruleset>();

/** The ruleset with its shortcuts in place of its rolls, and nothing done once the harm is known. */
function forking(real: Ruleset): Ruleset {
  const known = forkings.get(real);
  if (known) return known;
  const { odds } = real;
  const trialOf = (exchange: Exchange): Trial | null =>
    exchange instanceof Trial && !exchange.isPlain ? exchange : null;
  const overrides: Partial<Ruleset> = {
    roll(strike) {
      const trial = trialOf(strike.exchange);
      return trial ? rollIn(trial, real, strike) : real.roll(strike);
    },
    contest(exchange, contest) {
      const trial = odds?.contests && trialOf(exchange);
      if (!trial) return real.contest(exchange, contest);
      return trial.branch((eachOutcome) => odds.contests?.(exchange, contest, eachOutcome) ?? []);
    },
    damage(strike, verdict) {
      const trial = trialOf(strike.exchange);
      return trial ? damageIn(trial, real, strike, verdict) : real.damage(strike, verdict);
    },
    harm(exchange, who, blow) {
      const isWeighed = exchange instanceof Trial && !exchange.aside;
      return isWeighed ? harmIn(exchange, real, who, blow) : real.harm(exchange, who, blow);
    },
    stun(exchange, who, points) {
      return trialOf(exchange)?.skipsWounds ? undefined : real.stun(exchange, who, points);
    },
    conclude(strike, verdict) {
      const trial = trialOf(strike.exchange);
      if (!trial) return real.conclude?.(strike, verdict);
      if (trial.endsWithBlow) return trial.end(trial.result);
      trial.concluded = true;
      return trial.skipsWounds ? undefined : real.conclude?.(strike, verdict);
    },
  };
  const ruleset = Object.setPrototypeOf(overrides, real) as Ruleset;
  forkings.set(real, ruleset);
  return ruleset;
}

export function runTrial(inquiry: OddsQuestion, path: readonly Turning[]): Ending {
  const trial = new Trial(inquiry, path);
  const flow = perform(trial, inquiry.declaration);
  let step = flow.next();
  while (!step.done) {
    if (trial.ending) return trial.ending;
    const need = step.value;
    if (trial.isPlain) step = flow.next(inquiry.given[trial.answered++] ?? []);
    else if (need.kind !== "roll") step = flow.next(inquiry.decide(need));
    else {
      const turning = path[trial.turnings++];
      if (!turning) return { fork: everyRoll(need, inquiry.limit) };
      step = flow.next(turning.take() as readonly number[]);
    }
  }
  return trial.result;
}
