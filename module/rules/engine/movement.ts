import type { Action, Trigger } from "../model/action.ts";
import { cached } from "../model/cache.ts";
import { areFoes, has, isHelpless, isOut, tallyOf, type Fighter, type Position } from "../model/fighter.ts";
import { isBound, relationsOf, saddleMatesOf } from "../model/relations.ts";
import { declareTally } from "../model/tallies.ts";
import { EMPTY, NONE } from "../model/terms.ts";
import { say } from "../model/text.ts";
import { matchesTags } from "../model/weapon.ts";
import { isInReach, spaceIn } from "../space/battlefield.ts";
import { arcOf, isWithin, type Point } from "../space/grid.ts";
import { feetAlong, stepsAlong } from "../space/paths.ts";
import { spaceOf, type Space } from "../space/space.ts";
import type { Terrain } from "../space/terrain.ts";
import { benefitIn, benefitOf, DISENGAGED, FLYING, FREE_RIDING, ROOTED } from "./benefits.ts";
import { paceOf, pay, payForSpaces, TRAVELLED, walkerOf } from "./budget.ts";
import type { Movement } from "./declaration.ts";
import { bringSaddleMates } from "./displacement.ts";
import type { Exchange, Scene } from "./exchange.ts";
import { drop } from "./handling.ts";
import { heldWeapons } from "./hands.ts";
import { actionsTriggeredBy } from "./known-actions.ts";
import { offerAction, offerActions } from "./offers.ts";
import { settle } from "./settle.ts";
import { reachOnMap, strikeObstacle, threatOf, weaponModesOf } from "./weapon-modes.ts";

const STEERED = declareTally("steered", "round");

/** Spaces moved in this round while in a `rooted` stance. */
const ROOTED_STEPS = declareTally("rootedSteps", "round");
/** In the order that their reactions are offered. */
const FOE_TRIGGERS: readonly Trigger[] = ["foeMoves", "foeEnters", "foeCloses", "foePasses", "foeLeaves"];
const ALLY_TRIGGERS: readonly Trigger[] = ["allyEnters"];

/** Whether the mover has the `disengaged` benefit against this watcher, or against everyone. */
function hasDisengaged(exchange: Exchange, mover: Fighter, watcher: Fighter): boolean {
  let elsewhere = 0;
  for (const { against, steps } of Object.values(mover.state.effects)) {
    if (against && against !== watcher.id) elsewhere += benefitIn(steps, DISENGAGED);
  }
  return benefitOf(exchange, mover, DISENGAGED) > elsewhere;
}

/** How far each place on a path is from a watcher, and whether it is within their reach. */
interface Passage {
  readonly places: readonly Position[];
  readonly distances: readonly number[];
  readonly within: readonly boolean[];
  readonly post: Position;
  readonly reach: number;
}

/** Whether the step from one place on the path to the next is one that the ruleset counts as leaving the watcher. */
function isLeaving({ ruleset, grid }: Exchange, { distances, within }: Passage, index: number): boolean {
  const [here, next] = [distances[index], distances[index + 1]];
  if (here === undefined || next === undefined || !within[index]) return false;
  if (ruleset.leaving === "space") return next >= here;
  if (ruleset.leaving === "side") return isWithin(grid, here, grid.space) && !isWithin(grid, next, grid.space);
  return !within[index + 1];
}

/** What a watcher saw, each with the index of the place where they could act on it. */
function triggersFor(exchange: Exchange, mover: Fighter, watcher: Fighter, passage: Passage): Map<Trigger, number> {
  const { distances, within } = passage;
  const seen = new Map<Trigger, number>();
  const end = distances.length - 1;
  const sharesSpace = (distances[end] ?? Infinity) < exchange.grid.space / 2;
  if (!areFoes(mover, watcher)) return sharesSpace ? seen.set("allyEnters", end - 1) : seen;

  const entered = within.findIndex((inside, index) => inside && within[index - 1] === false);
  seen.set("foeMoves", end);
  if (entered >= 0) seen.set("foeEnters", entered);
  if (sharesSpace) seen.set("foeCloses", end);
  if (!within.includes(true) || hasDisengaged(exchange, mover, watcher)) return seen;
  // Coming straight on through a long reach is not passing.
  const passed = distances.some(
    (distance, index) => index > 0 && within[index] && (distances[index + 1] ?? -1) >= distance,
  );
  const left = within.findIndex((_inside, index) => isLeaving(exchange, passage, index));
  if (passed) seen.set("foePasses", within.indexOf(true, 1));
  return left >= 0 ? seen.set("foeLeaves", left) : seen;
}

function pointOf({ x, y }: Point): Point {
  return { x, y };
}

function canWatch(watcher: Fighter, mover: Fighter): boolean {
  return !(has(mover, "hidden") || isOut(watcher) || isHelpless(watcher) || has(watcher, "surprised"));
}

