import { describe, expect, test } from "vitest";
import { allowancesOf } from "../../module/rules/engine/budget.ts";
import { holdContest } from "../../module/rules/engine/contest.ts";
import { rulesetById } from "../../module/rules/index.ts";
import { falter } from "../../module/rules/rulesets/pool/points.ts";
import { STATS } from "../../module/rules/rulesets/pool/stats.ts";
import { english, Fight, fighter } from "../support/fight.ts";

const pool = rulesetById("pool");
const EVEN = { precision: 2, guard: 2, force: 4, endurance: 100, speed: 10 };

/** Ann strikes Bob, and neither has a lead. `numbers` are a fighter's figures; the rest is as `fighter` takes it. */
function duel({ numbers: hers, ...ann } = {}, { numbers: his, ...bob } = {}) {
  return new Fight("pool", [
    fighter("ann", { hold: ["broadsword"], overrides: { pool: { ...EVEN, swiftness: 30, ...hers } }, ...ann }),
    fighter("bob", { hold: ["broadsword"], overrides: { pool: { ...EVEN, swiftness: 20, ...his } }, ...bob }),
  ]);
}

function begun(ann, bob) {
  const fight = duel(ann, bob);
  fight.nextTurn();
  return fight;
}

/** Dice that are not given are Misses, too far from anything else to be worth adjusting. */
const dice = (...faces) => [...faces, 6, 6, 6, 6, 6, 6, 6].slice(0, 7);

function strike(fight, faces, { choices, ...intent } = {}) {
  const weapon = fight.get("ann").state.hands.rightArm;
  return fight.act({ actor: "ann", target: "bob", weapon, ...intent }, { strike: dice(...faces) }, choices);
}

function apLeft(fight, id) {
  return allowancesOf(fight.scene, fight.get(id)).find(({ key }) => key === "turn:ap").left;
}

function troubles(fight, id) {
  return Object.fromEntries(pool.describeHarm(fight.get(id)).map(({ label, value }) => [english(label), value]));
}

function turnOf({ encounter }) {
  const { fighter: who, phase } = encounter.order[encounter.index];
  return `${who} ${english(phase)}`;
}

const having = (id, level = 1) => ({ state: { conditions: { [id]: { until: "removed", count: 1, level } } } });

test("figures derive from the shared attributes", () => {
  const hero = fighter("hero", { ranks: 10, attributes: { strength: 15, dexterity: 13, agility: 11 } });
  const figures = Object.fromEntries(STATS.fighter.map((stat) => [stat.key, stat(hero)]));
  expect(figures).toMatchObject({ might: 37, control: 32, swiftness: 27, speed: 10, force: 5, guard: 4, precision: 5 });
  for (const { key } of Object.values(STATS).flat()) expect(english({ key: `Stat.pool.${key}` })).not.toBe("");
});

