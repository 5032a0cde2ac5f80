import { registerBodyPlan } from "../../../rules/model/body-plans.ts";
import { answer, type Request } from "./request.ts";

self.addEventListener("message", ({ data }: MessageEvent<Request>) => {
  data.plans.forEach(registerBodyPlan);
  self.postMessage(answer(data));
});
