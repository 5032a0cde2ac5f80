import { useOf } from "../engine/action-use.ts";
import { actionObstacle } from "../engine/availability.ts";
import { attackBan } from "../engine/benefits.ts";
import { shortfall } from "../engine/budget.ts";
import type { Declaration } from "../engine/declaration.ts";
import type { Exchange } from "../engine/exchange.ts";
import { partsHolding, usableParts } from "../engine/hands.ts";
import { ammunitionFor, gripObstacle, reachOnMap, strikeObstacle } from "../engine/weapon-modes.ts";
import type { Action } from "../model/action.ts";
import { areFoes, has, isHelpless, isOut, type Fighter, type Position } from "../model/fighter.ts";
import { isBound, otherIn, relationsOf } from "../model/relations.ts";
import { isBroken, matchesTags, type WeaponMode } from "../model/weapon.ts";
import { areAdjacent, distanceBetween, isInReach } from "../space/battlefield.ts";
import type { RankedModes, RatedMode, UsefulActions } from "./preparation.ts";
import { pathToward } from "./walking.ts";

/** The next thing that a fighter does on their turn. */
export type Move =
  | { readonly kind: "perform"; readonly declaration: Declaration }
  | { readonly kind: "walk"; readonly path: readonly Position[]; readonly toward: Position }
  | { readonly kind: "pickUp"; readonly weapon: string }
  | { readonly kind: "wield"; readonly weapon: string; readonly parts: readonly string[] };

/** What a fighter knows before the fight, worked out once for all the fights. */
export interface Preparation {
  readonly usefulActions: UsefulActions;
  /** By the id of the foe. */
  readonly modesByFoe: ReadonlyMap<string, RankedModes>;
}

/** A weapon is worth the time that it takes to draw only if it is this much better than what is in hand. */
const WORTH_DRAWING = 1.5;
const FARTHEST_INCREMENT = 2;

/** Someone who is withdrawing is let go. */
export function isFighting(fighter: Fighter): boolean {
  return !isOut(fighter) && !has(fighter, "withdrawing");
}

function healthShare({ ruleset }: Exchange, fighter: Fighter): number {
  const { value, max } = ruleset.health(fighter);
  return value / max;
}

/** The nearest foe, and of those equally near the worst hurt. */
function targetFor(exchange: Exchange, fighter: Fighter): Fighter | undefined {
  let best: Fighter | undefined;
  let nearest = Infinity;
  for (const other of exchange.fighters) {
    if (!areFoes(fighter, other)) continue;
    const distance = Math.max(exchange.grid.space, distanceBetween(exchange, fighter, other) ?? 0);
    if (distance > nearest || !isFighting(other)) continue;
    if (best && distance === nearest && healthShare(exchange, other) >= healthShare(exchange, best)) continue;
    best = other;
    nearest = distance;
  }
  return best;
}

function isOpen(exchange: Exchange, fighter: Fighter, action: Action, foe: string | null): boolean {
  if (shortfall(exchange, fighter, action.cost)) return false;
  return !actionObstacle(useOf(exchange, fighter.id, foe, { action }), action);
}

function firstOpen(exchange: Exchange, fighter: Fighter, actions: readonly Action[], foe: string | null): Move | null {
  const action = actions.find((each) => isOpen(exchange, fighter, each, foe));
  return action ? { kind: "perform", declaration: { actor: fighter.id, target: foe, action: action.slug } } : null;
}

function recover(exchange: Exchange, fighter: Fighter, { rise, breakFree }: UsefulActions): Move | null {
  if (has(fighter, "pinned") || has(fighter, "entangled")) {
    for (const relation of relationsOf(exchange, fighter.id)) {
      const escape = firstOpen(exchange, fighter, breakFree, otherIn(relation, fighter.id));
      if (escape) return escape;
    }
  }
  const low = has(fighter, "prone") || has(fighter, "seated") || has(fighter, "crouching");
  return low ? firstOpen(exchange, fighter, rise, null) : null;
}

/** The hands for a weapon: those that have it, then free ones, and a shield hand last of all. */
function handsFor(exchange: Exchange, fighter: Fighter, { weapon, mode }: WeaponMode): string[] {
  const reluctance = (part: string): number => {
    const held = fighter.weapons.find(({ id }) => id === fighter.state.hands[part]);
    if (held?.id === weapon.id) return -1;
    return held?.weaponType === "shield" ? 1 : 0;
  };
  const hands = usableParts(exchange, fighter).filter((part) => part.grips);
  return hands
    .toSorted(
      (a, b) =>
        reluctance(a.id) - reluctance(b.id) || +(b.side === fighter.handedness) - +(a.side === fighter.handedness),
    )
    .slice(0, Math.max(1, mode.minParts))
    .map(({ id }) => id);
}

