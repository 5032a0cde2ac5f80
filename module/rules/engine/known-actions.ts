import type { Action, Cost, Step, Timing, Trigger } from "../model/action.ts";
import { combatRanks, type Fighter } from "../model/fighter.ts";
import { actionFrom } from "../model/stored.ts";
import { copyOf, NONE } from "../model/terms.ts";
import { Refusal, say, type Text } from "../model/text.ts";
import { rulesetObstacle } from "./action-errors.ts";
import type { Ruleset } from "./ruleset.ts";

interface Entry {
  readonly name: string;
  readonly system: { readonly slug: string; readonly description?: string };
}

const actions = new Map<string, Action>();

/** The shipped actions, by slug. */
export const CATALOGUE: ReadonlyMap<string, Action> = actions;

/** The HTML that describes each action that needs no learning, by slug. The others' is on their items. */
export const INNATE_DESCRIPTIONS = new Map<string, string>();

/** Takes the entries that the build reads from `packs/actions`. Call it before any rule is run. */
export function loadCatalogue(entries: readonly unknown[]): void {
  for (const { name, system } of entries as readonly Entry[]) {
    actions.set(system.slug, actionFrom({ _id: system.slug, name, type: "action", system }));
    if (system.description) INNATE_DESCRIPTIONS.set(system.slug, system.description);
  }
}

/** For a translation. Fighters that have been read already keep the old name. */
export function renameShippedAction(slug: string, name: string): void {
  const action = actions.get(slug);
  if (action) actions.set(slug, copyOf(action, { name }));
}

export function actionName(slug: string): string {
  return CATALOGUE.get(slug)?.name ?? slug;
}

export function knows(fighter: Fighter, slug: string): boolean {
  return fighter.actions.some((action) => action.slug === slug);
}

/** Each thing that a fighter still lacks to learn or use an action. */
export function unmetPrerequisites(fighter: Fighter, { requires }: Action): Text[] {
  const unmet: Text[] = [];
  if (requires.ranks > combatRanks(fighter)) unmet.push(say("Prerequisite.Ranks", { ranks: requires.ranks }));
  for (const slugs of requires.actions) {
    if (!slugs.some((slug) => knows(fighter, slug)))
      unmet.push(say("Prerequisite.Action", { names: slugs.map(actionName) }));
  }
  for (const ids of requires.proficiencies) {
    if (ids.some((id) => fighter.proficiencies.includes(id))) continue;
    unmet.push(say("Prerequisite.Proficiency", { names: ids.map((id) => say(`Proficiency.${id}`)) }));
  }
  return unmet;
}

interface KnownActions {
  readonly ruleset: Ruleset;
  /** What was read of the fighter, beside the list of actions that it is filed under. */
  readonly basis: Pick<Fighter, "skills" | "proficiencies" | "overrides">;
  readonly all: readonly Action[];
  readonly byTrigger: Map<Trigger, Action[]>;
  readonly passivesByTiming: Map<Timing, Action[]>;
  /** The `boon` steps of passives, by the name of the benefit. */
  readonly benefits: Map<unknown, Step[]>;
}

const OWN_TURN: readonly Trigger[] = ["attack", "turn", "roundStart"];

// A fighter is copied at every change, but their list of actions is not, so it serves as the key.
const knownActionLists = new WeakMap<readonly Action[], KnownActions>();

function file<Key, Entry>(lists: Map<Key, Entry[]>, key: Key, entry: Entry): void {
  lists.set(key, [...(lists.get(key) ?? []), entry]);
}

/** Whether everyone has it under a ruleset, without learning it. */
export function isInnate(ruleset: Ruleset, { innate }: Action): boolean {
  return innate.includes(ruleset.id) || innate.includes("all");
}

function gather(ruleset: Ruleset, fighter: Fighter): KnownActions {
  const innate = [...CATALOGUE.values()].filter((action) => isInnate(ruleset, action) && !knows(fighter, action.slug));
  const all = [...fighter.actions, ...innate];
  const knownActions: KnownActions = {
    ruleset,
    basis: fighter,
    all,
    byTrigger: new Map(),
    passivesByTiming: new Map(),
    benefits: new Map(),
  };
  for (const action of all) {
    if (rulesetObstacle(ruleset, action) || unmetPrerequisites(fighter, action).length > 0) continue;
    for (const trigger of action.triggers) file(knownActions.byTrigger, trigger, action);
    if (!action.triggers.includes("passive")) continue;
    const timings = new Set(action.steps.map(({ at = "use" }) => at));
    for (const timing of timings) file(knownActions.passivesByTiming, timing, action);
    if (!timings.has("always")) continue;
    for (const step of action.steps) if (step.do === "boon") file(knownActions.benefits, step.name, step);
  }
  return knownActions;
}

function knownActionsOf(ruleset: Ruleset, fighter: Fighter): KnownActions {
  const known = knownActionLists.get(fighter.actions);
  if (known?.ruleset === ruleset) {
    const { skills, proficiencies, overrides } = known.basis;
    if (skills === fighter.skills && proficiencies === fighter.proficiencies && overrides === fighter.overrides)
      return known;
  }
  const fresh = gather(ruleset, fighter);
  knownActionLists.set(fighter.actions, fresh);
  return fresh;
}

/** What a fighter has learned, usable or not, and then what everyone has under the ruleset. */
export function actionsOf(ruleset: Ruleset, fighter: Fighter): readonly Action[] {
  return knownActionsOf(ruleset, fighter).all;
}

export function actionOf(ruleset: Ruleset, fighter: Fighter, slug: string): Action {
  const action = actionsOf(ruleset, fighter).find((each) => each.slug === slug);
  if (!action) throw new Refusal(say("Refusal.UnknownAction", { name: fighter.name, action: actionName(slug) }));
  return action;
}

/** Those with the trigger that work under the ruleset and have been earned. */
export function actionsTriggeredBy(ruleset: Ruleset, fighter: Fighter, trigger: Trigger): readonly Action[] {
  return knownActionsOf(ruleset, fighter).byTrigger.get(trigger) ?? NONE;
}

export function passivesAt(ruleset: Ruleset, fighter: Fighter, timing: Timing): readonly Action[] {
  return knownActionsOf(ruleset, fighter).passivesByTiming.get(timing) ?? NONE;
}

export function passiveBenefits(ruleset: Ruleset, fighter: Fighter, name: string): readonly Step[] {
  return knownActionsOf(ruleset, fighter).benefits.get(name) ?? NONE;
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
