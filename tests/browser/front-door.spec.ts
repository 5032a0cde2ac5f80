import { cards, expect, lastCard, targetToken, test } from "./support/index.ts";
import { ALDITH, button, run } from "./support/play.ts";

test("a player's macro strikes a canvas token, and a module's render hook finds the finished card", async ({
  table,
}) => {
  const gm = await table.seat();
  // As a module's script does: after the system has loaded, and before `init`.
  await gm.route("**/strikeworks.mjs*", async (route) => {
    const hook = `Hooks.on("renderChatMessageHTML", (message, html) => {
      html.querySelector(".sw-card-foot")?.append("seen for " + message.speakerActor?.name);
    });`;
    await route.fulfill({ contentType: "text/javascript", body: `${await (await route.fetch()).text()}\n${hook}` });
  });
  await gm.reload();
  const player = await table.seat("Player 1");

  await targetToken(player, "Goblin 1");
  const aimedAt = (options: string) =>
    run(
      player,
      `const message = await actor("${ALDITH}").items.getName("Broadsword").use(${options});
       return message instanceof ChatMessage && (await fromUuid(message.system.card.declaration.target)).token.name;`,
    );
  expect(await aimedAt("")).toBe("Goblin 1");
  expect(await aimedAt(`{ target: game.scenes.active.tokens.getName("Goblin 2").object }`)).toBe("Goblin 2");

  await expect(cards(gm)).toHaveCount(2);
  await expect(lastCard(gm)).toContainText(`seen for ${ALDITH}`);
  await button(lastCard(gm), "Cancel").click();
  await expect(lastCard(player).locator(".sw-card")).toHaveAttribute("data-state", "cancelled");
  await expect(lastCard(gm)).toContainText(`seen for ${ALDITH}`);
});
