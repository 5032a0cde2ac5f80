import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { situationOf } from "../../module/rules/engine/situation.ts";
import { rangeIncrement } from "../../module/rules/model/weapon.ts";
import { arcOf, gridDistance, SQUARES, stepAlong } from "../../module/rules/space/grid.ts";
import { Fight, fighter } from "../support/fight.ts";

const at = (x, y, more = {}) => ({ x, y, elevation: 0, width: 5, facing: 0, ...more });
const grid = (type, diagonals = "equal") => ({ type, space: 5, diagonals });
const GRIDS = [SQUARES, grid("square", "exact"), grid("hexRows"), grid("hexColumns"), grid("gridless")];
const ROW = (5 * Math.sqrt(3)) / 2;

describe("distance", () => {
  test.each([
    ["equal", 20],
    ["alternating", 25],
    ["exact", 25],
    ["double", 35],
  ])("four squares across and three down, with %s diagonals", (diagonals, feet) => {
    expect(gridDistance(grid("square", diagonals), at(0, 0), at(20, 15))).toBe(feet);
  });

  test("hexes are counted in steps", () => {
    expect(gridDistance(grid("hexRows"), at(0, 0), at(2.5, ROW))).toBe(5);
    expect(gridDistance(grid("hexRows"), at(0, 0), at(7.5, ROW))).toBe(10);
    expect(gridDistance(grid("hexColumns"), at(0, 0), at(2 * ROW, 0))).toBe(10);
  });

  test("height counts by Pythagoras with no grid", () => {
    expect(gridDistance(grid("gridless"), at(0, 0), at(30, 0, { elevation: 40 }))).toBe(50);
    expect(gridDistance(grid("gridless"), at(0, 0), at(30, 0, { elevation: 5 }))).toBeCloseTo(30.4, 1);
  });

  test("a large token is measured from its edge", () => {
    expect(gridDistance(SQUARES, at(0, 0, { width: 15 }), at(10, 10))).toBe(5);
  });

  test("it is the same both ways, and one step is one space", () => {
    const place = fc.record({ x: fc.integer({ min: -99, max: 99 }), y: fc.integer({ min: -99, max: 99 }) });
    const check = (each, a, b, degrees) => {
      expect(gridDistance(each, at(a.x, a.y), at(b.x, b.y))).toBe(gridDistance(each, at(b.x, b.y), at(a.x, a.y)));
      const step = stepAlong(each, degrees);
      expect(Math.round(gridDistance(each, at(0, 0), at(step.x, step.y)) / 5)).toBe(1);
    };
    fc.assert(fc.property(fc.constantFrom(...GRIDS), place, place, fc.integer({ min: 0, max: 359 }), check), {
      seed: 1,
    });
  });

  test("a range increment ends on its last foot", () => {
    expect([0, 40, 41, 120].map((feet) => rangeIncrement(feet, 40))).toEqual([1, 1, 2, 3]);
  });
});

describe("facing", () => {
  test("three squares are the front, four the flanks and one the rear", () => {
    const ring = [
      [-5, 5],
      [0, 5],
      [5, 5],
      [5, 0],
      [5, -5],
      [0, -5],
      [-5, -5],
      [-5, 0],
    ];
    const arcs = ring.map(([x, y]) => arcOf(at(0, 0), { x, y }));
    expect(arcs).toEqual(["front", "front", "front", "flank", "flank", "rear", "flank", "flank"]);
  });

  test("a quarter turn clockwise from south looks west", () => {
    expect(arcOf(at(0, 0, { facing: 90 }), { x: -5, y: 0 })).toBe("front");
  });

  test("where facing is not played, everything is in front", () => {
    expect(arcOf(at(0, 0, { facing: null }), { x: 0, y: -5 })).toBe("front");
  });

  test("an attacker turns to the target", () => {
    const fight = new Fight("edge", [
      fighter("a", { hold: ["mace"], at: [0, 0], faces: [0, 1] }),
      fighter("b", { at: [0, -1] }),
    ]);
    fight.act({ actor: "a", target: "b", weapon: "mace" }, { attack: [2] });
    expect(fight.get("a").position.facing).toBe(180);
  });
});

describe("the situation", () => {
  const a = fighter("a", { hold: ["mace"], at: [0, 0], side: "heroes" });
  const b = fighter("b", { at: [4, 0], faces: [5, 0] });
  const field = { grid: SQUARES, fighters: [a, b, fighter("c", { at: [5, 0], side: "heroes" })] };

  test("is read from the map, and what is stated overrules it", () => {
    expect(situationOf(field, a, b)).toMatchObject({ distance: 20, attackerArc: "rear", alliesAtTarget: 1 });
    expect(situationOf(field, a, b, { attackerArc: "front" }).attackerArc).toBe("front");
  });

  test("advises against a blow from out of reach, and lets it be struck", () => {
    const played = new Fight("edge", field.fighters).act(
      { actor: "a", target: "b", weapon: "mace" },
      { attack: [15, 15, 15] },
    );
    expect(played.told).toContain("The target is 20 ft away, and this reaches 5 ft.");
    expect(played.strike.verdict.hit).toBe(true);
  });
});
