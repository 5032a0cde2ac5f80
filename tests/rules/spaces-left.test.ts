import { describe, expect, test } from "vitest";
import { allowancesOf, spacesLeft } from "../../module/rules/engine/budget.ts";
import { walksOf } from "../../module/rules/tactics/walking.ts";
import { annUses, bout, squareOf, untilTurnOf } from "../actions/bout.ts";
import { lying } from "../actions/duel.ts";
import { fighter } from "../support/fight.ts";

/** Figures are stated, so that a change to a conversion leaves these tests alone. */
const FIGURES = {
  percentile: { move: 30 },
  edge: { move: 6 },
  mastery: { move: 6 },
  pool: { speed: 7 },
  threshold: { move: 30, mode: "aggressive" },
};
const RULESETS = Object.keys(FIGURES);

function onTurn(ruleset, ann = {}, bob = { at: [30, 0] }, others = []) {
  const fight = bout({ overrides: FIGURES, ...ann }, bob, { ruleset, others });
  fight.die = (sides) => Math.min(sides, 3);
  untilTurnOf(fight, "ann");
  return fight;
}

function left(fight) {
  const { now, more } = spacesLeft(fight.scene, fight.get("ann"));
  return [now, more];
}

function walk(fight, spaces) {
  const [column, row] = squareOf(fight, "ann");
  return fight.move("ann", [column - spaces, row]);
}

function isOverdrawn(fight) {
  const ann = fight.get("ann");
  return allowancesOf(fight.scene, ann).some(({ key, max }) => (ann.state.tallies[key] ?? 0) > max);
}

test.each([
  ["percentile", [6, 0], [4, 0], [0, 0]],
  ["edge", [6, 0], [4, 0], [0, 0]],
  ["mastery", [6, 6], [4, 6], [0, 6]],
  ["pool", [7, 0], [5, 0], [1, 0]],
  ["threshold", [6, 6], [4, 6], [0, 6]],
])("under %s, a turn starts with %j, and has %j after two spaces and %j after six", (ruleset, ...expected) => {
  const fight = onTurn(ruleset);
  const fresh = left(fight);
  walk(fight, 2);
  const begun = left(fight);
  walk(fight, 4);
  expect([fresh, begun, left(fight)]).toEqual(expected);
});

test.each([
  ["percentile", [6, 0]],
  ["edge", [6, 0]],
  ["mastery", [6, 0]],
  ["pool", [6, 0]],
  ["threshold", [6, 0]],
])("under %s, an attack leaves %j", (ruleset, expected) => {
  const fight = onTurn(ruleset, {}, {});
  fight.die = (sides) => Math.floor(sides / 2) + 1;
  fight.act({ actor: "ann", target: "bob", weapon: "punch" });
  expect(left(fight)).toEqual(expected);
});

describe.each(RULESETS)("under %s", (ruleset) => {
  test.each([
    ["upright", {}],
    ["prone", lying("prone")],
  ])("all that is left to someone %s can be walked, and not a space more", (_posture, ann) => {
    const fight = onTurn(ruleset, ann);
    const [now, more] = left(fight);
    walk(fight, now + more);
    expect([left(fight), isOverdrawn(fight)]).toEqual([[0, 0], false]);
    walk(fight, 1);
    expect(isOverdrawn(fight)).toBe(true);
  });

  test.each(["prone", "crouching"])("someone %s goes at half speed, and the tactics know it", (condition) => {
    const fight = onTurn(ruleset, lying(condition));
    const farthest = Math.max(...walksOf(fight.scene, fight.get("ann")).map((path) => path.length - 1));
    expect([left(fight)[0], farthest]).toEqual([3, 3]);
  });

  test.each(["grappled", "entangled", "seated", "restricted", "helpless"])("someone %s goes nowhere", (condition) => {
    const fight = onTurn(ruleset);
    fight.run((exchange) => exchange.afflict("ann", condition));
    expect([left(fight), walksOf(fight.scene, fight.get("ann"))]).toEqual([[0, 0], []]);
  });

  test("footwork comes off the move, and buys none by itself", () => {
    const fight = onTurn(ruleset, {}, {});
    const [now, more] = left(fight);
    const actionsLeft = () => allowancesOf(fight.scene, fight.get("ann")).find(({ key }) => key !== "round:moved").left;
    const before = actionsLeft();
    annUses(fight, "close-in");
    expect([left(fight), actionsLeft()]).toEqual([[now - 1, more], before]);
    walk(fight, now - 1);
    expect(left(fight)).toEqual([0, more]);
  });

  test("spaces that an action has prepaid are added, and are walked first", () => {
    const fight = onTurn(ruleset);
    const [now, more] = left(fight);
    fight.act({ actor: "ann", steps: [{ do: "stride", by: 3 }] });
    expect(left(fight)).toEqual([now + 3, more]);
    walk(fight, 3);
    expect(left(fight)).toEqual([now, more]);
  });

  test.each([0, 2, 6, 9])("Shot on the Run gives twice the speed in all, with %i spaces before the shot", (first) => {
    const archer = { ranks: 5, hold: ["shortbow", "shortbow"], items: ["arrow", "shot-on-the-run"] };
    const fight = onTurn(ruleset, { ...archer, proficiencies: ["bows"] }, { at: [3, 0] });
    const speed = fight.scene.ruleset.speed(fight.get("ann"));
    if (first) walk(fight, first);
    fight.die = (sides) => Math.floor(sides / 2) + 1;
    const { log } = annUses(fight, "shot-on-the-run");
    expect([left(fight), log.filter(({ kind }) => kind === "advice")]).toEqual([[2 * speed - first, 0], []]);
    walk(fight, 2 * speed - first);
    expect(left(fight)).toEqual([0, 0]);
  });

  test("outside a fight it is one move", () => {
    const fight = bout({ overrides: FIGURES }, {}, { ruleset });
    fight.scene.round = 0;
    expect(left(fight)).toEqual([ruleset === "pool" ? 7 : 6, 0]);
  });
});

test("a rider goes as far as their mount", () => {
  const horse = fighter("horse", { at: [0, 1], side: "ann", size: "large", overrides: { edge: { move: 10 } } });
  const fight = onTurn("edge", {}, undefined, [horse]);
  fight.act({ actor: "ann", target: "horse", action: "mount" });
  walk(fight, 3);
  expect(left(fight)).toEqual([7, 0]);
});

test("someone whose whole move is one space can still crawl it", () => {
  expect(left(onTurn("percentile", { ...lying("prone"), overrides: { percentile: { move: 5 } } }))).toEqual([1, 0]);
});
