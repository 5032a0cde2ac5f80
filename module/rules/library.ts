/** The public API and the simulator. `cli/library.ts` adds what needs Node, to make `strikeworks/rules`. */
export * from "./index.ts";

export { simulate, Simulation, type Battle, type SimulationOptions } from "./analysis/simulate.ts";
export type { SimulationResult } from "./analysis/simulation-results.ts";
export { cunning, type CunningOptions } from "./tactics/cunning/policy.ts";
export type { TacticsChoice } from "./tactics/sides.ts";
export {
  buildEncounter,
  type BuiltEncounter,
  type EncounterOptions,
  type EncounterOrder,
} from "./analysis/build-encounter.ts";
