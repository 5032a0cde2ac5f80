import { areFoes, has, type Fighter } from "../model/fighter.ts";
import { areTangled } from "../model/relations.ts";
import { distanceBetween, neighborsOf, spaceIn, type Battlefield } from "../space/battlefield.ts";
import { arcOf, type Arc } from "../space/grid.ts";
import type { Sighting } from "../space/terrain.ts";
import type { Scene } from "./exchange.ts";
import { isUnseen, sightingOf } from "./sight.ts";

export const SURPRISES = ["none", "ordinary", "complete"] as const;

/** How an attacker stands to a target. */
export interface Situation extends Sighting {
  /** Feet, or null if nobody has said. */
  readonly distance: number | null;
  /** Where the attacker is, as the target faces. */
  readonly attackerArc: Arc;
  /** Where the target is, as the attacker faces. */
  readonly targetArc: Arc;
  readonly close: boolean;
  readonly surprise: (typeof SURPRISES)[number];
  /** Foes of the target who stand next to it, apart from the attacker and those whom the count would give away. */
  readonly alliesAtTarget: number;
}

function countAllies(field: Battlefield, attacker: Fighter, target: Fighter): number {
  let count = 0;
  for (const other of neighborsOf(field, target))
    if (areFoes(other, target) && other.id !== attacker.id && !isUnseen(other)) count += 1;
  return count;
}

/** Reads the map. Whatever is stated takes the place of what is measured. */
export function situationOf(field: Scene, attacker: Fighter, target: Fighter, stated?: Partial<Situation>): Situation {
  const from = attacker.position;
  const to = target.position;
  const distance = distanceBetween(field, attacker, target);
  const sighting = sightingOf(field, attacker, target);
  const measured: Situation = {
    distance,
    attackerArc: from && to ? arcOf(to, from) : "front",
    targetArc: from && to ? arcOf(from, to) : "front",
    close:
      (from !== null && to !== null && spaceIn(field).overlap(from, to)) || areTangled(field, attacker.id, target.id),
    surprise: has(attacker, "hidden") ? "complete" : has(target, "surprised") ? "ordinary" : "none",
    cover: sighting.cover,
    coverSource: stated?.cover === undefined || stated.cover === sighting.cover ? sighting.coverSource : null,
    view: sighting.view,
    viewBack: sighting.viewBack,
    warded: sighting.warded,
    alliesAtTarget: stated?.alliesAtTarget ?? countAllies(field, attacker, target),
  };
  return stated ? Object.assign(measured, stated) : measured;
}
