import { describe, expect, test } from "vitest";
import type { Globals } from "../table/fixture.ts";
import { GENERATIONS, grapple, harmOf, hurt, openWorld, place, planHarm, until, watchWrites } from "./world.ts";

describe.each(GENERATIONS)("in v%i", (generation) => {
  test("only the goblin that was hit is hurt, whatever scene the GM is on", async () => {
    const { gm } = await openWorld(generation);
    const plan = JSON.parse(JSON.stringify(planHarm(gm, gm.actor("Goblin 3"), 2)));
    const [clearing, road] = [gm.game.scenes.active, await gm.Scene.create({ name: "Road" })];
    await road.activate();
    await gm.carryOut(plan);
    await gm.carryOut(plan);
    const base = gm.token("Goblin 3").baseActor;
    await place(gm, base, { name: "Goblin 5" }, clearing);
    expect([1, 2, 3, 4, 5].map((number) => harmOf(gm.actor(`Goblin ${number}`)))).toEqual([0, 0, 2, 0, 0]);
    expect(harmOf(base)).toBe(0);
    expect(gm.sceneAround([gm.actor("Goblin 3").uuid]).fighters).toHaveLength(7);
  });

  test("a fall shows on the token and the tracker, and its inverse takes all of it back", async () => {
    const { gm, hero } = await openWorld(generation);
    for (const name of ["Goblin 1", hero]) {
      const [actor, { combatant }] = [gm.actor(name), gm.token(name)];
      await hurt(gm, actor, 2);
      const before = gm.fighterOf(actor).state;
      const plan = planHarm(gm, actor, actor.system.health.value);
      await gm.carryOut(plan);
      expect([[...actor.statuses], combatant.defeated]).toEqual([["down"], true]);
      await gm.carryOut(gm.planWrites(gm.sceneAround([actor.uuid]), plan.inverse));
      expect([[...actor.statuses], combatant.defeated, gm.fighterOf(actor).state]).toEqual([[], false, before]);
    }
  });

  test("a token can put away what its base actor holds", async () => {
    const { gm } = await openWorld(generation);
    const goblin = gm.actor("Goblin 1");
    const [held] = Object.values(gm.fighterOf(goblin).state.hands);
    await gm.commit([goblin], (exchange: Globals) => gm.stow(exchange, goblin.uuid, held));
    expect(Object.values(gm.fighterOf(goblin).state.hands)).not.toContain(held);
    expect(Object.values(gm.fighterOf(gm.actor("Goblin 2")).state.hands)).toContain(held);
  });

  test("a new character is linked, friendly and can punch; a new NPC is unlinked", async () => {
    const { gm } = await openWorld(generation);
    const [hero, thug] = await gm.Actor.createDocuments([
      { name: "Ada", type: "character" },
      { name: "Thug", type: "npc" },
    ]);
    expect(hero.items.map(({ name }: Globals) => name).sort()).toEqual(["Kick", "Punch"]);
    expect([gm.fighterOf(hero).side, gm.fighterOf(thug).side]).toEqual(["heroes", "foes"]);
    await hurt(gm, (await place(gm, hero, {})).actor, 3);
    await hurt(gm, (await place(gm, thug, {})).actor, 3);
    const road = await gm.Scene.create({ name: "Road" });
    expect(harmOf((await place(gm, hero, {}, road)).actor)).toBe(3);
    expect(harmOf((await place(gm, thug, {}, road)).actor)).toBe(0);
  });

  test("a status icon sets and clears its condition once, with the owner in two tabs", async () => {
    const { gm, join, hero } = await openWorld(generation);
    const [player, secondTab] = [await join("Player 1"), await join("Player 1")];
    const writes = watchWrites(gm);
    for (const active of [true, false]) {
      await player.actor(hero).toggleStatusEffect("prone", { active });
      for (const seat of [player, secondTab, gm]) await seat.idle();
      expect("prone" in gm.fighterOf(gm.actor(hero)).state.conditions).toBe(active);
    }
    expect(writes).toEqual(["createActiveEffect", "updateActor", "deleteActiveEffect", "updateActor"]);
  });
});

test("an interrupted plan resumes on top of what changed meanwhile, and skips what is gone", async () => {
  const { gm, hero } = await openWorld();
  const [first, second, third] = [gm.actor(hero), gm.actor("Goblin 1"), gm.actor("Goblin 2")];
  const scene = gm.sceneAround([first.uuid]);
  const blows = [first, second, third].flatMap((actor) =>
    scene.ruleset.setHarm(gm.fighterOf(actor), 3 / actor.system.health.max),
  );
  const plan = gm.planWrites(scene, [...blows, { kind: "move", who: second.uuid, dx: 5, dy: 0, turn: 90 }]);
  const { x } = gm.token("Goblin 1");
  const moves: boolean[] = [];
  gm.Hooks.on("moveToken", (_token: Globals, _movement: Globals, options: Globals) =>
    moves.push(gm.isOwnWrite(options)),
  );
  gm.failWrite(1);
  await expect(gm.carryOut(plan)).rejects.toThrow();
  const { max } = second.system.health;
  await hurt(gm, second, max - 3);
  await gm.token("Goblin 2").delete();
  await gm.carryOut(plan);
  await gm.carryOut(plan);
  expect([harmOf(first), harmOf(second), second.statuses.has("down")]).toEqual([3, max, true]);
  expect([gm.token("Goblin 1").x, gm.token("Goblin 1").rotation, moves]).toEqual([x + 100, 180, [true]]);
});

