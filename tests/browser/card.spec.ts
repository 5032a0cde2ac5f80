import { expect } from "@playwright/test";
import {
  cards,
  expectAccessible,
  GENERATIONS,
  lastCard,
  reload,
  scriptDice,
  selectToken,
  test,
} from "./support/index.ts";
import { ALDITH, button, cardById, CORVIN, declare, equip, run, stateOf, woundsOf } from "./support/play.ts";

/** The chat log draws only its latest messages until it is scrolled. */
const DRAWN_AT_FIRST = 25;

/** Counts the rolls that a seat shows, from before its world is ready. */
const COUNT_ROLLS = `window.rollsShown = 0;
  const watch = setInterval(() => {
    if (!window.game) return;
    game.dice3d = { showForRoll: async () => (window.rollsShown += 1) };
    clearInterval(watch);
  });`;

const setRuleset = (gm, id) => run(gm, `await game.settings.set("strikeworks", "ruleset", "${id}")`);
const statusOf = (page, id) => run(page, `return JSON.parse(game.messages.get("${id}").system.json).status`);

/** Sends a request as the system's own client does, and gives the key of the refusal, if any. */
function request(page, kind, payload) {
  return run(
    page,
    `const id = foundry.utils.randomID();
     const reply = new Promise((resolve) => game.socket.on("system.strikeworks", (heard) => heard.id === id && resolve(heard)));
     game.socket.emit("system.strikeworks", { type: "request", id, kind: "${kind}", payload: ${JSON.stringify(payload)} });
     return (await reply).refusal?.key;`,
  );
}

test("one player answers another, nobody else can, and with no GM it waits", async ({ table }) => {
  const gm = await table.seat();
  const attacker = await table.seat("Player 1");
  const defender = await table.seat("Player 2");
  const id = await declare(attacker, ALDITH, "Broadsword", CORVIN);
  await expect(button(cardById(attacker, id), /^(Block|Dodge)/)).toHaveCount(0);

  const [aldith, goblin] = await run<string[]>(gm, `return [actor("${ALDITH}").uuid, actor("Goblin 1").uuid]`);
  const stored = () => run(gm, `return game.messages.map((message) => message.system.json)`);
  const before = await stored();
  const refusals = [
    ["card", { command: "answer", card: id, key: "response", answer: "none" }, "Card.Refusal.NotYours"],
    ["card", { command: "reopen", card: id }, "Card.Refusal.NotYours"],
    ["card", { command: "answer", card: id, key: { nested: true } }, "Refusal.Field"],
    ["card", null, "Refusal.Field"],
    ["declare", { intent: { actor: goblin, target: aldith, action: "feint" } }, "Card.Refusal.NotYours"],
    ["declare", { intent: { actor: aldith, target: goblin, damage: 99 } }, "Card.Refusal.GMField"],
    ["declare", { intent: { actor: aldith, target: goblin, trigger: "afterAttack" } }, "Refusal.Field"],
    ["nonsense", {}, "Referee.Unknown"],
  ];
  for (const [kind, payload, refusal] of refusals) expect(await request(attacker, kind, payload)).toBe(refusal);
  expect(await stored()).toEqual(before);

  await gm.context().close();
  await expect(cardById(defender, id)).toContainText("No GM is online");
  // The attacker's dice stay in their hand, as manual ones may, so that the card waits on their roll.
  await run(attacker, `game.dice3d = { showForRoll: () => new Promise((resolve) => (window.letGo = resolve)) }`);
  await scriptDice(attacker, 99);
  await scriptDice(defender, 21);
  await button(cardById(defender, id), /^Block with/)
    .first()
    .press("Enter");
  await expect(defender.locator("#notifications")).toContainText("will go on when one arrives");
  await table.seat();
  await attacker.waitForFunction("window.letGo");
  for (const answer of [[101], [0], [5, 5], [2.5]]) {
    const impossible = { command: "answer", card: id, key: "attack", answer };
    expect(await request(attacker, "card", impossible)).toBe("Card.Refusal.Impossible");
  }
  await attacker.evaluate("letGo()");
  await expect(cardById(attacker, id).locator(".sw-card-rolls .sw-die")).toHaveText(["99", "21"]);
  await expect(cardById(defender, id)).toBeFocused();
});

