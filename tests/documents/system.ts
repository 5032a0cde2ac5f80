// The system without its windows, which need a page. A seat offers all that is exported here.
import { registerApi } from "../../module/api.ts";
import { registerDataModels } from "../../module/data/index.ts";
import { registerDocuments } from "../../module/documents/index.ts";
import { registerIntegrations } from "../../module/integrations/index.ts";
import { registerCards } from "../../module/referee/cards/index.ts";
import { registerReferee } from "../../module/referee/index.ts";
import { registerSettings } from "../../module/referee/world/settings.ts";

export * from "../../module/referee/index.ts";
export * from "../../module/referee/cards/index.ts";
export * from "../../module/referee/cards/requests.ts";
export * from "../../module/referee/fights/foe-orders.ts";
export * from "../../module/referee/tasks/foe-waits.ts";
export * from "../../module/referee/tasks/round-summary.ts";
export * from "../../module/rules/analysis/foe-plan.ts";
export * from "../../module/referee/queue/election.ts";
export * from "../../module/referee/queue/queue.ts";
export { isPortable, joinStack } from "../../module/referee/tasks/transfers.ts";
export * from "../../module/referee/world/scene.ts";
export * from "../../module/referee/world/settings.ts";
export * from "../../module/referee/writes/carry-out.ts";
export * from "../../module/referee/writes/marks.ts";
export * from "../../module/referee/writes/plan.ts";
export * from "../../module/rules/engine/handling.ts";
export * from "../../module/rules/engine/situation.ts";
export * from "../../module/rules/space/battlefield.ts";

/** With `cards`, exchanges are refereed too, though never drawn. */
export function register(cards: boolean) {
  registerApi();
  registerSettings();
  registerDataModels();
  registerReferee();
  if (cards) registerCards();
  registerDocuments();
  registerIntegrations();
}
