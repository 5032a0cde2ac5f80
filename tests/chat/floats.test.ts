import { expect, test } from "vitest";
import { floatsOf } from "../../module/canvas/float-texts.ts";
import { english, fighter } from "../support/fight.ts";
import { MemoryWorld, seat } from "./memory-world.ts";

const GM = { ...seat("gm"), knows: () => true };
const PLAYER = { ...seat("ann", "Ann"), knows: (id) => id === "Ann" };

async function strike({ damage = 5, visibility = "public", conditions = {} } = {}) {
  const fighters = [fighter("Ann", { hold: ["club"], ranks: 8 }), fighter("Goblin", { state: { conditions } })];
  const world = Object.assign(new MemoryWorld("edge", fighters), { die: (sides) => Math.min(18, sides) });
  const id = await world.declare(GM, { actor: "Ann", target: "Goblin", weapon: "club", damage }, { visibility });
  const floats = (viewer, card) =>
    floatsOf(card, viewer, world.state).map(({ who, lines }) => `${who}: ${lines.map(english).join(", ")}`);
  for (let asked; (asked = world.card(id).question);)
    await world.press(GM, id, "answer", {
      key: asked.key,
      answer: asked.key === "response" ? "none" : asked.need.proposal,
    });
  const early = floats(GM, world.card(id));
  const card = await world.press(GM, id, "apply");
  return { early, gm: floats(GM, card), player: floats(PLAYER, card), harm: card.strikes[0].harm.amount };
}

test("a blow floats its harm for everyone, and only once it is applied", async () => {
  const { early, gm, player, harm } = await strike();
  expect([early, gm, player]).toEqual([[], [`Goblin: −${harm}`], [`Goblin: −${harm}`]]);
});

test("a condition floats when it is new", async () => {
  expect((await strike({ damage: 200 })).player).toEqual([
    expect.stringMatching(/−\d+/),
    expect.stringMatching(/: [A-Z]/),
  ]);
  expect((await strike({ conditions: { prone: {} } })).player.join()).not.toContain("Prone");
});

test("a blind roll floats nothing, and an invisible foe nothing for players", async () => {
  expect((await strike({ visibility: "blind" })).gm).toEqual([]);
  const { gm, player } = await strike({ conditions: { invisible: {} } });
  expect([gm.length, player]).toEqual([1, []]);
});
