import { expect } from "@playwright/test";
import { expectAccessible, lastCard, openToken, targetToken, test } from "./support/index.ts";
import { ALDITH, button, CORVIN, run } from "./support/play.ts";

test("odds follow the target, and are kept from players until the GM opens them", async ({ table }) => {
  const gm = await table.seat();
  const player = await table.seat("Player 1");
  const chart = gm.locator(".sw-odds-chart");

  const goblin = await openToken(gm, "Goblin 1");
  const stab = button(goblin.getByRole("group", { name: "Shortsword" }), /^Thrust/);
  await expect(goblin.locator(".sw-odds")).toHaveCount(0);
  await targetToken(gm, CORVIN);
  await expect(stab.locator(".sw-odds")).toHaveText(/\d+% hit · \d+\.\d avg/);
  const againstCorvin = await stab.locator(".sw-odds").innerText();
  await targetToken(gm, ALDITH);
  await expect(stab.locator(".sw-odds")).not.toHaveText(againstCorvin, { useInnerText: true });
  await expect(goblin.locator(".sw-odds-best")).toHaveCount(1);
  await stab.hover();
  await expect(chart).toContainText(/to hit.*No damage/s);
  await expectAccessible(gm);

  await stab.click();
  const dodge = button(lastCard(gm), /^Dodge/);
  await expect(dodge).toHaveAttribute("aria-description", /\d+% to be hit/);
  await gm.keyboard.press("Shift");
  await dodge.focus();
  await expect(chart).toContainText("to be hit");

  const sheet = await openToken(player, ALDITH);
  await targetToken(player, CORVIN);
  await expect(sheet.locator(".sw-odds").first()).toBeVisible();
  await targetToken(player, "Goblin 1");
  await expect(button(lastCard(player), /^Dodge/)).toBeVisible();
  await expect(player.locator(".sw-odds")).toHaveCount(0);
  await run(gm, `await game.settings.set("strikeworks", "openOdds", true)`);
  await expect(button(lastCard(player), /^Dodge/)).toContainText(/\d+% hit/);
  await expect(sheet.locator(".sw-odds").first()).toBeVisible();

  await run(player, `await game.strikeworks.openFightPanel()`);
  await expect(player.locator("#strikeworks-fight .sw-odds-best")).toHaveCount(1);

  const given = { ruleset: "pool", precision: 2, guard: 2, force: 4 };
  expect(await run(player, `return game.strikeworks.quickOdds(${JSON.stringify(given)}).hit`)).toBeCloseTo(0.56033, 5);
});

test("a costly action has no odds and holds up no others, and odds are kept between renders", async ({ table }) => {
  const gm = await table.seat();
  const action = (name: string, steps: object[]) => ({ name, type: "action", system: { triggers: ["attack"], steps } });
  const dice = Array.from({ length: 6 }, () => ({ do: "impact", at: "attack", by: { die: 6 } }));
  const actions = [action("Avalanche", dice), action("Barb", [{ do: "hurt", by: 5 }])];
  await run(gm, `await actor("Goblin 1").createEmbeddedDocuments("Item", ${JSON.stringify(actions)})`);
  const goblin = await openToken(gm, "Goblin 1");
  await targetToken(gm, CORVIN);
  const oddsOn = (name: string) => goblin.locator(".sw-action", { hasText: name }).locator(".sw-odds");
  await expect(oddsOn("Barb")).toHaveText(/% hit · [5-9]\.\d avg/);
  await expect(goblin.locator(".sw-odds-best")).toHaveCount(1);
  await expect(oddsOn("Avalanche")).toHaveCount(0);

  const counting = `const ruleset = game.strikeworks.currentRuleset();
    const { prepare } = ruleset;
    globalThis.weighed = 0;
    ruleset.prepare = (strike) => (weighed++, prepare(strike));
    await actor("Goblin 1").sheet.close({ animate: false });`;
  await run(gm, counting);
  await openToken(gm, "Goblin 1");
  await expect(goblin.locator(".sw-odds-best")).toHaveCount(1);
  expect(await run(gm, `return weighed`)).toBe(0);
});
