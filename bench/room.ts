/** Times cover and a move range in the built library, on maps of many walls. */
import { pathToFileURL } from "node:url";
import type * as Library from "../module/rules/library.ts";
import { seededDice } from "../module/rules/probability/seeded-dice.ts";
import { between } from "../module/rules/space/geometry.ts";
import { inProject } from "../scripts/project.ts";
import { steadyCost, warmUpBaseline, type Cost } from "./baseline.ts";
import { written, type Figure } from "./figures.ts";

const WALLS = 2000;
/** In squares. One edge in ten of such a map has a wall on it. */
const SIDE = 100;
const LONGEST_SHOT = 12;
const MOVE_FEET = 60;
const TRIPS = 1000;

type Trip = readonly [from: Library.Position, to: Library.Position];

interface Dungeon {
  readonly terrain: Library.Terrain;
  readonly trips: readonly Trip[];
}

/** Walls one square long and patches of rubble, scattered over a square map, and pairs of places on it. */
function dungeon(count: number, side: number): Dungeon {
  const die = seededDice(1);
  const point = (column: number, row: number): { x: number; y: number } => ({ x: column * 5, y: row * 5 });
  const walls = Array.from({ length: count }, () => {
    const [column, row, across] = [die(side), die(side), die(2) - 1];
    return { from: point(column, row), to: point(column + across, row + 1 - across), move: true, sight: true };
  });
  const rough = Array.from({ length: 20 }, () => {
    const [column, row] = [die(side), die(side)];
    const corners = [point(column, row), point(column + 4, row), point(column + 4, row + 4), point(column, row + 4)];
    return { polygon: corners, cost: 2 };
  });
  const place = (column: number, row: number): Library.Position => ({
    ...point(column + 0.5, row + 0.5),
    elevation: 0,
    width: 5,
    facing: 0,
  });
  const offset = (): number => die(2 * LONGEST_SHOT + 1) - LONGEST_SHOT - 1;
  const trips = Array.from({ length: TRIPS }, (): Trip => {
    const [column, row] = [LONGEST_SHOT + die(side - 2 * LONGEST_SHOT), LONGEST_SHOT + die(side - 2 * LONGEST_SHOT)];
    return [place(column, row), place(column + offset(), row + offset())];
  });
  return { terrain: { walls, rough }, trips };
}

/** The same map with each wall in ten pieces, as a traced cave has them. */
function inPieces({ terrain, trips }: Dungeon): Dungeon {
  const walls = terrain.walls?.flatMap((wall) =>
    Array.from({ length: 10 }, (_, piece) => ({
      ...wall,
      from: between(wall.from, wall.to, piece / 10),
      to: between(wall.from, wall.to, (piece + 1) / 10),
    })),
  );
  return { terrain: { ...terrain, walls }, trips };
}

function costsOn(rules: typeof Library, { terrain, trips }: Dungeon): Record<"Cover" | "Move range", Cost> {
  let taken = 0;
  const nextTrip = (): Trip => trips[(taken += 1) % TRIPS] as Trip;
  // A space remembers what it has worked out. One for a new grid knows nothing but the index of the walls.
  const freshSpace = (): Library.Space => rules.spaceOf({ ...rules.SQUARES }, terrain);
  const space = freshSpace();
  return {
    Cover: steadyCost(() => space.cover(...nextTrip()), TRIPS),
    "Move range": steadyCost(() => freshSpace().moveRange(nextTrip()[0], MOVE_FEET), 10),
  };
}

export async function roomFigures(): Promise<Figure[]> {
  const rules = (await import(pathToFileURL(inProject("dist", "lib", "rules.js")).href)) as typeof Library;
  warmUpBaseline();
  const usual = costsOn(rules, dungeon(WALLS, SIDE));
  const larger = costsOn(rules, dungeon(10 * WALLS, Math.round(SIDE * Math.sqrt(10))));
  const denser = costsOn(rules, inPieces(dungeon(WALLS, SIDE)));
  const mostRounds = [
    ["Cover", 10],
    ["Move range", 300],
  ] as const;
  return mostRounds.flatMap(([measure, atMost]) => {
    const figure = (
      name: string,
      { rounds, microseconds }: Cost,
      base: number,
      unit: string,
      most: number,
    ): Figure => ({
      name,
      value: rounds / base,
      unit,
      target: { atMost: most },
      detail: `${written(microseconds)} µs`,
    });
    const { rounds } = usual[measure];
    return [
      figure(`${measure}, ${written(WALLS)} walls`, usual[measure], 1, "rounds", atMost),
      figure("  ten times the walls and the area", larger[measure], rounds, "times", 2),
      figure("  each wall in ten pieces", denser[measure], rounds, "times", 2),
    ];
  });
}
