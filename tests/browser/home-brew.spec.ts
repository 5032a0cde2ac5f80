import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import type { Locator, Page } from "@playwright/test";
import {
  closeWindow,
  directoryEntry,
  expectAccessibleInBothThemes,
  GENERATIONS,
  lastCard,
  openToken,
  scriptDice,
  sidebar,
  test,
  windowTitled,
} from "./support/index.ts";
import { ALDITH, button, choose, declare, equip, run, stateOf } from "./support/play.ts";

function group(within: Locator, name: string) {
  return within.getByRole("group", { name, exact: true });
}

async function type(field: Locator, text: string) {
  await field.fill(text);
  await field.press("Tab");
}

async function openNewItem(page: Page, name: string, kind: string, opener: string) {
  await run(page, `(await Item.create(${JSON.stringify({ name, type: kind })})).sheet.render(true)`);
  const sheet = page.locator(".sw-item");
  await button(sheet, opener).press("Enter");
  await expect(page.locator(".sw-editor")).toBeVisible();
  await run(page, `await game.items.getName(${JSON.stringify(name)}).sheet.close()`);
  return page.locator(".sw-editor");
}

test("a home-made action is learned, saved in a style, and used on a home-made body", async ({ table }) => {
  const gm = await table.seat();
  const editor = await openNewItem(gm, "Sand in the Eyes", "action", "Edit its rules");
  await choose(button(editor, "Add a step"), "Contest");
  await expect(editor.getByRole("status")).toContainText("Step 1, Contest: “Made with” needs a value.");
  await button(editor, "Save").click();
  await choose(button(group(editor, "Steps"), "Add a step"), "Give a condition");
  await button(editor, "Remove 1. Contest").click();
  const step = group(editor, "1. Give a condition");
  await step.getByLabel("Timing").selectOption({ label: "After your attack's harm" });
  await step.getByLabel("Condition", { exact: true }).selectOption({ label: "Blinded" });
  await choose(button(step, "Add a requirement"), "The attack must hit.");
  await expect(editor.getByRole("status")).toContainText("Edge d20");
  await expectAccessibleInBothThemes(gm, editor);
  await button(editor, "Save").click();
  await expect(editor).toHaveCount(0);

  await run(gm, `await actor("${ALDITH}").update({ "system.skills.melee": 125 })`);
  await equip(gm, ALDITH, "weapons", "Spear", ["rightArm", "leftArm"]);
  const sheet = await openToken(gm, ALDITH);
  await sheet.locator("nav [data-tab=actions]").click();
  await button(sheet, "Style builder").click();
  await button(editor, "Learn: Sand in the Eyes").press("Enter");
  await expect(button(editor, "Forget: Sand in the Eyes")).toBeFocused();
  await choose(button(editor, "Learn: Weapon Specialization"), "Spear");
  await expectAccessibleInBothThemes(gm, editor);
  await button(editor, "Forget: Weapon Specialization (Spear)").click();
  await expect(button(editor, /^Forget: Weapon Spec/)).toHaveCount(0);
  await button(editor, "Save as a new style").click();
  await gm.locator(".dialog").getByLabel("Name").fill("Gutter Fighting");
  await button(gm.locator(".dialog"), "Save").click();
  await expect
    .poll(() => run(gm, `return game.items.getName("Gutter Fighting")?.system.actions`))
    .toContain("sand-in-the-eyes");
  await closeWindow(editor);
  await closeWindow(sheet);

  await button(await sidebar(gm, "Settings"), "Body plans").click();
  await button(editor, "New body plan").click();
  await gm.locator(".dialog").getByLabel("Name").fill("Wyrm");
  await gm.locator(".dialog").getByRole("combobox").selectOption("serpent");
  await button(gm.locator(".dialog"), "Add").click();
  const skull = group(editor, "Skull");
  await skull.getByLabel("Armoured as").selectOption("");
  await type(skull.getByLabel("Name"), "<i>crest</i>");
  await expect(group(editor, "<i>crest</i>")).toBeVisible();
  await expectAccessibleInBothThemes(gm, editor);
  await button(editor, "Save").click();
  await expect(editor).toHaveCount(0);
  await run(
    gm,
    `await actor("Goblin 1").update({ "system.bodyPlan": "wyrm" });
     const [cap] = await actor("Goblin 1").createEmbeddedDocuments("Item", [{ name: "Cap", type: "armor" }]);
     await cap.sheet.render(true);`,
  );
  await gm.getByLabel("<i>crest</i>", { exact: true }).check();
  await expect.poll(() => run(gm, `return actor("Goblin 1").items.getName("Cap").system.covers`)).toHaveLength(1);
  await closeWindow(windowTitled(gm, "Cap"));

  await sidebar(gm, "Chat");
  await scriptDice(gm, 21, 1, 1, 1, 1, 1, 1);
  await declare(gm, ALDITH, "Spear", "Goblin 1", { action: "sand-in-the-eyes" });
  await button(lastCard(gm), /^Ignore/).click();
  await expect(lastCard(gm)).toContainText("<i>crest</i>");
  await button(lastCard(gm), "Apply").click();
  await expect.poll(async () => (await stateOf(gm, "Goblin 1")).conditions).toHaveProperty("blinded");

  await button(await sidebar(gm, "Settings"), "Body plans").click();
  await button(editor, "Delete Wyrm").click();
  await expect(gm.locator(".dialog")).toContainText("with this plan (1)");
  await button(gm.locator(".dialog"), "Delete").click();
  // Another GM saves a plan while this one is editing.
  const plans = `game.settings.get("strikeworks", "bodyPlans")`;
  await run(gm, `await game.settings.set("strikeworks", "bodyPlans", [...${plans}, { ...${plans}[0], id: "crab" }])`);
  await button(editor, "Save").click();
  await expect.poll(() => run(gm, `return ${plans}.map(({ id }) => id)`)).toEqual(["crab"]);
  await expect.poll(() => run(gm, `return game.strikeworks.fighterOf(actor("Goblin 1")).body.id`)).toBe("human");
});

