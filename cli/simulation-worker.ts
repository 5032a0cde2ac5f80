import { parentPort } from "node:worker_threads";
import catalogue from "virtual:catalogue";
import { answerRequests } from "../module/rules/parallel-simulation.ts";
import { registerShipped } from "../module/rules/register.ts";

registerShipped(catalogue);
parentPort?.on(
  "message",
  answerRequests((reply) => parentPort?.postMessage(reply)),
);
