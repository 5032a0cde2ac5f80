import { describe, expect, test } from "vitest";
import { allowancesOf } from "../../module/rules/engine/budget.ts";
import { holdContest } from "../../module/rules/engine/contest.ts";
import { weaponModesOf } from "../../module/rules/engine/weapon-modes.ts";
import { rulesetById } from "../../module/rules/index.ts";
import { english, Fight, fighter, shipped } from "../support/fight.ts";

const rules = rulesetById("threshold");
const CUT = { actor: "a", target: "b", weapon: "broadsword", mode: "cut" };
/** With a strike bonus of 25 against a defence of 60. */
const [MISS, GRAZE, STRIKE, CORE] = [34, 35, 40, 55];
const stated = (threshold) => ({ overrides: { threshold } });

function duel(a = {}, b = {}, ...others) {
  const armed = { ranks: 5, hold: ["broadsword"], ...stated({ mode: "aggressive" }) };
  return new Fight("threshold", [fighter("a", { ...armed, ...a }), fighter("b", { ...armed, ...b }), ...others]);
}

function sumOf({ log }, label) {
  const { parts } = log.find((entry) => entry.kind === "sum" && english(entry.label) === label);
  return Object.fromEntries(parts.map((part) => [english(part.label), part.value]));
}

const left = (fight, id) => allowancesOf(fight.scene, fight.get(id)).map((allowance) => allowance.left);
const damageOf = (fight, roll, intent = {}, choices = {}) =>
  fight.act({ ...CUT, ...intent }, { strike: [roll] }, choices).strike.blow?.amount ?? 0;

describe("the strike", () => {
  test("the bonus and both defences are named by their parts", () => {
    const fight = duel({ hold: ["broadsword", "broadsword"], attributes: { strength: 14 } }, { items: ["mail-shirt"] });
    const played = fight.act({ ...CUT, advantage: 1 }, { strike: [50] });
    const bonus = { "Dominant attribute": 28, "Weapon skill ranks": 5, Grip: 5, "Stated modifier": 10 };
    expect(sumOf(played, "Strike bonus")).toEqual(bonus);
    expect(sumOf(played, "Total defence")).toEqual({ "Standing defence": 60, "Armour defence": 13 });
  });

  test("a throw uses Perception, and remembers the off hand", () => {
    const fight = duel({ hold: [null, "spear"], attributes: { perception: 15 } });
    const played = fight.act({ ...CUT, weapon: "spear", mode: "throw" }, { strike: [50] });
    expect(sumOf(played, "Strike bonus")).toMatchObject({ "Dominant attribute": 30, Grip: -10 });
  });

  test("damage steps come from the impact", () => {
    expect([MISS, GRAZE, STRIKE, CORE, 95].map((roll) => damageOf(duel(), roll))).toEqual([0, 4, 9, 13, 20]);
    const attacker = duel().get("a");
    const readouts = rules.describeArm(attacker, weaponModesOf(attacker)[0]);
    expect(readouts.map(({ value }) => english(value))).toEqual(["+25", "4 / 9 / 13 (+7)"]);
  });

  test("a mode can state its own threshold and steps", () => {
    const cut = { ...shipped("broadsword").system.modes.cut, ...stated({ criticalThreshold: 90, core: 6 }) };
    expect(damageOf(duel({ items: [shipped("broadsword", { modes: { cut } })] }), 90)).toBe(6 + 3);
  });

  test("the last arrow still does an arrow's damage", () => {
    const fight = duel({ hold: ["longbow", "longbow"], items: [shipped("arrow", { quantity: 1 })] });
    expect(damageOf(fight, CORE, { weapon: "longbow", mode: "shoot" })).toBe(15);
  });

  test("immunity is by aspect", () => {
    const fight = duel({}, stated({ immunity: "edged", mode: "aggressive" }));
    expect([damageOf(fight, 99), damageOf(fight, CORE, { mode: "thrust" })]).toEqual([0, 9]);
  });

  test("a blank actor is balanced, and goes down at no health", () => {
    const fight = new Fight("threshold", [duel().get("a"), fighter("b")]);
    expect([damageOf(fight, CORE), damageOf(fight, CORE)]).toEqual([12, 12]);
    expect([fight.health("b"), fight.conditions("b")]).toEqual([0, ["down"]]);
  });
});

describe("parrying", () => {
  const system = { triggers: ["afterAttacked"], strikes: true, cost: "free", when: { defense: "parry", turned: true } };
  const answer = { _id: "answer", name: "Answer", type: "action", system };

  test("is not offered without an action that calls for it", () => {
    const fight = duel();
    damageOf(fight, MISS);
    expect(fight.asked.response).toBeUndefined();
  });

  test.each([
    [MISS, false, false],
    [GRAZE + 9, false, true],
    [GRAZE + 10, true, false],
  ])("is +10 for 2 Reaction Points: a roll of %i", (roll, hit, turned) => {
    const fight = duel({}, { items: [answer] });
    const { strike, offers } = fight.act(CUT, { strike: [roll] }, { response: "parry" });
    expect(strike.verdict).toMatchObject({ hit, turned });
    expect([offers.length, left(fight, "b")[1]]).toEqual([Number(turned), 0]);
  });
});

