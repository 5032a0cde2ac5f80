import type { Page } from "@playwright/test";
import {
  cards,
  expect,
  expectAccessible,
  GENERATIONS,
  lastCard,
  openToken,
  reload,
  scriptDice,
  targetToken,
  test,
  token,
  windowTitled,
  type Table,
} from "./support/index.ts";
import { button, importFight, put, run, stateOf } from "./support/play.ts";

const [ARCHER, BRUTE, GOBLIN] = ["Elowen Reed", "Gorm Oxhand", "Goblin 3"];

/** Player 1 has the archer. */
async function enterCrypt(table: Table) {
  const gm = await table.seat();
  await importFight(gm, "The Crypt");
  await run(
    gm,
    `await actor("${ARCHER}").update({ ["ownership." + game.users.getName("Player 1").id]: 3 });
     await game.settings.set("strikeworks", "npcsDefend", true);
     await game.settings.set("strikeworks", "openOdds", true);`,
  );
  return gm;
}

function squareOf(page: Page, name: string) {
  return run(page, `const { x, y } = canvas.scene.tokens.getName("${name}"); return [x / 100, y / 100]`);
}

test("a player's door changes the odds, and a shot past a pillar names its cover", GENERATIONS, async ({ table }) => {
  const gm = await enterCrypt(table);
  const player = await table.seat("Player 1");
  await expect(player.locator("#map .ground image")).toBeVisible();
  await expect(token(player, "Goblin 1")).toBeVisible();
  await expect(token(player, "Skeleton 2")).toHaveCount(0);
  await expectAccessible(player, player.locator("#map"));

  await targetToken(gm, GOBLIN);
  const shot = button((await openToken(gm, ARCHER)).getByRole("group", { name: "Longbow" }), /^Shoot/);
  const chance = async () => Number(/(\d+)% hit/.exec(await shot.innerText())?.[1]);
  await expect(shot.locator(".sw-odds")).toHaveText(/\d+% hit/);
  const atDoor = await chance();
  await button(player, "Open the door").click();
  await expect.poll(chance).toBeGreaterThan(atDoor);
  const inTheOpen = await chance();
  await reload(player);
  await expect(button(player, "Shut the door")).toBeVisible();

  await put(gm, ARCHER, 6, 8);
  await expect.poll(chance).toBeLessThan(inTheOpen);
  await targetToken(player, GOBLIN);
  await button((await openToken(player, ARCHER)).getByRole("group", { name: "Longbow" }), /^Shoot/).click();
  await lastCard(player).getByText("Arithmetic").click();
  await expect(lastCard(player).getByText("Partial cover (walls)")).toBeVisible();
});

test("a bull rush stops at a wall, and undoes exactly", async ({ table }) => {
  const gm = await enterCrypt(table);
  await run(gm, `await game.strikeworks.switchRuleset("edge")`);
  await put(gm, BRUTE, 9, 4);
  const world = () => Promise.all([BRUTE, GOBLIN].flatMap((name) => [squareOf(gm, name), stateOf(gm, name)]));
  await run(gm, `await actor("${GOBLIN}").token.update({ rotation: 180 })`);
  const before = await world();

  await targetToken(gm, GOBLIN);
  const sheet = await openToken(gm, BRUTE);
  await button(sheet, "Actions").click();
  await scriptDice(gm, 19, 2);
  await button(sheet, /^(Use )?Bull Rush/)
    .first()
    .click();
  const card = cards(gm).filter({ hasText: "Bull Rush" }).last();
  await expect(card).toContainText(`A wall stops ${GOBLIN}.`);
  await button(card, "Apply").dblclick();
  await expect
    .poll(() => Promise.all([squareOf(gm, BRUTE), squareOf(gm, GOBLIN)]))
    .toEqual([
      [9, 2],
      [9, 1],
    ]);

  await reload(gm);
  await button(card, "Undo").click();
  await expect.poll(world).toEqual(before);
});

test("the GM draws a wall, makes it a Dominion, lays rubble and erases it", async ({ table }) => {
  const gm = await table.seat();
  await button(gm, "Draw walls, ground and light").click();
  const tools = gm.getByRole("toolbar", { name: "Draw walls, ground and light" });
  const { x, y, width } = (await gm.locator(".room-sheet").boundingBox())!;
  const square = width / (await run<number>(gm, "return canvas.scene.width / 100"));
  const at = (column: number, row: number) => [x + column * square, y + row * square] as const;
  const drag = async (from: readonly [number, number], to: readonly [number, number]) => {
    await gm.mouse.move(...from);
    await gm.mouse.down();
    await gm.mouse.move(...to, { steps: 2 });
    await gm.mouse.up();
  };
  const terrain = () =>
    run<{ walls: object[]; rough: object[] }>(
      gm,
      `return game.strikeworks.sceneAround([actor("Goblin 1").uuid]).terrain`,
    );

  await drag(at(6.1, 2.1), at(5.9, 5.1));
  const wall = { from: { x: 30, y: 10 }, to: { x: 30, y: 25 }, move: true, sight: true };
  await expect.poll(terrain).toMatchObject({ walls: [{ ...wall, ward: false }] });
  await gm.mouse.click(...at(6, 3.5));
  const config = windowTitled(gm, "Wall");
  await config.getByLabel("Stops sight").selectOption("No");
  await config.getByLabel("Dominion").check();
  await expectAccessible(gm);
  await button(config, "Save").click();
  await expect.poll(terrain).toMatchObject({ walls: [{ ...wall, sight: false, ward: true }] });

  await button(tools, "Rough ground").click();
  await drag(at(7.5, 2.5), at(8.5, 3.5));
  await expect.poll(terrain).toMatchObject({ rough: [{ cost: 2 }] });
  await expect(gm.locator("#map .region.rough")).toBeVisible();
  await button(tools, "Erase").click();
  await gm.mouse.dblclick(...at(8, 3));
  await expect.poll(terrain).toMatchObject({ walls: [{ ward: true }], rough: [] });
});

test("the simulator plays on the map as it stands", async ({ table }) => {
  const gm = await table.seat();
  await run(
    gm,
    `const cells = canvas.scene.tokens.contents.flatMap(({ x, y }) => {
       const [right, bottom] = [x + 100, y + 100];
       return [[x, y, right, y], [right, y, right, bottom], [x, bottom, right, bottom], [x, y, x, bottom]];
     });
     await canvas.scene.createEmbeddedDocuments("Wall", cells.map((c) => ({ c })));
     await game.strikeworks.openFightPanel();`,
  );
  await button(gm, "Simulate a fight").click();
  const simulator = gm.locator("#strikeworks-simulator");
  await simulator.getByLabel("Fights", { exact: true }).fill("20");
  await button(simulator, "Run").click();
  await expect(simulator.getByRole("status")).toHaveText("Finished.", { timeout: 60_000 });
  // Everyone is walled in, so every fight is a draw.
  await expect(simulator.locator(".sw-sim-wins b")).toHaveText(["0%", "0%"]);
});
