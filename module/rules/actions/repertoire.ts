import type { Ruleset } from "../exchange/ruleset.ts";
import type { Action, Cost, Step, Timing, Trigger } from "../model/action.ts";
import type { Fighter } from "../model/fighter.ts";
import { NONE } from "../model/terms.ts";
import { Refusal, say } from "../model/text.ts";
import { actionName, CATALOGUE } from "./catalogue.ts";
import { lackFor } from "./check.ts";
import { knows, unmetPrerequisites } from "./prerequisites.ts";

interface Repertoire {
  readonly ruleset: Ruleset;
  /** What was read of the fighter, beside the list of actions that it is filed under. */
  readonly basis: Pick<Fighter, "skills" | "proficiencies" | "overrides">;
  readonly all: readonly Action[];
  readonly byTrigger: Map<Trigger, Action[]>;
  readonly passivesByTiming: Map<Timing, Action[]>;
  /** The `boon` steps of passives, by the name of the boon. */
  readonly boons: Map<unknown, Step[]>;
}

const OWN_TURN: readonly Trigger[] = ["attack", "turn", "roundStart"];

// A fighter is copied at every change, but their list of actions is not, so it serves as the key.
const repertoires = new WeakMap<readonly Action[], Repertoire>();

function file<Key, Entry>(lists: Map<Key, Entry[]>, key: Key, entry: Entry): void {
  lists.set(key, [...(lists.get(key) ?? []), entry]);
}

/** Whether everyone has it under a ruleset, without learning it. */
export function isInnate(ruleset: Ruleset, { innate }: Action): boolean {
  return innate.includes(ruleset.id) || innate.includes("all");
}

function gather(ruleset: Ruleset, fighter: Fighter): Repertoire {
  const innate = [...CATALOGUE.values()].filter((action) => isInnate(ruleset, action) && !knows(fighter, action.slug));
  const all = [...fighter.actions, ...innate];
  const repertoire: Repertoire = {
    ruleset,
    basis: fighter,
    all,
    byTrigger: new Map(),
    passivesByTiming: new Map(),
    boons: new Map(),
  };
  for (const action of all) {
    if (lackFor(ruleset, action) || unmetPrerequisites(fighter, action).length > 0) continue;
    for (const trigger of action.triggers) file(repertoire.byTrigger, trigger, action);
    if (!action.triggers.includes("passive")) continue;
    const timings = new Set(action.steps.map(({ at = "use" }) => at));
    for (const timing of timings) file(repertoire.passivesByTiming, timing, action);
    if (!timings.has("always")) continue;
    for (const step of action.steps) if (step.do === "boon") file(repertoire.boons, step.name, step);
  }
  return repertoire;
}

function repertoireOf(ruleset: Ruleset, fighter: Fighter): Repertoire {
  const known = repertoires.get(fighter.actions);
  if (known?.ruleset === ruleset) {
    const { skills, proficiencies, overrides } = known.basis;
    if (skills === fighter.skills && proficiencies === fighter.proficiencies && overrides === fighter.overrides)
      return known;
  }
  const fresh = gather(ruleset, fighter);
  repertoires.set(fighter.actions, fresh);
  return fresh;
}

/** What a fighter has learned, usable or not, and then what everyone has under the ruleset. */
export function actionsOf(ruleset: Ruleset, fighter: Fighter): readonly Action[] {
  return repertoireOf(ruleset, fighter).all;
}

export function actionOf(ruleset: Ruleset, fighter: Fighter, slug: string): Action {
  const action = actionsOf(ruleset, fighter).find((each) => each.slug === slug);
  if (!action) throw new Refusal(say("Refusal.UnknownAction", { name: fighter.name, action: actionName(slug) }));
  return action;
}

/** Those with the trigger that work under the ruleset and have been earned. */
export function actionsTriggeredBy(ruleset: Ruleset, fighter: Fighter, trigger: Trigger): readonly Action[] {
  return repertoireOf(ruleset, fighter).byTrigger.get(trigger) ?? NONE;
}

export function passivesAt(ruleset: Ruleset, fighter: Fighter, timing: Timing): readonly Action[] {
  return repertoireOf(ruleset, fighter).passivesByTiming.get(timing) ?? NONE;
}

export function passiveBoons(ruleset: Ruleset, fighter: Fighter, name: string): readonly Step[] {
  return repertoireOf(ruleset, fighter).boons.get(name) ?? NONE;
}

export function isOwnTurnAction(action: Action): boolean {
  return action.triggers.some((trigger) => OWN_TURN.includes(trigger));
}

export function makesStrike(action: Pick<Action, "strikes" | "triggers">): boolean {
  return action.strikes || action.triggers.includes("attack");
}

/** An action that can also be used out of turn costs a reaction then. A reaction that is readied first is paid for when it fires. */
export function costOf(action: Action, trigger: Trigger | undefined): Cost {
  const outOfTurn = trigger !== undefined && trigger !== "afterAttack" && !OWN_TURN.includes(trigger);
  if (!outOfTurn && action.cost === "reaction" && action.triggers.length > 1 && action.triggers.includes("turn"))
    return "free";
  return outOfTurn && action.cost === "action" ? "reaction" : action.cost;
}
