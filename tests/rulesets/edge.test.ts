import { describe, expect, test } from "vitest";
import { allowancesOf } from "../../module/rules/engine/budget.ts";
import { weaponModesOf } from "../../module/rules/engine/weapon-modes.ts";
import { english, Fight, fighter } from "../support/fight.ts";

const CUT = { actor: "a", target: "b", weapon: "broadsword", mode: "cut" };

function duel(a = {}, b = {}, ...others) {
  const armed = { ranks: 5, hold: ["broadsword"] };
  return new Fight("edge", [fighter("a", { ...armed, ...a }), fighter("b", { ...armed, ...b }), ...others]);
}

function actionsLeft(fight, id) {
  return allowancesOf(fight.scene, fight.get(id))[0].left;
}

function harmOf(fight, id) {
  const readouts = fight.scene.ruleset.describeHarm(fight.get(id));
  return Object.fromEntries(readouts.map(({ label, value }) => [english(label), value]));
}

function edgeOf({ log }) {
  return log.find((entry) => entry.kind === "sum" && entry.label.key === "Edge.Edge")?.total ?? 0;
}

describe("derived numbers", () => {
  test("attack is ranks and Strength, and the range is the impact's maximum", () => {
    const fight = duel({ attributes: { strength: 14 } });
    const [arm] = weaponModesOf(fight.get("a"));
    expect(fight.scene.ruleset.describeArm(fight.get("a"), arm).map(({ value }) => value)).toEqual(["+7", "1–13"]);
  });

  test("Defense Bonus adds Dexterity, the body's overall protection and the shield", () => {
    const fight = duel(
      {},
      { attributes: { dexterity: 14 }, items: ["mail-shirt"], hold: ["broadsword", "round-shield"] },
    );
    expect(fight.act(CUT, { attack: [10] }).strike.verdict.defense).toBe(10 + 2 + 4 + 2);
  });

  test("an untaught bash is improvised, and its range is the shield's bonus", () => {
    const played = duel({ hold: ["mace", "round-shield"] }).act(
      { actor: "a", target: "b", weapon: "round-shield" },
      { attack: [19, 18] },
    );
    expect([edgeOf(played), played.strike.blow.amount]).toEqual([-1, 2]);
  });

  test("a critical meets the armour of the place where it falls", () => {
    const { strike } = duel({}, { items: ["mail-shirt"] }).act(CUT, { attack: [20], location: [4] });
    expect(strike.verdict).toMatchObject({ defense: 10, location: "calf" });
    expect(strike.blow.amount).toBe(15);
  });

  test("a critical finds a location on any body", () => {
    for (let face = 1; face <= 20; face += 1) {
      const { strike } = duel({}, { bodyPlan: "serpent", hold: [] }).act(CUT, { attack: [20], location: [face] });
      expect(["skull", "face", "neck", "foreCoils", "hindCoils", "tail"]).toContain(strike.verdict.location);
    }
  });
});

describe("position", () => {
  test.each([
    ["front", [0, 1], 0, undefined],
    ["flank", [1, 0], 1, "Forbidden.arcParry"],
    ["rear", [0, -1], 2, "Forbidden.arcParry"],
  ])("an attack from the %s", (_arc, at, edge, barred) => {
    const fight = duel({ at, faces: [0, 0] }, { at: [0, 0], faces: [0, 1] });
    expect(edgeOf(fight.act(CUT))).toBe(edge);
    expect(fight.asked.response.options.find(({ id }) => id === "parry").blocked?.key).toBe(barred);
  });

  test("each range increment after the first costs an Edge, and only a shield parries the shot", () => {
    const fight = duel({ hold: ["longbow", "longbow"], items: ["arrow"] });
    const played = fight.act({ ...CUT, weapon: "longbow", mode: "shoot", situation: { distance: 500 } });
    expect(edgeOf(played)).toBe(-2);
    expect(fight.asked.response.options[0].blocked.key).toBe("Forbidden.missileParry");
  });

  test("a weapon that has struck is warned off after a move", () => {
    const fight = duel({ at: [0, 0] }, { at: [1, 0] });
    fight.act(CUT, { attack: [2] });
    fight.move("a", [0, 1]);
    expect(fight.act(CUT, { attack: [2] }).told).toContain(
      "Broadsword has struck this round, and its wielder has moved since.",
    );
  });
});