/** Null if the watcher could not answer the move: most answers are only to someone who comes within reach. */
function watch(exchange: Exchange, mover: Fighter, watcher: Fighter, places: readonly Position[]): Passage | null {
  const { space, ruleset } = exchange;
  const post = watcher.position;
  if (!post || !canWatch(watcher, mover)) return null;
  // Everyone has actions that wait on an effect, such as being Ready, and hardly anyone has the effect.
  const isArmed = ({ when }: Action): boolean => when.effect === undefined || watcher.state.effects !== EMPTY;
  const answers = (trigger: Trigger): boolean => actionsTriggeredBy(ruleset, watcher, trigger).some(isArmed);
  const isFoe = areFoes(mover, watcher);
  if (!(isFoe ? FOE_TRIGGERS : ALLY_TRIGGERS).some(answers)) return null;
  const reach = threatOf(exchange, watcher);
  const comesNear = places.some((place) => space.reaches(post, place, reach));
  if (!comesNear && !(isFoe && answers("foeMoves"))) return null;
  const distances = places.map((place) => space.distance(post, place));
  return { places, distances, within: places.map((place) => space.reaches(post, place, reach)), post, reach };
}

/** Feet within which an action answers a move: beside the watcher if it asks for that, or as far as its own weapon goes. */
function reachOfAnswer(exchange: Exchange, watcher: Fighter, action: Action, threat: number): number {
  let reach = exchange.grid.space;
  if (threat <= reach || action.when.adjacent === true || action.when.foeStepsUp === true) return reach;
  if (action.with.length === 0) return threat;
  for (const { weapon, mode } of weaponModesOf(watcher)) {
    if (
      mode.type === "melee" &&
      matchesTags(weapon, mode, action.with) &&
      !strikeObstacle(exchange, watcher, weapon, mode)
    )
      reach = Math.max(reach, reachOnMap(exchange, watcher, weapon, mode));
  }
  return reach;
}

/** A kick has not the reach of the spear in the same fighter's hand, so each action watches its own ground. */
function narrowed(exchange: Exchange, watcher: Fighter, action: Action, trigger: Trigger, passage: Passage): Passage {
  const { post, places } = passage;
  const reach = reachOfAnswer(exchange, watcher, action, passage.reach);
  const arcs = trigger === "foeEnters" && post.facing !== null ? action.when.comesFrom : undefined;
  if (reach === passage.reach && arcs === undefined) return passage;
  const isWatched = (place: Position): boolean =>
    exchange.space.reaches(post, place, reach) && (arcs === undefined || [arcs].flat().includes(arcOf(post, place)));
  return { ...passage, reach, within: places.map(isWatched) };
}

function movementSeen({ places, distances, within }: Passage, from: Point, index: number): Movement {
  const inReach = places.filter((_place, step) => step > 0 && within[step]).map(pointOf);
  return {
    spaces: places.length - 1,
    threatened: inReach.length,
    approached: (distances.at(-1) ?? 0) < (distances[0] ?? 0),
    from: pointOf(from),
    contact: pointOf(places[index] ?? from),
    inReach,
    path: places.map(pointOf),
  };
}

function offerReactions(exchange: Exchange, mover: Fighter, watcher: Fighter, whole: Passage, attacked: boolean): void {
  const [from] = whole.places;
  if (!from) return;
  const seen = triggersFor(exchange, mover, watcher, whole);
  const offered: string[] = [];
  for (const trigger of areFoes(mover, watcher) ? FOE_TRIGGERS : ALLY_TRIGGERS) {
    for (const action of actionsTriggeredBy(exchange.ruleset, watcher, trigger)) {
      // The target of a charge is offered this one as a defence.
      if (offered.includes(action.slug) || (attacked && action.triggers.includes("attacked"))) continue;
      const passage = narrowed(exchange, watcher, action, trigger, whole);
      const index = (passage === whole ? seen : triggersFor(exchange, mover, watcher, passage)).get(trigger);
      if (index === undefined) continue;
      const movement = movementSeen(passage, from, index);
      const situation = { distance: passage.distances[index] ?? null };
      const before = exchange.offers.length;
      offerAction(
        exchange,
        action,
        { actor: watcher.id, target: mover.id, trigger, depth: 1, movement, situation },
        null,
      );
      if (exchange.offers.length > before) offered.push(action.slug);
    }
  }
}

/** Offers everyone who saw a move their reactions. `target` is whom the mover is about to strike. */
export function offerToWatchers(
  exchange: Exchange,
  mover: Fighter,
  places: readonly Position[],
  target: string | null,
): void {
  const together = [mover.id, ...saddleMatesOf(exchange, mover.id)];
  for (const watcher of exchange.fighters) {
    const passage = together.includes(watcher.id) ? null : watch(exchange, mover, watcher, places);
    if (passage) offerReactions(exchange, mover, watcher, passage, watcher.id === target);
  }
}

