import type { Die } from "../engine/drivers.ts";
import { Exchange, fighterIn, type Scene } from "../engine/exchange.ts";
import { NOT_BEGUN, type Encounter } from "../engine/rounds.ts";
import type { Fighter } from "../model/fighter.ts";
import { NONE } from "../model/terms.ts";
import { refusalIn } from "../model/text.ts";
import { activeFighter, step, type Chooser, type FightState, type Move } from "../tactics/moves.ts";
import type { Policy } from "../tactics/policy.ts";
import { isFighting } from "../tactics/simple.ts";

/** Ends a turn even if a home-made ruleset makes everything free. */
const MOST_MOVES_IN_A_TURN = 12;

export interface FightEnd {
  readonly fighters: readonly Fighter[];
  /** The side left standing, or null for a draw. */
  readonly winner: string | null;
  readonly rounds: number;
}

/** Told of every exchange that is played, in order. */
export type ExchangeListener = (exchange: Exchange) => void;

/** The only side still fighting, null if there is none, or undefined while the fight goes on. */
function winnerAmong(fighters: readonly Fighter[]): string | null | undefined {
  let side: string | null = null;
  for (const fighter of fighters) {
    if (fighter.side === side || !isFighting(fighter)) continue;
    if (side !== null) return undefined;
    side = fighter.side;
  }
  return side;
}

interface FightOptions {
  readonly die: Die;
  readonly maxRounds: number;
  readonly listener?: ExchangeListener;
  /** The turn to go on from, whose round counts as the first. */
  readonly from?: Encounter;
}

/** Plays one fight to its end, with one policy deciding everything. */
export function playFight(
  start: Scene,
  policy: Policy,
  { die, maxRounds, listener, from = NOT_BEGUN }: FightOptions,
): FightEnd {
  const choose: Chooser = (need, exchange) => policy.choose(need, exchange);
  let state: FightState = { scene: start, encounter: from, offers: NONE };
  const round = (): number => state.encounter.round - Math.max(0, from.round - 1);

  /** What the rules refuse leaves no trace, as at the table. */
  function attempt(move: Move): boolean {
    try {
      const stepped = (state = step(state, move, die, choose));
      if (round() <= maxRounds) listener?.(stepped.scene);
      return true;
    } catch (error) {
      refusalIn(error);
      return false;
    }
  }

  function answerOffers(): void {
    for (let offer = state.offers[0]?.[0]; offer; offer = state.offers[0]?.[0]) {
      const fighter = offer.declaration.actor;
      if (!policy.takes(state.scene, offer) || !attempt({ kind: "takeOffer", fighter, offer }))
        state = step(state, { kind: "passOffer", fighter, offer });
    }
  }

  function playTurn(who: string | undefined): void {
    for (let moves = 0; who !== undefined && moves < MOST_MOVES_IN_A_TURN; moves += 1) {
      const move = policy.move(state, fighterIn(state.scene, who));
      if (move.kind === "endTurn" || !attempt(move)) break;
      answerOffers();
    }
  }

  playTurn(start.fighters.find((fighter) => fighter.id === activeFighter(state) && isFighting(fighter))?.id);
  for (;;) {
    const { fighters } = state.scene;
    const winner = winnerAmong(fighters);
    if (winner !== undefined) return { fighters, winner, rounds: Math.max(1, round()) };
    const ended = attempt({ kind: "endTurn", fighter: activeFighter(state) ?? "" });
    if (!ended || round() > maxRounds) return { fighters, winner: null, rounds: maxRounds };
    answerOffers();
    playTurn(activeFighter(state));
  }
}
