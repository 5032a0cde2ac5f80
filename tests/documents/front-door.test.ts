import { compileFunction } from "node:vm";
import { expect, test, vi } from "vitest";
import { DOCUMENT_EXAMPLES, promisedBy } from "../docs/examples.ts";
import { finish } from "./cards.ts";
import { GENERATION, GENERATIONS, harmOf, openWorld, until } from "./world.ts";

const GOBLIN = "Goblin 1";
const HERO = "Aldith Marr";

async function stage(generation = GENERATION) {
  const world = await openWorld(generation, { cards: true });
  const { gm } = world;
  const hero = gm.actor(HERO);
  const owner = gm.game.users.players.find((player) => player.character === hero).name;
  return { ...world, owner, hero, goblin: gm.actor(GOBLIN), sword: hero.items.getName("Broadsword") };
}

/** Targets a token as a click on the canvas would. */
function aimAt(seat, name) {
  seat.game.user.targets.clear();
  seat.game.user.targets.add({ document: seat.token(name) });
}

const declared = (message) => message.system.card.declaration;

test.each(GENERATIONS)("a player's item.use() leads to a wound in v%i", async (generation) => {
  const { gm, join, owner, goblin } = await stage(generation);
  const player = await join(owner);
  const sword = player.actor(HERO).items.getName("Broadsword");
  player.scriptDice([19]);
  const message = await sword.use({ mode: "thrust", target: player.token(GOBLIN) });
  expect(message).toBe(player.game.messages.get(message.id));
  expect(declared(message)).toMatchObject({ actor: sword.actor.uuid, target: goblin.uuid, mode: "thrust" });

  await gm.press(message.id, "answer", { key: "response", answer: "none" });
  await until(() => expect(message.system.card.status).toBe("resolved"));
  await finish(gm, message.id);
  expect(harmOf(goblin)).toBeGreaterThan(0);
  expect(harmOf(goblin)).toBe(message.system.card.strikes[0].harm.amount);

  const check = await sword.actor.rollCheck("strength");
  expect(check).toBe(player.game.messages.get(check.id));
  expect(await player.actor(GOBLIN).rollCheck("strength")).toBeUndefined();
  expect(player.notices).toHaveLength(1);
  await until(() => expect(check.system.card.status).toBe("applied"));
});

test("a target is an actor, either kind of token, nobody, or else the user's", async () => {
  const { gm, hero, goblin, sword } = await stage();
  const token = gm.token(GOBLIN);
  for (const target of [goblin, token, { document: token }])
    expect(declared(await sword.use({ target })).target).toBe(goblin.uuid);
  expect(declared(await sword.use()).target).toBeNull();

  aimAt(gm, "Goblin 2");
  expect(declared(await sword.use()).target).toBe(gm.actor("Goblin 2").uuid);
  expect(declared(await sword.use({ target: null })).target).toBeNull();

  const count = gm.game.messages.size;
  for (const target of [goblin.uuid, hero.items.contents[0], 7]) expect(await sword.use({ target })).toBeUndefined();
  expect(gm.notices).toEqual(Array(3).fill("The target must be a character or an NPC, or the token of one."));
  expect(await sword.use({ traget: goblin })).toBeUndefined();
  expect(gm.notices.at(-1)).toContain("traget");
  expect(await sword.use({ mode: "pirouette" })).toBeUndefined();
  expect(gm.notices.at(-1)).toBe("Broadsword has no such strike mode.");
  expect(gm.game.messages.size).toBe(count);
});

