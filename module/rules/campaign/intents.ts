/** What a fighter does, or what befalls them, that is neither a strike nor an action. Each becomes plain steps. */
import { abilityName, isAttribute } from "../engine/contest.ts";
import type { Declaration } from "../engine/declaration.ts";
import type { Timing } from "../model/action.ts";
import type { Fighter } from "../model/fighter.ts";
import type { Aspect } from "../model/terms.ts";
import { Refusal, say } from "../model/text.ts";

export type StepsIntent = Required<Pick<Declaration, "steps" | "label">>;

/** A test of an attribute or skill: `against` an ability of the target's, or else against a difficulty on a d20. */
export interface Check {
  readonly ability: string;
  readonly against?: string;
  readonly difficulty?: number;
}

export const DIFFICULTIES = { easy: 5, ordinary: 10, hard: 15, daunting: 20, heroic: 25 } as const;

export const BONUS_TIMINGS = {
  all: ["attack", "attacked", "contest", "contested"],
  attacks: ["attack"],
  defenses: ["attacked"],
  contests: ["contest", "contested"],
} as const satisfies Record<string, readonly Timing[]>;

export interface Bonus {
  /** Tells it from the fighter's other bonuses. */
  readonly id: string;
  readonly name: string;
  /** Points on a d20; below zero for a penalty. */
  readonly by: number;
  readonly on: keyof typeof BONUS_TIMINGS;
  /** Null lasts until it is removed. */
  readonly rounds: number | null;
}

export function checkIntent(fighter: Fighter, { ability, ...terms }: Check): StepsIntent {
  if (!isAttribute(ability) && !Object.hasOwn(fighter.skills, ability))
    throw new Refusal(say("Campaign.Refusal.NoSuchAbility", { name: fighter.name, ability }));
  return { steps: [{ do: "contest", with: ability, ...terms }], label: abilityName(ability, fighter) };
}

export function restIntent(hours: number): StepsIntent {
  return { steps: [{ do: "rest", hours }], label: say("Campaign.Tool.rest") };
}

export function damageIntent(by: number, aspect: Aspect): StepsIntent {
  return { steps: [{ do: "hurt", on: "self", by, aspect, exact: true }], label: say("Campaign.Tool.damage") };
}

export function healingIntent(by: number): StepsIntent {
  return { steps: [{ do: "heal", by, exact: true }], label: say("Campaign.Tool.heal") };
}

export function fallIntent(feet: number): StepsIntent {
  return { steps: [{ do: "fall", feet }], label: say("Campaign.Tool.fall") };
}

export function bonusIntent({ id, name, by, on, rounds }: Bonus): StepsIntent {
  const steps = BONUS_TIMINGS[on].map((at) => ({ do: "bonus", at, by }));
  const lasting = rounds === null ? { until: "removed" } : { until: "round", count: rounds };
  return { steps: [{ do: "grant", slot: id, steps, ...lasting }], label: name };
}
