/** Exact odds: a strike is planned once, and each stage of resolving it is played for every outcome of the one before. */
import type { Declaration } from "../engine/declaration.ts";
import { Exchange, NOBODY, type Scene } from "../engine/exchange.ts";
import { total, type Flow } from "../engine/needs.ts";
import type { Chance, EachOutcome, OddsShortcuts } from "../engine/odds-shortcuts.ts";
import { beginSequel, defenseChoice, defenseIn } from "../engine/perform.ts";
import { begin, branchOf, stepsOfBoth, type StrikePlan } from "../engine/plan-strike.ts";
import {
  blowOf,
  decideClash,
  defend,
  finishStrike,
  judge,
  outscores,
  planRival,
  rollClash,
  settleBlow,
  stepsAfterHarm,
} from "../engine/resolve-strike.ts";
import type { Blow, Verdict } from "../engine/ruleset.ts";
import type { Strike } from "../engine/strike.ts";
import { AFTER_ROLL } from "../engine/verbs-and-facts.ts";
import { merged, TooManyOutcomes } from "../probability/chance.ts";
import type { Work } from "../probability/work.ts";
import { aftermathOf, HARMING } from "./aftermath.ts";
import { Explorer, type Picker, type Weighing } from "./every-outcome.ts";

export interface DamageChance {
  readonly damage: number;
  readonly chance: number;
}

export interface Odds {
  /** The chance that the strike lands, whether or not armour then stops it. */
  readonly hit: number;
  /** Over hits and misses alike, with any harm that steps do to the target beside the blow. */
  readonly meanDamage: number;
  /** Every amount that can be done, from least to most. */
  readonly distribution: readonly DamageChance[];
}

export interface OddsQuestion extends Weighing {
  readonly scene: Scene;
  readonly declaration: Declaration;
  /** A strike of that declaration which has been planned already. Left out, it is the first that it makes. */
  readonly plan?: StrikePlan;
  /** If set, a blow that falls on anyone else counts as a miss. */
  readonly victim?: string;
  /** Where no strike is made, winning the declaration's first contest counts as a hit. */
  readonly orContest?: boolean;
}

/** One way that a strike may have gone so far. */
interface Branch {
  readonly plan: StrikePlan;
  /** Harm that steps have done to the target beside the blow. */
  direct: number;
}

/** One way that a declaration may have begun. */
interface Opening {
  plan: StrikePlan | null;
  direct: number;
  /** Whether its maker won their first contest, if they had one. */
  won?: boolean;
}

/** All about a branch that the rest of the strike can depend on, so that those which agree in it are played once. */
function signatureOf({ plan: { strike, uses }, direct }: Branch): string {
  const { exchange, terms, waivers, barred, halved, marks, harmShare, harmless, mode, spot, clash, verdict } = strike;
  const pending = uses.filter(({ steps }) => steps.some(({ at = "use" }) => AFTER_ROLL.includes(at)));
  const steps = pending.map(({ result, answer, stopped }) => [result, answer, stopped]);
  const blow = [strike.targetId, mode.impact, spot?.location.id, clash?.forfeit, verdict?.hit, verdict?.forced];
  return JSON.stringify([
    direct,
    exchange.changes,
    terms,
    waivers,
    barred,
    halved,
    marks,
    harmShare,
    harmless,
    blow,
    steps,
  ]);
}

/** What steps can ask about a verdict. */
function outlineOf({ hit, turned, critical, mishap, degrees, margin }: Verdict): string {
  return `${hit} ${turned} ${critical} ${mishap} ${degrees} ${margin}`;
}

class StrikeOdds {
  readonly #question: OddsQuestion;
  readonly #explorer: Explorer;
  readonly #shortcuts: OddsShortcuts;
  readonly #damage = new Map<number, number>();
  #hit = 0;

  constructor(question: OddsQuestion) {
    this.#question = question;
    this.#explorer = new Explorer(question);
    this.#shortcuts = question.scene.ruleset.odds ?? {};
  }

