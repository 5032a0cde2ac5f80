import * as v from "valibot";
import { armFor } from "../../exchange/arms.ts";
import { leaveBehind } from "../../exchange/handling.ts";
import { choose, type Flow } from "../../exchange/needs.ts";
import { situationOf } from "../../exchange/situation.ts";
import { noDefense, type Strike } from "../../exchange/strike.ts";
import { areFoes, distanceOf, isWithin, neighborsOf, reachOf, threatRange } from "../../model/battlefield.ts";
import { PART_ROLES, spotName, spotsOf } from "../../model/body.ts";
import { finite } from "../../model/input.ts";
import { otherIn, relationsOf } from "../../model/relations.ts";
import { say } from "../../model/text.ts";
import { usesKey } from "../availability.ts";
import { ATTACKING, BEFORE_HARM, ROLLED } from "../moments.ts";
import { actionOf } from "../repertoire.ts";
import { isAttacking, selfOf, type Use } from "../use.ts";
import { verb, verbAt, type Verb } from "../vocabulary.ts";
import { flag, number, words } from "./parameters.ts";

/** Another foe beside the target, and within the weapon's reach. */
function* chooseNeighbor(use: Use, { attacker, target, weapon, mode, isMissile }: Strike): Flow<string | undefined> {
  const { grid } = use.exchange;
  const reach = isMissile ? Infinity : threatRange(grid, reachOf(attacker, weapon, mode));
  const options = neighborsOf(use.exchange, target)
    .filter((other) => areFoes(attacker, other) && isWithin(grid, distanceOf(grid, attacker, other) ?? 0, reach))
    .map(({ id, name }) => ({ id, label: name }));
  const proposal = options[0]?.id;
  if (proposal === undefined) return undefined;
  const prompt = say("Prompt.Echo", { action: use.label });
  return yield* choose({ kind: "choice", name: "echo", who: use.self, prompt, options, proposal });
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

  /** A second blow, judged by the same roll. A second shot spends a second missile. */
  echo: verbAt(
    ATTACKING,
    { from: v.optional(v.picklist(["sameWeapon", "otherWeapon"])), to: v.optional(v.picklist(["target", "neighbor"])) },
    function* (use, { from, to }) {
      const { exchange, strike, self } = use;
      if (!strike || !isAttacking(use)) return;
      const { weapon, mode, projectile, declaration } = strike;
      const same = { weapon, mode, modeId: declaration.mode ?? "" };
      const arm = from === "otherWeapon" ? armFor(exchange, selfOf(use), ["meleeWeapon"], weapon.id) : same;
      const target = to === "neighbor" ? yield* chooseNeighbor(use, strike) : strike.targetId;
      if (!arm || target === undefined) return;
      if (arm === same && projectile) {
        if (projectile.quantity < 2) return;
        leaveBehind(exchange, self, projectile.id, true);
      }
      strike.echoes.push({ arm, target });
    },
  ),

  /** The blow falls on the far half of a limb, or on another kind of part, wherever it was aimed. */
  locate: verbAt(BEFORE_HARM, { part: v.picklist(PART_ROLES) }, ({ exchange, strike }, step) => {
    const spots = strike ? spotsOf(strike.target.body).filter(({ part }) => part.role === step.part) : [];
    const spot = spots.at(-2) ?? spots[0];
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
      const arm = armFor(use.exchange, selfOf(use), tags);
      if (!use.strike || !arm) return;
      if (advantage) dropActionAdvantage(use.strike);
      use.strike.clash = { arm, label: use.label, advantage, loser, forfeit };
    },
  ),
};
