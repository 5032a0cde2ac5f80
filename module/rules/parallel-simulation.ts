/** Shares a simulation's fights among threads. The browser and Node each supply the threads, as a `ThreadHost`. */
import * as v from "valibot";
import { Simulation, type Batch, type Battle, type SimulationOptions } from "./analysis/simulate.ts";
import type { SimulationResult, Totals } from "./analysis/simulation-results.ts";
import { facts, verbs } from "./engine/verbs-and-facts.ts";
import { read, wholeNumber } from "./model/input.ts";
import { SHIPPED_RULESETS } from "./register.ts";
import { STANDARD_FACTS, STANDARD_VERBS } from "./vocabulary/index.ts";

/** A simulation as plain JSON. Fighters carry their own body plans, so home-made ones travel with them. */
export interface Job {
  readonly battle: Battle & { readonly ruleset: string };
  readonly options: SimulationOptions;
}

/** A worker is sent the job, as JSON text, and then ranges of its fights. */
export type WorkerRequest = string | { readonly from: number; readonly to: number };

/** The answer to the job is null, which says that the worker is ready. */
export type WorkerReply = { readonly from: number; readonly totals: Totals; readonly milliseconds: number } | null;

export interface WorkerHandle {
  post(request: WorkerRequest): void;
  stop(): void;
}

export interface ThreadHost {
  readonly cores: number;
  /** Whether the calling thread plays beside its workers. A page does not, since it has a map to draw. */
  readonly callerPlays: boolean;
  /** Whether its workers outlive a job, so that even a small one is worth giving to them. */
  readonly keepsWorkers?: boolean;
  /** Starts a worker that answers its messages with `answerRequests`. */
  startWorker(onReply: (reply: WorkerReply) => void, onError: () => void): WorkerHandle;
  /** Lets messages and input through. `idle` says that the caller is only waiting for its workers. */
  pause(idle: boolean): Promise<void>;
}

export interface ParallelOptions extends SimulationOptions {
  /** The most threads that play at once. It is one for each core if left out. */
  readonly threads?: number;
  /** Stops the run, which then resolves to the result of the fights played so far. An `AbortSignal` will do. */
  readonly signal?: { readonly aborted: boolean };
}

const ThreadsSchema = v.optional(wholeNumber(1, 1024));

/** The size of a job is its fights times its fighters. A page plays one this small sooner than a worker could start. */
const SMALL_JOB = 100;
/** Each thread must load and compile the rules for itself, which pays only if it has a job of this size to play. */
const SIZE_PER_THREAD = 2000;
const SIZE_PER_KEPT_THREAD = 400;
/** How long the calling thread plays before it pauses. */
const SLICE_MS = 30;
/** How long a range should take a worker. It has a second range in hand, so it stays busy through a slice. */
const RANGE_MS = 40;

/** A worker loads only the system, so it knows no ruleset, verb or fact that someone else has registered. */
export function suitsWorker({ ruleset, fighters }: Battle): boolean {
  if (!SHIPPED_RULESETS.some((each) => each === ruleset || each.id === ruleset)) return false;
  const own = SHIPPED_RULESETS.flatMap((each) => [each.verbs ?? {}, each.facts ?? {}]);
  const shipped = new Set([...STANDARD_VERBS, ...STANDARD_FACTS, ...own].flatMap((group) => Object.keys(group)));
  const foreign = [...verbs.keys(), ...facts.keys()].filter((name) => !shipped.has(name));
  const written = JSON.stringify(fighters);
  return !foreign.some((name) => written.includes(JSON.stringify(name)));
}

/** The worker's side: returns the function that handles each of its messages. */
export function answerRequests(post: (reply: WorkerReply) => void): (request: WorkerRequest) => void {
  let simulation: Simulation;
  return (request) => {
    if (typeof request === "string") {
      const { battle, options } = JSON.parse(request) as Job;
      simulation = new Simulation(battle, options);
      return post(null);
    }
    const started = Date.now();
    const totals = simulation.playRange(request.from, request.to);
    post({ from: request.from, totals, milliseconds: Date.now() - started });
  };
}

