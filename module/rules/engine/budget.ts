import type { Cost } from "../model/action.ts";
import { cachedByName } from "../model/cache.ts";
import { tallyOf, type Fighter } from "../model/fighter.ts";
import { relationsOf } from "../model/relations.ts";
import { declareTally } from "../model/tallies.ts";
import { say, type Phrase, type Text } from "../model/text.ts";
import type { Exchange, Scene } from "./exchange.ts";
import type { Tallies } from "./ruleset.ts";

export const tallyLabel = cachedByName((key): Phrase => say(`Tally.${key.slice(key.indexOf(":") + 1)}`));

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
  return Object.entries(ruleset.budgets(fighter)).map(([key, max]) => ({
    key,
    label: tallyLabel(key),
    left: Math.max(0, max - tallyOf(fighter, key)),
    max,
  }));
}

/** A cost as this ruleset counts it: "2 actions". Empty when it is free. */
export function priceOf({ ruleset }: Pick<Scene, "ruleset">, fighter: Fighter, cost: Cost): Text[] {
  if (cost === "free") return [];
  return Object.entries(ruleset.price(cost, fighter)).flatMap(([key, amount]) =>
    amount ? say("Price", { amount, budget: tallyLabel(key) }) : [],
  );
}

/** The tally of spaces that a fighter has moved in this round. */
export const MOVED = declareTally("moved", "round");

/** The tally of spaces that an action has paid for, and that the fighter has yet to move. */
export const PREPAID_SPACES = declareTally("prepaidSpaces", "turn");

/** Whether a fighter, or the mount under them, has gone farther in this round than one move takes them. */
export function isRunning(scene: Scene, fighter: Fighter): boolean {
  const seat = relationsOf(scene, fighter.id).find(({ kind }) => kind === "mount");
  const runner = scene.fighters.find(({ id }) => id === seat?.partner) ?? fighter;
  return tallyOf(runner, MOVED) > scene.ruleset.speed(runner);
}
