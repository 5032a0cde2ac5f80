/** `strikeworks/rules`: the rules' own library, and the part of it that needs Node. */
export * from "../module/rules/library.ts";

export type { ParallelOptions } from "../module/rules/parallel-simulation.ts";
export type { ParallelEncounterOptions } from "../module/rules/parallel-encounter.ts";
export { buildEncounterInParallel, simulateInParallel } from "./threads.ts";
