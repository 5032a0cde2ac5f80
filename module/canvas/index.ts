import { registerAdvice } from "./advice.ts";
import { registerFacing } from "./facing.ts";
import { registerFloats } from "./floats.ts";
import { registerVantages } from "./vantages.ts";
import { registerOverlay } from "./overlay.ts";
import { registerRuler } from "./ruler.ts";
import { registerTracker } from "./tracker.ts";

export function registerCanvas(): void {
  registerOverlay();
  registerVantages();
  registerAdvice();
  registerFacing();
  registerRuler();
  registerFloats();
  registerTracker();
}
