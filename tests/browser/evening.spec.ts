import { expect } from "@playwright/test";
import type { Locator, Page } from "@playwright/test";
import {
  cards,
  closeWindow,
  compendiumEntry,
  expectAccessible,
  lastCard,
  openToken,
  sidebar,
  targetToken,
  test,
  windowTitled,
} from "./support/index.ts";
import { ALDITH, button, CORVIN, equip, run, stateOf } from "./support/play.ts";

const HERO = "Wren Alder";
const LONGEST_FIGHT = 40;

function dialog(page: Page) {
  return page.locator("dialog[open]").last();
}

/** Fills in the open dialog by its labels, and presses one of its buttons. */
async function answer(page: Page, fields: Record<string, string | boolean>, ok: string) {
  for (const [label, value] of Object.entries(fields)) {
    const control = dialog(page).getByLabel(label, { exact: true });
    if (typeof value === "boolean") await control.setChecked(value);
    else if (await control.evaluate(({ tagName }) => tagName === "SELECT"))
      await control.selectOption({ label: value });
    else await control.fill(value);
  }
  await button(dialog(page), ok).click();
}

function tab(sheet: Locator, name: string) {
  return sheet.locator(`[data-action=tab][data-tab=${name}]`).click();
}

function ledger(page: Page, name = HERO) {
  return run<{ health: { value: number; max: number }; items: Record<string, number> } & Record<string, unknown>>(
    page,
    `const { system, items } = actor(${JSON.stringify(name)});
     const { health, coins, experience, skills, attributes } = system;
     const counts = Object.fromEntries(items.map((item) => [item.name, item.system.quantity ?? 1]));
     return { health, coins, experience, melee: skills.melee, strength: attributes.strength, items: counts };`,
  );
}

async function openPanel(page: Page) {
  await run(page, `await game.strikeworks.openFightPanel()`);
  return page.locator("#strikeworks-fight");
}

/** Everyone strikes on their turn, and one blow fells a goblin. Gives the number of goblins still fighting. */
function fightItOut(gm: Page) {
  return run(
    gm,
    `const { fighterOf, declareIntent } = game.strikeworks;
     const standing = (hero) => game.combat.combatants.filter((each) => !each.defeated && fighterOf(each.actor).hero === hero);
     await game.strikeworks.commit(standing(false).map(({ actor }) => actor), (exchange) => {
       for (const goblin of exchange.fighters.filter(({ hero, state }) => !hero && !state.conditions.down))
         for (const change of exchange.ruleset.setHarm(goblin, 0.95)) exchange.change(change);
     });
     for (let turn = 0; turn < ${LONGEST_FIGHT} && standing(false).length > 0; turn += 1) {
       const { id, hero, state, weapons } = fighterOf(game.combat.combatant.actor);
       const held = weapons.find((weapon) => Object.values(state.hands).includes(weapon.id));
       const mode = Object.keys(held?.modes ?? {}).find((key) => held.modes[key].type === "melee");
       const target = standing(!hero)[0].actor.uuid;
       if (mode) await declareIntent({ actor: id, target, weapon: held.id, mode, situation: { distance: 5 }, override: true });
       await game.combat.nextTurn();
     }
     return standing(false).length;`,
  );
}

