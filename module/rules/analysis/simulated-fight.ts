import { shortfall } from "../engine/budget.ts";
import type { Offer } from "../engine/declaration.ts";
import { face, placeAt } from "../engine/displacement.ts";
import { defaultAnswer, drive, type Die } from "../engine/drivers.ts";
import { Exchange, type Scene } from "../engine/exchange.ts";
import { pickUp, wield } from "../engine/handling.ts";
import { noteMovement } from "../engine/movement.ts";
import type { Answer, Need } from "../engine/needs.ts";
import { perform } from "../engine/perform.ts";
import { advance, NOT_BEGUN } from "../engine/rounds.ts";
import { areFoes, isHelpless, type Fighter } from "../model/fighter.ts";
import { Refusal } from "../model/text.ts";
import { isFighting, nextMove, type Move, type Preparation } from "../tactics/simple.ts";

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

/** An offer is taken up if it is a blow at a foe, and nothing since it was made has ruled it out. */
function isWorthTaking(scene: Exchange, { declaration: { actor, target, weapon }, cost }: Offer): boolean {
  if (!weapon || target === null) return false;
  const [fighter, foe] = [scene.fighter(actor), scene.fighter(target)];
  if (!isFighting(fighter) || isHelpless(fighter) || !isFighting(foe) || !areFoes(fighter, foe)) return false;
  return !shortfall(scene, fighter, cost);
}

/** Plays one fight to its end, answering every need as for a fighter whom nobody is playing. */
export function playFight(
  start: Scene,
  training: ReadonlyMap<string, Preparation>,
  { die, maxRounds, listener }: { readonly die: Die; readonly maxRounds: number; readonly listener?: ExchangeListener },
): FightEnd {
  const answer = (need: Need): Answer => defaultAnswer(need, die);
  let now = new Exchange(start);

  function carryOut(exchange: Exchange, who: string, move: Move): void {
    if (move.kind === "perform") drive(perform(exchange, move.declaration), answer);
    else if (move.kind === "pickUp") pickUp(exchange, who, move.weapon);
    else if (move.kind === "wield") wield(exchange, who, move.weapon, move.parts);
    else {
      placeAt(exchange, who, move.path.at(-1) ?? move.toward);
      face(exchange, who, move.toward);
      noteMovement(exchange, who, move.path);
    }
  }

  /** What the rules refuse leaves no trace, as at the table. */
  function attempt(who: string, move: Move): boolean {
    const exchange = new Exchange(now);
    try {
      carryOut(exchange, who, move);
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
    adopt(exchange);
    return true;
  }

  /** Each fighter takes up one of an exchange's offers at most. */
  function adopt(exchange: Exchange): void {
    now = exchange;
    listener?.(exchange);
    const answered: string[] = [];
    for (const offer of exchange.offers) {
      const { declaration } = offer;
      if (answered.includes(declaration.actor) || !isWorthTaking(now, offer)) continue;
      if (attempt(declaration.actor, { kind: "perform", declaration })) answered.push(declaration.actor);
    }
  }

  function playTurn(who: string): void {
    const trained = training.get(who);
    for (let moves = 0; trained && moves < MOST_MOVES_IN_A_TURN; moves += 1) {
      const move = nextMove(now, now.fighter(who), trained);
      if (!move || !attempt(who, move)) return;
    }
  }

  let encounter = NOT_BEGUN;
  for (;;) {
    const { fighters } = now;
    const winner = winnerAmong(fighters);
    if (winner !== undefined) return { fighters, winner, rounds: Math.max(1, encounter.round) };
    const exchange = new Exchange(now);
    encounter = drive(advance(exchange, encounter), answer);
    if (encounter.round > maxRounds) return { fighters, winner: null, rounds: maxRounds };
    adopt(exchange);
    const turn = encounter.order[encounter.index];
    if (turn) playTurn(turn.fighter);
  }
}
