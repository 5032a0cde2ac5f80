import type { Locator, Page } from "@playwright/test";
import {
  closeWindow,
  expect,
  expectAccessibleInBothThemes,
  lastCard,
  openToken,
  scriptDice,
  targetToken,
  test,
  token,
} from "./support/index.ts";
import { ALDITH, cardById, CORVIN, declare, run } from "./support/play.ts";

const RULESETS = ["percentile", "edge", "mastery", "pool", "threshold"];
const PACKS = ["weapons", "techniques", "armor", "gear", "skills", "actions", "styles"];
const SHEET_DIALOGS = ["addCondition", "setHealth", "firstAid", "rest", "damage", "heal", "fall", "bonus"];

/** Every name that a document gives, in the world or in a pack: these are content, and not for `lang/`. */
function contentNames(page: Page) {
  return run<string[]>(
    page,
    `const packed = await Promise.all(game.packs.map((pack) => pack.getDocuments()));
     const names = new Set();
     const sources = [...packed.flat(), ...game.actors, ...game.scenes].map((each) => each.toObject());
     JSON.stringify(sources, (key, value) => (key === "name" && value && names.add(value), value));
     // An action's tooltip opens with its description, which is content too.
     for (const { system } of sources) {
       const opening = new DOMParser().parseFromString(system?.description ?? "", "text/html").querySelector("p");
       if (opening) names.add(opening.textContent.trim().replace(/\\s+/g, " "));
     }
     return [...names].sort((a, b) => b.length - a.length);`,
  );
}

/** Runs in the page: all that a window or card says, to the eye or to a screen reader, descriptions aside. */
function spokenIn(root: Element) {
  const attributes = ["aria-label", "aria-description", "title", "alt", "placeholder", "data-tooltip-text"];
  return [root, ...root.querySelectorAll("*")]
    .filter((element) => !element.closest(".sw-prose, textarea"))
    .flatMap((element) => [
      ...attributes.map((name) => element.getAttribute(name) ?? ""),
      ...[...element.childNodes].map((node) => (node.nodeType === node.TEXT_NODE ? (node.textContent ?? "") : "")),
    ]);
}

function isUntranslated(text: string, names: string[]) {
  let rest = text;
  while (/⟦[^⟦⟧]*⟧/.test(rest)) rest = rest.replaceAll(/⟦[^⟦⟧]*⟧/g, "");
  const shortened = /^(.*)…\s*$/.exec(rest)?.[1];
  if (shortened && names.some((name) => name.startsWith(shortened))) return false;
  for (const name of names) rest = rest.replaceAll(name, "");
  return text.includes("STRIKEWORKS.") || /\p{L}/u.test(rest.replaceAll(/\d*d\d+/g, ""));
}

type Inspect = (subject: Locator) => Promise<void>;

/** Opens a window, inspects it and closes it. */
async function visit(page: Page, open: () => Promise<unknown>, inspect: Inspect) {
  const windows = page.locator(".application");
  const before = await windows.count();
  await open();
  await expect(windows).toHaveCount(before + 1);
  await inspect(windows.last());
  await closeWindow(windows.last());
  await expect(windows).toHaveCount(before);
}

async function tourSheet(gm: Page, inspect: Inspect) {
  await targetToken(gm, "Goblin 2");
  const sheet = await openToken(gm, CORVIN);
  const press = (action) => () => sheet.locator(`[data-action=${action}]`).first().press("Shift+Enter");
  for (const action of [...SHEET_DIALOGS, "strike"]) await visit(gm, press(action), inspect);
  const tabs = { actions: ["buildStyle"], abilities: ["check"], gear: ["giveItem"], story: ["spendExperience"] };
  for (const [tab, actions] of Object.entries(tabs)) {
    await sheet.locator(`nav [data-tab=${tab}]`).click();
    await inspect(sheet);
    for (const action of actions) await visit(gm, press(action), inspect);
  }
  await sheet.locator("nav [data-tab=fight]").click();
  await closeWindow(sheet);
}

async function tourItems(gm: Page, inspect: Inspect) {
  for (const pack of PACKS) {
    const open = `const [source] = await game.packs.get("strikeworks.${pack}").getDocuments();
      await (await Item.create(source.toObject())).sheet.render(true);`;
    await visit(
      gm,
      () => run(gm, open),
      async (sheet) => {
        await inspect(sheet);
        if (pack === "actions") await visit(gm, () => sheet.locator("[data-action=openEditor]").click(), inspect);
      },
    );
  }
}

/** Opens the sheet that a script renders, and the window behind one of its buttons. */
function tourBehind(gm: Page, script: string, action: string, inspect: Inspect) {
  const press = (sheet: Locator) => () => sheet.locator(`[data-action=${action}]`).click();
  return visit(
    gm,
    () => run(gm, script),
    (sheet) => visit(gm, press(sheet), inspect),
  );
}

