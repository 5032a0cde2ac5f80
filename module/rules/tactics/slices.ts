/**
 * Lets a page make a costly decision a little at a time. A policy cannot be put down, but it keeps every trial that it
 * has made. So it is broken off when its time is up, and soon comes back to the same place when it is asked again.
 */

const SLICE_MS = 30;
/** Each slice is longer than the last by this factor, so that even a policy that keeps nothing comes to an end. */
const GROWTH = 1.05;

class SliceOver extends Error {}

/** Its time runs from the first new trial, so that going over old ground does not use it up. */
let slice: { readonly milliseconds: number; began?: number } | null = null;

/** A policy calls this before costly work whose result it will keep. It does nothing outside `inSlices`. */
export function mayBreakOff(): void {
  if (!slice) return;
  slice.began ??= Date.now();
  if (Date.now() - slice.began > slice.milliseconds) throw new SliceOver();
}

/** Makes `attempt` until it is not broken off, and yields null in between. */
export function* inSlices<Result>(attempt: () => Result): Generator<null, Result> {
  for (let milliseconds = SLICE_MS; ; milliseconds *= GROWTH) {
    try {
      slice = { milliseconds };
      return attempt();
    } catch (error) {
      if (!(error instanceof SliceOver)) throw error;
    } finally {
      slice = null;
    }
    yield null;
  }
}
