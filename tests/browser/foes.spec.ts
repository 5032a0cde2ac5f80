import { expect } from "@playwright/test";
import { enterCrypt, playAsHeroes, startFight } from "./support/crypt.ts";
import { closeWindow, test, token } from "./support/index.ts";
import { button, run } from "./support/play.ts";

const ARCHER = "Elowen Reed";
const PANEL = "#strikeworks-fight";

test("two players fight through the crypt, and the GM clicks at most three times a round", async ({ table }) => {
  const gm = await enterCrypt(table, "edge", { canvas: false });
  await startFight(gm);
  const panel = gm.locator(PANEL);
  await run(
    gm,
    `globalThis.clicks = {};
     addEventListener("pointerdown", () => (clicks[game.combat.round] = (clicks[game.combat.round] ?? 0) + 1), true);`,
  );
  const players = await Promise.all(["Player 1", "Player 2"].map((name) => table.seat(name, { canvas: false })));
  for (const player of players) {
    // These players work from the chat, which spares their panels a redrawing at every blow.
    await closeWindow(player.locator(PANEL));
    await playAsHeroes(player);
  }

  const [play, over] = [panel.locator("[data-action=playFoes]"), panel.getByText("Only one side is still fighting.")];
  for (let presses = 0; presses < 40; presses += 1) {
    await play.or(over).waitFor({ timeout: 0 });
    if (await over.isVisible()) break;
    await play.click();
    await button(panel, "Confirm").click();
    await expect(button(panel, "Confirm")).toHaveCount(0);
  }
  await expect(over).toBeVisible();
  const clicks = await run<Record<string, number>>(gm, "return clicks");
  expect(Math.max(...Object.values(clicks))).toBeLessThanOrEqual(3);

  const answers = await Promise.all(players.map((player) => run<number>(player, "return answers")));
  expect(answers[0] + answers[1], "choices that the players made on cards").toBeGreaterThan(0);
  await expect(players[0].locator("#chat .sw-summary").first()).toContainText(/End of round \d+.*\d+ of \d+ hit/s);
});

test("the panel holds fourteen, greets a late player, and lets the GM change the plan, by keys", async ({ table }) => {
  const gm = await enterCrypt(table, "edge");
  await run(
    gm,
    `const goblin = canvas.scene.tokens.getName("Goblin 3").toObject();
     const more = [4, 5, 6].map((number) => ({ ...goblin, name: "Goblin " + number, x: 600 + number * 100, y: 100 }));
     const placed = await canvas.scene.createEmbeddedDocuments("Token", more);
     const combatants = placed.map(({ id, parent, actorId }) => ({ tokenId: id, sceneId: parent.id, actorId }));
     await game.combat.createEmbeddedDocuments("Combatant", combatants);`,
  );
  await startFight(gm);
  await run(
    gm,
    `const [holder, held] = [actor("Gorm Oxhand"), actor("Goblin 2")];
     await canvas.scene.tokens.getName("Gorm Oxhand").update({ x: 600, y: 600 }, { movement: { [holder.getActiveTokens()[0].id]: { constrainOptions: { ignoreWalls: true } } } });
     const hold = { kind: "grapple", initiator: holder.uuid, partner: held.uuid, controller: "", stage: "held", limbs: [] };
     await holder.update({ "system.state.hands.leftArm": null, ["system.state.relations.grapple:" + held.uuid.replaceAll(".", "_")]: hold });
     while (game.combat.combatant.name !== "${ARCHER}") await game.combat.nextTurn();`,
  );
  const panel = gm.locator(PANEL);
  await expect(panel.locator(".sw-turn")).toHaveCount(14);
  await expect(panel.locator(".sw-holds")).toHaveText(/Gorm Oxhand holds Goblin 2/);
  const hiddenPixels = () => panel.locator(".sw-order").evaluate((order) => order.scrollHeight - order.clientHeight);
  expect(await hiddenPixels()).toBe(0);

  const player = await table.seat("Player 2", { canvas: false });
  await expect(player.locator("#notifications")).toContainText(`Your turn: ${ARCHER}`);
  await expect(player.locator(PANEL)).toContainText("Arrow ×24");
  await player.keyboard.press("Shift+N");
  await expect(panel.locator("[aria-current]")).not.toContainText(ARCHER);
  await player.keyboard.press("Shift+F");
  await expect(player.locator(PANEL)).toHaveCount(0);

  await run(gm, "await game.combat.nextRound()");
  await gm.keyboard.press("Shift+P");
  const line = panel.locator(".sw-foe", { hasText: "Skeleton 1" });
  const goblin = panel.locator(".sw-foe", { hasText: "Goblin 3" });
  await expect(gm.locator(".sw-plan-chance").first()).toHaveText(/\d+%/);
  await button(line, "Drop the turn of Skeleton 1").click();
  await expect(line).toContainText("It does nothing this round.");
  const end = gm.locator(`.sw-plan [data-foe="${await goblin.getAttribute("data-foe")}"] .sw-plan-end`);
  const { x, y, width } = (await token(gm, "Goblin 3").boundingBox())!;
  await end.hover();
  await gm.mouse.down();
  await gm.mouse.move(x - width / 2, y + width / 2);
  await gm.mouse.up();
  await expect(goblin).toContainText(/ 5 ft/);
  await gm.keyboard.press("Shift+O");
  await expect(gm.locator(".sw-foe, .sw-plan-way")).toHaveCount(0);

  // Here each foe has an initiative of its own, so few can be grouped.
  await run(gm, `await game.strikeworks.switchRuleset("percentile")`);
  await expect(panel.locator(".sw-moves")).not.toContainText("Actions 2/2");
  expect(await hiddenPixels()).toBe(0);
});
