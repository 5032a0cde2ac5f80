import { describe, expect, test } from "vitest";
import { viewOf } from "../../module/chat/view/card-view.ts";
import { MIGRATIONS, type Migration, type StoredSystem } from "../../module/data/migrations.ts";
import { DATA_VERSION } from "../../module/data/version.ts";
import { seat } from "../chat/memory-world.ts";
import { english } from "../support/fight.ts";
import type { Globals } from "../table/fixture.ts";
import { GENERATION, GENERATIONS, harmOf, inOffice, openWorld, until, watchWrites } from "./world.ts";
import versionOne from "./worlds/version-1.json" with { type: "json" };

const SAVED_WORLDS = [versionOne];

function renaming(from: string, to: string) {
  return (system: StoredSystem) => {
    if (from in system) system[to] = system[from];
    delete system[from];
  };
}

/** A format that never was, in which coins were a purse and strike modes were uses. */
const RENAMES: Migration = {
  version: DATA_VERSION + 1,
  Actor: renaming("purse", "coins"),
  Item: renaming("uses", "modes"),
  ChatMessage: renaming("story", "json"),
};

function beforeRenames(world: object) {
  const renamed = JSON.stringify(world).replaceAll('"coins":', '"purse":').replaceAll('"modes":', '"uses":');
  return JSON.parse(renamed.replaceAll('"json":', '"story":'));
}

function writeRaw(gm: Globals, action: string, documentName: string, entries: object[], pack: string | null = null) {
  return gm.ask("write", { action, documentName, entries, options: {}, parent: [], pack });
}

/** Puts records straight into the store, in place of the sample fight. Gives a function that launches the world. */
async function restore(world: Record<string, object[]>, later: Migration[], generation = GENERATION) {
  const migrations = [...MIGRATIONS, ...later];
  const { gm: first, join, errors } = await openWorld(generation, { cards: true });
  first.leave();
  let gm = await inOffice(await join("Gamemaster", migrations));
  for (const name of ["Combat", "Scene", "Actor", "Item"]) {
    await gm[name].deleteDocuments(gm.game[`${name.toLowerCase()}s`].map(({ id }: Globals) => id));
  }
  await gm.idle();
  for (const [name, records] of Object.entries(world)) {
    if (name !== "Setting") await writeRaw(gm, "create", name, records);
  }
  for (const { key, value } of world.Setting as Globals[]) await gm.changeSetting(key.split(".")[1], JSON.parse(value));
  async function launch(prepare?: (gm: Globals) => void) {
    gm.leave();
    gm = await join("Gamemaster", migrations);
    const writes = watchWrites(gm);
    prepare?.(gm);
    return { gm: await inOffice(gm), writes };
  }
  return { gm, launch, errors };
}

function storedText({ game }: Globals) {
  return JSON.stringify(
    [game.actors, game.items, game.scenes, game.messages].map(({ stored }) => [...stored.values()]),
  );
}

function expectWhole(gm: Globals) {
  const goblin = gm.actor("Goblin 1");
  const modes = Object.values(goblin.items.getName("Notched axe").system.modes) as Globals[];
  const original = gm.actor("Goblin 2").itemTypes.weapon[0].system.modes;
  expect([harmOf(goblin), goblin.system.coins, modes[0].impact.modifier]).toEqual([3, 17, 4]);
  expect(modes.length).toBe(Object.keys(original).length);
  expect([harmOf(gm.actor("Goblin 2")), [...gm.actor("Goblin 2").statuses]]).toEqual([0, ["grappled"]]);
  expect(Object.keys(gm.game.items.getName("Spear").system.modes).length).toBeGreaterThan(1);
  expect([gm.game.actors.size, gm.game.items.size]).toEqual([versionOne.Actor.length, versionOne.Item.length]);
}

const SAVED_STATUSES = ["undone", "applied", "waiting"];

function cardsIn({ game, card }: Globals) {
  return game.messages.contents.toSorted((a, b) => a.timestamp - b.timestamp).map(({ id }: Globals) => card(id));
}

function statuses(gm: Globals) {
  return cardsIn(gm).map(({ status }: Globals) => status);
}

