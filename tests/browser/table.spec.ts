import type { Page } from "@playwright/test";
import {
  cards,
  closeWindow,
  compendiumEntry,
  directoryEntry,
  dragFromCompendium,
  expect,
  expectAccessible,
  GENERATIONS,
  lastCard,
  openToken,
  reload,
  scriptDice,
  selectToken,
  sidebar,
  targetToken,
  token,
  windowTitled,
} from "./support/index.ts";
import { probeTest as test } from "./support/probe.ts";

const placeOf = (page: Page, name: string) =>
  page.evaluate(`(({ x, y, rotation }) => [x, y, rotation])(canvas.scene.tokens.getName("${name}"))`);

test("tokens are targeted, moved, turned, placed and hidden", GENERATIONS, async ({ table }) => {
  const gm = await table.seat("Gamemaster", { welcome: true });
  const player = await table.seat("Player 1");
  await expect(gm.locator("#welcome")).toContainText("not Foundry");
  await gm.getByRole("button", { name: "Hide these instructions" }).click();

  await token(gm, "Goblin 1").click({ button: "right" });
  await targetToken(gm, "Goblin 2", { add: true });
  await gm.getByRole("button", { name: "Probe tool" }).click();
  await expect(gm.locator("#notifications")).toHaveText("Targets: Goblin 1, Goblin 2");

  await token(player, "Hero").press("ArrowRight");
  await expect(token(gm, "Hero").locator(".portrait")).toHaveCSS("rotate", "270deg");
  await token(player, "Hero").press("Shift+ArrowUp");
  await token(player, "Goblin 1").click();
  await expect(token(player, "Goblin 1")).toHaveAttribute("aria-pressed", "false");
  await expect.poll(() => placeOf(gm, "Hero")).toEqual([300, 300, 180]);
  await token(gm, "Hero").dragTo(token(gm, "Goblin 1"));
  await expect.poll(() => placeOf(gm, "Hero")).toEqual([800, 200, expect.closeTo(258.7, 1)]);
  await gm.keyboard.press("Control+z");
  await expect.poll(() => placeOf(player, "Hero")).toEqual([300, 300, 180]);
  await expect(token(player, "Goblin 1")).toHaveAccessibleName("Goblin 1");
  await expect(token(player, "Goblin 2").locator(".nameplate")).toBeHidden();

  await selectToken(gm, "Goblin 2");
  await gm.getByRole("button", { name: "statuses" }).click();
  await gm.getByRole("checkbox", { name: "Prone" }).check();
  await gm.locator("#token-hud").getByRole("textbox").fill("-3");
  await gm.keyboard.press("Enter");
  await expect(token(gm, "Goblin 2")).toHaveAccessibleName(/7 of 10/);
  await closeWindow(gm.locator("#token-hud"));
  await expect(token(player, "Goblin 2")).toHaveAccessibleName(/Prone/);
  await gm.getByRole("button", { name: "Hide or reveal" }).click();
  await expect(token(player, "Goblin 2")).toHaveCount(0);
  await (await directoryEntry(gm, "Actors", "Goblin")).dragTo(gm.locator("#map"));
  await expect(token(player, "Goblin")).toBeVisible();

  const tracker = await sidebar(gm, "Combat");
  await gm.keyboard.press("Escape");
  for (const name of ["Create combat", "Add tokens", "Begin combat"])
    await tracker.getByRole("button", { name }).click();
  await expect(tracker.getByRole("heading")).toHaveText("Round 1");
  await expect((await sidebar(player, "Combat")).locator(".combatant")).toHaveCount(3);
  await expectAccessible(gm);

  await (await sidebar(gm, "Settings")).getByLabel("Scene").selectOption("Hexes");
  await expect(player.locator(".scene-name")).toHaveText("Hexes");
  expect(await gm.evaluate("game.user.targets.size")).toBe(0);

  // This scene has token vision, and no light.
  await expect(player.locator("#map .token")).toHaveCount(0);
  await gm.evaluate(`canvas.scene.tokens.getName("Hero").update({ "sight.enabled": true }).then(() => {})`);
  await expect(player.locator("#map .token")).toHaveCount(1);
  await gm.evaluate(`canvas.scene.update({ "environment.globalLight.enabled": true }).then(() => {})`);
  await expect(player.locator("#map .token")).toHaveCount(3);
  await gm.evaluate(`canvas.scene.createEmbeddedDocuments("Wall", [{ c: [600, 350, 600, 800] }]).then(() => {})`);
  await expect(token(player, "Goblin 2")).toHaveCount(0);
  await expect(token(player, "Goblin 1")).toBeVisible();
});

