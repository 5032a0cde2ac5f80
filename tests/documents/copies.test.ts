import { describe, expect, test } from "vitest";
import type { Globals } from "../table/fixture.ts";
import { GENERATIONS, grapple, harmOf, hurt, openWorld } from "./world.ts";

/** Hurt, blinded, prone, with a reaction spent and a weapon on the ground, and holding someone. */
async function brawl(gm: Globals, holder: Globals, held: Globals) {
  await gm.tokenOf(holder).update({ x: gm.tokenOf(held).x - 100, y: gm.tokenOf(held).y });
  await hurt(gm, holder, 2);
  await grapple(gm, holder, held);
  const { id: who, weapons } = gm.fighterOf(holder);
  const item = weapons.find(({ quantity, id }: Globals) => quantity > 0 && holder.items.get(id).type === "weapon").id;
  await gm.commit([holder], (exchange: Globals) => {
    for (const condition of ["prone", "blinded"]) exchange.afflict(who, condition);
    exchange.tally(who, "round:reactions", 1);
    exchange.change({ kind: "item", who, item, counter: "quantity", by: -1 });
    exchange.change({ kind: "item", who, item, counter: "dropped", by: 1 });
  });
  expect(holder.statuses.has("grappled")).toBe(true);
}

function expectOutOfTheFight(gm: Globals, copy: Globals) {
  const { relations, conditions, tallies } = gm.fighterOf(copy).state;
  expect([relations, Object.keys(conditions), [...copy.statuses]]).toEqual([{}, ["blinded"], ["blinded"]]);
  expect([harmOf(copy), tallies["round:reactions"]]).toEqual([2, undefined]);
  expect(copy.items.filter(({ system }: Globals) => system.dropped > 0 || system.quantity === 0)).toEqual([]);
}

describe.each(GENERATIONS)("in v%i", (generation) => {
  test("an actor who is duplicated or imported keeps their harm, and nothing of the fight", async () => {
    const { gm, hero, ally } = await openWorld(generation);
    const original = gm.actor(hero);
    await brawl(gm, original, gm.actor("Goblin 1"));
    const before = original.toObject();
    expectOutOfTheFight(gm, await gm.Actor.create(original));
    expectOutOfTheFight(gm, await gm.actor(ally).importFromJSON(JSON.stringify(original)));

    const pack = gm.game.packs.get("strikeworks.heroes");
    const entry = { ...before, _id: "exported00000001" };
    await pack.configure({ locked: false });
    const write = { action: "create", documentName: "Actor", parent: [], options: {} };
    await gm.ask("write", { ...write, pack: pack.collection, entries: [entry] });
    expectOutOfTheFight(gm, await gm.game.actors.importFromCompendium(pack, entry._id));
    await gm.idle();
    expect([original.toObject(), gm.actor("Goblin 1").statuses.has("grappled")]).toEqual([before, true]);
  });

  test("a pasted token holds nobody, whichever end of the hold it was copied from", async () => {
    const { gm, hero } = await openWorld(generation);
    const paste = async (name: string, changes = {}) => {
      const source = { ...gm.token(name).toObject(), y: 0, ...changes };
      return (await gm.game.scenes.active.createEmbeddedDocuments("Token", [source]))[0].actor;
    };
    await brawl(gm, gm.actor("Goblin 1"), gm.actor("Goblin 2"));
    expectOutOfTheFight(gm, await paste("Goblin 1"));
    const held = await paste("Goblin 2");
    expect([gm.fighterOf(held).state.conditions, held.statuses.size]).toEqual([{}, 0]);
    await brawl(gm, gm.actor(hero), gm.actor("Goblin 3"));
    expectOutOfTheFight(gm, await paste(hero, { actorLink: false }));
  });
});

test("a copy of someone who is in no fight keeps what the GM has set", async () => {
  const { gm, hero } = await openWorld();
  await gm.commit([gm.actor(hero)], (exchange: Globals) => exchange.afflict(gm.actor(hero).uuid, "prone"));
  const copy = await gm.Actor.create(gm.actor(hero).toObject());
  expect([copy.toObject().system, [...copy.statuses]]).toEqual([gm.actor(hero).toObject().system, ["prone"]]);
});