test("an evening: make a hero, sneak, fight, bandage, loot, rest, advance, and find it all there", async ({
  table,
}) => {
  test.slow();
  const gm = await table.seat();
  await (await compendiumEntry(gm, "fights", "Goblin Warband")).click();
  await gm.getByRole("button", { name: "Import adventure" }).click();
  await expect(gm.locator("#notifications")).toContainText("Imported Goblin Warband.");
  await sidebar(gm, "Chat");
  const id = await run<string>(
    gm,
    `const scene = game.scenes.getName("The Old Pasture");
     await game.combats.find((combat) => combat.scene !== scene).delete();
     await scene.activate();
     await game.combats.contents[0].activate();
     const settings = { ruleset: "${table.generation === 13 ? "edge" : "threshold"}", autoApply: true, npcsDefend: true };
     for (const [key, value] of Object.entries(settings)) await game.settings.set("strikeworks", key, value);
     const ownership = { [game.users.getName("Player 1").id]: 3 };
     return (await Actor.create({ name: "Newcomer", type: "character", ownership })).id;`,
  );

  expect(await run(gm, `return game.combats.contents[0].combatants.map(({ name }) => name)`)).toContain("Goblin 1");
  const early = await run<string>(
    gm,
    `const place = { ...game.actors.get("${id}").toObject().prototypeToken, actorId: "${id}" };
     return (await game.scenes.active.createEmbeddedDocuments("Token", [place]))[0].uuid;`,
  );

  let player = await table.seat("Player 1");
  await test.step("make a hero", async () => {
    await run(player, `await game.actors.get("${id}").sheet.render({ force: true })`);
    await button(windowTitled(player, "Newcomer"), "Make a hero").press("Enter");
    await dialog(player).getByRole("radio", { name: "Portrait 3" }).check();
    await dialog(player).getByLabel("Calling").selectOption("guard");
    await dialog(player).getByLabel("Strength").fill("15");
    await dialog(player).getByLabel("Weapon", { exact: true }).selectOption("battle-axe");
    await expect(dialog(player)).toContainText("96 points");
    await expectAccessible(player);
    await answer(player, { Name: HERO }, "Create");
    await expect(player.locator("#notifications")).toContainText("Spear and Shield");
    await expect.poll(() => run(gm, `return fromUuidSync("${early}").name`)).toBe(HERO);
  });
  let sheet = windowTitled(player, HERO).first();
  await expect(sheet.getByRole("group", { name: "Battle Axe" }).locator(".sw-strike").first()).toBeEnabled();
  await expect(button(sheet, "Make a hero")).toHaveCount(0);
  await run(
    gm,
    `const scene = game.scenes.active;
     const archer = scene.tokens.getName("Elowen Reed");
     await game.combat.combatants.find(({ tokenId }) => tokenId === archer.id).delete();
     await archer.delete();
     const token = fromUuidSync("${early}");
     await token.update({ x: 600, y: 400 });
     await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId: token.id, sceneId: scene.id, actorId: "${id}" }]);
     for (const { actor } of scene.tokens) if (actor.type === "character") await actor.update({ "system.autoDefend": true });`,
  );

  await test.step("sneak", async () => {
    await tab(sheet, "abilities");
    await button(sheet, "Roll Agility").click();
    await expect(lastCard(player)).toContainText(/Success|Failure/);
    await expectAccessible(player);
    await button(sheet, "Roll Stealth").press("Shift+Enter");
    await answer(player, { "Opposed by": "Goblin 1", "Secret: only the GM sees the result": true }, "Roll");
    await expect(lastCard(gm)).toContainText(/Stealth.*(Success|Failure)/s);
    await expect(lastCard(player)).toContainText("Stealth");
    await expect(lastCard(player)).not.toContainText(/Success|Failure/);
  });

  const panel = await openPanel(gm);
  await test.step("fight four against six", async () => {
    // With no player seated, the referee rolls for everyone.
    await player.context().close();
    await panel.locator("[data-action=startFight]").click();
    await expect(panel.locator(".sw-turn")).toHaveCount(10);
    await button(panel, "Bonus").click();
    const heroes = { [HERO]: true, [ALDITH]: true, "Berrin Holt": true, "Gorm Oxhand": true };
    await answer(gm, { Name: "Ambush", Points: "20", Rounds: "9", ...heroes }, "Add");
    await expect(panel.locator(".sw-chip", { hasText: "Ambush" })).toHaveCount(4);
    await targetToken(gm, "Goblin 1");
    await button(panel, "Damage").click();
    await expectAccessible(gm);
    await answer(gm, { Points: "100" }, "Deal damage");
    await expect(button(panel.locator(".sw-out"), "Goblin 1")).toBeVisible();
    await closeWindow(panel);
    expect(await fightItOut(gm)).toBe(0);
    await run(gm, `await game.combat.delete()`);
    expect((await stateOf(gm, HERO)).effects).toEqual({});
  });

  player = await table.seat("Player 1");
  await openToken(player, HERO);
  sheet = player.locator(".sw-actor");
  await openPanel(gm);
  await test.step("fall, and bandage", async () => {
    await button(panel, "Fall").click();
    await answer(gm, { "Goblin 1": false, [HERO]: true }, "Fall");
    await expect(lastCard(player)).toContainText("Applied");
    await button(sheet, "First aid").click();
    await answer(player, {}, "Give first aid");
    await expect(lastCard(player)).toContainText(/uses Bandages \(2 left\)/);
  });

  await test.step("loot", async () => {
    const { coins } = await ledger(gm, "Goblin 1");
    await button(sheet, "Loot").click();
    const body = player.locator("#strikeworks-loot").getByRole("region", { name: "Goblin 1" });
    await expect(body).toBeVisible();
    await expectAccessible(player);
    await body.getByText("Shortsword").dragTo(sheet.locator(".sw-header"));
    await expect(body.getByText("Shortsword")).toHaveCount(0);
    await button(body, "Take all from Goblin 1").click();
    await expect(body).toContainText("Nothing is left.");
    expect(await ledger(player)).toMatchObject({ coins: 20 + Number(coins), items: { Shortsword: 1, Bandages: 2 } });
    expect(coins).toBeGreaterThan(0);
  });

  await test.step("rest, and advance", async () => {
    const { value, max } = (await ledger(player)).health;
    await button(sheet, "Rest").click();
    await answer(player, { "How long": "20", In: "Days" }, "Rest");
    await expect(lastCard(player)).toContainText("rests");
    await expect.poll(async () => (await ledger(player)).health.value, `from ${value}`).toBe(max);
    await button(panel, "Award experience").click();
    await answer(gm, { "Experience each": "30" }, "Award experience");
    await expect(lastCard(player)).toContainText(`${HERO} gains 30 experience.`);
    const known = Object.keys((await ledger(player)).items).length;
    await tab(sheet, "story");
    await button(sheet, "Spend experience").click();
    await answer(player, { "Skill or attribute": "Melee 60 → 65, for 26" }, "Raise");
    await expect.poll(async () => Object.keys((await ledger(player)).items).length).toBe(known + 1);
  });

  const before = await ledger(player);
  expect(before).toMatchObject({ experience: 4, melee: 65, strength: 15 });
  await table.restart();
  const reopened = await table.seat();
  expect(await ledger(reopened)).toEqual(before);
  expect(await ledger(reopened, "Goblin 1")).toMatchObject({ coins: 0, health: { value: 0 } });
});

