/** A sample fight's floor plan, as the documents of its scene. */
import type { Point } from "../../module/rules/space/grid.ts";
import type { Tree } from "../merge.ts";
import { stableId } from "./documents.ts";
import type { FightEntry } from "./entries.ts";
import {
  checkPlan,
  cornersOf,
  patchesOf,
  squareAt,
  torchesOf,
  wallsOf,
  type FloorPlan,
  type Square,
} from "./floor-plan.ts";
import { ROUGH_COST, TORCH } from "./room-terrain.ts";

export const MAP_FOLDER = "systems/strikeworks/maps";
export const ROCK_COLOR = "#16161b";

/** Foundry's `WALL_SENSE_TYPES`, `WALL_DOOR_TYPES` and darkness levels. */
const WALLS = { solid: {}, door: { door: 1 }, low: { sight: 0, light: 0, sound: 0 } } as const;
const DARKNESS = { bright: 0, dim: 0.5, dark: 0.8 } as const;
/** The scene's own light goes out above this darkness. */
const DUSK = 0.7;

const REGIONS = [
  { kind: "rubble", name: "Rubble", type: "modifyMovementCost", system: { difficulties: { walk: ROUGH_COST } } },
  { kind: "darkness", name: "Darkness", type: "adjustDarknessLevel", system: { mode: 0, modifier: 1 } },
] as const;

const SOLID: readonly Square[] = ["rock", "pillar", "tomb"];

function checkPlaces(room: FloorPlan, { tokens }: FightEntry): void {
  for (const { actor, column, row } of tokens) {
    const square = squareAt(room, column, row);
    if (SOLID.includes(square)) throw new Error(`"${actor}" at column ${column}, row ${row} stands in the ${square}.`);
  }
}

/** What a fight's room adds to its scene. */
export function roomOf(sceneId: string, entry: FightEntry, squarePixels: number): Tree {
  const { room, scene, slug } = entry;
  if (!room) return {};
  checkPlan(room, scene.columns, scene.rows);
  checkPlaces(room, entry);
  const pixels = ({ x, y }: Point): number[] => [x, y].map((squares) => Math.round(squares * squarePixels));
  const background = { src: `${MAP_FOLDER}/${slug}.svg`, color: ROCK_COLOR };
  return {
    background: { src: background.src },
    backgroundColor: background.color,
    // v14 keeps the background on a level instead, which the system makes from this flag on import.
    flags: { strikeworks: { background, room } },
    tokenVision: true,
    environment: {
      darknessLevel: DARKNESS[room.light],
      globalLight: { enabled: true, darkness: { min: 0, max: DUSK } },
    },
    walls: wallsOf(room).map(({ from, to, kind }, index) => ({
      _id: stableId(sceneId, "wall", index),
      c: [from, to].flatMap(pixels),
      ...WALLS[kind],
    })),
    regions: REGIONS.flatMap(({ kind, name, type, system }) => {
      const shapes = patchesOf(room, kind).map((box) => ({ type: "polygon", points: cornersOf(box).flatMap(pixels) }));
      const behaviors = [{ _id: stableId(sceneId, type), name, type, system }];
      return shapes.length > 0 ? { _id: stableId(sceneId, kind), name, shapes, behaviors } : [];
    }),
    lights: torchesOf(room).map((torch, index) => {
      const [x, y] = pixels(torch);
      return { _id: stableId(sceneId, "light", index), x, y, config: { ...TORCH, color: "#ff9a3c", alpha: 0.25 } };
    }),
  };
}
