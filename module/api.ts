import { declareIntent } from "./referee/cards/requests.ts";
import { switchRuleset } from "./referee/tasks/switch-ruleset.ts";
import { giveCoins, giveItem } from "./referee/tasks/transfers.ts";
import { actorOf, fighterOf, sceneAround } from "./referee/world/scene.ts";
import { currentRuleset } from "./referee/world/settings.ts";
import { commit } from "./referee/writes/carry-out.ts";
import { registerShipped } from "./rules/register.ts";
import * as rules from "./rules/api.ts";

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
