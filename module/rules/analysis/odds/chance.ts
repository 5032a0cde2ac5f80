import { LONGEST_EXPLOSION, type RollNeed } from "../../exchange/needs.ts";

export interface Chance<Value> {
  readonly value: Value;
  readonly chance: number;
}

/** The faces of one or more rolls, by name. A name that is rolled twice comes twice. */
export type Throw = readonly (readonly [name: string, faces: readonly number[]])[];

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
