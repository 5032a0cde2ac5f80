/** The ways to play a declaration: whole, or planned once and resolved as often as is wanted. */
import { isHelpless } from "../model/fighter.ts";
import { MOST_TARGETS } from "../model/scope.ts";
import { say } from "../model/text.ts";
import { declaredMode, type Declaration } from "./declaration.ts";
import { worthiest } from "./defenses.ts";
import { Exchange, type Outcome, type Scene } from "./exchange.ts";
import { choose, type ChoiceNeed, type Flow } from "./needs.ts";
import { withdrawOffersOfFallen } from "./offers.ts";
import { begin, branchOf, type StrikePlan } from "./plan-strike.ts";
import { resolve } from "./resolve-strike.ts";
import { playRows } from "./rows.ts";
import type { Defense } from "./ruleset.ts";
import { SEQUEL } from "./strike.ts";
import { strikeObstacle } from "./weapon-modes.ts";

/** A further attack may bring about another, but no longer a chain of them than this. */
const LONGEST_CHAIN = 5;

function canStillStrike(exchange: Exchange, sequel: Declaration): boolean {
  const actor = exchange.fighter(sequel.actor);
  const weaponMode = declaredMode(sequel);
  return !isHelpless(actor) && !(weaponMode && strikeObstacle(exchange, actor, weaponMode.weapon, weaponMode.mode));
}

/** The defence with this id, or the one that a fighter left to themselves would make. */
export function defenseIn({ defenses }: StrikePlan, id: string | undefined): Defense {
  for (const defense of defenses) if (defense.id === id && !defense.blocked) return defense;
  return worthiest(defenses);
}

export function defenseChoice({ strike, defenses }: StrikePlan): ChoiceNeed {
  return {
    kind: "choice",
    name: strike.rollName("response"),
    who: strike.targetId,
    prompt: say("Prompt.Defense"),
    options: defenses,
    proposal: worthiest(defenses).id,
  };
}

function* askAndResolve(plan: StrikePlan): Flow {
  const { exchange } = plan.strike;
  exchange.awaiting = plan;
  const chosen = yield* choose(defenseChoice(plan));
  exchange.awaiting = null;
  yield* resolve(plan, defenseIn(plan, chosen));
}

/** Begins the next further attack that can still be made. Null if there is none, or it makes no strike. */
export function* beginSequel(exchange: Exchange): Flow<StrikePlan | null> {
  const sequel = exchange.sequels.shift();
  return sequel && canStillStrike(exchange, sequel) ? yield* begin(exchange, sequel, SEQUEL) : null;
}

function* playSequels(exchange: Exchange, { actor, depth = 0 }: Declaration): Flow {
  for (let attacks = 1; exchange.sequels.length > 0; attacks += 1) {
    const isTooLong = (exchange.sequels[0]?.depth ?? 0) - depth > LONGEST_CHAIN;
    if (isTooLong || attacks >= MOST_TARGETS) {
      const limits = { left: exchange.sequels.splice(0).length, most: MOST_TARGETS, chain: LONGEST_CHAIN };
      return exchange.note(actor, say(isTooLong ? "Note.ChainEnds" : "Note.TooManyAttacks", limits));
    }
    const plan = yield* beginSequel(exchange);
    if (plan) yield* askAndResolve(plan);
  }
}

/**
 * The exchange: one declaration played to its end. It never rolls, waits or writes, but yields what it needs.
 * Throws a `Refusal` if the declaration cannot be carried out.
 */
export function* perform(exchange: Exchange, declaration: Declaration): Flow<Outcome> {
  // A target whose token has been deleted since takes their row with them.
  const targets = declaration.targets?.filter((id) => exchange.fighters.some((fighter) => fighter.id === id));
  if (targets?.length) {
    if (!(yield* playRows(exchange, declaration, targets, askAndResolve))) return exchange.outcome;
  } else {
    const plan = yield* begin(exchange, targets ? { ...declaration, target: null } : declaration);
    if (plan) yield* askAndResolve(plan);
  }
  if (exchange.sequels.length > 0) yield* playSequels(exchange, declaration);
  withdrawOffersOfFallen(exchange);
  return exchange.outcome;
}

/** The first half of `perform`. Gives null if the declaration makes no strike. */
export function* planStrike(scene: Scene, declaration: Declaration): Flow<StrikePlan | null> {
  return yield* begin(new Exchange(scene), declaration);
}

/**
 * The second half of `perform`, against the defence with this id, or else the one proposed. The outcome is that of
 * the whole exchange. The plan is left as it was, and can be resolved again.
 */
export function resolveStrike(plan: StrikePlan, defense?: string): Flow<Outcome> {
  return resolveIn(new Exchange(plan.strike.exchange, plan.strike.exchange), plan, defense);
}

/** The same in a given copy of the plan's exchange, for those who want to see the fighters afterwards. */
export function* resolveIn(exchange: Exchange, plan: StrikePlan, defense?: string): Flow<Outcome> {
  yield* resolve(branchOf(plan, exchange), defenseIn(plan, defense));
  if (exchange.sequels.length > 0) yield* playSequels(exchange, plan.strike.declaration);
  withdrawOffersOfFallen(exchange);
  return exchange.outcome;
}
