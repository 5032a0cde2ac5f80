import { describe, expect, test } from "vitest";
import type { Globals } from "../table/fixture.ts";
import { GENERATIONS, harmOf, hurt, openWorld } from "./world.ts";

async function sampleFight(gm: Globals, name: string) {
  return (await gm.game.packs.get("strikeworks.fights").getDocuments({ name }))[0];
}

describe.each(GENERATIONS)("in v%i", (generation) => {
  test("an import leaves a hero who is already in the world as they are, and says so", async () => {
    const { gm, hero } = await openWorld(generation);
    const actor = gm.actor(hero);
    await actor.update({ "system.coins": 777 });
    await hurt(gm, actor, 3);
    await actor.items.contents[0].delete();
    const before = actor.toObject();
    await (await sampleFight(gm, "Goblin Warband")).import();
    expect(actor.toObject()).toEqual(before);
    expect(gm.game.scenes.getName("The Old Pasture").tokens.getName(hero).actor).toBe(actor);
    expect(gm.notices).toEqual([expect.stringContaining(hero)]);
  });

  test("a second import keeps the scene and fills only what is missing", async () => {
    const { gm } = await openWorld(generation);
    await hurt(gm, gm.actor("Goblin 1"), 2);
    await gm.game.combat.delete();
    await gm.token("Goblin 2").delete();
    await (await sampleFight(gm, "Ambush in the Clearing")).import();
    expect([harmOf(gm.actor("Goblin 1")), gm.token("Goblin 2")]).toEqual([2, undefined]);
    expect(gm.game.combat.combatants.map(({ token }: Globals) => token)).toEqual(gm.game.scenes.active.tokens.contents);
  });
});
