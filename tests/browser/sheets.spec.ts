import type { Locator, Page } from "@playwright/test";
import { expect } from "@playwright/test";
import {
  closeWindow,
  dragFromCompendium,
  expectAccessible,
  GENERATIONS,
  lastCard,
  openToken,
  scriptDice,
  selectToken,
  targetToken,
  test,
  windowTitled,
} from "./support/index.ts";
import { declare, run } from "./support/play.ts";

const HERO = "Aldith Marr";

function actor(name: string) {
  return `canvas.scene.tokens.getName(${JSON.stringify(name)}).actor`;
}

function button(within: Locator | Page, name: string | RegExp) {
  return within.getByRole("button", { name, exact: true });
}

function warning(page: Page, text: string | RegExp) {
  return page.locator("#notifications").getByText(text);
}

async function enter(field: Locator, text: string) {
  await field.fill(text);
  await field.press("Tab");
}

test("a weapon is taken in hand and used by click, by options and from the hotbar", async ({ table }) => {
  const page = await table.seat();
  const sheet = await openToken(page, HERO);
  await dragFromCompendium(page, "weapons", "Spear", sheet.locator(".sw-header"));
  const spear = sheet.getByRole("group", { name: "Spear" });
  const thrust = spear.getByRole("button", { name: /^Thrust/ }).first();
  await expect(thrust).toBeDisabled();
  await expect(thrust).toContainText("It is not in hand.");
  await button(spear, "Both").press("Enter");
  await expect(thrust).toBeEnabled();
  await expect(button(spear, "Both")).toBeFocused();
  await expectAccessible(page);

  await button(sheet, "Correct health").click();
  await page.getByLabel("Health, out of 5").fill("4");
  await button(page, "Set").click();
  await expect(sheet.locator(".sw-health")).toHaveText("4/5");

  await thrust.click();
  await page.getByLabel("Defender").selectOption({ label: "Goblin 2 (5 ft)" });
  await button(page, "Go ahead").click();
  await expect(lastCard(page)).toContainText("Goblin 2");

  await targetToken(page, "Goblin 1");
  await thrust.click({ modifiers: ["Shift"] });
  await page.getByLabel("Aim").selectOption("head");
  await page.getByLabel("Modifier", { exact: true }).fill("-10");
  await page.getByLabel("Name of the modifier").fill("Mud");
  await expectAccessible(page);
  await button(page.locator("dialog"), "Strike").click();
  await expect(lastCard(page)).toContainText("Goblin 1");
  const declared = await page.evaluate("JSON.parse(game.messages.contents.at(-1).system.json).declaration");
  expect(declared).toMatchObject({ aim: "head", modifiers: [{ label: { data: { label: "Mud" } }, value: -10 }] });

  const name = '"}); throw 1; //';
  await page.evaluate(`${actor(HERO)}.items.getName("Spear").update({ name: ${JSON.stringify(name)} })`);
  const slot = page.locator("#hotbar [data-slot='1']");
  await sheet.getByRole("group", { name }).locator(".sw-strike").first().dragTo(slot);
  await expect(slot).toHaveAccessibleName(/throw 1/);
  await selectToken(page, "Goblin 2");
  await slot.click();
  await expect(warning(page, /Goblin 2 has no/)).toBeVisible();
  await selectToken(page, HERO);
  await slot.click();
  await expect(lastCard(page)).toContainText(name);

  await run(
    page,
    `const spear = actor("${HERO}").items.getName(${JSON.stringify(name)});
     await actor("${HERO}").createEmbeddedDocuments("Item", [spear.toObject()]);
     await spear.delete();`,
  );
  await slot.click();
  await expect(warning(page, /no longer has the .* that this shortcut was made from/)).toBeVisible();
});

