import { describe, expect, test } from "vitest";
import { postNotice } from "../../module/chat/play/opening.ts";
import { lapseOffers, reviewCards } from "../../module/chat/play/upkeep.ts";
import { publicHeading } from "../../module/chat/view/secrets.ts";
import { pickUp } from "../../module/rules/engine/handling.ts";
import { noteMovement } from "../../module/rules/engine/movement.ts";
import { apply, Exchange, rulesetById } from "../../module/rules/index.ts";
import { english, fighter, shipped } from "../support/fight.ts";
import { Dropout, MemoryTable, seat } from "./memory-table.ts";

const GM = seat("gm");
const ANN = seat("ann", "Ann");
const BEN = seat("ben", "Ben");
const THRUST = { actor: "Ann", target: "Goblin", weapon: "spear", mode: "thrust" };
const STAB = { actor: "Goblin", target: "Ben", weapon: "shortsword" };

function stage(ruleset = "percentile", settings = {}) {
  const fighters = [
    fighter("Ann", { hero: true, side: "heroes", hold: ["spear"], ranks: 8, items: ["dagger"] }),
    fighter("Ben", { hero: true, side: "heroes", hold: ["rapier"], ranks: 9, items: ["riposte"] }),
    fighter("Goblin", { hold: ["shortsword"], ranks: 3 }),
  ];
  return Object.assign(
    new MemoryTable(ruleset, fighters),
    { dice: { attack: [21], defense: [98], impact: [3] } },
    settings,
  );
}

const defend = (table, by, card, answer) => table.press(by, card, "answer", { key: "response", answer });
const wounds = (table, id) => Object.keys(table.get(id).state.wounds).length;
const reasonOf = (promise) =>
  promise.then(
    () => "not refused",
    (error) => english(error.reason),
  );

async function land(table, intent = THRUST) {
  const card = await table.declare(GM, intent);
  await defend(table, GM, card, "none");
  return (await table.press(GM, card, "apply")).id;
}

