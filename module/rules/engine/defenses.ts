import type { Action, Clause, DefenseKind, Trigger } from "../model/action.ts";
import { cached } from "../model/cache.ts";
import { areFoes, isHelpless, tallyOf, type Fighter } from "../model/fighter.ts";
import { isBlast } from "../model/scope.ts";
import { declareTally } from "../model/tallies.ts";
import { copyOf, NONE } from "../model/terms.ts";
import { say, type Text } from "../model/text.ts";
import type { WeaponMode } from "../model/weapon.ts";
import { neighborsOf } from "../space/battlefield.ts";
import { useOf, type ActionUse } from "./action-use.ts";
import { fitsOccasion } from "./availability.ts";
import { benefitOf, FREE_DEFENSES } from "./benefits.ts";
import { payOutOfTurn, shortfallOutOfTurn } from "./debts.ts";
import { NOBODY, type Exchange } from "./exchange.ts";
import { actionsTriggeredBy, costOf } from "./known-actions.ts";
import type { ChoiceNeed, Need } from "./needs.ts";
import { distinctParries } from "./parries.ts";
import type { Defense, Ruleset } from "./ruleset.ts";
import type { Strike } from "./strike.ts";
import { isShield, parryingModes } from "./weapon-modes.ts";

/** A reaction is a gamble beside the plain defence, so a fighter left to themselves keeps it for want of any other. */
const REACTION_WORTH = 0.5;

const FREE_DEFENSES_USED = declareTally("freeDefenses", "round");

export function reactionUse(strike: Strike, by: string, action: Action): ActionUse {
  const trigger: Trigger = by === strike.targetId ? "attacked" : "allyAttacked";
  return useOf(strike.exchange, by, strike.declaration.actor, { action, strike, trigger });
}

/** In a reaction's `with`, says that it parries with something which is no weapon, such as a cloak. */
const GEAR = "gear";

/** What a reaction could be made with. An undefined entry stands for no weapon at all. */
function armsFor({ exchange }: Strike, fighter: Fighter, action: Action): readonly (WeaponMode | undefined)[] {
  if (action.defense !== "parry" || action.with.includes(GEAR)) return [undefined];
  const arms = parryingModes(exchange, fighter, action.with);
  return arms.length > 0 || action.with.length > 0 ? arms : [undefined];
}

/** Asks a reaction's requirements as if it had been made, so that they can ask about its item. */
function fitsAsMade(strike: Strike, defense: Defense, action: Action): boolean {
  const before = strike.defense;
  strike.defense = defense;
  const fits = fitsOccasion(reactionUse(strike, defense.by, action), action);
  strike.defense = before;
  return fits;
}

function addReactions(defenses: Defense[], strike: Strike, fighter: Fighter, trigger: Trigger): void {
  const { exchange } = strike;
  for (const action of actionsTriggeredBy(exchange.ruleset, fighter, trigger)) {
    // A reaction that does not fit this attack is left out: greyed, they would bury the ones that do.
    if (!fitsOccasion(reactionUse(strike, fighter.id, action), action)) continue;
    const helping = trigger === "allyAttacked";
    const cost = costOf(action, trigger);
    // One who gave up their turn whenever they were attacked would never strike back.
    const isByChoiceOnly = helping || action.defense === "none" || cost === "combined";
    // An action's slug may be the id of an ordinary defence, which would then be made in its place.
    const isTaken = defenses.some((other) => other.id === action.slug && !other.action);
    for (const arm of armsFor(strike, fighter, action)) {
      const defense: Defense = {
        id: helping || isTaken ? `${action.slug}@${fighter.id}` : action.slug,
        kind: action.defense,
        label: helping ? say("Defense.ByAlly", { action: action.name, name: fighter.name }) : action.name,
        by: fighter.id,
        cost,
        arm,
        action,
        worth: isByChoiceOnly ? -1 : REACTION_WORTH,
      };
      if (action.defense !== "parry" || fitsAsMade(strike, defense, action)) defenses.push(defense);
    }
  }
}

function isWaivedBy(action: Action | undefined, rule: string): boolean {
  return action?.steps.some((step) => step.do === "waive" && step.rule === rule) ?? false;
}

function obstacleTo(strike: Strike, defense: Defense): Text | null {
  const { exchange } = strike;
  const fighter = exchange.fighter(defense.by);
  if (isHelpless(fighter)) return say("Obstacle.Helpless", { name: fighter.name });
  const barredBy = strike.barred[defense.kind];
  if (barredBy) return say("Obstacle.Barred", { by: barredBy });
  const needsBlow = defense.kind === "counterstrike" || (defense.kind === "parry" && !isShield(defense.arm));
  if (needsBlow && isBlast(strike.mode)) return say("Obstacle.Blast");
  const rule = defense.kind === "none" ? null : exchange.ruleset.forbids?.(strike, defense.kind, defense.arm);
  if (rule && !strike.waives(rule) && !isWaivedBy(defense.action, rule)) return say(`Forbidden.${rule}`);
  return shortfallOutOfTurn(exchange, fighter, defense.cost);
}

