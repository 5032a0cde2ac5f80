import { describe, expect, test } from "vitest";
import { mapAdvice } from "../../module/rules/analysis/map-advice.ts";
import { bandOfWalk, vantageOf } from "../../module/rules/analysis/vantage.ts";
import { SQUARES } from "../../module/rules/index.ts";
import { untilTurnOf } from "../actions/bout.ts";
import { Fight, fighter } from "../support/fight.ts";
import { outline, place, wall } from "../support/room.ts";

const RULESETS = ["percentile", "edge", "mastery", "pool", "threshold"];
const GM = { seesAll: true, seesDarkGround: true, isShown: () => true, knows: () => true, seesOdds: () => true };
const PLAYER = { seesAll: false, seesDarkGround: false, isShown: () => true, knows: (id) => id === "ann" };
const RUBBLE = { rough: [{ polygon: outline([1, -20], [20, 20]), cost: 2 }] };

const ann = (more = {}) => fighter("ann", { at: [0, 0], hold: ["falchion"], ...more });
const bob = (at, more = {}) => fighter("bob", { at, hold: ["falchion"], ...more });
const square = ({ x, y }) => `${Math.round(x / 5)},${Math.round(y / 5)}`;
const squares = ({ cells }) => cells.map(square);
const eastmost = ({ cells }) => Math.max(...cells.map(({ x }) => x / 5));

function look(fight, onlooker = GM) {
  const vantage = vantageOf(fight.scene, fight.get("ann"), onlooker);
  return { vantage, ...mapAdvice(vantage, { x: 0, y: 0 }) };
}

describe("the move range", () => {
  test.each(RULESETS)("under %s it is as long as the movement left, and shrinks with each step", (ruleset) => {
    const fight = new Fight(ruleset, [ann(), bob([-30, 0])]);
    untilTurnOf(fight, "ann");
    const before = look(fight);
    expect(eastmost(before.now)).toBe(before.vantage.left.now);
    fight.move("ann", [1, 0]);
    const after = look(fight);
    expect(after.vantage.left.now).toBe(before.vantage.left.now - 1);
    expect(eastmost(after.now)).toBe(eastmost(before.now));
  });

  test("rubble halves it, and the ruler's colours agree", () => {
    const { vantage, now, more } = look(new Fight("mastery", [ann()], { terrain: RUBBLE }));
    const [first, both] = [vantage.left.now, vantage.left.now + vantage.left.more].map((left) => Math.floor(left / 2));
    expect([eastmost(now), eastmost(more)]).toEqual([first, both]);
    const bands = [first, first + 1, both + 1].map((column) => bandOfWalk(vantage, [place([column, 0])]));
    expect(bands).toEqual(["now", "more", "beyond"]);
  });

  test("it goes round a wall for the GM, while a player is shown only what the fighter sees", () => {
    const fight = new Fight("edge", [ann()], { terrain: { walls: [wall([0.5, -30], [0.5, 1.5])] } });
    expect(squares(look(fight).now)).toContain("1,0");
    expect(squares(look(fight).now)).not.toContain("1,-3");
    expect(squares(look(fight, PLAYER).now)).not.toContain("1,0");
  });

  test("someone who is held has none", () => {
    const fight = new Fight("edge", [ann({ state: { conditions: { entangled: {} } } })]);
    expect([look(fight).now.cells, look(fight).more.cells]).toEqual([[], []]);
  });

  test("on hexes it has each hex within the move, and without a grid it is a circle", () => {
    const hexes = look(new Fight("edge", [ann()], { grid: { ...SQUARES, type: "hexRows" } }));
    const spaces = hexes.vantage.left.now;
    expect(hexes.now.cells).toHaveLength(1 + 3 * spaces * (spaces + 1));
    const open = look(new Fight("edge", [ann()], { grid: { ...SQUARES, type: "gridless" } }));
    for (const { x, y } of open.now.polygons[0]) expect(Math.hypot(x, y) / 5 - spaces).toBeCloseTo(0.4, 0.5);
  });
});

describe("threats", () => {
  test("a foe threatens the squares in reach, but none through a wall, and an ally none", () => {
    expect(squares(look(new Fight("edge", [ann(), bob([3, 0])])).threatened)).toHaveLength(9);
    const terrain = { walls: [wall([2.5, -9], [2.5, 9], { sight: false })] };
    expect(squares(look(new Fight("edge", [ann(), bob([3, 0])], { terrain })).threatened)).not.toContain("2,0");
    expect(look(new Fight("edge", [ann(), bob([3, 0], { side: "ann" })])).threatened.cells).toEqual([]);
  });

  test("a player learns nothing of a foe who is hidden, out of sight or not drawn", () => {
    const alone = squares(look(new Fight("edge", [ann()]), PLAYER).now);
    const hidden = new Fight("edge", [ann(), bob([1, 0], { state: { conditions: { hidden: {} } } })]);
    const undrawn = new Fight("edge", [ann(), bob([1, 0])]);
    for (const seen of [look(hidden, PLAYER), look(undrawn, { ...PLAYER, isShown: () => false })])
      expect([squares(seen.now), seen.threatened.cells, seen.provoking]).toEqual([alone, [], []]);
    expect(look(hidden).threatened.cells).not.toEqual([]);
  });

  test.each(RULESETS)("under %s a step is marked just when taking it lets the foe answer", (ruleset) => {
    const fresh = () => new Fight(ruleset, [ann(), bob([1, 0])]);
    const marked = look(fresh()).provoking.flatMap(({ to, isFirst }) => (isFirst ? square(to) : []));
    const steps = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => y !== 0 || x < 0);
    const answered = steps.filter((step) =>
      fresh()
        .move("ann", step)
        .offers.some(({ declaration }) => declaration.trigger === "foeLeaves"),
    );
    expect(marked.toSorted()).toEqual(answered.map(String).toSorted());
    if (ruleset === "edge") expect(marked).toContain("-1,0");
  });
});