async function tourCampaign(gm: Page, inspect: Inspect) {
  const blank = `await (await Actor.create({ name: "${ALDITH}", type: "character" })).sheet.render(true)`;
  await tourBehind(gm, blank, "createHero", inspect);
  const slain = `await actor("Goblin 1").toggleStatusEffect("dead"); await actor("${ALDITH}").sheet.render(true)`;
  await tourBehind(gm, slain, "loot", inspect);
}

/** Takes the suggested answer to each question, applies the result and undoes it. */
async function tourCard(gm: Page, ruleset: string, inspect: Inspect) {
  await run(gm, `await game.settings.set("strikeworks", "ruleset", "${ruleset}")`);
  const card = cardById(gm, await declare(gm, "Goblin 2", "Shortsword", CORVIN));
  const undo = card.locator("[data-command=undo]");
  const onward = card.locator(":scope > .sw-card-options .sw-card-marked, [data-command=apply]").or(undo);
  for (let command; command !== "undo";) {
    await onward.waitFor();
    await inspect(card);
    // A miss applies itself, so the button is found and pressed in one step.
    const pressed = await onward.evaluateHandle((button: HTMLElement) => (button.click(), button));
    command = await pressed.getAttribute("data-command");
    await pressed.waitForElementState("hidden");
  }
  await expect(card).toHaveAttribute("data-state", "undone");
  await inspect(card);
}

test("no string on a sheet, dialog, panel or card bypasses the language file", async ({ table }) => {
  const gm = await table.seat("Gamemaster", { pseudo: true });
  const names = await contentNames(gm);
  const bypassing = new Set<string>();
  const inspect: Inspect = async (subject) => {
    const spoken = await subject.evaluate(spokenIn);
    expect(spoken.join()).toContain("⟦");
    for (const text of new Set(spoken)) if (isUntranslated(text, names)) bypassing.add(text.trim());
  };

  await tourSheet(gm, inspect);
  await tourItems(gm, inspect);
  await tourCampaign(gm, inspect);
  for (const menu of await run<string[]>(gm, `return [...game.settings.menus.keys()]`))
    await visit(gm, () => run(gm, `void new (game.settings.menus.get("${menu}").type)().render(true)`), inspect);
  const sheet = await openToken(gm, CORVIN);
  await run(gm, `await game.combats.contents[0].startCombat()`);
  const panel = gm.locator("#strikeworks-fight");
  await panel.waitFor();
  await visit(gm, () => panel.locator("[data-action=simulate]").click(), inspect);
  for (const ruleset of RULESETS) {
    await tourCard(gm, ruleset, inspect);
    await inspect(sheet);
    await inspect(panel);
  }
  await run(gm, `await game.combat.delete(); await game.actors.getName("Goblin").update({ "ownership.default": 1 })`);
  await run(gm, `await game.settings.set("strikeworks", "ruleset", "percentile")`);
  await scriptDice(gm, 21, 90);
  const card = cardById(gm, await declare(gm, "Goblin 2", "Shortsword", CORVIN));
  await card.locator("[data-option=dodge]").click();
  await card.locator("[data-command=apply]").waitFor();
  await visit(gm, () => card.locator("[data-command=correct]").click(), inspect);
  const player = await table.seat("Player 1", { pseudo: true, canvas: false });
  await visit(player, () => run(player, `await actor("Goblin 3").sheet.render(true)`), inspect);
  expect([...bypassing]).toEqual([]);
});

test("axe finds nothing serious on the sheets, dialogs and cards", async ({ table }) => {
  const gm = await table.seat();
  const inspect: Inspect = (subject) => expectAccessibleInBothThemes(gm, subject);
  await tourSheet(gm, inspect);
  await tourItems(gm, inspect);
  await visit(
    gm,
    () => run(gm, `void new (game.settings.menus.get("strikeworks.Switch").type)().render(true)`),
    inspect,
  );
  // Foundry may draw its chat in either theme.
  await run(gm, `document.querySelector("#chat .theme-light").classList.remove("theme-light")`);
  await tourCard(gm, "pool", inspect);
});

test("the instructions, a sheet, the tokens and the card are all in reach at once", async ({ table }) => {
  const gm = await table.seat("Gamemaster", { welcome: true });
  const offer = gm.locator("#strikeworks-ruleset");
  await expect(offer).toContainText("shock ends the fight");
  await offer.getByRole("button", { name: "Play" }).click();
  await token(gm, ALDITH).dblclick();
  await gm.locator(".sw-strike").first().waitFor();
  await token(gm, "Goblin 1").click({ button: "right" });
  await gm.locator(".sw-strike").first().press("Enter");
  await expect(lastCard(gm).locator(".sw-card")).toBeFocused();
  await lastCard(gm)
    .getByRole("button", { name: /^Dodge/ })
    .click();
  for (const each of await gm.locator("#welcome li, #map .token").all()) await each.hover();

  await gm.locator(".sw-strike").first().press("F6");
  await expect(token(gm, ALDITH)).toBeFocused();
  await gm.keyboard.press("F6");
  await expect(gm.getByRole("tab", { name: "Chat" })).toBeFocused();
  await gm.keyboard.press("F6");
  await expect(gm.locator(".application.sheet :focus")).toHaveCount(1);
});
