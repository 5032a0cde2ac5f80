import type { Document } from "./document.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { TokenDocument } from "./documents/token.ts";

export interface RenderableApp {
  render(options?: object): unknown;
  close(options?: object): unknown;
}

export interface CanvasToken {
  document: TokenDocument;
}

interface Display {
  createSheet(document: Document): RenderableApp | null;
  renderMessage(message: ChatMessage): Promise<HTMLElement>;
  notify(level: "info" | "warn" | "error", text: string): void;
  confirmOverwrite(adventure: string): Promise<boolean>;
  tokenObject(token: TokenDocument): CanvasToken | null;
  controlledTokens(): CanvasToken[];
}

/** What documents ask of the page. Until the page fills it in, there is no canvas and no sheet. */
export const display: Display = {
  createSheet: () => null,
  renderMessage: () => Promise.reject(new Error("There is no chat log to render into.")),
  notify: () => undefined,
  confirmOverwrite: () => Promise.resolve(true),
  tokenObject: () => null,
  controlledTokens: () => [],
};

/** https://foundryvtt.com/api/variables/CONST.TEXT_ANCHOR_POINTS.html */
export const TEXT_ANCHOR_POINTS = { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 } as const;