test("strike modes are edited, and a bad entry is refused by the name of its field", GENERATIONS, async ({ table }) => {
  const page = await table.seat("Gamemaster", { theme: "dark" });
  await button(await openToken(page, "Corvin Ash"), "Gear").click();
  await button(page, "New weapon").click();
  const sheet = windowTitled(page, "New weapon");
  const modes = () =>
    page.evaluate(`Object.values(${actor("Corvin Ash")}.items.getName("New weapon").toObject().system.modes)`);
  await button(sheet, "Add a mode").click();
  const impact = sheet.getByLabel("Impact", { exact: true });
  await enter(impact, "1D8 + 2");
  await expect(impact).toHaveValue("1d8+2");
  await enter(impact, "7");
  await enter(sheet.getByLabel("Attack modifier"), "0");
  await sheet.getByLabel("Thrust").check();
  const entered = [{ impact: { dice: 0, modifier: 7 }, attackModifier: 0, tags: ["thrust"] }];
  await expect.poll(modes).toMatchObject(entered);

  await enter(impact, "seven");
  await expect(warning(page, /^Impact: “seven” is not dice/)).toBeVisible();
  await expect(impact).toHaveValue("7");
  await enter(sheet.getByLabel("Attack modifier"), "1.5");
  await expect(warning(page, /^Attack modifier: enter a whole number/)).toBeVisible();
  expect(await modes()).toMatchObject(entered);
  await expectAccessible(page);

  await run(
    page,
    `const corvin = actor("Corvin Ash");
     await corvin.update({ "system.attributes.strength": 14, "system.state.hands.rightArm": corvin.items.getName("New weapon").id });`,
  );
  await scriptDice(page, 21);
  await declare(page, "Corvin Ash", "New weapon", "Goblin 2");
  await button(lastCard(page), "Ignore").click();
  await expect(lastCard(page).locator(".sw-card-sum-head", { hasText: "Impact Corvin Ash" }).locator("dd")).toHaveText(
    "9",
  );

  await button(sheet, "Delete mode").click({ modifiers: ["Shift"] });
  await expect.poll(modes).toEqual([]);
});

test("a fight going on leaves text, focus, scroll and an unfolded row as they were", async ({ table }) => {
  const gm = await table.seat();
  await gm.evaluate(`(async () => {
    const actions = await game.packs.get("strikeworks.actions").getDocuments();
    const junk = Array.from({ length: 150 }, (_, n) => ({ type: "gear", name: "Pebble " + n }));
    await ${actor(HERO)}.createEmbeddedDocuments("Item", [...junk, actions.find(({ name }) => name === "Feint").toObject()]);
  })()`);
  const player = await table.seat("Player 1");
  const sheet = await openToken(player, HERO);
  await button(sheet, "Actions").click();
  await sheet.getByRole("searchbox").fill("fein");
  const feint = sheet.locator(".sw-action:visible").first();
  await feint.locator("summary").click();
  await expect(feint.locator(".sw-prose")).not.toBeEmpty();
  await expectAccessible(player);

  await button(sheet, "Story").click();
  await sheet.locator("prose-mirror").getByRole("button").click();
  const note = sheet.locator("prose-mirror").getByRole("textbox");
  await note.fill("Half a no");
  await button(gm, "Open the fight panel").click();
  await button(gm, "Start fight").click();
  await expect(windowTitled(player, "Fight panel")).toContainText("Round 1");
  await gm.evaluate(`game.strikeworks.commit([${actor(HERO)}], (x) => x.afflict(${actor(HERO)}.uuid, "dazed"))`);
  await expect(sheet.locator(".sw-header")).toContainText("Dazed");
  await expect(note).toHaveText("Half a no");
  await expect(note).toBeFocused();

  await closeWindow(windowTitled(player, "Fight panel"));
  await button(sheet, "Gear").click();
  const count = sheet.getByLabel("Quantity of Pebble 120");
  await count.fill("42");
  const scrolled = () => sheet.locator("section[data-tab=gear]").evaluate(({ scrollTop }) => scrollTop);
  const before = await scrolled();
  await button(gm, "Next turn").click();
  await gm.evaluate(
    `game.strikeworks.commit([${actor(HERO)}], (x) => x.change(x.ruleset.setHarm(x.fighters[0], 0.5)[0]))`,
  );
  await expect(sheet.getByRole("meter")).not.toHaveAttribute("aria-valuenow", "100");
  await expect(count).toHaveValue("42");
  await expect(count).toBeFocused();
  expect([await scrolled(), before > 0]).toEqual([before, true]);
  await button(sheet, "Actions").click();
  await expect(sheet.getByRole("searchbox")).toHaveValue("fein");
  await expect(feint.locator(".sw-prose")).toBeVisible();
});

