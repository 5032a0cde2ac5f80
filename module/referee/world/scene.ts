/** Reads Foundry's actors and tokens as the plain fighters and scenes that the rules work on. */
import type { Scene as RulesScene } from "../../rules/engine/exchange.ts";
import type { Fighter } from "../../rules/model/fighter.ts";
import { fighterFrom, type StoredItem } from "../../rules/model/stored.ts";
import { combatantFor, fightOf } from "./combatants.ts";
import { gridOf, positionOf } from "./map.ts";
import { darkSightOf, terrainOf } from "./room.ts";
import { currentRuleset, everyActor } from "./settings.ts";

export type FighterActor = Actor.OfType<"character" | "npc">;

const prepared = new WeakMap<Actor, Fighter>();

export function isFighter(actor: Actor | null | undefined): actor is FighterActor {
  return actor?.type === "character" || actor?.type === "npc";
}

export function everyFighter(): FighterActor[] {
  return everyActor().filter(isFighter);
}

/** A world actor or a token's own. Null if it is gone, or in a compendium. */
export function actorOf(uuid: string): FighterActor | null {
  const [, sceneId = "", tokenId = ""] = /^Scene\.(\w+)\.Token\.(\w+)\.Actor\./.exec(uuid) ?? [];
  const actor = tokenId ? game.scenes.get(sceneId)?.tokens.get(tokenId)?.actor : game.actors.get(uuid.slice(6));
  return isFighter(actor) && actor.uuid === uuid ? actor : null;
}

/** An item's prepared data, in the shape that the rules read. */
export function plainItem({ id, name, type, system }: Item): StoredItem {
  return { _id: id ?? "", name, type, system };
}

/** Reads an actor's prepared data, so that Active Effects count. The fighter has no place on any map. */
export function readFighter(actor: Actor): Fighter {
  const items = actor.items.map(plainItem);
  return fighterFrom({ name: actor.name, type: actor.type, system: actor.system, items }, { id: actor.uuid });
}

/** Reads an actor, and keeps the result until Foundry next prepares it. */
export function prepareFighter(actor: Actor): Fighter {
  const fighter = readFighter(actor);
  prepared.set(actor, fighter);
  return fighter;
}

/** Quicker than `fighterOf`, for whatever does not depend on an actor's token. */
export function unplacedFighterOf(actor: Actor): Fighter {
  return prepared.get(actor) ?? prepareFighter(actor);
}

function tokenOn(map: Scene | null | undefined, actor: Actor): TokenDocument | null {
  if (!map) return null;
  if (actor.token) return actor.token.parent === map ? actor.token : null;
  const fight = fightOf(actor);
  const fighting = fight && combatantFor(fight, actor.uuid)?.token;
  if (fighting?.parent === map) return fighting;
  return map.tokens.find((token) => token.actorLink && token.actorId === actor.id) ?? null;
}

/** The map that most of these actors stand on. It never depends on what this client is looking at. */
function mapOf(actors: readonly Actor[]): Scene | null {
  const certain = actors.map((actor) => {
    const fight = fightOf(actor);
    return (actor.token ?? (fight && combatantFor(fight, actor.uuid)?.token))?.parent;
  });
  const known = certain.find(Boolean);
  if (known) return known;
  let [best, most]: [Scene | null, number] = [null, 0];
  for (const map of game.scenes) {
    const count = actors.filter((actor) => tokenOn(map, actor)).length;
    if (count > most || (count > 0 && count === most && map.active)) [best, most] = [map, count];
  }
  return best;
}

/** Its own token, or for a linked actor the one in its fight, or else on the active scene, or else anywhere. */
export function tokenOf(actor: Actor): TokenDocument | null {
  return actor.token ?? tokenOn(mapOf([actor]), actor);
}

