/** The moves that are not about one foe alone: changes of weapon, and help for oneself or a friend. */
import type { Declaration } from "../../engine/declaration.ts";
import { drive } from "../../engine/drivers.ts";
import { Exchange, fighterIn, type Scene } from "../../engine/exchange.ts";
import { wield } from "../../engine/handling.ts";
import { isOwnTurnAction, makesStrike } from "../../engine/known-actions.ts";
import { perform } from "../../engine/perform.ts";
import { withTargets } from "../../engine/targets.ts";
import { isAimed } from "../../model/scope.ts";
import { areFoes, type Fighter } from "../../model/fighter.ts";
import { refusalIn, say } from "../../model/text.ts";
import { distanceBetween } from "../../space/battlefield.ts";
import { gearUsesOf, handlingMoves, isLegal } from "../legal-moves.ts";
import type { Move } from "../moves.ts";
import { isFighting } from "../simple.ts";
import type { Candidate } from "./decisions.ts";
import { evenAnswers } from "./even-dice.ts";
import type { Outlook } from "./outlook.ts";
import { attacksLeft, healthShare } from "./measures.ts";

/** Plays of a move that is tried on the scene itself. */
const PLAYS = 6;

/** Taking another weapon in hand, by how much more it would do to the nearest foe over the next rounds. */
export function handlingOf(outlook: Outlook, [foe]: readonly Fighter[]): Candidate[] {
  const { scene, self, appraiser } = outlook;
  if (!foe) return [];
  const isNear = (distanceBetween(scene, self, foe) ?? 0) <= scene.grid.space;
  // Whoever can shoot does so first, since a weapon that is drawn out of reach strikes nobody in this turn.
  const isShooting = !isNear && attacksLeft(scene, self) >= 1;
  if (isShooting && appraiser.powerFromAfar(...appraiser.profilesOf(scene, self, foe)) > 0) return [];
  const edgeOf = (after: Scene): number => {
    const [own, theirs] = appraiser.profilesOf(after, fighterIn(after, self.id), foe);
    const menu = appraiser.menuOf(own, theirs);
    const [strike] = menu.strikes;
    // To shoot with a foe beside one may give them a blow.
    const blow = strike
      ? strike.trial.meanDealt * menu.factorOver(strike.origin) - strike.trial.exposures * outlook.threatOf(foe)
      : 0;
    const dealt = isNear ? blow : Math.max(blow, appraiser.powerFromAfar(own, theirs));
    return (
      dealt * outlook.attacksOf(self) * outlook.rateAgainst(foe) -
      appraiser.power(theirs, own) * outlook.attacksOf(foe) * outlook.harmCost * 0.6
    );
  };
  // A weapon that has only been dropped must be picked up before it can be weighed, which `simple` sees to.
  const moves = handlingMoves(scene, self).filter((move) => move.kind === "wield");
  const now = moves.length > 0 ? edgeOf(scene) : 0;
  return moves.flatMap((move) => {
    const after = new Exchange(scene);
    try {
      wield(after, self.id, move.weapon, move.parts);
    } catch (error) {
      refusalIn(error);
      return [];
    }
    const cost = attacksLeft(scene, self) - attacksLeft(scene, after.fighter(self.id));
    const item = self.weapons.find(({ id }) => id === move.weapon)?.name ?? "";
    return {
      move,
      why: say("Why.Draws", { item, target: foe.name }),
      target: foe.id,
      value: 2 * (edgeOf(after) - now) - Math.abs(now) * 0.3,
      cost,
    };
  });
}

function aidDeclarationsOf({ scene, self, friends }: Outlook): Declaration[] {
  const helped = self.actions.flatMap((action): Declaration | Declaration[] => {
    if (!isOwnTurnAction(action) || makesStrike(action)) return [];
    const declaration = { actor: self.id, target: null, action: action.slug };
    if (action.area)
      return action.catches === "friends" && !isAimed(action) ? withTargets(scene, self, declaration) : [];
    return action.target === "any" ? friends.map(({ id }) => ({ ...declaration, target: id })) : [];
  });
  return [...gearUsesOf(scene, self), ...helped];
}

/** Gear, and learned actions that are for friends. These are tried on the scene itself, since harm matters to them. */
export function aidOf(outlook: Outlook): Candidate[] {
  const { scene, self, foes, appraiser, bent } = outlook;
  const [foe] = foes;
  if (!foe) return [];
  const standingOf = (after: Scene, fighter: Fighter): number => {
    if (!isFighting(fighter)) return 0;
    const [own, theirs] = appraiser.profilesOf(after, fighter, foe);
    // Health is worth the more, the less of it is left.
    return (
      outlook.worthOf(fighter) * Math.sqrt(healthShare(after, fighter)) +
      2 * appraiser.power(own, theirs) * outlook.rateAgainst(foe)
    );
  };
  return aidDeclarationsOf(outlook).flatMap((declaration) => {
    if (!isLegal(scene, declaration)) return [];
    let [value, cost] = [0, 0];
    for (let play = 0; play < PLAYS; play += 1) {
      const after = new Exchange(scene);
      drive(perform(after, declaration), evenAnswers(play * 7));
      cost = attacksLeft(scene, self) - attacksLeft(scene, after.fighter(self.id));
      for (const [index, was] of scene.fighters.entries()) {
        const now = after.fighters[index] ?? was;
        if (now !== was && !areFoes(self, was))
          value += ((standingOf(after, now) - standingOf(scene, was)) * (was === self ? 1 : bent.care)) / PLAYS;
      }
      const blows = after.offers.flatMap(({ declaration: { actor, target, weapon } }) => {
        if (!weapon || target === null || areFoes(self, after.fighter(actor))) return [];
        const victim = after.fighter(target);
        return (
          appraiser.power(...appraiser.profilesOf(after, after.fighter(actor), victim)) * outlook.rateAgainst(victim)
        );
      });
      value += Math.max(0, ...blows) / PLAYS;
    }
    const move: Move = { kind: "perform", fighter: self.id, declaration };
    const isGear = declaration.gear !== undefined;
    // A potion is kept until at least half of it would be of use.
    const worth =
      isGear && healthShare(scene, self) > 0.6 && declaration.steps?.some((step) => step.do === "heal") ? 0 : value;
    return {
      move,
      why: say(`Why.${isGear ? "Uses" : "Helps"}`, { item: declaration.label ?? "" }),
      value: worth,
      cost,
    };
  });
}
