import { expect } from "@playwright/test";
import {
  cards,
  directoryEntry,
  lastCard,
  scriptDice,
  sidebar,
  targetToken,
  test,
  windowTitled,
} from "./support/index.ts";
import { ALDITH, button, cardById, CORVIN, declare, run, stateOf } from "./support/play.ts";

const DUNYA = "Dunya Kesh";
const BERRIN = "Berrin Holt";
const FIGHT = "game.combats.contents[0]";

const switchTo = (gm, id) => run(gm, `await game.strikeworks.switchRuleset("${id}")`);
const healthOf = (gm, name) => run<number>(gm, `return actor("${name}").system.health.value`);
const conditionsOf = async (gm, name) => Object.keys((await stateOf(gm, name)).conditions);

/** Brings a hero from the compendium into the fight. */
function enlist(gm, name, column, row) {
  return run(
    gm,
    `const [hero] = await game.packs.get("strikeworks.heroes").getDocuments({ name: "${name}" });
     const map = game.scenes.active;
     const { x, y } = map.tokens.getName("${ALDITH}");
     const place = { name: "${name}", x: x + ${column} * map.grid.size, y: y + ${row} * map.grid.size, rotation: 270 };
     const made = await (await Actor.create(hero.toObject())).getTokenDocument(place);
     const [{ id, actorId }] = await map.createEmbeddedDocuments("Token", [made.toObject()]);
     await ${FIGHT}.createEmbeddedDocuments("Combatant", [{ tokenId: id, actorId, sceneId: map.id }]);`,
  );
}

/** Every turn takes time to play, so the rest sit it out. */
function keepInFight(gm, ...names) {
  const others = `${FIGHT}.combatants.filter(({ token }) => !${JSON.stringify(names)}.includes(token.name))`;
  return run(gm, `await ${FIGHT}.deleteEmbeddedDocuments("Combatant", ${others}.map(({ id }) => id))`);
}

async function startFight(gm) {
  await button(gm, "Open the fight panel").click();
  await button(gm, "Start fight").click();
  const panel = windowTitled(gm, "Fight panel");
  await expect(panel).toContainText("Round 1");
  return panel;
}

test("under Edge d20 a fencer ripostes, a wrestler chokes, and a spearman strikes at a runner", async ({ table }) => {
  const gm = await table.seat();
  await switchTo(gm, "edge");
  await enlist(gm, DUNYA, 3, -2);
  await enlist(gm, BERRIN, 4, 4);
  await keepInFight(gm, CORVIN, DUNYA, BERRIN, "Goblin 2", "Goblin 3", "Goblin 4");
  const panel = await startFight(gm);

  await test.step("the fencer", async () => {
    const unhurt = await healthOf(gm, "Goblin 2");
    await run(
      gm,
      `await actor("Goblin 2").items.getName("Shortsword").update({ "system.modes.thrust.overrides.edge.attack": 2 })`,
    );
    const thrust = cardById(gm, await declare(gm, "Goblin 2", "Shortsword", CORVIN));
    await scriptDice(gm, 12, 16);
    await button(thrust, /^Parry/)
      .first()
      .click();
    await button(thrust, /^Riposte/).click();
    await expect(lastCard(gm).locator(".sw-card-title")).toContainText("Riposte");
    await lastCard(gm).locator("[data-option=none]").click();
    await button(lastCard(gm), "Apply").click();
    await expect.poll(() => healthOf(gm, "Goblin 2")).toBeLessThan(unhurt);
  });

  await test.step("the spearman", async () => {
    const unhurt = await healthOf(gm, "Goblin 4");
    await run(gm, `const { token } = actor("Goblin 4"); await token.move({ x: token.x + 100, y: token.y + 100 })`);
    await run(gm, `const { token } = actor("Goblin 4"); await token.move({ x: token.x - 600, y: token.y })`);
    await button(lastCard(gm), new RegExp(`^Reaction Attack ${BERRIN}.*1`)).click();
    await expect(lastCard(gm).locator(".sw-card-title")).toContainText("Spear");
    await scriptDice(gm, 16, 16, 16);
    await lastCard(gm).locator("[data-option=none]").click();
    await button(lastCard(gm), "Apply").click();
    await expect(lastCard(gm)).toContainText("Applied");
    await expect.poll(() => healthOf(gm, "Goblin 4")).toBeLessThan(unhurt);
    await expect(lastCard(gm).locator("[data-command=finish]")).toHaveCount(0);
  });

  await test.step("the wrestler", async () => {
    await keepInFight(gm, DUNYA, "Goblin 3");
    await targetToken(gm, "Goblin 3");
    for (const [action, condition] of [
      ["Grapple", "grappled"],
      ["Pin", "pinned"],
      ["Blood choke", "choking"],
    ]) {
      await run(gm, `do await ${FIGHT}.nextTurn(); while (${FIGHT}.combatant.token.name !== "${DUNYA}")`);
      await expect(panel.locator(".sw-moves h2")).toHaveText(DUNYA);
      await scriptDice(gm, 19, 19, 19);
      await button(panel, action).click();
      await button(cards(gm).filter({ hasText: action }).last(), "Apply").click();
      await expect.poll(() => conditionsOf(gm, "Goblin 3")).toContain(condition);
    }
  });
});

