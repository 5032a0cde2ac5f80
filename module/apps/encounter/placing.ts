/** Puts a built encounter's foes on the map in view, around a point that the GM picks. */
import { askForPoint } from "../../canvas/ask-point.ts";
import { MapShapes } from "../../canvas/shapes.ts";
import { notify } from "../../platform/text.ts";
import { gridOf, positionOf } from "../../referee/world/map.ts";
import { terrainOn } from "../../referee/world/room.ts";
import { isFighter, type FighterActor } from "../../referee/world/scene.ts";
import type { BuiltEncounter } from "../../rules/analysis/build-encounter.ts";
import { gather } from "../../rules/analysis/gathering.ts";
import type { Position } from "../../rules/model/fighter.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import type { Point } from "../../rules/space/grid.ts";
import { Space } from "../../rules/space/space.ts";

export interface Placing {
  readonly hidden: boolean;
  /** Whether they join the fight in the tracker. */
  readonly join: boolean;
}

/** An actor of the world, of a token or of a compendium. */
export async function actorNamed({ id, name }: { readonly id: string; readonly name: string }): Promise<FighterActor> {
  const actor = (await fromUuid(id)) as Actor | null;
  if (isFighter(actor)) return actor;
  throw new Refusal(say("Encounter.Gone", { name }));
}

/** A token needs an actor of the world's, so one from a compendium is imported, once. */
async function inWorld(actor: Actor): Promise<Actor> {
  const pack = game.packs.get(actor.pack ?? "");
  if (!pack) return actor;
  const isCopy = ({ name, _stats }: Actor): boolean => _stats.compendiumSource === actor.uuid && name === actor.name;
  const copy = game.actors.find(isCopy) ?? (await game.actors.importFromCompendium(pack as never, actor.id ?? ""));
  if (copy) return copy as Actor;
  throw new Refusal(say("Encounter.Gone", { name: actor.name }));
}

/** The heroes' tokens. In v14, the foes join them on their level. */
function partyOn(map: Scene): TokenDocument[] {
  return map.tokens.filter(({ actor }) => actor?.type === "character");
}

/** Gives the places that some actors would take around any point, in feet. */
function planner(map: Scene, actors: readonly Actor[]): (point: Point) => Position[] | null {
  const [grid, shapes, party] = [gridOf(map), new MapShapes(map), partyOn(map)];
  const { sceneX: x, sceneY: y, sceneWidth, sceneHeight } = map.getDimensions();
  const edges = { from: shapes.feet({ x, y }), to: shapes.feet({ x: x + sceneWidth, y: y + sceneHeight }) };
  const space = new Space(grid, { walls: terrainOn(map, party.slice(0, 1))?.walls, edges });
  const widths = actors.map(({ prototypeToken: { width, height } }) => Math.max(width, height) * grid.space);
  const placesOf = (tokens: readonly TokenDocument[]): Position[] => tokens.flatMap((token) => positionOf(token) ?? []);
  return (point) => {
    const around = shapes.feet(map.grid.getCenterPoint(shapes.pixel(point)));
    return gather(space, { around, widths, taken: placesOf(map.tokens.contents), foes: placesOf(party) });
  };
}

function outlineOf({ x, y, width }: Position): Point[] {
  const sides = 16;
  return Array.from({ length: sides }, (_, index) => {
    const angle = (index * 2 * Math.PI) / sides;
    return { x: x + 0.45 * width * Math.cos(angle), y: y + 0.45 * width * Math.sin(angle) };
  });
}

async function tokenData(map: Scene, actor: Actor, place: Position, hidden: boolean): Promise<object> {
  const { level } = (partyOn(map)[0]?._source ?? {}) as { level?: string };
  const own = { actorLink: false, disposition: CONST.TOKEN_DISPOSITIONS.HOSTILE, hidden, rotation: place.facing ?? 0 };
  const token = await actor.getTokenDocument({ ...own, ...(level && { level }) }, { parent: map });
  const [centre, size] = [new MapShapes(map).pixel(place), token.getSize()];
  return { ...token.toObject(), x: Math.round(centre.x - size.width / 2), y: Math.round(centre.y - size.height / 2) };
}

/** Resolves to whether they were placed. Nothing is created unless there is room for all. */
export async function placeFoes(foes: BuiltEncounter["foes"], { hidden, join }: Placing): Promise<boolean> {
  const map = canvas?.ready ? canvas.scene : null;
  if (!map) throw new Refusal(say("Encounter.NoMap"));
  const kinds = await Promise.all(foes.map(actorNamed));
  const copiesOf = (actors: readonly Actor[]): Actor[] =>
    actors.flatMap((actor, index) => Array<Actor>(foes[index]?.count ?? 0).fill(actor));
  const placesAround = planner(map, copiesOf(kinds));
  notify("info", say("Encounter.PickPoint"));
  const point = await askForPoint((shapes, at) => [
    shapes.patch("sw-threatened", { cells: [], polygons: placesAround(at)?.map(outlineOf) ?? [] }),
  ]);
  if (!point) return false;
  const places = placesAround(point);
  if (!places) throw new Refusal(say("Encounter.NoRoom"));

  const actors = copiesOf(await Promise.all(kinds.map(inWorld)));
  const data = await Promise.all(places.map((place, index) => tokenData(map, actors[index] as Actor, place, hidden)));
  const tokens = (await map.createEmbeddedDocuments("Token", data)) ?? [];
  const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: map.id, actorId, hidden }));
  if (join) await fightOn(map)?.createEmbeddedDocuments("Combatant", combatants);
  return true;
}

/** The tracker's fight, if it is being fought on this map. */
export function fightOn(map: Scene | null | undefined): Combat | null {
  const { combat } = game;
  return map && combat?.combatants.some(({ sceneId }) => sceneId === map.id) ? combat : null;
}
