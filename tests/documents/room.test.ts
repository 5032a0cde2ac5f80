import { describe, expect, test, vi } from "vitest";
import { MOST_WALLS } from "../../module/rules/space/terrain.ts";
import { english } from "../support/fight.ts";
import { declare, finish, hit, resolve } from "./cards.ts";
import { GENERATION, GENERATIONS, harmOf, openWorld, place } from "./world.ts";

const GOBLIN = "Goblin 1";
/** From the top of the map to the bottom, half-way between the hero at x = 200 and the goblin at x = 700. */
const ACROSS = [500, 0, 500, 1000];
const WEST_OF_GOBLIN = [700, 0, 700, 1000];
const AROUND_GOBLIN = [{ type: "rectangle", x: 600, y: 300, width: 300, height: 300 }];
const ROUGH = { type: "modifyMovementCost", system: { difficulties: { walk: 2 } } };
const DARK = { type: "adjustDarknessLevel", system: { mode: 0, modifier: 1 } };

/** A hero and a goblin five squares apart on one row, with nobody near. */
async function openRoom(generation = GENERATION, options = {}) {
  const world = await openWorld(generation, options);
  const { gm, hero } = world;
  const map = gm.game.scenes.active;
  const places = { [hero]: { x: 200, y: 400 }, [GOBLIN]: { x: 700, y: 400 } };
  await map.updateEmbeddedDocuments(
    "Token",
    map.tokens.contents.map(({ id, name }, index) => ({ _id: id, ...(places[name] ?? { x: index * 100, y: 900 }) })),
  );
  /** What the rules make of the way from one token to another. */
  const look = (from = gm.token(hero), to = gm.token(GOBLIN)) => {
    const scene = gm.sceneAround([from.actor.uuid, to.actor.uuid]);
    const [one, other] = scene.fighters;
    const space = gm.spaceIn(scene);
    return {
      ...gm.situationOf(scene, one, other),
      walledOff: space.isWalledOff(one.position, other.position),
      feet: space.path(one.position, other.position)?.feet,
      light: space.lightAt(other.position),
    };
  };
  const add = async (kind, data, to = map) => (await to.createEmbeddedDocuments(kind, [data]))[0];
  const addRegion = (behavior, more = {}) =>
    add("Region", { name: "Patch", shapes: AROUND_GOBLIN, behaviors: [behavior], ...more });
  return { ...world, map, look, add, addRegion };
}

