import { describe, expect, test } from "vitest";
import { GOBLIN, openTable, sit, SWORD, tokenNamed, type Globals } from "./fixture.ts";

describe.each([13, 14] as const)("documents in v%i", (generation) => {
  test("a fresh world gets the first adventure, once, with two heroes handed out", async () => {
    const { gm, url, errors } = await openTable(generation);
    const second = await sit(url, "Second GM");
    expect(second.game.scenes.map((scene: Globals) => scene.name)).toEqual(["Ambush"]);
    expect(gm.game.combat.turns.map((turn: Globals) => turn.name)).toEqual(["Ada", "Goblin 1", "Goblin 2"]);
    const player = await sit(url, "Player 2");
    expect(player.game.actors.filter((actor: Globals) => actor.isOwner)).toEqual([player.game.user.character]);
    expect(player.game.user.character.name).toBe("Bo");
    expect(errors).toEqual([]);
  });

  test("values are cast, rounded and clamped, and a dropped key is reported", async () => {
    const { gm, errors } = await openTable(generation);
    const ada = gm.game.actors.getName("Ada");
    await ada.update({ "system.health": "6.6", "system.luck": 1 });
    expect(ada.system).toMatchObject({ health: 7, doubled: 14 });
    expect(errors).toEqual([expect.stringContaining("luck")]);
    await ada.update({ system: { health: 99 } });
    expect(ada.system.health).toBe(20);
  });

  test("empty, invalid and vetoed updates resolve to undefined", async () => {
    const { gm, errors } = await openTable(generation);
    const ada = gm.game.actors.getName("Ada");
    expect(await ada.update({ "system.health": 10 })).toBeUndefined();
    expect(await ada.update({ "system.stance": "odd" })).toBeUndefined();
    expect(errors).toEqual([expect.stringContaining("system.stance: odd is not a valid choice")]);
    expect(() => ada.updateSource({ "system.health": "many" })).toThrow("finite number");
    gm.Hooks.once("preUpdateActor", () => false);
    expect(await ada.update({ "system.health": 1 })).toBeUndefined();
    expect(await ada.update({ "system.hp": 2 })).toBe(ada);
    expect(ada.system.health).toBe(2);
  });

  test("arrays are replaced, objects merge, and only this generation's deletion works", async () => {
    const { gm, url } = await openTable(generation);
    const ada = gm.game.actors.getName("Ada");
    await ada.update({ system: { tags: ["a", "b"], wounds: { arm: {}, leg: {} } } });
    await ada.update({ "system.tags.0": "c", "system.wounds.head.depth": 2 });
    expect(ada.system.tags).toEqual(["c"]);
    const old = { "system.wounds.-=arm": null };
    if (generation === 14) await expect(ada.update(old)).rejects.toThrow("deprecated");
    else expect(() => gm.foundry.data.operators).toThrow("not offered");
    await ada.update(generation === 13 ? old : { "system.wounds.arm": gm._del });
    expect(ada.system.wounds).toEqual({ leg: { depth: 1 }, head: { depth: 2 } });
    const only = { toe: { depth: 3 } };
    await ada.update(generation === 13 ? { "system.==wounds": only } : { "system.wounds": gm._replace(only) });
    await ada.setFlag("tiny", "mark", 1);
    await ada.unsetFlag("tiny", "mark");
    const reloaded = (await sit(url)).game.actors.getName("Ada");
    expect(reloaded.system.wounds).toEqual(only);
    expect(reloaded.flags).toEqual({ tiny: {} });
  });

  test("preparation runs in order and discards direct changes", async () => {
    const steps: string[] = [];
    const { gm } = await openTable(generation, ({ CONFIG, Actor, Item }) => {
      CONFIG.Actor.documentClass = class extends Actor {
        prepareBaseData() {
          steps.push("base");
        }
        prepareDerivedData() {
          steps.push(`derived ${this.system.doubled}`);
        }
      };
      CONFIG.Item.documentClass = class extends Item {
        prepareDerivedData() {
          steps.push(`item ${this.actor?.system.doubled}`);
        }
      };
    });
    const goblin = gm.game.actors.get(GOBLIN);
    const sword = goblin.items.get(SWORD);
    goblin.system.health = 1;
    sword.system.damage = 99;
    steps.length = 0;
    await goblin.update({ name: "Hob" });
    expect(steps.slice(0, 3)).toEqual(["base", "item undefined", "derived 20"]);
    expect(goblin.items.get(SWORD)).toBe(sword);
    expect(sword.system.damage).toBe(3);
  });

  test("effects change prepared data and statuses, never the source", async () => {
    const { gm, errors } = await openTable(generation);
    const ada = gm.game.actors.getName("Ada");
    const change = { key: "system.health", value: "3" };
    const shape =
      generation === 13 ? { changes: [{ ...change, mode: 2 }] } : { system: { changes: [{ ...change, type: "add" }] } };
    await ada.createEmbeddedDocuments("ActiveEffect", [{ name: "Blessed", ...shape }]);
    await ada.toggleStatusEffect("dead", { active: true });
    expect(await ada.toggleStatusEffect("dead", { active: true })).toBe(true);
    expect([ada.system.doubled, ada.toObject().system.health, [...ada.statuses]]).toEqual([26, 10, ["dead"]]);
    await ada.toggleStatusEffect("dead", { active: false });
    expect(ada.statuses.size).toBe(0);
    expect(errors).toEqual([]);
  });

  test("unlinked tokens share an id and a base, but not their wounds or items", async () => {
    const { gm, url, errors } = await openTable(generation);
    const [first, second] = [tokenNamed(gm, "Goblin 1").actor, tokenNamed(gm, "Goblin 2").actor];
    expect(first.id).toBe(second.id);
    expect(first.uuid).toBe(`Scene.scene00000000001.Token.token00000000002.Actor.${GOBLIN}`);
    expect(await first.update({ "system.health": 4 })).toBe(first);
    await first.items.get(SWORD).update({ name: "Bent", "system.damage": 1 });
    await second.items.get(SWORD).delete();
    const [club] = await second.createEmbeddedDocuments("Item", [{ name: "Club", type: "weapon" }]);
    await club.createEmbeddedDocuments("ActiveEffect", [{ name: "Heavy" }]);
    await gm.game.actors.get(GOBLIN).update({ "system.stance": "low" });
    for (const seat of [gm, await sit(url, "Player 1")]) {
      const [one, two] = [seat.fromUuidSync(first.uuid), await seat.fromUuid(second.uuid)];
      expect([one.system.health, two.system.health, one.system.stance]).toEqual([4, 10, "low"]);
      expect(one.items.toObject()).toMatchObject([{ name: "Bent", system: { damage: 1 } }]);
      expect(two.items.toObject()).toMatchObject([{ name: "Club", effects: [{ name: "Heavy" }] }]);
      expect(seat.game.actors.get(GOBLIN).items.get(SWORD).system.damage).toBe(3);
    }
    expect(tokenNamed(gm, "Goblin 1").actor).toBe(first);
    expect(errors).toEqual([]);
  });
});

