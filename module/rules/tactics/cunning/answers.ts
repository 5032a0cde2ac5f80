/** How the policy `cunning` defends, and which offers it takes up. */
import { shortfall, TURNS } from "../../engine/budget.ts";
import type { Offer } from "../../engine/declaration.ts";
import { worthiest } from "../../engine/defenses.ts";
import { fighterIn, type Scene } from "../../engine/exchange.ts";
import { total } from "../../engine/needs.ts";
import type { StrikePlan } from "../../engine/plan-strike.ts";
import type { Defense } from "../../engine/ruleset.ts";
import type { Cost } from "../../model/action.ts";
import { areFoes, isHelpless, tallyOf, type Fighter } from "../../model/fighter.ts";
import { isFighting } from "../simple.ts";
import { appraiserFor } from "./appraiser.ts";
import { engagedFoes } from "../../space/battlefield.ts";
import { FACE_TO_FACE, footingOf, spacesOf } from "./footing.ts";
import { Outlook, sceneKnownTo, TAKEN_UP } from "./outlook.ts";
import { attacksLeft, healthShare, sharesBudget } from "./measures.ts";

/** What it is worth to keep the last of a budget, where attacks and defences are paid from the same one. */
export function worthOfGuard(outlook: Outlook, cost: number): number {
  const { scene, self, appraiser } = outlook;
  if (!sharesBudget(scene, self) || cost === 0 || attacksLeft(scene, self) - cost >= 1) return 0;
  let saved = 0;
  for (const foe of engagedFoes(scene, self)) {
    if (attacksLeft(scene, foe) < 1 || tallyOf(foe, TURNS) >= scene.round) continue;
    const menu = appraiser.menuOf(...appraiser.profilesOf(scene, foe, self));
    saved = Math.max(saved, menu.harm * (menu.factorOf({ ...FACE_TO_FACE, guarded: false }) - 1));
  }
  return saved * outlook.harmCost;
}

/** What spending something out of turn takes from a fighter's next one. */
function priceOfReacting(outlook: Outlook, cost: Cost, foe: Fighter): number {
  const { scene, self, appraiser } = outlook;
  if (cost === "free") return 0;
  const menu = outlook.menuAgainst(foe);
  const attacks = menu.base.pairing.attacksLostTo(cost, tallyOf(self, TURNS) >= scene.round);
  return attacks === 0 ? 0 : attacks * appraiser.power(menu.self, menu.other) * outlook.rateAgainst(foe);
}

/** The id of the defence that comes out best: the least harm taken and the most done in return, for its price. */
export function bestDefense({ strike, defenses }: StrikePlan): string {
  const { exchange, attacker, declaration } = strike;
  const target = exchange.fighter(strike.targetId);
  const proposal = worthiest(defenses);
  if (defenses.filter(({ blocked }) => !blocked).length < 2) return proposal.id;
  const outlook = new Outlook(appraiserFor(exchange.ruleset), sceneKnownTo(exchange, target), target);
  if (!outlook.bent.usesActions || !areFoes(attacker, target)) return proposal.id;
  const { appraiser } = outlook;
  const [theirs, own] = appraiser.profilesOf(exchange, attacker, target);
  const { pairing } = appraiser.menuOf(theirs, own, spacesOf(exchange, strike.situation.distance ?? 0)).base;
  const left = Math.max(0.05, healthShare(exchange, target));
  const valueOf = (defense: Defense): number => {
    // A friend who would step in is not in the trial, and an action's own conditions may have passed.
    const plain = {
      ...declaration,
      action: undefined,
      aim: undefined,
      steps: undefined,
      trigger: undefined,
      cost: undefined,
    };
    const trial = defense.blocked || defense.by !== target.id ? null : pairing.trialOf(plain, defense.id);
    if (!trial) return -Infinity;
    const suffered = total(trial.dealt.map((share) => Math.min(share, left))) / trial.plays;
    const returned = trial.taken + (trial.exposures * TAKEN_UP - trial.hindrance) * appraiser.power(own, theirs);
    return (
      returned * outlook.rateAgainst(attacker) -
      suffered * outlook.harmCost -
      priceOfReacting(outlook, defense.cost, attacker)
    );
  };
  let [best, most] = [proposal, valueOf(proposal)];
  if (most === -Infinity) return proposal.id;
  for (const defense of defenses) {
    const value = defense === proposal ? most : valueOf(defense);
    if (value > most + 1e-6) [best, most] = [defense, value];
  }
  return best.id;
}

/** Undefined where a trial cannot tell, as for an answer to a move. */
export function takesOffer(scene: Scene, { declaration, cost }: Offer): boolean | undefined {
  if (declaration.target === null) return undefined;
  const [self, foe] = [fighterIn(scene, declaration.actor), fighterIn(scene, declaration.target)];
  if (!isFighting(self) || isHelpless(self) || !isFighting(foe) || !areFoes(self, foe) || shortfall(scene, self, cost))
    return false;
  const outlook = new Outlook(appraiserFor(scene.ruleset), sceneKnownTo(scene, self), self);
  if (!outlook.bent.usesActions) return undefined;
  // The foe may have walked on, but the blow falls where they were met.
  const footing = footingOf(scene, self, foe);
  const met = declaration.situation?.distance;
  const menu = outlook.menuAgainst(foe, met ? spacesOf(scene, met) : footing.spaces);
  const [move] = menu.base.rated(declaration);
  if (!move) return undefined;
  const value = outlook.valueOf(move, menu, foe, menu.factorOf(footing));
  return value > 0.8 * priceOfReacting(outlook, cost, foe);
}
