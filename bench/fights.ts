/** Times 1,000 Warband fights by the clock on every core. Each ruleset is timed by running this file in a new process. */
import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import type * as Library from "../cli/library.ts";
import { loadContent } from "../scripts/content/index.ts";
import { fightersOf } from "../scripts/content/sample-fights.ts";
import { inProject } from "../scripts/project.ts";
import { baselineSlice, warmUpBaseline, type Cost } from "./baseline.ts";
import { median, written, type Figure } from "./figures.ts";

const THIS_FILE = fileURLToPath(import.meta.url);
const FIGHTS = 1000;
const MOST_ROUNDS = 110_000;
const SLICES = 21;
const WORKERS_GONE_MS = 200;

export function builtLibrary(): Promise<typeof Library> {
  return import(pathToFileURL(inProject("dist", "lib", "rules.js")).href) as Promise<typeof Library>;
}

/** From a cold start, as a user meets it, and including the start of the workers. */
async function timeFights(ruleset: string): Promise<Cost> {
  const warband = loadContent().fights.find(({ name }) => name === "Goblin Warband");
  if (!warband) throw new Error('"Goblin Warband" is no longer shipped.');
  const { simulateInParallel } = await builtLibrary();
  const fighters = fightersOf(warband);
  warmUpBaseline();
  const before = Array.from({ length: SLICES }, baselineSlice);
  const started = performance.now();
  await simulateInParallel({ ruleset, fighters }, { fights: FIGHTS });
  const microseconds = (performance.now() - started) * 1000;
  // The baseline counts the processor time of the whole process, so the workers must be gone first.
  await setTimeout(WORKERS_GONE_MS);
  const after = Array.from({ length: SLICES }, baselineSlice);
  return { microseconds, rounds: microseconds / median([...before, ...after]) };
}

export async function clockFigures(): Promise<Figure[]> {
  return (await builtLibrary()).rulesets().map(({ id }) => {
    const printed = execFileSync(process.execPath, ["--import", "tsx", THIS_FILE, id], { encoding: "utf8" });
    const { microseconds, rounds } = JSON.parse(printed) as Cost;
    const detail = `${written(microseconds / 1_000_000)} s on ${availableParallelism()} cores; baseline ${written(microseconds / rounds)} µs`;
    return {
      name: `1,000 fights by the clock, ${id}`,
      value: rounds,
      unit: "rounds",
      target: { atMost: MOST_ROUNDS },
      detail,
    };
  });
}

const [, script, ruleset] = process.argv;
if (script === THIS_FILE && ruleset) console.log(JSON.stringify(await timeFights(ruleset)));
