import { describe, expect, test } from "vitest";
import { lapseOffers, reviewCards } from "../../module/referee/cards/life-cycle.ts";
import { postNotice } from "../../module/referee/cards/opening.ts";
import { publicHeading } from "../../module/referee/cards/secrets.ts";
import { pickUp } from "../../module/rules/engine/handling.ts";
import { noteMovement } from "../../module/rules/engine/movement.ts";
import { apply, Exchange, rulesetById } from "../../module/rules/index.ts";
import { english, fighter, shipped } from "../support/fight.ts";
import { Dropout, MemoryWorld, seat } from "./memory-world.ts";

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
    new MemoryWorld(ruleset, fighters),
    { dice: { attack: [21], defense: [98], impact: [3] } },
    settings,
  );
}

const defend = (world, by, card, answer) => world.press(by, card, "answer", { key: "response", answer });
const wounds = (world, id) => Object.keys(world.get(id).state.wounds).length;
const reasonOf = (promise) =>
  promise.then(
    () => "not refused",
    (error) => english(error.reason),
  );

async function land(world, intent = THRUST) {
  const card = await world.declare(GM, intent);
  await defend(world, GM, card, "none");
  return (await world.press(GM, card, "apply")).id;
}

describe("the attack card", () => {
  test("every pairing of attack and defence gives one result, and a second click rolls nothing", async () => {
    const faces = [5, 21, 98, 100];
    for (const answer of ["block", "dodge", "counterstrike", "none"])
      for (const [attack, defense] of faces.flatMap((first) => faces.map((second) => [first, second]))) {
        const world = stage("percentile", { dice: { attack: [attack], defense: [defense] } });
        const id = await world.declare(ANN, THRUST);
        const card = await defend(world, GM, id, answer);
        expect(world.view(ANN, id).headlines[0]?.text).toBeTruthy();
        const [rolls, state] = [world.rolled.length, world.state];
        expect(await defend(world, GM, id, answer)).toEqual(card);
        expect([world.rolled.length, world.state]).toEqual([rolls, state]);
      }
  });

  test("a thrown spear resolves as it was declared, though the weapon is edited meanwhile", async () => {
    const world = stage();
    const id = await world.declare(ANN, { ...THRUST, mode: "throw" });
    expect(world.get("Ann").state.hands).toEqual({});
    const blunted = (weapon) => ({ ...weapon, modes: { throw: weapon.modes.shaft } });
    world.edit("Ann", (ann) => ({ ...ann, weapons: ann.weapons.map(blunted) }));
    expect((await defend(world, GM, id, "none")).strikes[0].harm.aspect).toBe("piercing");
  });

  test("cancelling a throw does not double a spear that has been picked up", async () => {
    const world = stage();
    const id = await world.declare(ANN, { ...THRUST, mode: "throw" });
    const exchange = new Exchange(world.state);
    pickUp(exchange, "Ann", "spear");
    world.state = { ...world.state, fighters: apply(world.state, exchange.changes).fighters };
    await world.press(GM, id, "cancel");
    expect(world.get("Ann").weapons.find((weapon) => weapon.id === "spear")).toMatchObject({ quantity: 1, dropped: 0 });
  });

  test("a self-defending foe and automatic applying make it one click", async () => {
    const world = stage("percentile", { selfPlaying: ["Goblin"], autoApply: true });
    const id = await world.declare(ANN, THRUST);
    expect([world.card(id).status, wounds(world, "Goblin")]).toEqual(["applied", 1]);
    expect(world.announced.map(([milestone]) => milestone)).toEqual(["exchangeResolved", "exchangeApplied"]);
  });

  test("a player's seat rolls for their fighter, and the referee does once they leave", async () => {
    const world = stage("percentile", { online: [ANN] });
    const id = await world.declare(ANN, THRUST);
    expect((await defend(world, GM, id, "none")).question).toMatchObject({ key: "attack", roller: "ann" });
    world.online = [];
    await reviewCards(world);
    expect(world.card(id).status).toBe("resolved");
  });

  test("a reaction can be chosen though its slug is the id of an ordinary defence", async () => {
    const world = stage();
    const block = shipped("block", { steps: [{ do: "bonus", by: 1 }] });
    world.edit("Ben", () => fighter("Ben", { hold: ["rapier"], items: ["punch", block], ranks: 9 }));
    const id = await world.declare(GM, STAB);
    const reaction = world.view(BEN, id).question.options.find(({ label }) => label === "Block (unarmed)");
    await defend(world, BEN, id, reaction.id);
    expect(world.view(BEN, id).notes[0].text).toBe("Ben chooses “Block”.");
  });

  test("a check needs no target and no Apply", async () => {
    const world = stage();
    const id = await world.declare(ANN, { actor: "Ann", check: { ability: "agility" } });
    expect(world.view(ANN, id)).toMatchObject({ title: "Agility", state: "applied", rolls: [{ name: "Ann" }] });
  });

  test("a refusal makes no card, and a GM may overrule it", async () => {
    const world = stage();
    world.edit(
      "Ann",
      (ann) =>
        apply(world.state, [
          { kind: "conditions", who: ann.id, key: "helpless", value: { until: "removed", count: 1, level: 1 } },
        ]).fighters[0],
    );
    expect(await reasonOf(world.declare(ANN, THRUST))).toBe("Ann cannot act.");
    expect(await reasonOf(world.declare(ANN, { ...THRUST, override: true }))).toContain("Only a GM");
    expect(english((await world.declare(GM, THRUST)).objection)).toBe("Ann cannot act.");
    expect(world.cards()).toEqual([]);
    expect(world.card(await world.declare(GM, { ...THRUST, override: true })).status).toBe("waiting");
  });

  test("another module can veto the exchange, or its applying", async () => {
    const world = stage("percentile", { vetoes: ["preExchange"] });
    expect(await reasonOf(world.declare(ANN, THRUST))).toContain("Another module");
    world.vetoes = ["preApply"];
    expect(await reasonOf(land(world))).toContain("Another module");
    expect([world.cards().length, wounds(world, "Goblin")]).toEqual([1, 0]);
  });
});

