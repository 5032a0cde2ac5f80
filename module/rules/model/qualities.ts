/** The steps that a weapon's qualities add to each of its strikes. */
import type { Step } from "./action.ts";
import type { WEAPON_QUALITIES } from "./terms.ts";

const QUALITY_STEPS: Record<(typeof WEAPON_QUALITIES)[number], readonly Step[]> = {
  "armor-piercing": [{ at: "attack", do: "waive", rule: "halfArmor" }],
  bleeding: [{ at: "afterAttack", do: "linger", by: 1, turns: 3, aspect: "edged", when: { damage: 1 } }],
  entangling: [{ at: "afterAttack", do: "afflict", condition: "entangled", when: { hit: true, sizeLead: -1 } }],
  slow: [
    {
      at: "afterAttack",
      do: "grant",
      slot: "slow",
      until: "turnStart",
      steps: [{ at: "always", do: "boon", name: "noAttack" }],
    },
  ],
  couched: [{ at: "attack", do: "impact", by: { of: "mountMoved", max: 6 }, when: { mountMoved: 2 } }],
};

export function stepsOfQuality(trait: string): readonly Step[] | undefined {
  return Object.hasOwn(QUALITY_STEPS, trait) ? QUALITY_STEPS[trait as keyof typeof QUALITY_STEPS] : undefined;
}
