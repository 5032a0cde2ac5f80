import type { Data } from "../../shared/objects.ts";
import type { TokenDocument } from "../foundry/documents/index.ts";
import { Hooks } from "../foundry/hooks.ts";

const PLACEMENT = ["x", "y", "elevation", "rotation"];

/** Where each token stood before this seat moved or turned it, by hand or by a script. */
export class TokenHistory {
  readonly #steps: { token: TokenDocument; before: Data }[] = [];

  constructor() {
    Hooks.on("preUpdateToken", (token: TokenDocument, changes: Data, { isUndo }: Data) => {
      const changed = PLACEMENT.filter((key) => key in changes && changes[key] !== token._source[key]);
      if (isUndo || changed.length === 0 || !token.parent?.isView) return;
      this.#steps.push({ token, before: Object.fromEntries(changed.map((key) => [key, token._source[key]])) });
    });
    Hooks.on("canvasReady", () => (this.#steps.length = 0));
  }

  async undo(): Promise<void> {
    const { token, before } = this.#steps.pop() ?? {};
    if (token?.object) await token.update(before, { isUndo: true });
  }
}