describe("the attack card", () => {
  test("every pairing of attack and defence gives one result, and a second click rolls nothing", async () => {
    const faces = [5, 21, 98, 100];
    for (const answer of ["block", "dodge", "counterstrike", "none"])
      for (const [attack, defense] of faces.flatMap((first) => faces.map((second) => [first, second]))) {
        const table = stage("percentile", { dice: { attack: [attack], defense: [defense] } });
        const id = await table.declare(ANN, THRUST);
        const card = await defend(table, GM, id, answer);
        expect(table.view(ANN, id).headlines[0]?.text).toBeTruthy();
        const [rolls, world] = [table.rolled.length, table.world];
        expect(await defend(table, GM, id, answer)).toEqual(card);
        expect([table.rolled.length, table.world]).toEqual([rolls, world]);
      }
  });

  test("a thrown spear resolves as it was declared, though the weapon is edited meanwhile", async () => {
    const table = stage();
    const id = await table.declare(ANN, { ...THRUST, mode: "throw" });
    expect(table.get("Ann").state.hands).toEqual({});
    const blunted = (weapon) => ({ ...weapon, modes: { throw: weapon.modes.shaft } });
    table.edit("Ann", (ann) => ({ ...ann, weapons: ann.weapons.map(blunted) }));
    expect((await defend(table, GM, id, "none")).strikes[0].harm.aspect).toBe("piercing");
  });

  test("cancelling a throw does not double a spear that has been picked up", async () => {
    const table = stage();
    const id = await table.declare(ANN, { ...THRUST, mode: "throw" });
    const exchange = new Exchange(table.world);
    pickUp(exchange, "Ann", "spear");
    table.world = { ...table.world, fighters: apply(table.world, exchange.changes).fighters };
    await table.press(GM, id, "cancel");
    expect(table.get("Ann").weapons.find((weapon) => weapon.id === "spear")).toMatchObject({ quantity: 1, dropped: 0 });
  });

  test("a self-defending foe and automatic applying make it one click", async () => {
    const table = stage("percentile", { selfPlaying: ["Goblin"], autoApply: true });
    const id = await table.declare(ANN, THRUST);
    expect([table.card(id).status, wounds(table, "Goblin")]).toEqual(["applied", 1]);
    expect(table.announced.map(([milestone]) => milestone)).toEqual(["exchangeResolved", "exchangeApplied"]);
  });

  test("a player's seat rolls for their fighter, and the referee does once they leave", async () => {
    const table = stage("percentile", { online: [ANN] });
    const id = await table.declare(ANN, THRUST);
    expect((await defend(table, GM, id, "none")).question).toMatchObject({ key: "attack", roller: "ann" });
    table.online = [];
    await reviewCards(table);
    expect(table.card(id).status).toBe("resolved");
  });

  test("a reaction can be chosen though its slug is the id of an ordinary defence", async () => {
    const table = stage();
    table.edit("Ben", () => fighter("Ben", { hold: ["rapier"], items: ["punch", "block"], ranks: 9 }));
    const id = await table.declare(GM, STAB);
    const reaction = table.view(BEN, id).question.options.find(({ label }) => label === "Block");
    await defend(table, BEN, id, reaction.id);
    expect(table.view(BEN, id).notes[0].text).toBe("Ben chooses “Block”.");
  });

  test("a check needs no target and no Apply", async () => {
    const table = stage();
    const id = await table.declare(ANN, { actor: "Ann", check: { ability: "agility" } });
    expect(table.view(ANN, id)).toMatchObject({ title: "Agility", state: "applied", rolls: [{ name: "Ann" }] });
  });

  test("a refusal makes no card, and a GM may overrule it", async () => {
    const table = stage();
    table.edit(
      "Ann",
      (ann) =>
        apply(table.world, [
          { kind: "conditions", who: ann.id, key: "helpless", value: { until: "removed", count: 1, level: 1 } },
        ]).fighters[0],
    );
    expect(await reasonOf(table.declare(ANN, THRUST))).toBe("Ann cannot act.");
    expect(await reasonOf(table.declare(ANN, { ...THRUST, override: true }))).toContain("Only a GM");
    expect(english((await table.declare(GM, THRUST)).objection)).toBe("Ann cannot act.");
    expect(table.cards()).toEqual([]);
    expect(table.card(await table.declare(GM, { ...THRUST, override: true })).status).toBe("waiting");
  });

  test("another module can veto the exchange, or its applying", async () => {
    const table = stage("percentile", { vetoes: ["preExchange"] });
    expect(await reasonOf(table.declare(ANN, THRUST))).toContain("Another module");
    table.vetoes = ["preApply"];
    expect(await reasonOf(land(table))).toContain("Another module");
    expect([table.cards().length, wounds(table, "Goblin")]).toEqual([1, 0]);
  });
});

describe("costs", () => {
  test("two cards cannot spend more reactions than there are", async () => {
    const table = stage("edge", { dice: { attack: [2] } });
    const cards = [];
    for (let count = 0; count < 3; count += 1) cards.push(await table.declare(GM, STAB));
    await defend(table, BEN, cards[0], "parry");
    await defend(table, BEN, cards[1], "parry");
    expect(await reasonOf(defend(table, BEN, cards[2], "parry"))).toContain("no longer open");
    expect(table.card(cards[2]).payments.map(({ change }) => change.who)).toEqual(["Goblin"]);
  });

  test("a budget that has been refilled since is neither charged again nor refunded", async () => {
    const table = stage("edge");
    const id = await table.declare(ANN, THRUST);
    const spent = table.get("Ann").state.tallies;
    table.world = { ...table.world, round: 3 };
    await defend(table, GM, id, "none");
    await table.press(GM, id, table.card(id).applied ? "undo" : "cancel");
    expect(table.get("Ann").state.tallies).toEqual(spent);
  });

  test("the last plain arrow does plain damage, and undo gives it back", async () => {
    const items = [shipped("arrow", { quantity: 1 }), shipped("fire-arrow", { quantity: 5 })];
    const table = stage();
    table.edit("Ann", () => fighter("Ann", { hold: ["shortbow", "shortbow"], items, skills: { archery: 80 } }));
    const counts = () => table.get("Ann").projectiles.map(({ quantity }) => quantity);
    const id = await land(table, { actor: "Ann", target: "Goblin", weapon: "shortbow" });
    expect([table.card(id).strikes[0].harm.aspect, counts()]).toEqual([items[0].system.impact.aspect, [0, 5]]);
    await table.press(GM, id, "undo");
    expect(counts()).toEqual([1, 5]);
  });
});

