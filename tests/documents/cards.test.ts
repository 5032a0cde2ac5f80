// Cards refereed on a real table, so that what they do reaches documents.
import { expect, test } from "vitest";
import { viewOf } from "../../module/chat/view/card-view.ts";
import { seat } from "../chat/memory-world.ts";
import { english } from "../support/fight.ts";
import type { Globals } from "../table/fixture.ts";
import { GENERATION, GENERATIONS, harmOf, inOffice, openWorld, until } from "./world.ts";

const CARDS = { cards: true };

function declare(by: Globals, attacker: string, target: string, more = {}) {
  const actor = by.actor(attacker);
  const weapon = by.fighterOf(actor).state.hands.rightArm;
  return by.declareIntent(
    { actor: actor.uuid, target: by.actor(target).uuid, weapon, ...more },
    { visibility: "public" },
  );
}

function defend(by: Globals, card: string, answer = "none") {
  return by.press(card, "answer", { key: "response", answer });
}

test.each(GENERATIONS)("a caught weapon changes hands, and undo sends it back (v%i)", async (generation) => {
  const { gm, hero } = await openWorld(generation, CARDS);
  const swords = (name: string) =>
    gm.actor(name).items.filter((item: Globals) => item.name === "Shortsword" && item.system.quantity > 0);
  const steps = [{ do: "disarm", catch: true }];
  await gm.actor(hero).update({ "system.state.hands.leftArm": null });
  // Two goblins' swords share one id.
  for (const catcher of [hero, "Goblin 2"]) {
    const [before, [sword]] = [[catcher, "Goblin 1"].map((name) => gm.fighterOf(gm.actor(name))), swords("Goblin 1")];
    const intent = { actor: gm.actor(catcher).uuid, target: gm.actor("Goblin 1").uuid, label: "Snatch", steps };
    const card = await gm.declareIntent(intent, { visibility: "public" });
    for (const command of ["apply", "reopen", "apply"]) await gm.press(card, command);
    const caught = gm.actor(catcher).items.get(gm.fighterOf(gm.actor(catcher)).state.hands.leftArm);
    expect(caught.toObject()).toMatchObject({ img: sword.img, system: { modes: sword.toObject().system.modes } });
    expect([swords("Goblin 1").length, swords("Goblin 3").length]).toEqual([0, 1]);
    await gm.press(await declare(gm, catcher, "Goblin 1", { weapon: caught.id }), "cancel");

    await gm.press(card, "undo");
    expect([catcher, "Goblin 1"].map((name) => gm.fighterOf(gm.actor(name)))).toEqual(before);
  }
});

test("a card survives a reload at every step, and a third player has no say in it", async () => {
  const { gm: first, join, hero, ally } = await openWorld(GENERATION, CARDS);
  let gm = first;
  const reload = async () => {
    gm.leave();
    gm = await inOffice(await join("Gamemaster"));
    gm.scriptDice([19, 19]);
  };
  const card = await declare(gm, "Goblin 1", hero, { damage: 2 });
  const bystander = await join("Player 2");
  await expect(defend(bystander, card)).rejects.toThrow("NotYours");
  const steps = [() => defend(gm, card), () => gm.press(card, "apply"), () => gm.press(card, "undo")];
  const seen = [];
  for (const step of steps) {
    expect(viewOf(gm.card(card), seat("ben", gm.actor(ally).uuid), english)).toMatchObject({
      question: null,
      commands: [],
    });
    await reload();
    await step();
    await step();
    seen.push([gm.card(card).status, harmOf(gm.actor(hero))]);
  }
  expect(seen).toEqual([
    ["resolved", 0],
    ["applied", 2],
    ["undone", 0],
  ]);
});

test("a disguised foe attacks, is cut, bleeds and is restored, and players never read its name or health", async () => {
  const { gm, hero } = await openWorld(GENERATION, CARDS);
  await gm.token("Goblin 1").update({ name: "Beggar" });
  await gm
    .actor("Beggar")
    .update({ name: "Vampire Spy", img: "icons/svg/skull.svg", "system.overrides.edge.health": 787 });
  const shown: unknown[] = [];
  const player = seat("ann", gm.actor(hero).uuid);
  for (const hook of ["createChatMessage", "updateChatMessage"]) {
    gm.Hooks.on(hook, ({ id, content, speaker, system }: Globals) => {
      // The summary of a round is no card.
      shown.push(system.card && { ...viewOf(gm.card(id), player, english), id: "" }, content, speaker.alias);
    });
  }
  const [combat] = gm.game.combats;
  await combat.startCombat();
  gm.scriptDice([3, 19]);
  await defend(gm, await declare(gm, "Beggar", hero), "parry");
  const cut = await declare(gm, hero, "Beggar", { damage: 6 });
  await defend(gm, cut);
  await gm.press(cut, "apply");
  await combat.nextRound();
  await combat.nextRound();
  await until(() => expect(harmOf(gm.actor("Beggar"))).toBeGreaterThan(6));
  await gm.idle();
  await gm.press(cut, "undo");
  expect(JSON.stringify(shown)).toMatch(/Beggar[^"]* bleed/);
  expect(JSON.stringify(shown)).not.toMatch(/Vampire|skull\.svg|\b7[78]\d\b/);
});