describe("walls", () => {
  test.each(GENERATIONS)("each kind stops what it should in v%i", async (generation) => {
    const { gm, hero, look, add } = await openRoom(generation);
    const stops = async (...walls) => {
      const made = await Promise.all(walls.map((wall) => add("Wall", { c: ACROSS, ...wall })));
      const [there, back] = [look(), look(gm.token(GOBLIN), gm.token(hero))];
      for (const wall of made) await wall.delete();
      const senses = { move: there.walledOff, sight: there.cover === "total", back: back.cover === "total" };
      return Object.keys(senses).filter((sense) => senses[sense]);
    };
    expect(await stops()).toEqual([]);
    expect(await stops({})).toEqual(["move", "sight", "back"]);
    expect(await stops({ sight: 0 })).toEqual(["move"]);
    expect(await stops({ move: 0 })).toEqual(["sight", "back"]);
    expect(await stops({ sight: 10 })).toEqual(["move"]);
    expect(await stops({ sight: 10 }, { sight: 10, c: [600, 0, 600, 1000] })).toEqual(["move", "sight", "back"]);
    // The wall runs south, so its left is the goblin's side.
    expect(await stops({ dir: 1 })).toEqual(["back"]);
    expect(await stops({ dir: 2 })).toEqual(["move", "sight"]);
    expect(await stops({ c: WEST_OF_GOBLIN, sight: 30, threshold: { sight: 10 } })).toEqual(["move", "sight"]);
    expect(await stops({ c: WEST_OF_GOBLIN, sight: 40, threshold: { sight: 10 } })).toEqual(["move", "back"]);
  });

  test("a door is a wall until it is opened, on every seat", async () => {
    const { gm, join, hero, look, add } = await openRoom();
    const door = await add("Wall", { c: ACROSS, door: 1 });
    const player = await join("Player 1");
    const wallsFor = (seat) => seat.sceneAround([seat.actor(hero).uuid]).terrain.walls.length;
    expect([look().cover, wallsFor(player)]).toEqual(["total", 1]);
    await player.fromUuidSync(door.uuid).update({ ds: 1 });
    await gm.idle();
    expect([look().cover, look().feet, wallsFor(player)]).toEqual(["none", 25, 0]);
    await door.update({ ds: 2 });
    expect([look().cover, look().feet]).toEqual(["total", undefined]);
  });

  test("a wall or a Region can be a Dominion", async () => {
    const { look, add, addRegion } = await openRoom();
    const wall = await add("Wall", { c: ACROSS });
    expect(look().warded).toBe(false);
    await wall.setFlag("strikeworks", "dominion", true);
    expect(look().warded).toBe(true);
    await wall.delete();
    const region = await addRegion({ type: "dominion" });
    expect(look()).toMatchObject({ warded: true, cover: "none", feet: 25 });
    await region.behaviors.contents[0].update({ disabled: true });
    expect(look().warded).toBe(false);
  });

  test("a large token shows round a wall that hides a small one", async () => {
    const { gm, look, add } = await openRoom();
    await add("Wall", { c: [700, 380, 700, 520] });
    expect(look().cover).toBe("total");
    await gm.token(GOBLIN).update({ width: 3, height: 3 });
    expect(look()).toMatchObject({ cover: "partial", distance: 25 });
  });

  test("in v14 only what is on the fighters' levels counts", async () => {
    const { gm, map, hero, look, add, addRegion } = await openRoom(14);
    const [ground, loft] = [gm.token(hero).level, "loft000000000000"];
    await map.update({ levels: [...map.toObject().levels, { _id: loft, name: "Loft" }] });
    const wall = await add("Wall", { c: ACROSS, levels: [loft] });
    await addRegion(DARK, { levels: [loft] });
    expect(look()).toMatchObject({ cover: "none", light: "bright" });
    for (const name of [hero, GOBLIN]) await gm.token(name).update({ level: loft });
    expect(look()).toMatchObject({ cover: "total", light: "dark" });
    await wall.update({ levels: [ground] });
    expect(look().cover).toBe("none");
    await wall.update({ levels: [] });
    expect(look().cover).toBe("total");
  });
});

describe("a scene that nobody views", () => {
  test.each([
    ["squares", { type: 1 }, 1],
    ["metres", { type: 1, distance: 1.5, units: "m" }, 1.5 / 0.3048 / 5],
    ["hexes in rows", { type: 2 }, 1],
    ["no grid", { type: 0 }, 1],
  ])("is read on %s", async (_name, grid, scale) => {
    const { gm, look, add } = await openRoom();
    const map = await gm.Scene.create({ name: "Cellar", grid });
    const { baseActor } = gm.token(GOBLIN);
    const pair = [
      await place(gm, baseActor, { x: 200, y: 400 }, map),
      await place(gm, baseActor, { x: 700, y: 400 }, map),
    ];
    const squares = () => look(...pair).feet / scale / 5;
    expect([map.isView, look(...pair).cover, squares()]).toEqual([false, "none", expect.closeTo(5)]);
    const shapes = [{ type: "rectangle", x: 400, y: -1000, width: 100, height: 9000 }];
    await add("Region", { name: "Scree", shapes, behaviors: [ROUGH] }, map);
    expect(squares()).toBeCloseTo(6);
    await add("Wall", { c: [600, 100, 600, 800] }, map);
    expect([look(...pair).cover, squares() > 7]).toEqual(["total", true]);
  });

  test("is read in its own units of height and light", async () => {
    const { gm, map, look, add, addRegion } = await openRoom();
    await map.update({ grid: { distance: 2, units: "m" }, "environment.darknessLevel": 1 });
    await add("AmbientLight", { x: 750, y: 150, config: { bright: 5, dim: 7 } });
    expect(look().light).toBe("dim");
    await addRegion(ROUGH, { shapes: [{ ...AROUND_GOBLIN[0], y: 0, height: 1000 }], elevation: { top: 3 } });
    const flyer = gm.game.scenes.active.tokens.contents.find(({ actorLink }) => actorLink);
    const squaresAt = async (elevation) => {
      await flyer.update({ elevation });
      return Math.round((look().feet * 0.3048) / 2);
    };
    expect([await squaresAt(2), await squaresAt(4)]).toEqual([7, 5]);
  });
});

