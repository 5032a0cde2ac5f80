import { describe, expect, test } from "vitest";
import type { Globals } from "../table/fixture.ts";
import { GENERATIONS, harmOf, openWorld, place, until } from "./world.ts";

describe.each(GENERATIONS)("in v%i", (generation) => {
  test("a portrait stays upright and keeps its facing, which only a deliberate turn changes", async () => {
    const { gm, hero } = await openWorld(generation);
    const token = gm.token(hero);
    const facing = () => gm.fighterOf(token.actor).position.facing;
    expect([token.lockRotation, facing()]).toEqual([true, 270]);
    await token.move({ x: token.x - 100 }, { method: "dragging", autoRotate: true });
    expect(facing()).toBe(270);
    await token.update({ rotation: 45 });
    expect(facing()).toBe(45);

    // Tokens that were stored unlocked: only a picture of the user's own may turn.
    await token.update({ lockRotation: false });
    expect(token.lockRotation).toBe(true);
    await token.update({ "texture.src": "worlds/own/from-above.webp" });
    expect([token.lockRotation, facing()]).toEqual([false, 45]);
    await gm.changeSetting("useFacing", false);
    await token.move({ x: token.x + 100 }, { method: "dragging", autoRotate: true });
    expect([token.rotation, facing()]).toEqual([270, null]);
  });

  test("the health bar deals damage and heals on cards, and sets health without one", async () => {
    const { gm, join, hero } = await openWorld(generation, { cards: true });
    await gm.changeSetting("autoApply", true);
    const goblin = gm.actor("Goblin 1");
    const type = async (actor: Globals, value: number, isDelta: boolean) => {
      await actor.modifyTokenAttribute("health", value, isDelta);
      await gm.idle();
      return [harmOf(actor), gm.game.messages.size];
    };
    expect(gm.token("Goblin 1").getBarAttribute("bar1").editable).toBe(true);
    expect(await type(goblin, -3, true)).toEqual([3, 1]);
    expect(await type(goblin, 3, true)).toEqual([0, 2]);
    expect(await type(goblin, goblin.system.health.max - 5, false)).toEqual([5, 2]);
    expect(await type(goblin, -2.5, true)).toEqual([5, 2]);
    expect(gm.notices).toEqual([expect.stringContaining("whole number")]);
    expect(await type(goblin, 999, false)).toEqual([0, 2]);
    await type(goblin, 0, false);
    expect(goblin.statuses.has("down")).toBe(true);
    expect(await type(goblin, 4, true)).toEqual([goblin.system.health.max - 4, 3]);
    expect(await type((await join("Player 1")).actor(hero), -2, true)).toEqual([2, 3]);
  });

  test("Foundry's special statuses all point at something, and only Invisible is a condition", async () => {
    const { gm } = await openWorld(generation);
    const offered = gm.CONFIG.statusEffects.map(({ id }: Globals) => id);
    expect(offered).toEqual(expect.arrayContaining(Object.values(gm.CONFIG.specialStatusEffects)));
    expect([offered.includes("blind"), new Set(offered).size]).toEqual([false, offered.length]);
    const goblin = gm.actor("Goblin 1");
    for (const id of ["invisible", "fly"]) await goblin.toggleStatusEffect(id, { active: true });
    await gm.idle();
    expect([...goblin.statuses]).toEqual(["invisible", "fly"]);
    expect(Object.keys(gm.fighterOf(goblin).state.conditions)).toEqual(["invisible"]);
  });
});

test("heroes can see and every fighter shows a bar, unless their creator says otherwise", async () => {
  const { gm, hero } = await openWorld();
  const made = await gm.Actor.createDocuments([
    { name: "Ada", type: "character" },
    { name: "Thug", type: "npc" },
    { name: "Mole", type: "character", prototypeToken: { sight: { enabled: false }, displayBars: 0 } },
  ]);
  const looks = [gm.actor(hero), ...made].map(({ prototypeToken }) => [
    prototypeToken.sight.enabled,
    prototypeToken.displayBars,
    prototypeToken.lockRotation,
  ]);
  expect(looks).toEqual([
    [true, 50, true],
    [true, 50, true],
    [false, 40, true],
    [false, 0, true],
  ]);
});

test("a token's sheet is redrawn when its delta is written", async () => {
  const { gm } = await openWorld();
  const token = await place(gm, gm.token("Goblin 1").baseActor, {});
  const drawn: number[] = [];
  token.actor.apps.sheet = { render: () => drawn.push(token.actor.system.coins) };
  await token.update({ "delta.system.coins": 7 });
  expect(drawn).toEqual([7]);
});

test("a combatant is hidden and revealed with its token", async () => {
  const { gm, join } = await openWorld();
  const player = await join("Player 1");
  for (const hidden of [true, false]) {
    await gm.token("Goblin 1").update({ hidden });
    await until(() => expect(player.token("Goblin 1").combatant.visible).toBe(!hidden));
  }
});

test("tokens that would share a name are numbered, however they arrive", async () => {
  const { gm, hero } = await openWorld();
  const map = gm.game.scenes.active;
  const names = async (tokens: object[], options = {}) =>
    (await map.createEmbeddedDocuments("Token", tokens, options)).map(({ name }: Globals) => name);
  const named = (name: string) => ({ ...gm.token("Goblin 1").toObject(), name });
  expect(await names(["Rat", "Rat", "Rat 2", "Rat 7", "Rat"].map(named))).toEqual([
    "Rat",
    "Rat 2",
    "Rat 3",
    "Rat 7",
    "Rat 8",
  ]);
  expect(await names([named("Rat 2"), gm.token(hero).toObject()])).toEqual(["Rat 9", hero]);
  expect(await names([named("Rat 2")], { isUndo: true })).toEqual(["Rat 2"]);
});