test("a vetoed write is reported by the token's name", async () => {
  const { gm } = await openWorld();
  gm.Hooks.once("preUpdateActor", () => false);
  await expect(hurt(gm, gm.actor("Goblin 1"), 1)).rejects.toThrow("Documents.NotWritten Goblin 1");
});

test("a player's edit to another's fighter is refused whole", async () => {
  const { gm, join, hero } = await openWorld();
  const player = await join("Player 1");
  const actors = [player.actor(hero), player.actor("Goblin 1")];
  const trip = (exchange: Globals) => actors.forEach(({ uuid }) => exchange.afflict(uuid, "prone"));
  await expect(player.commit(actors, trip)).rejects.toThrow("Documents.NotYours");
  await gm.idle();
  expect(gm.actor(hero).statuses.size).toBe(0);
});

test.each(GENERATIONS)("an Active Effect counts, and a weaker body can fall by it (v%i)", async (generation) => {
  const { gm, hero } = await openWorld(generation);
  const actor = gm.actor(hero);
  await hurt(gm, actor, actor.system.health.max - 1);
  const changes = [{ key: "system.attributes.endurance", mode: 5, value: "3" }];
  await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Fever", changes }]);
  await gm.idle();
  expect([gm.fighterOf(actor).attributes.endurance, actor.statuses.has("down")]).toEqual([3, true]);
});

test("a hold ends when either token or actor is deleted, or the GM clears its icon", async () => {
  const { gm, hero, ally } = await openWorld();
  const held = (name: string) => gm.actor(name).statuses.has("grappled");
  const cases: [string, string, () => Promise<unknown>, string][] = [
    [hero, "Goblin 1", () => gm.actor("Goblin 1").toggleStatusEffect("grappled", { active: false }), hero],
    [hero, "Goblin 1", () => gm.token("Goblin 1").delete(), hero],
    [hero, "Goblin 2", () => gm.token(hero).delete(), "Goblin 2"],
    ["Goblin 2", ally, () => gm.actor(ally).delete(), "Goblin 2"],
  ];
  for (const [holder, partner, end, left] of cases) {
    await grapple(gm, gm.actor(holder), gm.actor(partner));
    expect([held(holder), held(partner)]).toEqual([true, true]);
    await end();
    await until(() => expect([held(left), gm.fighterOf(gm.actor(left)).state.relations]).toEqual([false, {}]));
    await gm.idle();
  }
});

test("bad numbers are refused by name, and numerals are read as numbers", async () => {
  const { gm, errors } = await openWorld();
  const club = await gm.Item.create({
    name: "Club",
    type: "weapon",
    system: { modes: { swing: { impact: { modifier: "7" } } } },
  });
  for (const [field, value] of [
    ["modifier", "lots"],
    ["dice", 21],
    ["sides", 1000],
  ]) {
    expect(await club.update({ [`system.modes.swing.impact.${field}`]: value })).toBeUndefined();
    expect(errors.splice(0)).toEqual([expect.stringContaining(`modes.swing.impact.${field}: must be`)]);
  }
  expect(club.system.modes.swing.impact).toMatchObject({ dice: 1, sides: 6, modifier: 7 });
});

test("range counts height truly, whatever the pixels and the units", async () => {
  const { gm } = await openWorld();
  const goblin = gm.token("Goblin 1").baseActor;
  const range = async (grid: { size: number; distance: number; units: string }, away: number, elevation: number) => {
    const map = await gm.Scene.create({ name: "Cliff", grid: { type: 0, ...grid } });
    const x = (away / grid.distance) * grid.size;
    const tokens = [await place(gm, goblin, {}, map), await place(gm, goblin, { x, elevation }, map)];
    const scene = gm.sceneAround(tokens.map(({ actor }) => actor.uuid));
    return gm.distanceBetween(scene, ...scene.fighters);
  };
  for (const size of [50, 140]) {
    expect(await range({ size, distance: 5, units: "ft" }, 30, 40)).toBeCloseTo(50);
    expect(await range({ size, distance: 5, units: "ft" }, 30, 5)).toBeCloseTo(30.4, 1);
  }
  expect(await range({ size: 100, distance: 1.5, units: "m" }, 9, 12)).toBeCloseTo(49.2, 1);
  expect(await range({ size: 100, distance: 1, units: "squares" }, 6, 8)).toBeCloseTo(50);
});

test("a fighter goes by the token's name, and a hidden bystander is left out", async () => {
  const { gm, hero } = await openWorld();
  const spy = await gm.Actor.create({ name: "Vampire Spy", type: "npc" });
  const beggar = await place(gm, spy, { name: "Beggar" });
  await place(gm, spy, { name: "Lurker", hidden: true });
  const seen = JSON.stringify(gm.sceneAround([gm.actor(hero).uuid]).fighters);
  expect([gm.fighterOf(beggar.actor).name, /Vampire|Lurker/.test(seen), seen.includes("Beggar")]).toEqual([
    "Beggar",
    false,
    true,
  ]);
});

test("a home-made body reaches every seat at once, and those who join later", async () => {
  const { gm, join } = await openWorld();
  const early = await join("Player 1");
  const locations = [{ id: "goo", name: "Goo", weight: 1, shock: 1, bleeding: "none" }];
  await gm.actor("Goblin 1").update({ "system.bodyPlan": "ooze" });
  await gm.changeSetting("bodyPlans", [
    { id: "ooze", zones: [{ id: "all", numbers: 1, parts: [{ id: "mass", role: "torso", locations }] }] },
  ]);
  await early.idle();
  for (const seat of [early, await join("Player 2")])
    expect(seat.fighterOf(seat.actor("Goblin 1")).body.id).toBe("ooze");
});
