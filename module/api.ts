import { declareIntent } from "./chat/index.ts";
import { actorOf, fighterOf, sceneAround } from "./documents/scene.ts";
import { currentRuleset } from "./documents/settings.ts";
import { switchRuleset } from "./documents/switch-ruleset.ts";
import { commit } from "./documents/writes.ts";
import { registerShipped } from "./rules/register.ts";
import * as rules from "./rules/api.ts";

async function giveItem(item: Item, to: Actor, quantity?: number): Promise<void> {
  await (await import("./documents/transfer.ts")).giveItem(item, to, quantity);
}

async function giveCoins(from: Actor, to: Actor, amount: number): Promise<void> {
  await (await import("./documents/transfer.ts")).giveCoins(from, to, amount);
}

/** `game.strikeworks`: the rules, and what a macro needs to use them on a world. */
export function registerApi(): void {
  // The rules need the catalogue at once, and a compendium can only be awaited, so the build copies it to the manifest.
  registerShipped(foundry.utils.getProperty(game.system.flags, "strikeworks.catalogue") as unknown[]);
  const helpers = {
    actorOf,
    commit,
    currentRuleset,
    declareIntent,
    fighterOf,
    giveCoins,
    giveItem,
    sceneAround,
    switchRuleset,
  };
  Object.assign(game, { strikeworks: { ...rules, ...helpers } });
}
