import { expect } from "@playwright/test";
import { cards, closeWindow, lastCard, openToken, scriptDice, targetToken, test } from "./support/index.ts";
import { ALDITH, button, equip, run } from "./support/play.ts";

/** A double click whose second half comes when the first has had its effect, and lands on whatever is there by then. */
async function slowDoubleClick(control, meanwhile) {
  const { mouse } = control.page();
  await control.click();
  await meanwhile();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

/** Two presses of a key, the second before the first has done anything. */
function pressTwice(control) {
  return control.evaluate((pressed) => [pressed.click(), pressed.click()]);
}

test("a strike, a shortcut and a potion are used once, however they are pressed", async ({ table }) => {
  const gm = await table.seat();
  await equip(gm, ALDITH, "gear", "Healing Potion", [], { quantity: 5 });
  await targetToken(gm, "Goblin 1");
  const sheet = await openToken(gm, ALDITH);
  const cut = sheet.getByRole("group", { name: "Broadsword" }).locator(".sw-strike").first();
  let count = 0;
  const oneMore = () => expect(cards(gm)).toHaveCount(count + 1);
  const expectOneMore = async () => {
    await oneMore();
    // A second card would be ahead of this in the referee's queue.
    await button(lastCard(gm), "Cancel").click();
    await expect(lastCard(gm)).toContainText("Cancelled");
    await expect(cards(gm)).toHaveCount(++count);
  };

  await slowDoubleClick(cut, oneMore);
  await expectOneMore();
  await pressTwice(cut);
  await expectOneMore();
  await cut.focus();
  await gm.keyboard.down("Enter");
  await oneMore();
  await gm.keyboard.down("Enter");
  await gm.keyboard.up("Enter");
  await expectOneMore();

  const slot = gm.locator("#hotbar [data-slot='1']");
  await cut.dragTo(slot);
  await expect(slot).toHaveAccessibleName(/Broadsword/);
  await slowDoubleClick(slot, oneMore);
  await expectOneMore();
  await pressTwice(slot);
  await expectOneMore();

  await button(sheet, "Gear").click();
  await pressTwice(button(sheet, "Use Healing Potion").last());
  await expect(gm.getByText(`${ALDITH} has nothing to heal`)).toHaveCount(1);
  await pressTwice(button(gm, "Use it anyway"));
  await oneMore();
  await expect(sheet.getByLabel("Quantity of Healing Potion").last()).toHaveValue("4");
  count += 1;

  await button(sheet, "Fight").click();
  await cut.click();
  await oneMore();
  await scriptDice(gm, 21);
  await button(lastCard(gm), "Ignore").click();
  await expect(button(lastCard(gm), "Apply")).toBeVisible();
  await pressTwice(button(lastCard(gm), "Correct"));
  const dialog = gm.locator("dialog");
  await dialog.getByLabel("Modifier").fill("2.5");
  await button(dialog, "Correct").click();
  await expect(dialog.getByLabel("Modifier")).toHaveJSProperty(
    "validationMessage",
    "Modifier to the roll: enter a whole number from -1000 to 1000.",
  );
  await dialog.getByLabel("Modifier").fill("2");
  await button(dialog, "Correct").click();
  await expect(dialog).toHaveCount(0);
});

test("a hero is made, a body looted, a turn ended and a simulation run once", async ({ table }) => {
  const gm = await table.seat();
  const dialog = gm.locator("dialog");
  await run(gm, `(await Actor.create({ name: "Wat", type: "character" })).sheet.render(true)`);
  await pressTwice(button(gm, "Make a hero"));
  await dialog.getByLabel("Name", { exact: true }).fill("   ");
  await dialog.locator("[data-action=ok]").click();
  await expect(dialog.getByLabel("Name", { exact: true })).toHaveJSProperty(
    "validationMessage",
    "Name: it cannot be blank.",
  );
  await dialog.getByLabel("Name", { exact: true }).fill("Wat");
  await dialog.locator("[data-action=ok]").dblclick();
  await expect(gm.locator("#notifications")).toContainText("Actions learned");
  await expect(dialog).toHaveCount(0);
  expect(await run(gm, `return game.actors.getName("Wat").itemTypes.style.length`)).toBe(1);
  await closeWindow(gm.locator(".sw-actor"));

  await run(gm, `await actor("Goblin 1").toggleStatusEffect("dead", { active: true })`);
  const sheet = await openToken(gm, ALDITH);
  await button(sheet, "Loot").click();
  const loot = gm.locator("#strikeworks-loot");
  await pressTwice(loot.locator("[data-action=takeAll]"));
  await expect(loot.locator("[data-key=empty]")).toBeVisible();
  await expect(gm.locator("#notifications")).not.toContainText("no longer there");
  await run(gm, `await actor("Goblin 1").toggleStatusEffect("dead", { active: false })`);
  await closeWindow(loot);
  await closeWindow(sheet);

  await button(gm, "Open the fight panel").click();
  await pressTwice(button(gm, "Start fight"));
  const turn = () => run(gm, `return [game.combats.size, game.combat?.round, game.combat?.system.encounter.index]`);
  const expectTurn = (index) => expect.poll(turn).toEqual([1, 1, index]);
  await expectTurn(0);
  await slowDoubleClick(button(gm, "Next turn"), () => expectTurn(1));
  const row = (index) => gm.locator("#strikeworks-fight .sw-turn").nth(index);
  await expect(row(1)).toHaveAttribute("aria-current");
  await button(gm, "Next turn").click();
  await expect(row(2)).toHaveAttribute("aria-current");
  await slowDoubleClick(button(gm, "Previous turn"), () => expect(row(1)).toHaveAttribute("aria-current"));
  await expectTurn(0);

  await button(gm, "Simulate a fight").click();
  const simulator = gm.locator("#strikeworks-simulator");
  await button(simulator, "Add to foes").dblclick();
  await expect(simulator.locator(".sw-sim-fighter")).toHaveCount(8);
  await simulator.getByLabel("Fights", { exact: true }).fill("5");
  await button(simulator, "Run").dblclick();
  await expect(simulator.getByRole("status")).toHaveText("Finished.", { timeout: 60_000 });
});