function takeUp(exchange: Exchange, fighter: Fighter, weaponMode: WeaponMode): Move | null {
  const weapon = fighter.weapons.find(({ id }) => id === weaponMode.weapon.id);
  if (!weapon || weapon.limb || weapon.weaponType === "shield" || isBroken(weapon)) return null;
  if (isBound(fighter, weapon.id) || shortfall(exchange, fighter, "move")) return null;
  if (exchange.ruleset.barsArm?.(fighter, weapon, weaponMode.mode)) return null;
  const parts = handsFor(exchange, fighter, weaponMode);
  if (parts.length < weaponMode.mode.minParts || parts.every((part) => fighter.state.hands[part] === weapon.id))
    return null;
  if (weapon.quantity > 0) return { kind: "wield", weapon: weapon.id, parts };
  return weapon.dropped > 0 ? { kind: "pickUp", weapon: weapon.id } : null;
}

function rearm(exchange: Exchange, fighter: Fighter, arms: readonly RatedMode[], ready?: RatedMode): Move | null {
  for (const weaponMode of arms) {
    if (ready && weaponMode.worth <= ready.worth * (ready.weapon.limb ? 1 : WORTH_DRAWING)) break;
    const move = takeUp(exchange, fighter, weaponMode);
    if (move) return move;
  }
  return null;
}

function strike(
  exchange: Exchange,
  fighter: Fighter,
  target: Fighter,
  weaponMode: WeaponMode,
  usefulActions: UsefulActions,
): Move | null {
  if (shortfall(exchange, fighter, "action") || attackBan(exchange, fighter)) return null;
  const opening = weaponMode.mode.type === "melee" && firstOpen(exchange, fighter, usefulActions.openings, target.id);
  if (opening) return opening;
  const better = usefulActions.betterStrikes.find(
    (action) =>
      matchesTags(weaponMode.weapon, weaponMode.mode, action.with.length > 0 ? action.with : ["melee"]) &&
      isOpen(exchange, fighter, action, target.id),
  );
  const weapon = fighter.weapons.find(({ id }) => id === weaponMode.weapon.id);
  const declaration = { actor: fighter.id, target: target.id, weapon, mode: weaponMode.modeId, action: better?.slug };
  return { kind: "perform", declaration };
}

function rangeOf(exchange: Exchange, fighter: Fighter, { weapon, mode }: WeaponMode): number {
  const byIncrements = mode.type === "missile" && !exchange.ruleset.reach;
  return byIncrements ? (mode.range || Infinity) * FARTHEST_INCREMENT : reachOnMap(exchange, fighter, weapon, mode);
}

function attack(
  exchange: Exchange,
  fighter: Fighter,
  target: Fighter,
  weaponMode: WeaponMode,
  usefulActions: UsefulActions,
): Move | null {
  const range = rangeOf(exchange, fighter, weaponMode);
  if (!fighter.position || !target.position || isInReach(exchange, fighter, target, range))
    return strike(exchange, fighter, target, weaponMode, usefulActions);
  if (has(fighter, "grappled") || has(fighter, "entangled")) return null;
  const path = pathToward(exchange, fighter, target.position, range);
  return path.length > 1 ? { kind: "walk", path, toward: target.position } : null;
}

function canShoot(exchange: Exchange, fighter: Fighter, { weapon, mode }: WeaponMode): boolean {
  if (!weapon.limb && partsHolding(fighter, weapon.id).length === 0) return false;
  return !gripObstacle(exchange, fighter, weapon, mode) && (!mode.projectile || ammunitionFor(fighter, mode) !== null);
}

/** What a fighter does next on their turn, or null if they are done. */
export function nextMove(
  exchange: Exchange,
  fighter: Fighter,
  { usefulActions, modesByFoe }: Preparation,
): Move | null {
  if (!isFighting(fighter) || isHelpless(fighter) || has(fighter, "surprised")) return null;
  const target = targetFor(exchange, fighter);
  const rankedModes = target && modesByFoe.get(target.id);
  if (!target || !rankedModes) return null;
  const recovery = recover(exchange, fighter, usefulActions);
  if (recovery) return recovery;

  const engaged = rankedModes.melee.length > 0 && areAdjacent(exchange, fighter, target);
  const shot = engaged ? undefined : rankedModes.missile.find((weaponMode) => canShoot(exchange, fighter, weaponMode));
  if (shot && strikeObstacle(exchange, fighter, shot.weapon, shot.mode))
    return firstOpen(exchange, fighter, usefulActions.reload, null);
  if (shot) return attack(exchange, fighter, target, shot, usefulActions);

  const ready = rankedModes.melee.find(({ weapon, mode }) => !strikeObstacle(exchange, fighter, weapon, mode));
  return (
    rearm(exchange, fighter, rankedModes.melee, ready) ??
    (ready ? attack(exchange, fighter, target, ready, usefulActions) : null)
  );
}
