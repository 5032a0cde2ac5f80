import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { expectAccessibleInBothThemes, sidebar, test } from "./support/index.ts";
import { button, run } from "./support/play.ts";

async function openImporter(gm: Page) {
  await button(await sidebar(gm, "Settings"), "Import and export").click();
  const window = gm.locator(".sw-editor");
  const status = window.getByRole("status");
  const offer = (content: string | Buffer) =>
    window
      .getByLabel("An Excel, CSV or TSV file")
      .setInputFiles({ name: "list", mimeType: "", buffer: Buffer.from(content) });
  return { window, status, offer };
}

test("a GM maps a word once, imports a workbook's good rows, and gets exported NPCs back", async ({ table }) => {
  const gm = await table.seat("Gamemaster", { canvas: false });
  const { window, status, offer } = await openImporter(gm);

  await offer(Buffer.from("Name;Type;Damage;Length (cm)\nPa\xB3ka;Club;1-6;60", "latin1"));
  await window.getByLabel("Encoding").selectOption("windows-1250");
  await window.getByLabel("“Club” under Type").selectOption("bludgeon");
  await expect(window.getByRole("row", { name: /Pałka/ })).toContainText(/bludgeon\s*1.97.*1d6/s);
  await expectAccessibleInBothThemes(gm, window);
  await button(window, "Import").dblclick();
  await expect
    .poll(() => run(gm, `return game.items.filter(({ name }) => name === "Pałka").map(({ folder }) => folder.name)`))
    .toEqual(["Imported weapons"]);
  expect(await run(gm, "return game.user.flags.strikeworks.importMappings")).toEqual([
    { column: "Type", from: "Club", to: "bludgeon" },
  ]);

  await offer(await readFile("tests/spreadsheet/files/lists.xlsx"));
  await button(window, "Import the good rows").click();
  await expect(status).toContainText("Created: 2. Updated: 0. Unchanged: 0. Rows left out for their errors: 2.");

  await offer("Name,Size,Riding,Items\nTroll,large,65,Arrow x1; Great axe\nTroll,huge,10,");
  await expect(status).toContainText("NPCs to create: 2.");
  await button(window, "Import").click();
  await expect(status).toContainText("Created: 2.");
  const trolls = `game.actors.filter(({ name }) => name === "Troll")`;
  const described = `return ${trolls}.map((troll) => [troll.prototypeToken.width, troll.img, troll.folder.name,
    game.strikeworks.fighterOf(troll).skills.riding, ...troll.items.map(({ name }) => name).sort()]).sort()`;
  const before = await run(gm, described);
  const [icon, folder] = ["systems/strikeworks/icons/ogre.svg", "Imported NPCs"];
  expect(before).toEqual([
    [2, icon, folder, 65, "Arrow", "Great axe", "Kick", "Punch", "Riding"],
    [3, icon, folder, 10, "Kick", "Punch", "Riding"],
  ]);

  await window.getByLabel("What", { exact: true }).selectOption("npcs");
  const [file] = await Promise.all([gm.waitForEvent("download"), button(window, "Export").click()]);
  await run(gm, `for (const each of [...${trolls}, game.items.getName("Great axe")]) await each.delete()`);
  await offer(await readFile(await file.path()));
  await expect(status).toContainText("NPCs to create: 2. To update: 0.");
  await button(window, "Import").click();
  await expect(status).toContainText("Created: 2.");
  expect(await run(gm, described)).toEqual(before);
});
