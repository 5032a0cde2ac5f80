import { notifyRefusal } from "../../platform/text.ts";

export function openFightPanel({ unasked = false } = {}): Promise<void> {
  return import("./panel.ts").then(({ showPanel }) => showPanel(unasked)).catch(notifyRefusal);
}

export function registerFightPanel(): void {
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools.strikeworksFight = {
      name: "strikeworksFight",
      title: "STRIKEWORKS.Sheet.Fight.Open",
      icon: "fa-solid fa-flag",
      order: Object.keys(tokens.tools).length,
      button: true,
      onChange: () => void openFightPanel(),
    };
  });
  Hooks.on("updateCombat", (combat, changes) => {
    if (changes.round === 1 && combat === game.combat) void openFightPanel({ unasked: true });
  });
}
