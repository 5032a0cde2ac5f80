import { FighterData } from "./actor.ts";
import { EncounterData } from "./combat.ts";
import { DominionData } from "./dominion.ts";
import { ExchangeData } from "./message.ts";
import { ArmorData, GearData, ProjectileData, TechniqueData, WeaponData } from "./possessions.ts";
import { registerStatuses } from "./statuses.ts";
import { ActionData, SkillData, StyleData, TraitData } from "./training.ts";

const ACTOR_MODELS = { character: FighterData, npc: FighterData };

const ITEM_MODELS = {
  weapon: WeaponData,
  technique: TechniqueData,
  armor: ArmorData,
  projectile: ProjectileData,
  gear: GearData,
  skill: SkillData,
  action: ActionData,
  style: StyleData,
  trait: TraitData,
};

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DataModelConfig {
    Actor: { character: typeof FighterData; npc: typeof FighterData };
    ChatMessage: { exchange: typeof ExchangeData };
    Combat: { encounter: typeof EncounterData };
    Item: {
      weapon: typeof WeaponData;
      technique: typeof TechniqueData;
      armor: typeof ArmorData;
      projectile: typeof ProjectileData;
      gear: typeof GearData;
      skill: typeof SkillData;
      action: typeof ActionData;
      style: typeof StyleData;
      trait: typeof TraitData;
    };
  }
  interface AssumeHookRan {
    ready: never;
  }
}

export function registerDataModels(): void {
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  CONFIG.Combat.dataModels.encounter = EncounterData;
  CONFIG.ChatMessage.dataModels.exchange = ExchangeData;
  Object.assign(CONFIG.RegionBehavior.dataModels, { dominion: DominionData });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { dominion: "fa-solid fa-shield-halved" });
  registerStatuses();
  const tracked = (): { bar: string[]; value: string[] } => ({ bar: ["health"], value: ["coins", "experience"] });
  CONFIG.Actor.trackableAttributes = { character: tracked(), npc: tracked() };
}
