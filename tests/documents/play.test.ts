// Whole fights by the shipped heroes, refereed on real documents.
import { describe, expect, test } from "vitest";
import { english } from "../support/fight.ts";
import type { Globals } from "../table/fixture.ts";
import { declare, finish } from "./cards.ts";
import { GENERATION, harmOf, openWorld, place } from "./world.ts";

const CARDS = { cards: true };

const lastCard = (gm: Globals) => gm.card(gm.game.messages.contents.at(-1).id);

/** Brings a hero from the compendium into the fight, so many spaces from another token. */
async function enlist(gm: Globals, name: string, near: string, [column, row]: [number, number]) {
  const [hero] = await gm.game.packs.get("strikeworks.heroes").getDocuments({ name });
  const { x, y, parent: map } = gm.token(near);
  const at = { name, x: x + column * map.grid.size, y: y + row * map.grid.size, rotation: 270 };
  await (await place(gm, await gm.Actor.create(hero.toObject()), at)).toggleCombatant();
}

async function startFightOf({ game: { combat } }: Globals, ...names: string[]) {
  const others = combat.combatants.filter(({ token }: Globals) => !names.includes(token.name));
  await combat.deleteEmbeddedDocuments(
    "Combatant",
    others.map(({ id }: Globals) => id),
  );
  await combat.startCombat();
}

/** Takes what a card offers a fighter, and plays it undefended to a sure hit. Gives the new card. */
async function takeOffer(gm: Globals, card: Globals, name: string, label: string) {
  const offer = card.offers.findIndex(
    (each: Globals) => each.declaration.actor === gm.actor(name).uuid && english(each.label) === label,
  );
  expect(offer, `${label} is offered`).not.toBe(-1);
  await gm.press(card.id, "take", { offer });
  gm.scriptDice([16, 16, 16]);
  return finish(gm, lastCard(gm).id, { response: "none" });
}

describe("under Edge d20", () => {
  test("a fencer ripostes", async () => {
    const { gm } = await openWorld(GENERATION, CARDS);
    const sword = gm.actor("Goblin 2").items.getName("Shortsword");
    await sword.update({ "system.modes.thrust.overrides.edge.attack": 2 });
    await startFightOf(gm, "Corvin Ash", "Goblin 2");
    const thrust = await declare(gm, "Goblin 2", "Corvin Ash", {}, [12]);
    await takeOffer(gm, await finish(gm, thrust, { response: "parry" }), "Corvin Ash", "Riposte");
    expect([harmOf(gm.actor("Corvin Ash")), harmOf(gm.actor("Goblin 2")) > 0]).toEqual([0, true]);
  });

  test("a spearman strikes at a runner", async () => {
    const { gm } = await openWorld(GENERATION, CARDS);
    await enlist(gm, "Berrin Holt", "Aldith Marr", [4, 4]);
    await startFightOf(gm, "Berrin Holt", "Goblin 4");
    const runner = gm.token("Goblin 4");
    await runner.move({ x: runner.x + 100, y: runner.y + 100 });
    await runner.move({ x: runner.x - 600, y: runner.y });
    await gm.idle();
    const { status, declaration } = await takeOffer(gm, lastCard(gm), "Berrin Holt", "Reaction Attack");
    expect([status, declaration.weapon.name, harmOf(runner.actor) > 0]).toEqual(["applied", "Spear", true]);
  });

  test("a wrestler grapples, pins and chokes", async () => {
    const { gm } = await openWorld(GENERATION, CARDS);
    await enlist(gm, "Dunya Kesh", "Aldith Marr", [3, -2]);
    await startFightOf(gm, "Dunya Kesh", "Goblin 3");
    const { combat } = gm.game;
    for (const [action, condition] of Object.entries({
      grapple: "grappled",
      pin: "pinned",
      "blood-choke": "choking",
    })) {
      do await combat.nextTurn();
      while (combat.combatant.token.name !== "Dunya Kesh");
      await finish(gm, await declare(gm, "Dunya Kesh", "Goblin 3", { action }, [19, 19, 19]));
      expect(gm.fighterOf(gm.actor("Goblin 3")).state.conditions).toHaveProperty(condition);
    }
  });
});

test("the same actors play a round in each ruleset, and switching changes none of their data", async () => {
  const { gm } = await openWorld(GENERATION, CARDS);
  const { combat, scenes } = gm.game;
  // A guard belongs to its ruleset, and is set aside with it in a stamped write.
  const stored = () =>
    scenes.active.tokens.map(({ actor }: Globals) => {
      const data = actor.toObject();
      delete data.system.stamps;
      delete data.system.state.effects.guard;
      return data;
    });
  // Under Mastery Dice, armour is worn away before health is.
  const endurance = () => {
    const { system, itemTypes } = gm.actor("Goblin 1");
    const wear = itemTypes.armor.map((armor: Globals) => armor.system.wear + armor.system.absorbed);
    return wear.reduce((left: number, lost: number) => left - lost, system.health.value);
  };
  await startFightOf(gm, "Aldith Marr", "Goblin 1");

  const dice = {
    edge: [14],
    pool: [8, 6, 6, 6, 6, 6, 6],
    mastery: [3, 3, 1, 1],
    threshold: [70],
    percentile: [21, 1, 1, 1, 1, 1],
  };
  for (const [ruleset, faces] of Object.entries(dice)) {
    const data = stored();
    await gm.switchRuleset(ruleset);
    expect(stored(), ruleset).toEqual(data);
    await combat.nextRound();
    const [{ round }, unhurt] = [combat, endurance()];
    if (ruleset === "mastery") await finish(gm, await declare(gm, "Aldith Marr", null, { action: "striking" }));
    await finish(gm, await declare(gm, "Aldith Marr", "Goblin 1", { mode: "pommel" }, faces), { response: "none" });
    expect(endurance(), ruleset).toBeLessThan(unhurt);
    while (combat.round === round) await combat.nextTurn();
    expect(combat.round).toBe(round + 1);
  }
});
