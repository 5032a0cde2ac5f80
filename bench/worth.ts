/** What each action adds to a fighter's chance in a fight that suits it. Seeded, so it is the same on any machine. */
import { registerShipped, SHIPPED_RULESETS } from "../module/rules/register.ts";
import { loadContent } from "../scripts/content/index.ts";
import { WORTH_SCENES } from "../scripts/content/worth-scenes.ts";
import { isOffered, itemsOf, worthOf } from "../scripts/content/worth.ts";
import type { Figure } from "./figures.ts";

const DUELS = 200;

export function worthFigures(): Figure[] {
  const content = loadContent();
  registerShipped(content.actions);
  const items = itemsOf(content);
  return [...WORTH_SCENES.keys()].map((slug) => {
    const gains = SHIPPED_RULESETS.filter((ruleset) => isOffered(ruleset, slug)).map((ruleset) => {
      const { plain, withIt } = worthOf(items, ruleset, slug, DUELS);
      return { id: ruleset.id, gain: Math.round(100 * (withIt - plain)) };
    });
    const value = Math.min(...gains.map(({ gain }) => gain));
    const detail = gains.map(({ id, gain }) => `${id} ${gain}`).join(", ");
    return { name: `${slug}, least gain`, value, unit: "points", target: null, detail };
  });
}