describe("undo and correction", () => {
  const HIT = { dice: { attack: [15] } };
  const health = (table) => table.world.ruleset.health(table.get("Goblin")).value;

  test("undo gives back what was really lost, and only that card's share", async () => {
    const table = stage("edge", HIT);
    const full = health(table);
    const small = await land(table, { ...THRUST, damage: 1 });
    await land(table, { ...THRUST, damage: 2 });
    const overkill = await land(table, { ...THRUST, damage: 500 });
    expect(Object.keys(table.get("Goblin").state.conditions)).not.toEqual([]);
    await table.press(GM, overkill, "undo");
    expect([health(table), table.get("Goblin").state.conditions]).toEqual([full - 3, {}]);
    await table.press(GM, small, "undo");
    expect(health(table)).toBe(full - 2);
  });

  const afflict = (label, count, stacks = false) => ({
    actor: "Goblin",
    label,
    steps: [{ do: "afflict", on: "self", condition: "dazed", until: "round", count, stacks }],
  });

  test("what a later card has replaced stays as that card left it, until it is undone too", async () => {
    const table = stage();
    const first = await table.declare(GM, afflict("Knock", 1));
    const second = await table.declare(GM, afflict("Harder knock", 3));
    await table.press(GM, first, "undo");
    expect(table.get("Goblin").state.conditions.dazed.count).toBe(3);
    await table.press(GM, second, "undo");
    expect(table.get("Goblin").state.conditions).toEqual({});
  });

  test("undo names the later card that depends on it", async () => {
    const table = stage();
    const first = await table.declare(GM, afflict("Knock", 1));
    await table.declare(GM, afflict("Harder knock", 3, true));
    expect(await reasonOf(table.press(GM, first, "undo"))).toContain("Goblin, Harder knock");
  });

  test("healing depends on the blow that it healed", async () => {
    const table = stage("edge", HIT);
    const blow = await land(table, { ...THRUST, damage: 2 });
    await table.declare(GM, { actor: "Goblin", label: "Potion", steps: [{ do: "heal", by: 2 }] });
    expect(await reasonOf(table.press(GM, blow, "undo"))).toContain("Goblin, Potion");
  });

  test("the GM reopens a card and changes its target and damage, on the same dice", async () => {
    const table = stage("edge", HIT);
    const full = health(table);
    const id = await land(table);
    await table.press(GM, id, "reopen");
    expect(health(table)).toBe(full);
    table.rolled = [];
    await table.press(GM, id, "correct", { modifier: 2, target: "Ben", damage: 1 });
    const card = await defend(table, BEN, id, "none");
    expect(card.strikes[0]).toMatchObject({ target: "Ben", harm: { amount: 1 } });
    expect(JSON.stringify(table.view(GM, id).workings)).toContain("GM’s correction");
    expect(table.rolled).not.toContain("attack");
  });

  test.each([0, 1, 2])("a referee who drops out after %i writes of Apply leaves one wound", async (after) => {
    const table = stage();
    const id = await table.declare(ANN, THRUST);
    await defend(table, GM, id, "none");
    table.fault = { after, lands: true };
    await expect(table.press(GM, id, "apply", {}, "same")).rejects.toThrow(Dropout);
    await table.press(GM, id, "apply", {}, "same");
    expect([wounds(table, "Goblin"), table.card(id).writing]).toEqual([1, null]);
  });

  test.each([
    ["The ruleset has changed", (table) => (table.world = { ...table.world, ruleset: rulesetById("edge") })],
    ["no longer there", (table) => table.edit("Goblin", () => null)],
  ])("a waiting card is cancelled and refunded: %s", async (reason, event) => {
    const table = stage();
    const before = table.get("Ann");
    const id = await table.declare(ANN, { ...THRUST, mode: "throw" });
    event(table);
    await reviewCards(table);
    expect(table.view(ANN, id).status.text).toContain(reason);
    expect(table.get("Ann")).toEqual(before);
  });
});

