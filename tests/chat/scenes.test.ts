// Whole scenes, played through the card on the shipped content.
import { describe, expect, test } from "vitest";
import { allowancesOf } from "../../module/rules/engine/budget.ts";
import { drop } from "../../module/rules/engine/handling.ts";
import { noteMovement } from "../../module/rules/engine/movement.ts";
import { advance, NOT_BEGUN } from "../../module/rules/engine/rounds.ts";
import { apply, driveScripted, Exchange, fighterFrom, rulesets } from "../../module/rules/index.ts";
import { readSpreadsheet } from "../spreadsheet/support.ts";
import { english, fighter, seededDie, shipped } from "../support/fight.ts";
import { MemoryWorld, seat } from "./memory-world.ts";

const GM = seat("gm");
const ANN = seat("ann", "Ann");
const BEN = seat("ben", "Ben");
const CUT = { actor: "Ann", target: "Ben", weapon: "broadsword", mode: "cut" };
const RULESETS = rulesets().map(({ id }) => id);

/** With no ranks and ordinary attributes, a d20 of 10 meets a defence under Edge d20, and 12 a parry. */
function duel(ruleset, ann = {}, ben = {}) {
  const alike = { hero: true, ranks: 0, hold: ["broadsword"] };
  return new MemoryWorld(ruleset, [fighter("Ann", { ...alike, ...ann }), fighter("Ben", { ...alike, ...ben })]);
}

/** Plays a rule outside any card. */
function happen(world, rule) {
  const exchange = new Exchange(world.state);
  const result = rule(exchange);
  world.state = { ...world.state, round: exchange.round, fighters: apply(world.state, exchange.changes).fighters };
  return result;
}

function nextTurn(world) {
  const turn = (exchange) => driveScripted(advance(exchange, world.encounter ?? NOT_BEGUN), { die: world.die });
  world.encounter = happen(world, turn);
}

/** Answers whatever is asked, as proposed unless `answers` says otherwise, and applies the result. */
async function finish(world, id, answers = {}) {
  for (let asked = world.card(id).question; asked; asked = world.card(id).question) {
    const answer = { response: "none", ...answers }[asked.key] ?? asked.need.proposal;
    await world.press(GM, id, "answer", { key: asked.key, answer });
  }
  return world.press(GM, id, "apply");
}

async function play(world, intent, dice = {}, answers = {}) {
  world.dice = dice;
  return finish(world, await world.declare(GM, intent), answers);
}

const conditions = (world, id) => Object.keys(world.get(id).state.conditions).toSorted();
const left = (world, id, budget) => allowancesOf(world.state, world.get(id)).find(({ key }) => key === budget).left;

describe("damage", () => {
  test('an imported "7" with a modifier of "0" and 2 for Strength does 9', async () => {
    const csv = 'Name,Mode,Impact,Aspect,Attack modifier\nClub,Swing,"7",blunt,"0"';
    const [{ modes }] = readSpreadsheet(csv, () => true).entries;
    const club = { _id: "club", name: "Club", type: "weapon", system: { modes: { swing: modes[0] } } };
    const world = duel("percentile", { items: [club], hold: ["club"], attributes: { strength: 14 }, ranks: 8 });
    const { strikes } = await play(world, { ...CUT, weapon: "club", mode: "swing" }, { attack: [21] });
    expect(strikes[0].harm.amount).toBe(9);
  });

  test("a cut bleeds at a margin of 5 and not of 4, and a pommel does not", async () => {
    const blows = [];
    for (const [mode, face] of [
      ["cut", 14],
      ["cut", 15],
      ["pommel", 15],
    ]) {
      const world = duel("edge");
      const { strikes } = await play(world, { ...CUT, mode }, { attack: [face] });
      blows.push([strikes[0].harm.amount, conditions(world, "Ben").includes("bleeding")]);
    }
    expect(blows).toEqual([
      [4, false],
      [5, true],
      [3, false],
    ]);
  });

  test.each(RULESETS)("under %s, a blank actor and the arm of a snake can be hit", async (ruleset) => {
    const blank = fighterFrom({ name: "Ben", type: "npc", system: {}, items: [] }, { id: "Ben" });
    for (const target of [blank, fighter("Ben", { bodyPlan: "serpent" })]) {
      const results = [];
      const die = seededDie(1);
      for (let blow = 0; blow < 12; blow += 1) {
        const world = new MemoryWorld(ruleset, [fighter("Ann", { hold: ["broadsword"], ranks: 12 }), target]);
        world.die = die;
        const { id, status } = await play(world, { ...CUT, aim: "arms" });
        expect([status, /NaN|undefined/.test(JSON.stringify(world.view(GM, id)))]).toEqual(["applied", false]);
        results.push(world.card(id).strikes[0].result);
      }
      expect(results.join()).toMatch(/hit|harmless|critical/);
    }
  });
});

