import type { Cost } from "../model/action.ts";
import { cachedByName } from "../model/cache.ts";
import { has, isHelpless, isOut, tallyOf, type Fighter } from "../model/fighter.ts";
import { relationsOf } from "../model/relations.ts";
import { declareTally } from "../model/tallies.ts";
import { clamp } from "../model/terms.ts";
import { say, type Phrase, type Text } from "../model/text.ts";
import { Exchange, type Scene } from "./exchange.ts";
import type { Tallies } from "./ruleset.ts";

/** A tally's key without its lifetime: `actions` for `round:actions`. */
export function budgetName(key: string): string {
  return key.slice(key.indexOf(":") + 1);
}

export const tallyLabel = cachedByName((key): Phrase => say(`Tally.${budgetName(key)}`));

/** The first budget that a price would overdraw. */
function overdrawn(fighter: Fighter, price: Tallies, budgets: Tallies): string | null {
  for (const key in price) if (tallyOf(fighter, key) + (price[key] ?? 0) > (budgets[key] ?? Infinity)) return key;
  return null;
}

const spent = cachedByName((key): Phrase => say("Obstacle.Spent", { budget: tallyLabel(key) }));

/** Why a fighter cannot pay, or null if they can. */
export function shortfall({ ruleset, round }: Scene, fighter: Fighter, cost: Cost): Text | null {
  if (round === 0 || cost === "free") return null;
  const key = overdrawn(fighter, ruleset.price(cost, fighter), ruleset.budgets(fighter));
  return key === null ? null : spent(key);
}

/** Where reactions have a budget of their own, it seldom holds two, so the second takes whatever the first leaves. */
export function hasSecondReaction(scene: Scene, fighter: Fighter): boolean {
  const { ruleset } = scene;
  const action = ruleset.price("action", fighter);
  const isShared = Object.keys(ruleset.price("reaction", fighter)).some((key) => key in action);
  return !shortfall(scene, fighter, isShared ? "combined" : "reaction");
}

export function pay(exchange: Exchange, who: string, cost: Cost): void {
  if (exchange.round === 0 || cost === "free") return;
  const price = exchange.ruleset.price(cost, exchange.fighter(who));
  for (const key in price) exchange.spend(who, key, price[key] ?? 0);
}

/** The tally of turns that a fighter has begun, by which a refund knows that their budget has been refilled. */
export const TURNS = declareTally("turns", "fight");

const WALKED = declareTally("walked", "turn");

/** A combined action includes a move, which is already paid for if the token walked there first. */
export function hasWalked(fighter: Fighter): boolean {
  return tallyOf(fighter, WALKED) > 0;
}

/** Charges one move for each move's worth of spaces that a fighter begins in a turn. */
export function payForWalking(exchange: Exchange, who: string, spaces: number): void {
  const fighter = exchange.fighter(who);
  const speed = Math.max(1, exchange.ruleset.speed(fighter));
  const before = tallyOf(fighter, WALKED);
  exchange.tally(who, WALKED, spaces);
  for (let moves = Math.ceil(before / speed); moves * speed < before + spaces; moves += 1) pay(exchange, who, "move");
}

interface Allowance {
  readonly key: string;
  readonly label: Text;
  readonly left: number;
  readonly max: number;
}

export function allowancesOf({ ruleset }: Pick<Scene, "ruleset">, fighter: Fighter): Allowance[] {
  return Object.entries(ruleset.budgets(fighter)).map(([key, budget]) => {
    const prepaid = key === MOVED ? tallyOf(fighter, PREPAID_SPACES) : 0;
    return {
      key,
      label: tallyLabel(key),
      left: Math.max(0, budget - tallyOf(fighter, key)) + prepaid,
      max: budget + prepaid,
    };
  });
}

/** A cost as this ruleset counts it: "2 actions". Empty when it is free. */
export function priceOf({ ruleset }: Pick<Scene, "ruleset">, fighter: Fighter, cost: Cost): Text[] {
  if (cost === "free") return [];
  return Object.entries(ruleset.price(cost, fighter)).flatMap(([key, amount]) =>
    amount ? say("Price", { amount, budget: tallyLabel(key) }) : [],
  );
}

/** The tally of movement that a fighter has spent in this round, in spaces. Rough ground and footwork add to it. */
export const MOVED = declareTally("moved", "round");

