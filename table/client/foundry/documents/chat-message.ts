import type { Data } from "../../../shared/objects.ts";
import { CONFIG, type Modes } from "../config.ts";
import { connection } from "../connection.ts";
import { Roll } from "../dice.ts";
import { display, type CanvasToken } from "../display.ts";
import { ForeignDocumentField, number, text } from "../document-fields.ts";
import { Document } from "../document.ts";
import {
  ArrayField,
  BooleanField,
  DocumentIdField,
  HTMLField,
  NumberField,
  SchemaField,
  StringField,
  type Schema,
} from "../fields.ts";
import { game } from "../game.ts";
import type { Actor } from "./actor.ts";
import type { Scene } from "./scene.ts";
import { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export const CHAT_MESSAGE_STYLES = { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 } as const;
export const DICE_ROLL_MODES = {
  PUBLIC: "publicroll",
  PRIVATE: "gmroll",
  BLIND: "blindroll",
  SELF: "selfroll",
} as const;
const MODE_ICONS = { public: "globe", gm: "user-secret", blind: "eye-slash", self: "user" };

export interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias?: string;
}

/** The name of the core setting, and of the create option, that decides who sees a message. */
export function messageModeSetting(): "rollMode" | "messageMode" {
  return connection.generation === 13 ? "rollMode" : "messageMode";
}

function modeName(audience: string): string {
  return connection.generation === 13 ? `${audience}roll` : audience;
}

function applyMode(data: Data, given: unknown = game.settings.get("core", messageModeSetting())): Data {
  const mode = given === "roll" ? game.settings.get("core", messageModeSetting()) : given;
  const audience =
    mode === "ic" && connection.generation === 14
      ? "public"
      : Object.keys(MODE_ICONS).find((key) => modeName(key) === mode);
  if (!audience) throw new Error(`"${String(mode)}" is not a ${messageModeSetting()} in v${connection.generation}.`);
  const named = Array.isArray(data.whisper) && data.whisper.length > 0;
  if (audience === "public") data.whisper = [];
  else if (audience === "self") data.whisper = [game.userId];
  else if (!named) data.whisper = ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  data.blind = audience === "blind";
  return data;
}

/** Adds the members that go by different names in v13 and v14. */
export function offerMessageModes(): void {
  const entries = Object.entries(MODE_ICONS).map(([audience, icon]) => [
    modeName(audience),
    { label: `TABLE.Host.Modes.${audience}`, icon: `fa-solid fa-${icon}` },
  ]);
  const modes = Object.fromEntries(entries) as Modes;
  if (connection.generation === 13) CONFIG.Dice.rollModes = modes;
  else CONFIG.ChatMessage.modes = modes;
  Object.assign(ChatMessage, { [connection.generation === 13 ? "applyRollMode" : "applyMode"]: applyMode });
  game.settings.register("core", messageModeSetting(), { type: String, default: modeName("public") });
}

class RollField extends StringField {
  protected override cast(value: unknown): unknown {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override check(value: unknown): void {
    if (!Roll.fromJSON(String(value))._evaluated) throw new Error("must be an evaluated Roll");
  }

  override initialize(value: unknown): unknown {
    return Roll.fromJSON(String(value));
  }
}

/** https://foundryvtt.com/api/classes/foundry.documents.ChatMessage.html */
export class ChatMessage extends Document {
  static override documentName = "ChatMessage" as const;
  declare readonly author: User | null;
  declare content: string;
  declare flavor: string;
  declare timestamp: number;
  declare style: number;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    const [scene, token, actor] = [new DocumentIdField(), new DocumentIdField(), new DocumentIdField()];
    return {
      ...super.defineSchema(),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      timestamp: new NumberField({ required: true, nullable: false, initial: () => Date.now() }),
      style: number(CHAT_MESSAGE_STYLES.OTHER, { choices: Object.values(CHAT_MESSAGE_STYLES) }),
      title: text(),
      content: new HTMLField(),
      flavor: new HTMLField(),
      speaker: new SchemaField({ scene, token, actor, alias: new StringField() }),
      whisper: new ArrayField(new DocumentIdField()),
      blind: new BooleanField(),
      rolls: new ArrayField(new RollField()),
      sound: new StringField({ required: true, nullable: true, blank: false }),
    };
  }

  static getSpeaker(
    given: { scene?: Scene; actor?: Actor | null; token?: TokenDocument | CanvasToken | null; alias?: string } = {},
  ): Speaker {
    const placed =
      given.token ??
      given.actor?.token ??
      (given.actor ? given.actor.getActiveTokens()[0] : display.controlledTokens()[0]);
    const token = placed instanceof TokenDocument ? placed : placed?.document;
    const actor = token?.actor ?? given.actor ?? game.user.character;
    return {
      scene: (token?.parent ?? given.scene ?? game.scenes.viewed)?.id ?? null,
      token: token?.id ?? null,
      actor: actor?.id ?? null,
      alias: given.alias ?? token?.name ?? actor?.name ?? game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    return game.users.filter((user) => (/^[GD]M$/i.test(name) ? user.isGM : user.name === name));
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whispered roll is visible to everyone, as a placeholder. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User): number {
    return user.id === this._source.author ? 3 : 0;
  }

  renderHTML(): Promise<HTMLElement> {
    return display.renderMessage(this);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    const foreign = connection.generation === 13 ? "messageMode" : "rollMode";
    if (foreign in options) throw new Error(`The ${foreign} option does not belong to v${connection.generation}.`);
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = options[messageModeSetting()];
    // With no mode given, a roll takes the mode of whoever creates it, even on another's behalf.
    if (mode || (this.isRoll && this.whisper.length === 0)) {
      this.updateSource(applyMode({ whisper: this.whisper }, mode));
    }
  }
}
