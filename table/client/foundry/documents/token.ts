import { applyDelta } from "../../../shared/changes.ts";
import { asData, getProperty, type Data } from "../../../shared/objects.ts";
import { connection } from "../connection.ts";
import { display, type CanvasToken } from "../display.ts";
import { DocumentCollection } from "../document-collection.ts";
import { number } from "../document-fields.ts";
import { Document } from "../document.ts";
import { BooleanField, DocumentIdField, ObjectField, type Schema } from "../fields.ts";
import { game } from "../game.ts";
import type { Point } from "../grid.ts";
import { Hooks } from "../hooks.ts";
import type { Actor } from "./actor.ts";
import { Combat, type Combatant } from "./combat.ts";
import type { LightData } from "./light.ts";
import type { Scene } from "./scene.ts";
import { DEFAULT_LEVEL, tokenAppearance } from "./token-fields.ts";
import { headingOf, operationFor, planMovement, type MoveOptions } from "./token-movement.ts";
import type { User } from "./user.ts";

/** A collection of one, so that a token's own actor keeps its identity and is hidden when invalid. */
const syntheticActors = new WeakMap<TokenDocument, DocumentCollection<Actor>>();

interface Bar {
  type: "bar";
  attribute: string;
  value: number;
  max: number;
  editable: boolean;
}

/** https://foundryvtt.com/api/classes/foundry.documents.TokenDocument.html */
export class TokenDocument extends Document {
  static override documentName = "Token" as const;
  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare width: number;
  declare height: number;
  declare rotation: number;
  declare lockRotation: boolean;
  declare sight: { enabled: boolean; range: number | null };
  declare light: LightData;
  declare level?: string;
  declare hidden: boolean;
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare texture: { src: string };

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...tokenAppearance(),
      ...(connection.generation === 14 && { level: new DocumentIdField({ initial: DEFAULT_LEVEL }) }),
      actorId: new DocumentIdField(),
      delta: new ObjectField(),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(0),
      sort: number(0),
      hidden: new BooleanField(),
      locked: new BooleanField(),
    };
  }

  get baseActor(): Actor | null {
    return game.actors.get(this._source.actorId as string | null) ?? null;
  }

  get actor(): Actor | null {
    if (this._source.actorLink) return this.baseActor;
    if (!syntheticActors.has(this)) {
      syntheticActors.set(this, new DocumentCollection("Actor", { parent: this }));
      this._refreshActor();
    }
    return this._synthetic;
  }

  /** The token's own actor, if anything has asked for it yet. */
  get _synthetic(): Actor | null {
    return syntheticActors.get(this)?.contents[0] ?? null;
  }

  _refreshActor(): void {
    const base = this._source.actorLink ? null : syntheticActors.has(this) && this.baseActor;
    syntheticActors.get(this)?.loadAll(base ? [applyDelta(base._source, asData(this._source.delta))] : []);
    this._synthetic?._prepare();
  }

  protected override _initialize(): void {
    super._initialize();
    this._refreshActor();
  }

  get object(): CanvasToken | null {
    return this.parent?.isView ? display.tokenObject(this) : null;
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  override getUserLevel(user: User): number {
    return this.baseActor?.getUserLevel(user) ?? 0;
  }

  getSize({ width = this.width, height = this.height } = {}): { width: number; height: number } {
    const { sizeX = 100, sizeY = 100 } = this.parent?.grid ?? {};
    return { width: width * sizeX, height: height * sizeY };
  }

  getCenterPoint(at: Partial<Point & { width: number; height: number }> = {}): Required<Point> {
    const { x = this.x, y = this.y, elevation = this.elevation } = at;
    const { width, height } = this.getSize(at);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  /** A bar can be edited only if its value is stored. */
  getBarAttribute(barName: string): Bar | null {
    const { attribute } = asData(this._source[barName]);
    if (typeof attribute !== "string") return null;
    const { value, max } = asData(getProperty(this.actor?.system, attribute));
    if (typeof value !== "number" || typeof max !== "number") return null;
    const editable = getProperty(this.actor?._source.system, `${attribute}.value`) !== undefined;
    return { type: "bar", attribute, value, max, editable };
  }

  /** Where Foundry redraws the token's bars and the tracker. The table redraws them at every write. */
  _onRelatedUpdate(): void {}

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    if (!active) await this.combatant?.delete();
    else if (!this.inCombat) {
      const combat = game.combat ?? (await Combat.create({ active: true }));
      const { id: tokenId, actorId, hidden } = this;
      await combat?.createEmbeddedDocuments("Combatant", [{ tokenId, sceneId: this.parent?.id, actorId, hidden }]);
    }
    return this.inCombat;
  }

  /** Goes straight to the last waypoint. */
  async move(waypoints: Partial<Point> | Partial<Point>[], options: MoveOptions = {}): Promise<boolean> {
    const { x = this.x, y = this.y, elevation = this.elevation } = [waypoints].flat().at(-1) ?? {};
    await this.update({ x, y, elevation }, operationFor(this, options));
    return this.x === x && this.y === y;
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    const movement = planMovement(this, changes, options);
    if (movement) {
      if (!Hooks.call("preMoveToken", this, movement, options)) return false;
      if (movement.autoRotate) changes.rotation = headingOf(movement);
      options._movement = { ...asData(options._movement), [this.id]: movement };
    }
    return super._preUpdate(changes, options, user);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    const movement = asData(options._movement)[this.id];
    if (movement) Hooks.callAll("moveToken", this, movement, options, game.users.get(userId));
  }

  /** A deleted token leaves every fight. */
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (userId !== game.userId) return;
    for (const combat of game.combats) {
      const ids = combat.getCombatantsByToken(this).map(({ id }) => id);
      combat.deleteEmbeddedDocuments("Combatant", ids).catch(console.error);
    }
  }
}
