/** The policy `simple`: go for the nearest foe with the most promising weapon, and take every free blow. */
import { useOf } from "../engine/action-use.ts";
import { actionObstacle } from "../engine/availability.ts";
import { attackBan } from "../engine/benefits.ts";
import { shortfall } from "../engine/budget.ts";
import type { Offer } from "../engine/declaration.ts";
import { Exchange, fighterIn, type Scene } from "../engine/exchange.ts";
import { partsHolding } from "../engine/hands.ts";
import { makesStrike } from "../engine/known-actions.ts";
import { needsRoom, reachObstacle } from "../engine/reach.ts";
import { situationOf } from "../engine/situation.ts";
import { ammunitionFor, gripObstacle, strikeObstacle } from "../engine/weapon-modes.ts";
import type { Action } from "../model/action.ts";
import { cachedByName } from "../model/cache.ts";
import { areFoes, has, isHelpless, isOut, type Fighter } from "../model/fighter.ts";
import { isBound, otherIn, relationsOf } from "../model/relations.ts";
import { say } from "../model/text.ts";
import { chiefMode, isBroken, matchesTags, type WeaponMode } from "../model/weapon.ts";
import { areAdjacent, hasLineOfAttack, spaceIn } from "../space/battlefield.ts";
import { blastsOf, hasAreaMode } from "./blasts.ts";
import { handsFor, rangeOf } from "./legal-moves.ts";
import type { Move } from "./moves.ts";
import type { Decision, Policy } from "./policy.ts";
import { rankedModesOf, usefulActionsOf, type RankedModes, type RatedMode, type UsefulActions } from "./preparation.ts";
import { pathToward } from "./walking.ts";

/** What a fighter knows before the fight. */
interface Preparation {
  readonly usefulActions: UsefulActions;
  readonly modesAgainst: (foe: string) => RankedModes;
}

/** A weapon is worth the time that it takes to draw only if it is this much better than what is in hand. */
const WORTH_DRAWING = 1.5;
const FARTHEST_INCREMENT = 2;
/** Feet added for a foe who cannot be walked to, but might still be shot. */
const SHUT_OFF = 100_000;

/** Someone who is withdrawing is let go. */
export function isFighting(fighter: Fighter): boolean {
  return !isOut(fighter) && !has(fighter, "withdrawing");
}

function healthShare({ ruleset }: Scene, fighter: Fighter): number {
  const { value, max } = ruleset.health(fighter);
  return value / max;
}

/** How far off a foe is, round any walls. */
function feetTo(scene: Scene, { position: from }: Fighter, { position: to }: Fighter): number {
  if (!from || !to) return 0;
  const space = spaceIn(scene);
  const isDirect = space.isOpen || hasLineOfAttack(scene, from, to, Infinity, false);
  return isDirect ? space.distance(from, to) : (space.path(from, to)?.feet ?? SHUT_OFF + space.distance(from, to));
}

/** The nearest foe, and of those equally near the worst hurt. */
function targetFor(scene: Scene, fighter: Fighter): Fighter | undefined {
  let best: Fighter | undefined;
  let nearest = Infinity;
  for (const other of scene.fighters) {
    if (!areFoes(fighter, other) || !isFighting(other)) continue;
    const distance = Math.max(scene.grid.space, feetTo(scene, fighter, other));
    if (distance > nearest) continue;
    if (best && distance === nearest && healthShare(scene, other) >= healthShare(scene, best)) continue;
    best = other;
    nearest = distance;
  }
  return best;
}

function isOpen(scene: Scene, fighter: Fighter, action: Action, foe: string | null): boolean {
  if (shortfall(scene, fighter, action.cost)) return false;
  const use = useOf(scene instanceof Exchange ? scene : new Exchange(scene), fighter.id, foe, { action });
  if (actionObstacle(use, action)) return false;
  return makesStrike(action) || !reachObstacle(scene, { actor: fighter.id, target: foe, action: action.slug }, action);
}

function firstOpen(scene: Scene, fighter: Fighter, actions: readonly Action[], foe: string | null): Move | null {
  const action = actions.find((each) => isOpen(scene, fighter, each, foe));
  return action
    ? { kind: "perform", fighter: fighter.id, declaration: { actor: fighter.id, target: foe, action: action.slug } }
    : null;
}