test("part of a stack is handed over, and an impossible part is not", async ({ table }) => {
  const page = await table.seat();
  await page.evaluate(
    `${actor(HERO)}.createEmbeddedDocuments("Item", [{ type: "gear", name: "Nail", system: { quantity: 10 } }])`,
  );
  const counts = () =>
    page.evaluate(`[${actor(HERO)}, ${actor("Corvin Ash")}].map((a) => a.items.getName("Nail")?.system.quantity ?? 0)`);
  const receiver = await openToken(page, "Corvin Ash");
  await page.evaluate(`${actor("Corvin Ash")}.sheet.setPosition({ left: 660 })`);
  const giver = await openToken(page, HERO);
  await page.evaluate(`${actor(HERO)}.sheet.setPosition({ left: 0 })`);
  await button(giver, "Gear").click();
  await giver.locator("li", { hasText: "Nail" }).locator("img").dragTo(receiver.locator(".sw-header"));
  for (const amount of ["0", "-1", "11"]) {
    await page.getByLabel("How many").fill(amount);
    await button(page, "Give").click();
    expect(await counts()).toEqual([10, 0]);
  }
  await page.getByLabel("How many").fill("3");
  await button(page, "Give").click();
  await expect.poll(counts).toEqual([7, 3]);
});

test("a player hands a dagger to an ally whose sheet is not theirs, and cannot conjure one for them", async ({
  table,
}) => {
  const gm = await table.seat();
  await gm.evaluate(`${actor("Corvin Ash")}.update({ "ownership.default": 1 })`);
  const player = await table.seat("Player 1");
  const daggers = () =>
    gm.evaluate(
      `[${actor(HERO)}, ${actor("Corvin Ash")}].map((a) => a.items.filter(({ name }) => name === "Dagger").length)`,
    );
  const ally = await openToken(player, "Corvin Ash");
  await dragFromCompendium(player, "weapons", "Dagger", ally.locator(".window-content"));
  await expect(warning(player, /Only something that you carry/)).toBeVisible();

  await player.evaluate(`${actor("Corvin Ash")}.sheet.setPosition({ left: 710 })`);
  const own = await openToken(player, HERO);
  await player.evaluate(`${actor(HERO)}.sheet.setPosition({ left: 0 })`);
  await button(own, "Gear").click();
  await own.locator("li:visible", { hasText: "Dagger" }).locator("img").dragTo(ally.locator(".window-content"));
  await expect.poll(daggers).toEqual([0, 1]);
});

test("the fight panel lets a GM attack, and keeps secrets from a player", async ({ table }) => {
  const gm = await table.seat("Gamemaster", { theme: "dark" });
  await gm.evaluate(`(async () => {
    await canvas.scene.tokens.getName("Goblin 4").update({ hidden: true });
    const spy = canvas.scene.tokens.getName("Goblin 3");
    await spy.update({ name: "Beggar" });
    await spy.actor.update({ name: "Vampire Spy" });
    await spy.baseActor.update({ ownership: { default: 1 } });
  })()`);
  const player = await table.seat("Player 1");
  await button(gm, "Open the fight panel").click();
  await button(gm, "Start fight").click();
  const panel = windowTitled(gm, "Fight panel");
  await expect(panel.locator("[aria-current]")).toHaveCount(1);
  await button(panel, "Goblin 1").click();
  await button(panel, `Target ${HERO}`).click();
  await expect(panel).toContainText(`Target: ${HERO}`);
  await panel.locator(".sw-strike:not([aria-disabled])").first().click();
  await expect(lastCard(gm)).toContainText(new RegExp(`Goblin 1.*${HERO}`, "s"));
  await expectAccessible(gm);

  const theirs = windowTitled(player, "Fight panel");
  await expect(theirs.locator(".sw-turn")).toHaveCount(5);
  await expect(theirs.getByRole("meter")).toHaveCount(2);
  await theirs.locator(".sw-strike:not([aria-disabled])").first().click();
  await expect(player.getByLabel("Defender")).toContainText("Beggar");
  await player.evaluate(`void ${actor("Beggar")}.sheet.render({ force: true })`);
  await expect(windowTitled(player, "Beggar")).toContainText("all you can tell");
  for (const html of await player.locator(".sw-app").evaluateAll((all) => all.map(({ outerHTML }) => outerHTML))) {
    expect(html).not.toMatch(/Vampire|Goblin 4/);
  }
  await button(player, "Cancel").click();
  await closeWindow(windowTitled(player, "Beggar"));

  await run(
    gm,
    `const [holder, held] = [actor("Goblin 4"), actor("${HERO}")];
     const { x, y } = canvas.scene.tokens.getName("${HERO}");
     await holder.token.update({ x, y: y - canvas.scene.grid.size });
     const value = { kind: "grapple", initiator: holder.uuid, partner: held.uuid, controller: "", stage: "held", limbs: [] };
     const key = "grapple:" + held.uuid.replaceAll(".", "_");
     await game.strikeworks.commit([holder, held], (x) => x.change({ kind: "relations", who: holder.uuid, key, value }));`,
  );
  const own = await openToken(player, HERO);
  await expect(own.locator(".sw-header")).toContainText("Someone unseen");
  const hide = (name: string, hidden: boolean) =>
    run(gm, `await canvas.scene.tokens.getName("${name}").update({ hidden: ${hidden} })`);
  await hide("Goblin 4", false);
  await expect(theirs.locator(".sw-turn")).toHaveCount(6);
  await expect(own.locator(".sw-header")).toContainText("Goblin 4");
  await closeWindow(own);

  await hide(HERO, true);
  await run(gm, `while (game.combat.combatant.name !== "${HERO}") await game.combat.nextTurn()`);
  await expect(theirs.locator("[aria-current]")).toContainText(HERO);
  await button(theirs, "End turn").click();
  await expect(panel.locator("[aria-current]")).not.toContainText(HERO);
});

