import { expect } from "@playwright/test";
import { cards, closeWindow, lastCard, openToken, scriptDice, sidebar, targetToken, test } from "./support/index.ts";
import { ALDITH, button, run } from "./support/play.ts";

/** It would leave an attribute, an element, a template or a script, were it ever read as one. */
const marked = (name) => `${name}"'><i data-marked>{{#if x}}\${x}{name}$&\\`;

/** Notes any element made from a name, however briefly it is on the page. */
const WATCH = `window.made = [];
  new MutationObserver(() => {
    for (const element of document.querySelectorAll("[data-marked]")) made.push(element.parentElement.outerHTML.slice(0, 300));
  }).observe(document.body, { childList: true, subtree: true });`;

const NAME_EVERYTHING = `const marked = ${marked.toString()};
  for (const token of [game.scenes.active.tokens.getName("${ALDITH}"), game.scenes.active.tokens.getName("Goblin 1")]) {
    await token.actor.createEmbeddedDocuments("Item", [
      { type: "skill", name: "Lore" },
      { type: "projectile", name: "Dart", system: { quantity: 3 } },
      { type: "action", name: "Ploy", system: { steps: [{ do: "grant", steps: [] }] } },
    ]);
    const renamed = token.actor.items.map(({ id, name, system }) => {
      const modes = Object.entries(system.modes ?? {}).map(([key, mode]) => ["system.modes." + key + ".name", marked(mode.name)]);
      return { _id: id, name: marked(name), "system.description": "<p>{{name}} &lt;i data-marked&gt;</p>", ...Object.fromEntries(modes) };
    });
    await token.actor.updateEmbeddedDocuments("Item", renamed);
    await token.actor.update({ name: marked(token.name), "system.biography": "<p>{{name}} &lt;i data-marked&gt;</p>" });
    await token.update({ name: marked(token.name) });
  }`;

/** Foundry reads these two kinds of tooltip as markup. */
async function expectPlainTooltips(window) {
  await expect(window.locator("[data-tooltip*=data-marked], [data-tooltip-html*='<i data-marked']")).toHaveCount(0);
}

/** Finds each name in a window, as it was typed, and closes the window. */
async function expectTextIn(window, ...names) {
  for (const name of names) await expect(window).toContainText(name);
  await expectPlainTooltips(window);
  await closeWindow(window);
  await expect(window).toHaveCount(0);
}

