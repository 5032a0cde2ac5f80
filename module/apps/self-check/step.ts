import { pause } from "../../platform/pause.ts";
import { localize, wordsUnder } from "../../platform/text.ts";
import { Refusal, say, type PhraseData } from "../../rules/model/text.ts";

const TIMEOUT_MS = { wait: 15_000, step: 60_000 };
const POLL_MS = 50;
const MOST_LOGGED = 3;
const STACK_LINES = 4;

export interface Step {
  readonly name: string;
  /** Throws if the step fails. */
  run(): Promise<unknown>;
}

export interface Result {
  readonly name: string;
  readonly outcome: "passed" | "failed" | "skipped";
  readonly notes: readonly string[];
}

/** The step could not be tried, which is no fault of its own. */
export class Skipped extends Error {}

export const checkWord = wordsUnder("SelfCheck");

export function ensure(holds: unknown, problem: string, data?: PhraseData): asserts holds {
  if (!holds) throw new Refusal(say(`SelfCheck.Problem.${problem}`, data));
}

/** Waits for something that Foundry does in its own time, such as drawing a message. */
export async function eventually<Found>(find: () => Found, problem: string, data?: PhraseData): Promise<Found & {}> {
  const deadline = Date.now() + TIMEOUT_MS.wait;
  while (!find() && Date.now() < deadline) await pause(POLL_MS);
  const found = find();
  ensure(found, problem, data);
  return found;
}

function describe(problem: unknown): string {
  if (problem instanceof Refusal) return localize(problem.reason);
  if (problem instanceof Skipped) return problem.message;
  if (!(problem instanceof Error)) return String(problem);
  const frames = (problem.stack ?? "").split("\n").filter((line) => /:\d+:\d+/.test(line));
  // The report is for pasting in public, so it leaves out the server's address.
  return [String(problem), ...frames.slice(0, STACK_LINES)].join("\n").replaceAll(location.origin, "");
}

/** Foundry catches errors in hooks and in preparing data, so the console is the only place where they show. */
export async function runStep(step: Step): Promise<Result> {
  const { error, warn } = console;
  const [errors, warnings] = [new Set<string>(), new Set<string>()];
  const recording =
    (log: typeof error, into: Set<string>): typeof error =>
    (...parts: unknown[]): void => {
      if (into.size < MOST_LOGGED) into.add(parts.map(describe).join(" "));
      log.apply(console, parts);
    };
  Object.assign(console, { error: recording(error, errors), warn: recording(warn, warnings) });
  const { promise: timedOut, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(() => reject(new Refusal(say("SelfCheck.Problem.TooSlow"))), TIMEOUT_MS.step);
  const { name } = step;
  try {
    await Promise.race([step.run(), timedOut]);
    return { name, outcome: errors.size > 0 ? "failed" : "passed", notes: [...errors, ...warnings] };
  } catch (problem) {
    const outcome = problem instanceof Skipped ? "skipped" : "failed";
    return { name, outcome, notes: [describe(problem), ...errors, ...warnings] };
  } finally {
    clearTimeout(timer);
    Object.assign(console, { error, warn });
  }
}