test("strike modes say whether they can be used, and item.use() takes the first that can", async () => {
  const { gm, hero, goblin, sword } = await stage();
  expect(sword.strikeModes[0]).toMatchObject({ id: "cut", name: "Cut", type: "melee", usable: true, reason: null });
  expect(sword.strikeModes[0].item).toBe(sword);
  expect(hero.strikeModes.map(({ item }) => item.type)).toContain("technique");
  expect(hero.strikeModes).toHaveLength(hero.items.contents.flatMap((item) => item.strikeModes).length);

  await sword.update({ "system.modes.cut.cannotAttack": true });
  expect(sword.strikeModes[0]).toMatchObject({ usable: false, reason: expect.stringMatching(/\w/) });
  expect(declared(await sword.use({ target: goblin })).mode).toBe(sword.strikeModes[1].id);

  await sword.update({ "system.modes.cut.cannotAttack": false });
  await gm.commit([hero], (exchange) => exchange.afflict(hero.uuid, "helpless"));
  expect(await sword.use({ target: goblin })).toBeUndefined();
  expect(gm.notices).toEqual([sword.strikeModes[0].reason]);
  expect(declared(await sword.use({ target: goblin, override: true })).mode).toBe("cut");

  const loose = await gm.Item.create(sword.toObject());
  expect(loose.strikeModes[0]).toMatchObject({ id: "cut", usable: false, reason: "It is not carried." });
  expect(await loose.use()).toBeUndefined();
  expect(gm.notices.at(-1)).toContain("belongs to nobody");
});

test("actions, gear and skills are each used in their own way", async () => {
  const { gm, hero, goblin, sword } = await stage();
  const steps = [{ do: "heal", by: 2 }];
  const [breather, potion, rope, skill] = await hero.createEmbeddedDocuments("Item", [
    { type: "action", name: "Breather", system: { triggers: ["turn"], target: "none", cost: "free", steps } },
    { type: "gear", name: "Cordial", system: { quantity: 2, steps } },
    { type: "gear", name: "Rope" },
    { type: "skill", name: "Sailing", system: { level: 3 } },
  ]);
  aimAt(gm, GOBLIN);

  const entry = hero.combatActions.find(({ item }) => item === breather);
  expect(entry).toMatchObject({ name: "Breather", usable: true, reason: null, ownTurn: true });
  expect(declared(await breather.use())).toMatchObject({ action: entry.slug, target: null });

  const shared = hero.combatActions.find(
    ({ item, usable, triggers }) => !item && usable && triggers.includes("attack"),
  );
  const attack = await hero.useAction(shared.slug, { weapon: sword });
  expect(declared(attack)).toMatchObject({ action: shared.slug, target: goblin.uuid, weapon: { id: sword.id } });
  expect(await hero.useAction("levitate")).toBeUndefined();
  expect(gm.notices.at(-1)).toBe("Aldith Marr does not know levitate.");

  await finish(gm, (await potion.use()).id);
  expect(potion.system.quantity).toBe(1);
  expect(await rope.use()).toBeUndefined();
  expect([gm.notices.at(-1), rope.system.quantity]).toEqual(["Rope does nothing when used.", 1]);

  // A target on the map does not turn a plain check into a contest.
  const check = async (use) => {
    const {
      target,
      steps: [step],
    } = declared(await use);
    return [target, step.with, step.against, step.difficulty];
  };
  expect(await check(skill.use({ difficulty: 15 }))).toEqual([null, "sailing", undefined, 15]);
  expect(await check(hero.rollCheck("stealth", { against: "perception" }))).toEqual([
    goblin.uuid,
    "stealth",
    "perception",
    undefined,
  ]);
  expect(await check(hero.rollCheck("strength", { target: goblin }))).toEqual([
    goblin.uuid,
    "strength",
    "strength",
    undefined,
  ]);
  gm.game.user.targets.clear();
  expect(await hero.rollCheck("stealth", { against: "perception" })).toBeUndefined();
  expect(gm.notices.at(-1)).toContain("needs an opponent");
});

