// Whole scenes, played through the card on the shipped content.
import { describe, expect, test } from "vitest";
import { allowancesOf } from "../../module/rules/engine/budget.ts";
import { drop } from "../../module/rules/engine/handling.ts";
import { noteMovement } from "../../module/rules/engine/movement.ts";
import { advance, NOT_BEGUN } from "../../module/rules/engine/rounds.ts";
import { apply, driveScripted, Exchange, fighterFrom, rulesets } from "../../module/rules/index.ts";
import { readSpreadsheet } from "../../module/spreadsheet/index.ts";
import { english, fighter, seededDie, shipped } from "../support/fight.ts";
import { MemoryTable, seat } from "./memory-table.ts";

const GM = seat("gm");
const ANN = seat("ann", "Ann");
const BEN = seat("ben", "Ben");
const CUT = { actor: "Ann", target: "Ben", weapon: "broadsword", mode: "cut" };
const RULESETS = rulesets().map(({ id }) => id);

/** With no ranks and ordinary attributes, a d20 of 10 meets a defence under Edge d20, and 12 a parry. */
function duel(ruleset, ann = {}, ben = {}) {
  const alike = { hero: true, ranks: 0, hold: ["broadsword"] };
  return new MemoryTable(ruleset, [fighter("Ann", { ...alike, ...ann }), fighter("Ben", { ...alike, ...ben })]);
}

/** Plays a rule outside any card. */
function happen(table, rule) {
  const exchange = new Exchange(table.world);
  const result = rule(exchange);
  table.world = { ...table.world, round: exchange.round, fighters: apply(table.world, exchange.changes).fighters };
  return result;
}

function nextTurn(table) {
  const turn = (exchange) => driveScripted(advance(exchange, table.encounter ?? NOT_BEGUN), { die: table.die });
  table.encounter = happen(table, turn);
}

/** Answers whatever is asked, as proposed unless `answers` says otherwise, and applies the result. */
async function finish(table, id, answers = {}) {
  for (let asked = table.card(id).question; asked; asked = table.card(id).question) {
    const answer = { response: "none", ...answers }[asked.key] ?? asked.need.proposal;
    await table.press(GM, id, "answer", { key: asked.key, answer });
  }
  return table.press(GM, id, "apply");
}

async function play(table, intent, dice = {}, answers = {}) {
  table.dice = dice;
  return finish(table, await table.declare(GM, intent), answers);
}

const conditions = (table, id) => Object.keys(table.get(id).state.conditions).toSorted();
const left = (table, id, budget) => allowancesOf(table.world, table.get(id)).find(({ key }) => key === budget).left;

describe("damage", () => {
  test('an imported "7" with a modifier of "0" and 2 for Strength does 9', async () => {
    const csv = 'Name,Mode,Impact,Aspect,Attack modifier\nClub,Swing,"7",blunt,"0"';
    const [{ modes }] = readSpreadsheet(csv, () => true).entries;
    const club = { _id: "club", name: "Club", type: "weapon", system: { modes: { swing: modes[0] } } };
    const table = duel("percentile", { items: [club], hold: ["club"], attributes: { strength: 14 }, ranks: 8 });
    const { strikes } = await play(table, { ...CUT, weapon: "club", mode: "swing" }, { attack: [21] });
    expect(strikes[0].harm.amount).toBe(9);
  });

  test("a cut bleeds at a margin of 5 and not of 4, and a pommel does not", async () => {
    const blows = [];
    for (const [mode, face] of [
      ["cut", 14],
      ["cut", 15],
      ["pommel", 15],
    ]) {
      const table = duel("edge");
      const { strikes } = await play(table, { ...CUT, mode }, { attack: [face] });
      blows.push([strikes[0].harm.amount, conditions(table, "Ben").includes("bleeding")]);
    }
    expect(blows).toEqual([
      [4, false],
      [5, true],
      [5, false],
    ]);
  });

  test.each(RULESETS)("under %s, a blank actor and the arm of a snake can be hit", async (ruleset) => {
    const blank = fighterFrom({ name: "Ben", type: "npc", system: {}, items: [] }, { id: "Ben" });
    for (const target of [blank, fighter("Ben", { bodyPlan: "serpent" })]) {
      const results = [];
      const die = seededDie(1);
      for (let blow = 0; blow < 12; blow += 1) {
        const table = new MemoryTable(ruleset, [fighter("Ann", { hold: ["broadsword"], ranks: 12 }), target]);
        table.die = die;
        const { id, status } = await play(table, { ...CUT, aim: "arms" });
        expect([status, /NaN|undefined/.test(JSON.stringify(table.view(GM, id)))]).toEqual(["applied", false]);
        results.push(table.card(id).strikes[0].result);
      }
      expect(results.join()).toMatch(/hit|harmless|critical/);
    }
  });
});

