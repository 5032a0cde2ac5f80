/** What this user may know of the fight around a token. It is kept until something that it depends on changes. */
import { maySeeOdds } from "../chat/odds/badges.ts";
import { viewerOf } from "../referee/cards/users.ts";
import { combatantFor, type Fight, fightersIn, fightOf, isFight } from "../referee/world/combatants.ts";
import { onRoomChanged } from "../referee/world/room.ts";
import { actorOf, isFighter, sceneAround, tokenOf, tokenUuidOf } from "../referee/world/scene.ts";
import { type Onlooker, type Vantage, vantageOf } from "../rules/analysis/vantage.ts";
import type { Scene as RulesScene } from "../rules/engine/exchange.ts";
import type { Fighter } from "../rules/model/fighter.ts";

const WATCHED = ["Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant", "Setting"] as const;

let vantages = new WeakMap<Token, Vantage | null>();

function onlookerIn(fight: Combat, actor: Actor): Onlooker {
  const { isGM, knows } = viewerOf(game.user);
  const isShown = (fighter: string): boolean => {
    const other = actorOf(fighter);
    const token = other && tokenOf(other);
    return token ? !token.hidden && token.object?.visible !== false : combatantFor(fight, fighter)?.hidden === false;
  };
  const seesDarkGround = !tokenOf(actor)?.parent?.tokenVision;
  return { seesAll: isGM, seesDarkGround, isShown, knows, seesOdds: (id) => maySeeOdds([actor.uuid, id]) };
}

/** A fighter of this user's, in the whole of their fight. Nothing is shown from it but through `onlooker`. */
export interface Part {
  readonly fight: Fight;
  readonly scene: RulesScene;
  readonly fighter: Fighter;
  readonly onlooker: Onlooker;
}

/** Null unless the actor is this user's, and in a fight. */
export function partOf(actor: Actor | null): Part | null {
  const fight = isFighter(actor) && actor.isOwner ? fightOf(actor) : null;
  if (!actor || !isFight(fight)) return null;
  const scene = sceneAround([actor.uuid, ...fightersIn(fight)]);
  const fighter = scene.fighters.find(({ id }) => id === actor.uuid);
  return fighter ? { fight, scene, fighter, onlooker: onlookerIn(fight, actor) } : null;
}

/** Whether it is the turn of an actor in a fight that is under way. */
export function hasTurn(actor: Actor): boolean {
  const fight = fightOf(actor);
  if (!isFight(fight)) return false;
  const { order, index } = fight.system.encounter;
  return order[index]?.fighter === actor.uuid;
}

function read({ actor, document }: Token): Vantage | null {
  const part = partOf(actor);
  // A linked actor may have other tokens than the one that is fighting.
  return part && tokenUuidOf(part.fighter) === document.uuid
    ? vantageOf(part.scene, part.fighter, part.onlooker)
    : null;
}

/** Null unless the token is this user's, and in a fight. */
export function vantageFrom(token: Token): Vantage | null {
  if (!vantages.has(token)) vantages.set(token, read(token));
  return vantages.get(token) ?? null;
}

/** Calls back when a token comes into this user's sight or leaves it, which may be well after it was moved. */
export function onSightChanged(listener: () => void): void {
  let seen = "";
  const look = foundry.utils.debounce(() => {
    const before = seen;
    seen = canvas?.tokens?.placeables.map(({ id, visible }) => (visible ? id : "")).join() ?? "";
    if (seen !== before) listener();
  }, 20);
  for (const hook of ["sightRefresh", "refreshToken"] as const) Hooks.on(hook, () => look());
}

export function onVantageChanged(listener: () => void): void {
  const changes = WATCHED.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`] as const);
  for (const hook of [...changes, "canvasReady"] as const) Hooks.on(hook, () => listener());
  onRoomChanged(listener);
  onSightChanged(listener);
}

export function registerVantages(): void {
  onVantageChanged(() => (vantages = new WeakMap()));
}
