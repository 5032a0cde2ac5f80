import { expect, test } from "vitest";
import type { Globals } from "../table/fixture.ts";
import { GENERATIONS, openWorld } from "./world.ts";

async function add(actor: Globals, name: string, type: string, system = {}) {
  return (await actor.createEmbeddedDocuments("Item", [{ name, type, system }]))[0];
}

/** The level at which an actor would use the weapon of this name. */
function levelWith(seat: Globals, actor: Globals, name: string) {
  const { skills, weapons } = seat.fighterOf(actor);
  return skills[weapons.find((weapon: Globals) => weapon.name === name).modes.toss.skill];
}

test.each(GENERATIONS)("an added skill is the same skill in other hands, by any name (v%i)", async (generation) => {
  const { gm, hero, ally } = await openWorld(generation);
  const [aldith, corvin] = [gm.actor(hero), gm.actor(ally)];
  const hers = await add(aldith, "Juggling", "skill", { level: 60 });
  await hers.update({ name: "Tossing" });
  const his = await add(corvin, " tossing", "skill", { level: 80 });
  expect([hers.system.slug, his.system.slug]).toEqual(["juggling", "juggling"]);
  for (const [name, skill] of [
    ["Clubs", hers.system.slug],
    ["Knives", hers.id],
  ]) {
    const weapon = await add(aldith, name, "weapon", { modes: { toss: { skill } } });
    expect(levelWith(gm, aldith, name)).toBe(60);
    await gm.giveItem(weapon, corvin);
    expect(levelWith(gm, corvin, name)).toBe(80);
  }
});

test("a misspelt skill that is put right joins its namesake, and its weapons follow", async () => {
  const { gm, hero, ally } = await openWorld();
  const [aldith, corvin] = [gm.actor(hero), gm.actor(ally)];
  await add(corvin, "Juggling", "skill", { level: 80 });
  const hers = await add(aldith, "Jugling", "skill", { level: 60 });
  const clubs = await add(aldith, "Clubs", "weapon", { modes: { toss: { skill: hers.system.slug } } });
  await hers.update({ name: "Juggling" });
  expect([gm.fighterOf(aldith).skills.juggling, levelWith(gm, aldith, "Clubs")]).toEqual([60, 60]);
  await gm.giveItem(clubs, corvin);
  expect(levelWith(gm, corvin, "Clubs")).toBe(80);
});

test("different skills and actions never share a slug", async () => {
  const { gm } = await openWorld();
  const made = async (name: string, type: string, system = {}) =>
    (await gm.Item.create({ name, type, system })).system.slug;
  expect([
    await made("Melee", "skill"),
    await made("C++", "skill"),
    await made("C#", "skill"),
    await made("C# (Copy)", "skill", { slug: "c-2" }),
    await made("Feint", "action"),
    await made("Trick", "action"),
    await made("Trick (Copy)", "action", { slug: "trick" }),
    await made("Feint", "action", { slug: "feint" }),
  ]).toEqual(["melee-2", "c", "c-2", "c-copy", "feint-2", "trick", "trick-copy", "feint"]);
});
