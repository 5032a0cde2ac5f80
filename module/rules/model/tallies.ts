/** Tallies are the counters in a fighter's state: harm taken, actions spent, and whatever else a rule must count. */
import { cachedByName } from "./cache.ts";
import { keyFor } from "./terms.ts";

/** A tally is cleared when its fighter's turn starts, when a round starts, or when the fight ends. Harm stays. */
export const LIFETIMES = ["turn", "round", "fight", "harm"] as const;
export type Lifetime = (typeof LIFETIMES)[number];

const lifetimes = new Map<string, Lifetime | undefined>();

/** Gives the key that the tally is stored under. One that is a budget is labelled `Tally.<name>` in `lang/`. */
export function declareTally(name: string, lifetime: Lifetime): string {
  // Keys that are used as property names are compared without reading their letters.
  const [key = ""] = Object.keys({ [`${lifetime}:${name}`]: true });
  lifetimes.set(key, lifetime);
  return key;
}

/** One tally for each foe, weapon or action, by its id. */
export function declareTallies(name: string, lifetime: Lifetime): (id: string) => string {
  return cachedByName((id) => declareTally(`${name}:${keyFor(id)}`, lifetime));
}

/** A tally that another module wrote, or that nothing has asked for yet, still says in its key how long it lasts. */
export function lifetimeOf(key: string): Lifetime | undefined {
  if (!lifetimes.has(key))
    lifetimes.set(
      key,
      LIFETIMES.find((lifetime) => key.startsWith(`${lifetime}:`)),
    );
  return lifetimes.get(key);
}

/** Whether every turn or round starts it afresh. */
export function isShortLived(key: string): boolean {
  const lifetime = lifetimeOf(key);
  return lifetime === "turn" || lifetime === "round";
}
