import { expect, type Locator, type Page } from "@playwright/test";

export const ALDITH = "Aldith Marr";
export const CORVIN = "Corvin Ash";

/** Runs statements in a seat, where `actor(name)` is the actor of the token with that name. */
export function run<Result = unknown>(page: Page, statements: string) {
  const actor = `const actor = (name) => game.scenes.active.tokens.getName(name).actor;`;
  return page.evaluate<Result>(`(async () => { ${actor} ${statements} })()`);
}

export function stateOf(page: Page, name: string) {
  return run<Record<string, object>>(page, `return game.strikeworks.fighterOf(actor(${JSON.stringify(name)})).state`);
}

export async function woundsOf(page: Page, name: string) {
  return Object.keys((await stateOf(page, name)).wounds ?? {}).length;
}

export function cardById(page: Page, id: string) {
  return page.locator(`#chat .sw-card[data-card="${id}"]`);
}

export function button(card: Locator, name: string | RegExp) {
  return card.getByRole("button", { name, exact: typeof name === "string" });
}

/** Declares as a macro would, naming tokens and the weapon, and gives the id of the card. */
export async function declare(page: Page, who: string, weapon: string, target: string, more = {}, options = {}) {
  const [names, rest, settings] = [[who, weapon, target], more, options].map((value) => JSON.stringify(value));
  const id = await run<string>(
    page,
    `const [who, weapon, target] = ${names};
     const intent = { actor: actor(who).uuid, weapon: actor(who).items.getName(weapon)?.id, target: actor(target).uuid };
     return game.strikeworks.declareIntent({ ...intent, ...${rest} }, ${settings});`,
  );
  // An assertion would describe the whole page each time that it found nothing yet.
  await cardById(page, id).waitFor();
  return id;
}

/** Gives a token's actor an item from a pack, in the hands named. */
export function equip(page: Page, name: string, pack: string, item: string, hands: string[] = [], system = {}) {
  return run(
    page,
    `const [name, pack, item, hands, system] = ${JSON.stringify([name, pack, item, hands, system])};
     const [source] = await game.packs.get("strikeworks." + pack).getDocuments({ name: item });
     const data = foundry.utils.mergeObject(source.toObject(), { system });
     const [{ id }] = await actor(name).createEmbeddedDocuments("Item", [data]);
     for (const hand of hands) await actor(name).update({ ["system.state.hands." + hand]: id });`,
  );
}

/** Presses a button that asks for something, picks an option, and goes ahead. */
export async function choose(opener: Locator, label: string) {
  await opener.press("Enter");
  const dialog = opener.page().locator(".application.dialog");
  await dialog.getByRole("combobox").selectOption({ label });
  await dialog.locator("[data-action=ok]").press("Enter");
  await expect(dialog).toHaveCount(0);
}

/** Imports a sample fight, and makes its scene the active one. */
export function importFight(gm: Page, name: string) {
  return run(
    gm,
    `const name = ${JSON.stringify(name)};
     const [fight] = await game.packs.get("strikeworks.fights").getDocuments({ name });
     await fight.import();
     await game.scenes.getName(name).activate();`,
  );
}

/** Moves a token to a square through any wall, in either generation. */
export function put(gm: Page, name: string, column: number, row: number) {
  return run(
    gm,
    `const token = game.scenes.active.tokens.getName("${name}");
     const through = { constrainOptions: { ignoreWalls: true } };
     const options = game.release.generation === 13 ? { movement: { [token.id]: through } } : through;
     await token.update({ x: ${column * 100}, y: ${row * 100} }, options);`,
  );
}
