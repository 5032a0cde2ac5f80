import { expect, test } from "vitest";
import type { Globals } from "../table/fixture.ts";
import { GENERATIONS, inOffice, openWorld } from "./world.ts";

async function give(actor: Globals, name: string, type: string, system: object) {
  return (await actor.createEmbeddedDocuments("Item", [{ name, type, system }]))[0];
}

function stacks(seat: Globals, names: string[], item: string) {
  return names.map((name) =>
    seat
      .actor(name)
      .items.filter((each: Globals) => each.name === item)
      .map(({ system }: Globals) => system.quantity),
  );
}

test.each(GENERATIONS)("part of a stack moves, merges, and bad amounts change nothing (v%i)", async (generation) => {
  const { gm, join, hero, ally } = await openWorld(generation);
  const [player, other] = [await join("Player 1"), await join("Player 2")];
  const darts = await give(player.actor(hero), "War dart", "weapon", { quantity: 10 });
  await player.commit([darts.actor], (exchange: Globals) => player.wield(exchange, darts.actor.uuid, darts.id));
  await player.giveItem(darts, player.actor(ally), 3);
  for (const amount of [0, -1, 11, 1.5, NaN])
    await expect(player.giveItem(darts, player.actor(ally), amount)).rejects.toThrow("Transfer.Amount");
  await other.idle();
  await expect(other.giveItem(other.actor(hero).items.get(darts.id), other.actor(ally), 1)).rejects.toThrow(
    "NotFallen",
  );
  expect(stacks(gm, [hero, ally], "War dart")).toEqual([[7], [3]]);
  await Promise.allSettled([
    player.giveItem(darts, player.actor(ally)),
    player.giveItem(darts, player.actor("Goblin 1")),
  ]);
  expect(stacks(gm, [hero, ally, "Goblin 1"], "War dart")).toEqual([[], [10], []]);
  expect(Object.values(gm.fighterOf(gm.actor(hero)).state.hands)).not.toContain(darts.id);
});

test("looting one goblin leaves the others their weapons and coins", async () => {
  const { gm, hero } = await openWorld();
  await gm.token("Goblin 1").baseActor.update({ "system.coins": 5 });
  const [goblin, { coins }] = [gm.actor("Goblin 1"), gm.actor(hero).system];
  const [weapon] = goblin.itemTypes.weapon;
  await gm.giveItem(weapon, gm.actor(hero));
  await gm.giveCoins(goblin, gm.actor(hero), 5);
  await expect(gm.giveCoins(goblin, gm.actor(hero), 1)).rejects.toThrow("Transfer.Amount");
  await expect(gm.giveItem(goblin.itemTypes.technique[0], gm.actor(hero))).rejects.toThrow("NotPortable");
  expect([goblin, gm.actor("Goblin 2")].map(({ items, system }) => [items.has(weapon.id), system.coins])).toEqual([
    [false, 0],
    [true, 5],
  ]);
  expect(gm.actor(hero).system.coins).toBe(coins + 5);
});

test("whichever write fails, the world's total is unchanged", async () => {
  const { gm, hero, ally, errors } = await openWorld();
  const outcomes = [];
  for (const writes of [0, 1, 2, 3, 4]) {
    const arrows = await give(gm.actor(hero), `Quiver ${writes}`, "projectile", { quantity: 12 });
    gm.failWrite(writes);
    await gm.giveItem(arrows, gm.actor(ally)).catch(() => undefined);
    outcomes.push(stacks(gm, [hero, ally], arrows.name));
  }
  const [kept, given] = [
    [[12], []],
    [[], [12]],
  ];
  expect(outcomes).toEqual([kept, kept, given, given, given]);
  expect(errors.splice(0)).toEqual([expect.stringContaining("The write failed")]);
});

test("a GM who drops out between the two writes leaves a gift that the next finishes once", async () => {
  const { gm, join, hero, ally, errors } = await openWorld();
  const [second, player] = [await join("Second GM"), await join("Player 1")];
  const rope = await give(player.actor(hero), "Cord", "gear", { quantity: 10 });
  await gm.idle();
  gm.Hooks.once("createItem", () => gm.leave());
  await player.giveItem(rope, player.actor(ally), 3);
  await inOffice(second);
  expect(stacks(second, [hero, ally], "Cord")).toEqual([[7], [3]]);
  expect(errors.splice(0)).toEqual([expect.stringContaining("not connected")]);
});

test("coins that are given in tenths add up", async () => {
  const { gm, hero, ally } = await openWorld();
  const [giver, taker] = [gm.actor(hero), gm.actor(ally)];
  await giver.update({ "system.coins": 13 });
  await taker.update({ "system.coins": 0 });
  for (const amount of [0.1, 0.2]) await gm.giveCoins(giver, taker, amount);
  expect([giver.system.coins, taker.system.coins]).toEqual([12.7, 0.3]);
});

test("in a fight a player's gift needs reach, and only the receiver's player is told", async () => {
  const { gm, join, hero, ally } = await openWorld();
  const [player, other] = [await join("Player 1"), await join("Player 2")];
  const cord = await give(player.actor(hero), "<b>Cord</b>", "gear", { quantity: 10 });
  await player.actor(hero).update({ "system.coins": 5 });
  const { x, y } = gm.token(hero);
  await gm.token(ally).update({ x: x + 300, y });
  await gm.game.combat.startCombat();
  await gm.idle();
  const before = gm.game.messages.size;
  await expect(player.giveItem(cord, player.actor(ally), 3)).rejects.toThrow("TooFar");
  await expect(player.giveCoins(player.actor(hero), player.actor(ally), 1)).rejects.toThrow("TooFar");
  await gm.giveItem(gm.actor(hero).items.get(cord.id), gm.actor(ally), 1);
  await gm.token(ally).update({ x: x + 100, y }, gm.ownWrite());
  await player.giveItem(cord, player.actor(ally), 3);
  expect(stacks(gm, [hero, ally], cord.name)).toEqual([[6], [4]]);
  const told = gm.game.messages.contents.slice(before);
  expect(told.map(({ content, whisper }: Globals) => [content, whisper])).toEqual([
    [`<p>${ally} receives &lt;b&gt;Cord&lt;/b&gt; from ${hero}.</p>`, [other.game.user.id]],
    [`<p>${ally} receives &lt;b&gt;Cord&lt;/b&gt; × 3 from ${hero}.</p>`, [other.game.user.id]],
  ]);
});

test("whatever a hero was shipped with joins its like from the compendium, but for armour and single weapons", async () => {
  const { gm, ally } = await openWorld();
  const actor = gm.actor(ally);
  const packs = gm.game.packs.filter((pack: Globals) => pack.documentName === "Item");
  const shipped = (await Promise.all(packs.map((pack: Globals) => pack.getDocuments()))).flat();
  const joined = [];
  for (const own of actor.items.filter(gm.isPortable)) {
    const [like, had] = [shipped.find(({ name }) => name === own.name), own.system.quantity];
    const stack = await gm.joinStack(like, actor);
    const staysApart = own.type === "armor" || (own.type === "weapon" && had === 1);
    expect([own.name, stack?.system.quantity]).toEqual([own.name, staysApart ? undefined : had + like.system.quantity]);
    if (stack) joined.push(own.type);
  }
  expect(joined).toContain("gear");
});