test("a sheet submits typed values, takes drops and rolls to chat, and all of it is kept", async ({ table }) => {
  const gm = await table.seat("Gamemaster", { theme: "dark" });
  await token(gm, "Goblin 1").dblclick();
  const sheet = windowTitled(gm, "Foe: Goblin");
  await sheet.getByLabel("Health").fill("4");
  await gm.keyboard.press("Tab");
  await expect(token(gm, "Goblin 1")).toHaveAccessibleName("Goblin 1, 4 of 10");
  await expect(token(gm, "Goblin 2")).toHaveAccessibleName("Goblin 2, 10 of 10");
  await expect(sheet.getByLabel("Wary")).toBeFocused();

  await dragFromCompendium(gm, "gear", "Rope", sheet);
  await expect(sheet.locator("[data-item-id]")).toHaveText(["Rope"]);
  await sheet.getByText("Rope").dragTo(gm.locator("#hotbar .slot").first());
  await expect(gm.locator("#hotbar .slot").first()).toHaveAccessibleName(/Open Rope/);
  await scriptDice(gm, 5);
  await sheet.getByRole("button", { name: "Roll" }).click();
  await expect(lastCard(gm).locator(".dice-total")).toHaveText("5");
  await expectAccessible(gm);

  await sheet.getByRole("button", { name: "Notes" }).click();
  await sheet.getByRole("textbox").fill("Bites.");
  await sheet.getByRole("button", { name: "Stats" }).click();
  await expect.poll(() => gm.evaluate(`canvas.scene.tokens.getName("Goblin 1").actor.system.notes`)).toMatch(/Bites\./);
  await (await sidebar(gm, "Settings")).getByLabel("Shout every roll").check();
  await expect.poll(() => gm.evaluate(`game.settings.get("probe", "loud")`)).toBe(true);
  await expectAccessible(gm);

  await table.restart();
  const again = await table.seat();
  await expect((await openToken(again, "Goblin 1")).getByLabel("Health")).toHaveValue("4");
  await expect(cards(again)).toHaveCount(1);
});

test("with no canvas, sheets open from the sidebar and respect ownership", GENERATIONS, async ({ table }) => {
  const gm = await table.seat("Gamemaster", { canvas: false });
  expect(await gm.evaluate("[canvas.ready, canvas.scene, canvas.tokens]")).toEqual([false, null, undefined]);
  await (await compendiumEntry(gm, "notes", "Warning")).getByRole("button").first().click();
  await windowTitled(gm, "Warning").getByRole("link", { name: "goblin" }).click();
  await closeWindow(windowTitled(gm, "Foe: Goblin"));
  await expectAccessible(gm);

  await gm.evaluate(`game.actors.getName("Goblin").update({ ownership: { default: 2 } }).then(() => {})`);
  const player = await table.seat("Player 1", { canvas: false });
  await (await directoryEntry(player, "Actors", "Goblin")).click();
  await expect(windowTitled(player, "Goblin").getByRole("button", { name: "Roll" })).toBeDisabled();

  await sidebar(player, "Chat");
  await player.getByLabel("Who sees rolls").selectOption({ index: 2 });
  await player.getByLabel("Chat message").fill("/roll 1d6");
  await player.keyboard.press("Enter");
  await expect(lastCard(player)).toContainText("Rolled in private.");
  await expect(lastCard(gm)).toContainText("1d6");
});

