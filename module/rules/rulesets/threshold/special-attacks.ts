import * as v from "valibot";
import { tallyLabel } from "../../engine/budget.ts";
import { drop } from "../../engine/handling.ts";
import { heldWeapons, isOffHand } from "../../engine/hands.ts";
import { choose } from "../../engine/needs.ts";
import type { Strike } from "../../engine/strike.ts";
import { ATTACKING, verbAt, type Verb } from "../../engine/verbs-and-facts.ts";
import { partsOf, type PartRole } from "../../model/body.ts";
import { tallyOf, type Fighter } from "../../model/fighter.ts";
import { wholeNumber } from "../../model/input.ts";
import { say } from "../../model/text.ts";
import { AP } from "./round.ts";
import { phrase } from "./stats.ts";

const CALLS = ["disarm", "trip", "blind"] as const;
type Call = (typeof CALLS)[number];

const CALL_FOR_ROLE: Partial<Record<PartRole, Call>> = { arm: "disarm", leg: "trip", head: "blind" };

/** What a called shot is after: as its action chose, or by the part that it is aimed at. */
export function callOf(strike: Strike): Call | undefined {
  const { aim } = strike.declaration;
  const role = aim === undefined ? undefined : strike.target.body.zones.find(({ id }) => id === aim)?.parts[0]?.role;
  return (strike.marks.call as Call | undefined) ?? (role && CALL_FOR_ROLE[role]);
}

export function isHeavyBlow(strike: Strike): boolean {
  return strike.marks.blow === "heavy";
}

function isOpenTo(target: Fighter, call: Call): boolean {
  if (call === "disarm") return heldWeapons(target).length > 0;
  return call === "blind" || partsOf(target.body).some(({ role }) => role === "leg");
}

export function landCalledShot({ exchange, target }: Strike, call: Call): void {
  if (call === "trip") return exchange.afflict(target.id, "prone");
  // Blind for a round is blind through the whole of their next turn.
  if (call === "blind") return exchange.afflict(target.id, "blinded", { until: "turnEnd", count: 1 });
  const held = heldWeapons(target);
  const weapon = held.find(({ id }) => !isOffHand(target, id)) ?? held[0];
  if (weapon) drop(exchange, target.id, weapon);
}

export const VERBS: Record<string, Verb> = {
  /** Takes the penalty for a called shot, and asks what it is meant to do. */
  callShot: verbAt(["attack"], {}, function* ({ strike, self }) {
    if (!strike || callOf(strike)) return;
    const open = CALLS.filter((call) => isOpenTo(strike.target, call));
    const chosen = yield* choose({
      kind: "choice",
      name: strike.rollName("call"),
      who: self,
      prompt: phrase("Prompt.call"),
      options: open.map((id) => ({ id, label: phrase(`Call.${id}`) })),
      proposal: open[0] ?? "blind",
    });
    strike.marks = { ...strike.marks, call: open.find((call) => call === chosen) ?? "blind" };
  }),

  /** For `ap` more, a hit does the next step of damage, up to core. */
  heavyBlow: verbAt(ATTACKING, { ap: v.optional(wholeNumber(0, 20)) }, ({ exchange, strike, self }, { ap = 0 }) => {
    if (!strike) return;
    strike.marks = { ...strike.marks, blow: "heavy" };
    const fighter = exchange.fighter(self);
    const budget = exchange.ruleset.budgets(fighter)[AP];
    if (exchange.round === 0 || budget === undefined) return;
    if (tallyOf(fighter, AP) + ap > budget) exchange.advise(self, say("Obstacle.Spent", { budget: tallyLabel(AP) }));
    exchange.spend(self, AP, ap);
  }),
};