describe("light", () => {
  test("follows the scene's darkness, its global light and its Regions", async () => {
    const { map, look, addRegion } = await openRoom();
    const under = async (changes) => (await map.update(changes), look().light);
    expect(await under({ tokenVision: true })).toBe("bright");
    expect(await under({ "environment.darknessLevel": 0.5 })).toBe("dim");
    expect(await under({ "environment.darknessLevel": 1 })).toBe("dark");
    expect(await under({ "environment.globalLight.enabled": true })).toBe("dim");
    expect(await under({ "environment.globalLight.darkness.max": 0.7 })).toBe("dark");
    expect(await under({ "environment.darknessLevel": 0 })).toBe("bright");
    const region = await addRegion(DARK);
    expect(look()).toMatchObject({ view: "none", viewBack: "clear" });
    await region.behaviors.contents[0].update({ system: { mode: 2, modifier: 0.5 } });
    expect(look().view).toBe("dim");
  });

  test("a lamp lights what no wall shades, unless it is hidden or looks away", async () => {
    const { map, look, add } = await openRoom();
    await map.update({ tokenVision: true });
    const lamp = await add("AmbientLight", { x: 350, y: 450, config: { bright: 10, dim: 25 } });
    const after = async (document, changes) => (await document.update(changes), look().light);
    expect(look().light).toBe("dim");
    expect(await after(lamp, { "config.bright": 20 })).toBe("bright");
    expect(await after(lamp, { hidden: true })).toBe("dark");
    expect(await after(lamp, { hidden: false, "config.angle": 90, rotation: 90 })).toBe("dark");
    expect(await after(lamp, { rotation: 270 })).toBe("bright");
    const wall = await add("Wall", { c: ACROSS });
    expect(look().light).toBe("dark");
    expect(await after(wall, { light: 30, threshold: { light: 10 } })).toBe("bright");
    expect(look().cover).toBe("total");
    expect(await after(wall, { light: 20 })).toBe("dark");
    expect(await after(lamp, { walls: false })).toBe("bright");
    expect(await after(lamp, { "config.negative": true })).toBe("dark");
  });

  test("a torch goes with its bearer, and a token's sight range sees in the dark", async () => {
    const { gm, map, hero, look } = await openRoom();
    await map.update({ "environment.darknessLevel": 1 });
    const after = async (changes) => (await gm.token(hero).update(changes), look().view);
    expect(look().view).toBe("none");
    expect(await after({ light: { bright: 15, dim: 25 } })).toBe("dim");
    expect(await after({ x: 400 })).toBe("clear");
    expect(await after({ hidden: true })).toBe("none");
    expect(await after({ "sight.range": 10 })).toBe("none");
    expect(await after({ "sight.range": 15 })).toBe("clear");
    expect(await after({ x: 0, "sight.range": null })).toBe("clear");
  });
});

describe("when the room is not read", () => {
  test("with the setting off, nothing in it counts", async () => {
    const { gm, look, add, addRegion } = await openRoom();
    await add("Wall", { c: ACROSS });
    await addRegion(DARK);
    await gm.changeSetting("seeRoom", false);
    expect(look()).toMatchObject({ cover: "none", view: "clear", feet: 25 });
    await gm.changeSetting("seeRoom", true);
    expect(look()).toMatchObject({ cover: "total", view: "none" });
  });

  test("past the limit of walls the GM is told once, and play goes on", async () => {
    const { gm, map, hero, look, add } = await openRoom(GENERATION, { cards: true });
    const wall = await add("Wall", { c: ACROSS });
    // Storing so many would take minutes.
    const many = vi.spyOn(map.walls, "contents", "get").mockReturnValue(Array(MOST_WALLS + 1).fill(wall));
    gm.Hooks.callAll("updateWall", wall);
    expect(look().cover).toBe("none");
    many.mockRestore();
    await hit(gm, hero, GOBLIN, 2);
    expect(harmOf(gm.actor(GOBLIN))).toBeGreaterThan(0);
    expect(gm.notices.filter((notice) => notice.includes("more than 50000 walls"))).toHaveLength(1);
  });
});

