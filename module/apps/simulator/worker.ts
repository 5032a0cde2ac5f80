import { Simulation } from "../../rules/library.ts";
import { playFor, type Job } from "./slices.ts";

const MILLISECONDS_PER_REPORT = 150;

addEventListener("message", ({ data: { battle, options } }: MessageEvent<Job>) => {
  const simulation = new Simulation(battle, options);
  while (simulation.left > 0) {
    playFor(simulation, MILLISECONDS_PER_REPORT);
    postMessage(simulation.result);
  }
});
