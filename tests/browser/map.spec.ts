import { expect, type Page } from "@playwright/test";
import {
  expectAccessible,
  GENERATIONS,
  lastCard,
  openToken,
  reload,
  scriptDice,
  selectToken,
  targetToken,
  test,
  token,
} from "./support/index.ts";
import { ALDITH, button, declare, run } from "./support/play.ts";

/** Aldith stands alone at column 5 of row 1, with rubble to the west of her. It is her turn. */
const STAGE = `
  await game.strikeworks.switchRuleset("threshold");
  await canvas.scene.tokens.getName("${ALDITH}").update({ x: 500, y: 100 });
  const shapes = [{ type: "rectangle", x: 0, y: 0, width: 500, height: 300 }];
  const behaviors = [{ type: "modifyMovementCost", system: { difficulties: { walk: 2 } } }];
  await canvas.scene.createEmbeddedDocuments("Region", [{ name: "Rubble", shapes, behaviors }]);
  await game.combat.startCombat();
  while (game.combat.combatant.name !== "${ALDITH}") await game.combat.nextTurn();`;

const feetLeft = (page: Page) => page.locator(".sw-advice text.sw-now");
const rangeOf = (page: Page) => page.locator(".sw-advice .sw-tint.sw-now");
const squaresInRange = async (page: Page) => ((await rangeOf(page).getAttribute("d")) ?? "").split("Z").length - 1;

test("a player sees the move range shrink as they walk over rubble", GENERATIONS, async ({ table }) => {
  const gm = await table.seat();
  const player = await table.seat("Player 1");
  await run(gm, STAGE);
  await selectToken(player, ALDITH);
  await expect(feetLeft(player)).toHaveText("30 ft left");
  await expect(player.locator(".sw-advice .sw-hatched")).toHaveAttribute("d", /Z/);
  await expect(gm.locator(".sw-advice")).toHaveCount(0);
  const whole = await squaresInRange(player);

  await token(player, ALDITH).press("ArrowLeft");
  await expect(feetLeft(player)).toHaveText("20 ft left");
  expect(await squaresInRange(player)).toBeLessThan(whole);
  await reload(player);
  await selectToken(player, ALDITH);
  await expect(feetLeft(player)).toHaveText("20 ft left");

  // Two squares of rubble use up the move, and she has too few action points for another.
  const { x, y, width } = (await token(player, ALDITH).boundingBox())!;
  const dragBy = (squares: number) => player.mouse.move(x + width * (0.5 + squares), y + width / 2);
  await dragBy(0);
  await player.mouse.down();
  await dragBy(-2);
  await expect(player.locator(".drag-ruler .segment")).toHaveAttribute("stroke", "#5cb8ff");
  await dragBy(-3);
  await expect(player.locator(".drag-ruler .segment")).toHaveAttribute("stroke", "#e8541e");
  await dragBy(-1);
  await player.mouse.up();
  await expect(feetLeft(player)).toHaveText("10 ft left");
  await player.keyboard.press("Control+z");
  await expect(feetLeft(player)).toHaveText("20 ft left");

  await player.getByRole("button", { name: "Show movement and threats" }).click();
  await expect(player.locator(".sw-advice")).toHaveCount(0);
});

test("a strike's row tells the distance, and its options show and overrule the cover", async ({ table }) => {
  const gm = await table.seat();
  const sheet = await openToken(gm, "Goblin 3");
  await targetToken(gm, ALDITH);
  const thrust = button(sheet.getByRole("group", { name: "Shortsword" }), /^Thrust/);
  await expect(thrust).toContainText("15 ft away; reaches 5 ft");
  await expect(thrust.locator(".sw-odds")).toBeVisible();
  await expect(sheet.locator("[data-out-of-reach] .sw-odds-best")).toHaveCount(0);

  await thrust.click({ modifiers: ["Shift"] });
  const cover = gm.getByLabel("Cover", { exact: true });
  await expect(cover.locator("option:checked")).toContainText(/Auto.*partial/i);
  await cover.selectOption("none");
  await gm.getByLabel("The target is").selectOption("dim");
  await button(gm.locator("dialog"), "Strike").click();
  await expect(lastCard(gm)).toContainText(ALDITH);
  const situation = await gm.evaluate("JSON.parse(game.messages.contents.at(-1).system.json).declaration.situation");
  expect(situation).toEqual({ cover: "none", view: "dim" });
});

test("harm floats over a token once on each seat, and the Token HUD opens its moves", async ({ table }) => {
  const gm = await table.seat();
  const player = await table.seat("Player 1");
  await run(gm, `await game.strikeworks.switchRuleset("edge")`);
  await scriptDice(gm, 19, 3);
  await declare(gm, "Goblin 1", "Shortsword", ALDITH, { damage: 9 });
  await button(lastCard(gm), /^No reaction/).click();
  const floats = [gm, player].map((seat) => expect(seat.locator(".scrolling-text").first()).toHaveText(/^−\d+$/));
  await Promise.all([...floats, button(lastCard(gm), "Apply").dblclick()]);
  await expect(player.locator(".scrolling-text")).toHaveCount(0);

  await selectToken(gm, "Goblin 2");
  await gm.getByRole("button", { name: "bar and statuses" }).click();
  await button(gm.locator("#token-hud"), "Strikes and actions").click();
  await expect(gm.locator("#strikeworks-fight .sw-moves")).toContainText("Goblin 2");
});

test("a player's turn grades the ground and suggests a move, with figures only if odds are open", async ({ table }) => {
  const gm = await table.seat();
  const player = await table.seat("Player 1");
  await run(gm, STAGE.replace("threshold", "percentile"));
  await selectToken(player, ALDITH);
  await expect(player.locator(".sw-attack.sw-grade-3")).toHaveAttribute("d", /Z/);
  await expect(player.locator(".sw-harm").first()).toBeVisible();
  await run(player, "await game.strikeworks.openFightPanel()");
  const suggestion = player.locator(".sw-suggestion");
  await button(suggestion, "Suggest a move").dblclick();
  await expect(suggestion).toContainText("Odds are hidden");
  await expect(player.locator(".sw-suggested .sw-ring").first()).toBeVisible();
  await expect(suggestion).not.toContainText("%");
  await expect(player.locator(".sw-chance")).toHaveCount(0);
  await expectAccessible(player, suggestion);

  await run(gm, `await game.settings.set("strikeworks", "openOdds", true)`);
  await expect(suggestion).not.toContainText("Odds are hidden");
  await run(gm, `await canvas.scene.tokens.getName("${ALDITH}").update({ x: 700, y: 300 })`);
  await expect(suggestion).toContainText(/\d+% hit/);
  await button(suggestion, "Do it").dblclick();
  await expect(lastCard(gm)).toContainText(new RegExp(`${ALDITH}.*Goblin`, "s"));
  await run(gm, "await game.combat.nextTurn()");
  await expect(player.locator(".sw-suggested, .sw-grades")).toHaveCount(0);
});