test("the same actors play a round in each ruleset, and switching changes none of their data", async ({ table }) => {
  const gm = await table.seat();
  // A guard belongs to its ruleset, and is set aside with it in a stamped write.
  const stored = () =>
    run(
      gm,
      `return game.scenes.active.tokens.map(({ actor }) => {
         const data = actor.toObject();
         delete data.system.stamps;
         delete data.system.state.effects.guard;
         return data;
       })`,
    );
  await run(gm, `await game.settings.set("strikeworks", "npcsDefend", true)`);
  await keepInFight(gm, ALDITH, "Goblin 1");
  const panel = await startFight(gm);
  const card = lastCard(gm);
  await expect(panel.locator(".sw-turn")).toHaveText([/Aldith/, /Goblin 1/]);
  // Under Mastery Dice, armour is worn away before health is.
  const endurance = () =>
    run<number>(
      gm,
      `const { system, itemTypes } = actor("Goblin 1");
       return itemTypes.armor.reduce((left, { system }) => left - system.wear - system.absorbed, system.health.value);`,
    );

  async function adjustDice() {
    await card.locator("[data-nudge='1']").first().click();
    await expect(card.locator(".sw-card-tray .sw-die").first()).toHaveText("9");
    await button(card, "Keep the dice shown").click();
    await expect(card.locator(".sw-card-rolls .sw-die").first()).toHaveText("9");
  }

  async function declareGuard() {
    await button(panel, ALDITH).first().click();
    await button(panel, "Striking Guard").click();
    await expect(panel.locator(".sw-turn", { hasText: ALDITH })).toContainText("Striking Guard");
  }

  const rounds = [
    { ruleset: "edge", dice: [14] },
    { ruleset: "pool", dice: [8, 6, 6, 6, 6, 6, 6], during: adjustDice },
    { ruleset: "mastery", dice: [3, 3, 1, 1], before: declareGuard },
    { ruleset: "threshold", dice: [70] },
    { ruleset: "percentile", dice: [21, 98] },
  ];
  for (const { ruleset, dice, before, during } of rounds) {
    await test.step(ruleset, async () => {
      const data = await stored();
      await switchTo(gm, ruleset);
      expect(await stored()).toEqual(data);
      await expect(panel.locator(".sw-turn", { hasText: "Striking Guard" })).toHaveCount(0);

      const round = await run<number>(gm, `await ${FIGHT}.nextRound(); return ${FIGHT}.round`);
      await before?.();
      const unhurt = await endurance();
      await targetToken(gm, "Goblin 1");
      await button(panel, ALDITH).first().click();
      await scriptDice(gm, ...dice);
      await panel
        .getByRole("group", { name: "Broadsword" })
        .getByRole("button", { name: /^Pommel/ })
        .click();
      await during?.();
      await button(card, "Apply").click();
      await expect.poll(endurance).toBeLessThan(unhurt);
      await run(gm, `while (${FIGHT}.round === ${round}) await ${FIGHT}.nextTurn()`);
      await expect(panel).toContainText(`Round ${round + 1}`);
    });
  }
});

test("with no canvas, an attacker picks a defender from a list, or just rolls", async ({ table }) => {
  const gm = await table.seat("Gamemaster", { canvas: false });
  await (await directoryEntry(gm, "Actors", ALDITH)).getByRole("button").first().click();
  await sidebar(gm, "Chat");
  const sheet = windowTitled(gm, ALDITH);
  const cut = sheet.getByRole("group", { name: "Broadsword" }).getByRole("button", { name: /^Cut/ });
  const unhurt = await healthOf(gm, "Goblin 2");

  await cut.click();
  await gm.getByLabel("Defender").selectOption({ label: "Goblin 2 (5 ft)" });
  await button(gm, "Go ahead").click();
  await scriptDice(gm, 21);
  await button(lastCard(gm), "Ignore").click();
  await button(lastCard(gm), "Apply").click();
  await expect.poll(() => healthOf(gm, "Goblin 2")).toBeLessThan(unhurt);

  await scriptDice(gm, 22);
  await cut.click();
  await gm.getByLabel("Defender").selectOption({ label: "Nobody: just roll" });
  await button(gm, "Go ahead").click();
  await expect(lastCard(gm).locator(".sw-card-rolls .sw-die")).toHaveText(["22"]);
  await expect(lastCard(gm).locator(".sw-card-amount")).toBeVisible();
  await expect(lastCard(gm)).not.toContainText("takes");
  await expect(button(lastCard(gm), "Apply")).toHaveCount(0);
});