/** The tally of spaces that a fighter has really covered in this round, of their own accord. */
export const TRAVELLED = declareTally("travelled", "round");

/** The tally of spaces that an action has paid for, and that the fighter has yet to move. */
export const PREPAID_SPACES = declareTally("prepaidSpaces", "turn");

/** Footwork that was too little to buy a move for. It comes off the fighter's next walk in the turn. */
const OWED_SPACES = declareTally("owedSpaces", "turn");

/** Whose legs carry a fighter: their mount's, or their own. */
export function walkerOf(scene: Scene, fighter: Fighter): Fighter {
  const seat = relationsOf(scene, fighter.id).find(({ kind }) => kind === "mount");
  return (seat && scene.fighters.find(({ id }) => id === seat.partner)) ?? fighter;
}

/** Whether a fighter, or the mount under them, has gone farther in this round than one move takes them. */
export function isRunning(scene: Scene, fighter: Fighter): boolean {
  const runner = walkerOf(scene, fighter);
  return tallyOf(runner, TRAVELLED) > scene.ruleset.speed(runner);
}

/** The movement that one space takes: 2 at a crawl. Someone whose whole move is one space can still make it. */
export function paceOf({ ruleset }: Scene, walker: Fighter): number {
  return (has(walker, "prone") || has(walker, "crouching")) && ruleset.speed(walker) > 1 ? 2 : 1;
}

const STOPPING = ["grappled", "entangled", "restricted", "seated"] as const;

/** Whether a fighter is free to walk at all. */
export function canWalk(fighter: Fighter): boolean {
  return !isOut(fighter) && !isHelpless(fighter) && !STOPPING.some((condition) => has(fighter, condition));
}

function chargeSpaces(exchange: Exchange, who: string, spaces: number): void {
  exchange.tally(who, MOVED, spaces);
  exchange.ruleset.moved?.(exchange, who, spaces);
}

/** Takes the price of a walk, out of prepaid spaces first. */
export function payForSpaces(exchange: Exchange, who: string, spaces: number): void {
  const fighter = exchange.fighter(who);
  const owed = tallyOf(fighter, OWED_SPACES);
  const prepaid = Math.min(spaces + owed, tallyOf(fighter, PREPAID_SPACES));
  exchange.tally(who, OWED_SPACES, -owed);
  exchange.tally(who, PREPAID_SPACES, -prepaid);
  if (spaces + owed > prepaid) chargeSpaces(exchange, who, spaces + owed - prepaid);
}

/** Rulesets charge for movement in their own ways, so a walk is tried on a copy and the budgets are read. */
function afterWalking(scene: Scene, walker: Fighter, spaces: number): Fighter {
  const trial = new Exchange(scene);
  chargeSpaces(trial, walker.id, spaces);
  return trial.fighter(walker.id);
}

function canAfford(scene: Scene, walker: Fighter, spaces: number): boolean {
  const after = afterWalking(scene, walker, spaces);
  const budgets = scene.ruleset.budgets(after);
  for (const key in budgets) {
    const spent = tallyOf(after, key);
    if (spent > tallyOf(walker, key) && spent > (budgets[key] ?? Infinity)) return false;
  }
  return true;
}

/** What is left of a budget. It is below 0 when overdrawn. */
function balanceOf({ ruleset }: Scene, fighter: Fighter, key: string): number {
  return (ruleset.budgets(fighter)[key] ?? 0) - tallyOf(fighter, key);
}

/** How much a walk would take from the budgets that pay for other things too. */
function priceOfWalking(scene: Scene, walker: Fighter, spaces: number): number {
  const after = afterWalking(scene, walker, spaces);
  let price = 0;
  for (const key in scene.ruleset.budgets(walker))
    if (key !== MOVED) price += balanceOf(scene, walker, key) - balanceOf(scene, after, key);
  return price;
}

