/** Finds how many of each kind of foe give a party the chance to win that a GM asks for. */
import * as v from "valibot";
import type { Ruleset } from "../engine/ruleset.ts";
import { bulkOf } from "../model/build.ts";
import type { Fighter } from "../model/fighter.ts";
import { read } from "../model/input.ts";
import { Refusal, say } from "../model/text.ts";
import { isFighting } from "../tactics/simple.ts";
import { chanceOn, fitCurve, sum, threatsIn, WORTH_OF_A_GUESS, type Curve, type Mix } from "./encounter-curve.ts";
import { Simulation, SIMULATION_DEFAULTS, SIMULATION_LIMITS, type Batch, type SimulationOptions } from "./simulate.ts";
import { estimate, type SimulationResult } from "./simulation-results.ts";

export const ENCOUNTER_LIMITS = { party: 12, kinds: 6 } as const;

export interface EncounterOrder {
  readonly ruleset: Ruleset | string;
  readonly party: readonly Fighter[];
  /** One fighter of each kind of foe. */
  readonly kinds: readonly Fighter[];
}

export interface EncounterOptions extends Pick<SimulationOptions, "seed" | "distance" | "tactics"> {
  /** The party's chance to win, from 0 to 1. A draw is no win. */
  readonly win: number;
  /** Given a share from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** Plain JSON. */
export interface BuiltEncounter {
  /** The kinds that are used, in the order given. */
  readonly foes: readonly { readonly id: string; readonly name: string; readonly count: number }[];
  readonly chance: number;
  /** False if no mix came near to what was asked, and this is only the nearest. */
  readonly near: boolean;
  readonly tactics: string;
  /** The party are the side `heroes`, and come first. */
  readonly forecast: SimulationResult;
}

const WinSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** How far from the chance that was asked for a mix may be, to end the search and to be called near. */
const MISS = { good: 0.04, near: 0.1 };
/** Half the width of the 95% interval at which a mix has been played enough, usually and when effort has run out. */
const MARGIN = { usual: 0.045, widest: 0.07 };
/** Effort is the rounds of every fight times its fighters. Unlike time, it is the same on any machine. */
const EFFORT = { trying: 45_000, most: 60_000 };
const BATCH = { least: 8, most: 40 };
/** Of two mixes that are about as near, the one that makes fuller use of every kind is taken. */
const WORTH_OF_VARIETY = 0.05;
/** A mix might be so many standard errors nearer than it seems, if the curve counts as only so many fights. */
const HOPE = { errors: 1.6, worthOfAGuess: 16 };
const MOST_MIXES_WEIGHED = 3000;
/** About so many of a person's size are a match for one hero. */
const FOES_TO_A_HERO = 1.5;

interface Candidate {
  readonly mix: Mix;
  readonly chance: number;
  /** How far its chance seems to be from what was asked, and the standard error of that. */
  readonly miss: number;
  readonly error: number;
  readonly sameness: number;
  readonly fights: number;
  readonly margin: number;
}

interface Tried extends Omit<Batch, "upTo"> {
  readonly mix: Mix;
}

function check({ party, kinds }: EncounterOrder): void {
  const { party: heroes, kinds: most } = ENCOUNTER_LIMITS;
  if (!party.some(isFighting)) throw new Refusal(say("Encounter.NoParty"), "The party needs someone who can fight");
  if (kinds.length === 0) throw new Refusal(say("Encounter.NoKinds"), "An encounter needs a kind of foe");
  if (party.length > heroes)
    throw new Refusal(say("Encounter.LargeParty", { most: heroes }), `A party can have at most ${heroes} members`);
  if (kinds.length > most)
    throw new Refusal(say("Encounter.ManyKinds", { most }), `An encounter can have at most ${most} kinds of foe`);
  const name = kinds.find((kind) => !isFighting(kind))?.name;
  if (name !== undefined) throw new Refusal(say("Encounter.CannotFight", { name }), `${name} is in no state to fight`);
}

/** Everyone is off the map, so that the simulator lines them up, and so nobody starts in a hold. */
function enlisted(fighter: Fighter, side: string, id = fighter.id, name = fighter.name): Fighter {
  return { ...fighter, id, name, side, position: null, state: { ...fighter.state, relations: {} } };
}

function fightersFor({ party, kinds }: EncounterOrder, mix: Mix): Fighter[] {
  const foes = kinds.flatMap((kind, index) =>
    Array.from({ length: mix[index] ?? 0 }, (_, copy) =>
      enlisted(kind, "foes", `foe${index + 1}-${copy + 1}`, mix[index] === 1 ? kind.name : `${kind.name} ${copy + 1}`),
    ),
  );
  return [...party.map((hero) => enlisted(hero, "heroes")), ...foes];
}

/** The mixes of at most so many foes that differ least from one, and those that leave some of its kinds out. */
function mixesAround(centre: Mix, most: number): Mix[] {
  const width = Math.floor(MOST_MIXES_WEIGHED ** (1 / centre.length));
  let mixes: Mix[] = [[]];
  for (const middle of centre) {
    const first = Math.max(1, middle - Math.floor(width / 2));
    const counts = [0, ...Array.from({ length: Math.min(width, most) }, (_, index) => first + index)];
    mixes = mixes.flatMap((mix) => counts.filter((count) => sum(mix) + count <= most).map((count) => [...mix, count]));
  }
  return mixes.filter((mix) => sum(mix) > 0);
}

/** 0 where every kind brings an equal threat, and nearer to 1 the more that one of many kinds outweighs the rest. */
function samenessOf(curve: Curve, mix: Mix): number {
  const threats = threatsIn(curve, mix);
  return 1 - sum(threats) ** 2 / sum(threats.map((threat) => threat ** 2)) / mix.length;
}

function least(candidates: readonly Candidate[], cost: (candidate: Candidate) => number): Candidate {
  return candidates.reduce((best, each) => (cost(each) < cost(best) ? each : best));
}

/** A mix that is known to be near is better than one that is only guessed to be. */
function expectedMiss({ miss, error, sameness }: Candidate): number {
  return Math.hypot(miss, error) + WORTH_OF_VARIETY * sameness;
}

/**
 * How near a mix might prove with more fights, or Infinity if it has had enough. The curve is little trusted here,
 * since a few unlucky fights early on can bend it away from the best mix.
 */
function hopefulMiss({ miss, chance, fights, margin }: Candidate): number {
  if (margin <= MARGIN.usual) return Infinity;
  return miss - HOPE.errors * Math.sqrt((chance * (1 - chance)) / (fights + HOPE.worthOfAGuess));
}

function winsIn({ result }: Simulation): number {
  return result.sides[0]?.wins ?? 0;
}

/**
 * Plays a few fights with the likeliest mix, fits a curve to all that it has played, and picks again, until one mix
 * has been played often enough to be sure of. Whoever drives it plays each batch that `next` gives.
 */
export class EncounterSearch {
  readonly #order: EncounterOrder;
  readonly #options: SimulationOptions;
  readonly #win: number;
  readonly #guesses: readonly number[];
  readonly #tried = new Map<string, Tried>();
  /** The mix that seems best so far. */
  #lead: Mix;
  #progress = 0;

