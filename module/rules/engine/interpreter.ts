import type { Step, Timing } from "../model/action.ts";
import type { Fighter } from "../model/fighter.ts";
import { EMPTY } from "../model/terms.ts";
import { selfOf, useOf, type ActionUse, type UseDetails } from "./action-use.ts";
import { holds } from "./clauses.ts";
import type { Exchange } from "./exchange.ts";
import { itemStepsAt } from "./item-steps.ts";
import { passivesAt } from "./known-actions.ts";
import type { Flow } from "./needs.ts";
import type { Strike } from "./strike.ts";
import { IN_CONTEST, meet, momentsOf, verbs } from "./verbs-and-facts.ts";

interface DueStep {
  readonly use: ActionUse;
  readonly step: Step;
}

function collect(due: DueStep[], use: ActionUse, timing: Timing): void {
  for (const step of use.steps) if (step.at === timing) due.push({ use, step });
}

type Setting = Pick<UseDetails, "strike" | "contest">;

function collectItems(
  due: DueStep[],
  exchange: Exchange,
  self: Fighter,
  foe: string | null,
  timing: Timing,
  { strike, contest }: Setting,
): void {
  for (const { item, label, steps } of itemStepsAt(self, timing, strike))
    if (steps.some(({ at }) => at === timing))
      collect(due, useOf(exchange, self.id, foe, { label, steps, strike, contest, item }), timing);
}

/** A blow in return, or a second one on the same roll, has no steps but those of what it is struck with. */
export function stepsOfWeaponAfter(strike: Strike): DueStep[] {
  const due: DueStep[] = [];
  collectItems(due, strike.exchange, strike.attacker, strike.targetId, "afterAttack", { strike });
  return due;
}

function collectEffects(
  due: DueStep[],
  exchange: Exchange,
  self: Fighter,
  foe: string | null,
  timing: Timing,
  { strike, contest }: Setting,
): void {
  for (const key in self.state.effects) {
    const effect = self.state.effects[key];
    if (!effect || (effect.against && foe !== null && effect.against !== foe)) continue;
    const { label, steps, once, against } = effect;
    if (!steps.some(({ at }) => at === timing)) continue;
    const other = foe ?? (exchange.fighters.some(({ id }) => id === against) ? against : null);
    const consumes = once ? key : undefined;
    collect(due, useOf(exchange, self.id, other, { label, steps, strike, contest, consumes }), timing);
  }
}

/** A fighter's steps for one moment: those of the actions being used, then of their passives, items and effects. */
export function stepsDue(
  exchange: Exchange,
  self: string,
  foe: string | null,
  timing: Timing,
  uses: readonly ActionUse[],
  setting: Setting,
): DueStep[] {
  const due: DueStep[] = [];
  const fighter = exchange.fighter(self);
  const { strike, contest } = setting;
  for (const use of uses) collect(due, use, timing);
  for (const action of passivesAt(exchange.ruleset, fighter, timing)) {
    if (!uses.some((use) => use.action === action))
      collect(due, useOf(exchange, self, foe, { action, strike, contest }), timing);
  }
  collectItems(due, exchange, fighter, foe, timing, setting);
  if (fighter.state.effects !== EMPTY) collectEffects(due, exchange, fighter, foe, timing, setting);
  return due;
}

/** Runs each step whose conditions hold when its turn comes. */
export function* runSteps(due: readonly DueStep[]): Flow {
  for (const { use, step } of due) {
    const verb = verbs.get(step.do);
    if (use.stopped || !holds(use, step)) continue;
    if (use.consumes !== undefined && selfOf(use).state.effects[use.consumes]) {
      use.exchange.change({ kind: "effects", who: use.self, key: use.consumes, value: null, paid: true });
    }
    // What cannot work as a contest begins might hold another, and that one a third.
    if (verb && use.contest && !meet(IN_CONTEST, momentsOf(verb, step))) continue;
    const flow = verb?.run(use, step);
    if (flow) yield* flow;
  }
}