  get #victim(): string {
    return this.#question.victim ?? this.#question.declaration.target ?? NOBODY;
  }

  /** Has an exchange's steps pick from the ruleset's shortcuts. With `skipsWounds`, harm is counted but not done. */
  #useShortcuts(exchange: Exchange, tally: { direct: number }, pick: Picker, skipsWounds = false): void {
    const { ruleset } = exchange;
    const shortcuts = this.#shortcuts;
    const victim = this.#victim;
    const listed = <Value>(list: (each: EachOutcome, trial: Exchange) => readonly Chance<Value>[]): Flow<Value> =>
      pick(() => {
        const trial = new Exchange(exchange);
        return list(this.#explorer.shortcutsIn(trial), trial);
      });
    exchange.resolver = {
      contest: (_exchange, terms) =>
        shortcuts.contests
          ? listed((each, trial) =>
              merged(shortcuts.contests?.(trial, terms, each) ?? [], (result) => JSON.stringify(result)),
            )
          : ruleset.contest(exchange, terms),
      stun: (_exchange, who, points) => (skipsWounds ? undefined : ruleset.stun(exchange, who, points)),
      *harm(_exchange, who, blow) {
        const before = exchange.changes.length;
        if (!skipsWounds && shortcuts.harms) {
          const changes = yield* listed((each, trial) => shortcuts.harms?.(trial, who, blow, each) ?? []);
          for (const change of changes) exchange.change(change);
        } else if (!skipsWounds) yield* ruleset.harm(exchange, who, blow) ?? [];
        // Harm that changed nothing met an immunity.
        if (who === victim && (skipsWounds || exchange.changes.length > before)) tally.direct += blow.amount;
      },
    };
  }

  /** Every result of a stage, each played on a copy of the branch. */
  #stage<Result>(from: Branch, play: (branch: Branch) => Flow<Result>, skipsWounds = false): Work<Chance<Result>[]> {
    return this.#explorer.outcomesOf((pick) => {
      const exchange = new Exchange(from.plan.strike.exchange);
      const branch = { plan: branchOf(from.plan, exchange), direct: from.direct };
      this.#useShortcuts(exchange, branch, pick, skipsWounds);
      return play(branch);
    });
  }

  #distinct(branchs: readonly Chance<Branch>[]): readonly Chance<Branch>[] {
    return branchs.length > 1 ? merged(branchs, signatureOf) : branchs;
  }

  #count(chance: number, amount: number | null, direct: number): void {
    const damage = (amount ?? 0) + direct;
    if (amount !== null) this.#hit += chance;
    this.#damage.set(damage, (this.#damage.get(damage) ?? 0) + chance);
  }

  /** What a strike has done to the victim once its blow is settled, or null for a miss. */
  #dealt({ blow, harmless, targetId }: Strike): number | null {
    if (!blow || (this.#question.victim ?? targetId) !== targetId) return null;
    return harmless ? 0 : blow.amount;
  }

  /** The ways that the strike can come to be planned, with null where none is made, and the harm done on the way. */
  *#plans(): Work<Chance<Opening>[]> {
    const { scene, declaration, plan } = this.#question;
    if (plan) {
      const hurts = plan.strike.exchange.deeds.filter(({ verb, who }) => who === this.#victim && HARMING.has(verb));
      return [{ value: { plan, direct: total(hurts.map(({ amount }) => amount)) }, chance: 1 }];
    }
    return yield* this.#explorer.outcomesOf((pick) => {
      const exchange = new Exchange(scene);
      const branch: Opening = { plan: null, direct: 0 };
      this.#useShortcuts(exchange, branch, pick);
      const { resolver } = exchange;
      exchange.resolver = {
        ...resolver,
        *contest(held, terms) {
          const result = yield* resolver.contest(held, terms);
          if (terms.actor === declaration.actor) branch.won ??= result.won;
          return result;
        },
      };
      return (function* () {
        branch.plan = (yield* begin(exchange, declaration)) ?? (yield* beginSequel(exchange));
        return branch;
      })();
    });
  }

  /** The verdicts that a defended strike can come to, grouped by the branch that they leave. */
  *#verdicts(branch: Branch): Work<{ branch: Branch; verdicts: readonly Chance<Verdict>[] }[]> {
    const listed = (strike: Strike): readonly Chance<Verdict>[] =>
      this.#shortcuts.verdicts?.(strike, this.#explorer.shortcutsIn(strike.exchange)) ?? [];
    const outcomes = yield* this.#stage(branch, function* (tried) {
      const { strike } = tried.plan;
      const { clash } = strike;
      if (!clash) return [{ harmShare: strike.harmShare, verdicts: listed(strike) }];
      const rival = yield* planRival(strike, clash);
      const [firsts, seconds, share] = [listed(strike), merged(listed(rival), ({ score }) => score), strike.harmShare];
      const byShare = new Map<number, Chance<Verdict>[]>();
      for (const first of firsts) {
        for (const second of merged(seconds, (each) => outscores(each, first.value))) {
          strike.harmShare = share;
          const [value] = decideClash(strike, clash, first.value, rival, second.value);
          const verdicts = byShare.get(strike.harmShare) ?? [];
          byShare.set(strike.harmShare, verdicts);
          verdicts.push({ value, chance: first.chance * second.chance });
        }
      }
      return Array.from(byShare, ([harmShare, verdicts]) => ({ harmShare, verdicts }));
    });
    return outcomes.flatMap(({ value: groups, chance }) =>
      groups.map(({ harmShare, verdicts }) => {
        const plan = branchOf(branch.plan, new Exchange(branch.plan.strike.exchange));
        plan.strike.harmShare = harmShare;
        const weighted = verdicts.map((each) => ({ value: each.value, chance: each.chance * chance }));
        return { branch: { plan, direct: branch.direct }, verdicts: weighted };
      }),
    );
  }

  /** Plays the steps that follow the roll once for each verdict that they can tell apart. */
  *#judge(branch: Branch, verdicts: readonly Chance<Verdict>[], chance: number): Work<void> {
    const { strike, uses } = branch.plan;
    if (!strike.mustLand && !stepsOfBoth(strike, uses, "rolled", "defended"))
      return yield* this.#land(branch, verdicts, chance);
    const groups = new Map<string, Chance<Verdict>[]>();
    for (const each of verdicts) {
      const outline = outlineOf(each.value);
      if (!groups.has(outline)) groups.set(outline, []);
      groups.get(outline)?.push(each);
    }
    for (const alike of groups.values()) {
      const judged = yield* this.#stage(branch, function* (tried) {
        yield* judge(tried.plan, { ...(alike[0] as Chance<Verdict>).value }) ?? [];
        return tried;
      });
      for (const { value: after, chance: share } of this.#distinct(judged)) {
        const { hit = false, turned = false, forced } = after.plan.strike.verdict ?? {};
        const amended = alike.map((each) =>
          each.value.hit === hit ? each : { ...each, value: { ...each.value, hit, turned, forced } },
        );
        yield* this.#land(after, amended, chance * share);
      }
    }
  }

  *#land(branch: Branch, verdicts: readonly Chance<Verdict>[], chance: number): Work<void> {
    const aftermath = aftermathOf(branch.plan.strike);
    // A ruleset's `amounts` leave out the wound, so nothing that is weighed may depend on it.
    if (aftermath === "watchful" && this.#shortcuts.amounts) throw new TooManyOutcomes();
    const scratch = branchOf(branch.plan, new Exchange(branch.plan.strike.exchange)).strike;
    for (const { value: verdict, chance: share } of verdicts) {
      if (aftermath !== "harmless") yield* this.#playOn(branch, verdict, chance * share);
      else if (!verdict.hit) this.#count(chance * share, null, branch.direct);
      else {
        const blows = this.#blows(scratch, verdict) ?? (yield* this.#rolledBlows(branch, verdict));
        for (const dealt of this.#amountsOf(scratch, verdict, blows))
          this.#count(chance * share * dealt.chance, dealt.value, branch.direct);
        yield "trial";
      }
    }
  }

  /** What a hit can do, or undefined if the ruleset must roll for that. */
  #blows(strike: Strike, verdict: Verdict): Chance<Blow | null>[] | undefined {
    strike.verdict = verdict;
    const amounts = this.#shortcuts.amounts?.(strike, verdict);
    const { aspect } = strike.impact;
    if (amounts)
      return merged(amounts, (amount) => amount).map(({ value: amount, chance }) => ({
        value: amount === null ? null : { amount, aspect },
        chance,
      }));
    const damage = strike.exchange.ruleset.damage(strike, verdict);
    return damage === null || "amount" in damage ? [{ value: damage, chance: 1 }] : undefined;
  }

  #rolledBlows(branch: Branch, verdict: Verdict): Work<Chance<Blow | null>[]> {
    return this.#stage(branch, ({ plan: { strike } }) => blowOf(strike, (strike.verdict = { ...verdict })));
  }

  /** Plays on past the blow, since the steps after it may add to its harm. */
  *#playOn(branch: Branch, verdict: Verdict, chance: number): Work<void> {
    const scratch = branchOf(branch.plan, new Exchange(branch.plan.strike.exchange)).strike;
    const listed =
      this.#shortcuts.amounts && ((verdict.hit && this.#blows(scratch, verdict)) || [{ value: null, chance: 1 }]);
    const dealt = (strike: Strike): number | null => this.#dealt(strike);
    for (const blow of listed ?? [{ value: undefined, chance: 1 }]) {
      const ends = yield* this.#stage(
        branch,
        function* (tried) {
          const { plan } = tried;
          plan.strike.verdict = { ...verdict };
          if (blow.value === undefined) yield* finishStrike(plan, plan.strike.verdict, null);
          else {
            settleBlow(plan.strike, plan.strike.verdict, blow.value);
            yield* stepsAfterHarm(plan) ?? [];
          }
          return { amount: dealt(plan.strike), direct: tried.direct };
        },
        listed !== undefined,
      );
      for (const { value: end, chance: share } of ends)
        this.#count(chance * blow.chance * share, end.amount, end.direct);
    }
  }

  /** For a ruleset that lists no verdicts: every face of every die, from the roll to the blow, in one piece. */
  *#theLongWay(branch: Branch, chance: number): Work<void> {
    const ends = yield* this.#stage(branch, (tried) => this.#rollToEnd(tried));
    for (const { value: end, chance: share } of ends)
      for (const dealt of end.amounts) this.#count(chance * share * dealt.chance, dealt.value, end.direct);
  }

  *#rollToEnd(branch: Branch): Flow<{ amounts: Chance<number | null>[]; direct: number }> {
    const { plan } = branch;
    const { strike } = plan;
    const rival = strike.clash && (yield* rollClash(strike, strike.clash));
    const verdict = strike.verdict ?? (yield* strike.exchange.ruleset.roll(strike));
    yield* judge(plan, verdict) ?? [];
    if (aftermathOf(strike) !== "harmless") {
      yield* finishStrike(plan, verdict, rival);
      return { amounts: [{ value: this.#dealt(strike), chance: 1 }], direct: branch.direct };
    }
    const listed = verdict.hit && this.#shortcuts.amounts ? this.#blows(strike, verdict) : undefined;
    const blows = listed ?? [{ value: yield* blowOf(strike, verdict), chance: 1 }];
    return { amounts: this.#amountsOf(strike, verdict, blows), direct: branch.direct };
  }

  #amountsOf(strike: Strike, verdict: Verdict, blows: readonly Chance<Blow | null>[]): Chance<number | null>[] {
    return blows.map(({ value, chance }) => {
      settleBlow(strike, { ...verdict }, value);
      return { value: this.#dealt(strike), chance };
    });
  }

  *weigh(): Work<Odds | null> {
    const planned: Chance<Branch>[] = [];
    const openings = yield* this.#plans();
    const isContest =
      this.#question.orContest &&
      openings.every(({ value }) => !value.plan) &&
      openings.some(({ value }) => value.won !== undefined);
    for (const { value, chance } of openings) {
      if (value.plan) planned.push({ value: { plan: value.plan, direct: value.direct }, chance });
      else this.#count(chance, isContest && value.won ? 0 : null, value.direct);
    }
    if (planned.length === 0 && !isContest) return null;
    for (const { value: start, chance } of this.#distinct(planned)) {
      const defense = defenseIn(start.plan, String(this.#question.decide(defenseChoice(start.plan))));
      const defended = yield* this.#stage(start, function* (tried) {
        const made = defend(tried.plan, defense);
        const plan = "strike" in made ? made : yield* made;
        return { plan, direct: tried.direct };
      });
      for (const { value: branch, chance: share } of this.#distinct(defended)) {
        if (!this.#shortcuts.verdicts) yield* this.#theLongWay(branch, chance * share);
        else
          for (const rolled of yield* this.#verdicts(branch))
            yield* this.#judge(rolled.branch, rolled.verdicts, chance * share);
      }
    }
    const distribution = Array.from(this.#damage, ([damage, chance]) => ({ damage, chance }));
    const meanDamage = total(distribution.map(({ damage, chance }) => damage * chance));
    return { hit: Math.min(1, this.#hit), meanDamage, distribution: distribution.sort((a, b) => a.damage - b.damage) };
  }
}

/** Gives null if no strike is ever made, or if there are more outcomes than the question's limit. */
export function* weighing(question: OddsQuestion): Work<Odds | null> {
  try {
    return yield* new StrikeOdds(question).weigh();
  } catch (error) {
    if (error instanceof TooManyOutcomes) return null;
    throw error;
  }
}