describe("costs", () => {
  test("two cards cannot spend more reactions than there are", async () => {
    const world = stage("edge", { dice: { attack: [2] } });
    const cards = [];
    for (let count = 0; count < 3; count += 1) cards.push(await world.declare(GM, STAB));
    await defend(world, BEN, cards[0], "parry");
    await defend(world, BEN, cards[1], "parry");
    expect(await reasonOf(defend(world, BEN, cards[2], "parry"))).toContain("no longer open");
    expect(world.card(cards[2]).payments.map(({ change }) => change.who)).toEqual(["Goblin"]);
  });

  test("a budget that has been refilled since is neither charged again nor refunded", async () => {
    const world = stage("edge");
    const id = await world.declare(ANN, THRUST);
    const spent = world.get("Ann").state.tallies;
    world.state = { ...world.state, round: 3 };
    await defend(world, GM, id, "none");
    await world.press(GM, id, world.card(id).applied ? "undo" : "cancel");
    expect(world.get("Ann").state.tallies).toEqual(spent);
  });

  test("the last plain arrow does plain damage, and undo gives it back", async () => {
    const items = [shipped("arrow", { quantity: 1 }), shipped("fire-arrow", { quantity: 5 })];
    const world = stage();
    world.edit("Ann", () => fighter("Ann", { hold: ["shortbow", "shortbow"], items, skills: { archery: 80 } }));
    const counts = () => world.get("Ann").projectiles.map(({ quantity }) => quantity);
    const id = await land(world, { actor: "Ann", target: "Goblin", weapon: "shortbow" });
    expect([world.card(id).strikes[0].harm.aspect, counts()]).toEqual([items[0].system.impact.aspect, [0, 5]]);
    await world.press(GM, id, "undo");
    expect(counts()).toEqual([1, 5]);
  });
});

