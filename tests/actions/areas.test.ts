import { describe, expect, test } from "vitest";
import { Fight, fighter, shipped } from "../support/fight.ts";
import { playUntil, RULESET_IDS, turnOf, wounds } from "../support/seeds.ts";
import { oddsByTarget } from "../../module/rules/analysis/odds.ts";
import { declare, simulate } from "../../module/rules/library.ts";

const BOMB = { actor: "thrower", weapon: "fire-bomb", mode: "throw" };
const BREATH = { actor: "dragon", weapon: "fire-breath", mode: "breathe" };
const square = (x, y) => ({ x: x * 5, y: y * 5 });
const foe = (id, at, more = {}) => fighter(id, { side: "foes", at, ...more });
const thrower = (at = [0, 0]) =>
  fighter("thrower", { side: "heroes", at, items: [shipped("fire-bomb", { quantity: 2 })], skills: { throwing: 80 } });
const dragon = fighter("dragon", { at: [0, 0], items: ["fire-breath"] });
const rowsOf = ({ strikes }) => strikes.map(({ row }) => row);

describe.each(RULESET_IDS)("under %s", (ruleset) => {
  const cast = [
    thrower(),
    foe("a", [5, 0]),
    foe("b", [5, 1]),
    foe("far", [9, 0]),
    fighter("friend", { side: "heroes", at: [4, 1] }),
  ];

  test("a bomb strikes everyone in its burst, friends too, is used up once, and undoes as one", () => {
    const { fight, played } = playUntil(ruleset, cast, (each) => each.act({ ...BOMB, at: square(5, 0) }), wounds);
    expect(rowsOf(played)).toEqual(["a", "b", "friend"]);
    for (const id of ["a", "b", "friend"]) expect(fight.conditions(id)).toContain("burning");
    expect(fight.get("far")).toBe(cast[3]);
    expect(fight.get("thrower").weapons[0]).toMatchObject({ quantity: 1, dropped: 0 });
    fight.undo(played);
    expect(fight.scene.fighters).toEqual(cast);
  });

  test("a blast costs what one strike does", () => {
    const spent = (targets) => {
      const fight = new Fight(ruleset, cast);
      fight.act({ ...BOMB, targets });
      return fight.get("thrower").state.tallies;
    };
    const budgets = Object.keys(new Fight(ruleset, cast).scene.ruleset.budgets(cast[0]));
    for (const key of budgets) expect(spent(["a", "b", "friend"])[key], key).toBe(spent(["a"])[key]);
  });

  test("each row has odds of its own, by its own armour and tolerance", () => {
    const { scene } = new Fight(ruleset, [thrower(), foe("a", [5, 0]), foe("b", [5, 1], { items: ["fire-immunity"] })]);
    const odds = oddsByTarget(scene, declare(scene, scene.fighters[0], { ...BOMB, target: null, at: square(5, 0) }));
    expect(odds.get("a").meanDamage).toBeGreaterThan(0);
    expect(odds.get("b").meanDamage).toBe(0);
  });

  test("the simulator throws a bomb at a bunch", () => {
    const fighters = [thrower(), foe("a", [5, 0]), foe("b", [5, 1])];
    const { sides } = simulate({ ruleset, fighters }, { fights: 20, seed: 1 });
    expect(sides.find(({ side }) => side === "heroes").wins).toBeGreaterThan(0);
  });
});

test("a cone widens, and a wall shields whoever is behind it", () => {
  const cast = [dragon, foe("near", [2, 0]), foe("wide", [5, 2]), foe("aside", [1, 3]), foe("behind", [-2, 0])];
  const breathe = (options) => rowsOf(new Fight("edge", cast, options).act({ ...BREATH, at: square(5, 0) }));
  expect(breathe({})).toEqual(["near", "wide"]);
  const wall = { from: square(3.5, -5), to: square(3.5, 5), move: true, sight: true };
  expect(breathe({ terrain: { walls: [wall] } })).toEqual(["near"]);
});

