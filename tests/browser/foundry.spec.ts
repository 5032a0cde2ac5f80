// What Foundry does not do for a system, and so the table does not either.
import type { Page } from "@playwright/test";
import {
  closeWindow,
  compendiumEntry,
  directoryEntry,
  expect,
  GENERATIONS,
  openToken,
  scriptDice,
  selectToken,
  sidebar,
  test,
  token,
  windowTitled,
} from "./support/index.ts";
import { ALDITH, button, cardById, CORVIN, declare, run } from "./support/play.ts";

const placeOf = (page: Page, name: string) =>
  run<number[]>(page, `const { x, y, rotation } = canvas.scene.tokens.getName("${name}"); return [x, y, rotation]`);

test("a card that changes is shown to the seat that must act, and the log follows it", async ({ table }) => {
  const gm = await table.seat();
  const player = await table.seat("Player 1");
  await run(gm, `await ChatMessage.createDocuments(Array.from({ length: 15 }, () => ({ content: "Talk" })))`);
  await run(gm, `window.speakers = []; game.dice3d = { showForRoll: async (...given) => speakers.push(given[6]) }`);
  await scriptDice(gm, 21);
  await scriptDice(player, 90);
  const id = await declare(gm, "Goblin 1", "Shortsword", ALDITH, { override: true, situation: { distance: 5 } });
  await button(cardById(player, id), /^Dodge/).click();
  await expect(cardById(gm, id).locator("[data-command=apply]")).toBeInViewport({ ratio: 1 });
  expect(await run(gm, `return game.actors.get(speakers[0]?.actor)?.name`)).toBe("Goblin");

  await sidebar(player, "Actors");
  await run(gm, `await ChatMessage.createDocuments(Array.from({ length: 15 }, () => ({ content: "Talk" })))`);
  const announced = player.locator(`#chat-notifications .sw-card[data-card="${id}"]`);
  const store = (card: string) => run(gm, `await game.messages.get("${id}").update({ "system.json": ${card} })`);
  const asking = await declare(gm, "Goblin 2", "Shortsword", ALDITH, { override: true, situation: { distance: 5 } });
  const question = `game.messages.get("${asking}").system.json.replaceAll("${asking}", "${id}")`;
  await store(question);
  await expect(button(announced, /^Dodge/)).toBeVisible();
  await expect(announced).toHaveCount(1);
  await expect(player.locator("#notifications")).toContainText("waiting for you: Goblin 2");

  // A question far up the log takes the player there, and the log comes back once it has gone.
  await sidebar(player, "Chat");
  const closed = `JSON.stringify({ ...JSON.parse(${question}), status: "cancelled", question: null })`;
  await store(closed);
  await expect(cardById(player, asking)).toBeInViewport();
  await store(question);
  await expect(cardById(player, asking)).not.toBeInViewport();
  await store(closed);
  await expect(cardById(player, asking)).toBeInViewport();
});

test(
  "portraits are upright, markers show facing to those who see the token, and a drag turns nobody",
  GENERATIONS,
  async ({ table }) => {
    const gm = await table.seat();
    const player = await table.seat("Player 1");
    const markers = (page: Page) => page.locator("#hud .sw-facing");
    await expect(token(player, ALDITH).locator(".portrait")).toHaveCSS("rotate", "0deg");
    await expect(markers(player)).toHaveCount(6);
    const [x = 0, y] = await placeOf(gm, ALDITH);
    await token(player, ALDITH).press("ArrowLeft");
    await expect.poll(() => placeOf(player, ALDITH)).toEqual([x - 100, y, 270]);
    await player.keyboard.press("Control+z");
    await token(player, ALDITH).press("Shift+ArrowUp");
    await expect.poll(() => placeOf(gm, ALDITH)).toEqual([x, y, 180]);
    const [piece, marker] = await Promise.all(
      [token(gm, ALDITH), markers(gm).first()].map((each) => each.boundingBox()),
    );
    expect(marker!.y + marker!.height).toBeLessThan(piece!.y + piece!.height / 2);

    await run(gm, `await actor("Goblin 1").token.update({ hidden: true })`);
    await expect(markers(player)).toHaveCount(5);
    await run(
      gm,
      `await canvas.scene.update({ tokenVision: true, "environment.globalLight.enabled": true });
       await actor("Goblin 2").toggleStatusEffect("invisible")`,
    );
    await expect(markers(player)).toHaveCount(4);
    await expect(player.locator("#map .token")).toHaveCount(4);
    await run(gm, `await game.settings.set("strikeworks", "useFacing", false)`);
    await expect(markers(player)).toHaveCount(0);
  },
);