test(
  "a player learns a style's home-made action, once however often the style is dropped",
  GENERATIONS,
  async ({ table }) => {
    const gm = await table.seat();
    await run(
      gm,
      `await Item.createDocuments(["Trick", "Secret"].map((name) => ({ name, type: "action" })));
     await actor("${ALDITH}").update({ "system.skills.melee": 125 });`,
    );
    const editor = await openNewItem(gm, "Street", "style", "Style builder");
    await button(editor, /^Add.*: Trick$/).click();
    await expect(button(editor, "Remove Trick")).toBeVisible();
    await closeWindow(editor);
    await run(
      gm,
      `await game.items.getName("Street").update({ "ownership.default": 2 }); game.items.getName("Trick").sheet.render(true)`,
    );
    await button(gm, "Edit its rules").click();
    await choose(button(editor, "Add a step"), "Give a condition");
    await editor.getByLabel("Condition", { exact: true }).selectOption({ label: "Blinded" });
    await button(editor, "Save").click();
    await expect(editor).toHaveCount(0);

    const player = await table.seat("Player 1");
    const sheet = await openToken(player, ALDITH);
    const style = await directoryEntry(player, "Items", "Street");
    for (const learned of [1, 0]) {
      await style.dragTo(sheet.locator(".sw-header"));
      await expect(player.locator("#notifications")).toContainText(`Actions learned: ${learned}. There is no more`);
    }
    const names = await run<string[]>(player, `return actor("${ALDITH}").items.map(({ name }) => name)`);
    expect(names.filter((name) => ["Street", "Trick"].includes(name))).toHaveLength(2);
    await sheet.locator("nav [data-tab=actions]").click();
    await button(sheet, "Style builder").click();
    await expect(player.locator(".sw-editor")).toContainText("Trick");
    await expect(player.locator(".sw-editor")).not.toContainText("Secret");
  },
);

test("boxes that are ticked faster than they are saved are all kept", async ({ table }) => {
  const gm = await table.seat();
  await run(gm, `await (await Item.create({ name: "Cap", type: "armor" })).sheet.render(true)`);
  await gm.getByLabel("Skull", { exact: true }).evaluate((box) => {
    const tick = (id) => box.closest("fieldset").querySelector(`[value=${id}]`).click();
    tick("skull");
    // As a drawing of the sheet from before that tick would.
    box.checked = false;
    tick("face");
  });
  await expect.poll(() => run(gm, `return game.items.getName("Cap").system.covers`)).toEqual(["skull", "face"]);
});

