import { OWNERSHIP } from "../../shared/permissions.ts";
import { ask } from "./connection.ts";
import type { Adventure } from "./documents/adventure.ts";
import { game } from "./game.ts";

const SEATED_PLAYERS = 2;

async function importFirstAdventure(): Promise<void> {
  const pack = game.packs.find(({ documentName }) => documentName === "Adventure");
  const [first] = pack?.index.contents.sort((a, b) => String(a.name).localeCompare(String(b.name))) ?? [];
  const adventure = first && ((await pack?.getDocument(String(first._id))) as Adventure | null);
  await adventure?.import();
  await game.scenes.contents[0]?.activate();
  await game.combats.contents[0]?.activate();
  const heroes = game.actors.filter(({ type }) => type === "character").slice(0, SEATED_PLAYERS);
  for (const [index, hero] of heroes.entries()) {
    const player = game.users.players[index];
    if (!player) continue;
    await hero.update({ ownership: { [player.id]: OWNERSHIP.OWNER } });
    await player.update({ character: hero.id });
  }
}

/** Lays out the sample fight in a fresh world. The server picks one GM's seat, and another if that one drops out. */
export async function furnishWorld(): Promise<void> {
  if (!game.user.isGM || !(await ask<boolean>("claimFurnishing"))) return;
  await importFirstAdventure();
  await ask("furnished");
}
