import { StrikeworksActor } from "./actor.ts";
import { StrikeworksCombat } from "./combat.ts";
import { StrikeworksItem } from "./item.ts";
import { StrikeworksMessage } from "./message.ts";
import { registerTokens } from "./token.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DocumentClassConfig {
    Actor: typeof StrikeworksActor<Actor.SubType>;
    ChatMessage: typeof StrikeworksMessage<ChatMessage.SubType>;
    Item: typeof StrikeworksItem<Item.SubType>;
  }
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: StrikeworksActor<SubType>;
  }
  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: StrikeworksMessage<SubType>;
  }
  interface ConfiguredItem<SubType extends Item.SubType> {
    document: StrikeworksItem<SubType>;
  }
}

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = StrikeworksActor;
  CONFIG.Item.documentClass = StrikeworksItem;
  CONFIG.Combat.documentClass = StrikeworksCombat as unknown as typeof CONFIG.Combat.documentClass;
  CONFIG.ChatMessage.documentClass = StrikeworksMessage;
  registerTokens();
}