/** The benefit `freeDefenses` pays for so many parries and dodges in a round. */
function withPrepayment(exchange: Exchange, defense: Defense): Defense {
  if (defense.cost !== "reaction" || (defense.kind !== "parry" && defense.kind !== "dodge")) return defense;
  const fighter = exchange.fighter(defense.by);
  const covered = benefitOf(exchange, fighter, FREE_DEFENSES) > tallyOf(fighter, FREE_DEFENSES_USED);
  return covered ? copyOf(defense, { cost: "free", prepaid: true } as const) : defense;
}

export function payForDefense(exchange: Exchange, { by, cost, prepaid }: Defense): void {
  if (!prepaid) payOutOfTurn(exchange, by, cost);
  else if (exchange.round > 0) exchange.spend(by, FREE_DEFENSES_USED, 1);
}

/** Defences that stand side by side under one id are one defence, as each of several items would make it. */
function withItemsToldApart(strike: Strike, defenses: readonly Defense[]): Defense[] {
  const told: Defense[] = [];
  let start = 0;
  for (const [index, defense] of defenses.entries()) {
    if (defenses[index + 1]?.id === defense.id) continue;
    if (index === start) told.push(defense);
    else told.push(...distinctParries(strike, defenses.slice(start, index + 1)));
    start = index + 1;
  }
  return told;
}

/** Every answer to a strike: the ruleset's own, the target's reactions, those of allies beside them, and none. */
export function defensesAgainst(strike: Strike): Defense[] {
  if (strike.targetId === NOBODY) return [strike.defense];
  const { exchange, target } = strike;
  const defenses = exchange.ruleset.defenses(strike).slice();
  addReactions(defenses, strike, target, "attacked");
  for (const ally of neighborsOf(exchange, target))
    if (!areFoes(ally, target) && ally.id !== strike.declaration.actor)
      addReactions(defenses, strike, ally, "allyAttacked");
  const checked = defenses.map((priced): Defense => {
    const defense = withPrepayment(exchange, priced);
    const blocked = defense.blocked ? null : obstacleTo(strike, defense);
    return blocked ? copyOf(defense, { blocked }) : defense;
  });
  checked.push(strike.defense);
  return withItemsToldApart(strike, checked);
}

export function worthiest(defenses: readonly Defense[]): Defense {
  return defenses.reduce((best, next) => (!next.blocked && (best.blocked || next.worth > best.worth) ? next : best));
}

export function asksForDefense(need: Need): need is ChoiceNeed {
  return need.kind === "choice" && /(^|-)response$/.test(need.name);
}

const CALLED_KINDS = ["parry", "dodge"] as const;
const DEFENDERS_TIMINGS = ["attacked", "defended", "afterAttacked"];

function asksFor(clause: Clause | undefined, kind: DefenseKind): boolean {
  return [clause?.defense].flat().includes(kind) || (kind === "parry" && clause?.defendedWith !== undefined);
}

function kindsAskedFor(clauses: readonly (Clause | undefined)[]): DefenseKind[] {
  return CALLED_KINDS.filter((kind) => clauses.some((clause) => asksFor(clause, kind)));
}

const calledByAnswers = cached((actions: readonly Action[]) => kindsAskedFor(actions.map(({ when }) => when)));

const calledByPassives = cached((actions: readonly Action[]) => {
  const steps = actions.flatMap((action) => action.steps).filter(({ at = "use" }) => DEFENDERS_TIMINGS.includes(at));
  return kindsAskedFor(steps.map(({ when }) => when));
});

/** Whether a fighter knows an action that builds on a parry or a dodge. */
function callsForDefense(ruleset: Ruleset, fighter: Fighter, kind: DefenseKind): boolean {
  return (
    calledByAnswers(actionsTriggeredBy(ruleset, fighter, "afterAttacked")).includes(kind) ||
    calledByPassives(actionsTriggeredBy(ruleset, fighter, "passive")).includes(kind)
  );
}

/** For rulesets that have no parry or dodge of their own: those that the target's actions call for. */
export function calledDefenses({ exchange, target }: Strike, worth: number): Defense[] {
  const open: Defense[] = [];
  const by = target.id;
  // Defences that are already paid for call for a parry too.
  const parries = callsForDefense(exchange.ruleset, target, "parry") || benefitOf(exchange, target, FREE_DEFENSES) > 0;
  for (const arm of parries ? parryingModes(exchange, target) : NONE) {
    // Parrying with a bare limb takes an action of its own.
    if (arm.weapon.limb) continue;
    const label = say("Defense.Parry", { weapon: arm.weapon.name });
    open.push({ by, cost: "reaction", worth, id: "parry", kind: "parry", label, arm });
  }
  if (callsForDefense(exchange.ruleset, target, "dodge"))
    open.push({ by, cost: "reaction", worth, id: "dodge", kind: "dodge", label: say("Defense.Dodge") });
  return open;
}

/** In those rulesets the standing defence holds an ordinary parry, so a blow that cannot be parried has an advantage. */
export function weighBarredParry({ barred, terms }: Strike): void {
  if (barred.parry) terms.push({ kind: "advantage", label: barred.parry, value: 1 });
}
