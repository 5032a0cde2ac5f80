// Every write is a round trip, so their number must not grow with the number of fighters.
import { describe, expect, test } from "vitest";
import type { Globals } from "../table/fixture.ts";
import { declare } from "./cards.ts";
import { GENERATIONS, harmOf, openWorld } from "./world.ts";

async function writesOf(gm: Globals, act: () => Promise<unknown>) {
  const before = gm.writeCount();
  await act();
  await gm.idle();
  return gm.writeCount() - before;
}

describe.each(GENERATIONS)("in v%i", (generation) => {
  test("a turn, a round and the end of a fight of forty take at most 8 writes", async () => {
    const { gm } = await openWorld(generation, { cards: true });
    const { combat, scenes } = gm.game;
    const goblins = Array.from({ length: 36 }, () => ({ ...gm.token("Goblin 1").toObject(), _id: null }));
    const tokens = await scenes.active.createEmbeddedDocuments("Token", goblins);
    const entries = tokens.map(({ id, actorId }: Globals) => ({ tokenId: id, actorId, sceneId: scenes.active.id }));
    await combat.createEmbeddedDocuments("Combatant", entries);
    const actors = combat.combatants.map(({ actor }: Globals) => actor);
    const spend = () =>
      gm.commit(actors, (exchange: Globals) =>
        actors.forEach(({ uuid }: Globals) => exchange.tally(uuid, "round:actions", 1)),
      );
    const counts = [await writesOf(gm, () => combat.startCombat()), await writesOf(gm, () => combat.nextTurn())];
    await spend();
    counts.push(await writesOf(gm, () => combat.nextRound()));
    expect(actors.filter((actor: Globals) => gm.fighterOf(actor).state.tallies["round:actions"])).toEqual([]);
    await spend();
    counts.push(await writesOf(gm, () => combat.delete()));
    expect(actors.flatMap((actor: Globals) => Object.keys(gm.fighterOf(actor).state.tallies))).toEqual([]);
    expect(Math.max(...counts), counts.join()).toBeLessThanOrEqual(8);
  });

  test("a one-click blow that fells takes at most 6, whoever strikes", async () => {
    const { gm, hero } = await openWorld(generation, { cards: true });
    await gm.changeSetting("autoApply", true);
    await gm.game.combat.startCombat();
    for (const [attacker, target] of [
      [hero, "Goblin 1"],
      ["Goblin 2", hero],
    ] as const) {
      await gm.actor(target).update({ "system.autoDefend": true });
      await gm.token(attacker).update({ rotation: 0 });
      await gm.idle();
      expect(await writesOf(gm, () => declare(gm, attacker, target, { damage: 99 }, [19, 19, 19]))).toBeLessThanOrEqual(
        6,
      );
      expect([harmOf(gm.actor(target)) > 0, gm.token(target).combatant.defeated]).toEqual([true, true]);
    }
  });

  test("a wall does not stop a move that the rules have made, nor its undoing", async () => {
    const { gm, hero } = await openWorld(generation, { cards: true });
    const token = gm.token(hero);
    const { x, y, parent: map } = token;
    await map.createEmbeddedDocuments("Wall", [{ c: [x, y - 500, x, y + 500] }]);
    const shove = (dx: number) =>
      gm.commit([token.actor], (exchange: Globals) =>
        exchange.change({ kind: "move", who: token.actor.uuid, dx, dy: 0, turn: 0 }),
      );
    await shove(-5);
    expect(token.x).toBe(x - map.grid.size);
    await shove(5);
    expect(token.x).toBe(x);
  });
});