describe("actions and reactions", () => {
  test("a parry spends an action, and with none left it is refused", () => {
    const fight = duel();
    fight.act(CUT, { attack: [2] }, { response: "parry" });
    fight.act(CUT, { attack: [2] }, { response: "dodge" });
    expect(actionsLeft(fight, "b")).toBe(0);
    expect(() => fight.act(CUT, { attack: [2] }, { response: "parry" })).toThrow("not offered");
  });

  test("one parry covers as many attacks by one foe as the sheet says", () => {
    const fight = duel({}, { overrides: { edge: { parries: 2 } } });
    for (const left of [1, 1, 0]) {
      fight.act(CUT, { attack: [2] }, { response: "parry" });
      expect(actionsLeft(fight, "b")).toBe(left);
    }
  });

  test("a stun costs one action and is then gone", () => {
    const fight = duel({ hold: ["mace"] }, { hero: true, attributes: { endurance: 18 } });
    fight.nextTurn({ initiative: [15, 5] });
    fight.act({ actor: "a", target: "b", weapon: "mace" }, { attack: [11] });
    expect([harmOf(fight, "b"), actionsLeft(fight, "b")]).toEqual([{ Stun: 1 }, 1]);
    fight.nextTurn();
    fight.nextTurn({ initiative: [15, 5] });
    expect([harmOf(fight, "b"), actionsLeft(fight, "b")]).toEqual([{}, 2]);
  });

  test("initiative is rolled each round, a side rolls together, and a 20 gives a third action", () => {
    const fight = duel({ hero: true }, { side: "foes" }, fighter("c", { side: "foes" }));
    fight.nextTurn({ initiative: [20, 9] });
    expect(fight.encounter.order.map(({ initiative }) => initiative)).toEqual([20, 9, 9]);
    expect(actionsLeft(fight, "a")).toBe(3);
    fight.nextTurn();
    fight.nextTurn();
    fight.nextTurn({ initiative: [3, 12] });
    expect(fight.encounter.order.map((turn) => turn.fighter)).toEqual(["b", "c", "a"]);
    expect(actionsLeft(fight, "a")).toBe(2);
  });
});

describe("harm", () => {
  test("bleed ticks at the start of the turn until it is treated", () => {
    const fight = duel({}, { hero: true });
    fight.act(CUT, { attack: [10] });
    expect([fight.health("b"), fight.conditions("b")]).toEqual([15, ["bleeding"]]);
    fight.nextTurn({ initiative: [2, 15] });
    expect(fight.health("b")).toBe(14);
    fight.run((exchange) => exchange.ruleset.treat(exchange, "a", "b"), { treatment: [15] });
    expect([fight.health("b"), fight.conditions("b")]).toEqual([15, []]);
  });

  test("undo gives back only the health that was lost, and stands the fallen up", () => {
    const fight = duel({}, { overrides: { edge: { health: 8 } }, state: { tallies: { "harm:edge": 5 } } });
    const played = fight.act(CUT, { attack: [16] });
    expect([played.strike.blow.amount, fight.health("b")]).toEqual([11, 0]);
    expect(fight.conditions("b")).toContain("down");
    fight.undo(played);
    expect([fight.health("b"), fight.conditions("b")]).toEqual([3, []]);
  });

  test("a badly hurt foe tests morale once, and runs on a failure", () => {
    const fight = duel({ hero: true }, { state: { tallies: { "harm:edge": 10 } } });
    fight.nextTurn({ initiative: [2, 15], morale: [11] });
    expect(fight.conditions("b")).toEqual(["routed"]);
  });

  test.each([
    [1, (fight, played) => expect(played.offers[0].declaration.actor).toBe("b")],
    [2, (fight) => expect(fight.get("a").weapons[0].wear).toBe(1)],
    [3, (fight) => expect(fight.health("a")).toBe(19)],
    [4, (fight) => expect(fight.get("a").weapons[0].dropped).toBe(1)],
    [5, (fight) => expect(fight.conditions("a")).toEqual(["dazed"])],
    [6, (_fight, played) => expect(played.told).toContain("a recovers in time.")],
  ])("mishap %i", (face, check) => {
    const fight = duel();
    check(fight, fight.act(CUT, { attack: [1], mishap: [face] }));
  });
});
