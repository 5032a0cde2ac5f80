/** Plays the sample fight on scripted dice, and photographs it for the manual. */
import { chromium, expect, type Locator, type Page } from "@playwright/test";
import config from "../playwright.config.ts";
import {
  closeWindow,
  inTemporaryFolder,
  lastCard,
  openToken,
  scriptDice,
  selectToken,
  Table,
  targetToken,
  token,
} from "../tests/browser/support/index.ts";
import { ALDITH, button, CORVIN, declare, importFight, put, run } from "../tests/browser/support/play.ts";
import { inProject, runScript, SYSTEM_DIR } from "./project.ts";

async function save(page: Page, name: string, subject: Page | Locator = page): Promise<void> {
  await page.mouse.move(0, 0);
  await page.evaluate("document.activeElement.blur()");
  await page.waitForLoadState("networkidle");
  await subject.screenshot({ path: inProject("docs", "images", `${name}.png`) });
  console.log(`Wrote docs/images/${name}.png`);
}

async function attack(gm: Page): Promise<void> {
  await targetToken(gm, "Goblin 1");
  const sheet = await openToken(gm, ALDITH);
  await scriptDice(gm, 21, 78, 8, 4, 7, 31);
  await sheet.getByRole("button", { name: /^Cut/ }).first().click();
  await button(lastCard(gm), /^Block with/)
    .first()
    .click();
  await expect(button(lastCard(gm), "Apply")).toBeVisible();
  await expect(sheet.locator(".sw-odds-best")).toBeVisible();
  await save(gm, "attack");
  await button(lastCard(gm), "Apply").click();
  await closeWindow(sheet);
}

async function actions(gm: Page): Promise<void> {
  await targetToken(gm, "Goblin 2");
  const sheet = await openToken(gm, CORVIN);
  await button(sheet, "Actions").click();
  await expect(sheet.locator(".sw-action .sw-odds").first()).toBeVisible();
  await save(gm, "actions", sheet);
  await closeWindow(sheet);
}

async function fightPanel(gm: Page): Promise<void> {
  await gm.getByRole("button", { name: /fight panel/i }).click();
  const panel = gm.locator("#strikeworks-fight");
  await scriptDice(gm, 6, 5, 4, 3, 2, 1);
  await button(panel, "Start fight").click();
  await expect(panel.locator("[aria-current]")).toBeVisible();
  await expect(panel.locator(".sw-odds-best")).toBeVisible();
  await save(gm, "fight-panel", panel);
}

async function poolCard(gm: Page): Promise<void> {
  await run(gm, `await game.settings.set("strikeworks", "ruleset", "pool")`);
  await scriptDice(gm, 12, 11, 9, 8, 7, 3, 1);
  await declare(gm, CORVIN, "Rapier", "Goblin 2");
  await expect(button(lastCard(gm), /^Take the best/)).toBeVisible();
  await save(gm, "seven-d12", lastCard(gm).locator(".sw-card"));
}

async function simulator(gm: Page): Promise<void> {
  await gm.getByRole("button", { name: /fight panel/i }).click();
  await gm.getByRole("button", { name: "Simulate a fight" }).click();
  const window = gm.locator("#strikeworks-simulator");
  await button(window, "Run").click();
  await expect(window.getByRole("status")).toHaveText("Finished.", { timeout: 120_000 });
  await save(gm, "simulator", window);
}

async function room(gm: Page): Promise<void> {
  await importFight(gm, "The Crypt");
  await put(gm, "Elowen Reed", 6, 8);
  await run(gm, `await game.settings.set("strikeworks", "npcsDefend", true);`);
  await gm.locator("#notifications button").click();
  await targetToken(gm, "Goblin 3");
  await scriptDice(gm, 21, 78, 8, 4, 7, 31);
  await declare(gm, "Elowen Reed", "Longbow", "Goblin 3");
  await lastCard(gm).getByText("Arithmetic").click();
  await expect(lastCard(gm).getByText("Partial cover (walls)")).toBeVisible();
  await save(gm, "room");
}

async function map(gm: Page): Promise<void> {
  await run(
    gm,
    `await game.combat.startCombat();
     while (game.combat.combatant.name !== "${CORVIN}") await game.combat.nextTurn();`,
  );
  await closeWindow(gm.locator("#strikeworks-fight"));
  await selectToken(gm, CORVIN);
  await expect(gm.locator(".sw-advice")).toBeVisible();
  await save(gm, "map", gm.locator("#map"));
}

async function breath(gm: Page): Promise<void> {
  await importFight(gm, "The Dragon's Lair");
  await put(gm, ALDITH, 10, 5);
  await put(gm, "Gorm Oxhand", 10, 7);
  const sheet = await openToken(gm, "Dragon");
  await button(sheet, /^Breathe/).click();
  await closeWindow(sheet);
  await expect(gm.locator("#notifications button")).toHaveCount(0, { timeout: 30_000 });
  // The odds under each victim are worked out a little at each move of the pointer.
  await expect(async () => {
    await token(gm, "Elowen Reed").hover({ force: true });
    await token(gm, "Berrin Holt").hover({ force: true });
    await expect(gm.locator("#hud").getByText(/% hit/)).toHaveCount(3, { timeout: 100 });
  }).toPass();
  await gm.locator("#map").screenshot({ path: inProject("docs", "images", "breath.png") });
}

async function foes(gm: Page): Promise<void> {
  await importFight(gm, "The Crypt");
  await put(gm, ALDITH, 6, 5);
  await put(gm, "Gorm Oxhand", 9, 4);
  await put(gm, CORVIN, 7, 2);
  await gm.locator("#notifications button").click();
  await gm.getByRole("button", { name: /fight panel/i }).click();
  const panel = gm.locator("#strikeworks-fight");
  await button(panel, "Start fight").click();
  await button(panel, "Play foes").click();
  await expect(gm.locator(".sw-plan-chance").first()).toBeVisible({ timeout: 120_000 });
  await expect(panel.locator(".sw-party-chance:not([aria-busy=true]) b")).toHaveText(/%/, { timeout: 120_000 });
  await run(gm, `foundry.applications.instances.get("strikeworks-fight").setPosition({ left: innerWidth, top: 0 })`);
  await gm.mouse.move(60, 356);
  for (let notch = 0; notch < 3; notch += 1) await gm.mouse.wheel(0, -100);
  await save(gm, "foes");
}

/** Each list of pictures is taken in a fresh world. */
const SITTINGS = [[attack, actions, fightPanel], [poolCard, simulator], [room, map], [breath], [foes]];

/** Names on the command line take only the sittings that hold those pictures. */
function isWanted({ name }: { name: string }): boolean {
  return process.argv.length < 3 || process.argv.includes(name);
}

await runScript(async () => {
  const browser = await chromium.launch(config.use?.launchOptions);
  const clientDir = inProject("dist", "table", "client");
  try {
    for (const pictures of SITTINGS.filter((sitting) => sitting.some(isWanted))) {
      await inTemporaryFolder(async (dataDir) => {
        const table = new Table(browser, { systemDir: SYSTEM_DIR, clientDir, dataDir, port: 0, generation: 13 });
        try {
          const gm = await table.seat();
          for (const take of pictures) await take(gm);
        } finally {
          await table.restart();
        }
      });
    }
  } finally {
    await browser.close();
  }
});
