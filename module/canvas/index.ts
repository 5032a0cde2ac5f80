import { registerAdvice } from "./advice.ts";
import { registerFacing } from "./facing.ts";
import { registerFloats } from "./floats.ts";
import { registerOutlooks } from "./outlooks.ts";
import { registerOverlay } from "./overlay.ts";
import { registerRuler } from "./ruler.ts";
import { registerTracker } from "./tracker.ts";

export function registerCanvas(): void {
  registerOverlay();
  registerOutlooks();
  registerAdvice();
  registerFacing();
  registerRuler();
  registerFloats();
  registerTracker();
}
