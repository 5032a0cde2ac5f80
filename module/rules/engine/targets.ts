/** Whom a strike or an action falls on, when that can be more than one. */
import type { Action, Step } from "../model/action.ts";
import { fighterWith } from "../model/change.ts";
import { areFoes, has, type Fighter, type Position } from "../model/fighter.ts";
import { isAimed, isBlast, isWide, MOST_TARGETS, ONE_TARGET, type Scope } from "../model/scope.ts";
import { copyOf } from "../model/terms.ts";
import { Refusal, say, type Text } from "../model/text.ts";
import type { WeaponMode } from "../model/weapon.ts";
import { footprintOf, standsIn, type Footprint } from "../space/areas.ts";
import { hasLineOfAttack, isInReach, spaceIn } from "../space/battlefield.ts";
import { between, lengthBetween } from "../space/geometry.ts";
import { directionsOn, shifted, type Point } from "../space/grid.ts";
import { factsAskedBy } from "./clauses.ts";
import type { Declaration } from "./declaration.ts";
import { fighterIn, type Scene } from "./exchange.ts";
import { actionOf } from "./known-actions.ts";
import { sightingOf } from "./sight.ts";
import type { Situation } from "./situation.ts";
import { facts, meet, momentsOf, verbs, type Moment } from "./verbs-and-facts.ts";
import { reachOnMap, threatOf } from "./weapon-modes.ts";

/** What a declaration is made with. An action's own scope takes the place of its strike's. */
export interface Means extends Partial<Pick<WeaponMode, "weapon" | "mode">> {
  readonly action?: Action;
}

export function scopeOf({ action, mode }: Means): Scope {
  if (action && isWide(action)) return action;
  if (!mode || !isWide(mode)) return ONE_TARGET;
  return mode.type === "missile" || mode.range === 0 ? mode : copyOf(mode, { range: 0 });
}

export function meansOf({ ruleset }: Scene, actor: Fighter, { action, weapon, mode }: Declaration): Means {
  return {
    action: action === undefined ? undefined : actionOf(ruleset, actor, action),
    weapon,
    mode: mode === undefined ? undefined : weapon?.modes[mode],
  };
}

/** Null for no area, or off the map. */
export function footprintFor(scene: Scene, actor: Fighter, means: Means, at?: Point): Footprint | null {
  const scope = scopeOf(means);
  if (!scope.area || !actor.position) return null;
  const { weapon, mode } = means;
  if (scope.area !== "reach") return footprintOf(scene.grid, scope, actor.position, at);
  const reach = weapon && mode ? reachOnMap(scene, actor, weapon, mode) : threatOf(scene, actor);
  // Half a space more takes in the diagonals.
  return footprintOf(scene.grid, { ...scope, areaSize: reach + scene.grid.space / 2 }, actor.position);
}

function isShielded(scene: Scene, origin: Position, place: Position): boolean {
  return !hasLineOfAttack(scene, origin, place, Infinity, false);
}

/** Everyone whom an area would catch, the nearest to its origin first. Walls shield, and so does being dead. */
export function victimsOf(scene: Scene, actor: Fighter, means: Means, at?: Point): Fighter[] {
  const scope = scopeOf(means);
  const footprint = footprintFor(scene, actor, means, at);
  if (!footprint) return [];
  const { origin } = footprint;
  const reach =
    means.weapon && means.mode ? reachOnMap(scene, actor, means.weapon, means.mode) : threatOf(scene, actor);
  const isCaught = (other: Fighter): boolean => {
    if (!other.position || has(other, "dead")) return false;
    if (other.id === actor.id && origin === actor.position) return false;
    if (scope.catches !== "everyone" && areFoes(actor, other) !== (scope.catches === "foes")) return false;
    if (scope.area === "reach") return isInReach(scene, actor, other, reach);
    return standsIn(scene.grid, other.position, footprint) && !isShielded(scene, origin, other.position);
  };
  const feetTo = ({ position }: Fighter): number => (position ? lengthBetween(origin, position) : 0);
  return scene.fighters.filter(isCaught).sort((a, b) => feetTo(a) - feetTo(b));
}

/** One way to aim an area. */
export interface Placement {
  readonly at: Point | undefined;
  readonly victims: readonly Fighter[];
}

/** The ways to aim an area at or near some fighters, one for each set of victims that can be caught so. */
export function placementsOf(scene: Scene, actor: Fighter, means: Means, wanted: readonly Fighter[]): Placement[] {
  const scope = scopeOf(means);
  const from = actor.position;
  if (!from || !isAimed(scope)) return [{ at: undefined, victims: victimsOf(scene, actor, means) }];
  const places = wanted.flatMap(({ position }) => position ?? []);
  const rims = Math.max(1, Math.floor(scope.areaSize / scene.grid.space));
  const aims: Point[] = [
    ...places,
    ...places.flatMap((one, index) => places.slice(index + 1).map((other) => between(one, other, 0.5))),
    // Aimed off to one side, it may catch the same foes and miss a friend.
    ...places.flatMap((place) =>
      directionsOn(scene.grid).map(({ step }) => shifted(place, step, scope.area === "burst" ? rims : 1)),
    ),
  ];
  const placements = new Map<string, Placement>();
  for (const { x, y } of aims) {
    const at = { x, y };
    if (scope.area === "burst" && burstObstacle(scene, from, at, means)) continue;
    const victims = victimsOf(scene, actor, means, at);
    const key = victims
      .map(({ id }) => id)
      .sort()
      .join();
    if (!placements.has(key)) placements.set(key, { at, victims });
  }
  return [...placements.values()];
}

