import { describe, expect, test } from "vitest";
import { postNotice } from "../../module/referee/cards/opening.ts";
import { rulesets } from "../../module/rules/index.ts";
import { Fight, fighter } from "../support/fight.ts";
import { CUT, LOW, suit } from "../support/mastery.ts";
import { MemoryWorld, seat } from "./memory-world.ts";

const GM = seat("gm");
const PLAYER = seat("ann", "a");
const SNEAK = { actor: "a", target: "b", check: { ability: "stealth", against: "perception" } };

function stage(ruleset, { dice = {}, seed, b = {} } = {}) {
  const fighters = [fighter("a", { hero: true, hold: ["broadsword"] }), fighter("b", { hold: ["broadsword"], ...b })];
  return Object.assign(new MemoryWorld(ruleset, fighters, { seed }), { dice });
}

/** Plays a card to its result, with no defence and every other choice as proposed. */
async function play(world, intent) {
  const id = await world.declare(GM, intent);
  for (let asked; (asked = world.card(id).question);) {
    const answer = asked.key === "response" ? "none" : asked.need.proposal;
    await world.press(GM, id, "answer", { key: asked.key, answer });
  }
  return id;
}

const MISSES = {
  percentile: { attack: [98] },
  edge: { attack: [2] },
  mastery: LOW,
  pool: { strike: [6, 6, 6, 6, 6, 6, 6] },
  threshold: { strike: [6] },
};

describe.each(rulesets().map(({ id }) => id))("under %s", (ruleset) => {
  test("an opposed check names its winner, and no roll's colour says otherwise", async () => {
    const winners = new Set();
    for (let seed = 1; seed <= 40; seed += 1) {
      const world = stage(ruleset, { seed });
      const steps = [
        { do: "contest", with: "stealth", against: "perception" },
        { do: "afflict", condition: "prone", when: { won: true } },
      ];
      const id = await play(world, { actor: "a", target: "b", steps });
      const winner = world.card(id).changes.length > 0 ? "a" : "b";
      const { headlines, rolls } = world.view(PLAYER, id);
      expect(headlines).toMatchObject([{ text: `${winner} wins` }]);
      for (const { name, tone } of rolls) expect(tone).not.toBe(name === winner ? "bad" : "good");
      winners.add(winner);
    }
    expect(winners.size).toBe(2);
  });

  test("a check against a difficulty has no winner", async () => {
    const world = stage(ruleset);
    expect(world.view(GM, await play(world, { actor: "a", check: { ability: "will" } })).headlines).toEqual([]);
  });

  test("harm that the GM enters on a miss is done, and clearing it makes a miss again", async () => {
    const world = stage(ruleset, { dice: MISSES[ruleset], b: { items: [suit(13, 0)] } });
    const whole = world.state.ruleset.health(world.get("b")).value;
    const id = await play(world, CUT);
    if (world.card(id).status === "applied") await world.press(GM, id, "reopen");
    const corrected = async (damage) => {
      await world.press(GM, id, "correct", { modifier: 0, target: "b", damage });
      return world.view(GM, id).headlines[0];
    };
    expect(await corrected(4)).toMatchObject({ text: "Hit", amount: 4 });
    expect((await corrected(null)).amount).toBeNull();
    await corrected(4);
    await world.press(GM, id, "apply");
    expect(world.state.ruleset.health(world.get("b")).value).toBeLessThan(whole);
  });

  test("harm that a macro states beforehand still waits for a hit", async () => {
    const world = stage(ruleset, { dice: MISSES[ruleset], b: { items: [suit(13, 0)] } });
    expect(world.card(await play(world, { ...CUT, damage: 4 })).strikes[0].harm).toBeNull();
  });
});

test("the loser of a d100 tie is told why", async () => {
  const world = stage("percentile", { dice: { contest: [11], "contest-resist": [12] } });
  const { headlines, rolls, notes } = world.view(PLAYER, await play(world, SNEAK));
  expect(headlines).toMatchObject([{ text: "b wins", detail: "Stealth" }]);
  expect(rolls.map(({ verdict, tone }) => `${verdict} ${tone}`)).toEqual(["Success plain", "Success good"]);
  expect(notes).toMatchObject([{ text: "A tie goes to the one who resists." }]);
});

test("a contest beside a strike is told in a note", async () => {
  const world = stage("edge", { dice: { contest: [20], attack: [2] } });
  const steps = [{ do: "contest", with: "will", against: "will" }];
  const { headlines, notes } = world.view(GM, await play(world, { ...CUT, steps, label: "Glare" }));
  expect([headlines.map(({ text }) => text), notes[0].text]).toEqual([["Miss"], "Glare: a wins."]);
});

describe("under Mastery Dice", () => {
  test("a blow that armour stops says so, and shows the armour only to those who may know it", async () => {
    const world = stage("mastery", { dice: LOW, b: { items: [suit(13, 40)] } });
    const id = await play(world, CUT);
    const { headlines, workings } = world.view(GM, id);
    expect(headlines).toMatchObject([{ text: "Stopped by armour", amount: null }]);
    expect(workings.at(-1).sum).toMatchObject({ label: "Armour", parts: [{ label: "Suit", value: "13" }] });
    expect(JSON.stringify(world.view(PLAYER, id))).not.toContain("Suit");
  });

  test("each round posts the roll for which side leads", async () => {
    const world = stage("mastery");
    const { log } = new Fight("mastery", world.state.fighters).nextTurn({ initiative: [5] });
    await postNotice(world, world.state, "Round 1", { log, offers: [], changes: [] });
    const { rolls, notes } = world.view(PLAYER, world.cards()[0].id);
    expect(rolls).toMatchObject([{ label: "Initiative", dice: [{ face: 5 }], verdict: "a’s side follows" }]);
    expect(notes[0].text).toContain("acts second");
  });
});

test("a right-to-left name is isolated wherever the card shows it", async () => {
  const [david, salma] = ["דוד", "سلمى"];
  const fighters = [fighter(david, { hold: ["broadsword"] }), fighter(salma, { hold: ["broadsword"] })];
  const world = Object.assign(new MemoryWorld("edge", fighters), { dice: { attack: [19] } });
  const id = await world.declare(GM, { actor: david, target: salma, weapon: "broadsword" });
  const asking = world.view(GM, id);
  await world.press(GM, id, "answer", { key: "response", answer: "dodge" });
  const shown = JSON.stringify([asking, world.view(GM, id)], (key, value) => (key === "img" ? "" : value));
  const names = shown.match(new RegExp(`.(${david}|${salma}).`, "gu"));
  expect(new Set(names)).toEqual(new Set([`\u2068${david}\u2069`, `\u2068${salma}\u2069`]));
});
