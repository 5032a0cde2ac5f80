import { HEALTH_BAR } from "../referee/tasks/health.ts";
import { tokenOutOfFight } from "../referee/world/copies.ts";
import { isFighter } from "../referee/world/scene.ts";
import { setting, SYSTEM_ID } from "../referee/world/settings.ts";
import { numbered } from "../referee/world/token-names.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** https://foundryvtt.com/api/functions/hookEvents.preMoveToken.html */
      preMoveToken: (token: TokenDocument, movement: { readonly method: string; autoRotate: boolean }) => void;
    }
  }
}

/** The moves that Foundry turns a token for without being asked. */
const BY_HAND = ["dragging", "keyboard"];

class StrikeworksToken extends TokenDocument {
  /**
   * A copied token starts outside its original's fight, under a name of its own. One that Undo brings back is the
   * original, and keeps both.
   */
  static override createDocuments(data: unknown[] | undefined = [], operation?: object): Promise<never[]> {
    const { isUndo, parent } = (operation ?? {}) as { isUndo?: boolean; parent?: Scene };
    const sources = isUndo ? data : numbered(data.map(tokenOutOfFight), parent);
    return super.createDocuments(sources as never[], operation as never) as Promise<never[]>;
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    // The system's own pictures are portraits, which must stay upright even if the token was stored unlocked.
    if (this.texture.src?.startsWith(`systems/${SYSTEM_ID}/`)) this.lockRotation = true;
  }

  /** Foundry lets nobody type into a bar whose value is derived. */
  override getBarAttribute(
    ...which: Parameters<TokenDocument["getBarAttribute"]>
  ): ReturnType<TokenDocument["getBarAttribute"]> {
    const bar = super.getBarAttribute(...which);
    return bar?.attribute === HEALTH_BAR ? { ...bar, editable: true } : bar;
  }

  protected override _onUpdate(
    changes: TokenDocument.UpdateData,
    options: TokenDocument.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changes, options, userId);
    // Changing an unlinked token's delta fires none of its actor's events, so its bars and sheet are refreshed here.
    if ("delta" in changes) {
      this._onRelatedUpdate();
      this.actor?.render();
    }
  }
}

export function registerTokens(): void {
  CONFIG.Token.documentClass = StrikeworksToken;
  Hooks.on("preMoveToken", ({ actor }, movement) => {
    // Foundry turns a token the way it moves, so a fighter who stepped back would turn their back on the foe.
    if (setting("useFacing") && isFighter(actor) && BY_HAND.includes(movement.method)) movement.autoRotate = false;
  });
}
