import { LONGEST_EXPLOSION, type RollNeed } from "../engine/needs.ts";
import type { Chance, Throw } from "../engine/odds-shortcuts.ts";
import { clamp } from "../model/terms.ts";
import { finish, tableCache, type Work } from "./work.ts";

/** Explosions less likely than this are left out. Together they move no figure by as much as a millionth. */
export const NEGLIGIBLE = 1e-13;

/** Thrown when there are too many outcomes to weigh. */
export class TooManyOutcomes extends Error {}

/** One outcome for each key: the first that has it, with the chance of them all. */
export function merged<Value>(outcomes: Iterable<Chance<Value>>, keyOf: (value: Value) => unknown): Chance<Value>[] {
  const kinds = new Map<unknown, { value: Value; chance: number }>();
  for (const { value, chance } of outcomes) {
    const key = keyOf(value);
    const kind = kinds.get(key);
    if (kind) kind.chance += chance;
    else kinds.set(key, { value, chance });
  }
  return [...kinds.values()];
}

export function throwsOf(name: string, rolls: readonly Chance<readonly number[]>[]): Chance<Throw>[] {
  return rolls.map(({ value, chance }) => ({ value: [[name, value]], chance }));
}

/** Every way that a roll can fall, face by face. */
export function everyRoll({ count, sides, explodesFrom = Infinity }: RollNeed, limit: number): Chance<number[]>[] {
  if (sides ** count > limit) throw new TooManyOutcomes();
  const rolls: Chance<number[]>[] = [];
  const extend = (faces: number[], chance: number, dice: number, run: number): void => {
    if (rolls.length > limit) throw new TooManyOutcomes();
    if (dice === 0) rolls.push({ value: faces, chance });
    for (let face = 1; dice > 0 && chance > NEGLIGIBLE && face <= sides; face += 1) {
      const again = face >= explodesFrom && run < LONGEST_EXPLOSION;
      extend([...faces, face], chance / sides, again ? dice : dice - 1, again ? run + 1 : 1);
    }
  };
  extend([], 1, count, 1);
  return rolls;
}

export function facesOf(sides: number): number[] {
  return Array.from({ length: sides }, (_, index) => index + 1);
}

/** The chance of each total, from 0 up. */
type Totals = Float64Array;

interface Handful extends Pick<RollNeed, "count" | "sides" | "explodesFrom"> {
  /** The lowest die, explosions and all, does not count. */
  readonly dropsLowest?: boolean;
}

const NOTHING: Totals = Float64Array.of(1);

function add(totals: Totals, total: number, chance: number): void {
  totals[total] = (totals[total] ?? 0) + chance;
}

function trimmed(totals: Totals): Totals {
  return totals.subarray(0, totals.findLastIndex((chance) => chance > NEGLIGIBLE) + 1);
}

/** About a millisecond's worth. */
const PRODUCTS_AT_A_TIME = 50_000;

function* adding(first: Totals, second: Totals): Work<Totals> {
  const sums = new Float64Array(first.length + second.length);
  const rowsAtATime = Math.ceil(PRODUCTS_AT_A_TIME / second.length);
  for (let a = 0; a < first.length; a += 1) {
    const chance = first[a] ?? 0;
    for (let b = 0; chance > 0 && b < second.length; b += 1) add(sums, a + b, chance * (second[b] ?? 0));
    if (a % rowsAtATime === 0) yield "table";
  }
  return trimmed(sums);
}

/** The totals of two rolls added together. */
export function plus(first: Totals, second: Totals): Totals {
  return finish(adding(first, second));
}

function* times(count: number, die: Totals): Work<Totals> {
  let totals = NOTHING;
  for (let dice = 0; dice < count; dice += 1) totals = yield* adding(totals, die);
  return totals;
}

function oneDie(sides: number, explodesFrom: number, rolls = LONGEST_EXPLOSION): Totals {
  const again = rolls > 1 && explodesFrom <= sides ? oneDie(sides, explodesFrom, rolls - 1) : NOTHING;
  const totals = new Float64Array(sides + again.length);
  for (let face = 1; face <= sides; face += 1) {
    for (const [more, chance] of (face >= explodesFrom ? again : NOTHING).entries())
      add(totals, face + more, chance / sides);
  }
  return trimmed(totals);
}

/** The lowest die is `least` when all the dice reach it, and not all of them pass it. */
function* withoutLowest(count: number, die: Totals): Work<Totals> {
  let reaching = yield* times(count, die);
  const totals = new Float64Array(reaching.length);
  for (let least = 1; reaching.length > 0; least += 1) {
    const passing = yield* times(count, die.slice().fill(0, 0, least + 1));
    for (let total = least; total < reaching.length; total += 1)
      add(totals, total - least, (reaching[total] ?? 0) - (passing[total] ?? 0));
    reaching = passing;
  }
  return trimmed(totals);
}

const cached = tableCache<Totals>();

export function totalsOf({ count, sides, explodesFrom = Infinity, dropsLowest = false }: Handful): Totals {
  if (count < 1 || sides < 1) return NOTHING;
  return cached(`${count} ${sides} ${explodesFrom} ${dropsLowest}`, () =>
    (dropsLowest ? withoutLowest : times)(count, oneDie(sides, explodesFrom)),
  );
}

export function chancesOf(totals: Totals): Chance<number>[] {
  const chances: Chance<number>[] = [];
  totals.forEach((chance, value) => chance > 0 && chances.push({ value, chance }));
  return chances;
}

/** One throw for each total, for a roll that does not explode and is only added up. */
export function throwsByTotal({ name, count, sides }: RollNeed): Chance<Throw>[] {
  const facesFor = (total: number): number[] =>
    Array.from({ length: count }, (_, index) => clamp(total - count - index * (sides - 1) + 1, 1, sides));
  const rolls = chancesOf(totalsOf({ count, sides })).map(({ value, chance }) => ({ value: facesFor(value), chance }));
  return throwsOf(name, rolls);
}