describe("the Strike Roll", () => {
  test("is told as a sentence", () => {
    expect(strike(duel(), [9, 10, 11, 2]).told).toContain(
      "ann strikes hard and true with Broadsword; bob slips most of it and turns some of the force, but takes a solid blow.",
    );
    expect(strike(duel(), [2, 2, 3]).told.join()).toContain("meets it with a firm guard, then drives a blow back");
  });

  test("lets the leader adjust, and proposes their best", () => {
    const fight = duel({ numbers: { precision: 5 } });
    expect(strike(fight, [8, 11]).strike.verdict).toMatchObject({ adjustments: 2, hits: 3, triggers: 1 });
    expect(fight.asked.adjust).toMatchObject({ who: "ann", pips: 2, proposal: dice(9, 12) });
    expect(strike(fight, [8, 11], { choices: { adjust: dice(9, 11) } }).strike.verdict.hits).toBe(2);
  });

  test("shows a defender the locked dice", () => {
    const fight = duel({}, { numbers: { guard: 3 } });
    strike(fight, [12, 12, 9]);
    expect(fight.asked.adjust).toMatchObject({ who: "bob", proposal: dice(12, 12, 8) });
    expect(fight.asked.adjust.locked.slice(0, 3)).toEqual([true, true, false]);
  });

  test("is not made Epic by adjusting", () => {
    const fight = duel({ numbers: { precision: 5 } });
    expect(strike(fight, [12, 11, 11]).strike.verdict).toMatchObject({ hits: 6, critical: false });
    expect(fight.conditions("bob")).toEqual([]);
  });

  test("costs the striker Defensive Hits and Falter, unless it is ranged", () => {
    const melee = begun({}, { numbers: { force: 5 } });
    strike(melee, [1, 2, 2, 3, 3]);
    expect([melee.health("ann"), apLeft(melee, "ann")]).toEqual([90, 3]);
    const ranged = begun({ hold: ["spear"] });
    strike(ranged, [1, 1, 1, 1], { mode: "throw" });
    expect([ranged.health("ann"), apLeft(ranged, "ann"), ranged.conditions("ann")]).toEqual([100, 4, []]);
  });

  test("is never rolled when the GM puts a Dominion in the way", () => {
    const fight = begun();
    const played = fight.act({ actor: "ann", target: "bob", weapon: "broadsword" }, {}, { dominion: "blocked" });
    expect(fight.asked.dominion).toMatchObject({ referee: true, revisable: true });
    expect(played.log.some(({ kind }) => kind === "roll")).toBe(false);
    expect([fight.health("bob"), apLeft(fight, "ann")]).toEqual([100, 4]);
  });

  test("takes no notice of cover", () => {
    expect(strike(duel(), [9], { situation: { cover: "majority" } }).strike.verdict.adjustments).toBe(0);
  });

  test("with no target harms nobody", () => {
    const fight = duel();
    strike(fight, [1, 1, 1, 1], { target: null });
    expect([fight.health("ann"), fight.conditions("ann")]).toEqual([100, []]);
  });

  test.each([
    ["broadsword", "cut", 3],
    ["spear", "throw", 7],
    ["sling", "shoot", 12],
  ])("with a %s (%s) reaches %i inches", (weapon, mode, inches) => {
    const warns = (column) => {
      const fight = duel({ hold: [weapon], items: ["sling-stone"], at: [0, 0] }, { at: [column, 0] });
      return strike(fight, [], { mode }).log.some(({ kind }) => kind === "advice");
    };
    expect([warns(inches), warns(inches + 1)]).toEqual([false, true]);
  });
});

describe("Weapon Effects", () => {
  test("a sword gives 1 AP, once a strike and twice a Segment", () => {
    const fight = begun();
    const left = [0, 1, 2].map(() => {
      strike(fight, [12, 12], { cost: "free" });
      return apLeft(fight, "ann");
    });
    expect(left).toEqual([8, 9, 9]);
    fight.nextTurn();
    fight.nextTurn();
    strike(fight, [12]);
    expect(apLeft(fight, "ann")).toBe(1);
  });

  test("an axe adds 7 Wear for each of the target's tiers, once, and nothing without a Hit", () => {
    const fight = duel({ hold: ["hand-axe"] }, { numbers: { tier: 2 } });
    expect(strike(fight, [12, 12]).strike.blow.amount).toBe(16 + 14);
    expect(strike(fight, [12, 2, 2]).strike.blow).toBeNull();
  });

  test.each([
    ["mace", 2, 2],
    ["spear", 1, 2],
    ["sling", 1, 2],
  ])("a %s gives Falter:%i for one 12 and %i for two", (weapon, one, two) => {
    const falter = (faces) => {
      const fight = duel({ hold: [weapon], items: ["sling-stone"] });
      strike(fight, faces);
      return troubles(fight, "bob").Falter;
    };
    expect([falter([12]), falter([12, 12]), falter([12, 1])]).toEqual([one, two, undefined]);
  });

  test("a bow does half Wear, and a tenth more for each 12, unless it is swung", () => {
    const fight = duel({ hold: ["longbow", "longbow"], items: ["arrow"], numbers: { force: 10 } });
    expect(strike(fight, [9, 9, 9]).strike.blow.amount).toBe(15);
    expect(strike(fight, [12, 12]).strike.blow.amount).toBe(28);
    expect(strike(fight, [10], { mode: "swing" }).strike.blow.amount).toBe(6);
  });

  test("a staff adds 1 Guard", () => {
    expect(strike(duel({}, { hold: ["quarterstaff"] }), []).strike.verdict.adjustments).toBe(-1);
  });

  test("a shield adds 1 Guard, unless an action has taken it out of line", () => {
    const fight = duel({}, { hold: ["broadsword", "buckler"] });
    expect(strike(fight, []).strike.verdict.adjustments).toBe(-1);
    fight.act({ actor: "bob", steps: [{ do: "grant", steps: [{ at: "always", do: "boon", name: "noShield" }] }] });
    expect(strike(fight, []).strike.verdict.adjustments).toBe(0);
  });

  test("a thrown spear is manifested again for 1 AP", () => {
    const fight = begun({ hold: ["spear"] });
    const manifest = () => fight.act({ actor: "ann", action: "manifest-spear" });
    expect(manifest).toThrow(/spearThrown/);
    strike(fight, [], { mode: "throw" });
    manifest();
    expect(fight.get("ann").weapons[0]).toMatchObject({ quantity: 1, dropped: 0 });
    expect([fight.get("ann").state.hands.rightArm, apLeft(fight, "ann")]).toEqual(["spear", 3]);
  });
});

