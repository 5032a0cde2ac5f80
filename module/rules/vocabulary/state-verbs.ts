import * as v from "valibot";
import { actionsLeftKey } from "../engine/action-count.ts";
import { subjectOf, type ActionUse } from "../engine/action-use.ts";
import { hurt, shrugsOff } from "../engine/afflictions.ts";
import { inOwnPoints } from "../engine/health.ts";
import type { Flow } from "../engine/needs.ts";
import { offerOnKnockdown } from "../engine/offers.ts";
import { verb, verbAt, withSubject, type Verb } from "../engine/verbs-and-facts.ts";
import { PART_ROLES, partsOf } from "../model/body.ts";
import { CONDITION_IDS } from "../model/conditions.ts";
import { has, levelOf, tallyOf } from "../model/fighter.ts";
import { RELATION_KINDS, type Lasting } from "../model/state.ts";
import { ASPECTS, keyFor } from "../model/terms.ts";
import { say } from "../model/text.ts";
import { amountOf, AmountSchema, flag, innerSteps, number, word, type Amount } from "./parameters.ts";

const LASTING = {
  until: v.optional(v.picklist(["turnStart", "turnEnd", "round", "fight", "removed"])),
  count: v.optional(AmountSchema),
};

function* lastingOf(use: ActionUse, until: Lasting["until"], count: Amount = 1): Flow<Lasting> {
  return { until, count: yield* amountOf(use, count) };
}

/** Facts that are already counted in the ruleset's own points of health. */
const OWN_POINTS = ["damage", "reboundDamage", "pastHalfWound"];

/** Points of health, as a like share of it in every ruleset. With `exact`, they are taken as they stand. */
function* pointsOf(use: ActionUse, { by, exact }: { by: Amount; exact?: boolean | undefined }): Flow<number> {
  const amount = yield* amountOf(use, by);
  const isOwn = exact || (typeof by !== "number" && OWN_POINTS.includes(by.of ?? ""));
  return isOwn ? amount : inOwnPoints(use.exchange.ruleset, amount);
}

/** Verbs that leave something on a fighter. */
export const STATE_VERBS: Record<string, Verb> = {
  /**
   * With `stacks`, a condition that is already there goes up a level. With `byActions`, it lasts for `count` of its
   * subject's actions and reactions, and for no more of their turns than that. `harm` is what it does as each turn
   * starts, and `difficulty` is that of the test that shakes it off.
   */
  afflict: verbAt(
    withSubject,
    {
      condition: v.picklist(CONDITION_IDS),
      stacks: flag,
      byActions: flag,
      harm: number,
      difficulty: number,
      ...LASTING,
    },
    function* (use, step) {
      const subject = subjectOf(use, step, "foe");
      const following = step.stacks ? subject?.state.conditions[step.condition]?.until : undefined;
      const until = step.byActions ? "turnEnd" : (step.until ?? (following === "hold" ? "hold" : "removed"));
      const lasting = yield* lastingOf(use, until, step.count);
      if (!subject || lasting.count < 1 || shrugsOff(use.exchange, subject, step.condition)) return;
      const key = actionsLeftKey(step.condition);
      // What was already there for whole turns is not cut short.
      const isCounted = step.byActions && (!has(subject, step.condition) || tallyOf(subject, key) > 0);
      use.exchange.setTally(subject.id, key, isCounted ? lasting.count : 0);
      const level = step.stacks ? levelOf(subject, step.condition) + 1 : 1;
      use.exchange.afflict(
        subject.id,
        step.condition,
        { ...lasting, harm: step.harm, difficulty: step.difficulty },
        level,
      );
      use.exchange.deeds.push({ verb: step.condition, who: subject.id, amount: lasting.count });
      if (step.condition === "prone" && !has(subject, "prone")) offerOnKnockdown(use, subject.id);
    },
  ),

  relieve: verb({ condition: v.picklist(CONDITION_IDS) }, (use, step) => {
    const subject = subjectOf(use, step, "self");
    if (subject) use.exchange.relieve(subject.id, step.condition);
  }),

  /**
   * Leaves steps on a fighter for a time. One effect replaces another in the same `slot`, as stances do.
   * One that lasts `during` a relation with the other fighter ends with it, or with that rung of a grapple.
   */
  grant: verb(
    {
      steps: innerSteps,
      slot: word,
      once: flag,
      againstFoe: flag,
      during: v.optional(v.picklist(RELATION_KINDS)),
      ...LASTING,
    },
    function* (use, step) {
      const subject = subjectOf(use, step, "self");
      if (!subject) return;
      const { exchange, label } = use;
      const source = use.action?.slug ?? "";
      const against = ((step.againstFoe || step.during) && (subject.id === use.self ? use.foe : use.self)) || "";
      const lasting = yield* lastingOf(use, step.during ? "hold" : (step.until ?? "round"), step.count);
      const slot = step.slot ?? (against ? `${source}:${against}` : source || "granted");
      const key = keyFor(step.during ? `${step.during}:${slot}` : slot);
      const value = { label, source, steps: step.steps, against, once: step.once ?? false, ...lasting };
      exchange.change({ kind: "effects", who: subject.id, key, value });
      exchange.note(subject.id, say("Note.Granted", { name: subject.name, effect: label }));
    },
  ),

  /** Ends the effect in a slot. */
  revoke: verb({ slot: v.string() }, (use, step) => {
    const subject = subjectOf(use, step, "self");
    if (subject) use.exchange.revoke(subject.id, step.slot);
  }),

  stun: verbAt(withSubject, { by: AmountSchema }, function* (use, step) {
    const { exchange } = use;
    const subject = subjectOf(use, step, "foe");
    const amount = yield* amountOf(use, step.by);
    if (!subject || amount < 1) return;
    exchange.deeds.push({ verb: "stun", who: subject.id, amount });
    yield* exchange.resolver.stun(exchange, subject.id, amount) ?? [];
  }),

  /** Harm that no armour stops. */
  hurt: verbAt(
    withSubject,
    {
      by: AmountSchema,
      exact: flag,
      aspect: v.optional(v.picklist(ASPECTS)),
      kind: word,
      part: v.optional(v.picklist(PART_ROLES)),
    },
    function* (use, step) {
      const { exchange } = use;
      const subject = subjectOf(use, step, "foe");
      const amount = yield* pointsOf(use, step);
      if (!subject || amount < 1) return;
      const part = partsOf(subject.body).find(({ role }) => role === step.part)?.id;
      yield* hurt(exchange, subject.id, { amount, aspect: step.aspect ?? "blunt", kind: step.kind }, part);
    },
  ),

  heal: verb({ by: AmountSchema, exact: flag }, function* (use, step) {
    const subject = subjectOf(use, step, "self");
    const amount = yield* pointsOf(use, step);
    if (subject && amount > 0) yield* use.exchange.ruleset.heal(use.exchange, subject.id, amount) ?? [];
  }),
};
