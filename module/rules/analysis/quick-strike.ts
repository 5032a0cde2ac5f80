import * as v from "valibot";
import { driveScripted, isAnswerTo, randomDie, type Die } from "../engine/drivers.ts";
import { Exchange, type Outcome, type Scene } from "../engine/exchange.ts";
import type { LogEntry } from "../engine/log.ts";
import type { AdjustNeed, Answer, ChoiceNeed, Flow } from "../engine/needs.ts";
import { perform } from "../engine/perform.ts";
import { DEFAULT_RULESET, rulesetById } from "../engine/registry.ts";
import type { QuickStage, Ruleset } from "../engine/ruleset.ts";
import { badField, read } from "../model/input.ts";
import { SQUARES } from "../space/grid.ts";

/** Bare numbers for one strike. Each ruleset has its own fields. */
export interface QuickGiven {
  readonly ruleset?: string;
  readonly [field: string]: unknown;
}

/** Each ruleset adds its own fields. */
export interface QuickResult {
  readonly hit: boolean;
  readonly damage: number;
  readonly log: readonly LogEntry[];
  readonly [field: string]: unknown;
}

export type QuickDice = Readonly<Record<string, readonly number[]>>;

interface QuickScene extends QuickStage {
  readonly scene: Scene;
  readonly quick: NonNullable<Ruleset["quick"]>;
}

const DiceSchema = v.record(v.string(), v.pipe(v.array(v.number()), v.maxLength(500)));

export function quickScene(given: QuickGiven): QuickScene {
  const { ruleset: id = DEFAULT_RULESET } = read(v.looseObject({ ruleset: v.optional(v.string()) }), given);
  const ruleset = rulesetById(id);
  const { quick } = ruleset;
  if (!quick) throw badField("ruleset", `"${id}" has no quick strike`);
  const stage = quick.stage(given);
  return { ...stage, quick, scene: { ruleset, grid: SQUARES, round: 0, fighters: [stage.attacker, stage.target] } };
}

/** A defence that is barred is not made, and whatever can be left undone is. */
export function quickAnswer(choices: QuickStage["choices"], need: ChoiceNeed | AdjustNeed): Answer {
  return [choices[need.name], "none"].find((answer) => isAnswerTo(need, answer)) ?? need.proposal;
}

/** The staged exchange with its choices made, so that it asks only for dice. */
function* quickExchange({ scene, declaration, choices }: QuickScene): Flow<Outcome> {
  const flow = perform(new Exchange(scene), declaration);
  let step = flow.next();
  while (!step.done) {
    const need = step.value;
    step = flow.next(need.kind === "roll" ? yield need : quickAnswer(choices, need));
  }
  return step.value;
}

/**
 * Resolves one strike between two throwaway fighters, by the same exchange as a chat card.
 * `dice` gives faces by the name of the roll; the rest are rolled with `die`.
 */
export function quickStrike(given: QuickGiven, dice: QuickDice = {}, die: Die = randomDie): QuickResult {
  const staged = quickScene(given);
  const outcome = driveScripted(quickExchange(staged), { dice: read(DiceSchema, dice ?? {}, "dice"), die });
  const [strike] = outcome.strikes;
  const common = { hit: strike?.verdict.hit ?? false, damage: strike?.blow?.amount ?? 0, log: outcome.log };
  return { ...common, ...staged.quick.report(outcome, staged) };
}
