import { expect, test } from "vitest";
import { declare } from "./cards.ts";
import { GENERATION, openWorld } from "./world.ts";

const CARDS = { cards: true };

test.each(["gm", "blind", "self", "public"])("a %s check by a hidden token reaches no player", async (visibility) => {
  const { gm, hero } = await openWorld(GENERATION, CARDS);
  await gm.token("Goblin 1").update({ hidden: true });
  const check = { ability: "stealth", against: "perception" };
  const intent = { actor: gm.actor("Goblin 1").uuid, target: gm.actor(hero).uuid, check };
  const { whisper } = gm.game.messages.get(await gm.declareIntent(intent, { visibility }));
  expect(whisper.map((id: string) => gm.game.users.get(id).isGM)).toEqual([true, true]);
});

test("a private attack still reaches the player who must defend, before and after they do", async () => {
  const { gm, hero } = await openWorld(GENERATION, CARDS);
  const goblin = gm.actor("Goblin 1");
  const intent = { actor: goblin.uuid, target: gm.actor(hero).uuid, weapon: gm.fighterOf(goblin).state.hands.rightArm };
  const id = await gm.declareIntent(intent, { visibility: "gm" });
  const player = gm.game.users.getName("Player 1").id;
  expect(gm.game.messages.get(id).whisper).toContain(player);
  gm.scriptDice([2]);
  await gm.press(id, "answer", { key: "response", answer: "none" });
  expect(gm.game.messages.get(id).whisper).toContain(player);
});

test("a hidden or invisible foe does not outnumber anyone", async () => {
  const { gm, hero } = await openWorld(GENERATION, CARDS);
  await gm.switchRuleset("percentile");
  const { x, y, parent } = gm.token(hero);
  await gm.token("Goblin 1").update({ x: x + parent.grid.size, y });
  await gm.token("Goblin 2").update({ x: x + parent.grid.size, y: y - parent.grid.size });
  await gm.game.combat.startCombat();
  const isOutnumbered = async () => {
    const id = await declare(gm, "Goblin 1", hero);
    await gm.press(id, "answer", { key: "response", answer: gm.card(id).question.need.options[0].id });
    return /outnumber/i.test(JSON.stringify(gm.card(id).log));
  };
  expect(await isOutnumbered()).toBe(true);
  await gm.token("Goblin 2").update({ hidden: true });
  expect(await isOutnumbered()).toBe(false);
  await gm.token("Goblin 2").update({ hidden: false });
  await gm.actor("Goblin 2").toggleStatusEffect("invisible");
  await gm.idle();
  expect(await isOutnumbered()).toBe(false);
});