describe("undo", () => {
  test("restores a guard with the time that it had left, the reaction, and no other blow's conditions", async () => {
    const world = duel("edge");
    const stance = { do: "grant", slot: "guard", until: "round", count: 3, steps: [] };
    await play(world, {
      actor: "Ben",
      label: "High guard",
      steps: [stance, { do: "afflict", on: "self", condition: "deafened" }],
    });
    while (world.state.round < 2) nextTurn(world);
    const before = world.get("Ben").state;
    expect(before.effects.guard.count).toBe(2);

    const steps = [
      { at: "afterAttack", do: "revoke", on: "foe", slot: "guard" },
      { at: "afterAttack", do: "afflict", condition: "prone" },
    ];
    const { id } = await play(world, { ...CUT, steps }, { attack: [19] }, { response: "parry" });
    expect(conditions(world, "Ben")).toEqual(["bleeding", "deafened", "prone"]);
    expect([world.get("Ben").state.effects, left(world, "Ben", "round:actions")]).toEqual([{}, 1]);
    await world.press(GM, id, "undo");
    expect(world.get("Ben").state).toEqual(before);
  });

  describe("under Seven d12", () => {
    const EVEN = { precision: 2, guard: 2, force: 1, endurance: 100, speed: 10 };
    const MISSES = { strike: [6, 6, 6, 6, 6, 6, 6] };

    function begun() {
      const swift = (swiftness) => ({ overrides: { pool: { ...EVEN, swiftness } } });
      const world = duel("pool", swift(30), { ...swift(20), ranks: 5, hold: ["rapier"], items: ["riposte"] });
      nextTurn(world);
      return world;
    }

    test("leaves no debt once the borrowed AP has been worked off", async () => {
      const world = begun();
      const rested = left(world, "Ben", "fight:borrowed");
      await play(world, CUT, MISSES, { response: "parry" });
      const answer = { actor: "Ben", target: "Ann", weapon: "rapier", cost: "free" };
      const { id } = await play(world, answer, { strike: [12, 6, 6, 6, 6, 6, 6] });
      expect(left(world, "Ben", "fight:borrowed")).toBe(rested - 2);
      nextTurn(world);
      await world.press(GM, id, "undo");
      expect(left(world, "Ben", "fight:borrowed")).toBe(rested);
    });

    test("gives nothing to a later turn of the same Cycle", async () => {
      const world = begun();
      const first = await play(world, CUT, MISSES);
      nextTurn(world);
      nextTurn(world);
      await play(world, CUT, MISSES);
      const { tallies } = world.get("Ann").state;
      await world.press(GM, first.id, "undo");
      expect([world.state.round, world.get("Ann").state.tallies]).toEqual([1, tallies]);
    });
  });

  test("gives back a caught weapon, but not one that has been let go since", async () => {
    const world = duel("edge", {}, { ranks: 5, items: ["disarm"] });
    const before = world.state.fighters;
    const disarm = () => play(world, CUT, { attack: [11], contest: [19] }, { response: "disarm" });
    await world.press(GM, (await disarm()).id, "undo");
    expect(world.state.fighters).toEqual(before);

    const { id } = await disarm();
    happen(world, (exchange) => drop(exchange, "Ben", world.get("Ben").weapons.at(-1)));
    const refusal = await world.press(GM, id, "undo").catch(({ reason }) => english(reason));
    expect(refusal).toContain("Broadsword has been used, moved or given away");
  });
});

