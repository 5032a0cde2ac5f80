import { areFoes, has, type Fighter } from "../model/fighter.ts";
import { areTangled } from "../model/relations.ts";
import { distanceBetween, neighborsOf, spaceIn, type Battlefield } from "../space/battlefield.ts";
import { arcOf, type Arc } from "../space/grid.ts";
import type { Cover } from "../space/terrain.ts";
import type { Scene } from "./exchange.ts";
import { shelterOf, viewOf, type CoverSource, type View } from "./sight.ts";

export const SURPRISES = ["none", "ordinary", "complete"] as const;

/** How an attacker stands to a target. */
export interface Situation {
  /** Feet, or null if nobody has said. */
  readonly distance: number | null;
  /** Where the attacker is, as the target faces. */
  readonly attackerArc: Arc;
  /** Where the target is, as the attacker faces. */
  readonly targetArc: Arc;
  readonly close: boolean;
  readonly surprise: (typeof SURPRISES)[number];
  readonly cover: Cover;
  /** Null if there is no cover, or if it was stated. */
  readonly coverSource: CoverSource | null;
  /** How well the attacker sees the target, and the target the attacker. Blindness is counted apart. */
  readonly view: View;
  readonly viewBack: View;
  /** Whether a ward lies between them. */
  readonly warded: boolean;
  /** Foes of the target who stand next to it, the attacker aside. */
  readonly alliesAtTarget: number;
}

function countAllies(field: Battlefield, attacker: Fighter, target: Fighter): number {
  let count = 0;
  for (const other of neighborsOf(field, target)) if (areFoes(other, target) && other.id !== attacker.id) count += 1;
  return count;
}

/** Reads the map. Whatever is stated takes the place of what is measured. */
export function situationOf(field: Scene, attacker: Fighter, target: Fighter, stated?: Partial<Situation>): Situation {
  const from = attacker.position;
  const to = target.position;
  const distance = distanceBetween(field, attacker, target);
  const shelter = shelterOf(field, attacker, target);
  const measured: Situation = {
    distance,
    attackerArc: from && to ? arcOf(to, from) : "front",
    targetArc: from && to ? arcOf(from, to) : "front",
    close:
      (from !== null && to !== null && spaceIn(field).overlap(from, to)) || areTangled(field, attacker.id, target.id),
    surprise: has(attacker, "hidden") ? "complete" : has(target, "surprised") ? "ordinary" : "none",
    cover: shelter.cover,
    coverSource: stated?.cover === undefined || stated.cover === shelter.cover ? shelter.source : null,
    view: viewOf(field, attacker, target),
    viewBack: viewOf(field, target, attacker),
    warded: from !== null && to !== null && spaceIn(field).isWarded(from, to),
    alliesAtTarget: stated?.alliesAtTarget ?? countAllies(field, attacker, target),
  };
  return stated ? Object.assign(measured, stated) : measured;
}