describe("undo and correction", () => {
  const HIT = { dice: { attack: [15] } };
  const health = (world) => world.state.ruleset.health(world.get("Goblin")).value;

  test("undo gives back what was really lost, and only that card's share", async () => {
    const world = stage("edge", HIT);
    const full = health(world);
    const small = await land(world, { ...THRUST, damage: 1 });
    await land(world, { ...THRUST, damage: 2 });
    const overkill = await land(world, { ...THRUST, damage: 500 });
    expect(Object.keys(world.get("Goblin").state.conditions)).not.toEqual([]);
    await world.press(GM, overkill, "undo");
    expect([health(world), world.get("Goblin").state.conditions]).toEqual([full - 3, {}]);
    await world.press(GM, small, "undo");
    expect(health(world)).toBe(full - 2);
  });

  const afflict = (label, count, stacks = false) => ({
    actor: "Goblin",
    label,
    steps: [{ do: "afflict", on: "self", condition: "dazed", until: "round", count, stacks }],
  });

  test("what a later card has replaced stays as that card left it, until it is undone too", async () => {
    const world = stage();
    const first = await world.declare(GM, afflict("Knock", 1));
    const second = await world.declare(GM, afflict("Harder knock", 3));
    await world.press(GM, first, "undo");
    expect(world.get("Goblin").state.conditions.dazed.count).toBe(3);
    await world.press(GM, second, "undo");
    expect(world.get("Goblin").state.conditions).toEqual({});
  });

  test("undo names the later card that depends on it", async () => {
    const world = stage();
    const first = await world.declare(GM, afflict("Knock", 1));
    await world.declare(GM, afflict("Harder knock", 3, true));
    expect(await reasonOf(world.press(GM, first, "undo"))).toContain("Goblin, Harder knock");
  });

  test("healing depends on the blow that it healed", async () => {
    const world = stage("edge", HIT);
    const blow = await land(world, { ...THRUST, damage: 2 });
    await world.declare(GM, { actor: "Goblin", label: "Potion", steps: [{ do: "heal", by: 2 }] });
    expect(await reasonOf(world.press(GM, blow, "undo"))).toContain("Goblin, Potion");
  });

  test("the GM reopens a card and changes its target and damage, on the same dice", async () => {
    const world = stage("edge", HIT);
    const full = health(world);
    const id = await land(world);
    await world.press(GM, id, "reopen");
    expect(health(world)).toBe(full);
    world.rolled = [];
    await world.press(GM, id, "correct", { modifier: 2, target: "Ben", damage: 1 });
    const card = await defend(world, BEN, id, "none");
    expect(card.strikes[0]).toMatchObject({ target: "Ben", harm: { amount: 1 } });
    expect(JSON.stringify(world.view(GM, id).workings)).toContain("GM’s correction");
    expect(world.rolled).not.toContain("attack");
  });

  test.each([0, 1, 2])("a referee who drops out after %i writes of Apply leaves one wound", async (after) => {
    const world = stage();
    const id = await world.declare(ANN, THRUST);
    await defend(world, GM, id, "none");
    world.fault = { after, lands: true };
    await expect(world.press(GM, id, "apply", {}, "same")).rejects.toThrow(Dropout);
    await world.press(GM, id, "apply", {}, "same");
    expect([wounds(world, "Goblin"), world.card(id).writing]).toEqual([1, null]);
  });

  test.each([
    ["The ruleset has changed", (world) => (world.state = { ...world.state, ruleset: rulesetById("edge") })],
    ["no longer there", (world) => world.edit("Goblin", () => null)],
  ])("a waiting card is cancelled and refunded: %s", async (reason, event) => {
    const world = stage();
    const before = world.get("Ann");
    const id = await world.declare(ANN, { ...THRUST, mode: "throw" });
    event(world);
    await reviewCards(world);
    expect(world.view(ANN, id).status.text).toContain(reason);
    expect(world.get("Ann")).toEqual(before);
  });
});

