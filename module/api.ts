import type { openFightPanel } from "./apps/fight/panel.ts";
import type { useMove } from "./apps/fighter/hotbar.ts";
import { declareIntent } from "./referee/cards/requests.ts";
import { playFoes } from "./referee/tasks/play-foes.ts";
import { switchRuleset } from "./referee/tasks/switch-ruleset.ts";
import { giveCoins, giveItem } from "./referee/tasks/transfers.ts";
import { actorOf, fighterOf, sceneAround } from "./referee/world/scene.ts";
import { currentRuleset } from "./referee/world/settings.ts";
import { commit } from "./referee/writes/carry-out.ts";
import { registerShipped } from "./rules/register.ts";
import * as rules from "./rules/api.ts";

const WORLD_API = {
  actorOf,
  commit,
  currentRuleset,
  declareIntent,
  fighterOf,
  giveCoins,
  giveItem,
  playFoes,
  sceneAround,
  switchRuleset,
};

/** These need a page. They are handed in, so that the rest also loads without one. */
interface WindowApi {
  readonly openFightPanel: typeof openFightPanel;
  readonly useMove: typeof useMove;
}

/** `game.strikeworks`: the rules, and what a macro needs to use them on a world. `docs/api.md` describes it. */
export type StrikeworksApi = typeof rules & typeof WORLD_API & WindowApi;

declare global {
  interface ReadyGame {
    strikeworks: StrikeworksApi;
  }
}

export function registerApi(windows: WindowApi): void {
  // The rules need the catalogue at once, and a compendium can only be awaited, so the build copies it to the manifest.
  registerShipped(foundry.utils.getProperty(game.system.flags, "strikeworks.catalogue") as unknown[]);
  game.strikeworks = { ...rules, ...WORLD_API, ...windows };
}
