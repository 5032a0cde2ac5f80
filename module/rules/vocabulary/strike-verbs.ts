import * as v from "valibot";
import { isAttacking, selfOf, type ActionUse } from "../engine/action-use.ts";
import { usesKey } from "../engine/availability.ts";
import { resistIfHigher } from "../engine/contest.ts";
import { leaveBehind, throwAnother } from "../engine/handling.ts";
import { actionOf } from "../engine/known-actions.ts";
import { choose, type Flow } from "../engine/needs.ts";
import { enlargeAgainstParry, halveParryWith } from "../engine/parries.ts";
import { situationOf } from "../engine/situation.ts";
import { noDefense, type Strike, type Volley } from "../engine/strike.ts";
import {
  ATTACKING,
  BEFORE_HARM,
  BEFORE_ROLL,
  IN_CONTEST,
  IN_STRIKE,
  ROLLED,
  verb,
  verbAt,
  type Moment,
  type Verb,
} from "../engine/verbs-and-facts.ts";
import { bestModeFor } from "../engine/weapon-modes.ts";
import type { Step } from "../model/action.ts";
import { PART_ROLES, spotName, spotsOf, type PartRole, type Spot } from "../model/body.ts";
import { areFoes, type Fighter } from "../model/fighter.ts";
import { finite } from "../model/input.ts";
import { otherIn, relationsOf } from "../model/relations.ts";
import { say } from "../model/text.ts";
import { isThrown, reachOf } from "../model/weapon.ts";
import { areAdjacent, isInReach, neighborsOf } from "../space/battlefield.ts";
import { threatRange } from "../space/grid.ts";
import { amountOf, AmountSchema, flag, number, word, words } from "./parameters.ts";

const DefenseKindSchema = v.picklist(["parry", "dodge", "counterstrike"]);

/** Whether a step on `self` or `foe` bears on the side that acts, rather than on the side that resists. */
function bearsOnActor(use: ActionUse, on: "self" | "foe" = "self"): boolean {
  const acting = use.contest ? use.contest.actor === use.self : isAttacking(use);
  return acting === (on === "self");
}

const BEFORE_ANY_ROLL = [...BEFORE_ROLL, ...IN_CONTEST];

/** Armour is met once the strike is rolled, and openings are offered once it is over. */
function whileRuleApplies({ rule }: Step): readonly Moment[] {
  if (rule === "openings") return IN_STRIKE;
  return rule === "armor" ? BEFORE_HARM : BEFORE_ROLL;
}

/** Verbs that set the terms of the strike or contest about to be rolled. */
export const TERM_VERBS: Record<string, Verb> = {
  advantage: verbAt(BEFORE_ANY_ROLL, { by: finite, burst: flag }, (use, { by, burst, on }) => {
    const onActor = bearsOnActor(use, on);
    const { label } = use;
    if (use.contest) use.contest.advantages.push({ label, value: onActor ? by : -by });
    else use.strike?.terms.push({ kind: onActor ? "advantage" : "defenseAdvantage", label, value: by, burst });
  }),

  bonus: verbAt(BEFORE_ANY_ROLL, { by: AmountSchema }, function* (use, { by, on }) {
    const onActor = bearsOnActor(use, on);
    const bonus = { label: use.label, value: yield* amountOf(use, by) };
    if (use.contest) (onActor ? use.contest.bonuses : use.contest.foeBonuses).push(bonus);
    else use.strike?.terms.push({ kind: onActor ? "bonus" : "defenseBonus", ...bonus });
  }),

  impact: verbAt(BEFORE_HARM, { by: AmountSchema }, function* (use, { by }) {
    const { strike, label } = use;
    strike?.terms.push({ kind: "impact", label, value: yield* amountOf(use, by), late: strike.verdict !== null });
  }),

  bar: verbAt(BEFORE_ROLL, { defense: DefenseKindSchema }, ({ strike, label }, { defense }) => {
    if (strike) strike.barred[defense] = label;
  }),

  /** `with` halves a parry only if its item has one of those tags. */
  halve: verbAt(BEFORE_ROLL, { defense: DefenseKindSchema, with: words }, ({ strike }, { defense, with: tags }) => {
    if (strike && defense === "parry" && tags?.length) halveParryWith(strike, tags);
    else strike?.halved.push(defense);
  }),

  /** Changes what a contest is resisted with. With `ifHigher`, it never makes the contest easier to win. */
  resist: verbAt(IN_CONTEST, { with: v.string(), ifHigher: flag }, ({ exchange, contest, label }, step) => {
    if (contest && step.ifHigher) resistIfHigher(exchange, contest, step.with, label);
    else if (contest) contest.resistance = step.with;
  }),

  /** Lifts a circumstance or rule: all of it, or `by` so many of the times that it applies. */
  waive: verbAt(whileRuleApplies, { rule: v.string(), by: number }, ({ strike }, { rule, by = Infinity }) => {
    if (strike) strike.waivers[rule] = (strike.waivers[rule] ?? 0) + by;
  }),

  /** A standing benefit that some rule looks up with `benefitOf`. Its timing is `always`, so it never runs. */
  boon: verbAt(["always"], { name: v.string(), by: number }, () => undefined),
};