describe("offers", () => {
  async function parried() {
    const world = stage("percentile", { dice: { attack: [21], defense: [21] } });
    const id = await world.declare(GM, STAB);
    await defend(world, BEN, id, "block");
    return [world, id];
  }

  test("a parry offers Riposte to its owner alone, once, and holds the parent in place", async () => {
    const [world, id] = await parried();
    expect(world.view(BEN, id).offers).toMatchObject([{ label: "Riposte", closed: "" }]);
    expect(world.view(ANN, id).offers).toEqual([]);
    expect(await reasonOf(world.press(ANN, id, "take", { offer: 0 }))).toContain("player or the GM");
    await world.press(BEN, id, "take", { offer: 0 });
    await world.press(BEN, id, "take", { offer: 0 });
    const [, child, ...more] = world.cards();
    expect([child.parent, more]).toEqual([id, []]);
    expect(await reasonOf(world.press(GM, id, "undo"))).toContain("Ben, Riposte");
    await world.press(GM, child.id, "cancel");
    expect(world.card(id).offers[0].state).toBe("open");
  });

  test("a lapsed offer cannot be taken", async () => {
    const [world, id] = await parried();
    expect(world.card(id).offers).toHaveLength(1);
    await lapseOffers(world, () => true);
    await world.press(BEN, id, "take", { offer: 0 });
    expect([world.cards().length, world.view(BEN, id).offers]).toEqual([1, []]);
  });

  /** The cards that come of Ann running past a guard who plays itself. `turncoat` joins its side on the way. */
  async function runPastGuard({ turncoat = false } = {}) {
    const watchful = shipped("riposte", { triggers: ["foePasses"], when: {}, unless: {} });
    const guard = fighter("Guard", { items: [watchful], hold: ["spear"], at: [1, 1], faces: [1, 0], ranks: 5 });
    const runner = fighter("Ann", { at: [5, 0] });
    const world = Object.assign(new MemoryWorld("edge", [guard, runner]), { selfPlaying: ["Guard"] });
    const exchange = new Exchange(world.state);
    noteMovement(exchange, "Ann", [{ x: -15, y: 0 }, runner.position]);
    if (turncoat) world.edit("Ann", (ann) => ({ ...ann, side: guard.side }));
    await postNotice(world, world.state, "Ann moves", exchange.outcome);
    return world.cards();
  }

  test("a fighter who plays itself strikes at a foe who runs past", async () => {
    expect((await runPastGuard()).map(({ declaration }) => declaration?.actor)).toEqual([undefined, "Guard"]);
  });

  test("an offer that the NPCs' policy does not want is left open for the GM", async () => {
    const offers = [{ state: "open" }, { state: "open" }];
    expect(await runPastGuard({ turncoat: true })).toMatchObject([{ declaration: null, offers }]);
  });
});

describe("secrets", () => {
  test("a player sees the foe's dice but none of its numbers", async () => {
    const world = stage();
    const id = await world.declare(ANN, THRUST);
    await defend(world, GM, id, "block");
    const [full, shown] = [GM, ANN].map((viewer) => world.view(viewer, id));
    const ofGoblin = ({ workings }) => workings.filter(({ sum }) => sum?.name === "Goblin");
    expect(ofGoblin(full)).not.toEqual([]);
    expect(ofGoblin(shown)).toEqual([]);
    expect(full.rolls[1].against).not.toBe("");
    expect(shown.rolls[1]).toMatchObject({ dice: [{ face: 98 }], against: "" });
  });

  test("a blind attack can be answered, and a hit looks the same as a miss", async () => {
    const views = [];
    for (const attack of [21, 99]) {
      const world = stage("percentile", { online: [BEN], dice: { attack: [attack], defense: [98] } });
      const id = await world.declare(GM, STAB, { visibility: "blind" });
      expect(world.view(BEN, id).question.options.length).toBeGreaterThan(1);
      expect((await defend(world, BEN, id, "block")).question).toBeNull();
      views.push(world.view(BEN, id));
    }
    expect(views[0]).toEqual(views[1]);
    expect(views[0]).toMatchObject({ rolls: [], notes: [], workings: [], headlines: [], commands: [] });
  });

  test("a hidden attacker's name, picture and weapon are kept from players and from the stored text", async () => {
    const world = stage("percentile", { hidden: ["Goblin"] });
    const id = await world.declare(GM, STAB);
    await defend(world, BEN, id, "block");
    const { speaker, summary } = publicHeading(world.card(id));
    expect(JSON.stringify([world.view(BEN, id), english(speaker), english(summary)])).not.toMatch(/Goblin|Shortsword/);
    expect(world.view(GM, id).actor.name).toBe("Goblin");
  });
});
