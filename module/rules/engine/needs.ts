import type { Cost } from "../model/action.ts";
import type { Text } from "../model/text.ts";

interface Asked {
  /** What scripted dice and stored answers know it by. */
  readonly name: string;
  /** The fighter it is asked of. */
  readonly who: string;
  /** Where an exchange has several targets, the one whose row this belongs to. */
  readonly row?: string;
}

/** Answered with the faces in order; an exploding die is followed at once by its extra faces. */
export interface RollNeed extends Asked {
  readonly kind: "roll";
  readonly count: number;
  readonly sides: number;
  /** A face this high or higher is rolled again and added. */
  readonly explodesFrom?: number;
  /** A look-up such as a hit location, which the referee rolls without troubling a player. */
  readonly routine?: true;
}

export interface Option {
  readonly id: string;
  readonly label: Text;
  /** The fighter who would do it, if not the one asked. */
  readonly by?: string;
  readonly cost?: Cost;
  /** Why it cannot be chosen. */
  readonly blocked?: Text;
}

/** Answered with an option's id. */
export interface ChoiceNeed extends Asked {
  readonly kind: "choice";
  readonly prompt: Text;
  readonly options: readonly Option[];
  /** What a sensible fighter would choose. */
  readonly proposal: string;
  /** Play goes on with the proposal, and the choice can be changed until the result is applied. */
  readonly revisable?: true;
  /** The GM's to make, whoever it is about. */
  readonly referee?: true;
}

/** Answered with the faces after moving unlocked dice by at most `pips` in all. */
export interface AdjustNeed extends Asked {
  readonly kind: "adjust";
  readonly prompt: Text;
  readonly sides: number;
  readonly faces: readonly number[];
  readonly locked: readonly boolean[];
  readonly pips: number;
  readonly proposal: readonly number[];
}

export type Need = RollNeed | ChoiceNeed | AdjustNeed;
export type Answer = string | readonly number[];

/** A rule in progress: it yields what it needs and is handed the answers. */
export type Flow<Result = void> = Generator<Need, Result, Answer>;

/** Can be given for any need that belongs to a row. That row is left unfinished, and the exchange goes on to the next. */
export const LATER: Answer = Object.freeze([]);

/** The most times that one exploding die is rolled. */
export const LONGEST_EXPLOSION = 20;

export function* roll(
  name: string,
  who: string,
  count: number,
  sides: number,
  explodesFrom?: number,
): Flow<readonly number[]> {
  if (count < 1 || sides < 1) return [];
  if (sides === 1) return Array.from({ length: count }, () => 1);
  return (yield { kind: "roll", name, who, count, sides, explodesFrom }) as readonly number[];
}

export function* rollDie(name: string, who: string, sides: number): Flow<number> {
  return sides <= 1 ? 1 : total((yield { kind: "roll", name, who, count: 1, sides }) as readonly number[]);
}

/** Rolls on a table, and gives the sum. */
export function* lookUp(name: string, who: string, sides: number, count = 1): Flow<number> {
  return sides <= 1
    ? count
    : total((yield { kind: "roll", name, who, count, sides, routine: true }) as readonly number[]);
}

/** Nobody is asked when only one option is open. */
export function* choose(choice: ChoiceNeed): Flow<string> {
  let open = 0;
  for (const option of choice.options) if (!option.blocked) open += 1;
  return open > 1 ? ((yield choice) as string) : choice.proposal;
}

export function* adjust(adjustment: AdjustNeed): Flow<readonly number[]> {
  return (yield adjustment) as readonly number[];
}

export function total(faces: readonly number[]): number {
  let sum = 0;
  for (const face of faces) sum += face;
  return sum;
}
