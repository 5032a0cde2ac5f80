import type { Trigger } from "../model/action.ts";
import { areFoes, has, isHelpless, isOut, tallyOf, type Fighter, type Position } from "../model/fighter.ts";
import { isBound, relationsOf, saddleMatesOf } from "../model/relations.ts";
import { declareTally } from "../model/tallies.ts";
import { say } from "../model/text.ts";
import { spaceIn } from "../space/battlefield.ts";
import { isWithin, type Point } from "../space/grid.ts";
import { feetAlong, stepsAlong } from "../space/paths.ts";
import { benefitIn, benefitOf, DISENGAGED, FREE_RIDING, ROOTED } from "./benefits.ts";
import { MOVED, pay, PREPAID_SPACES } from "./budget.ts";
import type { Movement } from "./declaration.ts";
import { bringSaddleMates } from "./displacement.ts";
import type { Exchange, Scene } from "./exchange.ts";
import { drop } from "./handling.ts";
import { heldWeapons } from "./hands.ts";
import { actionsTriggeredBy } from "./known-actions.ts";
import { offerAction } from "./offers.ts";
import { settle } from "./settle.ts";
import { threatOf } from "./weapon-modes.ts";

const STEERED = declareTally("steered", "round");

const FOE_TRIGGERS: readonly Trigger[] = ["foeLeaves", "foeMoves", "foeEnters", "foeCloses", "foePasses"];

/** Whether the mover has the `disengaged` benefit against this watcher, or against everyone. */
function hasDisengaged(exchange: Exchange, mover: Fighter, watcher: Fighter): boolean {
  let elsewhere = 0;
  for (const { against, steps } of Object.values(mover.state.effects)) {
    if (against && against !== watcher.id) elsewhere += benefitIn(steps, DISENGAGED);
  }
  return benefitOf(exchange, mover, DISENGAGED) > elsewhere;
}

/** How far each place on a path is from a watcher, and whether it is within their reach. */
interface Sighting {
  readonly places: readonly Position[];
  readonly distances: readonly number[];
  readonly within: readonly boolean[];
}

/** Whether the step from one place on the path to the next is one that the ruleset counts as leaving the watcher. */
function isLeaving({ ruleset, grid }: Exchange, { distances, within }: Sighting, index: number): boolean {
  const [here, next] = [distances[index], distances[index + 1]];
  if (here === undefined || next === undefined || !within[index]) return false;
  if (ruleset.leaving === "space") return next >= here;
  if (ruleset.leaving === "side") return isWithin(grid, here, grid.space) && !isWithin(grid, next, grid.space);
  return !within[index + 1];
}

/** What a watcher saw, each with the index of the place where they could act on it. */
function triggersFor(exchange: Exchange, mover: Fighter, watcher: Fighter, sighting: Sighting): Map<Trigger, number> {
  const { distances, within } = sighting;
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
  const left = within.findIndex((_inside, index) => isLeaving(exchange, sighting, index));
  if (passed) seen.set("foePasses", within.indexOf(true, 1));
  return left >= 0 ? seen.set("foeLeaves", left) : seen;
}

function pointOf({ x, y }: Point): Point {
  return { x, y };
}

/** Null if the watcher could not answer the move: most answers are only to someone who comes within reach. */
function sight(exchange: Exchange, mover: Fighter, watcher: Fighter, places: readonly Position[]): Sighting | null {
  const { space, ruleset } = exchange;
  const post = watcher.position;
  if (!post || has(mover, "hidden") || isOut(watcher) || isHelpless(watcher) || has(watcher, "surprised")) return null;
  const answers = (trigger: Trigger): boolean => actionsTriggeredBy(ruleset, watcher, trigger).length > 0;
  const isFoe = areFoes(mover, watcher);
  if (!(isFoe ? FOE_TRIGGERS.some(answers) : answers("allyEnters"))) return null;
  const reach = threatOf(exchange, watcher);
  const comesNear = places.some((place) => space.reaches(post, place, reach));
  if (!comesNear && !(isFoe && answers("foeMoves"))) return null;
  const distances = places.map((place) => space.distance(post, place));
  return { places, distances, within: places.map((place) => space.reaches(post, place, reach)) };
}

