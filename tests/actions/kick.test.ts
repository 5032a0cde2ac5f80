import { expect } from "vitest";
import {
  adviceIn,
  attack,
  CLOSE,
  duel,
  harmTo,
  lying,
  obstacleTo,
  offersTo,
  openDefenses,
  tally,
  use,
} from "./duel.ts";
import { testAction, testPortability } from "./support.ts";

const AFAR = { at: [3, 0] };

function kicker(action, me, foe) {
  return duel(["kicking", action], { proficiencies: ["tumbling"], ...me }, foe);
}

testAction("kicking", "lifts the −1 Edge from kicks, each of which costs a point of move", () => {
  expect(attack(duel([]), "kick", [12, 4]).strike.verdict.total).toBe(11);
  const fight = duel(["kicking"]);
  expect([attack(fight, "kick", [12]).strike.verdict.total, tally(fight, "me", "round:moved")]).toEqual([19, 1]);
});

testAction("axe-kick", "adds 3 to the range, provokes on a miss by 5, and needs room", () => {
  expect(use(kicker("axe-kick"), "axe-kick", { attack: [15] }).strike.blow.amount).toBe(6);
  const nimble = kicker("axe-kick", {}, { attributes: { dexterity: 18 } });
  expect(offersTo("foe", use(nimble, "axe-kick", { attack: [3] }))).toEqual([]);
  expect(offersTo("foe", use(nimble, "axe-kick", { attack: [2] }))).toEqual(["Reaction attack"]);
  expect(() => use(nimble, "axe-kick", {}, {}, CLOSE)).toThrow(/close/);
});

testAction("back-kick", "strikes straight behind without turning", () => {
  const fight = kicker("back-kick", {}, { at: [-1, 0] });
  const { facing } = fight.get("me").position;
  use(fight, "back-kick", { attack: [9] });
  expect([harmTo(fight, "foe"), fight.get("me").position.facing]).toEqual([3, facing]);
  expect(obstacleTo(kicker("back-kick"), "back-kick")).toMatch(/rear/i);
  expect(obstacleTo(kicker("back-kick", {}, { at: [-1, 0], ...lying("hidden") }), "back-kick")).toMatch(/hidden/i);
});

testAction("drop-kick", "charges, cannot be parried, and throws the foe a space for every 5", () => {
  const fight = kicker("drop-kick", {}, { ...AFAR, hold: ["broadsword"] });
  const played = use(fight, "drop-kick", { attack: [13] });
  expect([openDefenses(fight), adviceIn(played), harmTo(fight, "foe")]).toEqual([["dodge", "none"], [], 6]);
  expect([fight.get("me").position.x, fight.get("foe").position.x]).toEqual([10, 25]);
  expect([fight.conditions("me"), fight.conditions("foe")]).toEqual([["prone"], ["prone"]]);
});

testAction("drop-kick", "needs a run-up, and floors the kicker even on a miss", () => {
  expect(obstacleTo(kicker("drop-kick"), "drop-kick")).toMatch(/run-up/);
  const fight = kicker("drop-kick", {}, { at: [2, 0] });
  fight.move("me", [1, 0]);
  use(fight, "drop-kick", { attack: [2] });
  expect([fight.conditions("me"), fight.conditions("foe")]).toEqual([["prone"], []]);
});

testAction("flying-jump-kick", "charges for +3 range, and falls only on a mishap", () => {
  const fight = kicker("flying-jump-kick", {}, AFAR);
  use(fight, "flying-jump-kick", { attack: [15] });
  expect([harmTo(fight, "foe"), fight.get("me").position.x, fight.conditions("me")]).toEqual([6, 10, []]);
  const clumsy = kicker("flying-jump-kick", {}, AFAR);
  expect(use(clumsy, "flying-jump-kick", { attack: [1] }).deeds).toContainEqual({
    verb: "prone",
    who: "me",
    amount: 1,
  });
});

testAction("hook-kick", "turns for nothing and adds 3 to the range, but falls on a mishap", () => {
  const fight = kicker("hook-kick", {}, { at: [0, 1] });
  use(fight, "hook-kick", { attack: [15] });
  expect([harmTo(fight, "foe"), fight.get("me").position.facing, tally(fight, "me", "round:moved")]).toEqual([6, 0, 1]);
  expect(use(fight, "hook-kick", { attack: [1] }).deeds).toContainEqual({ verb: "prone", who: "me", amount: 1 });
});

testAction("jump-kick", "does half as much again; a miss risks a fall", () => {
  const fight = kicker("jump-kick");
  expect(use(fight, "jump-kick", { attack: [15] }).strike.blow.amount).toBe(5);
  use(fight, "jump-kick", { attack: [2], contest: [9] });
  expect(fight.conditions("me")).toEqual([]);
  use(fight, "jump-kick", { attack: [2], contest: [8], fall: [2] });
  expect([fight.conditions("me"), harmTo(fight, "me")]).toEqual([["prone"], 2]);
});

testAction("shin-kick", "adds 2 to the range in close combat, and hurts the kicker less with practice", () => {
  const results = [0, 5, 10].map((ranks) => {
    const fight = kicker("shin-kick", { ranks });
    use(fight, "shin-kick", { attack: [15] }, {}, CLOSE);
    return [harmTo(fight, "foe"), harmTo(fight, "me")];
  });
  expect(results).toEqual([
    [5, 3],
    [5, 2],
    [5, 0],
  ]);
});

testAction("spin-kick", "a check wins an Edge, or else provokes and the kick goes on", () => {
  const won = use(kicker("spin-kick"), "spin-kick", { contest: [3], attack: [2, 9] });
  expect([won.strike.verdict.total, offersTo("foe", won)]).toEqual([16, []]);
  const lost = use(kicker("spin-kick"), "spin-kick", { contest: [2], attack: [4] });
  expect([lost.strike.verdict.total, offersTo("foe", lost)]).toEqual([11, ["Reaction attack"]]);
});

testAction("stamp-kick", "adds 3 to the range against the prone, and a miss hurts the foot", () => {
  expect(obstacleTo(kicker("stamp-kick"), "stamp-kick")).toMatch(/prone/i);
  const fight = kicker("stamp-kick", {}, lying("prone"));
  use(fight, "stamp-kick", { attack: [2, 15] });
  use(fight, "stamp-kick", { attack: [2, 2] });
  expect([harmTo(fight, "foe"), harmTo(fight, "me")]).toEqual([6, 1]);
});

testAction("tumble-kick", "Athletics against Perception wins an Edge, provokes, or ends on the ground", () => {
  const tumble = (dice) => {
    const fight = kicker("tumble-kick", {}, AFAR);
    const played = use(fight, "tumble-kick", dice);
    return [
      played.strike?.verdict.total,
      offersTo("foe", played).length,
      fight.conditions("me"),
      fight.get("me").position.x,
    ];
  };
  expect(tumble({ contest: [9], attack: [2, 5] })).toEqual([12, 0, [], 10]);
  expect(tumble({ contest: [8], attack: [2] })).toEqual([9, 1, [], 10]);
  expect(tumble({ contest: [1] })).toEqual([undefined, 1, ["prone"], 10]);
  expect(obstacleTo(kicker("tumble-kick", {}, { at: [2, 0] }), "tumble-kick")).toMatch(/run-up/);
});

testPortability();