describe("cards", () => {
  const CARDS = { cards: true };
  const PUSH = { steps: [{ do: "move", on: "foe", way: "away", by: 3 }] };
  const wordsOn = ({ log }) =>
    log.flatMap(({ parts = [], text }) => [...parts.map(({ label }) => label), text ?? []].flat()).map(english);

  test("a strike keeps its result though a door opens before it is applied", async () => {
    const { gm, hero, add } = await openRoom(GENERATION, CARDS);
    const door = await add("Wall", { c: [700, 300, 700, 460], door: 1 });
    const id = await resolve(gm, await declare(gm, hero, GOBLIN, {}, [12, 12, 12]), { response: "none" });
    const { log, strikes } = gm.card(id);
    expect(wordsOn({ log })).toContain("Partial cover (walls)");
    await door.update({ ds: 1 });
    await gm.press(id, "apply");
    expect(gm.card(id)).toMatchObject({ status: "applied", log, strikes });
  });

  test.each([
    [0, 1, 800],
    [1, 0, 1000],
  ])("a push ends where its card says, though a door goes from state %i to %i", async (before, after, x) => {
    const { gm, hero, add } = await openRoom(GENERATION, CARDS);
    const door = await add("Wall", { c: [900, 400, 900, 500], door: 1, ds: before });
    const id = await resolve(gm, await declare(gm, hero, GOBLIN, PUSH));
    await door.update({ ds: after });
    await gm.press(id, "apply");
    expect([gm.card(id).status, gm.token(GOBLIN).x]).toEqual(["applied", x]);
  });

  test("a secret door leaves the very cards that a wall does", async () => {
    const { gm, hero, add } = await openRoom(GENERATION, CARDS);
    const walls = [await add("Wall", { c: ACROSS }), await add("Wall", { c: [900, 400, 900, 500] })];
    const cards = async () => {
      const told = [];
      for (const more of [{}, PUSH]) {
        const id = await resolve(gm, await declare(gm, hero, GOBLIN, more, [9, 9, 9, 3, 3, 3]), { response: "none" });
        const { log, snapshot, changes } = gm.card(id);
        told.push({ words: wordsOn({ log }), snapshot, changes });
        await gm.press(id, "cancel");
      }
      return told;
    };
    const plain = await cards();
    expect(plain[1].words).toContain("A wall stops Goblin 1.");
    for (const wall of walls) await wall.update({ door: 2 });
    expect(await cards()).toEqual(plain);
  });

  test("nobody gives cover whom the attacker cannot see", async () => {
    const { gm, hero, addRegion } = await openRoom(GENERATION, CARDS);
    const lurker = gm.token("Goblin 2");
    const isTold = async () => {
      const card = await finish(gm, await declare(gm, hero, GOBLIN, {}, [2, 2, 2]), { response: "none" });
      return wordsOn(card).some((words) => words.includes("in the way"));
    };
    await lurker.update({ x: 400, y: 400 });
    expect(await isTold()).toBe(true);
    await lurker.update({ hidden: true });
    expect(await isTold()).toBe(false);
    await lurker.update({ hidden: false });
    await lurker.actor.toggleStatusEffect("invisible");
    await gm.idle();
    expect(await isTold()).toBe(false);
    await lurker.actor.toggleStatusEffect("invisible");
    await gm.idle();
    await addRegion(DARK, { shapes: [{ type: "rectangle", x: 400, y: 400, width: 100, height: 100 }] });
    expect(await isTold()).toBe(false);
  });
});