describe("Status", () => {
  test("three 12s Weaken until the same Segment of the next Cycle", () => {
    const fight = begun();
    fight.nextTurn();
    fight.nextTurn();
    strike(fight, [12, 12, 12]);
    fight.nextRound();
    fight.nextTurn();
    expect([turnOf(fight), fight.conditions("bob")]).toEqual(["bob Segment 1", ["weakened"]]);
    fight.nextTurn();
    expect([turnOf(fight), fight.conditions("bob")]).toEqual(["ann Segment A", []]);
  });

  test("three 12s Defeat the Weakened for a Cycle", () => {
    const fight = begun({}, having("weakened"));
    strike(fight, [12, 12, 12]);
    expect(fight.conditions("bob")).toEqual(["weakened", "down"]);
    fight.nextRound();
    expect(fight.conditions("bob")).toEqual(["weakened"]);
  });

  test("Weakened takes 2 a tier from Precision, Guard and Force", () => {
    const fight = duel({ numbers: { tier: 2, force: 7 } });
    strike(fight, [1, 1, 1]);
    expect(strike(fight, [11]).strike).toMatchObject({ verdict: { adjustments: -2 }, blow: { amount: 3 } });
    expect(strike(duel({}, having("weakened")), []).strike.verdict.adjustments).toBe(1);
  });

  test("Weakened twice is Defeated", () => {
    const fight = duel({}, having("weakened", 2));
    fight.run(() => undefined);
    expect(fight.conditions("bob")).toContain("down");
  });

  test.each([
    [12, "bob"],
    [1, "ann"],
  ])("four %is leave %s at −40, and can be undone", (face, victim) => {
    const fight = duel();
    const played = strike(fight, [face, face, face, face]);
    expect([troubles(fight, victim).Endurance, fight.conditions(victim)]).toEqual(["-40 / 100", ["down"]]);
    fight.undo(played);
    expect([fight.health(victim), fight.conditions(victim)]).toEqual([100, []]);
  });

  test("the Defeated are Exposed, and stop at −40", () => {
    const fight = duel({ numbers: { precision: 0, force: 20 } }, { numbers: { endurance: 20, guard: 0 } });
    strike(fight, [9]);
    expect(fight.conditions("bob")).toEqual(["down"]);
    expect(strike(fight, [11, 9, 1, 2, 3]).strike.verdict).toMatchObject({ hits: 3, triggers: 1, falter: 0 });
    expect(troubles(fight, "bob").Endurance).toBe("-40 / 20");
    expect(strike(duel({}, { numbers: { guard: 30 }, ...having("down") }), []).strike.verdict.adjustments).toBe(1);
  });

  test("Falter wastes the next AP, and past 7 wears Resolve and Passion", () => {
    const fight = begun({}, { numbers: { speed: 5 } });
    fight.run((exchange) => falter(exchange, "bob", 10));
    expect(troubles(fight, "bob")).toEqual({ Falter: 7, Resolve: "16 / 25", Passion: "16 / 25" });
    fight.nextTurn();
    expect(apLeft(fight, "bob")).toBe(0);
    fight.nextRound();
    fight.nextTurn();
    expect(apLeft(fight, "bob")).toBe(3);
    fight.run((exchange) => falter(exchange, "bob", 14));
    expect(fight.conditions("bob")).toEqual(["down"]);
  });

  test("healing, first aid and rest bring a fighter back", () => {
    const fight = duel({ skills: { physician: 50 } }, { numbers: { endurance: 20 } });
    strike(fight, [12, 12, 9, 9]);
    fight.run((exchange) => pool.treat(exchange, "ann", "bob"), { treatment: dice(9) });
    expect(troubles(fight, "bob").Endurance).toBe("-1 / 20");
    fight.run((exchange) => pool.heal(exchange, "bob", 3));
    expect([fight.health("bob"), fight.conditions("bob")]).toEqual([2, []]);
    fight.run((exchange) => pool.rest(exchange, "bob", 2));
    expect(fight.health("bob")).toBe(12);
  });
});

