import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SQUARES } from "../../module/rules/index.ts";
import { feetAlong, stepsAlong } from "../../module/rules/space/paths.ts";
import { spaceOf } from "../../module/rules/space/space.ts";
import { MOST_WALLS } from "../../module/rules/space/terrain.ts";
import { block, outline, place, wall } from "../support/room.ts";
import rooms from "../cases/room.json" with { type: "json" };

const at = ([x, y]) => ({ x, y, elevation: 0, width: 5, facing: null });
const across = (walls) => spaceOf(SQUARES, { walls });
const SCREEN = [
  [1.5, -5],
  [1.5, 5],
];
const [WEST, EAST] = [place([0, 0]), place([3, 0])];

test.each(rooms)("$name", ({ grid, terrain, trips }) => {
  const space = spaceOf(grid, terrain);
  for (const { from, to, feet, cover } of trips) {
    expect(space.cover(at(from), at(to))).toBe(cover);
    expect(space.path(at(from), at(to))?.feet ?? null).toEqual(feet === null ? null : expect.closeTo(feet, 3));
  }
});

describe("kinds of wall", () => {
  test("a window stops a step and gives no cover, and a curtain the other way about", () => {
    const [window, curtain] = [{ sight: false }, { move: false }].map((kind) => across([wall(...SCREEN, kind)]));
    expect([window.canStep(WEST, EAST), window.cover(WEST, EAST)]).toEqual([false, "none"]);
    expect([curtain.canStep(WEST, EAST), curtain.cover(WEST, EAST)]).toEqual([true, "total"]);
  });

  test("a one-way wall stops only what comes from its side", () => {
    // Looking down the screen, the west is on the right.
    const space = across([wall(...SCREEN, { side: "right" })]);
    expect([space.canStep(WEST, EAST), space.canStep(EAST, WEST)]).toEqual([false, true]);
    expect([space.cover(WEST, EAST), space.cover(EAST, WEST)]).toEqual(["total", "none"]);
  });

  test("sight passes one limited wall and stops at a second", () => {
    const boulder = across(block([2, -1], [2, 1], { limited: true }));
    expect([boulder.cover(WEST, place([2, 0])), boulder.cover(WEST, place([4, 0]))]).toEqual(["none", "total"]);
  });

  test("a window with a threshold is seen through only from near by", () => {
    const space = across([wall(...SCREEN, { clearWithin: 10 })]);
    expect([space.cover(WEST, EAST), space.cover(place([-3, 0]), EAST)]).toEqual(["none", "total"]);
  });

  test("a large fighter shows round a pillar that hides a small one", () => {
    const space = across(block([3, 0]));
    expect([5, 15].map((width) => space.cover(WEST, place([5, 0], width)))).toEqual(["total", "partial"]);
  });

  test("more walls than the limit are refused by name", () => {
    expect(() => across(Array(MOST_WALLS + 1).fill(wall(...SCREEN)))).toThrow(/terrain.walls: there may be at most/);
  });
});

describe("light", () => {
  const torch = { x: 0, y: 0, bright: 10, dim: 20 };
  const along = (terrain) => [1, 3, 5].map((column) => spaceOf(SQUARES, terrain).lightAt(place([column, 0])));

  test("a lamp lights a dark map as far as the walls let it", () => {
    expect(along({ light: "dark", lamps: [torch] })).toEqual(["bright", "dim", "dark"]);
    expect(along({ light: "dark", lamps: [torch], walls: [wall(...SCREEN)] })).toEqual(["bright", "dark", "dark"]);
  });

  test("a cone lights only where it points", () => {
    const facing = (degrees) => along({ light: "dark", lamps: [{ ...torch, cone: { angle: 90, facing: degrees } }] });
    expect([facing(270)[0], facing(90)[0]]).toEqual(["bright", "dark"]);
  });

  test("a shade darkens part of a lit map, and magical darkness beats a lamp", () => {
    expect(along({ shades: [{ polygon: outline([3, 0], [9, 0]), light: "dark" }] })).toEqual([
      "bright",
      "dark",
      "dark",
    ]);
    expect(along({ lamps: [torch, { x: 5, y: 0, bright: 5, dim: 5, dark: true }] })[0]).toBe("dark");
  });
});

test("on any grid, every place in a move range costs what its path does, and no step of it touches a wall", () => {
  const grids = [
    ...["equal", "alternating", "exact", "double"].map((diagonals) => ({ ...SQUARES, diagonals })),
    ...["hexRows", "hexColumns", "gridless"].map((type) => ({ ...SQUARES, type })),
  ];
  const square = fc.tuple(fc.integer({ min: -4, max: 4 }), fc.integer({ min: -4, max: 4 }));
  const squares = fc.array(square, { maxLength: 8 });
  fc.assert(
    fc.property(fc.constantFrom(...grids), squares, squares, (grid, pillars, rubble) => {
      const walls = pillars.filter(([column, row]) => column || row).flatMap((each) => block(each));
      const space = spaceOf(grid, { walls, rough: rubble.map((each) => ({ polygon: outline(each), cost: 2 })) });
      for (const reached of space.moveRange(WEST, 20).slice(1)) {
        const way = [];
        for (let step = reached; step; step = step.previous) way.unshift(step.place);
        expect(way.slice(1).every((next, index) => space.canStep(way[index], next))).toBe(true);
        expect(feetAlong(space, stepsAlong(grid, WEST, way))).toBeCloseTo(reached.feet, 6);
        expect(reached.feet).toBeLessThanOrEqual(20 + 1e-6);
      }
    }),
    { seed: 14, numRuns: 60 },
  );
});
