import type { Offer } from "../engine/declaration.ts";
import type { Exchange, Scene } from "../engine/exchange.ts";
import type { AdjustNeed, Answer, ChoiceNeed } from "../engine/needs.ts";
import type { Fighter } from "../model/fighter.ts";
import type { FightState, Move } from "./moves.ts";

/** Decides for fighters whom nobody is playing: in the simulator, and for NPCs who play themselves. */
export interface Policy {
  /** What the fighter whose turn it is does next. The move is `endTurn` when they are done. */
  move(state: FightState, fighter: Fighter): Move;
  /** Whether the offer's fighter takes it up now. */
  takes(scene: Scene, offer: Offer): boolean;
  /** Answers a choice that has come up in an exchange, such as the defence to `exchange.awaiting`. */
  choose(need: ChoiceNeed | AdjustNeed, exchange: Exchange): Answer;
}

/** Makes a policy for one fight. It may study the fighters as they are at the start. */
export type Tactics = (start: Scene) => Policy;
