/** Other people's modules. Each file speaks to one through its hooks alone, and so does nothing without it. */
import { registerAutomatedAnimations } from "./automated-animations.ts";
import { registerBabele } from "./babele.ts";
import { registerCarousel } from "./carousel.ts";
import { registerItemPiles } from "./item-piles.ts";

/** Call this as the system loads, since a module's `init` may come before the system's. */
export function registerIntegrations(): void {
  registerAutomatedAnimations();
  registerBabele();
  registerCarousel();
  registerItemPiles();
}
