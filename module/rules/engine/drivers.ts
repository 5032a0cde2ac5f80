import { badField } from "../model/input.ts";
import { keyFor } from "../model/terms.ts";
import {
  LATER,
  LONGEST_EXPLOSION,
  total,
  type AdjustNeed,
  type Answer,
  type Flow,
  type Need,
  type RollNeed,
} from "./needs.ts";

/** Gives a face from 1 to `sides`. */
export type Die = (sides: number) => number;

export const randomDie: Die = (sides) => 1 + Math.floor(Math.random() * sides);

export function rollFaces({ count, sides, explodesFrom = Infinity }: RollNeed, die: Die): number[] {
  const faces: number[] = [];
  for (let index = 0; index < count; index += 1) {
    for (let rolls = 0; rolls < LONGEST_EXPLOSION; rolls += 1) {
      const face = die(sides);
      faces.push(face);
      if (face < explodesFrom) break;
    }
  }
  return faces;
}

/** What is done for a fighter whom nobody is playing. */
export function defaultAnswer(need: Need, die: Die): Answer {
  return need.kind === "roll" ? rollFaces(need, die) : need.proposal;
}

export function isFace(face: unknown, sides: number): face is number {
  return typeof face === "number" && Number.isInteger(face) && face >= 1 && face <= sides;
}

function isAdjustment({ faces, locked, pips }: AdjustNeed, adjusted: readonly number[]): boolean {
  const moves = adjusted.map((face, index) => Math.abs(face - (faces[index] ?? 0)));
  return adjusted.length === faces.length && total(moves) <= pips && moves.every((by, index) => !by || !locked[index]);
}

/** Whether an answer from outside could truly have been given. */
export function isAnswerTo(need: Need, answer: unknown): answer is Answer {
  if (need.kind === "choice") return need.options.some((option) => option.id === answer && !option.blocked);
  if (!Array.isArray(answer) || !answer.every((face) => isFace(face, need.sides))) return false;
  if (need.kind === "adjust") return isAdjustment(need, answer);
  let used = 0;
  rollFaces(need, () => answer[used++] ?? 0);
  return used === answer.length;
}

/** Runs a flow to its end. */
export function drive<Result>(flow: Flow<Result>, answer: (need: Need) => Answer): Result {
  let step = flow.next();
  while (!step.done) step = flow.next(answer(step.value));
  return step.value;
}

interface Script {
  /** Faces by the name of the roll. All of them must be used, and must be possible. */
  readonly dice?: Readonly<Record<string, readonly number[]>>;
  /** Answers by the name of the choice, or by `name@target` for one row. Any other choice, or one that is not open, takes its proposal. */
  readonly choices?: Readonly<Record<string, Answer>>;
  /** Rolls whatever is not named. */
  readonly die?: Die;
}

/** Runs a flow on given dice. Throws a `Refusal` that names any roll which does not fit. */
export function driveScripted<Result>(
  flow: Flow<Result>,
  { dice = {}, choices = {}, die = randomDie }: Script,
): Result {
  const left = new Map(Object.entries(dice).map(([name, faces]) => [name, [...faces]]));
  const made = new Set<string>();
  const result = drive(flow, (need) => {
    const faces = need.kind === "roll" ? left.get(need.name) : undefined;
    if (need.kind !== "roll" || !faces) {
      const chosen = need.kind === "roll" ? undefined : (choices[`${need.name}@${need.row}`] ?? choices[need.name]);
      return isAnswerTo(need, chosen) ? chosen : defaultAnswer(need, die);
    }
    made.add(need.name);
    return rollFaces(need, (sides) => {
      if (faces.length === 0) throw badField(`dice.${need.name}`, "too few faces");
      const face = faces.shift();
      if (!isFace(face, sides)) throw badField(`dice.${need.name}`, `a d${sides} cannot show ${String(face)}`);
      return face;
    });
  });
  for (const [name, faces] of left) {
    if (!made.has(name)) throw badField(`dice.${name}`, "this roll is never made");
    if (faces.length > 0) throw badField(`dice.${name}`, "too many faces");
  }
  return result;
}

/** A need with the key that its answer is stored under: its name, numbered if the name comes up again. */
export interface KeyedNeed {
  readonly key: string;
  readonly need: Need;
}

export interface Progress<Result> {
  /** The needs met so far, each with the answer that it took. */
  readonly answered: readonly (KeyedNeed & { readonly answer: Answer })[];
  /** What it waits for, or null once it is over. */
  readonly pending: KeyedNeed | null;
  /** All that it waits for, which is one thing for each unfinished row where there are several targets. */
  readonly allPending: readonly KeyedNeed[];
  readonly result: Result | null;
}

/** Stored faces that no longer fit, because a correction changed how many dice are rolled, are kept where they can be. */
function salvaged(need: Need, stored: unknown): Answer | undefined {
  if (isAnswerTo(need, stored)) return stored;
  if (need.kind !== "roll" || !Array.isArray(stored)) return undefined;
  const fewer = stored.slice(0, need.count) as unknown[];
  return isAnswerTo(need, fewer) ? fewer : undefined;
}

/**
 * Runs a flow on stored answers as far as they go. One that is no longer possible is asked for again.
 * `decide` may answer what has no stored answer, at the moment that it comes up.
 */
export function replay<Result>(
  flow: Flow<Result>,
  answers: Readonly<Record<string, unknown>>,
  decide?: (need: Need, key: string) => Answer | undefined,
): Progress<Result> {
  const answered: (KeyedNeed & { answer: Answer })[] = [];
  const allPending: KeyedNeed[] = [];
  const counts = new Map<string, number>();
  let step = flow.next();
  while (!step.done) {
    const need = step.value;
    const name = need.row === undefined ? need.name : `${need.name}@${keyFor(need.row)}`;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    const key = count > 1 ? `${name}_${count}` : name;
    const answer =
      salvaged(need, answers[key]) ?? (need.kind === "choice" && need.revisable ? need.proposal : decide?.(need, key));
    if (answer === undefined) allPending.push({ key, need });
    else answered.push({ key, need, answer });
    if (answer === undefined && need.row === undefined) break;
    step = flow.next(answer ?? LATER);
  }
  const result = step.done && allPending.length === 0 ? step.value : null;
  return { answered, pending: allPending[0] ?? null, allPending, result };
}
