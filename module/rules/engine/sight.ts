/** Who can see whom, and what hides one from another. */
import { areFoes, has, isOut, type Fighter, type Position } from "../model/fighter.ts";
import { distanceBetween, isBodyBetween, spaceIn } from "../space/battlefield.ts";
import { COVERS, type Cover, type LightLevel } from "../space/terrain.ts";
import { benefitOf, DARK_SIGHT } from "./benefits.ts";
import type { Exchange, Scene } from "./exchange.ts";

/** Feet. Nobody notices a hidden foe from farther off than this. */
const FARTHEST_NOTICED = 120;

/** How well one fighter sees another, walls aside. */
export const VIEWS = ["clear", "dim", "none"] as const;
export type View = (typeof VIEWS)[number];

const VIEW_IN = { bright: "clear", dim: "dim", dark: "none" } as const satisfies Record<LightLevel, View>;

/** What gives cover: the map's walls, someone who stands in the way, or the status In cover. */
export type CoverSource = "walls" | "body" | "status";

export interface Shelter {
  readonly cover: Cover;
  readonly source: CoverSource | null;
}

const EXPOSED: Shelter = { cover: "none", source: null };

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

export function viewOf(scene: Scene, viewer: Fighter, other: Fighter): View {
  return has(other, "hidden") || has(other, "invisible") ? "none" : viewOfPlace(scene, viewer, other.position);
}

/** The best of the cover that a target has against an attacker. */
export function shelterOf(scene: Scene, attacker: Fighter, target: Fighter): Shelter {
  const [from, to] = [attacker.position, target.position];
  if (scene.ruleset.strikesPassWalls) return EXPOSED;
  if (scene.terrain && from && to) {
    const cover = spaceIn(scene).cover(from, to);
    if (cover !== "none") return { cover, source: "walls" };
    if (isBodyBetween(scene, attacker, target)) return { cover: "partial", source: "body" };
  }
  return has(target, "covered") ? { cover: "partial", source: "status" } : EXPOSED;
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
