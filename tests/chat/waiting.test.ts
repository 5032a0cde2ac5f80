// A card that waits for Apply is worked out again then, on the same dice.
import { expect, test } from "vitest";
import { rulesets } from "../../module/rules/index.ts";
import { fighter, seededDie, shipped } from "../support/fight.ts";
import { MemoryWorld, seat } from "./memory-world.ts";

const GM = seat("gm");
const CUT = { actor: "Ann", target: "Ben", weapon: "broadsword", mode: "cut" };

function duel(ruleset, ben = {}, round = 0) {
  const ann = fighter("Ann", { hold: ["broadsword"], ranks: 12, items: [shipped("bandages", { quantity: 5 })] });
  return new MemoryWorld(ruleset, [ann, fighter("Ben", { hero: true, ...ben })], { round });
}

async function resolve(world, intent, dice = {}) {
  world.dice = dice;
  return answerAll(world, await world.declare(GM, intent));
}

async function answerAll(world, id) {
  for (let asked = world.card(id).question; asked; asked = world.card(id).question)
    await world.press(GM, id, "answer", {
      key: asked.key,
      answer: asked.key === "response" ? "none" : asked.need.proposal,
    });
  return id;
}

async function apply(world, id) {
  while (world.card(id).status !== "applied") await world.press(GM, await answerAll(world, id), "apply");
}

const notes = (world, id) => world.view(GM, id).notes.map(({ text }) => text.replaceAll(/\p{Cf}/gu, ""));

test("two stuns that wait together add up, and the second card says what has changed", async () => {
  const world = duel("percentile");
  const stun = { actor: "Ann", target: "Ben", label: "Clout", steps: [{ do: "stun", by: 1 }] };
  const cards = [await resolve(world, stun, { shock: [91] }), await resolve(world, stun, { shock: [91] })];
  for (const id of cards) await apply(world, id);
  expect(Object.keys(world.get("Ben").state.conditions)).toEqual(["incapacitated"]);
  expect(notes(world, cards[0]).join()).not.toContain("Worked out again");
  expect(notes(world, cards[1]).slice(-2)).toEqual([
    expect.stringContaining("Worked out again on the same dice"),
    expect.stringMatching(/^No longer so: Ben.*Stunned/i),
  ]);
});

test("of two first aids that wait together, one heals, and the other gives its bandage back", async () => {
  const world = duel("edge", { state: { tallies: { "harm:edge": 5 } } });
  const aid = { actor: "Ann", target: "Ben", action: "first-aid" };
  const cards = [await resolve(world, aid, { treatment: [20] }), await resolve(world, aid, { treatment: [20] })];
  for (const id of cards) await apply(world, id);
  expect([world.get("Ben").state.tallies["harm:edge"], world.get("Ann").gear[0].quantity]).toEqual([4, 4]);
  expect(cards.map((id) => notes(world, id).join().includes("Worked out again"))).toEqual([false, true]);
});

test.each(rulesets().map(({ id }) => id))("under %s, blows come to the same whether they wait or not", async (id) => {
  for (let seed = 1; seed <= 12; seed += 1) {
    const [direct, waiting] = [1, 2].map(() => duel(id, { items: ["mail-shirt"], attributes: { endurance: 18 } }));
    direct.die = seededDie(seed);
    const played = [];
    for (let blow = 0; blow < 3; blow += 1) {
      const card = await resolve(direct, CUT);
      await apply(direct, card);
      played.push(direct.card(card).answers);
    }
    const cards = [];
    for (const dice of played) cards.push(await resolve(waiting, CUT, dice));
    for (const [index, card] of cards.entries()) await apply(Object.assign(waiting, { dice: played[index] }), card);
    expect(waiting.state.fighters, `seed ${seed}`).toEqual(direct.state.fighters);
  }
});

test("a blow is not changed by its attacker walking off, a bonus running out or a new round", async () => {
  const world = duel("edge", { at: [1, 0], faces: [2, 0] }, 1);
  const aim = { label: "Aim", source: "", against: "", once: false, until: "round", count: 1 };
  const effects = { aim: { ...aim, steps: [{ at: "attack", do: "bonus", by: 3 }] } };
  const position = { x: 0, y: 0, elevation: 0, width: 5, facing: 270 };
  world.edit("Ann", (ann) => ({ ...ann, position, state: { ...ann.state, effects } }));
  const id = await resolve(world, CUT, { attack: [2, 2, 3] });
  const { strikes } = world.card(id);
  world.edit("Ann", (ann) => ({
    ...ann,
    position: { ...position, x: 50 },
    state: { ...ann.state, effects: {}, tallies: {} },
  }));
  world.state = { ...world.state, round: 2 };
  await apply(world, id);
  expect([strikes[0].result, world.card(id).strikes]).toEqual(["hit", strikes]);
  expect(notes(world, id).join()).not.toContain("Worked out again");
});

test("a blow still lands if its attacker has fallen while it waited", async () => {
  const world = duel("edge");
  const id = await resolve(world, { ...CUT, damage: 3 }, { attack: [15] });
  await apply(
    world,
    await resolve(world, { actor: "Ann", label: "Trap", steps: [{ do: "hurt", on: "self", by: 99 }] }),
  );
  await apply(world, id);
  expect(world.get("Ben").state.tallies["harm:edge"]).toBe(3);
});