describe("a critical miss", () => {
  const foe = (id, at) => fighter(id, { side: "b", hold: ["broadsword"], at });

  test("offers an Exploitative Attack to each adjacent foe, and those provoke none", () => {
    const fight = duel({ at: [0, 0] }, { at: [1, 0] }, foe("near", [0, 1]), foe("far", [3, 0]));
    const { offers } = fight.act(CUT, { strike: [4] });
    expect(offers.map(({ declaration }) => declaration.actor)).toEqual(["b", "near"]);
    expect(fight.take(offers[0], { strike: [100] }).offers).toEqual([]);
    expect(left(fight, "b")).toEqual([7, 0]);
    expect(fight.act(CUT, { strike: [4] }).offers.map(({ declaration }) => declaration.actor)).toEqual(["near"]);
  });

  test("lets the GM drop, stick or jam the weapon", () => {
    const fight = duel();
    damageOf(fight, 1);
    expect(fight.asked.mishap).toMatchObject({ proposal: "none", referee: true, revisable: true });
    damageOf(fight, 1, {}, { mishap: "stuck" });
    fight.nextTurn();
    expect(left(fight, "a")[0]).toBe(4);
    damageOf(fight, 1, {}, { mishap: "dropped" });
    expect(fight.get("a").weapons[0].dropped).toBe(1);

    const archery = duel({ hold: ["longbow", "longbow"], items: ["arrow"] });
    const shot = { weapon: "longbow", mode: "shoot" };
    damageOf(archery, 1, shot, { mishap: "jammed" });
    expect(() => damageOf(archery, 50, shot)).toThrow(/Unloaded/);
  });
});

describe("special attacks", () => {
  test.each([
    ["trip", STRIKE + 20, ["prone"]],
    ["blind", STRIKE + 20, ["blinded"]],
    ["trip", STRIKE + 19, []],
  ])("a called shot to %s with a roll of %i leaves %j", (call, roll, conditions) => {
    const fight = duel();
    damageOf(fight, roll, { action: "called-shot" }, { call });
    expect(fight.conditions("b")).toEqual(conditions);
  });

  test("aiming at the arms calls a disarm, but not on a snake", () => {
    const fight = duel();
    expect(damageOf(fight, STRIKE + 20, { aim: "arms" })).toBe(9);
    expect(fight.get("b").weapons[0].dropped).toBe(1);
    expect(damageOf(duel({}, { bodyPlan: "serpent", hold: [] }), STRIKE, { aim: "arms" })).toBe(9);
  });

  test("a heavy blow is 5 AP and one step higher, up to core", () => {
    const fight = duel();
    const heavy = { action: "heavy-blow" };
    expect([GRAZE, STRIKE, CORE].map((roll) => damageOf(duel(), roll, heavy))).toEqual([9, 13, 13]);
    damageOf(fight, MISS, heavy);
    expect(left(fight, "a")[0]).toBe(2);
  });
});

describe("techniques", () => {
  function cast(action, dice) {
    const fight = duel({ items: [action], state: { tallies: { "harm:threshold": 10 } } });
    return [fight, fight.act({ ...CUT, action }, { strike: [GRAZE], ...dice })];
  }

  test("no check follows a miss", () => {
    const [, { log }] = cast("ember-edge", { strike: [MISS] });
    expect(log.filter(({ kind }) => kind === "roll")).toHaveLength(1);
  });

  test("Ember Edge burns on a check of 65", () => {
    expect(cast("ember-edge", { contest: [44] })[0].health("b")).toBe(16);
    expect(cast("ember-edge", { contest: [45], amount: [3] })[0].health("b")).toBe(11);
  });

  test("Thunder Knell fells the foe and takes 3 AP", () => {
    const [fight] = cast("thunder-knell", { contest: [55] });
    fight.nextTurn();
    fight.nextTurn();
    expect([fight.conditions("b"), left(fight, "b")[0]]).toEqual([["prone"], 4]);
  });

  test("Leeching Strike heals half the damage", () => {
    expect(cast("leeching-strike", { contest: [50] })[0].health("a")).toBe(12);
  });
});

describe("the round", () => {
  const member = (id, side, mode) => fighter(id, { side, ...stated({ mode }) });

  test("sides alternate, each in order of mode", () => {
    const heroes = [member("h1", "h", "cautious"), member("h2", "h", "balanced")];
    const foes = [member("f1", "f", "cautious"), member("f2", "f", "aggressive"), member("f3", "f", "aggressive")];
    const fight = new Fight("threshold", [...heroes, ...foes]);
    fight.nextTurn();
    expect(fight.encounter.order.map((turn) => turn.fighter)).toEqual(["f2", "h2", "f3", "h1", "f1"]);
    expect(["f2", "h2", "h1"].map((id) => left(fight, id).join())).toEqual(["7,2", "5,3", "3,4"]);
  });

  test("the mode is fixed once the fight starts", () => {
    const fight = duel();
    fight.nextTurn();
    expect(rules.budgets({ ...fight.get("a"), ...stated({ mode: "cautious" }) })["turn:ap"]).toBe(7);
  });

  test("each move's worth of walking is 3 AP", () => {
    const fight = duel();
    const walk = (spaces) => {
      fight.run((exchange) => rules.moved(exchange, "a", spaces));
      return left(fight, "a")[0];
    };
    expect([walk(2), walk(4), walk(1)]).toEqual([4, 4, 1]);
  });

  test("a foe keeps a tied contest", () => {
    const sketch = { label: "Try", actor: "a", foe: "b", ability: "strength" };
    const contest = (roll) =>
      duel().run((exchange) => holdContest(exchange, sketch), { contest: [roll], "contest-resist": [50] }).result;
    expect([contest(50), contest(70)]).toMatchObject([{ won: false }, { won: true, degrees: 1 }]);
  });
});

test("first aid works once, and a day's rest restores a quarter", () => {
  const fight = duel();
  damageOf(fight, CORE);
  fight.run((exchange) => rules.treat(exchange, "a", "b"), { treatment: [90] });
  expect(fight.run((exchange) => rules.treat(exchange, "a", "b")).told).toEqual(["First aid can do no more for b."]);
  fight.run((exchange) => rules.rest(exchange, "b", 1));
  expect(fight.health("b")).toBe(7 + 5 + 5);
});
