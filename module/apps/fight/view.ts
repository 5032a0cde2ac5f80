import { isolated, localize } from "../../platform/text.ts";
import { isFight } from "../../referee/world/combatants.ts";
import { sceneOfFight, type FighterActor } from "../../referee/world/scene.ts";
import { currentRuleset } from "../../referee/world/settings.ts";
import { rulesetName } from "../../rules/engine/registry.ts";
import { NOT_BEGUN, type Encounter } from "../../rules/engine/rounds.ts";
import { panelTools } from "../campaign/tools.ts";
import { actionRows } from "../fighter/actions.ts";
import { contextOf } from "../fighter/context.ts";
import { vitalsOf } from "../fighter/vitals.ts";
import { weaponRows } from "../fighter/weapons.ts";
import { foesView } from "./foes.ts";
import { ammunitionOf, orderView, turnsOf } from "./order.ts";
import { suggestionOf } from "./suggestion.ts";

/** The strikes and actions that a fighter can use now, and the weapons that they could draw or pick up. */
function movesOf(actor: FighterActor): object {
  const context = contextOf(actor);
  const weapons = weaponRows(context);
  return {
    uuid: actor.uuid,
    name: context.fighter.name,
    vitals: vitalsOf(context.scene, context.fighter),
    ammunition: ammunitionOf(context.fighter),
    target: context.target && isolated(context.target.name),
    weapons: weapons.filter(({ held, technique, blocked }) => held || (technique && !blocked)),
    stowed: weapons.filter(({ held, grips }) => !held && grips.length > 0),
    suggestion: suggestionOf(actor),
    dropped: weapons.filter(({ dropped }) => dropped),
    actions: actionRows(context).filter(({ ownTurn, blocked }) => ownTurn && !blocked),
  };
}

/** All that the fight panel draws. `picked` is the fighter whose moves the user has asked to see. */
export function fightView(combat: Combat | null, picked: string | undefined): object {
  const encounter: Encounter = isFight(combat) ? combat.system.encounter : NOT_BEGUN;
  const visibleTurns = combat ? turnsOf(combat, encounter) : [];
  const acting = visibleTurns.find(({ current }) => current);
  const own = visibleTurns.filter(({ actor }) => actor.isOwner);
  const chosen = (own.find(({ fighter }) => fighter === picked) ?? own.find(({ current }) => current) ?? own[0])?.actor;
  const scene = combat && sceneOfFight(combat);
  return {
    isGM: game.user.isGM,
    ruleset: localize(rulesetName(currentRuleset().id)),
    round: encounter.round,
    acting: isolated(scene?.fighters.find(({ id }) => id === acting?.fighter)?.name ?? ""),
    mayAdvance: game.user.isGM || acting?.actor.isOwner,
    isOwnTurn: !game.user.isGM && acting?.actor.isOwner,
    ...(scene && orderView(scene, visibleTurns, chosen)),
    foes: foesView(combat),
    tools: panelTools(encounter.round > 0),
    moves: chosen && movesOf(chosen),
  };
}
