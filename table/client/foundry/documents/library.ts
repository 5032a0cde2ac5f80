// The documents that hold prepared material: folders, journals and macros.
import type { DocumentName } from "../../../shared/document-types.ts";
import type { Data } from "../../../shared/objects.ts";
import { display } from "../display.ts";
import type { DocumentCollection } from "../document-collection.ts";
import { ForeignDocumentField, image, listed, name, number, text } from "../document-fields.ts";
import { Document } from "../document.ts";
import { ArrayField, HTMLField, ObjectField, SchemaField, StringField, type Schema } from "../fields.ts";
import { game, worldCollections } from "../game.ts";
import { ChatMessage } from "./chat-message.ts";
import type { User } from "./user.ts";

/** https://foundryvtt.com/api/classes/foundry.documents.Folder.html */
export class Folder extends Document {
  static override documentName = "Folder" as const;

  static override defineSchema(): Schema {
    const { ownership: _ownership, ...placed } = listed();
    const color = new StringField({ required: true, nullable: true, blank: false });
    return {
      ...super.defineSchema(),
      ...placed,
      type: name(),
      description: new HTMLField(),
      sorting: text("a"),
      color,
    };
  }

  /** Documents in the world; index entries in a pack. */
  get contents(): (Document | Data)[] {
    if (this.compendium) return this.compendium.index.filter(({ folder }) => folder === this.id);
    return worldCollections.get(this.type as DocumentName)?.filter(({ folder }) => folder === this) ?? [];
  }
}

/** https://foundryvtt.com/api/classes/foundry.documents.JournalEntryPage.html */
export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage" as const;
  declare text: { content: string; format: number };

  static override defineSchema(): Schema {
    const { folder: _folder, ...placed } = listed();
    const body = new SchemaField({ content: new HTMLField(), markdown: new StringField(), format: number(1) });
    return { ...super.defineSchema(), ...placed, title: new ObjectField(), text: body, src: image(null) };
  }
}

/** https://foundryvtt.com/api/classes/foundry.documents.JournalEntry.html */
export class JournalEntry extends Document {
  static override documentName = "JournalEntry" as const;
  declare pages: DocumentCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...listed(), categories: new ArrayField(new ObjectField()) };
  }
}

type Script = (...args: unknown[]) => Promise<unknown>;
const AsyncFunction = (async (): Promise<void> => {}).constructor as new (...source: string[]) => Script;

/** https://foundryvtt.com/api/classes/foundry.documents.Macro.html */
export class Macro extends Document {
  static override documentName = "Macro" as const;
  declare command: string;
  declare readonly author: User | null;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...listed(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  async execute(given: Data = {}): Promise<unknown> {
    if (!this.canExecute)
      return display.notify("warn", game.i18n.format("TABLE.Host.MacroForbidden", { name: this.name }));
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const [token = null] = display.controlledTokens();
    const actor = ChatMessage.getSpeakerActor(speaker);
    const scope = { speaker, actor, token, character: game.user.character, scope: given, ...given };
    return new AsyncFunction(...Object.keys(scope), `{${this.command}\n}`).apply(this, Object.values(scope));
  }
}
