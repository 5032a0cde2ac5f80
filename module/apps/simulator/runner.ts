import { pause } from "../../platform/pause.ts";
import { currentRuleset } from "../../referee/world/settings.ts";
import type { SimulationResult } from "../../rules/analysis/simulation-results.ts";
import { withHarmCarried } from "../../rules/campaign/switching.ts";
import { rulesetById } from "../../rules/engine/registry.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { simulateOn, type Job, type ThreadHost, type WorkerReply } from "../../rules/parallel-simulation.ts";

/** How often the charts are redrawn while workers play. */
const REPORT_MS = 100;

export const WEB_WORKERS: ThreadHost = {
  cores: globalThis.navigator?.hardwareConcurrency ?? 1,
  callerPlays: false,
  startWorker(onReply, onError) {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }: MessageEvent<WorkerReply>) => onReply(data));
    worker.addEventListener("error", onError);
    return { post: (request) => worker.postMessage(request), stop: () => worker.terminate() };
  },
  pause: (idle) => pause(idle ? REPORT_MS : 0),
};

/**
 * Plays a job without holding up the page, and reports the result so far until it is done or cancelled.
 * `hurtUnder` is the ruleset in whose terms the fighters' harm is recorded.
 */
export async function run(
  { battle, options }: Job,
  report: (result: SimulationResult) => void,
  signal: AbortSignal,
  hurtUnder: Ruleset = currentRuleset(),
): Promise<void> {
  const fighters = withHarmCarried(battle.fighters, hurtUnder, rulesetById(battle.ruleset));
  await simulateOn(WEB_WORKERS, { ...battle, fighters }, { ...options, signal }, (result) => report(result));
}