/** Hands a simulation's fights out in order, to whichever thread is free. */
class WorkerPool {
  readonly #simulation: Simulation;
  readonly #fights: number;
  #workers: WorkerHandle[] = [];
  /** The number of the first fight that no thread has been given. */
  #next: number;

  constructor(simulation: Simulation, upTo: number) {
    this.#simulation = simulation;
    this.#next = simulation.played;
    this.#fights = upTo;
  }

  get size(): number {
    return this.#workers.length;
  }

  start(host: ThreadHost, count: number, job: Job): void {
    const written = JSON.stringify(job);
    try {
      while (this.size < count) {
        const worker: WorkerHandle = host.startWorker(
          (reply) => this.#receive(worker, reply),
          () => this.stop(),
        );
        this.#workers.push(worker);
        worker.post(written);
      }
    } catch {
      // Some hosts serve systems from another origin, where no worker may start.
      this.stop();
    }
  }

  /** From here on the caller plays whatever is not yet counted, so a worker that fails loses nothing. */
  stop(): void {
    for (const worker of this.#workers.splice(0)) worker.stop();
    this.#next = this.#fights;
  }

  /** Plays one fight in this thread. Once all are handed out, it plays those that are awaited rather than sit idle. */
  playHere(): void {
    const from = this.#next < this.#fights ? this.#next++ : this.#simulation.played;
    this.#simulation.merge(from, this.#simulation.playRange(from, from + 1));
  }

  #receive(worker: WorkerHandle, reply: WorkerReply): void {
    if (reply) {
      this.#simulation.merge(reply.from, reply.totals);
      this.#handOut(worker, (reply.totals.fights * RANGE_MS) / Math.max(1, reply.milliseconds));
    } else {
      this.#handOut(worker, 1);
      this.#handOut(worker, 1);
    }
  }

  #handOut(worker: WorkerHandle, wanted: number): void {
    const [from, left] = [this.#next, this.#fights - this.#next];
    if (left === 0) return;
    // Ranges shrink toward the end, so that the workers finish together.
    this.#next += Math.ceil(Math.min(wanted, left / (2 * this.size)));
    worker.post({ from, to: this.#next });
  }
}

function workersFor(size: number, threads: number, { callerPlays, keepsWorkers }: ThreadHost): number {
  if (size <= SMALL_JOB && !keepsWorkers) return 0;
  const wanted = Math.ceil(size / (keepsWorkers ? SIZE_PER_KEPT_THREAD : SIZE_PER_THREAD));
  return Math.min(threads, wanted) - Number(callerPlays);
}

/** Plays a batch of a simulation's fights, and calls `report` whenever more of them have been counted. */
export async function playOn(
  host: ThreadHost,
  { simulation, battle, options, upTo }: Batch,
  { threads, signal }: Pick<ParallelOptions, "threads" | "signal">,
  report: () => void,
): Promise<void> {
  const most = read(ThreadsSchema, threads, "threads") ?? host.cores;
  const pool = new WorkerPool(simulation, upTo);
  const workers = workersFor((upTo - simulation.played) * battle.fighters.length, most, host);
  if (workers > 0 && !signal?.aborted && suitsWorker(battle))
    pool.start(host, workers, { battle: { ...battle, ruleset: simulation.result.ruleset }, options });
  try {
    for (let reported = simulation.played; reported < upTo && !signal?.aborted; reported = simulation.played) {
      const idle = pool.size > 0 && !host.callerPlays;
      const end = Date.now() + SLICE_MS;
      if (!idle)
        do pool.playHere();
        while (simulation.played < upTo && Date.now() < end);
      await host.pause(idle);
      if (simulation.played > reported) report();
    }
  } finally {
    pool.stop();
  }
}

/** As `simulate`, with the same result for a seed however many threads play. `report` is given the result so far. */
export async function simulateOn(
  host: ThreadHost,
  battle: Battle,
  { threads, signal, ...options }: ParallelOptions,
  report: (result: SimulationResult, fights: number) => void,
): Promise<SimulationResult> {
  const simulation = new Simulation(battle, options);
  const upTo = simulation.left;
  await playOn(host, { simulation, battle, options, upTo }, { threads, signal }, () => report(simulation.result, upTo));
  return simulation.result;
}
