import type { Declaration } from "../engine/declaration.ts";
import { asksForDefense } from "../engine/defenses.ts";
import { isAnswerTo, replay } from "../engine/drivers.ts";
import { Exchange, type Scene } from "../engine/exchange.ts";
import { perform } from "../engine/perform.ts";
import { branchOf, type StrikePlan } from "../engine/plan-strike.ts";
import { rowOf } from "../engine/targets.ts";
import { badField } from "../model/input.ts";
import { finish } from "../probability/work.ts";
import { quickAnswer, quickScene, type QuickGiven } from "./quick-strike.ts";
import { weighing, type Odds, type OddsQuestion } from "./strike-odds.ts";

export type { DamageChance, Odds } from "./strike-odds.ts";

/** A strike with more outcomes than this, once its ruleset's shortcuts have merged them, has no odds. */
const MOST_OUTCOMES = 30_000;

type Answers = Readonly<Record<string, unknown>>;

export interface OddsOptions {
  /** The id of the target's defence; one that is not open is not made. Left out, it is the one they would propose. */
  readonly defense?: string;
  /** In place of `MOST_OUTCOMES`. */
  readonly limit?: number;
}

export function strikeQuestion(scene: Scene, declaration: Declaration, options: OddsOptions = {}): OddsQuestion {
  const { defense, limit = MOST_OUTCOMES } = options;
  const decide: OddsQuestion["decide"] = (need) => {
    if (defense === undefined || !asksForDefense(need)) return need.proposal;
    return isAnswerTo(need, defense) ? defense : "none";
  };
  return { scene, declaration, decide, limit };
}

/** The strike that waits for a defence after these answers: that of one target's `row`, or else the first. */
function awaitedPlan(scene: Scene, declaration: Declaration, answers: Answers, row?: string): StrikePlan | undefined {
  const exchange = new Exchange(scene);
  const plans: StrikePlan[] = [];
  replay(perform(exchange, declaration), answers, (need) => {
    // The exchange goes on to the next row, so the plan is copied as it stands.
    if (exchange.awaiting && (row === undefined || need.row === row))
      plans.push(branchOf(exchange.awaiting, new Exchange(exchange, exchange)));
    return undefined;
  });
  return plans[0];
}

/** One for each open defence, by its id, if the exchange waits for a defence after these answers. */
export function defenseQuestions(
  scene: Scene,
  declaration: Declaration,
  answers: Answers,
  row?: string,
): Map<string, OddsQuestion> {
  const plan = awaitedPlan(scene, declaration, answers, row);
  if (!plan) return new Map();
  const open = plan.defenses.filter(({ blocked }) => !blocked);
  const victim = plan.strike.targetId;
  return new Map(open.map(({ id }) => [id, { ...strikeQuestion(scene, declaration, { defense: id }), plan, victim }]));
}

/**
 * The exact odds of the declared strike, with every other choice made as proposed. Null if the declaration makes no
 * strike, or has too many outcomes. Throws a `Refusal` if it cannot be carried out.
 */
export function oddsOf(scene: Scene, declaration: Declaration, options: OddsOptions = {}): Odds | null {
  return finish(weighing(strikeQuestion(scene, declaration, options)));
}

/**
 * For an exchange that waits for a defence after these answers: the odds of the target being hit under each open
 * option, by its id. Each is worked out as it is read. There are none if it waits for anything else.
 */
export function* defenseOdds(
  scene: Scene,
  declaration: Declaration,
  answers: Answers = {},
): Generator<[defense: string, odds: Odds]> {
  for (const [id, inquiry] of defenseQuestions(scene, declaration, answers)) {
    const odds = finish(weighing(inquiry));
    if (odds) yield [id, odds];
  }
}

/** The odds of a declaration against each of its targets, by their ids. One that has none is left out. */
export function oddsByTarget(scene: Scene, declaration: Declaration, options: OddsOptions = {}): Map<string, Odds> {
  const targets = declaration.targets ?? [declaration.target ?? []].flat();
  return new Map(
    targets.flatMap((target) => {
      const odds = oddsOf(scene, rowOf(declaration, target), options);
      return odds ? [[target, odds] as const] : [];
    }),
  );
}

/** Differences smaller than this are rounding. */
const TIE = 1e-9;

/** The strike with the highest mean damage; of equals the likeliest to hit, and then the first. None if all are harmless. */
export function bestOf<Rated extends { readonly odds: Odds }>(strikes: readonly Rated[]): Rated | undefined {
  let best: Rated | undefined;
  for (const strike of strikes) {
    const lead = strike.odds.meanDamage - (best?.odds.meanDamage ?? 0);
    if (lead > TIE || (best && lead > -TIE && strike.odds.hit > best.odds.hit + TIE)) best = strike;
  }
  return best;
}

/** The exact odds of what `quickStrike` would do with the same numbers. */
export function quickOdds(given: QuickGiven): Odds {
  const { scene, declaration, choices } = quickScene(given);
  const decide: OddsQuestion["decide"] = (need) => quickAnswer(choices, need);
  const odds = finish(weighing({ scene, declaration, decide, limit: MOST_OUTCOMES }));
  if (odds === null) throw badField("given", `it makes no strike, or has over ${MOST_OUTCOMES} outcomes to weigh`);
  return odds;
}

export interface Bar {
  readonly least: number;
  readonly most: number;
  readonly chance: number;
  /** It also holds the rare amounts beyond `most`. */
  readonly open: boolean;
}

const MOST_BARS = 20;

/** Amounts in this last share of harmful blows are gathered into one bar, or exploding dice would flatten the rest. */
const TAIL = 0.005;

/** The amounts of damage above 0, in bars of equal width. */
export function histogramOf({ distribution }: Odds): Bar[] {
  const harmful = distribution.filter(({ damage }) => damage > 0);
  const tail = TAIL * harmful.reduce((sum, { chance }) => sum + chance, 0);
  let beyond = 0;
  const highest = harmful.findLast(({ chance }) => (beyond += chance) > tail)?.damage ?? 0;
  const width = Math.max(1, Math.ceil(highest / MOST_BARS));
  const length = Math.ceil(highest / width);
  return Array.from({ length }, (_, index) => {
    const [least, most] = [index * width + 1, (index + 1) * width];
    const held = harmful.filter(({ damage }) => damage > least - 1 && (damage <= most || index === length - 1));
    const chance = held.reduce((sum, each) => sum + each.chance, 0);
    return { least, most, chance, open: held.some(({ damage }) => damage > most) };
  });
}
