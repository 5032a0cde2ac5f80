import type { Ruleset } from "../engine/ruleset.ts";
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

type Fate = "hurt" | "falls" | "dies" | "flees";

/** Running counts, which take the same room however many fights are added. */
export class Totals {
  fights = 0;
  readonly #ruleset: Ruleset;
  readonly #wins: Map<string | null, number> = new Map();
  readonly #lengths: number[] = [];
  readonly #fates: (Record<Fate, number> & { readonly fighter: Fighter; readonly health: number })[];

  constructor(ruleset: Ruleset, fighters: readonly Fighter[]) {
    this.#ruleset = ruleset;
    const none = { hurt: 0, falls: 0, dies: 0, flees: 0 };
    this.#fates = fighters.map((fighter) => ({ ...none, fighter, health: ruleset.health(fighter).value }));
  }

  add({ fighters, winner, rounds }: FightEnd): void {
    this.fights += 1;
    this.#wins.set(winner, (this.#wins.get(winner) ?? 0) + 1);
    while (this.#lengths.length < rounds) this.#lengths.push(0);
    this.#lengths[rounds - 1] = (this.#lengths[rounds - 1] ?? 0) + 1;
    for (const [index, fate] of this.#fates.entries()) {
      const fighter = fighters[index] ?? fate.fighter;
      const fallen = isOut(fighter) && isHelpless(fighter);
      fate.hurt += Number(fallen || this.#ruleset.health(fighter).value < fate.health);
      fate.falls += Number(fallen);
      fate.dies += Number(has(fighter, "dead"));
      fate.flees += Number(!fallen && !isFighting(fighter));
    }
  }

  summary(): Omit<SimulationResult, "ruleset" | "seed" | "maxRounds" | "distance"> {
    const { fights } = this;
    const share = (count: number): number => count / Math.max(1, fights);
    return {
      fights,
      sides: sidesOf(this.#fates.map(({ fighter }) => fighter)).map((side) => {
        const wins = this.#wins.get(side) ?? 0;
        return { side, wins, ...estimate(wins, fights) };
      }),
      draws: this.#wins.get(null) ?? 0,
      meanRounds: share(this.#lengths.reduce((sum, count, index) => sum + count * (index + 1), 0)),
      lengths: [...this.#lengths],
      fighters: this.#fates.map(({ fighter: { id, name, side }, hurt, falls, dies, flees }) => ({
        id,
        name,
        side,
        hurt: share(hurt),
        falls: share(falls),
        dies: share(dies),
        flees: share(flees),
      })),
    };
  }
}
