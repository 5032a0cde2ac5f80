/** The public API: `strikeworks/rules`, and `game.strikeworks` in a world. */
export { quickStrike, type QuickDice, type QuickGiven, type QuickResult } from "./analysis/quick-strike.ts";
export { bestOf, defenseOdds, oddsByTarget, oddsOf, quickOdds, type Odds, type OddsOptions } from "./analysis/odds.ts";

export { registerFact, registerStep, type Fact, type Verb } from "./engine/verbs-and-facts.ts";
export { registerBodyPlan } from "./model/body-plans.ts";
export { registerRuleset, rulesetById, rulesets } from "./engine/registry.ts";

export { declare, type Intent } from "./engine/menu.ts";
export { defaultAnswer, type Die } from "./engine/drivers.ts";
export { drive, driveScripted } from "./engine/drivers.ts";
export { Exchange, type Outcome, type Scene } from "./engine/exchange.ts";
export { choose, roll, rollDie, type Flow, type Need } from "./engine/needs.ts";
export { perform, planStrike, resolveStrike } from "./engine/perform.ts";
export { apply, conditionFromHarm } from "./engine/settle.ts";
export { SQUARES, type Grid } from "./space/grid.ts";
export { spaceOf, type Path, type Space } from "./space/space.ts";
export { fighterFrom } from "./model/stored.ts";
export { Refusal, say, speak, type Text } from "./model/text.ts";

export type { OddsShortcuts } from "./engine/odds-shortcuts.ts";
export type { Declaration } from "./engine/declaration.ts";
export type { Blow, Contest, Defense, Ruleset, Turn, Verdict } from "./engine/ruleset.ts";
export type { Strike } from "./engine/strike.ts";
export type { Action, Step } from "./model/action.ts";
export type { BodyPlan } from "./model/body.ts";
export type { Change } from "./model/change.ts";
export type { Fighter, Position } from "./model/fighter.ts";
export type { Cover, Terrain, Wall } from "./space/terrain.ts";
export type { StrikePlan } from "./engine/plan-strike.ts";
export { legalMoves } from "./tactics/legal-moves.ts";
export { startFight, step, type FightState, type Move } from "./tactics/moves.ts";
export { decisionOf } from "./analysis/decision.ts";
export type { Decision, Policy, Tactics } from "./tactics/policy.ts";
export { simple } from "./tactics/simple.ts";
