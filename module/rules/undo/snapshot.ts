/**
 * An exchange may be worked out again long after its dice fell. Harm taken since must count then, but not that the
 * turn has passed or that someone has walked away. A snapshot keeps the things that pass.
 */
import { TURNS } from "../engine/budget.ts";
import type { Scene } from "../engine/exchange.ts";
import { sightingOnMap } from "../engine/sight.ts";
import { fighterWith, type Change } from "../model/change.ts";
import type { Fighter, Position } from "../model/fighter.ts";
import { isTimed, type FighterState, type Lasting } from "../model/state.ts";
import { isShortLived } from "../model/tallies.ts";
import { distanceBetween } from "../space/battlefield.ts";
import { openDoorsNear, withOpenDoors, type Doorway } from "../space/doors.ts";
import type { RecordedSighting } from "../space/terrain.ts";

/** Feet. Whoever stands farther than this from everyone in an exchange has no bearing on it. */
const NEARBY = 30;

type Passing = Pick<FighterState, "tallies" | "conditions" | "effects">;

interface Seen {
  readonly id: string;
  readonly position: Position | null;
  /** Left out for a bystander. */
  readonly passing?: Passing;
}

/** Plain JSON. */
export interface Snapshot {
  readonly round: number;
  readonly fighters: readonly Seen[];
  /** Between whoever acts and each of the others, both ways. Left out where no room was known. */
  readonly sightings?: readonly RecordedSighting[];
  readonly openDoors?: readonly Doorway[];
}

function isPassingTally(key: string): boolean {
  return key === TURNS || isShortLived(key);
}

function kept<Value>(
  entries: Readonly<Record<string, Value>>,
  keeps: (key: string, value: Value) => boolean,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(entries).filter(([key, value]) => keeps(key, value)));
}

function passingOf({ tallies, conditions, effects }: FighterState): Passing {
  const timed = (_key: string, lasting: Lasting): boolean => isTimed(lasting);
  return {
    tallies: kept(tallies, isPassingTally),
    conditions: kept(conditions, timed),
    effects: kept(effects, timed),
  };
}

function isNear(scene: Scene, fighter: Fighter, others: readonly Fighter[]): boolean {
  return others.some((other) => (distanceBetween(scene, fighter, other) ?? Infinity) <= NEARBY);
}

function sightingsOf(scene: Scene, actor: Fighter, others: readonly Fighter[]): RecordedSighting[] {
  const record = (attacker: Fighter, target: Fighter): RecordedSighting[] => {
    const [from, to] = [attacker.position, target.position];
    if (!from || !to || attacker === target) return [];
    return [
      { from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y }, sighting: sightingOnMap(scene, attacker, target) },
    ];
  };
  return others.flatMap((other) => [...record(actor, other), ...record(other, actor)]);
}

function placesOf(fighters: readonly Seen[]): Position[] {
  return fighters.flatMap(({ position }) => position ?? []);
}

/** `cast` are the ids of the fighters whom the exchange names, beginning with the one who acts. */
export function snapshotOf(scene: Scene, cast: readonly string[]): Snapshot {
  const named = scene.fighters.filter(({ id }) => cast.includes(id));
  const bystanders = scene.fighters.filter((fighter) => !named.includes(fighter) && isNear(scene, fighter, named));
  const fighters = [
    ...named.map(({ id, position, state }) => ({ id, position, passing: passingOf(state) })),
    ...bystanders.map(({ id, position }) => ({ id, position })),
  ];
  const { round, terrain } = scene;
  const actor = named.find(({ id }) => id === cast[0]);
  if (!terrain || !actor) return { round, fighters };
  const openDoors = openDoorsNear(terrain, placesOf(fighters));
  return { round, fighters, sightings: sightingsOf(scene, actor, named), openDoors };
}

function restoredPosition(now: Position | null, then: Position | null, since: readonly Change[]): Position | null {
  const moves = since.filter((change) => change.kind === "move");
  if (!now || !then || moves.length === 0) return then;
  const place = moves.some(({ dx, dy }) => dx || dy) ? now : then;
  return { ...place, facing: (moves.some(({ turn }) => turn) ? now : then).facing };
}

function restore(fighter: Fighter, { position, passing }: Seen, since: readonly Change[]): Fighter {
  const stood = restoredPosition(fighter.position, position, since);
  if (!passing) return fighterWith(fighter, { position: stood });
  const isChanged = (kind: Change["kind"], key: string): boolean =>
    since.some((change) => change.kind === kind && "key" in change && change.key === key);
  const { tallies, conditions, effects } = fighter.state;
  const state = {
    ...fighter.state,
    tallies: {
      ...kept(tallies, (key) => !isPassingTally(key) || isChanged("tally", key)),
      ...kept(passing.tallies, (key) => !isChanged("tally", key)),
    },
    conditions: { ...conditions, ...kept(passing.conditions, (key) => !isChanged("conditions", key)) },
    effects: { ...effects, ...kept(passing.effects, (key) => !isChanged("effects", key)) },
  };
  return fighterWith(fighter, { position: stood, state });
}

/** The scene with places, budgets and timed effects as they were, except those that the changes `since` have touched. */
export function asItWas(scene: Scene, snapshot: Snapshot, since: readonly Change[] = []): Scene {
  const seenOf = ({ id }: Fighter): Seen | undefined => snapshot.fighters.find((seen) => seen.id === id);
  const cast = scene.fighters.filter((fighter) => seenOf(fighter)?.passing);
  const restored = scene.fighters.map((fighter) => {
    const seen = seenOf(fighter);
    const own = since.filter(({ who }) => who === fighter.id);
    return seen ? restore(fighter, seen, own) : fighter;
  });
  const centre = restored.filter(({ id }) => cast.some((member) => member.id === id));
  // Someone who was far off, and has come near since, took no part.
  const fighters = restored.map((fighter) =>
    !seenOf(fighter) && isNear(scene, fighter, centre) ? fighterWith(fighter, { position: null }) : fighter,
  );
  const { round, sightings, openDoors } = snapshot;
  const terrain =
    scene.terrain && openDoors ? withOpenDoors(scene.terrain, placesOf(snapshot.fighters), openDoors) : scene.terrain;
  return { ...scene, round, fighters, terrain, sightings };
}
