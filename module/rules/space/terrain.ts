/** What a map has on it besides fighters. Plain JSON, with lengths in feet. */
import type { Point } from "./grid.ts";

export interface Wall {
  readonly from: Point;
  readonly to: Point;
  /** Whether it stops movement, and so a blow. A window does; a curtain does not. */
  readonly move: boolean;
  /** Whether it stops sight, and so gives cover. */
  readonly sight: boolean;
  /** Whether it stops light. As `sight` if left out. */
  readonly light?: boolean;
  /** A line of sight or light passes one such wall, and stops at a second, as with the two faces of a boulder. */
  readonly limited?: boolean;
  /** Sight and light pass it from no farther off than this, as at a window, or from no nearer than that. */
  readonly clearWithin?: number;
  readonly clearBeyond?: number;
  /** It stops only what comes at it from this side, looking from `from` to `to`. */
  readonly side?: "left" | "right";
  /** It stops strikes that pass through everything else. Seven d12 calls this a Dominion. */
  readonly ward?: boolean;
}

export interface Area {
  readonly polygon: readonly Point[];
  /** Holes and further parts. A point is in the area if an odd number of all its outlines hold it. */
  readonly outlines?: readonly (readonly Point[])[];
  /** The lowest and highest elevation that it has any effect at. */
  readonly bottom?: number;
  readonly top?: number;
}

export interface RoughGround extends Area {
  /** What a step into it costs, as a multiple of its length. */
  readonly cost: number;
}

/** From the best to the worst. */
export const LIGHT_LEVELS = ["bright", "dim", "dark"] as const;
export type LightLevel = (typeof LIGHT_LEVELS)[number];

/** A part of the map that is lighter or darker than the rest, before any lamp is counted. */
export interface Shade extends Area {
  readonly light: LightLevel;
}

export interface Lamp extends Point {
  readonly bright: number;
  readonly dim: number;
  /** A cone of so many degrees, around a bearing. */
  readonly cone?: { readonly angle: number; readonly facing: number };
  readonly throughWalls?: boolean;
  /** It sheds darkness, which no other lamp lifts. */
  readonly dark?: boolean;
}

export interface Terrain {
  readonly walls?: readonly Wall[];
  /** The walls that these would be if they were shut. They stop nothing. */
  readonly openDoors?: readonly Wall[];
  readonly rough?: readonly RoughGround[];
  /** Where no lamp or shade says otherwise. Bright if left out. */
  readonly light?: LightLevel;
  readonly shades?: readonly Shade[];
  readonly lamps?: readonly Lamp[];
  /** No step leaves this rectangle. */
  readonly edges?: { readonly from: Point; readonly to: Point };
}

/** A map with more walls than this is played as if it were open. */
export const MOST_WALLS = 50_000;

export const COVERS = ["none", "partial", "majority", "total"] as const;
export type Cover = (typeof COVERS)[number];

/** How well one fighter sees another, walls and blindness aside. */
export const VIEWS = ["clear", "dim", "none"] as const;
export type View = (typeof VIEWS)[number];

/** What lies between an attacker and a target. */
export interface Sighting {
  readonly cover: Cover;
  /** The map's walls, someone who stands in the way, or the status In cover. Null for none, or for what was stated. */
  readonly coverSource: "walls" | "body" | "status" | null;
  /** How well the attacker sees the target, and the target the attacker. */
  readonly view: View;
  readonly viewBack: View;
  readonly warded: boolean;
}

/** A sighting as it once was. It stands for the map's between those two places, whatever door has opened since. */
export interface RecordedSighting {
  readonly from: Point;
  readonly to: Point;
  readonly sighting: Sighting;
}