test("a skill is added by name, and is resisted by the opponent's skill of that name", async ({ table }) => {
  const page = await table.seat();
  await run(
    page,
    `await actor("Corvin Ash").createEmbeddedDocuments("Item", [
       { type: "skill", name: "Juggling", system: { level: 80 } }, { type: "skill", name: "Mime" }]);
     await actor("${HERO}").createEmbeddedDocuments("Item", [{ type: "skill", name: "Knitting" }]);`,
  );
  const sheet = await openToken(page, HERO);
  const dialog = page.locator("dialog");
  await button(sheet, "Abilities").click();
  await button(sheet, "New skill").click();
  await dialog.getByLabel("Name").fill("Juggling");
  await dialog.getByLabel("Name").press("Enter");
  await button(sheet, "Roll Juggling").click({ modifiers: ["Shift"] });
  await dialog.getByLabel("Opposed by").selectOption({ label: "Corvin Ash" });
  const against = dialog.getByLabel("Who resists with");
  await expect(against).toContainText("Mime");
  await expect(against).not.toContainText("Knitting");
  await button(dialog, "Roll").click();
  await expect(lastCard(page)).toContainText(/Corvin Ash.*80/s);
});

test("four hands fit on a sheet, and right-to-left names keep their place", async ({ table }) => {
  const page = await table.seat();
  const [name, sword] = ["אביגיל", "חרב!"];
  await run(
    page,
    `const plan = structuredClone(game.strikeworks.fighterOf(actor("${HERO}")).body);
     const arms = plan.zones[1].parts;
     arms.push(...arms.map((arm) => ({ ...arm, id: arm.id + "2", name: "lower arm" })));
     await game.settings.set("strikeworks", "bodyPlans", [{ ...plan, id: "fourArmed", name: "Four-armed" }]);
     await actor("${HERO}").update({ "system.bodyPlan": "fourArmed" });
     await actor("${HERO}").items.getName("Broadsword").update({ name: "${sword}" });
     await actor("Goblin 1").createEmbeddedDocuments("Item", [{ type: "gear", name: "${name}", system: { quantity: 3 } }]);
     await actor("Goblin 1").toggleStatusEffect("dead", { active: true });
     await canvas.scene.tokens.getName("Goblin 2").update({ name: "${name}" });`,
  );
  await targetToken(page, name);
  const sheet = await openToken(page, HERO);
  const weapon = sheet.getByRole("group", { name: sword });
  const grips = weapon.locator(".sw-grip");
  await expect(grips).toHaveText([
    "Right arm",
    "Left arm",
    "Right lower arm",
    "Left lower arm",
    "Right arm + Left arm",
    "Right lower arm + Left lower arm",
  ]);
  const rightEdge = (part: Locator) => part.evaluate((shown) => shown.getBoundingClientRect().right);
  for (const grip of await grips.all()) expect(await rightEdge(grip)).toBeLessThan(await rightEdge(weapon));

  await weapon
    .locator(".sw-strike")
    .first()
    .click({ modifiers: ["Shift"] });
  await expect(page.locator("dialog .window-title")).toContainText(`against \u2068${name}\u2069`);
  await button(page, "Cancel").click();
  await button(sheet, "Loot").click();
  const row = page.locator("#strikeworks-loot li", { hasText: name });
  expect(await rightEdge(row.getByText("× 3"))).toBeGreaterThan(await rightEdge(row.locator("bdi")));
});