  constructor(order: EncounterOrder, { win, seed, distance, tactics }: EncounterOptions) {
    check(order);
    const { party, kinds } = (this.#order = order);
    this.#win = read(WinSchema, win, "win");
    this.#options = { seed, distance, tactics, fights: SIMULATION_DEFAULTS.fights };
    this.#guesses = kinds.map((kind) => bulkOf(kind) / (FOES_TO_A_HERO * party.length));
    this.#lead = this.#guesses.map((threat) => Math.round(Math.min(party.length, 1 / (threat * kinds.length))));
  }

  get #effort(): number {
    const results = Array.from(this.#tried.values(), ({ simulation }) => simulation.result);
    return sum(results.map(({ meanRounds, fights, fighters }) => meanRounds * fights * fighters.length));
  }

  /** From 0 to nearly 1. It never falls, though nobody can know how many mixes are still to be tried. */
  get progress(): number {
    const played = sum(Array.from(this.#tried.values(), ({ simulation }) => simulation.played));
    const share = Math.max(this.#effort / EFFORT.most, 1 - Math.exp(-played / 400));
    return (this.#progress = Math.max(this.#progress, Math.min(0.99, share)));
  }

  /** For the best of the mixes that have been played. */
  get result(): BuiltEncounter {
    const played = this.#candidates(false).filter(({ fights }) => fights > 0);
    const mix = played.length > 0 ? least(played, expectedMiss).mix : this.#lead;
    const forecast = this.#trial(mix).simulation.result;
    const chance = forecast.sides[0]?.chance ?? 0;
    const kinds = this.#order.kinds.map(({ id, name }, index) => ({ id, name, count: mix[index] ?? 0 }));
    const near = Math.abs(chance - this.#win) <= MISS.near + Number.EPSILON;
    return { foes: kinds.filter(({ count }) => count > 0), chance, near, tactics: forecast.tactics, forecast };
  }

  /** Null when the search is over. */
  next(): Batch | null {
    const effort = this.#effort;
    const isTrying = effort < EFFORT.trying;
    const candidates = this.#candidates(isTrying);
    const lead = least(candidates, expectedMiss);
    this.#lead = lead.mix;
    if (isTrying && lead.miss > MISS.good && lead.fights >= BATCH.most) {
      // The lead is not quite right, so any mix that might well be nearer is given its chance.
      const rival = least(candidates, hopefulMiss);
      if (hopefulMiss(rival) < lead.miss - MISS.good) return this.#batch(rival);
    }
    return lead.margin > (effort < EFFORT.most ? MARGIN.usual : MARGIN.widest) ? this.#batch(lead) : null;
  }

  #candidates(untriedToo: boolean): Candidate[] {
    const trials = new Map(
      Array.from(this.#tried, ([key, { mix, simulation }]) => [
        key,
        { mix, wins: winsIn(simulation), fights: simulation.played },
      ]),
    );
    const curve = fitCurve(this.#guesses, [...trials.values()]);
    const untried = untriedToo ? mixesAround(this.#lead, SIMULATION_LIMITS.fighters - this.#order.party.length) : [];
    return [...Array.from(trials.values(), ({ mix }) => mix), ...untried].map((mix) => {
      const { wins = 0, fights = 0 } = trials.get(mix.join()) ?? {};
      const evidence = fights + WORTH_OF_A_GUESS;
      const chance = (wins + WORTH_OF_A_GUESS * chanceOn(curve, mix)) / evidence;
      const { low, high } = estimate(wins, fights);
      return {
        mix,
        chance,
        miss: Math.abs(chance - this.#win),
        error: Math.sqrt((chance * (1 - chance)) / evidence),
        sameness: samenessOf(curve, mix),
        fights,
        margin: (high - low) / 2,
      };
    });
  }

  #trial(mix: Mix): Tried {
    const known = this.#tried.get(mix.join());
    if (known) return known;
    const battle = { ruleset: this.#order.ruleset, fighters: fightersFor(this.#order, mix) };
    const trial = { mix, battle, options: this.#options, simulation: new Simulation(battle, this.#options) };
    this.#tried.set(mix.join(), trial);
    return trial;
  }

  #batch({ mix, fights }: Candidate): Batch {
    return { ...this.#trial(mix), upTo: fights + Math.min(BATCH.most, Math.max(BATCH.least, fights)) };
  }
}

/** The same order and seed always give the same encounter. */
export function buildEncounter(order: EncounterOrder, { onProgress, ...options }: EncounterOptions): BuiltEncounter {
  const search = new EncounterSearch(order, options);
  for (let batch = search.next(); batch; batch = search.next()) {
    batch.simulation.play(batch.upTo - batch.simulation.played);
    onProgress?.(search.progress);
  }
  onProgress?.(1);
  return search.result;
}
