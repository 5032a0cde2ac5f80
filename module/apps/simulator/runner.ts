import { pause } from "../../platform/pause.ts";
import { currentRuleset } from "../../referee/world/settings.ts";
import { Simulation } from "../../rules/analysis/simulate.ts";
import type { SimulationResult } from "../../rules/analysis/simulation-results.ts";
import { withHarmCarried } from "../../rules/campaign/switching.ts";
import { rulesetById } from "../../rules/engine/registry.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { facts, verbs } from "../../rules/engine/verbs-and-facts.ts";
import { SHIPPED_RULESETS } from "../../rules/register.ts";
import { STANDARD_FACTS, STANDARD_VERBS } from "../../rules/vocabulary/index.ts";
import { playFor, type Job } from "./slices.ts";

const MILLISECONDS_PER_SLICE = 30;

type Report = (result: SimulationResult) => void;

/** A worker loads only the system, so it knows nothing that another module has registered. */
export function suitsWorker({ ruleset, fighters }: Job["battle"]): boolean {
  const own = SHIPPED_RULESETS.flatMap((each) => [each.verbs ?? {}, each.facts ?? {}]);
  const shipped = new Set([...STANDARD_VERBS, ...STANDARD_FACTS, ...own].flatMap((group) => Object.keys(group)));
  const foreign = [...verbs.keys(), ...facts.keys()].filter((name) => !shipped.has(name));
  const written = JSON.stringify(fighters);
  return (
    SHIPPED_RULESETS.some(({ id }) => id === ruleset) && !foreign.some((name) => written.includes(JSON.stringify(name)))
  );
}

/** Resolves to false if the worker could not see it through. */
async function runInWorker(job: Job, fights: number, report: Report, signal: AbortSignal): Promise<boolean> {
  let worker: Worker | undefined;
  try {
    const started = (worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
    return await new Promise<boolean>((resolve) => {
      signal.addEventListener("abort", () => resolve(true));
      started.addEventListener("error", () => resolve(false));
      started.addEventListener("message", ({ data }: MessageEvent<SimulationResult>) => {
        report(data);
        if (data.fights === fights) resolve(true);
      });
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker takes none
      started.postMessage(JSON.parse(JSON.stringify(job)));
    });
  } catch {
    // Some hosts serve systems from another origin, where no worker may start.
    return false;
  } finally {
    worker?.terminate();
  }
}

/** Plays a job without holding up the page, and reports the result so far until it is done or called off. */
export async function run(
  { battle, options }: Job,
  report: Report,
  signal: AbortSignal,
  hurtUnder: Ruleset = currentRuleset(),
): Promise<void> {
  const fighters = withHarmCarried(battle.fighters, hurtUnder, rulesetById(battle.ruleset));
  const job = { battle: { ...battle, fighters }, options };
  const simulation = new Simulation(job.battle, job.options);
  if (signal.aborted) return;
  if (suitsWorker(job.battle) && (await runInWorker(job, simulation.left, report, signal))) return;
  while (simulation.left > 0 && !signal.aborted) {
    playFor(simulation, MILLISECONDS_PER_SLICE);
    report(simulation.result);
    await pause();
  }
}