describe("offers", () => {
  async function parried() {
    const table = stage("percentile", { dice: { attack: [21], defense: [21] } });
    const id = await table.declare(GM, STAB);
    await defend(table, BEN, id, "block");
    return [table, id];
  }

  test("a parry offers Riposte to its owner alone, once, and holds the parent in place", async () => {
    const [table, id] = await parried();
    expect(table.view(BEN, id).offers).toMatchObject([{ label: "Riposte", closed: "" }]);
    expect(table.view(ANN, id).offers).toEqual([]);
    expect(await reasonOf(table.press(ANN, id, "take", { offer: 0 }))).toContain("player or the GM");
    await table.press(BEN, id, "take", { offer: 0 });
    await table.press(BEN, id, "take", { offer: 0 });
    const [, child, ...more] = table.cards();
    expect([child.parent, more]).toEqual([id, []]);
    expect(await reasonOf(table.press(GM, id, "undo"))).toContain("Ben, Riposte");
    await table.press(GM, child.id, "cancel");
    expect(table.card(id).offers[0].state).toBe("open");
  });

  test("a lapsed offer cannot be taken", async () => {
    const [table, id] = await parried();
    expect(table.card(id).offers).toHaveLength(1);
    await lapseOffers(table, () => true);
    await table.press(BEN, id, "take", { offer: 0 });
    expect([table.cards().length, table.view(BEN, id).offers]).toEqual([1, []]);
  });

  test("a fighter who plays itself strikes at a foe who runs past", async () => {
    const watchful = shipped("riposte", { triggers: ["foePasses"], when: {}, unless: {} });
    const guard = fighter("Guard", { items: [watchful], hold: ["spear"], at: [1, 1], faces: [1, 0], ranks: 5 });
    const runner = fighter("Ann", { at: [5, 0] });
    const table = Object.assign(new MemoryTable("edge", [guard, runner]), { selfPlaying: ["Guard"] });
    const exchange = new Exchange(table.world);
    noteMovement(exchange, "Ann", [{ x: -15, y: 0 }, runner.position]);
    await postNotice(table, table.world, "Ann moves", exchange.outcome);
    expect(table.cards().map(({ declaration }) => declaration?.actor)).toEqual([undefined, "Guard"]);
  });
});

describe("secrets", () => {
  test("a player sees the foe's dice but none of its numbers", async () => {
    const table = stage();
    const id = await table.declare(ANN, THRUST);
    await defend(table, GM, id, "block");
    const [full, shown] = [GM, ANN].map((viewer) => table.view(viewer, id));
    const ofGoblin = ({ workings }) => workings.filter(({ sum }) => sum?.name === "Goblin");
    expect(ofGoblin(full)).not.toEqual([]);
    expect(ofGoblin(shown)).toEqual([]);
    expect(full.rolls[1].against).not.toBe("");
    expect(shown.rolls[1]).toMatchObject({ dice: [{ face: 98 }], against: "" });
  });

  test("a blind attack can be answered, and a hit looks the same as a miss", async () => {
    const views = [];
    for (const attack of [21, 99]) {
      const table = stage("percentile", { online: [BEN], dice: { attack: [attack], defense: [98] } });
      const id = await table.declare(GM, STAB, { visibility: "blind" });
      expect(table.view(BEN, id).question.options.length).toBeGreaterThan(1);
      expect((await defend(table, BEN, id, "block")).question).toBeNull();
      views.push(table.view(BEN, id));
    }
    expect(views[0]).toEqual(views[1]);
    expect(views[0]).toMatchObject({ rolls: [], notes: [], workings: [], headlines: [], commands: [] });
  });

  test("a hidden attacker's name, picture and weapon are kept from players and from the stored text", async () => {
    const table = stage("percentile", { hidden: ["Goblin"] });
    const id = await table.declare(GM, STAB);
    await defend(table, BEN, id, "block");
    const { speaker, summary } = publicHeading(table.card(id));
    expect(JSON.stringify([table.view(BEN, id), english(speaker), english(summary)])).not.toMatch(/Goblin|Shortsword/);
    expect(table.view(GM, id).actor.name).toBe("Goblin");
  });
});
