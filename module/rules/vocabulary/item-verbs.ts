/** Verbs and facts for what items and creatures' traits do. */
import * as v from "valibot";
import { foeOf, nextDepth, ofFoe, selfOf, subjectOf, type ActionUse } from "../engine/action-use.ts";
import { kindOfHarm, kindsSuffered } from "../engine/afflictions.ts";
import { heldWeapons } from "../engine/hands.ts";
import { inOwnPoints } from "../engine/health.ts";
import { spendCharge } from "../engine/item-steps.ts";
import { choose } from "../engine/needs.ts";
import { offer } from "../engine/offers.ts";
import { DELAYING } from "../engine/rounds.ts";
import { runUpOf } from "../engine/run-up.ts";
import {
  factsAt,
  flagFact,
  IN_STRIKE,
  numberFact,
  verb,
  verbAt,
  WITH_FOE,
  withSubject,
  wordsFact,
  type Fact,
  type Verb,
} from "../engine/verbs-and-facts.ts";
import { bestModeFor, foesInReach } from "../engine/weapon-modes.ts";
import type { Step } from "../model/action.ts";
import { possessionOf } from "../model/change.ts";
import { areFoes, conditionOf, has } from "../model/fighter.ts";
import { wholeNumber } from "../model/input.ts";
import type { Effect } from "../model/state.ts";
import { ASPECTS, keyFor } from "../model/terms.ts";
import { Refusal, say } from "../model/text.ts";
import { chargesLeft, type Charged, type Weapon } from "../model/weapon.ts";
import { amountOf, AmountSchema, innerSteps, word } from "./parameters.ts";

const MOST_DOSES = 100;

function itemOf(use: ActionUse): Partial<Charged> | undefined {
  return use.item === undefined ? undefined : possessionOf(selfOf(use), use.item);
}

/** Its timing is `always`, so it never runs. `kind` is an aspect, a kind of harm, or for immunity a condition. */
const tolerance = verbAt(["always"], { kind: v.pipe(v.string(), v.nonEmpty()) }, () => undefined);

