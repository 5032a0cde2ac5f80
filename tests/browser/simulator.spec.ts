import { expect } from "@playwright/test";
import { expectAccessible, test } from "./support/index.ts";

test("the GM simulates the fight in a worker, compares two loadouts and cancels a long run", async ({ table }) => {
  const gm = await table.seat();
  await gm.getByRole("button", { name: /fight panel/i }).click();
  await gm.getByRole("button", { name: "Simulate a fight" }).click();
  const simulator = gm.locator("#strikeworks-simulator");
  const press = (name) => simulator.getByRole("button", { name, exact: true }).click();
  const results = simulator.getByRole("region", { name: "Results" });
  const play = async () => {
    const started = gm.waitForEvent("worker");
    await press("Run");
    await started;
    await expect(simulator.getByRole("status")).toHaveText("Finished.", { timeout: 60_000 });
  };

  await simulator.getByLabel("Fights", { exact: true }).fill("20");
  await simulator.getByLabel("Ruleset").selectOption({ label: "Edge d20" });
  await play();
  await expect(results).toContainText("Edge d20, as placed. Fights: 20, seed 1");
  await expect(results).toContainText("Goblin 4");
  const usual = await results.locator(".sw-sim-wins .sw-sim-series-0 b").allTextContents();

  await simulator.getByLabel("Weapon of Aldith Marr").selectOption({ label: "Knife" });
  await play();
  await expect(results).toContainText("New loadout");
  await expect(results.locator(".sw-sim-wins .sw-sim-series-1 b")).toHaveText(usual);
  await expectAccessible(gm);

  await simulator.getByLabel("Fights", { exact: true }).fill("1");
  await simulator.getByLabel("Tactics: Foes").selectOption({ label: "Cunning tactics" });
  await press("Run");
  await expect(results).toContainText("Foes: Cunning tactics.", { timeout: 60_000 });
  await expect(simulator.getByRole("status")).toHaveText("Finished.", { timeout: 60_000 });
  await simulator.getByLabel("Tactics: Foes").selectOption({ label: "Simple tactics" });

  await press("Pin to compare");
  await simulator.getByLabel("Actor to add").selectOption({ label: "Great Serpent" });
  await press("Add to foes");
  await simulator.getByLabel("Fights", { exact: true }).fill("100000");
  await press("Run");
  await expect(results).toContainText("30 ft apart");
  await press("Cancel");
  await expect(simulator.getByRole("status")).toHaveText("Stopped early.");
  await expect(results).toContainText("Pinned run");
  await expect(results).toContainText("Great Serpent");
  await expect.poll(() => gm.workers().length).toBe(0);
});