describe("undo", () => {
  test("restores a guard with the time that it had left, the reaction, and no other blow's conditions", async () => {
    const table = duel("edge");
    const stance = { do: "grant", slot: "guard", until: "round", count: 3, steps: [] };
    await play(table, {
      actor: "Ben",
      label: "High guard",
      steps: [stance, { do: "afflict", on: "self", condition: "deafened" }],
    });
    while (table.world.round < 2) nextTurn(table);
    const before = table.get("Ben").state;
    expect(before.effects.guard.count).toBe(2);

    const steps = [
      { at: "afterAttack", do: "revoke", on: "foe", slot: "guard" },
      { at: "afterAttack", do: "afflict", condition: "prone" },
    ];
    const { id } = await play(table, { ...CUT, steps }, { attack: [19] }, { response: "parry" });
    expect(conditions(table, "Ben")).toEqual(["bleeding", "deafened", "prone"]);
    expect([table.get("Ben").state.effects, left(table, "Ben", "round:actions")]).toEqual([{}, 1]);
    await table.press(GM, id, "undo");
    expect(table.get("Ben").state).toEqual(before);
  });

  describe("under Seven d12", () => {
    const EVEN = { precision: 2, guard: 2, force: 1, endurance: 100, speed: 10 };
    const MISSES = { strike: [6, 6, 6, 6, 6, 6, 6] };

    function begun() {
      const swift = (swiftness) => ({ overrides: { pool: { ...EVEN, swiftness } } });
      const table = duel("pool", swift(30), { ...swift(20), ranks: 5, hold: ["rapier"], items: ["riposte"] });
      nextTurn(table);
      return table;
    }

    test("leaves no debt once the borrowed AP has been worked off", async () => {
      const table = begun();
      const rested = left(table, "Ben", "fight:borrowed");
      await play(table, CUT, MISSES, { response: "parry" });
      const answer = { actor: "Ben", target: "Ann", weapon: "rapier", cost: "free" };
      const { id } = await play(table, answer, { strike: [12, 6, 6, 6, 6, 6, 6] });
      expect(left(table, "Ben", "fight:borrowed")).toBe(rested - 1);
      nextTurn(table);
      await table.press(GM, id, "undo");
      expect(left(table, "Ben", "fight:borrowed")).toBe(rested);
    });

    test("gives nothing to a later turn of the same Cycle", async () => {
      const table = begun();
      const first = await play(table, CUT, MISSES);
      nextTurn(table);
      nextTurn(table);
      await play(table, CUT, MISSES);
      const { tallies } = table.get("Ann").state;
      await table.press(GM, first.id, "undo");
      expect([table.world.round, table.get("Ann").state.tallies]).toEqual([1, tallies]);
    });
  });

  test("gives back a caught weapon, but not one that has been let go since", async () => {
    const table = duel("edge", {}, { ranks: 5, items: ["disarm"] });
    const before = table.world.fighters;
    const disarm = () => play(table, CUT, { attack: [11], contest: [19] }, { response: "disarm" });
    await table.press(GM, (await disarm()).id, "undo");
    expect(table.world.fighters).toEqual(before);

    const { id } = await disarm();
    happen(table, (exchange) => drop(exchange, "Ben", table.get("Ben").weapons.at(-1)));
    const refusal = await table.press(GM, id, "undo").catch(({ reason }) => english(reason));
    expect(refusal).toContain("Broadsword has been used, moved or given away");
  });
});

