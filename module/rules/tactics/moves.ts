/** A fight as a state, and the moves that lead from one state to the next. */
import type { Declaration, Offer } from "../engine/declaration.ts";
import { face, placeAt } from "../engine/displacement.ts";
import { drive, randomDie, rollFaces, type Die } from "../engine/drivers.ts";
import { Exchange, type Scene } from "../engine/exchange.ts";
import { pickUp, wield } from "../engine/handling.ts";
import { noteMovement } from "../engine/movement.ts";
import type { AdjustNeed, Answer, ChoiceNeed, Flow } from "../engine/needs.ts";
import { perform } from "../engine/perform.ts";
import { advance, NOT_BEGUN, type Encounter } from "../engine/rounds.ts";
import type { Position } from "../model/fighter.ts";
import { NONE } from "../model/terms.ts";
import type { Point } from "../space/grid.ts";

/** One thing that a fighter does. Plain JSON. */
export type Move = { readonly fighter: string } & (
  | { readonly kind: "perform"; readonly declaration: Declaration }
  | { readonly kind: "takeOffer" | "passOffer"; readonly offer: Offer }
  /** The path begins where the fighter stands. They end up looking at `toward`, if it is given. */
  | { readonly kind: "walk"; readonly path: readonly Position[]; readonly toward?: Point }
  | { readonly kind: "pickUp"; readonly weapon: string }
  | { readonly kind: "wield"; readonly weapon: string; readonly parts?: readonly string[] }
  | { readonly kind: "endTurn" }
);

export interface FightState {
  readonly scene: Scene;
  readonly encounter: Encounter;
  /** The offers that are still open, one list for each exchange that made any, the latest first. */
  readonly offers: readonly (readonly Offer[])[];
}

/** The state after a move. Its scene is the exchange that was played, whose `outcome` tells what happened. */
export interface Stepped extends FightState {
  readonly scene: Exchange;
}

export type Chooser = (need: ChoiceNeed | AdjustNeed, exchange: Exchange) => Answer;

const AS_PROPOSED: Chooser = ({ proposal }) => proposal;

/** The id of the fighter whose turn it is. */
export function activeFighter({ encounter: { order, index } }: FightState): string | undefined {
  return order[index]?.fighter;
}

function play<Result>(exchange: Exchange, flow: Flow<Result>, die: Die, choose: Chooser): Result {
  return drive(flow, (need) => (need.kind === "roll" ? rollFaces(need, die) : choose(need, exchange)));
}

/** A fighter takes one of the offers that an exchange makes them, and so gives up the rest. */
function offersAfter({ offers }: FightState, move: Move): FightState["offers"] {
  if (move.kind === "endTurn") return NONE;
  if (move.kind !== "takeOffer" && move.kind !== "passOffer") return offers;
  const isGone = (offer: Offer): boolean =>
    move.kind === "takeOffer" ? offer.declaration.actor === move.fighter : offer === move.offer;
  return offers
    .map((group) => (group.includes(move.offer) ? group.filter((offer) => !isGone(offer)) : group))
    .filter((group) => group.length > 0);
}

/** Moves a fighter along a path, and counts and offers what that brings about. */
export function walk(exchange: Exchange, who: string, path: readonly Point[], toward?: Point): void {
  const end = path.at(-1);
  if (end) placeAt(exchange, who, end);
  if (toward) face(exchange, who, toward);
  noteMovement(exchange, who, path);
}

/**
 * Plays one move, and leaves the state given as it was. `choose` answers whatever the rules ask on the way, and by
 * default takes their proposal. Throws a `Refusal` if the rules do not allow the move.
 */
export function step(state: FightState, move: Move, die: Die = randomDie, choose: Chooser = AS_PROPOSED): Stepped {
  const scene = new Exchange(state.scene);
  let { encounter } = state;
  if (move.kind === "perform") play(scene, perform(scene, move.declaration), die, choose);
  else if (move.kind === "takeOffer") play(scene, perform(scene, move.offer.declaration), die, choose);
  else if (move.kind === "walk") walk(scene, move.fighter, move.path, move.toward);
  else if (move.kind === "pickUp") pickUp(scene, move.fighter, move.weapon);
  else if (move.kind === "wield") wield(scene, move.fighter, move.weapon, move.parts);
  else if (move.kind === "endTurn") encounter = play(scene, advance(scene, encounter), die, choose);
  const open = offersAfter(state, move);
  return { scene, encounter, offers: scene.offers.length > 0 ? [scene.offers, ...open] : open };
}

/** Rolls for the first round, and gives the state at its first turn. */
export function startFight(scene: Scene, die: Die = randomDie, choose: Chooser = AS_PROPOSED): Stepped {
  return step({ scene, encounter: NOT_BEGUN, offers: NONE }, { kind: "endTurn", fighter: "" }, die, choose);
}
