/** What the policy `cunning` would do in a player's place, from what that player may know. */
import { isFreeFor } from "../engine/displacement.ts";
import { fighterIn, type Scene } from "../engine/exchange.ts";
import type { Encounter } from "../engine/rounds.ts";
import { NONE } from "../model/terms.ts";
import { say, type Text } from "../model/text.ts";
import type { Work } from "../probability/work.ts";
import type { Point } from "../space/grid.ts";
import { cunning } from "../tactics/cunning/policy.ts";
import { step, type FightState } from "../tactics/moves.ts";
import type { Decision } from "../tactics/policy.ts";
import { inSlices } from "../tactics/slices.ts";
import type { Guess } from "./guess.ts";

/** A move, and the scene that it would be made in. It has no `chance`: that is for the exact odds to give. */
export interface SuggestedMove extends Omit<Decision, "chance"> {
  readonly scene: Scene;
}

/** Enough to pick up a weapon, take it in hand, walk and strike. */
const MOST_MOVES = 4;

/** These speak of a foe's health, armour or reactions, which a stand-in does not share. */
const ABOUT_NUMBERS = ["Finishes", "Aims", "Unguarded"].map((reason) => say(`Why.${reason}`).key);

function reasonFor({ scene, standIns }: Guess, { why, target = "" }: Decision): Text {
  const isGuessed = standIns.includes(target) && typeof why !== "string" && ABOUT_NUMBERS.includes(why.key);
  return isGuessed ? say("Why.BestBlow", { target: fighterIn(scene, target).name }) : why;
}

/**
 * The moves up to the first that rolls dice, or else the end of the turn.
 * A walk stops where `isInLine` does, since the rest of it would tell what lies out of sight.
 */
export function* suggesting(
  guess: Guess,
  encounter: Encounter,
  isInLine: (point: Point) => boolean,
): Work<SuggestedMove[]> {
  const policy = cunning(guess.scene);
  const moves: SuggestedMove[] = [];
  let state: FightState = { scene: guess.scene, encounter, offers: NONE };
  while (moves.length < MOST_MOVES) {
    const { scene } = state;
    const fighter = fighterIn(scene, guess.fighter.id);
    const deciding = inSlices(policy.decide.bind(policy, state, fighter));
    let slice = deciding.next();
    for (; !slice.done; slice = deciding.next()) yield "trial";
    const decision = slice.value;
    const { move, target } = decision;
    if (move.kind === "endTurn" && moves.length > 0) break;
    const suggested = { scene, move, target, why: reasonFor(guess, decision) };
    const unseen = move.kind === "walk" ? move.path.findIndex((place, index) => index > 0 && !isInLine(place)) : -1;
    if (move.kind === "walk" && unseen > 0) {
      const last = move.path.findLastIndex((place, index) => index < unseen && isFreeFor(scene, fighter, place));
      const path = move.path.slice(0, last + 1);
      if (path.length > 1) return [...moves, { ...suggested, move: { ...move, path } }];
      return moves;
    }
    moves.push(suggested);
    if (move.kind === "perform" || move.kind === "endTurn") break;
    state = { ...step(state, move), offers: NONE };
    yield "trial";
  }
  return moves;
}