function sideOf(actor: Actor, token: TokenDocument | null): string {
  if (isFighter(actor) && actor.system.side) return actor.system.side;
  const { disposition } = token ?? actor.prototypeToken;
  if (disposition === CONST.TOKEN_DISPOSITIONS.NEUTRAL) return "neutral";
  return disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY ? "heroes" : "foes";
}

const tokenUuids = new WeakMap<object, string>();

function place(actor: Actor, token: TokenDocument | null): Fighter {
  const position = token && positionOf(token);
  if (position) tokenUuids.set(position, token.uuid);
  return {
    ...unplacedFighterOf(actor),
    id: actor.uuid,
    name: (token ?? tokenOf(actor))?.name || actor.prototypeToken.name || actor.name,
    side: sideOf(actor, token),
    darkSight: token ? darkSightOf(token) : 0,
    position,
  };
}

/** The token that gave a fighter their position, since a linked actor may have one on every map. */
export function tokenUuidOf({ position }: Fighter): string | undefined {
  return position ? tokenUuids.get(position) : undefined;
}

/** An actor as a fighter, placed at its token. It takes the token's name, since the actor's own may be a secret. */
export function fighterOf(actor: Actor): Fighter {
  return place(actor, tokenOf(actor));
}

function partnersOf(actor: FighterActor): string[] {
  return Object.values(actor.system.state.relations).flatMap((relation) => relation?.partner ?? []);
}

/** A scene of these actors, and of everyone who holds or is held by any of them. Its walls are those around `focus`. */
function sceneWith(
  actors: readonly (Actor | null)[],
  map: Scene | null,
  round: number,
  focus: readonly (Actor | null)[] = actors,
): RulesScene {
  const included = new Map(actors.filter(isFighter).map((actor) => [actor.uuid, actor]));
  const others = [...game.actors, ...(map?.tokens.map(({ actor }) => actor) ?? [])].filter(isFighter);
  const holders = others.filter((actor) => partnersOf(actor).length > 0);
  // A map's iterator also visits what is added on the way, so chains of holds are followed to their ends.
  for (const [uuid, actor] of included) {
    const holding = holders.filter((holder) => partnersOf(holder).includes(uuid));
    for (const other of [...partnersOf(actor).map(actorOf), ...holding]) if (other) included.set(other.uuid, other);
  }
  return {
    ruleset: currentRuleset(),
    grid: gridOf(map),
    terrain: terrainOf(
      map,
      focus.flatMap((actor) => (actor && tokenOn(map, actor)) ?? []),
    ),
    round,
    fighters: Array.from(included.values(), (actor) => place(actor, tokenOn(map, actor))),
  };
}

const sceneryTests: ((token: TokenDocument) => boolean)[] = [];

/** Keeps tokens that are not people, such as another module's treasure chests, from counting as bystanders. */
export function treatAsScenery(test: (token: TokenDocument) => boolean): void {
  sceneryTests.push(test);
}

/**
 * A scene of these actors, followed by everyone in their fight or on their map. Hidden bystanders are left out, since a
 * modifier for flanking or the like would give them away.
 */
export function sceneAround(uuids: readonly string[]): RulesScene {
  const named = uuids.flatMap((uuid) => actorOf(uuid) ?? []);
  const map = mapOf(named);
  const fight = named.map(fightOf).find(Boolean);
  const bystanders = [
    ...(fight?.combatants.filter(({ token }) => !token?.hidden) ?? []),
    ...(map?.tokens.filter((token) => !token.hidden && !sceneryTests.some((test) => test(token))) ?? []),
  ];
  return sceneWith([...named, ...bystanders.map(({ actor }) => actor)], map, fight?.round ?? 0, named);
}

/** A scene of the combatants alone, since a round does not concern bystanders. */
export function sceneOfFight({ combatants, round }: Combat): RulesScene {
  const map = combatants.find(({ token }) => token !== null)?.token?.parent ?? null;
  return sceneWith(
    combatants.map(({ actor }) => actor),
    map,
    round,
  );
}