/** Another foe beside the target, and within the weapon's reach. */
function* chooseNeighbor(
  use: ActionUse,
  { attacker, target, weapon, mode, isMissile }: Strike,
): Flow<string | undefined> {
  const { grid } = use.exchange;
  const reach = threatRange(grid, reachOf(attacker, weapon, mode));
  const options = neighborsOf(use.exchange, target)
    .filter((other) => areFoes(attacker, other) && (isMissile || isInReach(use.exchange, attacker, other, reach)))
    .map(({ id, name }) => ({ id, label: name }));
  const proposal = options[0]?.id;
  if (proposal === undefined) return undefined;
  const prompt = say("Prompt.Echo", { action: use.label });
  return yield* choose({ kind: "choice", name: "echo", who: use.self, prompt, options, proposal });
}

/** The location with this id on a kind of part, or else the far half of the part. */
function spotOn({ body }: Fighter, role: PartRole, location?: string): Spot | undefined {
  const spots = spotsOf(body).filter(({ part }) => part.role === role);
  return spots.findLast((spot) => spot.location.id === location) ?? spots.at(-2) ?? spots[0];
}

/** The neighbour has been named as a target, and so has a row of their own to defend in. */
function shareRoll({ exchange, target, declaration }: Strike, volley: Volley): void {
  volley.sharedDice ??= new Map();
  const first = exchange.fighter(volley.targets[0] ?? target.id);
  if (first.id !== target.id && target.position && !areAdjacent(exchange, first, target))
    exchange.advise(declaration.actor, say("Advice.NotSideBySide", { name: first.name, other: target.name }));
}

/** A clash gives both sides the same advantage, in place of any that the attacker's action gave. */
function dropActionAdvantage({ exchange, attacker, declaration, terms }: Strike): void {
  if (declaration.action === undefined) return;
  const { name } = actionOf(exchange.ruleset, attacker, declaration.action);
  const index = terms.findIndex(({ kind, label, value }) => kind === "advantage" && label === name && value > 0);
  if (index >= 0) terms.splice(index, 1);
}

