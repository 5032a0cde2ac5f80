import { DATA_VERSION } from "../data/version.ts";
import { notify } from "../platform/text.ts";
import { onTakingOffice } from "../referee/index.ts";
import { say } from "../rules/model/text.ts";
import { StrikeworksActor } from "./actor.ts";
import { registerAdventures } from "./adventures.ts";
import { registerClock } from "./clock.ts";
import { registerFights, StrikeworksCombat } from "./combat.ts";
import { registerGoods } from "./goods.ts";
import { StrikeworksItem } from "./item.ts";
import { hideCombatantsWithTokens } from "./reveal.ts";
import { setting } from "./settings.ts";
import { registerStatuses } from "./status-effects.ts";
import { registerRulesetSwitch } from "./switch-ruleset.ts";
import { registerTokens } from "./token.ts";
import { registerUpkeep } from "./upkeep.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DocumentClassConfig {
    Actor: typeof StrikeworksActor<Actor.SubType>;
    Item: typeof StrikeworksItem<Item.SubType>;
  }
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: StrikeworksActor<SubType>;
  }
  interface ConfiguredItem<SubType extends Item.SubType> {
    document: StrikeworksItem<SubType>;
  }
}

async function upgradeIfDue(): Promise<void> {
  const stored = setting("dataVersion");
  if (stored > DATA_VERSION) notify("warn", say("Documents.NewerWorld", { stored, known: DATA_VERSION }), true);
  else if (stored < DATA_VERSION || setting("contentVersion") !== game.system.version)
    await (await import("./migrate.ts")).migrateWorld();
}

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = StrikeworksActor;
  CONFIG.Item.documentClass = StrikeworksItem;
  CONFIG.Combat.documentClass = StrikeworksCombat as unknown as typeof CONFIG.Combat.documentClass;
  registerTokens();
  hideCombatantsWithTokens();
  registerStatuses();
  registerAdventures();
  // A new referee's duties run in this order, and the upgrade must come before any other write.
  onTakingOffice(upgradeIfDue);
  registerRulesetSwitch();
  registerFights();
  registerGoods();
  registerUpkeep();
  registerClock();
}