function recover(scene: Scene, fighter: Fighter, { rise, breakFree, disentangle }: UsefulActions): Move | null {
  if (has(fighter, "pinned") || has(fighter, "entangled")) {
    for (const relation of relationsOf(scene, fighter.id)) {
      const escape = firstOpen(scene, fighter, breakFree, otherIn(relation, fighter.id));
      if (escape) return escape;
    }
    const struggle = firstOpen(scene, fighter, disentangle, null);
    if (struggle) return struggle;
  }
  const low = has(fighter, "prone") || has(fighter, "seated") || has(fighter, "crouching");
  return low ? firstOpen(scene, fighter, rise, null) : null;
}

function takeUp(scene: Scene, fighter: Fighter, weaponMode: WeaponMode): Move | null {
  const weapon = fighter.weapons.find(({ id }) => id === weaponMode.weapon.id);
  if (!weapon || weapon.limb || weapon.weaponType === "shield" || isBroken(weapon)) return null;
  if (isBound(fighter, weapon.id) || shortfall(scene, fighter, "move")) return null;
  if (scene.ruleset.barsArm?.(fighter, weapon, weaponMode.mode)) return null;
  const parts = handsFor(scene, fighter, weapon, weaponMode.mode.minParts);
  if (parts.length < weaponMode.mode.minParts || parts.every((part) => fighter.state.hands[part] === weapon.id))
    return null;
  if (weapon.quantity > 0) return { kind: "wield", fighter: fighter.id, weapon: weapon.id, parts };
  return weapon.dropped > 0 ? { kind: "pickUp", fighter: fighter.id, weapon: weapon.id } : null;
}

function rearm(scene: Scene, fighter: Fighter, arms: readonly RatedMode[], ready?: RatedMode): Move | null {
  for (const weaponMode of arms) {
    if (ready && weaponMode.worth <= ready.worth * (ready.weapon.limb ? 1 : WORTH_DRAWING)) break;
    const move = takeUp(scene, fighter, weaponMode);
    if (move) return move;
  }
  return null;
}

function strike(
  scene: Scene,
  fighter: Fighter,
  target: Fighter,
  weaponMode: WeaponMode,
  usefulActions: UsefulActions,
): Move | null {
  if (shortfall(scene, fighter, "action") || attackBan(scene, fighter)) return null;
  const opening = weaponMode.mode.type === "melee" && firstOpen(scene, fighter, usefulActions.openings, target.id);
  if (opening) return opening;
  const better = usefulActions.betterStrikes.find(
    (action) =>
      matchesTags(weaponMode.weapon, weaponMode.mode, action.with.length > 0 ? action.with : ["melee"]) &&
      isOpen(scene, fighter, action, target.id),
  );
  const weapon = fighter.weapons.find(({ id }) => id === weaponMode.weapon.id);
  const declaration = { actor: fighter.id, target: target.id, weapon, mode: weaponMode.modeId, action: better?.slug };
  return { kind: "perform", fighter: fighter.id, declaration };
}

function attack(
  scene: Scene,
  fighter: Fighter,
  target: Fighter,
  weaponMode: WeaponMode,
  usefulActions: UsefulActions,
): Move | null {
  const range = rangeOf(scene, fighter, weaponMode, FARTHEST_INCREMENT);
  const isMissile = weaponMode.mode.type === "missile";
  if (
    !fighter.position ||
    !target.position ||
    hasLineOfAttack(scene, fighter.position, target.position, range, isMissile)
  )
    return strike(scene, fighter, target, weaponMode, usefulActions);
  const path = pathToward(scene, fighter, target.position, range, isMissile);
  return path.length > 1 ? { kind: "walk", fighter: fighter.id, path, toward: target.position } : null;
}

