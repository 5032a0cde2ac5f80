import {
  EncounterSearch,
  type BuiltEncounter,
  type EncounterOptions,
  type EncounterOrder,
} from "./analysis/build-encounter.ts";
import { keepingWorkers } from "./kept-workers.ts";
import { playOn, type ParallelOptions, type ThreadHost } from "./parallel-simulation.ts";

export type ParallelEncounterOptions = EncounterOptions & Pick<ParallelOptions, "threads" | "signal">;

/** As `buildEncounter`, with the same result however many threads play. If it is stopped, it gives the best so far. */
export async function buildEncounterOn(
  host: ThreadHost,
  order: EncounterOrder,
  { threads, signal, onProgress, ...options }: ParallelEncounterOptions,
): Promise<BuiltEncounter> {
  const search = new EncounterSearch(order, options);
  const keeper = keepingWorkers(host);
  try {
    for (let batch = search.next(); batch && !signal?.aborted; batch = search.next())
      await playOn(keeper, batch, { threads, signal }, () => onProgress?.(search.progress));
  } finally {
    keeper.close();
  }
  onProgress?.(1);
  return search.result;
}