/** Offers what answers a step out of a space to each foe who has the fighter in reach, but for one who is busy. */
export function offerOnSidestep(exchange: Exchange, mover: Fighter, busy: string, depth: number): void {
  for (const watcher of exchange.fighters) {
    if (watcher.id === busy || !areFoes(mover, watcher) || !canWatch(watcher, mover)) continue;
    if (!isInReach(exchange, watcher, mover, threatOf(exchange, watcher))) continue;
    if (!hasDisengaged(exchange, mover, watcher))
      offerActions(exchange, { actor: watcher.id, target: mover.id, trigger: "foeLeaves", depth });
  }
}

/** Whoever is held may still be moved, since the table may know better; but a bound weapon stays behind. */
function strainHolds(exchange: Exchange, mover: Fighter): void {
  const { id, name } = mover;
  if (has(mover, "grappled") || has(mover, "entangled")) exchange.advise(id, say("Advice.HeldFast", { name }));
  for (const weapon of heldWeapons(mover)) if (isBound(mover, weapon.id)) drop(exchange, id, weapon);
}

/** A stance with the `rooted` benefit outlasts one step in a round, and no more, whoever makes its bearer take them. */
export function uproot(exchange: Exchange, who: string, spaces: number): void {
  const fighter = exchange.fighter(who);
  if (fighter.state.effects === EMPTY || exchange.round === 0) return;
  const stances = Object.entries(fighter.state.effects).filter(([, { steps }]) => benefitIn(steps, ROOTED));
  if (stances.length === 0) return;
  const steps = tallyOf(fighter, ROOTED_STEPS) + spaces;
  exchange.setTally(who, ROOTED_STEPS, steps > 1 ? 0 : steps);
  if (steps > 1) for (const [key] of stances) exchange.revoke(who, key);
}

/** Once a round, a rider pays to steer their mount. */
function steer(exchange: Exchange, mover: Fighter): void {
  const seat = relationsOf(exchange, mover.id).find(({ kind }) => kind === "mount");
  const rider = seat && exchange.fighter(seat.initiator);
  if (!rider || tallyOf(rider, STEERED) || benefitOf(exchange, rider, FREE_RIDING)) return;
  exchange.tally(rider.id, STEERED, 1);
  pay(exchange, rider.id, "move");
}

const withoutRough = cached((terrain: Terrain): Terrain => ({ ...terrain, rough: NONE }));

export function isFlying(scene: Scene, mover: Fighter): boolean {
  return benefitOf(scene, walkerOf(scene, mover), FLYING) > 0;
}

/** The map as it is for one who moves over it. No ground is rough to a flier. */
export function groundFor(scene: Scene, mover: Fighter): Space {
  const space = spaceIn(scene);
  return space.terrain.rough?.length && isFlying(scene, mover)
    ? spaceOf(scene.grid, withoutRough(space.terrain))
    : space;
}

/** The spaces of movement that it takes to go through some places, each next to the last. Rough ground takes more. */
export function spacesToWalk(scene: Scene, mover: Fighter, places: readonly Point[]): number {
  return Math.max(1, Math.round(feetAlong(groundFor(scene, mover), places) / scene.grid.space));
}

/** Counts spaces that a fighter has covered of their own accord, and so has their mount or rider. */
export function countTravel(exchange: Exchange, who: string, spaces: number): void {
  if (exchange.round === 0) return;
  for (const id of [who, ...saddleMatesOf(exchange, who)])
    if (exchange.fighters.some((fighter) => fighter.id === id)) exchange.tally(id, TRAVELLED, spaces);
  uproot(exchange, who, spaces);
}

/** Takes all that it costs a fighter to have gone through some places, each next to the last. */
export function payForTravel(exchange: Exchange, mover: Fighter, places: readonly Point[]): void {
  const walker = walkerOf(exchange, mover);
  steer(exchange, mover);
  payForSpaces(exchange, walker.id, spacesToWalk(exchange, mover, places) * paceOf(exchange, walker));
  strainHolds(exchange, mover);
  countTravel(exchange, mover.id, places.length - 1);
}

/**
 * Counts a move that has been made, and offers everyone who saw it their reactions.
 * `path` runs from where the mover stood to where they now stand, in feet.
 */
export function noteMovement(exchange: Exchange, moverId: string, path: readonly Point[]): void {
  const mover = exchange.fighter(moverId);
  if (!mover.position || isOut(mover)) return;
  bringSaddleMates(exchange, moverId);
  const places = stepsAlong(exchange.grid, mover.position, path);
  if (exchange.round === 0 || places.length < 2) return;
  payForTravel(exchange, mover, places);
  settle(exchange);
  offerToWatchers(exchange, mover, places, null);
}