test("there is a saved world for every earlier format", () => {
  expect(SAVED_WORLDS).toHaveLength(DATA_VERSION - 1);
});

describe.each(GENERATIONS)("in v%i", (generation) => {
  test.each(SAVED_WORLDS)("saved world %$ opens whole, and its fight goes on", async (world) => {
    const { gm } = await (await restore(world, [], generation)).launch();
    expectWhole(gm);
    expect([gm.setting("dataVersion"), gm.actor("Aldith Marr").system.version]).toEqual([DATA_VERSION, DATA_VERSION]);
    const [combat] = gm.game.combats;
    await combat.nextRound();
    expect([combat.round, gm.notices]).toEqual([2, []]);
  });

  test.each(SAVED_WORLDS)("the cards of saved world %$ open, and can be finished and undone", async (world) => {
    const { gm } = await (await restore(world, [], generation)).launch();
    const [, applied, waiting] = cardsIn(gm);
    const views = cardsIn(gm).map((card: Globals) => viewOf(card, seat("gm"), english));
    expect(views).toMatchObject(SAVED_STATUSES.map((state) => ({ state, actor: { name: expect.any(String) } })));
    expect(views[2].question.options.length).toBeGreaterThan(1);
    const hero = gm.actor("Aldith Marr");
    const harm = harmOf(hero);

    await gm.press(applied.id, "undo");
    expect(harmOf(hero)).toBe(harm - 2);
    gm.scriptDice([19, 19, 19]);
    await gm.press(waiting.id, "answer", { key: "response", answer: "none" });
    await gm.press(waiting.id, "apply");
    expect([harmOf(hero), statuses(gm), gm.notices]).toEqual([harm - 1, ["undone", "undone", "applied"], []]);
  });

  test("an upgrade reaches actors, items, tokens, cards and unlocked packs, and a second changes nothing", async () => {
    const old = beforeRenames(SAVED_WORLDS.at(-1) ?? {});
    const { gm: before, launch } = await restore(old, [RENAMES], generation);
    const spear = old.Item.find(({ name }: Globals) => name === "Spear");
    await before.game.packs.get("strikeworks.gear").configure({ locked: false });
    await writeRaw(before, "create", "Item", [spear], "strikeworks.gear");
    const { gm } = await launch();
    expect(storedText(gm)).not.toMatch(/"(purse|uses|story)"/);
    expect(gm.game.packs.get("strikeworks.gear").stored.get(spear._id).system).toMatchObject({
      version: RENAMES.version,
      modes: spear.system.uses,
    });
    expect([gm.setting("dataVersion"), statuses(gm)]).toEqual([RENAMES.version, SAVED_STATUSES]);
    expect(gm.token("Goblin 1").toObject().delta.system).not.toHaveProperty("attributes");
    await gm.changeSetting("dataVersion", DATA_VERSION);
    const second = await launch();
    expectWhole(second.gm);
    expect(second.writes).toEqual([]);
  });
});

test("an upgrade that fails part way says so, and is finished at the next launch", async () => {
  const { launch } = await restore(beforeRenames(SAVED_WORLDS.at(-1) ?? {}), [RENAMES]);
  const { gm } = await launch((next) => next.failWrite(0));
  expect([gm.setting("dataVersion"), gm.notices]).toEqual([
    SAVED_WORLDS.length,
    [expect.stringContaining("could not be upgraded")],
  ]);
  expectWhole(gm);
  const next = await launch();
  expectWhole(next.gm);
  expect(next.writes).toEqual(versionOne.Actor.map(() => "updateActor"));
  expect(storedText(next.gm)).not.toMatch(/"(purse|uses)"/);
});

/** An item as format 1 stored it. */
function oldItem(id: string, name: string, type: string, system: object) {
  return { _id: id.padEnd(16, "0"), name, type, system: { version: 1, slug: "", ...system } };
}

