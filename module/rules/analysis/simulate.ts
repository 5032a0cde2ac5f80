import * as v from "valibot";
import { Exchange } from "../engine/exchange.ts";
import { rulesetById } from "../engine/registry.ts";
import { NOT_BEGUN, type Encounter } from "../engine/rounds.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { settle } from "../engine/settle.ts";
import type { Fighter } from "../model/fighter.ts";
import { read, wholeNumber } from "../model/input.ts";
import { restored } from "../model/stored.ts";
import { Refusal, say } from "../model/text.ts";
import { LARGEST_SEED, seededDice } from "../probability/seeded-dice.ts";
import { SQUARES, type Grid } from "../space/grid.ts";
import type { Terrain } from "../space/terrain.ts";
import type { Policy } from "../tactics/policy.ts";
import { policyBySide, readTactics, writeTactics, type TacticsChoice } from "../tactics/sides.ts";
import { playFight, type ExchangeListener } from "./simulated-fight.ts";
import {
  countFight,
  emptyTotals,
  mergeTotals,
  summaryOf,
  type SimulationResult,
  type Totals,
} from "./simulation-results.ts";
import { grounded, lineUp, sidesOf } from "./simulation-setup.ts";

export const SIMULATION_LIMITS = { fighters: 40, fights: 100_000, maxRounds: 200, distance: 1000 } as const;
export const SIMULATION_DEFAULTS = { fights: 1000, seed: 1, maxRounds: 50, distance: 30, tactics: "simple" } as const;

/** Who fights. With the ruleset given by its id, it is plain JSON. */
export interface Battle {
  readonly ruleset: Ruleset | string;
  readonly fighters: readonly Fighter[];
  readonly grid?: Grid;
  /** It counts only while everyone stands where they were put, and not once they are lined up. */
  readonly terrain?: Terrain;
  /** For a fight under way: it goes on from the middle of this turn, and rounds are counted from this one. */
  readonly encounter?: Encounter;
}

export interface SimulationOptions {
  readonly fights?: number;
  readonly seed?: number;
  /** A fight that is still going after this round is a draw. */
  readonly maxRounds?: number;
  /** Lines the sides up this many feet apart. They are lined up anyway if anyone is off the map. */
  readonly distance?: number;
  /** How the fighters behave: `"simple"` if left out. */
  readonly tactics?: TacticsChoice;
}

const OptionsSchema = v.object({
  fights: v.optional(wholeNumber(1, SIMULATION_LIMITS.fights), SIMULATION_DEFAULTS.fights),
  seed: v.optional(wholeNumber(0, LARGEST_SEED), SIMULATION_DEFAULTS.seed),
  maxRounds: v.optional(wholeNumber(1, SIMULATION_LIMITS.maxRounds), SIMULATION_DEFAULTS.maxRounds),
  distance: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(SIMULATION_LIMITS.distance))),
  tactics: v.optional(v.union([v.string(), v.record(v.string(), v.string())]), SIMULATION_DEFAULTS.tactics),
});

const FIGHTS_PER_REPORT = 20;

function checkFighters(fighters: readonly Fighter[]): void {
  const most = SIMULATION_LIMITS.fighters;
  if (fighters.length > most) throw new Refusal(say("Simulator.TooMany", { most }), `At most ${most} can fight`);
  if (sidesOf(fighters).length < 2) throw new Refusal(say("Simulator.OneSide"), "A fight needs two sides");
  if (new Set(fighters.map(({ id }) => id)).size < fighters.length)
    throw new Refusal(say("Simulator.SameId"), "Every fighter needs an id of their own");
}

/** Many plays of one fight, taken a batch at a time. How they are split into batches makes no difference. */
export class Simulation {
  readonly #options: v.InferOutput<typeof OptionsSchema>;
  readonly #distance: number | null;
  readonly #start: Exchange;
  readonly #tactics: string;
  readonly #encounter: Encounter;
  readonly #policy: Policy;
  readonly #totals = emptyTotals();
  /** Totals that were merged before their turn, by the number of their first fight. */
  readonly #early = new Map<number, Totals>();

  constructor(
    { ruleset: given, fighters, grid = SQUARES, terrain: room, encounter = NOT_BEGUN }: Battle,
    options: SimulationOptions = {},
  ) {
    this.#encounter = encounter;
    const ruleset = typeof given === "string" ? rulesetById(given) : given;
    this.#options = read(OptionsSchema, options);
    checkFighters(fighters);
    const onMap = fighters.every(({ position }) => position);
    this.#distance = this.#options.distance ?? (onMap ? null : SIMULATION_DEFAULTS.distance);
    const placed = this.#distance === null ? fighters.map(grounded) : lineUp(grid, fighters, this.#distance);
    const terrain = this.#distance === null ? room : undefined;
    const start = new Exchange({ ruleset, grid, terrain, round: encounter.round, fighters: placed.map(restored) });
    settle(start);
    this.#start = start;
    const bySide = readTactics(this.#options.tactics, sidesOf(fighters));
    this.#tactics = writeTactics(bySide);
    this.#policy = policyBySide(start, bySide);
  }

  get played(): number {
    return this.#totals.fights;
  }

  get left(): number {
    return this.#options.fights - this.played;
  }

  /** Of the fights played so far. */
  get result(): SimulationResult {
    const { seed, maxRounds } = this.#options;
    const { ruleset, fighters } = this.#start;
    return {
      ruleset: ruleset.id,
      seed,
      maxRounds,
      distance: this.#distance,
      tactics: this.#tactics,
      ...summaryOf(this.#totals, fighters),
    };
  }

  /** Plays so many more fights, or as many as are left. */
  play(count: number, listener?: ExchangeListener): void {
    for (let batch = Math.min(count, this.left); batch > 0; batch -= 1)
      this.merge(this.played, this.playRange(this.played, this.played + 1, listener));
  }

  /** Plays the fights numbered from `from` up to but not including `to`, and leaves them out of the result. */
  playRange(from: number, to: number, listener?: ExchangeListener): Totals {
    const { seed, maxRounds } = this.#options;
    const totals = emptyTotals();
    for (let fight = from; fight < to; fight += 1) {
      const die = seededDice(seed, fight);
      countFight(
        totals,
        this.#start,
        playFight(this.#start, this.#policy, { die, maxRounds, listener, from: this.#encounter }),
      );
    }
    return totals;
  }

  /**
   * Adds what `playRange(from, ...)` returned, here or in another thread. It counts once every earlier fight has, so
   * the result is always that of the first `played` fights. A range that begins at a counted fight is ignored.
   */
  merge(from: number, totals: Totals): void {
    if (from < this.played) return;
    this.#early.set(from, totals);
    for (let next = this.#early.get(this.played); next; next = this.#early.get(this.played)) {
      this.#early.delete(this.played);
      mergeTotals(this.#totals, next);
    }
  }
}

/** Some of a simulation's fights: the next ones, until it has played `upTo`. The rest is what it was made from. */
export interface Batch {
  readonly simulation: Simulation;
  readonly battle: Battle;
  readonly options: SimulationOptions;
  readonly upTo: number;
}

/** Plays a fight many times on the real rules. The same seed always gives the same result. */
export function simulate(
  battle: Battle,
  {
    onProgress,
    ...options
  }: SimulationOptions & { readonly onProgress?: (played: number, fights: number) => void } = {},
): SimulationResult {
  const simulation = new Simulation(battle, options);
  while (simulation.left > 0) {
    simulation.play(FIGHTS_PER_REPORT);
    onProgress?.(simulation.played, simulation.played + simulation.left);
  }
  return simulation.result;
}