test("Active Effects count but are never saved, time ends conditions, and the living keep their things", async ({
  table,
}) => {
  const gm = await table.seat();
  await run(
    gm,
    `const changes = [["attributes.strength", "4"], ["skills.stealth", "25"]].map(([key, value]) => ({ key: "system." + key, mode: 2, value }));
     await actor("${ALDITH}").createEmbeddedDocuments("ActiveEffect", [{ name: "Blessed", changes }]);
     await actor("${ALDITH}").createEmbeddedDocuments("Item", [{ name: "Juggling", type: "skill", system: { level: 45 } }]);`,
  );
  const player = await table.seat("Player 1");
  const sheet = await openToken(player, ALDITH);
  await tab(sheet, "abilities");
  for (const [ability, chance] of Object.entries({ Strength: "85", Stealth: "55", Juggling: "45" })) {
    await button(sheet, `Roll ${ability}`).click();
    await expect(lastCard(player)).toContainText(new RegExp(`${ability}.*${chance}`, "s"));
  }
  const will = sheet.getByRole("spinbutton", { name: "Will" });
  await will.fill("14");
  await will.press("Tab");
  await expect
    .poll(() => run(gm, `return actor("${ALDITH}").toObject().system`))
    .toMatchObject({ attributes: { strength: 13, will: 14 }, skills: { stealth: 30 } });

  await button(sheet, "Condition").click();
  await answer(player, { Condition: "Blinded", Rounds: "2" }, "Add");
  const isBlind = () => run(player, `return actor("${ALDITH}").statuses.has("blinded")`);
  await expect.poll(isBlind).toBe(true);
  await run(gm, `for (let second = 0; second < 10; second += 2) await game.time.advance(2)`);
  await expect.poll(isBlind).toBe(false);

  const theft = { type: "Item", uuid: await run(gm, `return actor("Goblin 1").items.getName("Shortsword").uuid`) };
  const dataTransfer = await player.evaluateHandle(
    `(() => { const data = new DataTransfer(); data.setData("text/plain", ${JSON.stringify(JSON.stringify(theft))}); return data; })()`,
  );
  await sheet.locator(".sw-header").dispatchEvent("drop", { dataTransfer });
  await expect(player.locator("#notifications")).toContainText("Goblin 1 has not fallen");
});

test("a potion goes to a fallen friend, arrows are recovered, and a bleeder is warned before resting", async ({
  table,
}) => {
  const gm = await table.seat();
  await equip(gm, ALDITH, "gear", "Arrow", [], { quantity: 0, dropped: 5 });
  await run(
    gm,
    `const wound = { part: "torso", location: "thorax", level: 5, aspect: "edged", bleeding: true, treated: false };
     await actor("${CORVIN}").update({ "system.state.wounds.cut": wound });
     await actor("${CORVIN}").toggleStatusEffect("unconscious", { active: true });`,
  );
  await expect.poll(async () => Object.keys((await stateOf(gm, CORVIN)).conditions)).toContain("bleeding");
  const panel = await openPanel(gm);
  await button(panel, "Rest").click();
  await answer(gm, {}, "Rest");
  await expect(dialog(gm)).toContainText(`${CORVIN} is bleeding`);
  await answer(gm, {}, "Cancel");
  await button(panel, "Recover missiles").click();
  await expect(lastCard(gm)).toContainText("recovers Arrow × 3; 2 broken or lost");
  await expect(cards(gm)).toHaveCount(1);
  await closeWindow(panel);

  const player = await table.seat("Player 1");
  const sheet = await openToken(player, ALDITH);
  const { health } = await ledger(gm, CORVIN);
  await tab(sheet, "gear");
  await button(sheet, "Use Healing Potion").click();
  await answer(player, { For: CORVIN }, "Use");
  await button(lastCard(gm), "Apply").click();
  await expect.poll(async () => (await ledger(gm, CORVIN)).health.value).toBeGreaterThan(health.value);
  expect((await ledger(gm, ALDITH)).items).toMatchObject({ "Healing Potion": 0, Arrow: 3 });
});
