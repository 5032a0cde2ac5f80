import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { BuiltEncounter, EncounterOrder } from "../module/rules/analysis/build-encounter.ts";
import type { Battle } from "../module/rules/analysis/simulate.ts";
import type { SimulationResult } from "../module/rules/analysis/simulation-results.ts";
import { type ParallelEncounterOptions, buildEncounterOn } from "../module/rules/parallel-encounter.ts";
import { type ParallelOptions, type ThreadHost, simulateOn } from "../module/rules/parallel-simulation.ts";

/** The build puts it beside the library and the command. */
const WORKER_FILE = "./simulation-worker.js";

const NODE_THREADS: ThreadHost = {
  cores: availableParallelism(),
  callerPlays: true,
  startWorker(onReply, onError) {
    // A worker would inherit Node's own flags, and refuses to start with some, such as `--input-type`.
    const worker = new Worker(new URL(WORKER_FILE, import.meta.url), { execArgv: [] });
    worker.on("message", onReply).on("error", onError);
    return { post: (request) => worker.postMessage(request), stop: () => void worker.terminate() };
  },
  pause: () => setImmediate(),
};

/** As `simulate`, on every core. The same seed gives the same result however many there are. */
export function simulateInParallel(
  battle: Battle,
  { onProgress, ...options }: ParallelOptions & { readonly onProgress?: (played: number, fights: number) => void } = {},
): Promise<SimulationResult> {
  return simulateOn(NODE_THREADS, battle, options, (result, fights) => onProgress?.(result.fights, fights));
}

/** As `buildEncounter`, on every core, with the same result. */
export function buildEncounterInParallel(
  order: EncounterOrder,
  options: ParallelEncounterOptions,
): Promise<BuiltEncounter> {
  return buildEncounterOn(NODE_THREADS, order, options);
}
