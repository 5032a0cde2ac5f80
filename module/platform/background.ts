import type { Work } from "../rules/probability/work.ts";
import { pause } from "./pause.ts";

const SLICE_MS = 8;

/** Does some work between the page's other tasks. Undefined once it is no longer wanted. */
export async function inBackground<Result>(work: Work<Result>, isWanted: () => boolean): Promise<Result | undefined> {
  for (await pause(); isWanted(); await pause())
    for (const start = performance.now(); performance.now() - start < SLICE_MS;) {
      const step = work.next();
      if (step.done) return step.value;
    }
  return undefined;
}