test(
  "a spreadsheet is previewed, imported once however often it is read, and exported",
  GENERATIONS,
  async ({ table }) => {
    const gm = await table.seat();
    await button(await sidebar(gm, "Settings"), "Import and export").click();
    const window = gm.locator(".sw-editor");
    const status = window.getByRole("status");
    const offer = (text: string) =>
      window
        .getByLabel("An Excel, CSV or TSV file")
        .setInputFiles({ name: "a.csv", mimeType: "", buffer: Buffer.from(text) });
    const paste = (text: string) =>
      window.getByPlaceholder("Paste them here").evaluate((box, pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", pasted);
        box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }, text);
    const confirm = async (outcome: string) => {
      await button(window, "Import").click();
      await expect(status).toContainText(outcome);
    };

    await offer("x".repeat(6_000_000));
    await expect(status).toContainText("over 5 MB");
    await offer("Name,Impact,Colour\nClub,<b>{{lots}}</b>,red");
    await expect(window.getByRole("row", { name: /2 Impact Error/ })).toContainText("<b>{{lots}}</b>");
    await expect(button(window, "Import the good rows")).toBeDisabled();
    await expectAccessibleInBothThemes(gm, window);
    await offer(`Name,Impact\n${Array.from({ length: 20_000 }, (_, row) => `Club ${row},1d6`).join("\n")}`);
    await expect(status).toContainText("to create: 20000");

    await offer(await readFile("docs/sample-weapons.csv", "utf8"));
    await expect(status).toContainText("to create: 4.");
    expect(await run(gm, `return Boolean(game.items.getName("Boar Spear"))`)).toBe(false);
    await confirm("Created: 4.");
    const clubs = (impact: string) =>
      `Name,Impact\n${Array.from({ length: 150 }, (_, row) => `Club ${row},${impact}`).join("\n")}`;
    const writes = () => run<number>(gm, "return practiceTable.writeCount()");
    await offer(clubs("1d6"));
    await confirm("Created: 150.");
    const before = await writes();
    await offer(clubs("1d8"));
    await confirm("Updated: 150.");
    expect((await writes()) - before).toBe(2);
    await paste("Name\tMode\tImpact\nboar spear\tThrust\t2d6+9");
    await confirm("Created: 0. Updated: 1.");
    await paste("Name\tMelee\tItems\tRight hand\nHunter\t60\tArrow x12; Gambeson\tBoar Spear");
    await expect(status).toContainText("NPCs to create: 1.");
    await confirm("Created: 1.");
    await paste("Name\tMelee\tItems\tLeft hand\nHunter\t65\tArrow x3\tDagger");
    await confirm("Updated: 1.");
    await paste("Name\tMelee\tLeft hand\tItems\nHunter\t65\t\tDagger");
    await confirm("Updated: 1.");
    const hunter = `game.strikeworks.fighterOf(game.actors.getName("Hunter"))`;
    expect(await run(gm, `return ${hunter}`)).toMatchObject({
      skills: { melee: 65 },
      armor: [{ name: "Gambeson" }],
      projectiles: [{ quantity: 3 }],
    });
    expect(await run(gm, `return Object.keys(${hunter}.state.hands)`)).toEqual(["rightArm"]);

    for (const what of ["weapons", "npcs"]) {
      await window.getByLabel("What", { exact: true }).selectOption(what);
      const [file] = await Promise.all([gm.waitForEvent("download"), button(window, "Export").click()]);
      await offer(await readFile(await file.path(), "utf8"));
      await expect(status).toContainText(new RegExp(`${what} to create: 0. To update: 0.`, "i"));
    }
    await closeWindow(window);

    await sidebar(gm, "Chat");
    await run(
      gm,
      `await game.scenes.active.createEmbeddedDocuments("Token", [{ name: "Hunter", actorId: game.actors.getName("Hunter").id }])`,
    );
    await scriptDice(gm, 21, 1, 1, 1, 1, 1, 1);
    await declare(gm, "Hunter", "Boar Spear", "Goblin 3");
    await button(lastCard(gm), /^Ignore/).click();
    await expect(lastCard(gm).locator(".sw-card-headline")).toContainText(/Hit.*Piercing/is);
  },
);
