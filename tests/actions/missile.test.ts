import { expect } from "vitest";
import { spacesLeft } from "../../module/rules/engine/budget.ts";
import { fighter } from "../support/fight.ts";
import { attack, duel, harmTo, obstacleTo, offersTo, tally, use } from "./duel.ts";
import { testAction, testPortability } from "./support.ts";

const AFAR = { at: [6, 0] };

/** Shoots at +5, and a shortbow's range increment is 30 squares. */
function archer(actions, me, foe = AFAR, rest) {
  const kit = { hold: ["shortbow", "shortbow"], items: ["arrow", "bolt"], proficiencies: ["bows", "crossbows"] };
  return duel(actions, { ...kit, ...me }, foe, rest);
}

function crossbowman(actions, crossbow) {
  const fight = archer(actions, { hold: [crossbow, crossbow] });
  attack(fight, crossbow, [2]);
  return fight;
}

function arrowsLeft(fight) {
  return fight.get("me").projectiles.find(({ id }) => id === "arrow").quantity;
}

testAction("bow-strike", "clubs with a bow without the penalties of improvising", () => {
  const fight = archer(["bow-strike"], {}, {});
  expect(attack(fight, "shortbow", [12, 4], { mode: "swing" }).strike.verdict.total).toBe(9);
  expect(use(fight, "bow-strike", { attack: [12] }).strike.verdict.total).toBe(19);
});

testAction("careful-shot", "spends both actions for +1 Edge, once per foe", () => {
  const fight = archer(["precise-shot", "careful-shot"]);
  expect(use(fight, "careful-shot", { attack: [3, 9] }).strike.verdict.total).toBe(14);
  expect([tally(fight, "me", "round:actions"), obstacleTo(fight, "careful-shot")]).toEqual([
    2,
    expect.stringMatching(/this foe/),
  ]);
});

testAction("double-shot", "two arrows do their damage on one roll, at half the range increment", () => {
  const fight = archer(["double-shot"], {}, { at: [16, 0] });
  const before = arrowsLeft(fight);
  use(fight, "double-shot", { attack: [15, 8] });
  expect([harmTo(fight, "foe"), before - arrowsLeft(fight)]).toEqual([6, 2]);
});

testAction("double-shot", "only one arrow is critical", () => {
  const [first, second] = use(archer(["double-shot"], { ranks: 30 }), "double-shot", { attack: [20] }).strikes;
  expect(first.blow.amount).toBe(2 * second.blow.amount);
});

testAction("far-shot", "loses no Edge in the second increment, and two in the fourth", () => {
  const shot = (column, faces) => attack(archer(["far-shot"], {}, { at: [column, 0] }), "shortbow", faces).strike;
  expect([shot(60, [12]).verdict.total, shot(120, [12, 9, 4]).verdict.total]).toEqual([17, 9]);
});

testAction("point-blank-shot", "shooting beside a foe no longer provokes", () => {
  const offered = (actions) => offersTo("foe", attack(archer(actions, { ranks: 10 }, {}), "shortbow", [2]));
  expect([offered([]), offered(["point-blank-shot"])]).toEqual([["Reaction attack"], []]);
});

testAction("precise-shot", "loses no Edge past an ally, and only one past an ally in close combat", () => {
  const close = { kind: "close", initiator: "ally", partner: "foe", controller: "", stage: "held", limbs: [] };
  const total = (actions, faces, relations = {}) => {
    const others = [fighter("ally", { side: "me", at: [6, 1], state: { relations } })];
    return attack(archer(actions, {}, AFAR, { others }), "shortbow", faces).strike.verdict.total;
  };
  expect([total([], [12, 9]), total(["precise-shot"], [12])]).toEqual([14, 17]);
  expect([total([], [12, 9, 4], { close }), total(["precise-shot"], [12, 9], { close })]).toEqual([9, 14]);
});

testAction("reload", "a heavy crossbow shoots again after two actions", () => {
  const fight = crossbowman([], "heavy-crossbow");
  use(fight, "reload");
  expect(() => attack(fight, "heavy-crossbow", [9])).toThrow(/Unloaded/);
  use(fight, "reload");
  expect([tally(fight, "me", "round:actions"), obstacleTo(fight, "reload")]).toEqual([
    3,
    "Nothing in hand needs loading.",
  ]);
  expect(attack(fight, "heavy-crossbow", [9]).strike.verdict.hit).toBe(true);
});

testAction("reloader", "takes an action off every reload", () => {
  const loading = (slug) =>
    crossbowman(["reloader"], slug)
      .get("me")
      .weapons.find(({ id }) => id === slug).loading;
  expect([loading("light-crossbow"), loading("heavy-crossbow")]).toEqual([0, 1]);
});

testAction("shot-on-the-run", "shoots at −1 Edge between two whole moves", () => {
  const fight = archer(["shot-on-the-run"]);
  fight.move("me", [-6, 0]);
  expect(use(fight, "shot-on-the-run", { attack: [15, 8] }).strike.verdict.total).toBe(13);
  expect([spacesLeft(fight.scene, fight.get("me")).now, tally(fight, "me", "round:actions")]).toEqual([6, 2]);
});

testPortability();
