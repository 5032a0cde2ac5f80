/** A room written as rows of characters, and the walls, ground and lights that it comes to. Lengths are in squares. */
import * as v from "valibot";
import type { Point } from "../../module/rules/space/grid.ts";
import { LIGHT_LEVELS } from "../../module/rules/space/terrain.ts";

const LEGEND = {
  "#": "rock",
  ".": "floor",
  O: "pillar",
  "=": "tomb",
  "+": "door",
  ":": "rubble",
  "%": "darkness",
  "*": "torch",
} as const;
export type Square = (typeof LEGEND)[keyof typeof LEGEND];

export const floorPlan = v.strictObject({
  /** Where no torch shines. */
  light: v.optional(v.picklist(LIGHT_LEVELS), "bright"),
  plan: v.pipe(
    v.string(),
    v.transform((text) => text.trim().split(/\s+/)),
  ),
});
export type FloorPlan = v.InferOutput<typeof floorPlan>;

export const PILLAR_RADIUS = 0.4;
export const TOMB_MARGIN = 0.14;
const SIDES = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
] as const;

/** Off the plan there is only rock. */
export function squareAt({ plan }: FloorPlan, x: number, y: number): Square {
  return LEGEND[(plan[y]?.[x] ?? "#") as keyof typeof LEGEND];
}

/** The top-left corner of every square of some kinds, row by row. */
export function squaresOf(room: FloorPlan, ...kinds: Square[]): Point[] {
  return room.plan
    .flatMap((row, y) => Array.from(row, (_, x) => ({ x, y })))
    .filter(({ x, y }) => kinds.includes(squareAt(room, x, y)));
}

export function checkPlan({ plan }: FloorPlan, columns: number, rows: number): void {
  if (plan.length !== rows) throw new Error(`The plan has ${plan.length} rows, and the scene ${rows}.`);
  for (const [index, row] of plan.entries()) {
    const strange = Array.from(row).find((character) => !Object.hasOwn(LEGEND, character));
    if (strange) throw new Error(`Row ${index} of the plan has "${strange}". Use: ${Object.keys(LEGEND).join(" ")}`);
    if (row.length !== columns) throw new Error(`Row ${index} of the plan has ${row.length} squares, not ${columns}.`);
  }
}

export interface Line {
  readonly from: Point;
  readonly to: Point;
}

/** The stretches, each as its start and end, along which something holds. */
function runsOf(length: number, holds: (index: number) => boolean): [start: number, end: number][] {
  const runs: [number, number][] = [];
  for (let index = 0; index < length; index += 1) {
    const last = runs.at(-1);
    if (!holds(index)) continue;
    if (last?.[1] === index) last[1] += 1;
    else runs.push([index, index + 1]);
  }
  return runs;
}

/** Where rock meets anything else, in lines as long as they can be. */
export function rockFaces(room: FloorPlan): Line[] {
  const [columns, rows] = [room.plan[0]?.length ?? 0, room.plan.length];
  const isRock = (x: number, y: number): boolean => squareAt(room, x, y) === "rock";
  const level = Array.from({ length: rows + 1 }, (_, y) =>
    runsOf(columns, (x) => isRock(x, y - 1) !== isRock(x, y)).map(([start, end]) => ({
      from: { x: start, y },
      to: { x: end, y },
    })),
  );
  const upright = Array.from({ length: columns + 1 }, (_, x) =>
    runsOf(rows, (y) => isRock(x - 1, y) !== isRock(x, y)).map(([start, end]) => ({
      from: { x, y: start },
      to: { x, y: end },
    })),
  );
  return [...level, ...upright].flat();
}

/** The squares of one kind as boxes that do not overlap, from their top-left corners to their bottom-right. */
export function patchesOf(room: FloorPlan, kind: Square, margin = 0): Line[] {
  return room.plan.flatMap((row, y) =>
    runsOf(row.length, (x) => squareAt(room, x, y) === kind).map(([start, end]) => ({
      from: { x: start + margin, y: y + margin },
      to: { x: end - margin, y: y + 1 - margin },
    })),
  );
}

export function cornersOf({ from, to }: Line): Point[] {
  return [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
}

export function pillarAt({ x, y }: Point): Point[] {
  return Array.from({ length: 8 }, (_, corner) => {
    const angle = ((corner + 0.5) * Math.PI) / 4;
    // Foundry's walls end on whole pixels.
    const off = (share: number): number => 0.5 + Math.round(share * PILLAR_RADIUS * 100) / 100;
    return { x: x + off(Math.cos(angle)), y: y + off(Math.sin(angle)) };
  });
}

/** A door hangs on its square's west or north edge, since on the middle it would cut through whoever stood there. */
export function doorsOf(room: FloorPlan): Line[] {
  return squaresOf(room, "door").map(({ x, y }) => {
    const isJamb = (dx: number, dy: number): boolean => ["rock", "door"].includes(squareAt(room, x + dx, y + dy));
    if (isJamb(0, -1) && isJamb(0, 1)) return { from: { x, y }, to: { x, y: y + 1 } };
    if (isJamb(-1, 0) && isJamb(1, 0)) return { from: { x, y }, to: { x: x + 1, y } };
    throw new Error(`The door at column ${x}, row ${y} needs rock on two opposite sides.`);
  });
}

/** A torch hangs on the rock beside its square, if there is any. */
export function torchesOf(room: FloorPlan): Point[] {
  return squaresOf(room, "torch").map(({ x, y }) => {
    const side = SIDES.find((step) => squareAt(room, x + step.x, y + step.y) === "rock") ?? { x: 0, y: 0 };
    return { x: x + 0.5 + side.x * 0.36, y: y + 0.5 + side.y * 0.36 };
  });
}

export interface PlannedWall extends Line {
  /** A tomb stops feet, but not eyes or light. */
  readonly kind: "solid" | "door" | "low";
}

function around(corners: readonly Point[]): Line[] {
  return corners.map((to, index) => ({ from: corners.at(index - 1) ?? to, to }));
}

export function wallsOf(room: FloorPlan): PlannedWall[] {
  const lines = {
    solid: [...rockFaces(room), ...squaresOf(room, "pillar").map(pillarAt).flatMap(around)],
    door: doorsOf(room),
    low: patchesOf(room, "tomb", TOMB_MARGIN).map(cornersOf).flatMap(around),
  };
  return (["solid", "door", "low"] as const).flatMap((kind) => lines[kind].map((line) => ({ ...line, kind })));
}
