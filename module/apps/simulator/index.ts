import { registerMenu } from "../../platform/menus.ts";
import { notifyRefusal } from "../../platform/text.ts";

/** Opens the simulator on the fighters of a fight, or else on whoever it had before. For the GM only. */
export async function openSimulator(combat: Combat | null = null): Promise<void> {
  if (game.user.isGM)
    await import("./window.ts").then(({ showSimulator }) => showSimulator(combat)).catch(notifyRefusal);
}

export function registerSimulator(): void {
  registerMenu("Simulator", "fa-solid fa-chart-column", () => openSimulator());
}