describe("the Cycle", () => {
  test("fills Segments 1, A, 2, B and plays them 1, 2, A, B, the swiftest first", () => {
    const fight = duel({}, { numbers: { speed: 23 } });
    const turns = Array.from({ length: 7 }, () => {
      fight.nextTurn();
      return `${turnOf(fight)}: ${apLeft(fight, turnOf(fight).slice(0, 3))}`.replace("Segment ", "");
    });
    expect(turns).toEqual(["ann 1: 7", "bob 1: 7", "bob 2: 7", "ann A: 3", "bob A: 7", "bob B: 2", "ann 1: 7"]);
  });

  test.each([
    [0, 0, 4],
    [2, 0, 4],
    [1, 1, 4],
    [0, 2, 4],
    [3, 0, 3],
    [1, 3, 2],
  ])("%i inches, a strike and %i inches leave %i AP", (before, after, left) => {
    const fight = begun({ at: [0, 0] }, { at: [2, 1] });
    fight.move("ann", [before, 0]);
    expect(apLeft(fight, "ann")).toBe(7 - before);
    strike(fight, []);
    fight.move("ann", [before + after, 0]);
    expect(apLeft(fight, "ann")).toBe(left);
  });

  test("Defensive Stance adds 3 Guard, makes strikes dearer and halves movement", () => {
    const fight = begun({ at: [0, 0] }, { at: [1, 1] });
    const riposte = () => fight.act({ actor: "bob", target: "ann", weapon: "broadsword" }, { strike: dice() });
    fight.act({ actor: "ann", action: "take-defensive-stance" });
    expect(riposte().strike.verdict.adjustments).toBe(-2);
    strike(fight, []);
    expect(apLeft(fight, "ann")).toBe(2);
    fight.move("ann", [2, 0]);
    expect(apLeft(fight, "ann")).toBe(0);
    fight.act({ actor: "ann", action: "leave-defensive-stance" });
    expect(riposte().strike.verdict.adjustments).toBe(0);
  });

  test("a parry needs an action that calls for it, and takes 3 AP from the next turn", () => {
    const untrained = duel();
    strike(untrained, []);
    expect(untrained.asked.response).toBeUndefined();
    const system = {
      triggers: ["afterAttacked"],
      cost: "free",
      strikes: true,
      when: { defense: "parry", turned: true },
    };
    const fight = begun({}, { items: [{ _id: "answer", name: "Answer", type: "action", system }] });
    const played = strike(fight, [10], { choices: { response: "parry" } });
    expect(played.strike.verdict).toMatchObject({ adjustments: -2, turned: true });
    expect(played.offers).toHaveLength(1);
    fight.nextTurn();
    expect(apLeft(fight, "bob")).toBe(4);
  });
});

test("a contest sets value against value, and needs a Hit", () => {
  const fight = duel({ attributes: { strength: 16 } });
  const contest = (terms, faces) =>
    fight.run((exchange) => holdContest(exchange, { label: "Shove", actor: "ann", ability: "strength", ...terms }), {
      contest: dice(...faces),
    }).result;
  expect(contest({ foe: "bob" }, [8, 8])).toMatchObject({ won: true, degrees: 1 });
  expect(contest({ foe: "bob" }, []).won).toBe(false);
  expect(contest({ difficulty: 18 }, [9]).won).toBe(false);
  expect(fight.asked).toEqual({});
});
