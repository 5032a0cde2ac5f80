import { expect } from "@playwright/test";
import { expectAccessibleInBothThemes, reload, test, token } from "./support/index.ts";
import { run } from "./support/play.ts";

const tokenNames = (page) => page.evaluate("canvas.scene.tokens.map(({ name }) => name)");

test("the GM builds an encounter, and places it hidden in the fight", async ({ table }) => {
  const gm = await table.seat();
  await run(gm, `await game.strikeworks.switchRuleset("edge")`);
  const before = await tokenNames(gm);
  await gm.getByRole("button", { name: /fight panel/i }).click();
  await gm.getByRole("button", { name: "Build an encounter" }).click();
  const builder = gm.locator("#strikeworks-encounter");
  const press = (name) => builder.getByRole("button", { name, exact: true }).click();
  const kinds = builder.getByRole("region", { name: "Kinds of foe" });

  await press("Build");
  await expect(gm.getByText("Choose at least one kind of foe.")).toBeVisible();
  for (const label of ["Orc Raider", "Ogre"]) {
    await kinds.getByLabel("Kind to add").selectOption({ label });
    await kinds.getByRole("button", { name: "Add", exact: true }).dblclick();
  }
  await expect(kinds.getByRole("listitem")).toHaveText(["Orc Raider", "Ogre"]);
  await press("Build");
  await expect(builder.getByRole("progressbar")).toBeVisible();
  await press("Cancel");
  await expect(builder.getByRole("status")).toHaveText("Stopped early.");
  await expect(builder.getByRole("button", { name: "Place on the map" })).toHaveCount(0);

  await builder.getByLabel("Chance to win").fill("90");
  await press("Build");
  await expect(builder.getByRole("status")).toHaveText("Finished.", { timeout: 240_000 });
  await expect(builder.getByRole("region", { name: "Results" })).toContainText(/Length in rounds.*Who falls/s);
  await expectAccessibleInBothThemes(gm, builder);
  const mix = await builder.getByRole("list", { name: "Foes" }).getByRole("listitem").allTextContents();
  const count = mix.reduce((sum, line) => sum + Number.parseInt(line), 0);

  await press("Place on the map");
  await expect(gm.locator(".sw-point-pane")).toBeAttached();
  await gm.keyboard.press("Escape");
  await builder.getByLabel("Hidden").check();
  expect(await tokenNames(gm)).toEqual(before);
  await builder.getByRole("button", { name: "Place on the map" }).dblclick();
  await expect(gm.locator(".sw-point-pane")).toBeAttached();
  const { x, y } = await token(gm, "Goblin 1").boundingBox();
  await gm.mouse.move(x, y);
  await gm.mouse.click(x, y);
  await expect(builder).toHaveCount(0);

  await reload(gm);
  const names = await tokenNames(gm);
  expect(new Set(names).size).toBe(before.length + count);
  const hidden = await gm.evaluate("game.combat.combatants.filter((each) => each.token.hidden && each.hidden).length");
  expect(hidden).toBe(count);
});

test("only the GM has a meter of the party's chance, which follows the fight", async ({ table }) => {
  const gm = await table.seat("Gamemaster", { theme: "dark" });
  const player = await table.seat("Player 1");
  await run(gm, `await game.settings.set("strikeworks", "showChance", true)`);
  await run(gm, `await game.strikeworks.switchRuleset("edge")`);
  const started = gm.waitForEvent("worker");
  await run(gm, "await game.combat.startCombat()");
  await started;
  const meter = gm.getByRole("meter", { name: "Party wins" });
  const chance = async () => Number(await meter.getAttribute("aria-valuenow"));
  await expect.poll(chance, { timeout: 120_000 }).toBeGreaterThan(30);
  await expect(player.locator(".sw-fight-panel")).toBeVisible();
  await expect(player.getByRole("meter", { name: "Party wins" })).toHaveCount(0);
  expect(player.workers()).toEqual([]);

  await run(
    gm,
    `for (const { actor } of game.combat.combatants) if (actor.type === "character") await actor.toggleStatusEffect("unconscious")`,
  );
  await expect(meter).toHaveAttribute("aria-valuetext", /won 0 of/);
  await run(gm, `await game.settings.set("strikeworks", "showChance", false)`);
  await expect(meter).toHaveCount(0);
  await expect(gm.locator(".sw-order .sw-meter")).toHaveCount(6);
});
