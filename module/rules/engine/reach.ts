/** Whether an action can get to its target. Its movement is rehearsed on a copy of the scene, before anything is spent. */
import type { Action, Step } from "../model/action.ts";
import type { Fighter } from "../model/fighter.ts";
import { say, type Text } from "../model/text.ts";
import { reachClass, type WeaponMode } from "../model/weapon.ts";
import { isClearToStrike } from "../space/battlefield.ts";
import { isWithin } from "../space/grid.ts";
import { useOf, type ActionUse } from "./action-use.ts";
import { pay } from "./budget.ts";
import { holds, mayHold } from "./clauses.ts";
import { declaredMode, type Declaration } from "./declaration.ts";
import { drive, rollFaces } from "./drivers.ts";
import { Exchange, type Scene } from "./exchange.ts";
import { runSteps, stepsDue } from "./interpreter.ts";
import { costOf } from "./known-actions.ts";
import type { NoteEntry } from "./log.ts";
import { situationOf } from "./situation.ts";
import { Strike } from "./strike.ts";
import { verbs } from "./verbs-and-facts.ts";
import { gripObstacle, reachOnMap, weaponModesOf } from "./weapon-modes.ts";

/** The verbs that bear on where a strike is made from and how far it carries. None of them rolls a contest or does harm. */
const REHEARSED = ["move", "face", "pay", "draw", "followUp", "alter", "waive"];

/** Why a strike does not carry to its target, where the ruleset gives it a reach. `hasRun` changes only the words. */
export function shortOfTarget(strike: Strike, hasRun = false): Text | null {
  const { exchange, attacker, weapon, mode, situation } = strike;
  if (situation.distance === null || (strike.isMissile && !exchange.ruleset.reach)) return null;
  const reach = reachOnMap(exchange, attacker, weapon, mode);
  if (isWithin(exchange.grid, situation.distance, reach)) return null;
  const data = { distance: Math.round(situation.distance), reach };
  return hasRun ? say("Movement.FallsShort", data) : say("Advice.OutOfReach", data);
}

/** Whether a wall stops a melee strike. A blow that answers a move was in reach where the move was met. */
export function isWalledOff({ exchange, attacker, target, isMissile, declaration }: Strike): boolean {
  const [from, to] = [attacker.position, target.position];
  if (isMissile || !from || !to || declaration.situation?.distance !== undefined) return false;
  return !isClearToStrike(exchange, from, to);
}

/** Whether a mode is a kick that the ruleset bars in close combat. One of close reach, such as a knee, needs no room. */
export function needsRoom({ ruleset }: Scene, { weapon, mode }: Pick<WeaponMode, "weapon" | "mode">): boolean {
  return mode.tags.includes("kick") && ruleset.waivable.includes("closeKick") && reachClass(weapon, mode) > 0;
}

export function lackOfRoom(strike: Strike): Text | null {
  if (!strike.situation.close || !needsRoom(strike.exchange, strike)) return null;
  return strike.waives("closeKick") || strike.waives("closeCombat") ? null : say("Movement.NoRoomToKick");
}

/** A distance that was stated is the table's own word, and one off the map is unknown. */
function distanceObstacle(strike: Strike, hasRun: boolean): Text | null {
  if (strike.declaration.situation?.distance !== undefined) return null;
  return isWalledOff(strike) ? say("Advice.WalledOff") : shortOfTarget(strike, hasRun);
}

function play(use: ActionUse, step: Step): void {
  drive(runSteps([{ use, step: { ...step, when: undefined, unless: undefined } }]), (need) =>
    need.kind === "roll" ? rollFaces({ ...need, explodesFrom: undefined }, (sides) => sides) : need.proposal,
  );
}

/** Plays the steps that are sure to run, or with `isHopeful` all that may. */
function rehearse(use: ActionUse, isHopeful: boolean): void {
  const { exchange, strike, self, foe } = use;
  const runs = (each: ActionUse, step: Step): boolean => (isHopeful ? mayHold : holds)(each, step);
  for (const step of use.steps) {
    if ((step.at ?? "use") !== "use") continue;
    if (step.do === "stop" && !isHopeful && mayHold(use, step)) break;
    if (REHEARSED.includes(step.do) && runs(use, step)) play(use, step);
  }
  if (!strike) return;
  strike.situation = situationOf(exchange, strike.attacker, strike.target, strike.declaration.situation);
  for (const due of stepsDue(exchange, self, foe, "attack", [use], { strike }))
    if ((due.step.do === "alter" || due.step.do === "waive") && runs(due.use, due.step)) play(due.use, due.step);
}

/** What a rehearsal ran into: a step that could not be made, or else a strike that could not. */
interface Hitch {
  readonly ofStep: Text | null;
  readonly ofStrike: Text | null;
}

function hitchIn(scene: Scene, declaration: Declaration, action: Action, isHopeful: boolean): Hitch {
  const exchange = new Exchange(scene);
  const { actor, target } = declaration;
  const weaponMode = target === null ? null : declaredMode(declaration);
  const strike = weaponMode && target !== null ? new Strike(exchange, declaration, weaponMode, target) : null;
  pay(exchange, actor, declaration.cost ?? costOf(action, undefined));
  rehearse(useOf(exchange, actor, target, { action, strike, declaration }), isHopeful);
  const advice = exchange.log.find((entry): entry is NoteEntry => entry.kind === "advice" && entry.who === actor);
  const hasRun = exchange.changes.some((change) => change.kind === "move" && change.who === actor && !change.turn);
  const [sequel] = exchange.sequels;
  const next = sequel?.target ? declaredMode(sequel) : null;
  const first = strike ?? (sequel?.target && next ? new Strike(exchange, sequel, next, sequel.target) : null);
  const isRunInVain = first && !hasRun && exchange.deeds.some(({ verb, who }) => verb === "move" && who === actor);
  const distance = first && distanceObstacle(first, hasRun);
  const ofStrike = distance && isRunInVain && !isWalledOff(first) ? say("Movement.CannotRun") : distance;
  return { ofStep: advice?.text ?? null, ofStrike: ofStrike ?? (strike && lackOfRoom(strike)) };
}

/** Another module's verb may move anyone anywhere. */
function isForeign({ do: name, at = "use" }: Step): boolean {
  return (at === "use" || at === "attack") && !verbs.get(name)?.timings;
}

/**
 * Why an action that is declared on a fighter's own turn cannot get to its target or pay for its steps, or null.
 * What depends on a roll or an answer has the benefit of the doubt.
 */
export function reachObstacle(scene: Scene, declaration: Declaration, action: Action): Text | null {
  const steps = declaration.steps ? [...action.steps, ...declaration.steps] : action.steps;
  if (!declaration.weapon && !steps.some((step) => REHEARSED.includes(step.do))) return null;
  if (declaration.trigger || steps.some(isForeign)) return null;
  const { ofStep, ofStrike } = hitchIn(scene, declaration, action, false);
  return ofStep ?? (ofStrike && hitchIn(scene, declaration, action, true).ofStrike);
}

/** Feet that the best missile weapon in a fighter's hands can carry, loaded or not: its range, times its volley. */
export function longestShotOf(scene: Scene, fighter: Fighter): number {
  let farthest = 0;
  for (const { weapon, mode } of weaponModesOf(fighter)) {
    if (mode.type !== "missile" || gripObstacle(scene, fighter, weapon, mode)) continue;
    const byVolley = (mode.range || Infinity) * Math.max(1, mode.volley);
    farthest = Math.max(farthest, scene.ruleset.reach ? reachOnMap(scene, fighter, weapon, mode) : byVolley);
  }
  return farthest;
}
