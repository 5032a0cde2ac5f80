import { describe, expect, test } from "vitest";
import { postNotice } from "../../module/chat/play/opening.ts";
import { rulesets } from "../../module/rules/index.ts";
import { Fight, fighter } from "../support/fight.ts";
import { CUT, LOW, suit } from "../support/mastery.ts";
import { MemoryTable, seat } from "./memory-table.ts";

const GM = seat("gm");
const PLAYER = seat("ann", "a");
const SNEAK = { actor: "a", target: "b", check: { ability: "stealth", against: "perception" } };

function stage(ruleset, { dice = {}, seed, b = {} } = {}) {
  const fighters = [fighter("a", { hero: true, hold: ["broadsword"] }), fighter("b", { hold: ["broadsword"], ...b })];
  return Object.assign(new MemoryTable(ruleset, fighters, { seed }), { dice });
}

/** Plays a card to its result, with no defence and every other choice as proposed. */
async function play(table, intent) {
  const id = await table.declare(GM, intent);
  for (let asked; (asked = table.card(id).question);) {
    const answer = asked.key === "response" ? "none" : asked.need.proposal;
    await table.press(GM, id, "answer", { key: asked.key, answer });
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
      const table = stage(ruleset, { seed });
      const steps = [
        { do: "contest", with: "stealth", against: "perception" },
        { do: "afflict", condition: "prone", when: { won: true } },
      ];
      const id = await play(table, { actor: "a", target: "b", steps });
      const winner = table.card(id).changes.length > 0 ? "a" : "b";
      const { headlines, rolls } = table.view(PLAYER, id);
      expect(headlines).toMatchObject([{ text: `${winner} wins` }]);
      for (const { name, tone } of rolls) expect(tone).not.toBe(name === winner ? "bad" : "good");
      winners.add(winner);
    }
    expect(winners.size).toBe(2);
  });

  test("a check against a difficulty has no winner", async () => {
    const table = stage(ruleset);
    expect(table.view(GM, await play(table, { actor: "a", check: { ability: "will" } })).headlines).toEqual([]);
  });

  test("harm that the GM enters on a miss is done, and clearing it makes a miss again", async () => {
    const table = stage(ruleset, { dice: MISSES[ruleset], b: { items: [suit(13, 0)] } });
    const whole = table.world.ruleset.health(table.get("b")).value;
    const id = await play(table, CUT);
    if (table.card(id).status === "applied") await table.press(GM, id, "reopen");
    const corrected = async (damage) => {
      await table.press(GM, id, "correct", { modifier: 0, target: "b", damage });
      return table.view(GM, id).headlines[0];
    };
    expect(await corrected(4)).toMatchObject({ text: "Hit", amount: 4 });
    expect((await corrected(null)).amount).toBeNull();
    await corrected(4);
    await table.press(GM, id, "apply");
    expect(table.world.ruleset.health(table.get("b")).value).toBeLessThan(whole);
  });

  test("harm that a macro states beforehand still waits for a hit", async () => {
    const table = stage(ruleset, { dice: MISSES[ruleset], b: { items: [suit(13, 0)] } });
    expect(table.card(await play(table, { ...CUT, damage: 4 })).strikes[0].harm).toBeNull();
  });
});

test("the loser of a d100 tie is told why", async () => {
  const table = stage("percentile", { dice: { contest: [11], "contest-resist": [12] } });
  const { headlines, rolls, notes } = table.view(PLAYER, await play(table, SNEAK));
  expect(headlines).toMatchObject([{ text: "b wins", detail: "Stealth" }]);
  expect(rolls.map(({ verdict, tone }) => `${verdict} ${tone}`)).toEqual(["Success plain", "Success good"]);
  expect(notes).toMatchObject([{ text: "A tie goes to the one who resists." }]);
});

test("a contest beside a strike is told in a note", async () => {
  const table = stage("edge", { dice: { contest: [20], attack: [2] } });
  const steps = [{ do: "contest", with: "will", against: "will" }];
  const { headlines, notes } = table.view(GM, await play(table, { ...CUT, steps, label: "Glare" }));
  expect([headlines.map(({ text }) => text), notes[0].text]).toEqual([["Miss"], "Glare: a wins."]);
});

describe("under Mastery Dice", () => {
  test("a blow that armour stops says so, and shows the armour only to those who may know it", async () => {
    const table = stage("mastery", { dice: LOW, b: { items: [suit(13, 40)] } });
    const id = await play(table, CUT);
    const { headlines, workings } = table.view(GM, id);
    expect(headlines).toMatchObject([{ text: "Stopped by armour", amount: null }]);
    expect(workings.at(-1).sum).toMatchObject({ label: "Armour", parts: [{ label: "Suit", value: "13" }] });
    expect(JSON.stringify(table.view(PLAYER, id))).not.toContain("Suit");
  });

  test("each round posts the roll for which side leads", async () => {
    const table = stage("mastery");
    const { log } = new Fight("mastery", table.world.fighters).nextTurn({ initiative: [5] });
    await postNotice(table, table.world, "Round 1", { log, offers: [], changes: [] });
    const { rolls, notes } = table.view(PLAYER, table.cards()[0].id);
    expect(rolls).toMatchObject([{ label: "Initiative", dice: [{ face: 5 }], verdict: "a’s side follows" }]);
    expect(notes[0].text).toContain("acts second");
  });
});

test("a right-to-left name is isolated wherever the card shows it", async () => {
  const [david, salma] = ["דוד", "سلمى"];
  const fighters = [fighter(david, { hold: ["broadsword"] }), fighter(salma, { hold: ["broadsword"] })];
  const table = Object.assign(new MemoryTable("edge", fighters), { dice: { attack: [19] } });
  const id = await table.declare(GM, { actor: david, target: salma, weapon: "broadsword" });
  const asking = table.view(GM, id);
  await table.press(GM, id, "answer", { key: "response", answer: "dodge" });
  const shown = JSON.stringify([asking, table.view(GM, id)], (key, value) => (key === "img" ? "" : value));
  const names = shown.match(new RegExp(`.(${david}|${salma}).`, "gu"));
  expect(new Set(names)).toEqual(new Set([`\u2068${david}\u2069`, `\u2068${salma}\u2069`]));
});
