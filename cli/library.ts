/** `strikeworks/rules`: the rules' own library, and the part of it that needs Node. */
export * from "../module/rules/library.ts";

export type { ParallelOptions } from "../module/rules/parallel-simulation.ts";
export { simulateInParallel } from "./threads.ts";
