import { expect, test } from "vitest";
import { english, Fight, fighter } from "../support/fight.ts";
import { homeMade } from "../support/home-made.ts";

const HURT = { do: "hurt", by: 1 };
const USE = { actor: "ann", target: "bob", action: "home-made" };

const each = (...steps) => ({ do: "each", steps });
const many = (count, step) => Array.from({ length: count }, () => step);

function surrounded(items, theirs = []) {
  const foes = Object.entries({ bob: [1, 0], cal: [0, 1], dan: [1, 1] }).map(([id, at]) =>
    fighter(id, { at, side: "foes", items: theirs }),
  );
  return new Fight("edge", [fighter("ann", { at: [0, 0], items }), ...foes]);
}

function refusalOf(fight, intent) {
  try {
    return fight.act(intent);
  } catch (error) {
    return english(error.reason);
  }
}

test("an each within an each goes round the foes once", () => {
  const fight = surrounded([homeMade({ triggers: ["turn"], steps: [each(each(HURT))] })]);
  expect(fight.act(USE).deeds.map(({ who }) => who)).toEqual(["bob", "cal", "dan"]);
});

test("too many steps in all are refused, by the limit", () => {
  const steps = many(40, each(...many(40, each(...many(40, HURT)))));
  expect(refusalOf(surrounded([homeMade({ triggers: ["turn"], steps })]), USE)).toMatch(/more than 400 steps/);
});

test("gear is held to the same depth as an action", () => {
  const steps = [many(5000).reduce((inner) => each(inner), HURT)];
  const fight = surrounded([{ _id: "bomb", name: "Bomb", type: "gear", system: { steps } }]);
  expect(refusalOf(fight, { actor: "ann", gear: "bomb" })).toBe("Steps may lie at most 3 deep.");
});

test("a contest is not held as another begins", () => {
  const contest = { do: "contest", with: "will" };
  const fight = surrounded([homeMade({ triggers: ["passive"], steps: [{ ...contest, at: "contest" }] })]);
  expect(fight.act({ actor: "ann", steps: [contest] }).log.filter(({ kind }) => kind === "roll")).toHaveLength(1);
});

test("a throw in answer to a throw is not answered again", () => {
  const toss = { do: "fall", on: "foe", feet: 0, thrown: true };
  const counter = homeMade({ triggers: ["thrown"], cost: "free", steps: [toss] });
  const { deeds } = surrounded([counter], [counter]).act({ actor: "ann", target: "bob", steps: [toss] });
  expect(deeds.map(({ who }) => who)).toEqual(["ann", "bob"]);
});