function offerReactions(
  exchange: Exchange,
  mover: Fighter,
  watcher: Fighter,
  sighting: Sighting,
  attacked: boolean,
): void {
  const { ruleset } = exchange;
  const { places, distances, within } = sighting;
  const [from] = places;
  if (!from) return;
  const offered: string[] = [];
  for (const [trigger, index] of triggersFor(exchange, mover, watcher, sighting)) {
    const actions = actionsTriggeredBy(ruleset, watcher, trigger);
    if (actions.length === 0) continue;
    const inReach = places.filter((_place, step) => step > 0 && within[step]).map(pointOf);
    const movement: Movement = {
      spaces: places.length - 1,
      threatened: inReach.length,
      approached: (distances.at(-1) ?? 0) < (distances[0] ?? 0),
      from: pointOf(from),
      contact: pointOf(places[index] ?? from),
      inReach,
    };
    const situation = { distance: distances[index] ?? null };
    const occasion = { actor: watcher.id, target: mover.id, trigger, depth: 1, movement, situation };
    for (const action of actions) {
      // The target of a charge is offered this one as a defence.
      if (attacked && action.triggers.includes("attacked")) continue;
      const before = exchange.offers.length;
      if (!offered.includes(action.slug)) offerAction(exchange, action, occasion, null);
      if (exchange.offers.length > before) offered.push(action.slug);
    }
  }
}

function offerToWatchers(exchange: Exchange, mover: Fighter, places: readonly Position[], target: string | null): void {
  const together = [mover.id, ...saddleMatesOf(exchange, mover.id)];
  for (const watcher of exchange.fighters) {
    const sighting = together.includes(watcher.id) ? null : sight(exchange, mover, watcher, places);
    if (sighting) offerReactions(exchange, mover, watcher, sighting, watcher.id === target);
  }
}

/** Whoever is held may still be moved, since the table may know better; but a bound weapon stays behind. */
function strainHolds(exchange: Exchange, mover: Fighter): void {
  const { id, name } = mover;
  if (has(mover, "grappled") || has(mover, "entangled")) exchange.advise(id, say("Advice.HeldFast", { name }));
  for (const weapon of heldWeapons(mover)) if (isBound(mover, weapon.id)) drop(exchange, id, weapon);
}

/** A stance with the `rooted` benefit outlasts one step, and no more. */
function uproot(exchange: Exchange, { id, state }: Fighter): void {
  for (const [key, { steps }] of Object.entries(state.effects)) if (benefitIn(steps, ROOTED)) exchange.revoke(id, key);
}

/** The mount spends the movement, and once a round its rider pays to steer it. Gives the one who did the walking. */
function ride(exchange: Exchange, mover: Fighter): string {
  const seat = relationsOf(exchange, mover.id).find(({ kind }) => kind === "mount");
  if (!seat) return mover.id;
  const rider = exchange.fighter(seat.initiator);
  if (!tallyOf(rider, STEERED) && !benefitOf(exchange, rider, FREE_RIDING)) {
    exchange.tally(rider.id, STEERED, 1);
    pay(exchange, rider.id, "move");
  }
  return seat.partner;
}

/** The spaces of movement that it takes to go through some places, each next to the last. Rough ground takes more. */
export function spacesToWalk(scene: Scene, places: readonly Point[]): number {
  return Math.max(1, Math.round(feetAlong(spaceIn(scene), places) / scene.grid.space));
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
  const spaces = spacesToWalk(exchange, places);
  const walker = ride(exchange, mover);
  exchange.tally(walker, MOVED, spaces);
  const prepaid = Math.min(spaces, tallyOf(exchange.fighter(walker), PREPAID_SPACES));
  exchange.tally(walker, PREPAID_SPACES, -prepaid);
  exchange.ruleset.moved?.(exchange, walker, spaces - prepaid);
  strainHolds(exchange, mover);
  if (places.length > 2) uproot(exchange, mover);
  settle(exchange);
  offerToWatchers(exchange, mover, places, null);
}

/** Offers the reactions to a run at a target that an action has made, and paid for. */
export function noteRunUp(exchange: Exchange, moverId: string, from: Point, target: string | null): void {
  const mover = exchange.fighter(moverId);
  if (!mover.position || exchange.round === 0) return;
  offerToWatchers(exchange, mover, stepsAlong(exchange.grid, mover.position, [from, mover.position]), target);
}
