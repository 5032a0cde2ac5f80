import { expect, test } from "./support/index.ts";

test("a redraw corrects the field that has the focus, and gives a new owner an editor with the text", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster", { canvas: false });
  await gm.evaluate(
    `Item.create({ name: "Rope", type: "gear", system: { weight: 2, description: "<p>Hemp</p>" }, ownership: { default: 2 } })`,
  );
  const player = await table.seat("Player 1", { canvas: false });
  await player.evaluate(`void game.items.getName("Rope").sheet.render({ force: true })`);
  const sheet = player.locator(".sw-item");
  const weight = sheet.getByLabel("Weight each");
  await expect(weight).toBeDisabled();
  await gm.evaluate(`game.items.getName("Rope").update({ "ownership.default": 3 })`);

  await weight.fill("5");
  await weight.dispatchEvent("change");
  await expect.poll(() => gm.evaluate(`game.items.getName("Rope").system.weight`)).toBe(5);
  await gm.evaluate(`game.items.getName("Rope").update({ "system.weight": 7 })`);
  await expect(weight).toHaveValue("7");
  await expect(weight).toBeFocused();

  await sheet.getByRole("button", { name: "Description" }).click();
  await sheet.locator("prose-mirror").getByRole("button").click();
  await expect(sheet.locator("prose-mirror").getByRole("textbox")).toHaveText("Hemp");
});