test("a choice and a roll that wait for a GM outlast a reload, and the dice are not rolled again", async ({
  table,
}) => {
  const gm = await table.seat();
  const player = await table.seat("Player 2");
  const id = await declare(gm, "Goblin 1", "Shortsword", CORVIN);
  const card = cardById(player, id);
  const waiting = player.locator("#notifications").getByText("will go on when one arrives");
  await gm.context().close();
  await expect(card).toContainText("No GM is online");
  await button(card, /^Dodge/).click();
  await expect(waiting).toHaveCount(1);
  await reload(player);
  await expect(waiting).toHaveCount(1);

  // The player's dice stay in their hand until the GM has gone again.
  await run(player, `game.dice3d = { showForRoll: () => new Promise((resolve) => (window.letGo = resolve)) }`);
  await scriptDice(player, 21);
  const second = await table.seat();
  await player.waitForFunction("window.letGo");
  await second.context().close();
  await expect(card).toContainText("No GM is online");
  await player.evaluate("letGo()");
  const outbox = () =>
    run(
      player,
      `return Object.values(sessionStorage).flatMap(JSON.parse).flatMap(({ payload }) => Object.values(payload.answers ?? {}))`,
    );
  await expect.poll(outbox).toEqual([[21]]);
  await player.addInitScript(COUNT_ROLLS);
  await reload(player);
  await table.seat("Second GM");
  await expect(card.locator(".sw-card-rolls .sw-die").nth(1)).toHaveText("21");
  await expect.poll(outbox).toEqual([]);
  expect(await player.evaluate("window.rollsShown")).toBe(0);
});

test("players are shown no blind dice, true names or markup", GENERATIONS, async ({ table }) => {
  const gm = await table.seat();
  const player = await table.seat("Player 1");
  const name = "<i id=pwned>{{Beggar}}</i>";
  await run(
    gm,
    `const spy = actor("Goblin 1");
     await spy.update({ name: "Vampire Spy", img: "icons/svg/skull.svg" });
     await spy.token.update({ name: ${JSON.stringify(name)} });`,
  );
  for (const page of [gm, player])
    await run(page, `window.shown = []; game.dice3d = { showForRoll: (roll, user, sync, to) => shown.push(to) }`);
  await scriptDice(gm, 23, 97);
  const blind = await declare(gm, name, "Shortsword", ALDITH, {}, { visibility: "blind" });
  await button(cardById(player, blind), /^Block with/)
    .first()
    .click();
  await expect(cardById(gm, blind).locator(".sw-card-rolls .sw-die")).toHaveText(["23", "97"]);
  await expect(cardById(player, blind)).toContainText("The dice are hidden from you");
  await expect(cardById(player, blind).locator(".sw-die, .sw-card-headline, details, button")).toHaveCount(0);
  expect(await player.evaluate("shown")).toEqual([]);
  expect(await gm.evaluate("shown.length > 1 && shown.every((to) => to.every((id) => game.users.get(id).isGM))")).toBe(
    true,
  );

  await scriptDice(player, 21);
  await scriptDice(gm, 98);
  const open = await declare(player, ALDITH, "Broadsword", name);
  await button(cardById(gm, open), /^Block with/)
    .first()
    .click();
  await button(cardById(gm, open), "Apply").click();
  await expect(cardById(player, open)).toContainText("Applied");
  await expect(cardById(player, open)).toContainText(name);
  await expect(cardById(gm, open).locator(".sw-card-sum", { hasText: name })).not.toHaveCount(0);
  await expect(cardById(player, open).locator(".sw-card-sum", { hasText: name })).toHaveCount(0);
  await expect(player.locator("#pwned")).toHaveCount(0);
  const stored = await run(player, `return JSON.stringify(game.messages.map((m) => [m.content, m.speaker]))`);
  expect((await player.locator("#chat").innerHTML()) + stored).not.toMatch(/Vampire|skull\.svg/);
});