test.each(["percentile", "threshold"])("under %s, walking up is part of a combined action", async (ruleset) => {
  const advice = [];
  for (const moves of [1, 2]) {
    const table = duel(ruleset, { at: [0, 0], ranks: 5, items: ["all-out-attack"] }, { at: [1, 0] });
    const start = { x: -5 * ((moves - 1) * table.world.ruleset.speed(table.get("Ann")) + 2), y: 0 };
    happen(table, (exchange) => noteMovement(exchange, "Ann", [start, table.get("Ann").position]));
    const { id } = await play(table, { ...CUT, action: "all-out-attack" });
    advice.push(table.view(ANN, id).notes.filter(({ tone }) => tone === "advice").length);
    expect(allowancesOf(table.world, table.get("Ann"))[0].left).toBe(0);
  }
  expect(advice).toEqual([0, 1]);
});

describe("a choice that is the referee's", () => {
  test.each([
    ["pool", "dominion", "blocked", { strike: [10, 10, 6, 6, 6, 6, 6] }],
    ["threshold", "mishap", "dropped", { strike: [1] }],
  ])("under %s, no player sees or makes it", async (ruleset, key, answer, dice) => {
    const table = Object.assign(duel(ruleset), { dice });
    const id = await table.declare(ANN, CUT);
    if (table.card(id).applied) await table.press(GM, id, "reopen");
    const before = table.card(id);
    const keys = (viewer) => table.view(viewer, id).revisions.map(({ options }) => options[0].key);
    expect(keys(GM)).toContain(key);
    for (const player of [ANN, BEN]) {
      expect(keys(player)).not.toContain(key);
      await expect(table.press(player, id, "answer", { key, answer })).rejects.toThrow("NotYours");
    }
    expect(table.card(id)).toEqual(before);
    expect((await table.press(GM, id, "answer", { key, answer })).answers[key]).toBe(answer);
  });
});

describe("private rolls", () => {
  test.each(["gm", "self"])(
    "a %s roll shows its dice to whoever made it, and not to the defender",
    async (visibility) => {
      const table = Object.assign(duel("edge"), { dice: { attack: [15] } });
      const id = await table.declare(ANN, CUT, { visibility });
      await table.press(BEN, id, "answer", { key: "response", answer: "parry" });
      expect(table.view(ANN, id).rolls).toHaveLength(1);
      expect(table.view(BEN, id)).toMatchObject({ state: "sealed", rolls: [], headlines: [], notes: [], commands: [] });
    },
  );

  test("the follow-up of a blind roll is blind too", async () => {
    const table = duel("edge", {}, { ranks: 5, hold: ["rapier"], items: ["riposte"] });
    Object.assign(table, { dice: { attack: [11] }, online: [ANN, BEN] });
    const id = await table.declare(GM, CUT, { visibility: "blind" });
    await table.press(BEN, id, "answer", { key: "response", answer: "parry" });
    await table.press(BEN, id, "take", { offer: 0 }, "riposte");
    await table.press(ANN, "riposte", "answer", { key: "response", answer: "none" });
    expect(table.view(GM, "riposte").rolls).toHaveLength(1);
    for (const player of [ANN, BEN]) expect(table.view(player, "riposte")).toMatchObject({ rolls: [], headlines: [] });
  });
});

test("a miss in a fight needs no Apply", async () => {
  const table = Object.assign(duel("edge"), { dice: { attack: [2] } });
  const card = await table.press(BEN, await table.declare(ANN, CUT), "answer", { key: "response", answer: "parry" });
  expect(card.status).toBe("applied");
});

test("two fencers cannot riposte for ever", async () => {
  const eager = { hold: ["rapier"], items: [shipped("riposte", { limit: "", when: {}, unless: {} })], ranks: 5 };
  const table = Object.assign(duel("edge", eager, eager), { dice: { attack: [2] }, selfPlaying: ["Ann", "Ben"] });
  await table.declare(GM, { actor: "Ann", target: "Ben", weapon: "rapier" });
  expect(table.cards().map(({ declaration }) => declaration.depth ?? 0)).toEqual([0, 1, 2, 3]);
});