test.each(GENERATIONS)("ids that stood for skills and actions become slugs (v%i)", async (generation) => {
  const world: Globals = structuredClone(versionOne);
  const [hers, his] = ["hers", "his"].map((id, index) => oldItem(id, "Juggling", "skill", { level: 60 + 20 * index }));
  const clubs = oldItem("clubs", "Clubs", "weapon", { weight: 0.1 + 0.2, modes: { toss: { skill: hers._id } } });
  const steps = [{ do: "contest", with: hers._id, against: his._id }];
  const trick = oldItem("trick", "Trick", "action", { steps });
  const saved = oldItem("saved", "Saved", "action", { slug: "saved" });
  const style = oldItem("style", "Street", "style", { actions: [trick._id, saved._id] });
  const [aldith, goblin] = ["Aldith Marr", "Goblin"].map((name) => world.Actor.find((each) => each.name === name));
  aldith.items.push(hers, clubs, oldItem("twin", "Juggling", "skill", { level: 5 }));
  aldith.system.coins = 13 - 0.1 - 0.2;
  goblin.items.push(his);
  world.Item.push(trick, saved, style, ...Array.from({ length: 150 }, (_, n) => oldItem(`n${n}x`, "Nail", "gear", {})));

  const { gm } = await (await restore(world, [], generation)).launch();
  const [hero, foe] = [gm.actor("Aldith Marr"), gm.actor("Goblin 2")];
  expect(gm.fighterOf(hero).skills).toMatchObject({ juggling: 60, "juggling-2": 5, [hers._id]: 60 });
  expect(gm.fighterOf(foe).skills).toMatchObject({ juggling: 80 });
  expect(hero.items.get(clubs._id).system).toMatchObject({ weight: 0.3, modes: { toss: { skill: "juggling" } } });
  expect(gm.game.items.get(trick._id).system).toMatchObject({
    slug: trick._id,
    edited: false,
    steps: [{ with: "juggling", against: "juggling" }],
  });
  expect(gm.game.items.get(style._id).system.actions).toEqual([trick._id, "saved"]);
  expect(storedText(gm)).not.toContain("12.700");
  expect([hero.system.coins, gm.notices]).toEqual([12.7, []]);
  expect(gm.writeCount()).toBeLessThan(40);
});

test("data from a newer version is left untouched, with a message", async () => {
  const newer = JSON.stringify(SAVED_WORLDS.at(-1)).replaceAll(`"version":${SAVED_WORLDS.length}`, '"version":99');
  const { gm: before, launch } = await restore(JSON.parse(newer), []);
  await before.changeSetting("dataVersion", 99);
  await before.changeSetting("contentVersion", "99.0.0");
  const { gm, writes } = await launch();
  await gm.actor("Goblin 1").update({ "system.coins": 0 });
  await gm.game.items.getName("Spear").update({ "system.weight": 1 });
  expect([writes, gm.setting("dataVersion")]).toEqual([[], 99]);
  expect(gm.notices).toEqual(Array(3).fill(expect.stringContaining("newer version of Strikeworks")));
});

test("a shipped action follows the compendium on an upgrade, unless its rules were edited", async () => {
  const { gm: before, join, hero } = await openWorld();
  const actions = await before.game.packs.get("strikeworks.actions").getDocuments();
  const shipped = actions.find(({ system }: Globals) => system.steps.length > 0 && !system.limit).toObject();
  const stale = (name: string) => ({ ...shipped, name, system: { ...shipped.system, steps: [] } });
  for (const owner of [hero, "Goblin 1"]) {
    const [kept, edited] = await before.actor(owner).createEmbeddedDocuments("Item", [stale("Kept"), stale("Edited")]);
    await kept.update({ system: { ...kept.toObject().system, specialty: "rapier" } });
    await edited.update({ "system.limit": "fight" });
  }
  await before.changeSetting("contentVersion", "0.0.1");
  before.leave();
  const gm = await join("Gamemaster");
  await until(() => expect(gm.setting("contentVersion")).toBe(gm.game.system.version));
  for (const { items } of [gm.actor(hero), gm.actor("Goblin 1")]) {
    expect(items.getName("Kept").system).toMatchObject({ steps: shipped.system.steps, specialty: "rapier" });
    expect(items.getName("Edited").system).toMatchObject({ steps: [], limit: "fight" });
  }
});
