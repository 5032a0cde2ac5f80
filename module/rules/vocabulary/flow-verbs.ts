import * as v from "valibot";
import { type ActionUse, nextDepth, selfOf, subjectOf } from "../engine/action-use.ts";
import { holdContest } from "../engine/contest.ts";
import type { Scene } from "../engine/exchange.ts";
import { runSteps } from "../engine/interpreter.ts";
import { choose } from "../engine/needs.ts";
import { offer, provoke } from "../engine/offers.ts";
import { OUTSIDE_CONTEST, verb, type Verb, verbAt, WITH_FOE } from "../engine/verbs-and-facts.ts";
import { bestAttack, bestModeFor } from "../engine/weapon-modes.ts";
import { COSTS } from "../model/action.ts";
import { areFoes, type Fighter, isOut } from "../model/fighter.ts";
import { otherIn, relationsOf } from "../model/relations.ts";
import { say } from "../model/text.ts";
import { matchesTags, type WeaponMode } from "../model/weapon.ts";
import { engagedFoes, hasLineOfAttack } from "../space/battlefield.ts";
import { amountOf, AmountSchema, flag, innerSteps, number, word, words } from "./parameters.ts";
import { drawnIn } from "./weapon-verbs.ts";

function otherThan(use: ActionUse, id: string): string | null {
  return id === use.self ? use.foe : use.self;
}

/** Whomever a fighter holds in a grapple, the foe aside. */
function captiveOf({ exchange, self, foe }: ActionUse): string | null {
  const hold = relationsOf(exchange, self).find(
    (relation) => relation.kind === "grapple" && relation.controller === self && otherIn(relation, self) !== foe,
  );
  return hold ? otherIn(hold, self) : null;
}

function drawnMode(use: ActionUse, tags: readonly string[]): WeaponMode | undefined {
  const id = drawnIn.get(use);
  if (id === undefined) return undefined;
  return bestAttack(
    use.exchange,
    selfOf(use),
    ({ weapon, mode }) => weapon.id === id && matchesTags(weapon, mode, tags.length > 0 ? tags : ["melee"]),
  );
}

function foesWithin(scene: Scene, fighter: Fighter, feet: number): Fighter[] {
  const from = fighter.position;
  return scene.fighters.filter(
    (other) =>
      areFoes(fighter, other) &&
      !isOut(other) &&
      from &&
      other.position &&
      hasLineOfAttack(scene, from, other.position, feet, true),
  );
}

/** Verbs that decide what happens next. */
export const FLOW_VERBS: Record<string, Verb> = {
  /** With `against`, it is resisted by the other fighter, or by a `captive` in their grip; without, it must reach `difficulty`. */
  contest: verbAt(
    OUTSIDE_CONTEST,
    {
      with: v.string(),
      against: word,
      captive: flag,
      difficulty: v.optional(AmountSchema),
      advantage: number,
      resistance: v.optional(AmountSchema),
      tags: words,
    },
    function* (use, step) {
      const actor = subjectOf(use, step, "self")?.id;
      if (actor === undefined) return;
      const { label, declaration } = use;
      // What was stated for the declaration belongs to its strike, if it has one.
      const stated = actor === use.self && !use.strike ? declaration : undefined;
      const advantages = step.advantage ? [{ label, value: step.advantage }] : [];
      if (stated?.advantage) advantages.push({ label: say("Modifier.Stated"), value: stated.advantage });
      const resistance = yield* amountOf(use, step.resistance ?? 0);
      const opponent = step.captive ? captiveOf(use) : otherThan(use, actor);
      use.result = yield* holdContest(use.exchange, {
        label,
        actor,
        ability: step.with,
        foe: step.against ? opponent : null,
        resistance: step.against ?? step.with,
        difficulty: yield* amountOf(use, step.difficulty ?? 10),
        tags: step.tags ?? [],
        advantages,
        foeBonuses: resistance ? [{ label, value: resistance }] : [],
        modifiers: stated?.modifiers ?? [],
      });
    },
  ),

  /** Options are named `Answer.<option>` in `lang/`; one with a space or a capital in it is shown as written. */
  ask: verb({ options: v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(8)) }, function* (use, step) {
    const who = subjectOf(use, step, "self")?.id ?? use.self;
    const options = step.options.map((id) => ({ id, label: /^[a-z][a-z-]*$/.test(id) ? say(`Answer.${id}`) : id }));
    const prompt = say("Prompt.Ask", { action: use.label });
    use.answer = yield* choose({ kind: "choice", name: "ask", who, prompt, options, proposal: step.options[0] ?? "" });
  }),

  /**
   * Runs its steps against each foe beside the fighter, or `within` so many feet and in their line of sight. With no
   * map, or inside another `each`, it runs them against the one at hand.
   */
  each: verb({ steps: innerSteps, within: number }, function* (use, { steps, within }) {
    const { exchange } = use;
    const fighter = selfOf(use);
    const near = (): readonly Fighter[] =>
      within ? foesWithin(exchange, fighter, within) : engagedFoes(exchange, fighter);
    const foes = fighter.position && !use.oneOfEach ? near().map(({ id }) => id) : [use.foe];
    for (const foe of foes) {
      const inner: ActionUse = { ...use, foe, result: null, oneOfEach: true };
      if (foe !== null) yield* runSteps(steps.map((step) => ({ use: inner, step })));
    }
  }),

  stop: verb({}, (use) => {
    use.stopped = true;
  }),

  /** Another attack on the foe: offered, or with `now` made at once as part of this exchange. */
  followUp: verbAt(
    WITH_FOE,
    { cost: v.optional(v.picklist(COSTS)), with: words, otherWeapon: flag, now: flag, steps: v.optional(innerSteps) },
    (use, { cost = "free", with: tags = [], otherWeapon, now, steps }) => {
      const { exchange, self, foe, label, strike } = use;
      const used = strike?.declaration.actor === self ? strike.weapon : strike?.defense.arm?.weapon;
      const weaponMode =
        drawnMode(use, tags) ?? bestModeFor(exchange, selfOf(use), tags, otherWeapon ? used?.id : undefined);
      if (!weaponMode || foe === null) return;
      const situation =
        strike?.declaration.actor === self
          ? strike.declaration.situation
          : strike
            ? undefined
            : use.declaration?.situation;
      const declaration = {
        actor: self,
        target: foe,
        weapon: weaponMode.weapon,
        mode: weaponMode.modeId,
        steps,
        label,
        cost,
        situation,
      };
      if (now) exchange.sequels.push({ ...declaration, depth: nextDepth(use) });
      else offer(exchange, label, cost, { ...declaration, trigger: "afterAttack", depth: nextDepth(use) });
    },
  ),

  /** Leaves its subject open to a reaction attack by the other. */
  provoke: verbAt(WITH_FOE, { unparried: flag }, (use, step) => {
    if (use.trigger && use.exchange.ruleset.safeReactions) return;
    const open = subjectOf(use, step, "self")?.id;
    const other = open === undefined ? null : otherThan(use, open);
    if (open !== undefined && other !== null) provoke(use.exchange, other, open, nextDepth(use), step.unparried);
  }),
};