test("a line is one space wide", () => {
  const { breathe } = shipped("fire-breath").system.modes;
  const bolt = shipped("fire-breath", { modes: { breathe: { ...breathe, area: "line" } } });
  const cast = [fighter("dragon", { at: [0, 0], items: [bolt] }), foe("a", [2, 0]), foe("b", [5, 0]), foe("c", [5, 2])];
  expect(rowsOf(new Fight("edge", cast).act({ ...BREATH, at: square(5, 0) }))).toEqual(["a", "b"]);
});

test("a sweep catches every foe in reach, and no friend", () => {
  const beast = fighter("beast", { at: [0, 0], items: ["tail-sweep"], bodyPlan: "quadruped" });
  const cast = [
    beast,
    foe("a", [1, 0]),
    foe("b", [-1, 1]),
    foe("far", [4, 0]),
    fighter("cub", { side: "beast", at: [0, 1] }),
  ];
  expect(rowsOf(new Fight("edge", cast).act({ actor: "beast", weapon: "tail-sweep", mode: "sweep" }))).toEqual([
    "a",
    "b",
  ]);
});

test("a breath needs its charge, which comes back on a 5 or a 6", () => {
  const fight = new Fight("edge", [dragon, foe("a", [2, 0], { items: ["fire-immunity"] })], { round: 0 });
  turnOf(fight, "dragon");
  fight.act({ ...BREATH, target: "a" });
  expect(() => fight.act({ ...BREATH, target: "a" })).toThrow(/NoCharge/);
  const spentAfter = (face) => {
    const copy = new Fight("edge", fight.scene.fighters);
    copy.encounter = { round: 1, order: [{ fighter: "a" }, { fighter: "dragon" }], index: 0 };
    copy.nextTurn({ recharge: [face] });
    return copy.get("dragon").weapons[0].spent;
  };
  expect([4, 5].map(spentAfter)).toEqual([1, 0]);
});

test("forty victims each get a row, and past sixty the blast is refused", () => {
  const crowd = Array.from({ length: 61 }, (_, index) => foe(`v${index}`));
  const ids = crowd.map(({ id }) => id);
  const fight = new Fight("edge", [thrower(null), ...crowd]);
  expect(() => fight.act({ ...BOMB, targets: ids })).toThrow(/TooManyTargets/);
  expect(rowsOf(fight.act({ ...BOMB, targets: ids.slice(0, 40) }))).toEqual(ids.slice(0, 40));
});

test("a sword cannot be swung at two", () => {
  const fight = new Fight("edge", [fighter("hero", { hold: ["broadsword"] }), foe("a"), foe("b")]);
  expect(() => fight.act({ actor: "hero", weapon: "broadsword", targets: ["a", "b"] })).toThrow(/TooManyTargets/);
});

test("Split Shot's second target has a defence of their own", () => {
  const archer = fighter("archer", {
    at: [0, 0],
    hold: ["longbow", "longbow"],
    items: ["arrow"],
    skills: { archery: 125 },
  });
  const shielded = (id, at) =>
    foe(id, at, { hold: ["shortsword", "round-shield"], ranks: 6, proficiencies: ["shield"] });
  const fight = new Fight("mastery", [archer, shielded("a", [6, 0]), shielded("b", [6, 1])]);
  const played = fight.act({ actor: "archer", weapon: "longbow", action: "split-shot", targets: ["a", "b"] });
  expect(rowsOf(played)).toEqual(["a", "b"]);
  expect(fight.asked.response).toMatchObject({ who: "b", row: "b" });
  expect(fight.get("archer").projectiles[0].quantity).toBe(archer.projectiles[0].quantity - 2);
});

test("under Mastery Dice a fiery blast wears armour down before it reaches health", () => {
  const cast = [thrower(), foe("a", [5, 0], { items: ["mail-shirt"] })];
  const { fight } = playUntil("mastery", cast, (each) => each.act({ ...BOMB, at: square(5, 0) }), wounds);
  expect(fight.get("a").armor[0].absorbed).toBeGreaterThan(0);
});
