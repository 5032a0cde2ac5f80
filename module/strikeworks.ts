import { registerApi } from "./api.ts";
import { registerEditors } from "./apps/editors/index.ts";
import { openFightPanel } from "./apps/fight/panel.ts";
import { useMove } from "./apps/fighter/hotbar.ts";
import { registerSheets } from "./apps/index.ts";
import { registerRulesetMenu } from "./apps/ruleset-dialog.ts";
import { registerSelfCheck } from "./apps/self-check/index.ts";
import { registerSimulator } from "./apps/simulator/index.ts";
import { registerTours } from "./apps/tours.ts";
import { registerCanvas } from "./canvas/index.ts";
import { registerCardDrawing, registerChat } from "./chat/index.ts";
import { registerDataModels } from "./data/index.ts";
import { registerDocuments } from "./documents/index.ts";
import { registerIntegrations } from "./integrations/index.ts";
import { registerKeyboard } from "./platform/input.ts";
import { registerCards } from "./referee/cards/index.ts";
import { registerReferee } from "./referee/index.ts";
import { registerSettings } from "./referee/world/settings.ts";

registerCardDrawing();
registerIntegrations();

Hooks.once("init", () => {
  registerApi({ openFightPanel, useMove });
  registerSettings();
  registerDataModels();
  registerReferee();
  registerCards();
  registerDocuments();
  registerSheets();
  registerSimulator();
  registerEditors();
  registerChat();
  registerCanvas();
  registerKeyboard();
  registerRulesetMenu();
  registerSelfCheck();
  registerTours();
});