/** Verbs that change the course of the strike in progress. */
export const STRIKE_VERBS: Record<string, Verb> = {
  /** Scales the harm that gets past armour, rounding up. */
  share: verbAt(BEFORE_HARM, { of: v.pipe(finite, v.minValue(0)) }, ({ strike }, { of }) => {
    if (strike) strike.harmShare *= of;
  }),

  /** The harm is worked out but not done; later steps read it as `damage`. */
  convert: verbAt(BEFORE_HARM, {}, ({ strike }) => {
    if (strike) strike.harmless = true;
  }),

  /** A strike that was stopped lands as if there had been no defence. */
  land: verbAt(ROLLED, {}, ({ strike }) => {
    if (strike?.verdict?.hit === false) Object.assign(strike.verdict, { hit: true, forced: true });
  }),

  /** The strike goes to whomever its target holds in a grapple. */
  retarget: verbAt(["attacked", "defended"], {}, ({ exchange, strike, self }) => {
    const hold = relationsOf(exchange, self).find(({ kind, controller }) => kind === "grapple" && controller === self);
    if (!strike || !hold || otherIn(hold, self) === strike.declaration.actor) return;
    strike.targetId = otherIn(hold, self);
    strike.defense = noDefense(exchange.ruleset.id, strike.targetId);
    strike.situation = situationOf(exchange, strike.attacker, strike.target, strike.declaration.situation);
    exchange.note(strike.targetId, say("Note.Retargeted", { name: strike.target.name }), "bad");
  }),

  /**
   * A second blow, judged by the same roll. A second shot spends a second missile. With `larger`, the two
   * are parried as one weapon of the next size. One that falls on `self` meets the same place as the first.
   */
  echo: verbAt(
    ATTACKING,
    {
      from: v.optional(v.picklist(["sameWeapon", "otherWeapon"])),
      to: v.optional(v.picklist(["target", "neighbor", "self"])),
      larger: flag,
    },
    function* (use, { from, to, larger }) {
      const { exchange, strike, self } = use;
      if (!strike || !isAttacking(use)) return;
      if (to === "neighbor" && strike.volley) return shareRoll(strike, strike.volley);
      const { weapon, mode, projectile, declaration } = strike;
      const same = { weapon, mode, modeId: declaration.mode ?? "" };
      const weaponMode = from === "otherWeapon" ? bestModeFor(exchange, selfOf(use), ["meleeWeapon"], weapon.id) : same;
      const target = to === "neighbor" ? yield* chooseNeighbor(use, strike) : to === "self" ? self : strike.targetId;
      if (!weaponMode || target === undefined) return;
      if (weaponMode === same && projectile) {
        if (projectile.quantity < 2) return;
        leaveBehind(exchange, self, projectile.id, true);
      } else if (weaponMode === same && isThrown(mode) && !weapon.limb && !throwAnother(exchange, self, weapon)) return;
      if (larger) enlargeAgainstParry(strike, weaponMode);
      const spot =
        to === "self" && strike.spot ? spotOn(selfOf(use), strike.spot.part.role, strike.spot.location.id) : undefined;
      strike.echoes.push({ arm: weaponMode, target, spot });
    },
  ),

  /** The blow falls on a kind of part, wherever it was aimed. */
  locate: verbAt(BEFORE_HARM, { part: v.picklist(PART_ROLES), location: word }, ({ exchange, strike }, step) => {
    const spot = strike && spotOn(strike.target, step.part, step.location);
    if (!strike || !spot) return;
    strike.spot = spot;
    exchange.note(strike.targetId, say("Note.Located", { location: spotName(spot) }), "bad");
  }),

  /** Notes that the action has been used on this foe, for `usedOnFoe` to read. */
  count: verb({}, ({ exchange, action, self, foe }) => {
    if (action && exchange.round > 0) exchange.tally(self, usesKey(action.slug, foe), 1);
  }),

  /** The defender strikes in the same instant, and the worse of the two strikes suffers for it. */
  clash: verbAt(
    ["attacked"],
    { loser: v.picklist(["weakened", "stopped"]), advantage: number, with: words, forfeit: flag },
    (use, { loser, advantage = 0, with: tags = [], forfeit = false }) => {
      const weaponMode = bestModeFor(use.exchange, selfOf(use), tags);
      if (!use.strike || !weaponMode) return;
      if (advantage) dropActionAdvantage(use.strike);
      use.strike.clash = { arm: weaponMode, label: use.label, advantage, loser, forfeit };
    },
  ),
};
