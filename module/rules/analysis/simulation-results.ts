import type { Scene } from "../engine/exchange.ts";
import { has, isHelpless, isOut, type Fighter } from "../model/fighter.ts";
import { isFighting } from "../tactics/simple.ts";
import type { FightEnd } from "./simulated-fight.ts";
import { sidesOf } from "./simulation-setup.ts";

/** A share from 0 to 1, and the bounds of its 95% confidence interval. */
interface Estimate {
  readonly chance: number;
  readonly low: number;
  readonly high: number;
}

interface SideResult extends Estimate {
  readonly side: string;
  readonly wins: number;
}

/** The shares of fights that a fighter ends in each state. The dead have also fallen. */
interface FighterResult {
  readonly id: string;
  readonly name: string;
  readonly side: string;
  readonly hurt: number;
  readonly falls: number;
  readonly dies: number;
  readonly flees: number;
}

/** Plain JSON. */
export interface SimulationResult {
  readonly ruleset: string;
  readonly seed: number;
  readonly fights: number;
  readonly maxRounds: number;
  /** Feet between the sides if they were lined up, or null if they began where they stood. */
  readonly distance: number | null;
  /** One policy's name, or each side's, as in `heroes=cunning,foes=simple`. */
  readonly tactics: string;
  readonly sides: readonly SideResult[];
  /** Fights that reached `maxRounds`, or left nobody standing. */
  readonly draws: number;
  readonly meanRounds: number;
  /** How many fights lasted one round, two rounds, and so on to the longest. */
  readonly lengths: readonly number[];
  readonly fighters: readonly FighterResult[];
}

const Z_95 = 1.959964;

/** Wilson's score interval, which stays sound when nearly every fight goes one way. */
export function estimate(successes: number, trials: number): Estimate {
  if (trials === 0) return { chance: 0, low: 0, high: 1 };
  const chance = successes / trials;
  const pull = Z_95 ** 2 / trials;
  const centre = (chance + pull / 2) / (1 + pull);
  const half = (Z_95 * Math.sqrt((chance * (1 - chance) + pull / 4) / trials)) / (1 + pull);
  return { chance, low: successes === 0 ? 0 : centre - half, high: successes === trials ? 1 : centre + half };
}

const FATES = ["hurt", "falls", "dies", "flees"] as const;

/** What came of some fights. It is plain JSON, and takes the same room however many fights it covers. */
export interface Totals {
  fights: number;
  /** Wins of each side, in the order of `sidesOf`. */
  readonly wins: number[];
  /** How many fights lasted one round, two rounds, and so on. */
  readonly lengths: number[];
  /** For each fate, how many fights each fighter ended in it. */
  readonly fates: Readonly<Record<(typeof FATES)[number], number[]>>;
}

export function emptyTotals(): Totals {
  return { fights: 0, wins: [], lengths: [], fates: { hurt: [], falls: [], dies: [], flees: [] } };
}

function addAt(counts: number[], index: number, amount: number): void {
  while (counts.length < index) counts.push(0);
  counts[index] = (counts[index] ?? 0) + amount;
}

/** Adds one fight, which began as `start`, to the totals. */
export function countFight(totals: Totals, start: Scene, { fighters, winner, rounds }: FightEnd): void {
  const { ruleset } = start;
  const { hurt, falls, dies, flees } = totals.fates;
  totals.fights += 1;
  if (winner !== null) addAt(totals.wins, sidesOf(start.fighters).indexOf(winner), 1);
  addAt(totals.lengths, rounds - 1, 1);
  for (const [index, before] of start.fighters.entries()) {
    const fighter = fighters[index] ?? before;
    const fallen = isOut(fighter) && isHelpless(fighter);
    addAt(hurt, index, Number(fallen || ruleset.health(fighter).value < ruleset.health(before).value));
    addAt(falls, index, Number(fallen));
    addAt(dies, index, Number(has(fighter, "dead")));
    addAt(flees, index, Number(!fallen && !isFighting(fighter)));
  }
}

/** Totals are whole numbers, so it makes no difference how the fights were shared out. */
export function mergeTotals(totals: Totals, more: Totals): void {
  const addAll = (counts: number[], others: readonly number[]): void =>
    others.forEach((amount, index) => addAt(counts, index, amount));
  totals.fights += more.fights;
  addAll(totals.wins, more.wins);
  addAll(totals.lengths, more.lengths);
  for (const fate of FATES) addAll(totals.fates[fate], more.fates[fate]);
}

export function summaryOf(
  { fights, wins, lengths, fates }: Totals,
  fighters: readonly Fighter[],
): Omit<SimulationResult, "ruleset" | "seed" | "maxRounds" | "distance" | "tactics"> {
  const share = (count = 0): number => count / Math.max(1, fights);
  return {
    fights,
    sides: sidesOf(fighters).map((side, index) => {
      const won = wins[index] ?? 0;
      return { side, wins: won, ...estimate(won, fights) };
    }),
    draws: wins.reduce((left, won) => left - won, fights),
    meanRounds: share(lengths.reduce((sum, count, index) => sum + count * (index + 1), 0)),
    lengths: [...lengths],
    fighters: fighters.map(({ id, name, side }, index) => ({
      id,
      name,
      side,
      hurt: share(fates.hurt[index]),
      falls: share(fates.falls[index]),
      dies: share(fates.dies[index]),
      flees: share(fates.flees[index]),
    })),
  };
}
