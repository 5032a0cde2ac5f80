import type { Offer } from "../engine/declaration.ts";
import type { Exchange, Scene } from "../engine/exchange.ts";
import type { AdjustNeed, Answer, ChoiceNeed } from "../engine/needs.ts";
import type { Fighter } from "../model/fighter.ts";
import type { Text } from "../model/text.ts";
import type { FightState, Move } from "./moves.ts";

/** A move, and what there is to say for it. Plain JSON. */
export interface Decision {
  readonly move: Move;
  readonly why: Text;
  /** The id of the foe whom it is meant for, now or after the walk. */
  readonly target?: string;
  /** That an attack succeeds, from 0 to 1. A policy may estimate it or leave it out; `decisionOf` makes it exact. */
  readonly chance?: number;
}

/** Decides for fighters whom nobody is playing: in the simulator, and for NPCs who play themselves. */
export interface Policy {
  /** What the fighter whose turn it is does next. The move is `endTurn` when they are done. */
  move(state: FightState, fighter: Fighter): Move;
  /** The same move, with its reason. One call is one slice of work, so a page can await between calls. */
  decide(state: FightState, fighter: Fighter): Decision;
  /** Whether the offer's fighter takes it up now. */
  takes(scene: Scene, offer: Offer): boolean;
  /** Answers a choice that has come up in an exchange, such as the defence to `exchange.awaiting`. */
  choose(need: ChoiceNeed | AdjustNeed, exchange: Exchange): Answer;
}

/** Makes a policy for one fight. It may study the fighters as they are at the start. */
export type Tactics = (start: Scene) => Policy;
