import type { Page } from "@playwright/test";
import { expect, GENERATIONS, sidebar, test, windowTitled } from "./support/index.ts";

const WORLD = `JSON.stringify([
  ...["actors", "items", "scenes", "combats", "messages", "macros"].map((kind) => game[kind].toObject()),
  [...game.settings.settings.values()].map(({ namespace, key }) => game.settings.get(namespace, key)),
])`;

async function runSelfCheck(gm: Page) {
  await (await sidebar(gm, "Settings")).getByRole("button", { name: "Run the self-check" }).click();
  await gm.getByRole("button", { name: "Run", exact: true }).click();
  const dialog = windowTitled(gm, "Self-check report");
  const report = await dialog.getByRole("textbox").inputValue({ timeout: 60_000 });
  await dialog.getByRole("button", { name: "Copy the report" }).click();
  await expect.poll(() => gm.evaluate("navigator.clipboard.readText()")).toBe(report);
  return report;
}

test(
  "the self-check passes, names a step that fails, and leaves the world as it was",
  GENERATIONS,
  async ({ table }) => {
    test.slow();
    const gm = await table.seat();
    await gm.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await gm.waitForFunction(`game.settings.get("strikeworks", "contentVersion")`);
    const before = await gm.evaluate(WORLD);

    const report = await runSelfCheck(gm);
    expect(report).toContain(`on Foundry ${table.generation}.`);
    expect(report).toContain("Active modules: practice-table");
    expect(report).toContain("23 passed, 0 failed, 0 skipped");
    expect(await gm.evaluate(WORLD)).toBe(before);

    await gm.evaluate(`Hooks.on("preCreateToken", () => false)`);
    const failed = await runSelfCheck(gm);
    expect(failed).toMatch(/FAILED +Place a linked and an unlinked token\n +Foundry did not create/);
    expect(failed).toMatch(/skipped +Fight, apply and undo/);
    expect(await gm.evaluate(WORLD)).toBe(before);
  },
);
