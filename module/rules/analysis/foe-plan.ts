/** Plans the foes' part of a round ahead of its dice, and tells when a plan has been overtaken. */
import { canWalk, shortfall } from "../engine/budget.ts";
import { targetsOf, type Declaration } from "../engine/declaration.ts";
import { isFreeFor } from "../engine/displacement.ts";
import type { Die } from "../engine/drivers.ts";
import { fighterIn, type Scene } from "../engine/exchange.ts";
import type { Encounter } from "../engine/rounds.ts";
import { situationOf } from "../engine/situation.ts";
import { meansOf, rowOf, victimsOf } from "../engine/targets.ts";
import { isSame, type Change } from "../model/change.ts";
import type { Fighter, Position } from "../model/fighter.ts";
import { isShortLived } from "../model/tallies.ts";
import { NONE } from "../model/terms.ts";
import { refusalIn } from "../model/text.ts";
import { engagedFoes, spaceIn } from "../space/battlefield.ts";
import { feetAlong } from "../space/paths.ts";
import { isLegal } from "../tactics/legal-moves.ts";
import { activeFighter, step, type FightState, type Move } from "../tactics/moves.ts";
import type { Decision } from "../tactics/policy.ts";
import { isFighting } from "../tactics/simple.ts";
import { inSlices } from "../tactics/slices.ts";
import { affordableFeet, passableFor } from "../tactics/walking.ts";
import { withChanges } from "../undo/refunds.ts";
import { nextDecision, type Briefing } from "./foe-orders.ts";
import { strikeQuestion } from "./odds.ts";
import type { OddsQuestion } from "./strike-odds.ts";

/** One move of a plan. Plain JSON. */
export interface PlannedMove extends Decision {
  /** Which of the foe's turns in the round it belongs to, from 0. */
  readonly turn: number;
  /** All that it counts on. Once this reads otherwise, the foe plans again. */
  readonly premise: string;
}

/** A planned move, and the scene that it is expected to be made in. */
export interface ForeseenMove {
  readonly planned: PlannedMove;
  readonly scene: Scene;
}

/** Ends a turn even if a home-made ruleset makes everything free. */
export const MOST_FOE_MOVES = 12;

const middlingDie: Die = (sides) => Math.ceil(sides / 2);

/** How many turns the active fighter has had in this round before the present one. */
export function turnNumber({ order, index }: Encounter): number {
  return order.slice(0, index).filter(({ fighter }) => fighter === order[index]?.fighter).length;
}

/** The exact chance that a planned strike hits one of its targets, or that a planned contest is won. */
export function chanceQuestion(scene: Scene, declaration: Declaration, target: string): OddsQuestion {
  return { ...strikeQuestion(scene, declaration.targets ? rowOf(declaration, target) : declaration), orContest: true };
}

/** Whom a move is meant for. For an area that is whoever stands in it now, since a friend may have walked in. */
function aimedAt(scene: Scene, fighter: Fighter, { move, target }: Decision): Fighter[] {
  if (move.kind !== "perform") return scene.fighters.filter(({ id }) => id === target);
  const { declaration } = move;
  const caught = declaration.targets
    ? victimsOf(scene, fighter, meansOf(scene, fighter, declaration), declaration.at)
    : [];
  return scene.fighters.filter((other) => caught.includes(other) || targetsOf(declaration).includes(other.id));
}

function premiseOf(scene: Scene, decision: Decision): string {
  const placeOf = ({ position }: Fighter): unknown => position && [Math.round(position.x), Math.round(position.y)];
  const fighter = fighterIn(scene, decision.move.fighter);
  return JSON.stringify([
    placeOf(fighter),
    Object.keys(fighter.state.conditions).sort(),
    engagedFoes(scene, fighter)
      .map(({ id }) => id)
      .sort(),
    aimedAt(scene, fighter, decision)
      .map((other) => JSON.stringify([other.id, placeOf(other), isFighting(other)]))
      .sort(),
  ]);
}

function isSure(change: Change): boolean {
  return change.paid === true || change.kind === "move" || (change.kind === "tally" && isShortLived(change.key));
}

/**
 * The fight after a move, as far as that is known before the dice fall: its maker has paid and gone where it takes
 * them, and nobody is hurt. Null if the rules refuse it.
 */