test("pre-hooks run on the initiator; post-hooks and renders run everywhere", async () => {
  const { gm, url } = await openTable();
  const player = await sit(url, "Player 1");
  const seen: string[] = [];
  for (const [name, seat] of Object.entries({ gm, player })) {
    for (const hook of ["preCreateItem", "createItem"]) seat.Hooks.on(hook, () => void seen.push(`${name} ${hook}`));
  }
  const ada = gm.game.actors.getName("Ada");
  ada.apps.sheet = { render: () => seen.push("render"), close: () => seen.push("close") };
  await player.game.user.character.createEmbeddedDocuments("Item", [{ name: "Axe", type: "weapon" }]);
  await ada.delete();
  expect(seen.sort()).toEqual(["close", "gm createItem", "player createItem", "player preCreateItem", "render"]);
});

test("a stored document that fails validation is hidden, and can be repaired", async () => {
  const { gm } = await openTable();
  const entries = [{ _id: GOBLIN, system: { stance: "odd" } }];
  await gm.ask("write", { action: "update", documentName: "Actor", parent: [], pack: null, entries, options: {} });
  expect([gm.game.actors.get(GOBLIN), [...gm.game.actors.invalidDocumentIds]]).toEqual([undefined, [GOBLIN]]);
  await gm.game.actors.getInvalid(GOBLIN).update({ "system.stance": "low" });
  expect(gm.game.actors.get(GOBLIN).system.stance).toBe("low");
});

test("packs give index entries at once, documents later, and take edits only when unlocked", async () => {
  const { gm, url } = await openTable();
  const uuid = `Compendium.tiny.foes.Actor.${GOBLIN}`;
  const sword = await gm.fromUuid(`${uuid}.Item.${SWORD}`);
  expect(gm.fromUuidSync(uuid)).toEqual({ _id: GOBLIN, name: "Goblin", type: "npc", uuid });
  expect(() => gm.fromUuidSync(sword.uuid)).toThrow("synchronously");
  await expect(sword.update({ name: "Sabre" })).rejects.toThrow("locked");
  await gm.game.packs.get("tiny.foes").configure({ locked: false });
  await sword.update({ name: "Sabre" });
  const theirs = await (await sit(url, "Player 1")).fromUuid(sword.uuid);
  expect(theirs.name).toBe("Sabre");
  await expect(theirs.update({ name: "Mine" })).rejects.toThrow("permission");
});

test("importing an adventure again puts its documents back", async () => {
  const { gm, errors } = await openTable();
  await tokenNamed(gm, "Goblin 1").actor.update({ "system.health": 1 });
  await tokenNamed(gm, "Goblin 2").delete();
  await gm.game.actors.get(GOBLIN).createEmbeddedDocuments("Item", [{ name: "Club", type: "weapon" }]);
  await (await gm.fromUuid("Compendium.tiny.fights.Adventure.fight00000000002")).import();
  const health = gm.game.scenes.contents[0].tokens.map((token: Globals) => token.actor.system.health);
  expect([health, gm.game.actors.get(GOBLIN).items.size, errors]).toEqual([[10, 10, 10], 1, []]);
});

test("init has no users, documents or translations, and unknown members throw", async () => {
  const during: unknown[] = [];
  const { gm, errors } = await openTable(13, ({ game }) => {
    during.push(game.i18n.has("TINY.Hello"));
    during.push(game.user);
  });
  expect(during).toEqual([false]);
  expect(gm.game.i18n.format("TINY.Hello", { name: "Ada" })).toBe("Hello, Ada");
  gm.game.i18n.localize("TINY.Missing");
  expect(errors).toEqual([expect.stringContaining("game.user is not"), expect.stringContaining("TINY.Missing")]);
  expect(gm.game.dice3d).toBeUndefined();
  expect(() => gm.game.tours).toThrow("game.tours");
  expect(() => gm.CONFIG.ChatMessage.modes).toThrow("CONFIG.ChatMessage.modes");
});

test("a model's type and HTML fields must be declared in the manifest", async () => {
  const { url } = await openTable();
  const withModel = (type: string) =>
    sit(url, "Player 1", ({ CONFIG }) => (CONFIG.Item.dataModels[type] = CONFIG.Actor.dataModels.npc));
  await expect(withModel("spell")).rejects.toThrow('does not declare the Item type "spell"');
  await expect(withModel("weapon")).rejects.toThrow('htmlFields of Item "weapon": notes');
});
