import type { Battle, Simulation, SimulationOptions } from "../../rules/analysis/simulate.ts";

/** What a worker is sent. Fighters carry their own body plans, so home-made ones travel with them. */
export interface Job {
  readonly battle: Battle & { readonly ruleset: string };
  readonly options: SimulationOptions;
}

/** Plays whole fights until the time is used up. */
export function playFor(simulation: Simulation, milliseconds: number): void {
  const end = performance.now() + milliseconds;
  do simulation.play(1);
  while (simulation.left > 0 && performance.now() < end);
}
