import { registerFacing } from "./facing.ts";
import { registerOverlay } from "./overlay.ts";
import { registerTracker } from "./tracker.ts";

export function registerCanvas(): void {
  registerOverlay();
  registerFacing();
  registerTracker();
}