test("players get neither a hidden token, an NPC's initiative nor its health from the tracker and map", async ({
  table,
}) => {
  const gm = await table.seat();
  const player = await table.seat("Player 1");
  await run(gm, `await game.combat.startCombat(); await actor("Goblin 1").token.update({ hidden: true })`);
  const rows = (await sidebar(player, "Combat")).locator(".combatant");
  await expect(rows).toHaveCount(5);
  await expect(rows.filter({ hasText: /\d\s*\d/ })).toHaveCount(2);
  await expect(rows.filter({ hasText: "Goblin" }).locator(".token-initiative")).toHaveText(["", "", ""]);
  await expect(rows.filter({ hasText: CORVIN }).locator(".token-initiative")).toHaveText(/\d/);

  await selectToken(gm, "Goblin 2");
  await gm.getByRole("button", { name: "bar and statuses" }).click();
  await gm.locator("#token-hud").getByRole("textbox").fill("-3");
  await gm.keyboard.press("Enter");
  await expect(gm.locator("#chat .sw-card").last()).toContainText("Goblin 2");
  await expect(token(gm, "Goblin 2")).toHaveAccessibleName(/\d of \d/);
  await expect(token(player, "Goblin 2")).not.toHaveAccessibleName(/\d of \d/);
  await expect(token(player, CORVIN)).toHaveAccessibleName(/\d of \d/);
});

test("keys pressed on a card, the panel or an editor leave the selected token alone", async ({ table }) => {
  const gm = await table.seat();
  const card = cardById(gm, await declare(gm, "Goblin 2", "Shortsword", CORVIN));
  await run(
    gm,
    `await game.combat.startCombat(); void new (game.settings.menus.get("strikeworks.EditorBody").type)().render(true)`,
  );
  await selectToken(gm, ALDITH);
  const before = await placeOf(gm, ALDITH);
  await run(gm, `window.leaked = []; addEventListener("keydown", ({ key }) => leaked.push(key))`);
  for (const holder of [card, gm.locator("#strikeworks-fight"), gm.locator(".sw-editor")]) {
    const control = holder.locator("button:enabled:not(.header-control, .control)").first();
    for (const key of ["ArrowLeft", "Delete", "d", "Tab"]) await control.press(key);
  }
  expect([await run(gm, `return leaked`), await placeOf(gm, ALDITH)]).toEqual([[], before]);
  await closeWindow(gm.locator(".sw-editor"));
  await gm.locator("#strikeworks-fight [data-action=pick]").last().click();
  await gm.keyboard.press("t");
  expect(await run(gm, `return leaked`)).toEqual(["t"]);
});

test("windows shrink when minimised, and the rich-text toolbar keeps Foundry's look", async ({ table }) => {
  const gm = await table.seat();
  const sheet = await openToken(gm, ALDITH);
  await sheet.locator("nav [data-tab=story]").click();
  await sheet.getByRole("button", { name: "Edit text" }).click();
  await expect(sheet.getByRole("button", { name: "Bold" })).toHaveCSS("width", "32px");
  await expect(sheet.getByRole("button", { name: "Bold" })).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await run(
    gm,
    `await game.strikeworks.openFightPanel();
    for (const key of ["EditorBody", "Simulator"]) void new (game.settings.menus.get("strikeworks." + key).type)().render(true)`,
  );
  const windows = gm.locator(".application");
  await expect(windows).toHaveCount(4);
  await run(gm, `for (const app of foundry.applications.instances.values()) await app.minimize()`);
  for (const each of await windows.all()) expect(await each.boundingBox()).toMatchObject({ width: 240, height: 38 });
});

test("the GM imports a fight, sees its scene, and gives one of its heroes to a player", async ({ table }) => {
  const gm = await table.seat();
  const player = await table.seat("Player 3");
  await (await compendiumEntry(gm, "fights", "Goblin Warband")).click();
  await gm.getByRole("button", { name: "Import adventure" }).click();
  await expect(player.locator(".scene-name")).toHaveText("The Old Pasture");
  await (await directoryEntry(gm, "Actors", ALDITH)).getByRole("button", { name: "to a player" }).click();
  await windowTitled(gm, "to a player").getByRole("combobox").selectOption("Player 3");
  await gm.getByRole("button", { name: "Confirm" }).click();
  await expect.poll(() => run(player, `return game.user.character?.name`)).toBe(ALDITH);
  const sheet = await openToken(player, ALDITH);
  await expect(sheet.locator(".sw-strike").first()).toBeEnabled();
  await closeWindow(sheet);
  expect(await run(gm, `return game.users.getName("Player 1").character`)).toBeNull();
});
