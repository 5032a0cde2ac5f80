import { element } from "../applications/dom.ts";
import type { ActiveEffect } from "../foundry/documents/active-effect.ts";
import type { Actor, Scene, TokenDocument } from "../foundry/documents/index.ts";
import { game } from "../foundry/game.ts";
import { Hooks } from "../foundry/hooks.ts";
import { canvasInterface, interfaceLayer } from "./canvas-interface.ts";
import { isSeen } from "./sight.ts";

const objects = new Map<string, Token>();
const controlled = new Set<Token>();
let viewed: Scene | null = null;

/** https://foundryvtt.com/api/classes/foundry.canvas.placeables.Token.html */
export class Token {
  readonly document: TokenDocument;

  constructor(document: TokenDocument) {
    this.document = document;
  }

  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get visible(): boolean {
    return this.controlled ? game.user.isGM || !this.document.hidden : isSeen(this.document);
  }
  get controlled(): boolean {
    return controlled.has(this);
  }
  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (!this.controlled) {
      controlled.add(this);
      Hooks.callAll("controlToken", this, true);
    }
    return true;
  }

  release(): boolean {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers) for (const other of objects.values()) if (other !== this) other.#markTarget(false);
    this.#markTarget(targeted);
  }

  #markTarget(targeted: boolean): void {
    if (targeted === this.isTargeted) return;
    if (targeted) game.user.targets.add(this);
    else game.user.targets.delete(this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }
}

/** A token's object, which exists only on the scene in view. */
export function tokenObject(document: TokenDocument): Token | null {
  if (!viewed || viewed.tokens.get(document.id) !== document) return null;
  const known = objects.get(document.uuid);
  if (known?.document === document) return known;
  const token = new Token(document);
  objects.set(document.uuid, token);
  return token;
}

export const tokenLayer = {
  get placeables(): Token[] {
    return viewed?.tokens.contents.flatMap((document) => tokenObject(document) ?? []) ?? [];
  },
  get controlled(): Token[] {
    return [...controlled];
  },
  get(id: string): Token | undefined {
    return tokenLayer.placeables.find((token) => token.id === id);
  },
  releaseAll(): void {
    for (const token of controlled) token.release();
  },
};

/** Follows the map as it pans and zooms, and is emptied for each scene, as Foundry's element of this id is. */
export const hud = element("div", { id: "hud" });

export const canvasEnabled = new URLSearchParams(location.search).get("canvas") !== "off";

/** https://foundryvtt.com/api/classes/foundry.canvas.Canvas.html */
export const canvas = {
  get ready(): boolean {
    return viewed !== null;
  },
  get scene(): Scene | null {
    return viewed;
  },
  /** A disabled canvas has no layers at all. */
  get tokens(): typeof tokenLayer | undefined {
    return canvasEnabled ? tokenLayer : undefined;
  },
  get interface(): typeof canvasInterface | undefined {
    return canvasEnabled ? canvasInterface : undefined;
  },
};

/** Foundry floats the name of an effect that comes or goes: https://github.com/foundryvtt/foundryvtt/issues/8968 */
function floatEffect(sign: string, effect: ActiveEffect, { animate }: { animate?: boolean }): void {
  if (animate === false) return;
  for (const { actor, document, visible } of tokenLayer.placeables)
    if (visible && actor === effect.parent)
      void canvasInterface.createScrollingText(document.getCenterPoint(), `${sign}(${effect.name})`);
}

Hooks.on("createActiveEffect", floatEffect.bind(null, "+"));
Hooks.on("deleteActiveEffect", floatEffect.bind(null, "-"));

/** Views the active scene, and lets go of tokens that have left it or gone out of sight. */
export function followActiveScene(): void {
  const previous = viewed;
  viewed = (canvasEnabled && game.scenes.active) || null;
  for (const [uuid, token] of objects) {
    if (tokenObject(token.document) && token.visible) continue;
    token.release();
    token.setTarget(false, { releaseOthers: false });
    if (tokenObject(token.document)) continue;
    objects.delete(uuid);
    Hooks.callAll("destroyToken", token);
  }
  if (!viewed || viewed === previous) return;
  hud.replaceChildren();
  hud.before(interfaceLayer);
  Hooks.callAll("renderHeadsUpDisplayContainer", { element: hud }, hud, {}, {});
  Hooks.callAll("canvasReady", canvas);
}
