import { registerMenu } from "../../platform/menus.ts";

export function registerSelfCheck(): void {
  registerMenu("SelfCheck", "fa-solid fa-stethoscope", async () => (await import("./dialog.ts")).offerSelfCheck());
}
