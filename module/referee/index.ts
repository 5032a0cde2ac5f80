import { registerFights } from "./fights/tracker.ts";
import { onBecomingReferee, registerQueue, serveRequests } from "./queue/queue.ts";
import { registerAdventures } from "./tasks/adventures.ts";
import { EDIT_BODY_PLANS } from "./tasks/body-plans.ts";
import { registerOutsideEdits } from "./tasks/outside-edits.ts";
import { registerFoes } from "./tasks/play-foes.ts";
import { registerRoundSummaries } from "./tasks/round-summary.ts";
import { registerRulesetSwitch } from "./tasks/switch-ruleset.ts";
import { registerTransfers } from "./tasks/transfers.ts";
import { upgradeIfDue } from "./tasks/upgrade.ts";
import { watchRooms } from "./world/room.ts";

/** Everything of the referee's but its cards, which `registerCards` adds. */
export function registerReferee(): void {
  watchRooms();
  registerQueue();
  registerAdventures();
  serveRequests(EDIT_BODY_PLANS);
  // A new referee's first jobs run in this order, and the upgrade must come before any other write.
  onBecomingReferee(upgradeIfDue);
  registerRulesetSwitch();
  registerFights();
  registerFoes();
  registerRoundSummaries();
  registerTransfers();
  registerOutsideEdits();
}