test.each(["percentile", "threshold"])("under %s, walking up is part of a combined action", async (ruleset) => {
  const advice = [];
  for (const moves of [1, 2]) {
    const world = duel(ruleset, { at: [0, 0], ranks: 5, items: ["all-out-attack"] }, { at: [1, 0] });
    const start = { x: -5 * ((moves - 1) * world.state.ruleset.speed(world.get("Ann")) + 2), y: 0 };
    happen(world, (exchange) => noteMovement(exchange, "Ann", [start, world.get("Ann").position]));
    const { id } = await play(world, { ...CUT, action: "all-out-attack" });
    advice.push(world.view(ANN, id).notes.filter(({ tone }) => tone === "advice").length);
    expect(allowancesOf(world.state, world.get("Ann"))[0].left).toBe(0);
  }
  expect(advice).toEqual([0, 1]);
});

describe("a choice that is the referee's", () => {
  test.each([
    ["pool", "dominion", "blocked", { strike: [10, 10, 6, 6, 6, 6, 6] }],
    ["threshold", "mishap", "dropped", { strike: [1] }],
  ])("under %s, no player sees or makes it", async (ruleset, key, answer, dice) => {
    const world = Object.assign(duel(ruleset), { dice });
    const id = await world.declare(ANN, CUT);
    if (world.card(id).applied) await world.press(GM, id, "reopen");
    const before = world.card(id);
    const keys = (viewer) => world.view(viewer, id).revisions.map(({ options }) => options[0].key);
    expect(keys(GM)).toContain(key);
    for (const player of [ANN, BEN]) {
      expect(keys(player)).not.toContain(key);
      await expect(world.press(player, id, "answer", { key, answer })).rejects.toThrow("NotYours");
    }
    expect(world.card(id)).toEqual(before);
    expect((await world.press(GM, id, "answer", { key, answer })).answers[key]).toBe(answer);
  });
});

describe("private rolls", () => {
  test.each(["gm", "self"])(
    "a %s roll shows its dice to whoever made it, and not to the defender",
    async (visibility) => {
      const world = Object.assign(duel("edge"), { dice: { attack: [15] } });
      const id = await world.declare(ANN, CUT, { visibility });
      await world.press(BEN, id, "answer", { key: "response", answer: "parry" });
      expect(world.view(ANN, id).rolls).toHaveLength(1);
      expect(world.view(BEN, id)).toMatchObject({ state: "sealed", rolls: [], headlines: [], notes: [], commands: [] });
    },
  );

  test("the follow-up of a blind roll is blind too", async () => {
    const world = duel("edge", {}, { ranks: 5, hold: ["rapier"], items: ["riposte"] });
    Object.assign(world, { dice: { attack: [11] }, online: [ANN, BEN] });
    const id = await world.declare(GM, CUT, { visibility: "blind" });
    await world.press(BEN, id, "answer", { key: "response", answer: "parry" });
    await world.press(BEN, id, "take", { offer: 0 }, "riposte");
    await world.press(ANN, "riposte", "answer", { key: "response", answer: "none" });
    expect(world.view(GM, "riposte").rolls).toHaveLength(1);
    for (const player of [ANN, BEN]) expect(world.view(player, "riposte")).toMatchObject({ rolls: [], headlines: [] });
  });
});

test("a miss in a fight needs no Apply", async () => {
  const world = Object.assign(duel("edge"), { dice: { attack: [2] } });
  const card = await world.press(BEN, await world.declare(ANN, CUT), "answer", { key: "response", answer: "parry" });
  expect(card.status).toBe("applied");
});

test("two fencers cannot riposte for ever", async () => {
  // One with any wit would see that a riposte only earns another, and decline.
  const items = [shipped("riposte", { limit: "", when: {}, unless: {} })];
  const eager = { hold: ["rapier"], items, ranks: 5, temperament: "mindless" };
  const world = Object.assign(duel("edge", eager, eager), { dice: { attack: [2] }, selfPlaying: ["Ann", "Ben"] });
  await world.declare(GM, { actor: "Ann", target: "Ben", weapon: "rapier" });
  expect(world.cards().map(({ declaration }) => declaration.depth ?? 0)).toEqual([0, 1, 2, 3]);
});
