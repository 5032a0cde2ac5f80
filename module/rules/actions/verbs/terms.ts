import * as v from "valibot";
import type { Step } from "../../model/action.ts";
import { finite } from "../../model/input.ts";
import { AmountSchema, amountOf } from "../amounts.ts";
import { BEFORE_HARM, BEFORE_ROLL, IN_CONTEST, IN_STRIKE, type Moment } from "../moments.ts";
import { isAttacking, type Use } from "../use.ts";
import { verbAt, type Verb } from "../vocabulary.ts";
import { flag, number } from "./parameters.ts";

const DefenseKindSchema = v.picklist(["parry", "dodge", "counterstrike"]);

/** Whether a step on `self` or `foe` bears on the side that acts, rather than on the side that resists. */
function bearsOnActor(use: Use, on: "self" | "foe" = "self"): boolean {
  const acting = use.contest ? use.contest.actor === use.self : isAttacking(use);
  return acting === (on === "self");
}

const BEFORE_ANY_ROLL = [...BEFORE_ROLL, ...IN_CONTEST];

/** Armour is met once the strike is rolled, and openings are offered once it is over. */
function whileRuleApplies({ rule }: Step): readonly Moment[] {
  if (rule === "openings") return IN_STRIKE;
  return rule === "armor" ? BEFORE_HARM : BEFORE_ROLL;
}

/** Verbs that set the terms of the strike or contest about to be rolled. */
export const TERM_VERBS: Record<string, Verb> = {
  advantage: verbAt(BEFORE_ANY_ROLL, { by: finite, burst: flag }, (use, { by, burst, on }) => {
    const onActor = bearsOnActor(use, on);
    const { label } = use;
    if (use.contest) use.contest.advantages.push({ label, value: onActor ? by : -by });
    else use.strike?.terms.push({ kind: onActor ? "advantage" : "defenseAdvantage", label, value: by, burst });
  }),

  bonus: verbAt(BEFORE_ANY_ROLL, { by: AmountSchema }, function* (use, { by, on }) {
    const onActor = bearsOnActor(use, on);
    const bonus = { label: use.label, value: yield* amountOf(use, by) };
    if (use.contest) (onActor ? use.contest.bonuses : use.contest.foeBonuses).push(bonus);
    else use.strike?.terms.push({ kind: onActor ? "bonus" : "defenseBonus", ...bonus });
  }),

  impact: verbAt(BEFORE_HARM, { by: AmountSchema }, function* (use, { by }) {
    const { strike, label } = use;
    strike?.terms.push({ kind: "impact", label, value: yield* amountOf(use, by), late: strike.verdict !== null });
  }),

  bar: verbAt(BEFORE_ROLL, { defense: DefenseKindSchema }, ({ strike, label }, { defense }) => {
    if (strike) strike.barred[defense] = label;
  }),

  halve: verbAt(BEFORE_ROLL, { defense: DefenseKindSchema }, ({ strike }, { defense }) => {
    strike?.halved.push(defense);
  }),

  /** Changes what a contest is resisted with. */
  resist: verbAt(IN_CONTEST, { with: v.string() }, ({ contest }, step) => {
    if (contest) contest.resistance = step.with;
  }),

  /** Lifts a circumstance or rule: all of it, or `by` so many of the times that it applies. */
  waive: verbAt(whileRuleApplies, { rule: v.string(), by: number }, ({ strike }, { rule, by = Infinity }) => {
    if (strike) strike.waivers[rule] = (strike.waivers[rule] ?? 0) + by;
  }),

  /** A standing benefit that some rule looks up with `boonOf`. Its timing is `always`, so it never runs. */
  boon: verbAt(["always"], { name: v.string(), by: number }, () => undefined),
};
