import { asData, getProperty, setProperty, type Data } from "../../../shared/objects.ts";
import { CONFIG } from "../config.ts";
import { connection } from "../connection.ts";
import type { CanvasToken } from "../display.ts";
import type { DocumentCollection } from "../document-collection.ts";
import { image, listed } from "../document-fields.ts";
import { Document } from "../document.ts";
import { SchemaField, type Schema } from "../fields.ts";
import { game } from "../game.ts";
import { ActiveEffect, applyChange } from "./active-effect.ts";
import { DEFAULT_PORTRAIT, tokenAppearance } from "./token-fields.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

/** https://foundryvtt.com/api/classes/foundry.documents.Item.html */
export class Item extends Document {
  static override documentName = "Item" as const;
  declare effects: DocumentCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...listed(), img: image("icons/svg/item-bag.svg") };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  getRollData(): object {
    return this.system;
  }
}

/** https://foundryvtt.com/api/classes/foundry.documents.Actor.html */
export class Actor extends Document {
  static override documentName = "Actor" as const;
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare prototypeToken: Data & { name: string; actorLink: boolean };
  declare statuses: Set<string>;
  declare overrides: Data;

  static override defineSchema(): Schema {
    const prototypeToken = new SchemaField(tokenAppearance());
    return { ...super.defineSchema(), ...listed(), img: image(DEFAULT_PORTRAIT), prototypeToken };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(Item.TYPES.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }

  override getUserLevel(user: User): number {
    return this.token?.baseActor?.getUserLevel(user) ?? (this.token ? 0 : super.getUserLevel(user));
  }

  getRollData(): object {
    return this.system;
  }

  override prepareData(): void {
    this.statuses = new Set();
    this.overrides = {};
    super.prepareData();
    if (connection.generation === 14) this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (connection.generation === 14) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }

  applyActiveEffects(phase?: string): void {
    if (connection.generation === 14 && !phase) throw new Error("applyActiveEffects needs its phase in v14.");
    const effects = this.appliedEffects;
    for (const status of effects.flatMap(({ statuses }) => [...statuses])) this.statuses.add(status);
    const changes = effects
      .flatMap(({ _changes }) => _changes)
      .filter((change) => change.phase === (phase ?? "initial"));
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      const value = change.key ? applyChange(this, change) : undefined;
      if (value !== undefined) setProperty(this.overrides, change.key, value);
    }
  }

  /** Resolves to the new effect, true if it was there already, false if it was removed, or else undefined. */
  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    const effect = await ActiveEffect.fromStatusEffect(statusId);
    const present = this.effects.filter(({ id, statuses }) =>
      effect.id ? id === effect.id : statuses.size === 1 && statuses.has(statusId),
    );
    if (present.length > 0) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          present.map(({ id }) => id),
        );
      return active === true;
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return ActiveEffect.create(effect, { parent: this, keepId: true });
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false): Promise<this> {
    const bar = asData(getProperty(this.system, attribute));
    const wanted = isDelta ? Number(bar.value) + value : value;
    await this.update({ [`system.${attribute}.value`]: Math.max(0, Math.min(Number(bar.max), wanted)) });
    return this;
  }

  /** Replaces the actor with an exported one, but for its id, its place in the sidebar and its owners. */
  async importFromJSON(json: string): Promise<this> {
    const imported = new (this.constructor as typeof Actor)(JSON.parse(json) as Data);
    const { _id, folder: _folder, sort: _sort, ownership: _ownership, ...source } = imported.toObject();
    await this.update(source, { diff: false, recursive: false });
    return this;
  }

  /** Only tokens on the viewed scene count. */
  getActiveTokens(linked = false, asDocuments = false): (CanvasToken | TokenDocument)[] {
    const tokens = game.scenes.viewed?.tokens.filter((token) =>
      this.token ? token === this.token : token.actorId === this.id && (!linked || token.actorLink),
    );
    return (tokens ?? []).flatMap((token): CanvasToken | TokenDocument | [] =>
      asDocuments ? token : (token.object ?? []),
    );
  }

  async getTokenDocument(data: object = {}, context: { parent?: Document } = {}): Promise<TokenDocument> {
    const prototype = asData(this.toObject().prototypeToken);
    const source = { ...prototype, name: prototype.name || this.name, actorId: this.id };
    const token = new CONFIG.Token.documentClass(source, context) as TokenDocument;
    token.updateSource(data);
    return token;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    const src = asData(texture).src === DEFAULT_PORTRAIT ? this.img : asData(texture).src;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
  }
}
