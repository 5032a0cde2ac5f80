/** What this user may know of the fight around a token. It is kept until something that it depends on changes. */
import { viewerOf } from "../referee/cards/users.ts";
import { fightersIn, fightOf } from "../referee/world/combatants.ts";
import { onRoomChanged } from "../referee/world/room.ts";
import { actorOf, isFighter, sceneAround, tokenOf, tokenUuidOf } from "../referee/world/scene.ts";
import { outlookOf, type Outlook } from "../rules/analysis/outlook.ts";

const WATCHED = ["Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant", "Setting"] as const;

let outlooks = new WeakMap<Token, Outlook | null>();

function isShown(fighter: string): boolean {
  const actor = actorOf(fighter);
  return (actor && tokenOf(actor)?.object?.visible) === true;
}

function read({ actor, document }: Token): Outlook | null {
  const fight = isFighter(actor) && actor.isOwner && fightOf(actor);
  if (!fight) return null;
  const scene = sceneAround([actor.uuid, ...fightersIn(fight)]);
  const fighter = scene.fighters.find(({ id }) => id === actor.uuid);
  // A linked actor may have other tokens than the one that is fighting.
  if (!fighter || tokenUuidOf(fighter) !== document.uuid) return null;
  const { isGM, knows } = viewerOf(game.user);
  return outlookOf(scene, fighter, { seesAll: isGM, seesDarkGround: !document.parent?.tokenVision, isShown, knows });
}

/** Null unless the token is this user's, and in a fight. */
export function outlookFrom(token: Token): Outlook | null {
  if (!outlooks.has(token)) outlooks.set(token, read(token));
  return outlooks.get(token) ?? null;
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

export function onOutlookChanged(listener: () => void): void {
  const changes = WATCHED.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`] as const);
  for (const hook of [...changes, "canvasReady"] as const) Hooks.on(hook, () => listener());
  onRoomChanged(listener);
  onSightChanged(listener);
}

export function registerOutlooks(): void {
  onOutlookChanged(() => (outlooks = new WeakMap()));
}