test("a shot is corrected and undone, and a vanished target cancels the next", async ({ table }) => {
  const gm = await table.seat("Gamemaster", { theme: "dark" });
  await equip(gm, ALDITH, "weapons", "Shortbow", ["rightArm", "leftArm"]);
  await equip(gm, ALDITH, "gear", "Arrow", [], { quantity: 1 });
  await equip(gm, ALDITH, "gear", "Bodkin Arrow", [], { quantity: 5 });
  const arrows = () =>
    run(gm, `return ["Arrow", "Bodkin Arrow"].map((name) => actor("${ALDITH}").items.getName(name).system.quantity)`);
  const unhurt = await stateOf(gm, "Goblin 4");

  await scriptDice(gm, 99);
  const shot = cardById(gm, await declare(gm, ALDITH, "Shortbow", "Goblin 4"));
  await expect.poll(arrows).toEqual([0, 5]);
  await button(shot, "Ignore").click();
  await expect(shot).toContainText("Miss");
  await button(shot, "Undo").click();
  await expect.poll(arrows).toEqual([1, 5]);

  await scriptDice(gm, 81);
  const second = cardById(gm, await declare(gm, ALDITH, "Shortbow", "Goblin 4"));
  await button(second, "Ignore").click();
  await button(second, "Reopen").click();
  await button(second, "Correct").click();
  await gm.getByLabel("Modifier to the roll").fill("90");
  await gm.getByLabel("Harm done").fill("6");
  await expectAccessible(gm);
  await button(gm.locator(".application"), "Correct").click();
  await expect(second.locator(".sw-card-amount")).toContainText("6");
  await expect(second.locator(".sw-card-rolls .sw-die")).toHaveText(["81"]);
  await button(second, "Apply").click();
  await expect.poll(() => woundsOf(gm, "Goblin 4")).toBe(1);
  await button(second, "Undo").click();
  await expect.poll(arrows).toEqual([1, 5]);
  await expect.poll(() => stateOf(gm, "Goblin 4")).toEqual(unhurt);

  const third = cardById(gm, await declare(gm, ALDITH, "Shortbow", "Goblin 4"));
  await run(gm, `await actor("Goblin 4").token.delete()`);
  await expect(third).toContainText("no longer there");
  await expect.poll(arrows).toEqual([1, 5]);
});

test("with 500 finished cards, selecting tokens and attacking redraws none of them", async ({ table }) => {
  const gm = await table.seat();
  await scriptDice(gm, 99);
  const model = await declare(gm, ALDITH, "Broadsword", "Goblin 1");
  await button(cardById(gm, model), "Ignore").click();
  await expect(cardById(gm, model)).toContainText("Applied");
  await run(
    gm,
    `const source = game.messages.get("${model}").toObject();
     const copies = Array.from({ length: 499 }, (_, index) => {
       const _id = foundry.utils.randomID();
       const system = { json: source.system.json.replaceAll(source._id, _id) };
       return { ...source, _id, system, timestamp: source.timestamp - 1 - index };
     });
     await ChatMessage.createDocuments(copies, { keepId: true });`,
  );
  await reload(gm);
  await expect(cards(gm)).toHaveCount(DRAWN_AT_FIRST);
  await run(gm, `window.drawn = new Set(); Hooks.on("renderChatMessageHTML", ({ id }) => drawn.add(id))`);
  for (const name of [ALDITH, CORVIN, "Goblin 1", "Goblin 2", "Goblin 3"]) await selectToken(gm, name);
  await scriptDice(gm, 21);
  const id = await declare(gm, ALDITH, "Broadsword", "Goblin 1");
  await button(cardById(gm, id), "Ignore").click();
  await button(cardById(gm, id), "Apply").click();
  await expect(cardById(gm, id)).toContainText("Applied");
  expect(await gm.evaluate("[...drawn]")).toEqual([id]);
});

test("offers come from a parry and from a move, lapse with the turn, and a switch cancels what waits", async ({
  table,
}) => {
  const gm = await table.seat();
  const fencer = await table.seat("Player 2");
  await run(gm, `await game.combats.contents[0].startCombat()`);
  await scriptDice(gm, 21);
  await scriptDice(fencer, 21, 22);
  const parried = await declare(gm, "Goblin 2", "Shortsword", CORVIN);
  await button(cardById(fencer, parried), /^Block with/)
    .first()
    .click();
  await button(cardById(fencer, parried), /^Riposte/).click();
  await expect(cardById(fencer, parried)).toContainText("Taken");
  await expect(lastCard(gm).locator(".sw-card-title")).toContainText("Riposte");
  const riposte = await lastCard(gm).locator(".sw-card").getAttribute("data-card");

  await setRuleset(gm, "edge");
  await expect.poll(() => statusOf(gm, riposte)).toBe("cancelled");
  await expect(button(cardById(fencer, parried), /^Riposte/)).toHaveCount(0);

  await run(gm, `const { token } = actor("Goblin 2"); await token.move({ x: token.x + 400, y: token.y })`);
  const offer = lastCard(fencer).locator("[data-command=take]").first();
  await expect(lastCard(fencer)).toContainText("Goblin 2 moves");
  await expect(offer).toBeEnabled();
  const notice = await lastCard(fencer).locator(".sw-card").getAttribute("data-card");
  await run(gm, `await game.combats.contents[0].nextTurn()`);
  await expect(cardById(fencer, notice)).toContainText("Lapsed");
});
