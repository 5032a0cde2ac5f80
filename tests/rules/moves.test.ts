import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allowancesOf } from "../../module/rules/engine/budget.ts";
import { rulesetById, rulesets, SQUARES } from "../../module/rules/index.ts";
import { legalMoves } from "../../module/rules/tactics/legal-moves.ts";
import { activeFighter, startFight, step } from "../../module/rules/tactics/moves.ts";
import { simple } from "../../module/rules/tactics/simple.ts";
import { fighter, seededDie, shipped } from "../support/fight.ts";

function skirmish(ruleset) {
  const kit = { ranks: 8, items: ["dagger", "punch", "healing-potion", "feint", "riposte"] };
  const fighters = [
    fighter("ann", { ...kit, side: "heroes", hero: true, at: [0, 0], faces: [1, 0], hold: ["broadsword"] }),
    fighter("bow", {
      side: "heroes",
      at: [-3, 1],
      hold: ["shortbow", "shortbow"],
      items: [shipped("arrow", { quantity: 9 })],
    }),
    fighter("orc", { ...kit, side: "foes", at: [1, 0], faces: [0, 0], hold: ["spear"] }),
    fighter("imp", { side: "foes", at: [6, 2], hold: ["club"] }),
  ];
  return { ruleset, grid: SQUARES, round: 0, fighters };
}

function turnOf(who, ruleset = "percentile") {
  const die = seededDie(1);
  let state = startFight(skirmish(rulesetById(ruleset)), die);
  while (activeFighter(state) !== who) state = step(state, { kind: "endTurn", fighter: activeFighter(state) }, die);
  return state;
}

const strikesIn = (moves) => moves.flatMap(({ declaration }) => (declaration?.weapon ? declaration : []));

test("a fighter can strike whoever is in reach, act, drink, draw, walk or end their turn", () => {
  const moves = legalMoves(turnOf("ann"), "ann");
  expect(new Set(strikesIn(moves).map(({ target, weapon }) => `${weapon.id} ${target}`))).toEqual(
    new Set(["broadsword orc", "punch orc"]),
  );
  const declared = moves.flatMap(({ declaration }) => declaration?.action ?? declaration?.gear ?? []);
  expect(declared).toEqual(expect.arrayContaining(["feint", "healing-potion"]));
  expect(moves.filter(({ kind }) => kind === "wield").map(({ weapon }) => weapon)).toContain("dagger");
  const ends = moves.flatMap(({ path }) => (path ? `${path.at(-1).x / 5},${path.at(-1).y / 5}` : []));
  expect([ends.includes("6,6"), ends.includes("7,0"), ends.includes("1,0")]).toEqual([true, false, false]);
  expect(moves.at(-1)).toEqual({ kind: "endTurn", fighter: "ann" });
});

test("what has been spent is no longer listed, and out of turn there are only offers", () => {
  const state = turnOf("ann");
  const attack = legalMoves(state, "ann").find(({ declaration }) => declaration?.weapon);
  const after = step(state, attack, (sides) => Math.max(1, sides - 1));
  expect(strikesIn(legalMoves(after, "ann").filter(({ kind }) => kind === "perform"))).toEqual([]);
  expect(legalMoves(state, "orc")).toEqual([]);
});

test("walking away from a foe offers them a blow, once", () => {
  const state = turnOf("ann", "edge");
  const away = legalMoves(state, "ann").find(({ path }) => path?.at(-1).x === -15 && path.at(-1).y === -5);
  const after = step(state, away);
  const take = legalMoves(after, "orc").find(({ kind }) => kind === "takeOffer");
  expect(take.offer.declaration.target).toBe("ann");
  expect(legalMoves(step(after, take, seededDie(1)), "orc")).not.toContainEqual(take);
});

describe.each(rulesets())("under $id", (ruleset) => {
  test("any legal move can be played, overspends nothing, and leaves the state before it as it was", () => {
    const property = fc.property(fc.nat(), fc.array(fc.nat(), { minLength: 25, maxLength: 25 }), (seed, picks) => {
      const die = seededDie(seed);
      let state = startFight(skirmish(ruleset), die);
      for (const pick of picks) {
        const moves = state.scene.fighters.flatMap((each) => legalMoves(state, each));
        const kinds = [...new Set(moves.map(({ kind }) => kind))];
        const alike = moves.filter(({ kind }) => kind === kinds[pick % kinds.length]);
        const move = alike[(pick >> 4) % alike.length];
        const before = JSON.stringify(state.scene.fighters);
        const next = step(state, move, die);
        expect(JSON.stringify(state.scene.fighters)).toBe(before);
        expect(next.scene.log.filter(({ kind, text }) => kind === "advice" && text.key === "Obstacle.Spent")).toEqual(
          [],
        );
        for (const each of next.scene.fighters)
          for (const { left } of allowancesOf(next.scene, each)) expect(left).not.toBeNaN();
        state = next;
      }
    });
    fc.assert(property, { seed: 12, numRuns: 6 });
  });

  test("the policy simple makes only legal moves", () => {
    const die = seededDie(3);
    const start = skirmish(ruleset);
    const policy = simple(start);
    const gist = ({ kind, weapon, declaration, path }) =>
      [
        kind,
        weapon,
        declaration?.weapon?.id,
        declaration?.mode,
        declaration?.action,
        declaration?.target,
        path?.at(-1).x,
        path?.at(-1).y,
      ].join();
    let state = startFight(start, die);
    for (let count = 0; count < 40; count += 1) {
      const who = state.scene.fighter(activeFighter(state));
      const move = policy.move(state, who);
      expect(legalMoves(state, who).map(gist)).toContain(gist(move));
      state = step(state, move, die);
    }
  });
});
