import { expect } from "@playwright/test";
import {
  closeWindow,
  dragFromCompendium,
  expectAccessible,
  lastCard,
  openToken,
  reload,
  scriptDice,
  targetToken,
  test,
} from "./support/index.ts";
import { ALDITH, button, stateOf, woundsOf } from "./support/play.ts";

const GOBLINS = ["Goblin 1", "Goblin 2", "Goblin 3", "Goblin 4"];

test("a spear is dragged on, thrust, blocked in vain, applied, undone and thrown", async ({ table }) => {
  const gm = await table.seat();
  const player = await table.seat("Player 1");
  const wounds = () => Promise.all(GOBLINS.map((name) => woundsOf(player, name)));
  const unhurt = await stateOf(player, "Goblin 3");

  let sheet = await openToken(player, ALDITH);
  await dragFromCompendium(player, "weapons", "Spear", sheet);
  let spear = sheet.getByRole("group", { name: "Spear" });
  await spear.getByRole("button", { name: "Right" }).click();
  await targetToken(player, "Goblin 3");
  await scriptDice(player, 21, 4);
  await scriptDice(gm, 98);

  await spear.getByRole("button", { name: /^Thrust/, disabled: false }).click();
  await expect(lastCard(player)).toContainText("Waiting for Goblin 3");
  await expect(button(lastCard(player), /^Block/)).toHaveCount(0);
  await button(lastCard(gm), /^Block with/)
    .first()
    .click();
  await expect(lastCard(player).locator(".sw-card-headline")).toContainText(/Hit.*Piercing/is);
  await expectAccessible(gm);
  expect(await wounds()).toEqual([0, 0, 0, 0]);
  await button(lastCard(gm), "Apply").click();
  await expect.poll(wounds).toEqual([0, 0, 1, 0]);

  await Promise.all([reload(gm), reload(player)]);
  await expect(lastCard(player)).toContainText("Applied");
  expect(await wounds()).toEqual([0, 0, 1, 0]);
  await button(lastCard(gm), "Undo").click();
  await expect(lastCard(player)).toContainText("Undone");
  await expect.poll(() => stateOf(player, "Goblin 3")).toEqual(unhurt);

  const goblin = await openToken(gm, "Goblin 1");
  await targetToken(gm, ALDITH);
  const stab = goblin.getByRole("group", { name: "Shortsword" }).getByRole("button", { name: /^Thrust/ });
  await stab.click();
  await expect(button(lastCard(player), /^Block with Spear/)).toBeEnabled();
  await button(lastCard(gm), "Cancel").click();

  sheet = await openToken(player, ALDITH);
  spear = sheet.getByRole("group", { name: "Spear" });
  await targetToken(player, "Goblin 3");
  await spear.getByRole("button", { name: /^Throw/ }).click();
  await expect(lastCard(player)).toContainText("Throw");
  await expect.poll(async () => Object.keys((await stateOf(player, ALDITH)).hands)).toEqual(["leftArm"]);
  await closeWindow(sheet);
  await stab.click();
  await expect(button(lastCard(player), /^Dodge/)).toBeEnabled();
  await expect(button(lastCard(player), /Spear/)).toHaveCount(0);
});