test("roll data holds each ruleset's figures, overrides included, and leaves the documents alone", async () => {
  const { gm, hero, sword } = await stage();
  await hero.createEmbeddedDocuments("Item", [{ type: "skill", name: "Sailing", system: { level: 3 } }]);
  for (const { id, stats } of gm.rulesets()) {
    await gm.switchRuleset(id);
    const { key } = stats.fighter.find(({ choices }) => !choices);
    await hero.update({ [`system.overrides.${id}.${key}`]: 17 });
    const data = sword.getRollData();
    expect(Object.keys(data.stats)).toEqual(stats.fighter.map((stat) => stat.key));
    expect(Object.keys(data.item.modes.cut.stats)).toEqual(stats.mode.map((stat) => stat.key));
    const formula = `@stats.${key} + @skills.sailing + @health.max + @item.quantity`;
    expect((await new gm.Roll(formula, data).evaluate()).total).toBe(17 + 3 + hero.system.health.max + 1);
    for (const item of hero.items) expect(structuredClone(item.getRollData()).item.price).toBe(item.system.price);
  }
  expect(hero.system).not.toHaveProperty("stats");
  expect(hero.system.skills).not.toHaveProperty("sailing");
});

test("a message names its actor and token unless they are hidden", async () => {
  const { gm, hero, goblin, sword } = await stage();
  const { id, parent } = gm.token(HERO);
  const open = await sword.use({ target: goblin });
  expect(open.speaker).toEqual({ alias: HERO, actor: hero.id, token: id, scene: parent.id });
  expect((await goblin.rollCheck("stealth")).speakerActor).toBe(goblin);

  const ambush = await goblin.strikeModes.find(({ usable }) => usable).item.use({ target: hero });
  await gm.token(GOBLIN).update({ hidden: true });
  await finish(gm, ambush.id);
  for (const { speaker } of [ambush, await goblin.rollCheck("stealth")])
    expect(speaker).toEqual({ alias: expect.not.stringContaining("Goblin"), actor: null, token: null, scene: null });
});

test("message.system.card is frozen, and null unless a GM stored a whole card", async () => {
  const { gm, join, owner, goblin, sword } = await stage();
  const message = await sword.use({ target: goblin });
  const { card, json } = message.system;
  expect(card).toEqual(JSON.parse(json));
  expect(() => card.log.push({})).toThrow(TypeError);

  const post = async (seat, changes, system = {}) => {
    const _id = seat.foundry.utils.randomID();
    const data = {
      _id,
      type: "exchange",
      system: { json: JSON.stringify({ ...card, id: _id, ...changes }), ...system },
    };
    return (await seat.ChatMessage.create(data, { keepId: true })).system.card;
  };
  expect(await post(gm, {})).not.toBeNull();
  expect(await post(await join(owner), {})).toBeNull();
  for (const broken of [{ status: "won" }, { log: undefined }, { cast: [null] }, { id: message.id }])
    expect(await post(gm, broken)).toBeNull();
  for (const system of [{ json: "{" }, { json: "null" }, { version: 99 }])
    expect(await post(gm, {}, system)).toBeNull();
  await finish(gm, message.id);
});

test("the manual's examples print what their comments say", async () => {
  const { gm } = await stage();
  expect(DOCUMENT_EXAMPLES).not.toEqual([]);
  for (const code of DOCUMENT_EXAMPLES) {
    const printed: string[] = [];
    const log = (value) => printed.push(String(value));
    const scope = { game: gm.game, Item: gm.Item, Roll: gm.Roll, console: { log } };
    await compileFunction(`return (async () => { ${code} })()`, Object.keys(scope))(...Object.values(scope));
    expect(printed).toEqual(promisedBy(code));
  }
});

test("a use waits for a message that arrives after the referee's reply", async () => {
  const { join, owner } = await stage();
  const player = await join(owner);
  const { messages } = player.game;
  // The message is kept from this player's sight until the reply has been and gone.
  const hidden = ["has", "get"].map((method) => vi.spyOn(messages, method).mockReturnValue(undefined));
  let result = "waiting";
  void player
    .actor(HERO)
    .items.getName("Broadsword")
    .use({ target: player.token(GOBLIN) })
    .then((made) => (result = made));
  await until(() => expect(messages.size).toBe(1));
  await player.press(messages.contents[0].id, "finish");
  expect(result).toBe("waiting");

  for (const spy of hidden) spy.mockRestore();
  player.Hooks.callAll("createChatMessage", messages.contents[0]);
  await until(() => expect(result).toBe(messages.contents[0]));
});
