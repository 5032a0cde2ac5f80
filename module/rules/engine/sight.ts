/** Who can see whom, and what hides one from another. */
import { areFoes, has, isOut, type Fighter, type Position } from "../model/fighter.ts";
import { EMPTY } from "../model/terms.ts";
import { distanceBetween, isBodyBetween, spaceIn } from "../space/battlefield.ts";
import type { Point } from "../space/grid.ts";
import { COVERS, type LightLevel, type Sighting, type View } from "../space/terrain.ts";
import { benefitOf, DARK_SIGHT } from "./benefits.ts";
import type { Exchange, Scene } from "./exchange.ts";

/** Feet. Nobody notices a hidden foe from farther off than this. */
const FARTHEST_NOTICED = 120;

const VIEW_IN = { bright: "clear", dim: "dim", dark: "none" } as const satisfies Record<LightLevel, View>;

const IN_THE_OPEN: Sighting = { cover: "none", coverSource: null, view: "clear", viewBack: "clear", warded: false };

/** How well the light lets a fighter see a place. */
export function viewOfPlace(scene: Scene, viewer: Fighter, place: Position | null): View {
  if (!scene.terrain || !place) return "clear";
  const space = spaceIn(scene);
  const light = space.lightAt(place);
  if (light === "bright") return "clear";
  const range = Math.max(viewer.darkSight ?? 0, benefitOf(scene, viewer, DARK_SIGHT));
  const isSeen = range > 0 && viewer.position !== null && space.distance(viewer.position, place) <= range + 0.5;
  return isSeen ? "clear" : VIEW_IN[light];
}

export function isUnseen(fighter: Fighter): boolean {
  return has(fighter, "hidden") || has(fighter, "invisible");
}

export function viewOf(scene: Scene, viewer: Fighter, other: Fighter): View {
  return isUnseen(other) ? "none" : viewOfPlace(scene, viewer, other.position);
}

function isAt(place: Position, point: Point): boolean {
  return place.x === point.x && place.y === point.y;
}

/** What the map alone says of an attack by one fighter on another. */
export function sightingOnMap(scene: Scene, attacker: Fighter, target: Fighter): Sighting {
  const [from, to] = [attacker.position, target.position];
  if (!from || !to) return IN_THE_OPEN;
  const recorded = scene.sightings?.find((each) => isAt(from, each.from) && isAt(to, each.to));
  if (recorded || !scene.terrain) return recorded?.sighting ?? IN_THE_OPEN;
  const space = spaceIn(scene);
  const isSolid = !scene.ruleset.strikesPassWalls;
  const byWalls = isSolid ? space.cover(from, to) : "none";
  // The card names this cover, and so would give away someone whom either of them cannot see.
  const isSeen = (body: Fighter): boolean => [attacker, target].every((eyes) => viewOf(scene, eyes, body) !== "none");
  const isScreened = isSolid && byWalls === "none" && isBodyBetween(scene, attacker, target, isSeen);
  return {
    cover: isScreened ? "partial" : byWalls,
    coverSource: isScreened ? "body" : byWalls === "none" ? null : "walls",
    view: viewOfPlace(scene, attacker, to),
    viewBack: viewOfPlace(scene, target, from),
    warded: space.isWarded(from, to),
  };
}

/** The same, with what the two fighters' conditions add. */
export function sightingOf(scene: Scene, attacker: Fighter, target: Fighter): Sighting {
  const sighting = sightingOnMap(scene, attacker, target);
  if (attacker.state.conditions === EMPTY && target.state.conditions === EMPTY) return sighting;
  const isCovered = sighting.cover === "none" && has(target, "covered") && !scene.ruleset.strikesPassWalls;
  return {
    cover: isCovered ? "partial" : sighting.cover,
    coverSource: isCovered ? "status" : sighting.coverSource,
    view: isUnseen(target) ? "none" : sighting.view,
    viewBack: isUnseen(attacker) ? "none" : sighting.viewBack,
    warded: sighting.warded,
  };
}

/** The foes who would notice a fighter who gave themselves away. */
export function watchersOf(scene: Scene, fighter: Fighter): Fighter[] {
  return scene.fighters.filter(
    (other) =>
      areFoes(fighter, other) && !isOut(other) && (distanceBetween(scene, fighter, other) ?? 0) <= FARTHEST_NOTICED,
  );
}

/** Whether a foe sees a fighter in good light, and at least half of them. Undefined where no room is known. */
export function isInPlainView(scene: Scene, fighter: Fighter): boolean | undefined {
  const here = fighter.position;
  if (!scene.terrain || !here) return undefined;
  if (has(fighter, "invisible") || has(fighter, "covered")) return false;
  // Someone who keeps low behind partial cover shows little enough.
  const enough = COVERS.indexOf(has(fighter, "crouching") || has(fighter, "prone") ? "partial" : "majority");
  return watchersOf(scene, fighter).some(
    (watcher) =>
      watcher.position !== null &&
      !has(watcher, "blinded") &&
      viewOfPlace(scene, watcher, here) === "clear" &&
      COVERS.indexOf(spaceIn(scene).cover(watcher.position, here)) < enough,
  );
}

/** Whoever is in plain view when a turn ends is hidden no longer. Until then, they can dash out and strike. */
export function revealThoseSeen(exchange: Exchange): void {
  for (const fighter of exchange.fighters)
    if (has(fighter, "hidden") && isInPlainView(exchange, fighter)) exchange.relieve(fighter.id, "hidden");
}
