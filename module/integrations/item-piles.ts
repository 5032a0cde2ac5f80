/** Tells Item Piles of our quantities, prices and coins: https://github.com/fantasycalendar/FoundryVTT-ItemPiles */
import { localize } from "../platform/text.ts";
import { isPortable } from "../referee/tasks/transfers.ts";
import { treatAsScenery } from "../referee/world/scene.ts";
import { say } from "../rules/model/text.ts";

interface ItemPilesApi {
  addSystemIntegration(config: object): void;
  isValidItemPile(token: TokenDocument): boolean;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "item-piles-ready": () => void;
    }
  }
}

interface ItemSource {
  readonly type?: string;
  readonly system?: object;
}

/** What changes hands arrives unworn, and without the part of its stack that lies on the ground. */
function asHandedOver(item: ItemSource): ItemSource {
  if (!item.system) return item;
  const unworn = item.type === "armor" && { worn: false };
  return { ...item, system: { ...item.system, dropped: 0, stamps: [], ...unworn } };
}

function describeSystem(): void {
  const { API: api } = (game as unknown as { itempiles: { API: ItemPilesApi } }).itempiles;
  const untradable = Object.keys(CONFIG.Item.dataModels).filter((type) => !isPortable({ type }));
  api.addSystemIntegration({
    // Raising this replaces whatever a GM has changed in the module's settings.
    VERSION: "1.0.0",
    ACTOR_CLASS_TYPE: "npc",
    ITEM_CLASS_LOOT_TYPE: "gear",
    ITEM_CLASS_WEAPON_TYPE: "weapon",
    ITEM_CLASS_EQUIPMENT_TYPE: "armor",
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_PRICE_ATTRIBUTE: "system.price",
    ITEM_FILTERS: [{ path: "type", filters: untradable.join(",") }],
    ITEM_SIMILARITIES: ["name", "type", "system.wear"],
    // Armour is worn piece by piece, and two single weapons stay apart so that each hand can hold one.
    UNSTACKABLE_ITEM_TYPES: ["weapon", "armor"],
    ITEM_TRANSFORMER: asHandedOver,
    CURRENCIES: [
      {
        type: "attribute",
        name: localize(say("Modules.Coins")),
        abbreviation: localize(say("Modules.CoinsShort", { amount: "{#}" })),
        img: "systems/strikeworks/icons/two-coins.svg",
        data: { path: "system.coins" },
        primary: true,
        exchangeRate: 1,
      },
    ],
  });
  // A pile is an NPC's token, and would otherwise flank, outnumber and block the way.
  treatAsScenery((token) => api.isValidItemPile(token));
}

export function registerItemPiles(): void {
  Hooks.once("item-piles-ready", describeSystem);
}
