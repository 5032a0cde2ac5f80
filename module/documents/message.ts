import { cardOf } from "../data/message.ts";
import { CARD_TEMPLATES, preloadTemplates } from "../platform/templates.ts";
import { summaryIn } from "../referee/tasks/round-summary.ts";

export class StrikeworksMessage<
  SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  /** The card is drawn in the `renderChatMessageHTML` hook, which cannot wait for its templates to load. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    if (cardOf(this) ?? summaryIn(this)) await preloadTemplates(CARD_TEMPLATES);
    return super.renderHTML(options);
  }
}
