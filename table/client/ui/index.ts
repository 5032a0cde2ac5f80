import { instances } from "../applications/application.ts";
import { confirmed } from "../applications/dialog.ts";
import { element } from "../applications/dom.ts";
import { notificationList, notifications } from "../applications/notifications.ts";
import { text } from "../applications/strings.ts";
import { display } from "../foundry/display.ts";
import type { ChatMessage } from "../foundry/documents/index.ts";
import { game } from "../foundry/game.ts";
import { Hooks } from "../foundry/hooks.ts";
import { runKeybindings } from "../foundry/keybindings.ts";
import { strict } from "../foundry/strict.ts";
import { canvas, canvasEnabled, tokenLayer, tokenObject } from "./canvas.ts";
import { ChatPanel } from "./chat-panel.ts";
import { combatPanel } from "./combat-panel.ts";
import { compendiumPanel } from "./compendium-panel.ts";
import { directoryPanels } from "./directory-panel.ts";
import { Hotbar } from "./hotbar.ts";
import { bindKeys } from "./keyboard.ts";
import { BattleMap } from "./map.ts";
import { cycleRegions } from "./regions.ts";
import { playerList } from "./seats.ts";
import { settingsPanel } from "./settings-panel.ts";
import { Sidebar } from "./sidebar.ts";
import { applyTheme } from "./theme.ts";
import { tableTool, ToolStrip } from "./tool-strip.ts";
import { Welcome } from "./welcome.ts";

export { chooseSeat } from "./seats.ts";

function closeTopWindow(event: KeyboardEvent): void {
  if (event.key !== "Escape" || event.defaultPrevented) return;
  const windows = [...instances.values()].filter(({ hasFrame }) => hasFrame);
  const top = windows.sort((a, b) => (a.position.zIndex ?? 0) - (b.position.zIndex ?? 0)).at(-1);
  if (top) void top.close();
  else tokenLayer.releaseAll();
}

async function mountPage(ui: object): Promise<void> {
  const welcome = new Welcome();
  const map = new BattleMap();
  const hotbar = new Hotbar();
  const chat = new ChatPanel();
  const tools = new ToolStrip([
    tableTool("Room", "trowel-bricks", () => map.editor.toggle(), canvasEnabled && game.user.isGM),
    tableTool("Frame", "expand", () => map.frame()),
    tableTool("Help", "question", () => welcome.toggle()),
  ]);
  const sidebar = new Sidebar([chat, combatPanel(), ...directoryPanels(), compendiumPanel(), settingsPanel()]);
  const footer = element("footer", {}, playerList(), hotbar.element);
  document.title = text("PageTitle", { system: game.system.title, seat: game.user.name });
  document.body.prepend(
    element("main", { id: "table" }, welcome.element, tools.element, map.element, footer),
    sidebar.element,
    chat.notifications,
  );
  document.addEventListener("keydown", closeTopWindow);
  document.addEventListener("keydown", cycleRegions);
  bindKeys((event) => runKeybindings(event, game.user.isGM));
  Object.assign(ui, {
    sidebar: strict("ui.sidebar", { expanded: true }),
    chat: strict("ui.chat", {
      get active(): boolean {
        return !chat.element.hidden;
      },
      get isAtBottom(): boolean {
        return chat.isAtBottom;
      },
      scrollBottom: () => chat.scrollBottom(),
      notify: (message: ChatMessage, options?: object) => chat.notify(message, options),
      updateMessage: (message: ChatMessage) => chat.updateMessage(message),
    }),
  });
  map.draw();
  hotbar.draw();
  tools.draw();
  sidebar.show(chat);
  Hooks.on("canvasReady", () => tools.draw());
  chat.element.addEventListener("unread", () => sidebar.markUnread(chat));
  await chat.drawEarlier();
  chat.scrollBottom();
}

/** The `ui` and `canvas` globals, and `mount`, which draws the page once the world's documents exist. */
export function createInterface(): { ui: object; canvas: object; mount: () => Promise<void> } {
  const ui = { notifications, chat: undefined };
  applyTheme();
  document.body.append(notificationList);
  Object.assign(display, {
    notify: (level: "info" | "warn" | "error", words: string) => notifications[level](words),
    confirmOverwrite: (name: string) => confirmed(name, text("Adventure.Overwrites")),
    tokenObject,
    controlledTokens: () => tokenLayer.controlled,
  });
  return { ui: strict("ui", ui), canvas: strict("canvas", canvas), mount: () => mountPage(ui) };
}