test("markup and Handlebars in any name or note stay text, and a GM is asked before overruling", async ({ table }) => {
  const gm = await table.seat();
  await run(gm, WATCH + NAME_EVERYTHING);
  const [hero, goblin, sword] = [ALDITH, "Goblin 1", "Broadsword"].map(marked);
  const ofHero = `actor(${JSON.stringify(hero)})`;
  const dialog = gm.locator("dialog");
  const editor = gm.locator(".sw-editor");
  const panel = gm.locator("#strikeworks-fight");
  const notices = gm.locator("#notifications");

  await test.step("item sheets and their editors", async () => {
    for (const type of ["weapon", "technique", "armor", "projectile", "gear", "skill", "action", "style"]) {
      const name = await run<string>(
        gm,
        `const [item] = ${ofHero}.itemTypes.${type}; await item.sheet.render({ force: true }); return item.name`,
      );
      const sheet = gm.locator(".application.sw-item");
      await expect(sheet.locator(".window-title")).toContainText(name);
      await expect(sheet).toContainText("{{name}} <i data-marked>");
      await expectPlainTooltips(sheet);
      if (["gear", "action", "style"].includes(type)) {
        await sheet.locator("[data-action=openEditor]").click();
        await expectTextIn(editor, name);
      }
      await closeWindow(sheet);
      await expect(sheet).toHaveCount(0);
    }
  });

  await targetToken(gm, goblin);
  const sheet = await openToken(gm, hero);
  const cut = sheet.getByRole("group", { name: sword }).locator(".sw-strike").first();

  await test.step("the options dialog and the card", async () => {
    await expect(sheet).toContainText("{{name}} <i data-marked>");
    await cut.click({ modifiers: ["Shift"] });
    await expect(dialog.locator(".window-title")).toContainText(goblin);
    await dialog.getByLabel("Action", { exact: true }).selectOption({ label: marked("Ploy") });
    await dialog.getByLabel("Modifier", { exact: true }).fill("5");
    await dialog.getByLabel("Name of the modifier").fill(marked("Mud"));
    await button(dialog, "Strike").click();
    await expect(lastCard(gm)).toContainText(marked("Shortsword"));
    await scriptDice(gm, 21);
    await button(lastCard(gm), "Ignore").click();
    await expect(button(lastCard(gm), "Apply")).toBeVisible();
    await button(lastCard(gm), "Correct").click();
    await expect(dialog).toContainText(goblin);
    await closeWindow(dialog);
    await button(lastCard(gm), "Apply").click();
    for (const name of [hero, goblin, sword, ...["Cut", "Ploy", "Mud"].map(marked)])
      await expect(lastCard(gm)).toContainText(name);
    await expect(sheet.locator(".sw-header")).toContainText(marked("Ploy"));
    await expectPlainTooltips(sheet);
  });

  await test.step("a macro, and the GM's override", async () => {
    const slot = gm.locator("#hotbar [data-slot='1']");
    await cut.dragTo(slot);
    await expect(slot).toHaveAccessibleName(/Broadsword"'><i/);
    await expectPlainTooltips(gm.locator("#hotbar"));
    await slot.click();
    await expect(cards(gm)).toHaveCount(2);
    await button(lastCard(gm), "Cancel").click();

    await run(gm, `await ${ofHero}.toggleStatusEffect("helpless")`);
    await expect(cut).toBeDisabled();
    await slot.click();
    await expect(notices).toContainText("‹i data-marked›{{#if x}}${x}{name}$&\\ cannot act");
    await button(sheet, "Actions").click();
    const ploy = button(sheet, `Use ${marked("Ploy")}`);
    for (const [answer, count] of [
      ["No", 2],
      ["Yes", 3],
    ] as const) {
      await ploy.press("Enter");
      await expect(dialog).toContainText(`${hero} cannot act.`);
      await button(dialog, answer).click();
      await expect(dialog).toHaveCount(0);
      await expect(cards(gm)).toHaveCount(count);
    }
  });

  await test.step("giving, deleting and the fight panel", async () => {
    await button(sheet, "Gear").click();
    const darts = sheet.locator("li:visible", { hasText: "Dart" });
    for (const action of ["giveItem", "deleteItem"]) {
      await darts.locator(`[data-action=${action}]`).click();
      await expect(dialog).toContainText(marked("Dart"));
      await button(dialog, "Cancel").click();
      await expect(dialog).toHaveCount(0);
    }
    await closeWindow(sheet);
    await button(gm, "Open the fight panel").click();
    await button(gm, "Start fight").click();
    await expect(panel.locator("[aria-current]")).toHaveCount(1);
    await button(panel, goblin).click();
    await expect(panel).toContainText(marked("Shortsword"));
    await button(panel, `Target ${hero}`).hover();
    await expect(gm.getByRole("tooltip")).toHaveText(`Target ${hero}`);
    await expectPlainTooltips(panel);
  });

  await test.step("the simulator", async () => {
    await button(gm, "Simulate a fight").click();
    const simulator = gm.locator("#strikeworks-simulator");
    await simulator.getByLabel("Fights", { exact: true }).fill("2");
    await button(simulator, "Run").click();
    await expect(simulator.getByRole("region", { name: "Results" })).toContainText(goblin, { timeout: 60_000 });
    await expectTextIn(simulator, hero, sword);
  });

  await test.step("the GM's tools, first aid and loot", async () => {
    await button(panel, "Damage").click();
    await expectTextIn(dialog, hero, goblin);
    await closeWindow(panel);
    await run(gm, `await ${ofHero}.toggleStatusEffect("helpless", { active: false }); await game.combat.delete()`);
    await openToken(gm, hero);
    await button(sheet, "First aid").click();
    await expectTextIn(dialog, hero);
    await run(gm, `await actor(${JSON.stringify(goblin)}).toggleStatusEffect("dead", { active: true })`);
    await button(sheet, "Loot").click();
    await expectTextIn(gm.locator("#strikeworks-loot"), hero, goblin, marked("Dart"));
  });

  await test.step("the importer's preview, and a body plan", async () => {
    const settings = await sidebar(gm, "Settings");
    await button(settings, "Import and export").click();
    const buffer = Buffer.from(`Name\tMode\tImpact\t${marked("Hue")}\n${marked("Club")}\t${marked("Swing")}\t1d6\tred`);
    await editor.getByLabel("An Excel, CSV or TSV file").setInputFiles({ name: marked("File"), mimeType: "", buffer });
    await expectTextIn(editor, ...["File", "Hue", "Club", "Swing"].map(marked));
    await button(settings, "Body plans").click();
    await button(editor, "New body plan").click();
    await dialog.getByLabel("Name").fill(marked("Wyrm"));
    await button(dialog, "Add").click();
    await expect(editor).toContainText(marked("Wyrm"));
    await expectPlainTooltips(editor);
  });
  expect(await gm.evaluate("made")).toEqual([]);
});
