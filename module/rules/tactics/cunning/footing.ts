/** How two fighters stand to each other, as far as a trial tells one way from another. */
import { shortfall } from "../../engine/budget.ts";
import type { Scene } from "../../engine/exchange.ts";
import { situationOf, type Situation } from "../../engine/situation.ts";
import { cachedByName } from "../../model/cache.ts";
import type { Fighter } from "../../model/fighter.ts";

export interface Footing extends Pick<Situation, "attackerArc" | "cover" | "view" | "alliesAtTarget"> {
  readonly spaces: number;
  /** Whether the target can still pay for a reaction. */
  readonly guarded: boolean;
}

/** A distance is rounded up to one of these. */
const DISTANCES = [1, 2, 3, 6, 12, 24, 48];
const FARTHEST = 96;
const MOST_ALLIES = 2;

const plainFootings = cachedByName((spaces): Footing => ({
  spaces: Number(spaces),
  attackerArc: "front",
  cover: "none",
  view: "clear",
  alliesAtTarget: 0,
  guarded: true,
}));

/** Face to face in the open, with nobody else near. */
export function plainFooting(spaces: number): Footing {
  return plainFootings(String(spaces));
}

export const FACE_TO_FACE = plainFooting(1);

export function spacesOf({ grid }: Scene, feet: number): number {
  const spaces = Math.round(feet / grid.space);
  return DISTANCES.find((most) => most >= spaces) ?? FARTHEST;
}

export function footingOf(scene: Scene, attacker: Fighter, target: Fighter): Footing {
  const { distance, attackerArc, cover, view, alliesAtTarget } = situationOf(scene, attacker, target);
  return {
    spaces: spacesOf(scene, distance ?? 0),
    attackerArc,
    cover,
    view,
    alliesAtTarget: Math.min(MOST_ALLIES, alliesAtTarget),
    guarded: !shortfall(scene, target, "reaction"),
  };
}
