/**
 * The policy `cunning`. It knows no action by name: each move is played through the rules beforehand, and the one that
 * comes out best is made.
 */
import { TRAVELLED } from "../../engine/budget.ts";
import { asksForDefense } from "../../engine/defenses.ts";
import type { Scene } from "../../engine/exchange.ts";
import { withTargets } from "../../engine/targets.ts";
import { areFoes, has, isHelpless, isOut, tallyOf, type Fighter } from "../../model/fighter.ts";
import { engagedFoes } from "../../space/battlefield.ts";
import { isLegal } from "../legal-moves.ts";
import type { FightState } from "../moves.ts";
import type { Decision, Policy } from "../policy.ts";
import { isFighting, simple } from "../simple.ts";
import { bestDefense, takesOffer, worthOfGuard } from "./answers.ts";
import { appraiserFor } from "./appraiser.ts";
import { bestHere } from "./attacks.ts";
import { endOfTurn } from "./decisions.ts";
import { Outlook, sceneKnownTo } from "./outlook.ts";
import { Surveyor } from "./places.ts";
import { bestWalk, flight, search } from "./walks.ts";

export interface CunningOptions {
  /** With no foe in sight, it goes round the places where everyone stood at the start. Otherwise it keeps watch. */
  readonly seeks?: boolean;
}

function mustReload({ scene, self }: Outlook): boolean {
  const held = Object.values(self.state.hands);
  return (
    self.weapons.some(({ id, loading }) => loading > 0 && held.includes(id)) && engagedFoes(scene, self).length === 0
  );
}

/** Null if nothing pays at once, and nowhere within one move is better. */
function bestMove(outlook: Outlook): Decision | null {
  const { self } = outlook;
  const surveyor = new Surveyor(outlook);
  const escape = flight(outlook, surveyor);
  if (escape || mustReload(outlook)) return escape;
  const { option, plain } = bestHere(outlook, surveyor);
  const hasWalked = tallyOf(self, TRAVELLED) > 0;
  const isSettled = option ? option.cost === 0 || hasWalked : hasWalked && surveyor.hasTarget;
  const worthHere = option ? Math.max(0, option.value - option.cost * plain) : 0;
  const walk = isSettled ? null : bestWalk(outlook, surveyor, worthHere);
  if (walk || !option) return walk;
  return worthOfGuard(outlook, option.cost) > option.value ? endOfTurn(self, "KeepsGuard") : option;
}

/** A blast also catches those whom its maker did not know were there. */
function withAllVictims(scene: Scene, self: Fighter, decision: Decision): Decision {
  const { move } = decision;
  if (move.kind !== "perform" || !move.declaration.targets) return decision;
  const declaration = withTargets(scene, self, { ...move.declaration, targets: undefined });
  return { ...decision, move: { ...move, declaration } };
}

export function cunning(start: Scene, { seeks = false }: CunningOptions = {}): Policy {
  const plodding = simple(start);

  /** A long walk, a crossbow to wind or a weapon to pick up, which `simple` does as well as anyone could. */
  function chore(state: FightState, { scene, self, foes }: Outlook): Decision {
    const fighters = scene.fighters.filter((other) => !areFoes(self, other) || foes.includes(other) || isOut(other));
    const decision = plodding.decide({ ...state, scene: { ...scene, fighters } }, self);
    const { move } = decision;
    return move.kind === "perform" && !isLegal(scene, move.declaration) ? endOfTurn(self, "Done") : decision;
  }

  function decide(state: FightState, self: Fighter): Decision {
    if (!isFighting(self) || isHelpless(self) || has(self, "surprised")) return endOfTurn(self, "Cannot");
    const scene = sceneKnownTo(state.scene, self);
    const outlook = new Outlook(appraiserFor(scene.ruleset), scene, self);
    if (outlook.foes.length === 0) return (seeks ? search(start, scene, self) : null) ?? endOfTurn(self, "Watches");
    const decision = bestMove(outlook) ?? chore(state, outlook);
    return scene === state.scene ? decision : withAllVictims(state.scene, self, decision);
  }

  return {
    decide,
    move: (state, fighter) => decide(state, fighter).move,
    takes: (scene, offer) => takesOffer(scene, offer) ?? plodding.takes(scene, offer),
    choose: (need, exchange) =>
      asksForDefense(need) && exchange.awaiting ? bestDefense(exchange.awaiting) : need.proposal,
  };
}
