import type { Data } from "../../../shared/objects.ts";
import { CONFIG } from "../config.ts";
import { Roll } from "../dice.ts";
import type { DocumentCollection } from "../document-collection.ts";
import { ForeignDocumentField, image, number, text } from "../document-fields.ts";
import { Document } from "../document.ts";
import { BooleanField, DocumentIdField, type Schema } from "../fields.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import type { Actor } from "./actor.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

/** https://foundryvtt.com/api/classes/foundry.documents.Combatant.html */
export class Combatant extends Document {
  static override documentName = "Combatant" as const;
  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: text(),
      img: image(null),
      initiative: number(null),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    const scene = this.sceneId ? game.scenes.get(this.sceneId) : this.parent?.scene;
    return scene?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  override get visible(): boolean {
    return !this.hidden || this.isOwner;
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "";
  }

  _getInitiativeFormula(): string {
    return CONFIG.Combat.initiative.formula ?? game.system.initiative ?? "";
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula ?? this._getInitiativeFormula(), this.actor?.getRollData() as Data | undefined);
  }
}

/** https://foundryvtt.com/api/classes/foundry.documents.Combat.html */
export class Combat extends Document {
  static override documentName = "Combat" as const;
  declare readonly scene: Scene | null;
  declare combatants: DocumentCollection<Combatant>;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      scene: new ForeignDocumentField("Scene"),
      active: new BooleanField(),
      round: number(0, { integer: true, min: 0 }),
      turn: number(null, { integer: true, min: 0 }),
      sort: number(0),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active && (this.scene?.isView ?? true);
  }

  override get visible(): boolean {
    return true;
  }

  private get state(): TurnState {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  override prepareDerivedData(): void {
    this.setupTurns();
    // While the round and turn stand still, whoever now holds that place is the current one.
    const moved = this.current && (this.current.round !== this.round || this.current.turn !== this.turn);
    if (!moved) this.current = this.state;
    this.previous ??= this.state;
  }

  setupTurns(): Combatant[] {
    // Unbound, as in core: an override that uses `this` must fail here too.
    this.turns = this.combatants.contents.sort(Reflect.get(this, "_sortCombatants"));
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    return this.turns;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  private async go(hook: string, changes: { round: number; turn: number | null }, direction: number): Promise<this> {
    const options = { direction };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }

  startCombat(): Promise<this> {
    return this.go("combatStart", { round: 1, turn: 0 }, 1);
  }

  nextRound(): Promise<this> {
    return this.go("combatRound", { round: this.round + 1, turn: this.turn === null ? null : 0 }, 1);
  }

  async previousRound(): Promise<this> {
    if (this.round === 0) return this;
    const turn = this.round === 1 || this.turn === null ? null : Math.max(0, this.turns.length - 1);
    return this.go("combatRound", { round: this.round - 1, turn }, -1);
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    if (this.round === 0 || turn >= this.turns.length) return this.nextRound();
    return this.go("combatTurn", { round: this.round, turn }, 1);
  }

  previousTurn(): Promise<this> {
    return this.turn ? this.go("combatTurn", { round: this.round, turn: this.turn - 1 }, -1) : this.previousRound();
  }

  async rollInitiative(
    ids: string | string[],
    { formula = null as string | null, updateTurn = true } = {},
  ): Promise<this> {
    const acting = this.combatant;
    const updates: Data[] = [];
    for (const combatant of [ids].flat().flatMap((id) => this.combatants.get(id) ?? [])) {
      if (!combatant.isOwner) continue;
      updates.push({ _id: combatant.id, initiative: (await combatant.getInitiativeRoll(formula).evaluate()).total });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    if (updateTurn && acting) await this.update({ turn: this.turns.indexOf(acting) }, { turnEvents: false });
    return this;
  }

  rollAll(): Promise<this> {
    return this.rollInitiative(this.combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id));
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.updateEmbeddedDocuments("Combatant", [{ _id: id, initiative }]);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (!("round" in changes || "turn" in changes)) return;
    const [previous, current] = [this.current, this.state];
    Object.assign(this, { previous, current });
    if (options.turnEvents === false) return;
    // Both tabs of the active GM pass this test, as they do in Foundry.
    if (game.user.isActiveGM) this.runTurnEvents(previous, current).catch(console.error);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  /** Walks forward through every turn between two states. Going back runs nothing. */
  private async runTurnEvents(from: TurnState, to: TurnState): Promise<void> {
    const turns = [...this.turns];
    const [fromTurn, toTurn] = [from.turn ?? -1, to.turn ?? -1];
    if (to.round < from.round || (to.round === from.round && toTurn <= fromTurn)) return;
    const ending = from.round > 0 ? this.combatants.get(from.combatantId) : undefined;
    if (ending) await this._onEndTurn(ending, { round: from.round, turn: fromTurn, skipped: false });
    for (let round = from.round; round <= to.round; round++) {
      const last = round === to.round;
      if (round > from.round) await this._onStartRound({ round, skipped: !last });
      if (round === 0) continue;
      for (const [turn, combatant] of turns.entries()) {
        if ((round === from.round && turn <= fromTurn) || (last && turn > toTurn)) continue;
        const skipped = !last || turn < toTurn;
        await this._onStartTurn(combatant, { round, turn, skipped });
        if (skipped) await this._onEndTurn(combatant, { round, turn, skipped });
      }
      if (!last) await this._onEndRound({ round, skipped: round > from.round });
    }
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  async _onEndRound(_context: Data): Promise<void> {}

  async _onStartRound(_context: Data): Promise<void> {}

  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
}
