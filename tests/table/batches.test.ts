import { describe, expect, test } from "vitest";
import { GOBLIN, openTable, sit, SWORD, tokenNamed, type Globals } from "./fixture.ts";

const MARK = { _id: "mark000000000001", name: "Mark", statuses: ["marked"] };

function hooksHeard({ Hooks }: Globals) {
  const heard: string[] = [];
  for (const verb of ["create", "update", "delete"])
    for (const kind of ["Actor", "Item", "Token", "ActiveEffect"]) Hooks.on(verb + kind, () => heard.push(verb + kind));
  return heard;
}

describe.each([13, 14] as const)("batches in v%i", (generation) => {
  test("one request updates many actors with their items and effects, and only the actors' hooks fire", async () => {
    const { gm, url, errors } = await openTable(generation);
    const [ada, goblin] = [gm.game.actors.getName("Ada"), gm.game.actors.get(GOBLIN)];
    const [heard, before] = [hooksHeard(gm), gm.writeCount()];
    await gm.Actor.updateDocuments([
      { _id: ada.id, "system.health": 3, effects: [MARK] },
      { _id: GOBLIN, items: [{ _id: SWORD, "system.damage": 9 }] },
    ]);
    expect([gm.writeCount() - before, heard]).toEqual([1, ["updateActor", "updateActor"]]);
    expect([ada.system.health, [...ada.statuses], ada.effects.has(MARK._id)]).toEqual([3, ["marked"], true]);
    expect(goblin.items.toObject()).toMatchObject([{ name: "Sword", system: { damage: 9 } }]);
    await ada.update(generation === 13 ? { "==effects": [] } : { effects: gm._replace([]) });
    expect([ada.statuses.size, (await sit(url)).game.actors.get(ada.id).effects.size, errors]).toEqual([0, 0, []]);
  });

  test("one request updates many tokens' deltas, with no actor's hook and no sheet redrawn", async () => {
    const { gm } = await openTable(generation);
    const goblins = ["Goblin 1", "Goblin 2"].map((name) => tokenNamed(gm, name));
    const [heard, before] = [hooksHeard(gm), gm.writeCount()];
    goblins[0].actor.apps.sheet = { render: () => heard.push("render") };
    const updates = goblins.map(({ id }, index) => ({ _id: id, "delta.system.health": index }));
    await gm.game.scenes.active.updateEmbeddedDocuments("Token", updates);
    expect([gm.writeCount() - before, heard]).toEqual([1, ["updateToken", "updateToken"]]);
    expect(goblins.map(({ actor }) => actor.system.doubled)).toEqual([0, 2]);
  });

  test("an unlinked token's items and effects cannot ride on another update", async () => {
    const token = tokenNamed((await openTable(generation)).gm, "Goblin 1");
    await expect(token.update({ "delta.effects": [MARK] })).rejects.toThrow("embedded documents");
    await expect(token.actor.update({ items: [{ _id: SWORD, name: "Bent" }] })).rejects.toThrow("embedded documents");
  });
});

test("modifyBatch is v14's, and writes everything in one request, or nothing", async () => {
  const old = (await openTable(13)).gm;
  expect(() => old.foundry.documents.modifyBatch).toThrow("not offered");
  const { gm, url } = await openTable(14);
  const goblins = ["Goblin 1", "Goblin 2"].map((name) => tokenNamed(gm, name).actor);
  const wound = (actor: Globals, health: number) => ({
    action: "update",
    documentName: "Actor",
    parent: actor.parent,
    updates: [{ _id: actor.id, "system.health": health }],
  });
  const mark = { action: "create", documentName: "ActiveEffect", parent: goblins[0], data: [MARK], keepId: true };
  const disarm = { action: "delete", documentName: "Item", parent: goblins[1], ids: [SWORD] };
  const { modifyBatch } = gm.foundry.documents;
  const [heard, before] = [hooksHeard(gm), gm.writeCount()];
  const written = await modifyBatch([...goblins.map((each) => wound(each, 4)), mark, disarm]);
  expect([gm.writeCount() - before, written[0]]).toEqual([1, [goblins[0]]]);
  expect(heard).toEqual(["updateActor", "updateActor", "createActiveEffect", "deleteItem"]);

  await expect(modifyBatch([wound(goblins[0], 1), mark])).rejects.toThrow("already exists");
  expect(await modifyBatch([wound(goblins[0], 1), wound(goblins[1], 4)])).toEqual([]);
  const reloaded = await sit(url);
  const stored = goblins.map(({ uuid }) => reloaded.fromUuidSync(uuid));
  expect(stored.map(({ system, effects, items }) => [system.health, effects.size, items.size])).toEqual([
    [4, 1, 1],
    [4, 0, 0],
  ]);
});
