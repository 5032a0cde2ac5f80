import { createRequire } from "node:module";
import { expect } from "@playwright/test";
import type { Locator, Page } from "@playwright/test";
import type axe from "axe-core";

interface PageGlobals {
  practiceTable: { ready: Promise<unknown>; scriptDice(faces: number[]): void };
  axe: typeof axe;
}

type SidebarTab = "Chat" | "Combat" | "Actors" | "Items" | "Journal" | "Compendium" | "Settings";

function named(name: string) {
  return `[data-name=${JSON.stringify(name)}]`;
}

/** Dice that a test does not script fall the same way in every run. */
const SEED_DICE = `{
  let state = 987654321;
  CONFIG.Dice.randomUniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
}`;

export async function ready(page: Page) {
  await page.waitForFunction(() => "practiceTable" in globalThis);
  await page.evaluate(() => (globalThis as unknown as PageGlobals).practiceTable.ready);
  await page.evaluate(SEED_DICE);
}

export async function reload(page: Page) {
  await page.reload();
  await ready(page);
}

/** The next dice rolled at this seat show these faces, in order. */
export async function scriptDice(page: Page, ...faces: number[]) {
  await page.evaluate((scripted) => (globalThis as unknown as PageGlobals).practiceTable.scriptDice(scripted), faces);
}

export function token(page: Page, name: string) {
  return page.locator(`#map .token${named(name)}`);
}

// Tokens are worked from the keyboard, which reaches them even under an open sheet.

export async function selectToken(page: Page, name: string) {
  await token(page, name).press("Space");
}

/** Makes this token the seat's only target, or with `add`, one more. */
export async function targetToken(page: Page, name: string, { add = false } = {}) {
  const piece = token(page, name);
  const key = add ? "Shift+T" : "t";
  // T goes to the token under the pointer, if there is one.
  await page.mouse.move(0, 0);
  if (await piece.evaluate((drawn) => drawn.classList.contains("targeted"))) await piece.press(key);
  await piece.press(key);
  await expect(piece).toHaveClass(/targeted/);
}

/** The open window whose title holds this text. */
export function windowTitled(page: Page, title: string | RegExp) {
  return page.locator(".application").filter({ has: page.locator(".window-title", { hasText: title }) });
}

/** Opens a token's sheet, and returns it. */
export async function openToken(page: Page, name: string) {
  await token(page, name).press("Enter");
  const title = await page.evaluate<string>(`canvas.scene.tokens.getName(${JSON.stringify(name)}).actor.sheet.title`);
  const sheet = windowTitled(page, title).last();
  await sheet.waitFor();
  return sheet;
}

export async function closeWindow(window: Locator) {
  await window.locator(".window-header [data-action=close]").click();
}

export async function sidebar(page: Page, tab: SidebarTab) {
  await page.locator("#sidebar-tabs").getByRole("tab", { name: tab }).click();
  return page.locator(`#sidebar > #${tab.toLowerCase()}`);
}

/** An entry of the Actors, Items or Journal tab. */
export async function directoryEntry(page: Page, tab: SidebarTab, name: string) {
  return (await sidebar(page, tab)).locator(named(name));
}

/** An entry of a pack, which is given by its name in the manifest, such as "weapons". */
export async function compendiumEntry(page: Page, pack: string, name: string) {
  const panel = await sidebar(page, "Compendium");
  await panel.locator(`[data-pack$=".${pack}"] button`).click();
  await panel.getByRole("searchbox").fill(name);
  return panel.locator(named(name)).first();
}

/** Drags an entry of a pack onto a sheet or the map, then returns the sidebar to the chat. */
export async function dragFromCompendium(page: Page, pack: string, name: string, onto: Locator) {
  await (await compendiumEntry(page, pack, name)).dragTo(onto);
  await sidebar(page, "Chat");
}

export function cards(page: Page) {
  return page.locator("#chat .chat-message");
}

export function lastCard(page: Page) {
  return cards(page).last();
}

/** Fails if axe finds anything serious or critical on the page as it stands, or on one part of it. */
export async function expectAccessible(page: Page, part = page.locator("html"), options: axe.RunOptions = {}) {
  if (!(await page.evaluate(() => "axe" in globalThis))) {
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  }
  const violations = await part.evaluate(async (root, given) => {
    const audit = (globalThis as unknown as PageGlobals).axe.run(root, { ...given, resultTypes: ["violations"] });
    await Promise.allSettled([audit]);
    return root.isConnected ? (await audit).violations : null;
  }, options);
  // A card that was redrawn meanwhile is a new element, and has yet to be looked at.
  if (!violations) return expectAccessible(page, part, options);
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(
    serious.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`)),
  ).toEqual([]);
}

/** As `expectAccessible`, and then the colours again in the theme that the page is not in. */
export async function expectAccessibleInBothThemes(page: Page, part?: Locator) {
  const swap = () => page.evaluate(`["theme-light", "theme-dark"].map((name) => document.body.classList.toggle(name))`);
  await expectAccessible(page, part);
  await swap();
  await expectAccessible(page, part, { runOnly: ["color-contrast"] });
  await swap();
}
