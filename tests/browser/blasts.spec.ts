import type { Page } from "@playwright/test";
import {
  closeWindow,
  expect,
  expectAccessibleInBothThemes,
  lastCard,
  openToken,
  reload,
  scriptDice,
  targetToken,
  test,
  token,
} from "./support/index.ts";
import { ALDITH, button, cardById, choose, equip, importFight, put, run, stateOf, woundsOf } from "./support/play.ts";

const [SPEARMAN, BRUTE] = ["Berrin Holt", "Gorm Oxhand"];

async function pointAt(page: Page, name: string) {
  const { x, y, width, height } = await token(page, name).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
}

test("the dragon breathes on three heroes, one burns, and one Undo takes it back", async ({ table }) => {
  const gm = await table.seat();
  await importFight(gm, "The Dragon's Lair");
  await put(gm, ALDITH, 10, 7);
  await put(gm, SPEARMAN, 9, 5);
  await put(gm, BRUTE, 7, 6);
  await run(
    gm,
    `for (const name of ["${ALDITH}", "${SPEARMAN}", "${BRUTE}"]) {
       const player = game.users.getName(name === "${ALDITH}" ? "Player 1" : "Player 2");
       await actor(name).update({ ownership: { [game.users.getName("Player 1").id]: 0, [player.id]: 3 } });
     }
     await game.combats.find((each) => each.scene === game.scenes.active).startCombat();
     CONFIG.Dice.randomUniform = () => 0.5;`,
  );
  const [first, second] = [await table.seat("Player 1"), await table.seat("Player 2")];
  const sheet = await openToken(gm, "Dragon");
  const breathe = button(sheet.getByRole("group", { name: "Fire Breath" }), /^Breathe/);
  await expect(breathe).toContainText("Cone 30 ft");
  // Turns have passed by the end, and only what the breath did is to be taken back.
  const world = () =>
    run(
      gm,
      `return canvas.scene.tokens.map(({ actor }) => {
         const { state, weapons } = game.strikeworks.fighterOf(actor);
         return [state.wounds, state.conditions, weapons];
       })`,
    );
  const before = await world();
  await breathe.click();
  await closeWindow(sheet);
  await pointAt(gm, BRUTE);
  await expect(gm.locator("#hud .sw-area")).toBeVisible();
  await gm.mouse.down();
  await gm.mouse.up();

  const row = (page: Page, name: string) => page.locator("#chat .sw-card-row").filter({ hasText: name });
  await expect(gm.locator("#chat .sw-card-row")).toHaveCount(3);
  await expect(button(row(first, SPEARMAN), "Dodge")).toHaveCount(0);
  await reload(second);
  await expectAccessibleInBothThemes(second, lastCard(second));
  await button(row(second, BRUTE), /^Dodge/).click();
  await expect(row(gm, BRUTE)).not.toContainText("Waiting");
  await Promise.all([
    button(row(first, ALDITH), /^Ignore/).dblclick(),
    button(row(second, SPEARMAN), /^Block with Round Shield/).click(),
  ]);
  const card = cardById(gm, await gm.locator("#chat .sw-card").last().getAttribute("data-card"));
  await row(gm, BRUTE).locator("summary").first().click();
  await row(gm, BRUTE).getByText("Arithmetic").click();
  await expect(row(gm, BRUTE)).toContainText(/cover \(walls\)/);
  await button(card, "Apply").dblclick();
  await expect.poll(async () => (await stateOf(first, ALDITH)).conditions).toHaveProperty("burning");

  const scorched = await woundsOf(gm, ALDITH);
  await run(gm, `await game.combat.nextTurn()`);
  await expect.poll(() => woundsOf(gm, ALDITH)).toBeGreaterThan(scorched);
  await reload(gm);
  await button(gm.locator("#chat .sw-card-line"), /Fire Breath/)
    .first()
    .click();
  await button(card, "Undo").click();
  await expect.poll(world).toEqual(before);
});

test("a flaming sword that is made in the forms is looted, and burns in its new owner's hand", async ({ table }) => {
  const gm = await table.seat();
  const goblin = await openToken(gm, "Goblin 1");
  await goblin.locator("nav [data-tab=gear]").click();
  await button(goblin, "New weapon").click();
  const [item, editor] = [gm.locator(".sw-item"), gm.locator(".sw-editor")];
  await item.getByLabel("Name").first().fill("Flamberge");
  await item.getByLabel("Name").first().press("Tab");
  await expect(item.locator(".window-title")).toContainText("Flamberge");
  await item.getByLabel("Weapon type").selectOption({ label: "Sword" });
  await button(item, "Add a mode").click();
  await expect(item.locator(".sw-mode-form")).toHaveCount(1);
  await button(item, "Add an effect").first().click();
  await choose(button(editor, "Add a step"), "Give a condition");
  await editor.getByLabel("Condition", { exact: true }).selectOption({ label: "Burning" });
  await button(editor, "Save").click();
  await expect(button(item, "Edit effects (1)")).toBeVisible();
  await closeWindow(item);
  await closeWindow(goblin);

  await run(gm, `await actor("Goblin 1").toggleStatusEffect("dead")`);
  const player = await table.seat("Player 1");
  const sheet = await openToken(player, ALDITH);
  await sheet.locator("nav [data-tab=gear]").click();
  await button(sheet, "Loot").click();
  const loot = player.locator("#strikeworks-loot");
  await loot.locator("li", { hasText: "Flamberge" }).getByRole("button").first().dblclick();
  await closeWindow(loot);
  await sheet.locator("nav [data-tab=fight]").click();
  const sword = sheet.getByRole("group", { name: "Flamberge" });
  await button(sword, /Right/).click();
  await targetToken(player, "Goblin 2");
  await scriptDice(player, 21);
  await sword.locator(".sw-strike").first().click();
  await button(lastCard(gm), /^Ignore/).click();
  await button(lastCard(gm), "Apply").click();
  await expect.poll(async () => (await stateOf(gm, "Goblin 2")).conditions).toHaveProperty("burning");
});

test("with two goblins targeted, a sword asks which, and a bomb strikes both", async ({ table }) => {
  const gm = await table.seat();
  await equip(gm, ALDITH, "weapons", "Fire Bomb");
  await targetToken(gm, "Goblin 1");
  await targetToken(gm, "Goblin 2", { add: true });
  const sheet = await openToken(gm, ALDITH);
  await button(sheet.getByRole("group", { name: "Broadsword" }), /^Cut/).click();
  const dialog = gm.locator(".application.dialog");
  await expect(dialog).toContainText("You have targeted 2, and this is meant for one. Which?");
  await button(dialog, "Cancel").click();
  await button(sheet.getByRole("group", { name: "Fire Bomb" }), /^Throw/).click();
  await expect(lastCard(gm).locator(".sw-card-row")).toHaveText([/Goblin 1.*Dodge/s, /Goblin 2.*Dodge/s]);
});
