/** A sample fight's room as the rules' terrain, for where there is no Foundry to read its scene. */
import { SQUARES, type Point } from "../../module/rules/space/grid.ts";
import type { Area, Terrain } from "../../module/rules/space/terrain.ts";
import { cornersOf, patchesOf, torchesOf, wallsOf, type FloorPlan, type Square } from "./floor-plan.ts";
import type { AdventureDocument } from "./types.ts";

/** Feet. */
export const TORCH = { bright: 20, dim: 30 } as const;
export const ROUGH_COST = 2;

export function floorPlanOf({ scenes: [scene] }: AdventureDocument): FloorPlan | undefined {
  return (scene?.flags as { strikeworks: { room: FloorPlan } } | undefined)?.strikeworks.room;
}

function feet({ x, y }: Point): Point {
  return { x: x * SQUARES.space, y: y * SQUARES.space };
}

/** With its doors shut. A fight with no room is on open ground, where bodies still give cover. */
export function terrainOf(fight: AdventureDocument): Terrain {
  const room = floorPlanOf(fight);
  if (!room) return {};
  const areasOf = (kind: Square): Area[] => patchesOf(room, kind).map((box) => ({ polygon: cornersOf(box).map(feet) }));
  return {
    walls: wallsOf(room).map(({ from, to, kind }) => ({
      from: feet(from),
      to: feet(to),
      move: true,
      sight: kind !== "low",
    })),
    rough: areasOf("rubble").map((area) => ({ ...area, cost: ROUGH_COST })),
    light: room.light,
    shades: areasOf("darkness").map((area) => ({ ...area, light: "dark" })),
    lamps: torchesOf(room).map((torch) => ({ ...feet(torch), ...TORCH })),
  };
}
