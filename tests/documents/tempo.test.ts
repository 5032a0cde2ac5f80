import { expect, test } from "vitest";
import type { Globals } from "../table/fixture.ts";
import { declare, finish } from "./cards.ts";
import { GENERATION, openWorld } from "./world.ts";

test("under Mastery Dice the tracker gives way to Ochs at once, and takes that back on undo", async () => {
  const { gm } = await openWorld(GENERATION, { cards: true });
  await gm.game.settings.set("strikeworks", "ruleset", "mastery");
  await gm.idle();
  const { combat } = gm.game;
  const maces = (await gm.game.packs.get("strikeworks.weapons").getDocuments()).filter(
    ({ name }: Globals) => name === "Mace",
  );
  for (const { actor } of combat.combatants) {
    const [mace] = await actor.createEmbeddedDocuments("Item", [maces[0].toObject()]);
    await actor.update({ "system.skills.melee": 60, "system.state.hands": { rightArm: mace.id, leftArm: null } });
  }
  await combat.startCombat();
  const names = () => {
    const { order, index } = combat.system.encounter;
    return order.slice(index).map(({ fighter }: Globals) => gm.tokenOf(gm.fromUuidSync(fighter)).name);
  };
  const drawn = names();
  const last = drawn.at(-1);
  const card = await finish(gm, await declare(gm, last, null, { action: "ochs" }));
  await gm.idle();
  expect([combat.combatant.token.name, names()]).toEqual([last, [last, ...drawn.slice(0, -1)]]);
  await gm.press(card.id, "undo");
  await gm.idle();
  expect([names()[0], names().toSorted()]).toEqual([drawn[0], drawn.toSorted()]);
});