export const ITEM_VERBS: Record<string, Verb> = {
  resistance: tolerance,
  immunity: tolerance,
  weakness: tolerance,

  /** Spends a charge of the item whose step this is, or a dose of its coating. With none left, its steps stop here. */
  spend: verb({ what: v.optional(v.picklist(["charge", "dose"])) }, (use, { what }) => {
    const { exchange, self, item, label } = use;
    if (item === undefined) return;
    if (what !== "dose") {
      if (chargesLeft(itemOf(use) ?? {}) > 0) spendCharge(exchange, self, item);
      else use.stopped = true;
      return;
    }
    exchange.change({ kind: "item", who: self, item, counter: "doses", by: -1 });
    if (possessionOf(selfOf(use), item)?.doses === 0) exchange.note(self, say("Note.WearsOff", { coating: label }));
  }),

  /** Puts steps on one of the fighter's weapons for so many hits, in place of any coating that it has. */
  coat: verb({ steps: innerSteps, doses: wholeNumber(1, MOST_DOSES) }, function* (use, { steps, doses }) {
    const { exchange, self, label } = use;
    const fighter = selfOf(use);
    const isHeld = (weapon: Weapon): number => Number(heldWeapons(fighter).includes(weapon));
    const weapons = fighter.weapons
      .filter(({ limb, quantity, weaponType }) => !limb && quantity > 0 && weaponType !== "shield")
      .sort((a, b) => isHeld(b) - isHeld(a));
    const [first] = weapons;
    if (!first) throw new Refusal(say("Refusal.NothingToCoat", { name: fighter.name }));
    const options = weapons.map(({ id, name }) => ({ id, label: name }));
    const prompt = say("Prompt.Coat", { coating: label });
    const chosen = yield* choose({ kind: "choice", name: "coat", who: self, prompt, options, proposal: first.id });
    const weapon = weapons.find(({ id }) => id === chosen) ?? first;
    const coating = { name: typeof label === "string" ? label : weapon.name, steps };
    exchange.change({ kind: "item", who: self, item: weapon.id, counter: "doses", by: doses - weapon.doses, coating });
    exchange.note(self, say("Note.Coats", { name: fighter.name, item: weapon.name, coating: label, doses }));
  }),

  /** Harm that no armour stops, as each of its subject's next turns starts. */
  linger: verbAt(
    withSubject,
    { by: AmountSchema, turns: AmountSchema, aspect: v.optional(v.picklist(ASPECTS)), kind: word },
    function* (use, { on, aspect, kind, ...step }) {
      const { exchange, label } = use;
      const subject = subjectOf(use, { on }, "foe");
      const [by, count] = [yield* amountOf(use, step.by), yield* amountOf(use, step.turns)];
      if (!subject || by < 1 || count < 1) return;
      const source = use.action?.slug ?? "";
      const steps: Step[] = [
        { at: "turnStart", do: "hurt", on: "self", by, ...(aspect && { aspect }), ...(kind && { kind }) },
      ];
      const value: Effect = { label, source, steps, against: "", once: false, until: "turnStart", count };
      const key = keyFor(`linger:${source || (typeof label === "string" ? label : label.key)}`);
      exchange.change({ kind: "effects", who: subject.id, key, value });
      const told = { name: subject.name, effect: label, by: inOwnPoints(exchange.ruleset, by), count };
      exchange.note(subject.id, say("Note.Lingers", told), "bad");
    },
  ),

  /** Offers the other fighter, a friend, one free blow at any foe in their reach. */
  urge: verbAt(WITH_FOE, {}, (use) => {
    const { exchange, label } = use;
    const friend = foeOf(use);
    if (!friend) return;
    const weaponMode = bestModeFor(exchange, friend, []);
    const foes = friend.position
      ? foesInReach(exchange, friend)
      : exchange.fighters.filter((other) => areFoes(friend, other));
    if (!weaponMode || foes.length === 0) throw new Refusal(say("Refusal.NobodyToStrike", { name: friend.name }));
    const means = { actor: friend.id, weapon: weaponMode.weapon, mode: weaponMode.modeId, depth: nextDepth(use) };
    for (const { id } of foes) offer(exchange, label, "free", { ...means, target: id, trigger: "afterAttack" });
  }),

  /** Puts the rest of the fighter's turn off until so many others have had theirs. */
  delay: verbAt(["use"], { turns: wholeNumber(1, 1000) }, ({ exchange, self }, { turns }) => {
    exchange.setTally(self, DELAYING, turns);
    exchange.note(self, say("Note.Delays", { name: exchange.fighter(self).name }));
  }),
};

export const ITEM_FACTS: Record<string, Fact> = {
  /** Left in the item whose step this is. */
  charges: numberFact((use) => chargesLeft(itemOf(use) ?? {})),
  /** The kinds of harm that the fighter has suffered since their last turn. */
  ...factsAt(["turnStart"], { suffered: wordsFact("", (use) => kindsSuffered(selfOf(use))) }),
  /** Whether the fighter is entangled in something that nobody holds. */
  snared: flagFact((use) => (conditionOf(selfOf(use), "entangled")?.until ?? "hold") !== "hold"),
  /** Whether the fighter has lost any health. */
  hurt: flagFact((use) => {
    const { value, max } = use.exchange.ruleset.health(selfOf(use));
    return value < max;
  }),
  /** Spaces that the fighter has been carried in the saddle since their last action. */
  mountMoved: numberFact((use) => (has(selfOf(use), "mounted") ? runUpOf(selfOf(use)) : 0)),
  ...factsAt(WITH_FOE, {
    /** Whether the other fighter is on the same side. */
    friend: flagFact(ofFoe((other, use) => !areFoes(selfOf(use), other))),
  }),
  ...factsAt(IN_STRIKE, {
    /** The kind of harm that the strike does. */
    harmKind: wordsFact("", ({ strike }) => (strike ? kindOfHarm(strike.impact).trim().toLowerCase() : undefined)),
  }),
};