export function foreseen(state: FightState, move: Move): FightState | null {
  let hasRolled = false;
  try {
    const next = step(state, move, (sides) => ((hasRolled = true), middlingDie(sides)));
    if (move.kind === "endTurn" || !hasRolled) return { ...next, offers: NONE };
    const sure = next.scene.changes.filter((change) => change.who === move.fighter && isSure(change));
    return { ...state, scene: withChanges(state.scene, sure) };
  } catch (error) {
    refusalIn(error);
    return null;
  }
}

/**
 * The moves of the briefed fighters in what is left of the round, if nobody else acts. Each turn's last is `endTurn`.
 * It yields null while a move is still being chosen, so that a page can draw often.
 */
export function* planRound(
  start: FightState,
  briefings: ReadonlyMap<string, Briefing>,
): Generator<ForeseenMove | null> {
  let state: FightState | null = start;
  while (state?.encounter.round === start.encounter.round) {
    const who: string = activeFighter(state) ?? "";
    const briefing = briefings.get(who);
    for (let moves = 0; briefing && moves < MOST_FOE_MOVES; moves += 1) {
      const decision: Decision = yield* inSlices(nextDecision.bind(null, state, who, briefing));
      const next: FightState | null = decision.move.kind === "endTurn" ? state : foreseen(state, decision.move);
      if (!next) break;
      const { scene, encounter } = state;
      yield { scene, planned: { ...decision, turn: turnNumber(encounter), premise: premiseOf(scene, decision) } };
      if (next === state) break;
      state = next;
    }
    state = foreseen(state, { kind: "endTurn", fighter: who });
  }
}

function isOpenWay(scene: Scene, mover: Fighter, path: readonly Position[]): boolean {
  const [space, end] = [spaceIn(scene), path.at(-1)];
  if (!end || !canWalk(mover) || !isFreeFor(scene, mover, end)) return false;
  const isWalled = path.some((place, index) => index > 0 && !space.canStep(path[index - 1] ?? place, place));
  return !isWalled && path.every(passableFor(scene, mover)) && feetAlong(space, path) <= affordableFeet(scene, mover);
}

/** Whether a planned move can still be made as it was meant. */
export function stillHolds(state: FightState, planned: PlannedMove): boolean {
  const [{ scene }, { move }] = [state, planned];
  if (move.kind === "endTurn" || planned.premise !== premiseOf(scene, planned)) return false;
  const fighter = fighterIn(scene, move.fighter);
  if (move.kind === "walk") return isOpenWay(scene, fighter, move.path);
  if (move.kind !== "perform") return !shortfall(scene, fighter, "move") && foreseen(state, move) !== null;
  const { weapon } = move.declaration;
  const isArmed = !weapon || fighter.weapons.some((carried) => isSame(carried, weapon));
  return isArmed && isLegal(scene, move.declaration);
}

/** An exchange that waits for an answer or for Apply. */
export interface Unsettled {
  readonly declaration: Declaration;
  /** The ids of everyone whom it names. */
  readonly cast: readonly string[];
}

/** Whether a move can be made now and leave each unsettled exchange just as it would have come out. */
export function leavesAlone(state: FightState, move: Move, unsettled: readonly Unsettled[]): boolean {
  const after = foreseen(state, move)?.scene;
  if (!after) return false;
  const touched = move.kind === "endTurn" ? [] : [move.fighter];
  if (move.kind === "perform") touched.push(...targetsOf(move.declaration));
  const stateIn = ({ fighters }: Scene, who: string): unknown => fighters.find(({ id }) => id === who)?.state;
  const standing = (scene: Scene, declaration: Declaration): unknown =>
    targetsOf(declaration).map((target) => {
      const [attacker, foe] = [declaration.actor, target].map((who) => scene.fighters.find(({ id }) => id === who));
      return attacker && foe && situationOf(scene, attacker, foe);
    });
  return unsettled.every(
    ({ declaration, cast }) =>
      cast.every((who) => !touched.includes(who) && isSame(stateIn(state.scene, who), stateIn(after, who))) &&
      isSame(standing(state.scene, declaration), standing(after, declaration)),
  );
}
