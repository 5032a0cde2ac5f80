import { describe, expect, test, vi } from "vitest";
import { chanceQuestion, leavesAlone, planRound, stillHolds } from "../../module/rules/analysis/foe-plan.ts";
import { weighing } from "../../module/rules/analysis/strike-odds.ts";
import { finish } from "../../module/rules/probability/work.ts";
import { cunning } from "../../module/rules/tactics/cunning/policy.ts";
import { activeFighter, startFight, step } from "../../module/rules/tactics/moves.ts";
import { Fight, fighter, seededDie } from "../support/fight.ts";
import { place } from "../support/room.ts";

const BREATH = { means: { weapon: "fire-breath", mode: "breathe", action: undefined }, noWalk: true };

/** A drake with two turns, two heroes in front of it, and its imp behind. It is the drake's first turn. */
function lair() {
  const { scene } = new Fight("edge", [
    fighter("drake", { at: [0, 0], side: "foes", items: ["fire-breath", "claws", "extra-turn"] }),
    fighter("imp", { at: [-3, 0], side: "foes" }),
    fighter("ann", { at: [1, 0], side: "heroes", hold: ["falchion"] }),
    fighter("bob", { at: [3, 1], side: "heroes", hold: ["falchion"] }),
  ]);
  let state = startFight({ ...scene, round: 0 }, seededDie(1));
  while (activeFighter(state) !== "drake") state = step(state, { kind: "endTurn", fighter: activeFighter(state) });
  const briefing = { policy: cunning(state.scene), order: BREATH, bystanders: [] };
  const slices = [...planRound(state, new Map([["drake", briefing]]))];
  const planned = slices.flatMap((move) => move?.planned ?? []);
  const moved = (who, square) => {
    const fighters = state.scene.fighters.map((each) =>
      each.id === who ? { ...each, position: place(square) } : each,
    );
    return { ...state, scene: { ...scene, fighters } };
  };
  return { state, planned, breath: planned[0], moved };
}

describe("a planned area", () => {
  test("is placed to catch the most foes, and is spent by the boss's extra turn", () => {
    const { planned, breath } = lair();
    expect(breath.move.declaration.targets).toEqual(["ann", "bob"]);
    expect(new Set(planned.map(({ turn }) => turn))).toEqual(new Set([0, 1]));
    expect(planned.filter(({ move }) => move.declaration?.weapon?.id === "fire-breath")).toEqual([breath]);
  });

  test("is overtaken when any victim leaves it or a friend walks in", () => {
    const { state, breath, moved } = lair();
    const states = [state, moved("imp", [-3, 1]), moved("bob", [0, 6]), moved("imp", [2, 0])];
    expect(states.map((each) => stillHolds(each, breath))).toEqual([true, true, false, false]);
  });

  test("waits for an open card about any of its victims", () => {
    const { state, breath } = lair();
    const open = (target) => [{ declaration: { actor: "imp", target }, cast: ["imp", target ?? "imp"] }];
    expect([null, "bob"].map((target) => leavesAlone(state, breath.move, open(target)))).toEqual([true, false]);
  });
});

test("a plan that is broken off again and again comes out as one made in a single piece", () => {
  const { state } = lair();
  const { ruleset, grid, round, fighters } = state.scene;
  const planBy = (clock) => {
    const now = vi.spyOn(Date, "now").mockImplementation(clock);
    // A copy of the ruleset has had no trials made under it.
    const scene = { ruleset: { ...ruleset }, grid, round, fighters };
    const briefing = { policy: cunning(scene), order: {}, bystanders: [] };
    const slices = [...planRound({ ...state, scene }, new Map([["drake", briefing]]))];
    now.mockRestore();
    return { breaks: slices.filter((move) => !move).length, moves: slices.flatMap((move) => move?.planned ?? []) };
  };
  let time = 0;
  const [whole, sliced] = [planBy(() => 0), planBy(() => (time += 20))];
  expect([whole.breaks, sliced.breaks > 5]).toEqual([0, true]);
  expect(sliced.moves).toEqual(whole.moves);
});

test.each(["edge", "mastery", "pool", "threshold"])(
  "under %s a planned contest is won as often as the plan says",
  (ruleset) => {
    const { scene } = new Fight(ruleset, [fighter("ann", { at: [0, 0] }), fighter("bob", { at: [1, 0] })]);
    const declaration = { actor: "ann", target: "bob", action: "grapple" };
    const { hit } = finish(weighing(chanceQuestion(scene, declaration, "bob")));
    const [state, die] = [{ scene, encounter: { round: 1, order: [], index: 0 }, offers: [] }, seededDie(1)];
    const wins = Array.from({ length: 600 }, () => {
      const { log } = step(state, { kind: "perform", fighter: "ann", declaration }, die).scene;
      return log.find(({ contest }) => contest).text.data.name;
    });
    expect(Math.abs(wins.filter((name) => name === "ann").length / wins.length - hit)).toBeLessThan(0.06);
  },
);
