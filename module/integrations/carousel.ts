/** Shows health and budgets in Carousel Combat Tracker: https://github.com/theripper93/combat-tracker-dock */
import { localize } from "../platform/text.ts";
import { SYSTEM_ID } from "../referee/world/settings.ts";
import { allowancesOf, budgetName } from "../rules/engine/budget.ts";
import { rulesets } from "../rules/engine/registry.ts";
import { fighterFrom } from "../rules/model/stored.ts";
import { say } from "../rules/model/text.ts";

interface Attribute {
  /** A path below the actor's `system`. The module finds `max` beside it. */
  readonly attr: string;
  readonly icon: string;
  readonly units: string;
}

interface CarouselConfig {
  defaultAttributesConfig: () => Record<string, Attribute[]>;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "combat-tracker-dock-init": (config: CarouselConfig) => void;
    }
  }
}

/** Every ruleset's budgets are listed, so that a switch needs no new settings. The module skips what an actor lacks. */
function attributes(): Attribute[] {
  const anyone = fighterFrom({ name: "", type: "npc", system: {}, items: [] }, { id: "anyone" });
  const budgets = rulesets().flatMap((ruleset) => allowancesOf({ ruleset }, anyone));
  const labels = new Map(budgets.map(({ key, label }) => [budgetName(key), localize(label)]));
  return [
    { attr: "health.value", icon: "fa-solid fa-heart", units: localize(say("Modules.Health")) },
    ...Array.from(labels, ([name, units]) => ({ attr: `budgets.${name}.value`, icon: "fa-solid fa-bolt", units })),
  ];
}

export function registerCarousel(): void {
  Hooks.once("combat-tracker-dock-init", (config) => {
    const others = config.defaultAttributesConfig;
    config.defaultAttributesConfig = () => ({ ...others(), [SYSTEM_ID]: attributes() });
  });
}
