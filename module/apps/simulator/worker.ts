import catalogue from "virtual:catalogue";
import { answerRequests, type WorkerRequest } from "../../rules/parallel-simulation.ts";
import { registerShipped } from "../../rules/register.ts";

registerShipped(catalogue);
const answer = answerRequests((reply) => postMessage(reply));
addEventListener("message", ({ data }: MessageEvent<WorkerRequest>) => answer(data));
