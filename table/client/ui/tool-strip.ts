import { element, iconButton } from "../applications/dom.ts";
import { notifyFailure } from "../applications/notifications.ts";
import { label, text } from "../applications/strings.ts";
import { game } from "../foundry/game.ts";
import { Hooks } from "../foundry/hooks.ts";
import { canvas } from "./canvas.ts";
import { redraw } from "./redraw.ts";
import { removeSelected, toggleHidden } from "./token-commands.ts";
import { openTokenHud } from "./token-hud.ts";

/** https://foundryvtt.com/api/interfaces/foundry.SceneControlTool.html */
export interface Tool {
  name: string;
  title: string;
  icon: string;
  order: number;
  button?: boolean;
  toggle?: boolean;
  active?: boolean;
  visible?: boolean;
  onChange?: (event: Event, active: boolean) => unknown;
}

export function tableTool(name: string, glyph: string, run: () => unknown, visible = true): Tool {
  return {
    name,
    title: `TABLE.Tools.${name}`,
    icon: `fa-solid fa-${glyph}`,
    order: 0,
    button: true,
    visible,
    onChange: run,
  };
}

function drawTool(tool: Tool): HTMLElement {
  const drawn = iconButton(tool.icon, label(tool.title), async () => {
    if (tool.toggle) drawn.ariaPressed = String((tool.active = !tool.active));
    try {
      await tool.onChange?.(new Event("change"), tool.active ?? true);
    } catch (failure) {
      notifyFailure(failure);
    }
  });
  drawn.dataset.tool = tool.name;
  if (tool.toggle) drawn.ariaPressed = String(Boolean(tool.active));
  return drawn;
}

/** The token layer's tools. https://foundryvtt.com/api/functions/hookEvents.getSceneControlButtons.html */
export class ToolStrip {
  readonly element = element("nav", { id: "scene-controls", "aria-label": text("Tools.Label") });
  readonly #pageTools: Tool[];

  constructor(pageTools: Tool[]) {
    this.#pageTools = pageTools;
  }

  draw(): void {
    const tools: Record<string, Tool> = {};
    Hooks.callAll("getSceneControlButtons", { tokens: { name: "tokens", order: 1, tools } });
    // Foundry's scene controls do nothing without a canvas, so the system needs another way in.
    const added = canvas.ready ? Object.values(tools).sort((a, b) => a.order - b.order) : [];
    const forTokens = [
      tableTool("Hud", "heart-pulse", openTokenHud, canvas.ready),
      tableTool("Hide", "eye-slash", toggleHidden, canvas.ready && game.user.isGM),
      tableTool("Remove", "trash", removeSelected, canvas.ready && game.user.isGM),
    ];
    const groups = [added, forTokens, this.#pageTools].map((group) => group.filter(({ visible = true }) => visible));
    redraw(
      this.element,
      ...groups.map((group) => group.length > 0 && element("div", { class: "tools" }, ...group.map(drawTool))),
    );
  }
}
