import { expect, test } from "./support/index.ts";

test("the simulator's fighters are still wounded after the world switches ruleset", async ({ table }) => {
  const gm = await table.seat("Gamemaster", { canvas: false });
  await gm.evaluate(`game.strikeworks.commit([game.scenes.active.tokens.getName("Goblin 1").actor], (exchange) => {
    for (const change of exchange.ruleset.setHarm(exchange.fighters[0], 0.8)) exchange.change(change);
  })`);
  await gm.evaluate("game.strikeworks.openFightPanel()");
  await gm.getByRole("button", { name: "Simulate a fight" }).click();
  const simulator = gm.locator("#strikeworks-simulator");
  await simulator.getByLabel("Fights", { exact: true }).fill("8");
  const play = async () => {
    await simulator.getByRole("button", { name: "Run", exact: true }).click();
    await expect(simulator.getByRole("status")).toHaveText("Finished.");
    return simulator.getByRole("region", { name: "Results" }).innerHTML();
  };

  await gm.evaluate(`game.strikeworks.switchRuleset("edge", { carryHarm: true })`);
  await expect(simulator.getByLabel("Ruleset")).toHaveValue("edge");
  const followed = await play();
  await simulator.getByRole("button", { name: "Use the current fight as it stands" }).click();
  await expect(simulator.getByRole("status")).toHaveText("");
  expect(await play()).toBe(followed);
  expect(gm.workers()).toEqual([]);
});
