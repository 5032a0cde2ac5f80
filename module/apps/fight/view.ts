import { isolated, localize } from "../../platform/text.ts";
import { isFight } from "../../referee/world/combatants.ts";
import { isFighter, sceneOfFight, type FighterActor } from "../../referee/world/scene.ts";
import { currentRuleset } from "../../referee/world/settings.ts";
import type { Scene } from "../../rules/engine/exchange.ts";
import { rulesetName } from "../../rules/engine/registry.ts";
import { NOT_BEGUN, type Encounter } from "../../rules/engine/rounds.ts";
import type { Turn } from "../../rules/engine/ruleset.ts";
import { isOut } from "../../rules/model/fighter.ts";
import { panelTools } from "../campaign/tools.ts";
import { actionRows } from "../fighter/actions.ts";
import { contextOf, isConcealed, maySeeFigures } from "../fighter/context.ts";
import { conditionsOf, statusesOf, vitalsOf } from "../fighter/vitals.ts";
import { weaponRows } from "../fighter/weapons.ts";

/** A turn, and the combatant whose it is. */
interface CombatantTurn extends Turn {
  readonly combatant: Combatant;
  readonly actor: FighterActor;
  readonly current: boolean;
}

/** The turns that this user may see. Anyone who has none this round comes last. */
function turnsOf(combat: Combat, { order, index, round }: Encounter): CombatantTurn[] {
  const seen = new Map(
    combat.turns
      .filter((combatant) => !isConcealed(combatant))
      .map((combatant) => [combatant.actor?.uuid ?? "", combatant]),
  );
  const ordered = new Set(order.map(({ fighter }) => fighter));
  const idle = [...seen.keys()]
    .filter((id) => !ordered.has(id))
    .map((fighter) => ({ fighter, phase: null, initiative: null }));
  return [...order, ...idle].flatMap((turn, place) => {
    const combatant = seen.get(turn.fighter);
    const actor = combatant?.actor;
    return combatant && isFighter(actor) ? { ...turn, combatant, actor, current: round > 0 && place === index } : [];
  });
}

function rowOf(scene: Scene, { combatant, actor, current, initiative }: CombatantTurn, chosen?: Actor): object[] {
  const fighter = scene.fighters.find(({ id }) => id === actor.uuid);
  if (!fighter) return [];
  const open = maySeeFigures(actor);
  const token = combatant.token?.object;
  const row = {
    uuid: actor.uuid,
    combatant: combatant.id,
    name: fighter.name,
    img: (combatant.token ?? actor.prototypeToken).texture.src,
    current,
    out: combatant.defeated || isOut(fighter),
    hidden: combatant.hidden || combatant.token?.hidden,
    owned: actor.isOwner,
    chosen: actor === chosen,
    targetable: Boolean(token),
    targeted: token?.isTargeted ?? false,
    initiative: open && initiative !== null ? String(Math.round(initiative * 10) / 10) : "",
    vitals: open ? vitalsOf(scene, fighter) : null,
    statuses: open ? statusesOf(scene, fighter).filter(({ kind }) => kind !== "relations") : conditionsOf(fighter),
  };
  return [row];
}

/** The strikes and actions that a fighter can use now, and the weapons that they could draw or pick up. */
function movesOf(actor: FighterActor): object {
  const context = contextOf(actor);
  const weapons = weaponRows(context);
  return {
    uuid: actor.uuid,
    name: context.fighter.name,
    target: context.target && isolated(context.target.name),
    weapons: weapons.filter(({ held, technique, blocked }) => held || (technique && !blocked)),
    stowed: weapons.filter(({ held, grips }) => !held && grips.length > 0),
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
  const phases = Map.groupBy(visibleTurns, ({ phase }) => (phase ? localize(phase) : ""));
  return {
    isGM: game.user.isGM,
    ruleset: localize(rulesetName(currentRuleset().id)),
    round: encounter.round,
    acting: isolated(scene?.fighters.find(({ id }) => id === acting?.fighter)?.name ?? ""),
    mayAdvance: game.user.isGM || acting?.actor.isOwner,
    phases: Array.from(phases, ([title, turns]) => ({
      title,
      rows: scene ? turns.flatMap((turn) => rowOf(scene, turn, chosen)) : [],
    })),
    tools: panelTools(encounter.round > 0),
    moves: chosen && movesOf(chosen),
  };
}