/** The largest number up to `most` that `fits`, or 0. Whatever is below one that fits must fit too. */
function largest(most: number, fits: (spaces: number) => boolean): number {
  if (most < 1 || fits(most)) return Math.max(0, most);
  let [low, high] = [0, most];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

function creditOf(walker: Fighter): number {
  return tallyOf(walker, PREPAID_SPACES) - tallyOf(walker, OWED_SPACES);
}

/** How much movement a walker can pay for, up to `most`. */
export function affordableMovement(scene: Scene, walker: Fighter, most: number): number {
  if (scene.round === 0) return most;
  const credit = creditOf(walker);
  const bought = largest(most - credit, (spaces) => canAfford(scene, walker, spaces));
  return clamp(bought + credit, 0, most);
}

export interface SpacesLeft {
  /** In the move that has been begun, or else in a first one, with all that an action has prepaid. */
  readonly now: number;
  /** What one more move would add. It is 0 where none is sold, or the fighter cannot pay for it. */
  readonly more: number;
}

/** The movement that a walker has left to spend, whatever their posture and whoever holds them. */
export function movementLeft(scene: Scene, walker: Fighter): SpacesLeft {
  const speed = scene.ruleset.speed(walker);
  if (scene.round === 0) return { now: speed, more: 0 };
  const price = (spaces: number): number => priceOfWalking(scene, walker, spaces);
  const affordable = largest(3 * speed, (spaces) => canAfford(scene, walker, spaces));
  const paid = largest(Math.min(speed, affordable), (spaces) => price(spaces) === 0);
  const isSold = affordable > paid && price(affordable) > 0;
  const isSoldBySpace = isSold && price(paid + 2) > price(paid + 1);
  const hasBegun = tallyOf(walker, MOVED) > 0 && (hasWalked(walker) || !scene.ruleset.moved);
  const first = isSoldBySpace ? affordable : !isSold || hasBegun ? paid : Math.min(affordable, paid + speed);
  const both = isSold ? Math.min(affordable, first + speed) : first;
  const now = Math.max(0, first + creditOf(walker));
  return { now, more: Math.max(0, both + creditOf(walker)) - now };
}

/**
 * How many spaces of clear ground a fighter can still walk in this turn, under any ruleset. A rider goes as far as
 * their mount can. Outside a fight it is one move.
 */
export function spacesLeft(scene: Scene, fighter: Fighter): SpacesLeft {
  const walker = walkerOf(scene, fighter);
  if (!canWalk(walker)) return { now: 0, more: 0 };
  const { now, more } = movementLeft(scene, walker);
  const pace = paceOf(scene, walker);
  return { now: Math.floor(now / pace), more: Math.floor((now + more) / pace) - Math.floor(now / pace) };
}

/** Takes movement for something other than a walk. Footwork never buys a move, but shortens the next one. */
export function payForFootwork(exchange: Exchange, who: string, spaces: number): void {
  if (exchange.round === 0 || spaces < 1) return;
  const fighter = exchange.fighter(who);
  const due = spaces - creditOf(fighter);
  if (due > 0 && priceOfWalking(exchange, fighter, due) > 0) exchange.tally(who, OWED_SPACES, spaces);
  else payForSpaces(exchange, who, spaces);
}

/**
 * Runs `walk` on the move that a combined action has paid for. That is the price of a move, or all that the action
 * cost beyond an ordinary one if that is more. Whatever the walk does not use stays spent.
 */
export function withIncludedMove<Result>(exchange: Exchange, who: string, walk: () => Result): Result {
  const fighter = exchange.fighter(who);
  if (exchange.round === 0 || hasWalked(fighter)) return walk();
  const price = (cost: Cost, key: string): number => exchange.ruleset.price(cost, fighter)[key] ?? 0;
  const keys = Object.keys(exchange.ruleset.price("move", fighter));
  for (const key of keys) {
    const included = Math.max(price("move", key), price("combined", key) - price("action", key));
    exchange.tally(who, key, -Math.min(included, price("combined", key)));
  }
  const result = walk();
  for (const key of keys) {
    const unused = balanceOf(exchange, exchange.fighter(who), key) - balanceOf(exchange, fighter, key);
    exchange.tally(who, key, Math.max(0, unused));
  }
  return result;
}

/** A fighter as they would be if this round's walking had cost them nothing. */
export function withWalkingRefunded(scene: Scene, fighter: Fighter): Fighter {
  const spaces = tallyOf(fighter, MOVED);
  const trial = new Exchange(scene);
  for (const key of [MOVED, WALKED]) trial.setTally(fighter.id, key, 0);
  const still = trial.fighter(fighter.id);
  const again = afterWalking(trial, still, spaces);
  for (const key in scene.ruleset.budgets(still))
    if (key !== MOVED) trial.tally(fighter.id, key, tallyOf(still, key) - tallyOf(again, key));
  return trial.fighter(fighter.id);
}
