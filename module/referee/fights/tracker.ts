/** Serves the combat tracker's buttons, and keeps the tracker in step with its combatants and their tokens. */
import * as v from "valibot";
import { notifyRefusal } from "../../platform/text.ts";
import { leaveFight } from "../../rules/engine/durations.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { asReferee, defineRequest, isReferee, onBecomingReferee, serveRequests } from "../queue/queue.ts";
import { combatantFor, fightOf, isFight, type Fight } from "../world/combatants.ts";
import { actorOf } from "../world/scene.ts";
import { currentRuleset } from "../world/settings.ts";
import { commit } from "../writes/carry-out.ts";
import { isOwnWrite } from "../writes/marks.ts";
import { isInPlay, stopFoes } from "./foe-orders.ts";
import { catchUp, end, followOrder, goBack, goForward } from "./turns.ts";

const MOVES = ["startCombat", "nextTurn", "nextRound", "previousTurn", "previousRound", "end"] as const;
export type TrackerMove = (typeof MOVES)[number];

const MoveSchema = v.object({ combat: v.string(), move: v.picklist(MOVES), after: v.number() });

function checkMover(fight: Fight, move: TrackerMove, sender: User): void {
  const { order, index } = fight.system.encounter;
  const theirTurn = combatantFor(fight, order[index]?.fighter)?.actor?.testUserPermission(sender, "OWNER");
  if (!sender.isGM && !(move === "nextTurn" && theirTurn)) throw new Refusal(say("Documents.NotYourTurn"));
}

async function serveMove({ combat, move, after }: v.InferOutput<typeof MoveSchema>, sender: User): Promise<void> {
  const fight = game.combats.get(combat);
  if (!isFight(fight)) return;
  await catchUp(fight);
  const begun = fight.system.played.round > 0;
  // The tracker has moved since this was clicked, so it was a second click for the same move.
  if (move === "end" ? !begun : after !== fight.system.moves || (move === "startCombat" && begun)) return;
  checkMover(fight, move, sender);
  // Foes in play would only step forward again.
  if (move.startsWith("previous") && fight.combatants.some(({ actor }) => actor !== null && isInPlay(actor)))
    await stopFoes(fight);
  if (move === "end") await end(fight);
  else if (move.startsWith("previous")) await goBack(fight, move === "previousRound");
  else await goForward(fight, move === "nextRound");
}

const MOVE_TRACKER = defineRequest("moveTracker", MoveSchema, serveMove);

/** Asks the referee to move the tracker. Resolves to false if it refuses, which the user is told. */
export async function moveTracker(fight: Fight, move: TrackerMove): Promise<boolean> {
  try {
    await MOVE_TRACKER.send({ combat: fight.id ?? "", move, after: fight.system.moves });
    return true;
  } catch (error) {
    notifyRefusal(error);
    return false;
  }
}

/** Tokens are often hidden or revealed several at a time, and then one write serves them all. */
const toggled = new Set<string>();

async function followTokens(): Promise<void> {
  const uuids = new Set(toggled);
  toggled.clear();
  for (const combat of game.combats) {
    const updates = combat.combatants.contents.flatMap(({ id, hidden, token }) =>
      token && uuids.has(token.uuid) && token.hidden !== hidden ? { _id: id, hidden: token.hidden } : [],
    );
    if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates);
  }
}

/** Foundry hides a combatant whose token is hidden when it joins a fight, but not when the token changes later. */
function hideCombatantsWithTokens(): void {
  Hooks.on("updateToken", (token, changes) => {
    if (!("hidden" in changes) || !isReferee()) return;
    toggled.add(token.uuid);
    asReferee(followTokens).catch(notifyRefusal);
  });
}

function queueCatchUp(combat: Combat | null): void {
  asReferee(async () => {
    const fight = game.combats.get(combat?.id ?? "");
    if (isFight(fight)) await catchUp(fight);
  }).catch(notifyRefusal);
}

function queueFollowOrder(): void {
  if (!currentRuleset().reviseOrder) return;
  asReferee(async () => {
    for (const combat of game.combats) if (isFight(combat) && combat.started) await followOrder(combat);
  }).catch(notifyRefusal);
}

/** Ends the effects that last a fight, for a combatant who is removed from one that is under way. */
function release({ actor, parent }: Combatant): void {
  if (!actor || !parent?.started) return;
  asReferee(async () => {
    if (!actorOf(actor.uuid) || fightOf(actor)) return;
    await commit([actor], (exchange) => leaveFight(exchange, actor.uuid));
  }).catch(notifyRefusal);
}

export function registerFights(): void {
  serveRequests(MOVE_TRACKER);
  onBecomingReferee(async () => {
    for (const combat of game.combats) if (isFight(combat)) await catchUp(combat);
  });
  hideCombatantsWithTokens();
  Hooks.on("strikeworks.exchangeApplied", queueFollowOrder);
  Hooks.on("strikeworks.exchangeUndone", queueFollowOrder);
  Hooks.on("createCombatant", ({ parent }) => queueCatchUp(parent));
  Hooks.on("deleteCombatant", (combatant) => {
    release(combatant);
    queueCatchUp(combatant.parent);
  });
  Hooks.on("updateCombat", (combat, changes, options) => {
    if (!isOwnWrite(options) && ("round" in changes || "turn" in changes)) queueCatchUp(combat);
  });
}