/** Why a burst could not be put at a point. A missile can be sent past its range, and is then the harder to hit with. */
export function burstObstacle(scene: Scene, from: Position, at: Point, means: Means): Text | null {
  const { range } = scopeOf(means);
  const place = { ...from, x: at.x, y: at.y, width: 0 };
  if (isShielded(scene, from, place)) return say("Advice.WalledOff");
  const distance = Math.round(spaceIn(scene).distance(from, place));
  return means.mode || distance <= range ? null : say("Advice.OutOfReach", { distance, reach: range });
}

/** Fills in whom a declaration falls on. An area that is not aimed at a point is aimed at its target. */
export function withTargets(scene: Scene, actor: Fighter, declaration: Declaration): Declaration {
  const means = meansOf(scene, actor, declaration);
  const scope = scopeOf(means);
  const { target, targets: given } = declaration;
  if (!isWide(scope) && !given) return declaration;
  const aimedAt = target === null ? null : fighterIn(scene, target).position;
  const at = declaration.at ?? (!given && aimedAt && isAimed(scope) ? { x: aimedAt.x, y: aimedAt.y } : undefined);
  const isPlaced = scope.area && actor.position && (at || !isAimed(scope));
  const found = given ?? (isPlaced ? victimsOf(scene, actor, means, at).map(({ id }) => id) : [target ?? []].flat());
  const targets = [...new Set(found)];
  const most = scope.area || declaration.override ? MOST_TARGETS : scope.targets;
  if (targets.length > most) throw new Refusal(say("Refusal.TooManyTargets", { most, count: targets.length }));
  for (const id of targets) fighterIn(scene, id);
  const isSingle = !scope.area && targets.length < 2;
  return { ...declaration, target: targets[0] ?? null, targets: isSingle ? undefined : targets, at };
}

/** What the map says of a blast: it comes from its own origin, and neither light nor facing makes any difference. */
export function situationInArea(
  scene: Scene,
  actor: Fighter,
  victim: Fighter,
  means: Means,
  at?: Point,
): Partial<Situation> {
  const footprint = at || !isAimed(scopeOf(means)) ? footprintFor(scene, actor, means, at) : null;
  const from = actor.position;
  const isThrown = footprint && from && footprint.origin !== from;
  const source = fighterWith(actor, { position: footprint?.origin ?? null });
  const { cover, coverSource, warded } = sightingOf(scene, source, victim);
  const isOpen = coverSource === "body";
  return {
    distance: isThrown ? spaceIn(scene).distance(from, footprint.origin) : null,
    attackerArc: "front",
    close: false,
    cover: isOpen ? "none" : cover,
    coverSource: isOpen ? null : coverSource,
    view: "clear",
    viewBack: "clear",
    warded,
    alliesAtTarget: 0,
  };
}

/** A strike that is part of a blast, with the situation that the blast gives it. Nobody aims a blast at a body part. */
export function asBlast(
  scene: Scene,
  actor: Fighter,
  declaration: Declaration,
  action: Action | undefined,
): Declaration {
  const { weapon, target } = declaration;
  const mode = weapon?.modes[declaration.mode ?? ""];
  if (!mode || target === null || !(isBlast(mode) || (action && isBlast(action)))) return declaration;
  const victim = fighterIn(scene, target);
  const measured = situationInArea(
    scene,
    actor,
    victim,
    { action, weapon, mode },
    declaration.at ?? victim.position ?? undefined,
  );
  return { ...declaration, aim: undefined, situation: { ...measured, ...declaration.situation } };
}

/** The part of a declaration that falls on one of its targets. Its odds are those of that row. */
export function rowOf({ targets: _targets, corrections, ...declaration }: Declaration, target: string): Declaration {
  const correction = corrections?.find((each) => each.target === target);
  if (!correction) return { ...declaration, target };
  const modifiers = [...(declaration.modifiers ?? []), ...(correction.modifiers ?? [])];
  return { ...declaration, target, modifiers, damage: correction.damage ?? declaration.damage };
}

/** Whether a step has to do with the foe, and so is run for each target. Any other is run for the first alone. */
export function concernsFoe(step: Step): boolean {
  const verb = verbs.get(step.do);
  const needsFoe = (moments: readonly Moment[] | undefined): boolean => !meet(["turnStart"], moments);
  if (step.on === "foe" || step.do === "contest" || (verb && needsFoe(momentsOf(verb, step)))) return true;
  return factsAskedBy(step).some((name) => facts.get(name)?.follows ?? needsFoe(facts.get(name)?.timings));
}
