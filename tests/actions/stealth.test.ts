import { expect } from "vitest";
import { Fight, fighter } from "../support/fight.ts";
import { block, outline } from "../support/room.ts";
import { attack, obstacleTo, use } from "./duel.ts";
import { testAction, testPortability } from "./support.ts";

const SHADOW = { shades: [{ polygon: outline([0, 0]), light: "dark" }] };

function lurking(terrain, foe = {}) {
  const me = fighter("me", { at: [0, 0], ranks: 5, hold: ["dagger"], skills: { stealth: 55, subterfuge: 55 } });
  return new Fight("edge", [me, fighter("foe", { at: [3, 0], hold: ["club"], ...foe })], { terrain });
}

const hide = (fight, face) => use(fight, "hide", { contest: [face] }, {}, { target: null });

testAction("hide", "needs cover or poor light", () => {
  expect(obstacleTo(lurking({}), "hide")).toMatch(/plain view/);
  expect([SHADOW, { walls: block([1, 0]) }, undefined].map((terrain) => obstacleTo(lurking(terrain), "hide"))).toEqual([
    null,
    null,
    null,
  ]);
});

testAction("hide", "is a test of Stealth against the sharpest eye", () => {
  const after = (face) => {
    const fight = lurking(SHADOW, { attributes: { perception: 16 } });
    hide(fight, face);
    return fight.conditions("me");
  };
  expect([after(6), after(7)]).toEqual([[], ["hidden"]]);
});

testAction("hide", "leads to complete surprise and an Ambush, and ends with the attack", () => {
  const fight = lurking(SHADOW);
  hide(fight, 15);
  fight.move("me", [2, 0]);
  const { strike } = attack(fight, "dagger", [3, 14, 2]);
  expect([strike.verdict.face, strike.verdict.critical, fight.conditions("me")]).toEqual([20, true, []]);
});

testAction("hide", "ends when a turn ends in plain view, and not before", () => {
  const fight = lurking(SHADOW);
  fight.nextTurn();
  hide(fight, 15);
  fight.nextTurn();
  fight.move("me", [0, 1]);
  expect(fight.conditions("me")).toEqual(["hidden"]);
  fight.nextTurn();
  expect(fight.conditions("me")).toEqual([]);
});

testPortability();
