import { expect } from "@playwright/test";
import {
  cards,
  directoryEntry,
  lastCard,
  scriptDice,
  sidebar,
  targetToken,
  test,
  windowTitled,
} from "./support/index.ts";
import { ALDITH, button, run, stateOf } from "./support/play.ts";

const switchTo = (gm, id) => run(gm, `await game.strikeworks.switchRuleset("${id}")`);
const healthOf = (gm, name) => run<number>(gm, `return actor("${name}").system.health.value`);

test("from the fight panel, a hero grapples, adjusts seven dice and takes a guard", async ({ table }) => {
  const gm = await table.seat();
  await run(
    gm,
    `const others = game.combat.combatants.filter(({ name }) => !["${ALDITH}", "Goblin 1"].includes(name));
     await game.combat.deleteEmbeddedDocuments("Combatant", others.map(({ id }) => id));
     await game.settings.set("strikeworks", "npcsDefend", true);
     await actor("${ALDITH}").update({ "system.state.hands.leftArm": null });`,
  );
  await button(gm, "Open the fight panel").click();
  await button(gm, "Start fight").click();
  const [panel, card] = [windowTitled(gm, "Fight panel"), lastCard(gm)];
  await expect(panel.locator(".sw-turn")).toHaveText([/Aldith|Goblin 1/, /Aldith|Goblin 1/]);
  await targetToken(gm, "Goblin 1");
  const newRound = async (ruleset: string) => {
    await switchTo(gm, ruleset);
    await expect(panel).toContainText(
      `Round ${await run<number>(gm, "await game.combat.nextRound(); return game.combat.round")}`,
    );
    await button(panel, ALDITH).first().click();
    await expect(panel.locator(".sw-moves h2")).toHaveText(ALDITH);
  };

  await newRound("pool");
  await scriptDice(gm, 8, 6, 6, 6, 6, 6, 6);
  await button(panel.getByRole("group", { name: "Broadsword" }), /^Pommel/).click();
  await card.locator("[data-nudge='1']").first().click();
  await expect(card.locator(".sw-card-tray .sw-die").first()).toHaveText("9");
  await button(card, "Keep the dice shown").click();
  await expect(card.locator(".sw-card-rolls .sw-die").first()).toHaveText("9");
  await button(card, "Apply").click();
  await expect(card).toContainText("Applied");

  await newRound("mastery");
  await button(panel, "Striking Guard").click();
  const guarded = panel.locator(".sw-turn", { hasText: "Striking Guard" });
  await expect(guarded).toContainText(ALDITH);

  await newRound("edge");
  await expect(guarded).toHaveCount(0);
  await scriptDice(gm, 19, 19, 19);
  await button(panel, "Grapple").click();
  await button(cards(gm).filter({ hasText: "Grapple" }).last(), "Apply").click();
  await expect.poll(async () => (await stateOf(gm, "Goblin 1")).conditions).toHaveProperty("grappled");
});

test("with no canvas, an attacker picks a defender from a list, or just rolls", async ({ table }) => {
  const gm = await table.seat("Gamemaster", { canvas: false });
  await (await directoryEntry(gm, "Actors", ALDITH)).getByRole("button").first().click();
  await sidebar(gm, "Chat");
  const sheet = windowTitled(gm, ALDITH);
  const cut = sheet.getByRole("group", { name: "Broadsword" }).getByRole("button", { name: /^Cut/ });
  const unhurt = await healthOf(gm, "Goblin 2");

  await cut.click();
  await gm.getByLabel("Defender").selectOption({ label: "Goblin 2 (5 ft)" });
  await button(gm, "Go ahead").click();
  await scriptDice(gm, 21);
  await button(lastCard(gm), "Ignore").click();
  await button(lastCard(gm), "Apply").click();
  await expect.poll(() => healthOf(gm, "Goblin 2")).toBeLessThan(unhurt);

  await scriptDice(gm, 22);
  await cut.click();
  await gm.getByLabel("Defender").selectOption({ label: "Nobody: just roll" });
  await button(gm, "Go ahead").click();
  await expect(lastCard(gm).locator(".sw-card-rolls .sw-die")).toHaveText(["22"]);
  await expect(lastCard(gm).locator(".sw-card-amount")).toBeVisible();
  await expect(lastCard(gm)).not.toContainText("takes");
  await expect(button(lastCard(gm), "Apply")).toHaveCount(0);
});
