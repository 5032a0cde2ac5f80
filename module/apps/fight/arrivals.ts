/** Opens the panel for those whom a fight concerns, and tells a player when their turn comes. */
import { notify } from "../../platform/text.ts";
import { actingIn, isUnderWay } from "../../referee/fights/foe-orders.ts";
import { combatantFor, isFight } from "../../referee/world/combatants.ts";
import { fighterOf } from "../../referee/world/scene.ts";
import { turnNumber } from "../../rules/analysis/foe-plan.ts";
import { say } from "../../rules/model/text.ts";
import { openFightPanel } from "./panel.ts";

/** The turn that this user was last told of, since a fight is updated many times in one. */
let toldOf = "";

function tellOfTurn(combat: Combat | null | undefined): void {
  if (game.user.isGM || !isFight(combat) || combat !== game.combat || !combat.started) return;
  const actor = combatantFor(combat, actingIn(combat))?.actor;
  const { encounter } = combat.system;
  const turn = [combat.id, encounter.round, actor?.uuid, turnNumber(encounter)].join();
  if (turn !== toldOf && actor?.isOwner) notify("info", say("Sheet.Fight.YourTurn", { name: fighterOf(actor).name }));
  toldOf = turn;
}

/** A GM who reloads needs the panel back if the foes are still playing, since Stop is there. */
function isConcerned(combat: Combat | null | undefined): boolean {
  if (!isFight(combat) || !combat.started) return false;
  return game.user.isGM ? isUnderWay(combat) : combat.combatants.some(({ actor }) => actor?.isOwner === true);
}

export function registerArrivals(): void {
  const open = (): void => void openFightPanel({ unasked: true });
  Hooks.once("ready", () => {
    if (isConcerned(game.combat)) open();
    tellOfTurn(game.combat);
  });
  Hooks.on("createCombatant", ({ parent, actor }) => {
    if (!game.user.isGM && actor?.isOwner && parent === game.combat && parent?.started) open();
  });
  Hooks.on("updateCombat", (combat) => tellOfTurn(combat));
}