test("the sidebar creates, imports and deletes, and resets the world", async ({ table }) => {
  const gm = await table.seat();
  const answer = (name: string) => gm.locator("dialog").getByRole("button", { name }).click();
  await (await sidebar(gm, "Actors")).getByRole("button", { name: "Create actor" }).click();
  await gm.locator("dialog").getByLabel("Name").fill("<b>Odo</b>");
  await expectAccessible(gm);
  await answer("Confirm");
  const sheet = windowTitled(gm, "<b>Odo</b>");
  await sheet.getByAltText("Portrait").click();
  await gm.locator("dialog").getByLabel("Image").fill("icons/svg/skull.svg");
  await answer("Confirm");
  await expect((await directoryEntry(gm, "Actors", "<b>Odo</b>")).locator("img")).toHaveAttribute("src", /skull/);

  await sheet.locator(".window-title").dragTo(gm.locator("#players"));
  await expect(sheet).toBeInViewport({ ratio: 1 });
  expect((await sheet.boundingBox())?.x).toBe(0);
  await gm.getByRole("button", { name: "Delete <b>Odo</b>" }).click();
  await answer("Yes");
  await expect(sheet).toHaveCount(0);

  await (await compendiumEntry(gm, "fights", "Ambush")).click();
  await gm.getByRole("button", { name: "Import adventure" }).click();
  await expect(gm.locator("dialog")).toContainText("Overwrite them?");
  await answer("No");
  await (await directoryEntry(gm, "Actors", "Goblin")).getByRole("button", { name: "Duplicate" }).click();
  await expect(await directoryEntry(gm, "Actors", "Goblin (Copy)")).toBeVisible();
  await (await compendiumEntry(gm, "gear", "Lantern")).getByRole("button", { name: "Import" }).click();
  await expect(await directoryEntry(gm, "Items", "Lantern")).toBeVisible();

  await (await sidebar(gm, "Settings")).getByRole("button", { name: "Reset the world" }).click();
  await Promise.all([gm.waitForEvent("load"), answer("Yes")]);
  await expect(token(gm, "Hero")).toBeVisible();
  expect(await gm.evaluate("game.items.size")).toBe(0);
});

test("the chat draws the latest batch, and redraws only what changed", async ({ table }) => {
  const gm = await table.seat();
  await gm.evaluate(`ChatMessage.createDocuments(
    Array.from({ length: 30 }, (_, n) => ({ content: "Line " + n, timestamp: n + 1 }))).then(() => {})`);
  await reload(gm);
  await expect(cards(gm)).toHaveCount(25);
  await gm.evaluate(`globalThis.drawn = [];
    Hooks.on("renderChatMessageHTML", (message) => drawn.push(message.content));
    game.messages.find(({ content }) => content === "Line 29").update({ content: "Changed" }).then(() => {})`);
  await expect(lastCard(gm)).toContainText("Changed");
  expect(await gm.evaluate("drawn")).toEqual(["Changed", "Changed"]);
  await gm.getByRole("button", { name: "Show earlier messages" }).click();
  await expect(cards(gm).first()).toContainText("Line 0");
});

test("applications refuse what Foundry would not draw", async ({ table }) => {
  const gm = await table.seat();
  await gm.route("**/inline/*", (route) =>
    route.fulfill({ body: decodeURIComponent(route.request().url().split("/").at(-1)!) }),
  );
  const render = (source: string) =>
    gm.evaluate(`{
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      class Trial extends HandlebarsApplicationMixin(ApplicationV2) {
        static PARTS = { body: { template: "systems/probe/inline/${encodeURIComponent(source)}" } };
      }
      new Trial({ tag: "form" }).render({ force: true }).then(() => "drawn", (error) => error.message);
    }`);
  expect(await render("<p>One</p><p>Two</p>")).toMatch(/exactly one root/);
  expect(await render("<div><form></form></div>")).toMatch(/nests a <form>/);
  expect(await render("<p>{{> unloaded}}</p>")).toMatch(/partial unloaded could not be found/);
  expect(await render("<p>{{sum 1 2}}</p>")).toMatch(/Missing helper/);
  expect(await render("<p>{{object}}</p>")).toMatch(/is a helper of Foundry/);
  expect(await render("<p>{{checked true}}</p>")).toBe("drawn");

  const ask = () =>
    gm.evaluate(`foundry.applications.api.DialogV2.input({
      window: { title: "Ask" }, content: '<input name="a.b" type="number" value="3" onfocus="throw 1" autofocus>' })`);
  for (const [key, answer] of [
    ["Enter", { "a.b": 3 }],
    ["Escape", null],
  ] as const) {
    const asking = ask();
    await expect(windowTitled(gm, "Ask").getByRole("spinbutton")).toBeFocused();
    await gm.keyboard.press(key);
    expect(await asking).toEqual(answer);
  }
});