/** The area attack that catches the most foes and no friend. It is saved for two, unless only one is left. */
function blast(scene: Scene, fighter: Fighter): Move | null {
  if (!hasAreaMode(fighter) || shortfall(scene, fighter, "action") || attackBan(scene, fighter)) return null;
  const wanted = scene.fighters.filter((other) => areFoes(fighter, other) && isFighting(other));
  const [best] = blastsOf(scene, fighter, wanted)
    .filter(({ foes, friends }) => friends.length === 0 && foes.length >= Math.min(2, wanted.length))
    .sort((a, b) => b.foes.length - a.foes.length);
  return best ? { kind: "perform", fighter: fighter.id, declaration: best.declaration } : null;
}

function canShoot(scene: Scene, fighter: Fighter, { weapon, mode }: WeaponMode): boolean {
  if (!weapon.limb && mode.minParts > 0 && partsHolding(fighter, weapon.id).length === 0) return false;
  if (mode.spends === "charge" && strikeObstacle(scene, fighter, weapon, mode)) return false;
  return !gripObstacle(scene, fighter, weapon, mode) && (!mode.projectile || ammunitionFor(fighter, mode) !== null);
}

/** What a fighter does next on their turn, or null if they are done. */
function nextMove(scene: Scene, fighter: Fighter, { usefulActions, modesAgainst }: Preparation): Move | null {
  if (!isFighting(fighter) || isHelpless(fighter) || has(fighter, "surprised")) return null;
  const target = targetFor(scene, fighter);
  const rankedModes = target && modesAgainst(target.id);
  if (!target || !rankedModes) return null;
  const recovery = recover(scene, fighter, usefulActions) ?? blast(scene, fighter);
  if (recovery) return recovery;

  const engaged = rankedModes.melee.length > 0 && areAdjacent(scene, fighter, target);
  const shot = engaged ? undefined : rankedModes.missile.find((weaponMode) => canShoot(scene, fighter, weaponMode));
  if (shot && strikeObstacle(scene, fighter, shot.weapon, shot.mode))
    return firstOpen(scene, fighter, usefulActions.reload, null);
  if (shot) return attack(scene, fighter, target, shot, usefulActions);

  const ready = rankedModes.melee.find(
    (each) =>
      !strikeObstacle(scene, fighter, each.weapon, each.mode) &&
      !(needsRoom(scene, each) && situationOf(scene, fighter, target).close),
  );
  return (
    rearm(scene, fighter, rankedModes.melee, ready) ??
    (ready ? attack(scene, fighter, target, ready, usefulActions) : null)
  );
}

/** An offer is taken up if it is a blow at a foe, and nothing since it was made has ruled it out. */
function takes(scene: Scene, { declaration: { actor, target, weapon, mode = "" }, cost }: Offer): boolean {
  if (!weapon || target === null) return false;
  // Nobody throws away the spear that they fight with.
  if (weapon.modes[mode]?.type === "missile" && chiefMode(weapon)?.type === "melee") return false;
  const [fighter, foe] = [fighterIn(scene, actor), fighterIn(scene, target)];
  if (!isFighting(fighter) || isHelpless(fighter) || !isFighting(foe) || !areFoes(fighter, foe)) return false;
  return !shortfall(scene, fighter, cost);
}

function explained(scene: Scene, fighter: Fighter, move: Move): Decision {
  const foe = targetFor(scene, fighter);
  if (!foe || move.kind === "endTurn") return { move, why: say("Why.Done") };
  const isBlow = move.kind === "perform" && move.declaration.weapon !== undefined;
  const reason = move.kind === "walk" ? "Advances" : isBlow ? "Nearest" : "Prepares";
  return { move, why: say(`Why.${reason}`, { target: foe.name }), target: foe.id };
}

export function simple(start: Scene): Policy {
  const preparationOf = cachedByName((id): Preparation => {
    const fighter = fighterIn(start, id);
    const modesAgainst = cachedByName((foe) => rankedModesOf(fighter, fighterIn(start, foe)));
    return { usefulActions: usefulActionsOf(start.ruleset, fighter), modesAgainst };
  });
  const move: Policy["move"] = ({ scene }, fighter) =>
    nextMove(scene, fighter, preparationOf(fighter.id)) ?? { kind: "endTurn", fighter: fighter.id };
  return {
    move,
    decide: (state, fighter) => explained(state.scene, fighter, move(state, fighter)),
    takes,
    choose: ({ proposal }) => proposal,
  };
}
