import { expect, type Page } from "@playwright/test";
import type { SeatOptions, Table } from "./fixture.ts";
import { importFight, run } from "./play.ts";

/** Imports the crypt, gives two of its heroes to each of two players, and seats the GM. */
export async function enterCrypt(table: Table, ruleset: string, seat: SeatOptions = {}) {
  const gm = await table.seat("Gamemaster", seat);
  await importFight(gm, "The Crypt");
  await run(
    gm,
    `await game.strikeworks.switchRuleset("${ruleset}");
     await game.settings.set("strikeworks", "autoApply", true);
     await game.settings.set("strikeworks", "foePause", 0);
     await game.settings.set("strikeworks", "showChance", false);
     const heroes = game.scenes.active.tokens.filter((token) => token.actor.type === "character");
     for (const [index, { actor }] of heroes.entries())
       await actor.update({ ownership: { [game.users.getName("Player " + (1 + (index % 2))).id]: 3 } });`,
  );
  return gm;
}

export async function startFight(gm: Page) {
  await gm.keyboard.press("Shift+F");
  await gm.getByRole("button", { name: "Start fight" }).click();
  await expect(gm.getByRole("heading", { name: "Round 1" })).toBeVisible();
}

/**
 * Has a seat play by itself: it presses the suggested answer on each card, declines reactions, and on its turn makes
 * the moves of the simulator's policy as a macro would. It runs in the page, since a fight has dozens of these.
 * The page's `answers` counts its presses on questions.
 */
export function playAsHeroes(page: Page) {
  return run(
    page,
    `const rules = game.strikeworks;
     globalThis.answers = 0;
     let lastPressed;
     const cards = () => game.messages.contents.flatMap((message) => message.system.card ?? []);
     async function takeMove(hero) {
       const scene = rules.sceneAround([hero.uuid]);
       const fighter = scene.fighters.find(({ id }) => id === hero.uuid);
       const move = rules.simple(scene).move({ scene, encounter: game.combat.system.encounter, offers: [] }, fighter);
       if (move.kind === "perform") {
         const { weapon, mode, action, target } = move.declaration;
         return rules.declareIntent({ actor: hero.uuid, target, weapon: weapon?.id, mode, action });
       }
       if (move.kind !== "walk") return false;
       const token = game.combat.combatant.token;
       const pixels = token.parent.grid.size / token.parent.grid.distance;
       const [from, to] = [move.path[0], move.path.at(-1)];
       const goal = { x: token.x + (to.x - from.x) * pixels, y: token.y + (to.y - from.y) * pixels };
       const moved = JSON.stringify(fighter.state.tallies);
       await token.move(goal, { method: "dragging", constrainOptions: { ignoreWalls: true } });
       while (JSON.stringify(rules.fighterOf(hero).state.tallies) === moved) await new Promise((done) => setTimeout(done, 20));
       return true;
     }
     async function play() {
       const asked = document.querySelector("#chat .sw-card[data-state=waiting] .sw-card-marked");
       const pressed = asked ?? document.querySelector("#chat .sw-card-pass");
       if (pressed === lastPressed) return;
       if (asked) answers += 1;
       if (pressed) return (lastPressed = pressed).click();
       const hero = game.combat?.combatant?.actor;
       if (!hero?.isOwner || cards().some(({ status, writing }) => writing || status === "waiting")) return;
       if (!(await takeMove(hero))) await game.combat.nextTurn();
     }
     void (async () => {
       while (game.combat) await Promise.all([play(), new Promise((done) => setTimeout(done, 100))]);
     })();`,
  );
}
