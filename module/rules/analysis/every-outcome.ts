/** Plays a part of the rules once for every way that its dice can fall. */
import type { Exchange } from "../engine/exchange.ts";
import type { AdjustNeed, Answer, ChoiceNeed, Flow, RollNeed } from "../engine/needs.ts";
import type { Chance, EachOutcome, RollGrouper, Throw } from "../engine/odds-shortcuts.ts";
import { NONE } from "../model/terms.ts";
import { everyRoll, throwsOf, TooManyOutcomes } from "../probability/chance.ts";
import { withTables, type Work } from "../probability/work.ts";

export interface Weighing {
  readonly decide: (need: ChoiceNeed | AdjustNeed) => Answer;
  /** The most times that the rules may be played. */
  readonly limit: number;
  /** In place of `limit`, the most rolls that a ruleset's shortcut may play out, since that cannot be put down. */
  readonly widest?: number;
}

/** Takes one of some outcomes that a shortcut lists, in place of the rolls that lead to them. */
export type Picker = <Value>(outcomes: () => readonly Chance<Value>[]) => Flow<Value>;

/** Yielded to hand control back when a pick has no answer yet. It is never answered. */
const HALT: RollNeed = { kind: "roll", name: "halt", who: "", count: 0, sides: 0 };

type Ending<Result> = { readonly result: Result } | { readonly fork: readonly Chance<unknown>[] };

/** A generator cannot be copied, so each way through is played from the start, along the turnings that lead to it. */
function playAlong<Result>(
  rule: (pick: Picker) => Flow<Result>,
  path: readonly unknown[],
  { decide, limit }: Weighing,
): Ending<Result> {
  let taken = 0;
  let fork: readonly Chance<unknown>[] | undefined;
  const flow = rule(function* <Value>(outcomes: () => readonly Chance<Value>[]): Flow<Value> {
    if (taken < path.length) return path[taken++] as Value;
    fork = outcomes();
    for (;;) yield HALT;
  });
  let step = flow.next();
  while (!step.done) {
    const need = step.value;
    if (need.kind === "roll" && (fork || taken === path.length)) return { fork: fork ?? everyRoll(need, limit) };
    step = flow.next(need.kind === "roll" ? (path[taken++] as Answer) : decide(need));
  }
  return { result: step.value };
}

/** Counts its plays, and throws `TooManyOutcomes` past the limit. */
export class Explorer {
  readonly #weighing: Weighing;
  #plays = 0;

  constructor(weighing: Weighing) {
    this.#weighing = weighing;
  }

  /** Every result of a rule, with its chance. `rule` must start from fresh state each time that it is called. */
  *outcomesOf<Result>(rule: (pick: Picker) => Flow<Result>): Work<Chance<Result>[]> {
    const results: Chance<Result>[] = [];
    const open: Chance<readonly unknown[]>[] = [{ value: NONE, chance: 1 }];
    for (let next = open.pop(); next; next = open.pop()) {
      const { value: path, chance } = next;
      if ((this.#plays += 1) + open.length > this.#weighing.limit) throw new TooManyOutcomes();
      const ending = yield* withTables(() => playAlong(rule, path, this.#weighing));
      if ("result" in ending) results.push({ value: ending.result, chance });
      else for (const way of ending.fork) open.push({ value: [...path, way.value], chance: chance * way.chance });
      yield "trial";
    }
    return results;
  }

  /** What a ruleset's shortcuts are given, to play their rules in an exchange without changing its fighters. */
  shortcutsIn(exchange: Exchange): EachOutcome {
    const { decide, widest: limit = this.#weighing.limit } = this.#weighing;
    return <Result>(rule: () => Flow<Result>, grouper?: RollGrouper) => {
      const before = exchange.fighters.slice();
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
        Object.assign(exchange.fighters, before);
        if (results.length > limit) throw new TooManyOutcomes();
        if (step.done) return void results.push({ value: step.value, chance });
        const need = step.value as RollNeed;
        for (const next of grouper?.(need) ?? throwsOf(need.name, everyRoll(need, limit)))
          follow(thrown.concat(next.value), chance * next.chance);
      };
      follow([], 1);
      return results;
    };
  }
}
