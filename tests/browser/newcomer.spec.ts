import { expect, expectAccessible, lastCard, reload, sidebar, test } from "./support/index.ts";
import { ALDITH, button, declare, run } from "./support/play.ts";

test("each user is offered their tour once, and can find it again", async ({ table }) => {
  const gm = await table.seat("Gamemaster", { tour: true });
  const player = await table.seat("Player 1", { tour: true, theme: "dark" });
  const walk = async (page, steps) => {
    const tour = page.locator("#tour");
    for (let step = 1; step <= steps; step += 1) {
      await expect(tour).toContainText(`Step ${step} of ${steps}`);
      await page.keyboard.press("Enter");
    }
    await expect(tour).toHaveCount(0);
  };

  // There is no fight yet, so the panel lacks some of what the steps point at.
  await run(gm, "await game.combat.delete()");
  await button(gm, "Take the tour").click();
  await walk(gm, 7);
  await button(gm, "Start fight").click();

  await button(player, "No, thanks").click();
  await reload(player);
  const settings = await sidebar(player, "Settings");
  await expect(button(settings, "Running your first fight")).toHaveCount(0);
  await button(settings, "Playing your first fight").click();
  await expectAccessible(player, player.locator("#tour"));
  await walk(player, 5);
  await expect(button(player, "Take the tour")).toHaveCount(0);
});

test("actions, defences and conditions explain themselves to the pointer and the keyboard", async ({ table }) => {
  const gm = await table.seat();
  const player = await table.seat("Player 1", { theme: "dark" });
  const tooltip = player.getByRole("tooltip");
  const tabTo = async (control) => {
    await control.focus();
    await player.keyboard.press("Tab");
    await player.keyboard.press("Shift+Tab");
  };
  await run(
    gm,
    `const description = '<section class="secret"><p>Cursed.</p></section><p>Throw <b>sand</b> &amp; &lt;i&gt;grit.</p><p>More.</p>';
     const system = { description, triggers: ["turn"], cost: "setup", target: "none", steps: [{ do: "stun", by: 1 }] };
     await actor("${ALDITH}").createEmbeddedDocuments("Item", [{ type: "action", name: "Sand", system }]);
     await actor("${ALDITH}").toggleStatusEffect("dazed");
     await game.combat.startCombat();`,
  );
  const panel = player.locator("#strikeworks-fight");
  await button(panel, "Sand").hover();
  await expect(tooltip).toHaveText(/^Throw sand & <i>grit\. Here stun calls for a Shock test.*Set-up, which costs/);
  await tabTo(panel.getByText("Dazed", { exact: true }));
  await expect(tooltip).toHaveText("Attacks, defends and begins contests at −10. Until removed.");

  await declare(gm, "Goblin 1", "Shortsword", ALDITH);
  const card = lastCard(player);
  await tabTo(button(card, /^Block with Broadsword/));
  await expect(tooltip).toHaveText(/^Roll your skill with that item/);
  await tabTo(button(card, /^Dodge/));
  await expect(tooltip).toHaveText(/^Roll your Dodge/);
  await player.keyboard.press("Enter");
  await expect(tooltip).toBeHidden();
});
