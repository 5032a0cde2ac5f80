import { registerBodyPlan } from "../../../rules/model/body-plans.ts";
import { answer, type Request } from "./answer.ts";

self.addEventListener("message", ({ data }: MessageEvent<Request>) => {
  data.plans.forEach(registerBodyPlan);
  self.postMessage(answer(data));
});
