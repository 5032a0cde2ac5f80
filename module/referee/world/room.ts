/** Reads a scene's walls, Regions and lights as the rules' terrain. It uses stored data alone, and never the canvas. */
import { notify } from "../../platform/text.ts";
import { isSame } from "../../rules/model/change.ts";
import { say } from "../../rules/model/text.ts";
import type { Point } from "../../rules/space/grid.ts";
import {
  MOST_WALLS,
  type Area,
  type Lamp,
  type LightLevel,
  type Terrain,
  type Wall,
} from "../../rules/space/terrain.ts";
import { feetPerPixel, feetPerUnit, positionOf } from "./map.ts";
import { setting, SYSTEM_ID } from "./settings.ts";

/** Foundry's `WALL_SENSE_TYPES`, `WALL_DIRECTIONS` and `WALL_DOOR_STATES.OPEN`. */
const SENSE = { none: 0, limited: 10, proximity: 30, distance: 40 } as const;
const SIDES = [undefined, "left", "right"] as const;
const OPEN = 1;

/** The type of a Region's behaviour, and the flag on a wall, that make a Dominion. */
const DOMINION = "dominion";
export const DOMINION_FLAG = `flags.${SYSTEM_ID}.${DOMINION}`;

/** Darkness levels, from 0 to 1. */
const DIM_FROM = 0.4;
const DARK_FROM = 0.75;

/** Ground that Foundry calls impassable still has a price, since the map never forbids. */
const HIGHEST_COST = 100;

/** The ids of v14's levels. None stands for all of them. */
type Levels = readonly string[];

function isOn(document: { readonly _source: object }, levels: Levels): boolean {
  const { levels: own = [], level } = document._source as { levels?: Levels; level?: string | null };
  const named = level ? [level] : own;
  return named.length === 0 || levels.length === 0 || named.some((id) => levels.includes(id));
}

/** How a wall lets sight or light by. */
function gapsIn(map: Scene, kind: number | null | undefined, threshold: number | null | undefined): Partial<Wall> {
  const feet = threshold ? threshold * feetPerUnit(map) : undefined;
  if (kind === SENSE.proximity) return { clearWithin: feet };
  return kind === SENSE.distance ? { clearBeyond: feet } : { limited: kind === SENSE.limited };
}

function isOpen({ _source: { door, ds } }: WallDocument): boolean {
  return Boolean(door) && ds === OPEN;
}

export function isDominion(wall: WallDocument): boolean {
  return foundry.utils.getProperty(wall, DOMINION_FLAG) === true;
}

/** Two walls for one that stops sight in one way and light in another. */
function wallOf(map: Scene, document: WallDocument): Wall[] {
  const { c, move, sight, light, dir, threshold } = document._source;
  const scale = feetPerPixel(map);
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = c.map((pixel) => Number(pixel) * scale);
  const line = { from: { x: x0, y: y0 }, to: { x: x1, y: y1 }, side: SIDES[dir ?? 0] };
  const [toSight, toLight] = [gapsIn(map, sight, threshold.sight), gapsIn(map, light, threshold.light)];
  const wall = {
    ...line,
    ...toSight,
    move: move !== SENSE.none,
    sight: sight !== SENSE.none,
    ward: isDominion(document),
  };
  if (light === SENSE.none || isSame(toSight, toLight)) return [{ ...wall, light: light !== SENSE.none }];
  return [
    { ...wall, light: false },
    { ...line, ...toLight, move: false, sight: false, light: true },
  ];
}

function areaOf(map: Scene, { polygons, elevation }: RegionDocument): Area {
  const scale = feetPerPixel(map);
  const [polygon = [], ...outlines] = polygons.map(({ points }) =>
    points.flatMap((x, index) => (index % 2 === 0 ? { x: x * scale, y: (points[index + 1] ?? 0) * scale } : [])),
  );
  const feet = (units: number | null | undefined): number | undefined =>
    Number.isFinite(units) ? Number(units) * feetPerUnit(map) : undefined;
  return { polygon, outlines, bottom: feet(elevation.bottom), top: feet(elevation.top) };
}

/** Each behaviour of one type that is in force, with the area of its Region. */
function behaviorsOf<System>(map: Scene, levels: Levels, wanted: string): { area: Area; system: System }[] {
  return map.regions.contents.flatMap((region) =>
    region.behaviors
      .filter(({ type, disabled }) => type === wanted && !disabled && isOn(region, levels))
      .map(({ system }) => ({ area: areaOf(map, region), system: system as System })),
  );
}

function wardsAround({ polygon, outlines = [] }: Area): Wall[] {
  return [polygon, ...outlines].flatMap((corners) =>
    corners.map((to, index) => ({ from: corners.at(index - 1) ?? to, to, move: false, sight: false, ward: true })),
  );
}

/** A scene that has token vision and no light at all has simply not been lit, and is not taken to be dark. */
function lightIn(map: Scene, darkness: number): LightLevel {
  const { enabled, darkness: range } = map._source.environment.globalLight;
  const byLevel = darkness >= DARK_FROM ? "dark" : darkness >= DIM_FROM ? "dim" : "bright";
  if (!map.tokenVision) return byLevel;
  if (enabled && darkness >= range.min && darkness <= range.max) return byLevel === "dark" ? "dim" : byLevel;
  return enabled || map.lights.size > 0 ? "dark" : byLevel;
}

/** In the order of the modes of Foundry's Adjust Darkness Level: override, brighten and darken. */
function adjusted(darkness: number, { mode, modifier }: { mode: number; modifier: number }): number {
  return [modifier, darkness * (1 - modifier), 1 - (1 - darkness) * (1 - modifier)][mode] ?? darkness;
}

type Source = Pick<AmbientLightDocument["config"], "bright" | "dim" | "angle" | "negative" | "darkness">;

function lampOf(map: Scene, at: Point, light: Source, facing: number, throughWalls = false): Lamp[] {
  const { darknessLevel } = map._source.environment;
  const isLit = darknessLevel >= light.darkness.min && darknessLevel <= light.darkness.max;
  if (!isLit || (!light.bright && !light.dim)) return [];
  const [bright = 0, dim = 0] = [light.bright, light.dim].map((units) => units * feetPerUnit(map));
  const cone = light.angle > 0 && light.angle < 360 ? { angle: light.angle, facing } : undefined;
  return [{ x: at.x, y: at.y, bright, dim, cone, throughWalls, dark: light.negative }];
}

/** All that changes only when the GM edits the scene or someone opens a door. Null if it has too many walls. */
function fixturesOf(map: Scene, levels: Levels): Terrain | null {
  const scale = feetPerPixel(map);
  const wallsThatAre = (open: boolean): Wall[] =>
    map.walls.contents.flatMap((wall) => (isOpen(wall) === open && isOn(wall, levels) ? wallOf(map, wall) : []));
  const walls = [
    ...wallsThatAre(false),
    ...behaviorsOf(map, levels, DOMINION).flatMap(({ area }) => wardsAround(area)),
  ];
  if (walls.length > MOST_WALLS) return null;
  const { darknessLevel } = map._source.environment;
  const { width, height } = map.getDimensions();
  const slowing = behaviorsOf<{ difficulties: { walk?: number | null } }>(map, levels, "modifyMovementCost");
  const shading = behaviorsOf<{ mode: number; modifier: number }>(map, levels, "adjustDarknessLevel");
  return {
    walls,
    openDoors: wallsThatAre(true),
    rough: slowing
      .map(({ area, system }) => ({ ...area, cost: Math.min(HIGHEST_COST, system.difficulties.walk ?? 1) }))
      .filter(({ cost }) => cost > 1),
    light: lightIn(map, darknessLevel),
    shades: shading.map(({ area, system }) => ({ ...area, light: lightIn(map, adjusted(darknessLevel, system)) })),
    lamps: map.lights
      .filter((light) => !light.hidden && isOn(light, levels))
      .flatMap(({ x, y, config, rotation, walls: isWalled }) =>
        lampOf(map, { x: x * scale, y: y * scale }, config, rotation, !isWalled),
      ),
    edges: { from: { x: 0, y: 0 }, to: { x: width * scale, y: height * scale } },
  };
}

function torchesOf(map: Scene, levels: Levels): Lamp[] {
  return map.tokens.contents.flatMap((token) => {
    const { light, hidden, rotation } = token;
    const position = (light.bright || light.dim) && !hidden && isOn(token, levels) && positionOf(token);
    if (!position) return [];
    // A token's light is measured from its edge.
    const fromEdge = (feet: number): number => feet && feet + position.width / 2;
    return lampOf(map, position, light, rotation).map((lamp) => ({
      ...lamp,
      bright: fromEdge(lamp.bright),
      dim: fromEdge(lamp.dim),
    }));
  });
}

/** The same terrain is given until something in it changes, since the rules keep what they work out about one. */
interface Room {
  readonly fixtures: Terrain | null;
  torches: readonly Lamp[];
  terrain: Terrain | undefined;
}

let rooms = new WeakMap<Scene, Map<string, Room>>();
const warnedOf = new WeakSet<Scene>();

function roomOf(map: Scene, levels: Levels): Room {
  const known = rooms.get(map) ?? new Map<string, Room>();
  rooms.set(map, known);
  let room = known.get(levels.join());
  if (room) return room;
  const fixtures = fixturesOf(map, levels);
  known.set(levels.join(), (room = { fixtures, torches: [], terrain: fixtures ?? undefined }));
  if (!fixtures && game.user.isGM && !warnedOf.has(map)) {
    warnedOf.add(map);
    notify("warn", say("Room.TooManyWalls", { name: map.name, most: MOST_WALLS }));
  }
  return room;
}

/** The terrain on the levels where some tokens stand. Undefined where the rules are not to see the room. */
export function terrainOf(map: Scene | null, tokens: readonly TokenDocument[]): Terrain | undefined {
  return map && setting("seeRoom") ? terrainOn(map, tokens) : undefined;
}

/** As `terrainOf`, whether or not the rules are to see the room. */
export function terrainOn(map: Scene, tokens: readonly TokenDocument[]): Terrain | undefined {
  const levels = [
    ...new Set(tokens.flatMap(({ _source }) => (_source as { level?: string | null }).level ?? [])),
  ].sort();
  const room = roomOf(map, levels);
  const { fixtures } = room;
  const torches = fixtures ? torchesOf(map, levels) : [];
  if (fixtures && !isSame(torches, room.torches))
    Object.assign(room, { torches, terrain: { ...fixtures, lamps: fixtures.lamps?.concat(torches) } });
  return room.terrain;
}

/** Feet that a token sees with no light. */
export function darkSightOf({ sight, parent }: TokenDocument): number {
  if (!sight.enabled || !parent) return 0;
  // A blank range is no limit.
  return Math.min(Number.MAX_SAFE_INTEGER, (sight.range ?? Infinity) * feetPerUnit(parent));
}

/** Calls back whenever a scene's walls, Regions, lights or settings change. */
export function onRoomChanged(listener: () => void): void {
  for (const name of ["Scene", "Wall", "Region", "RegionBehavior", "AmbientLight"] as const)
    for (const change of ["create", "update", "delete"] as const)
      Hooks.on(`${change}${name}` as "updateWall", () => listener());
}

/** Call it before anything else that listens for those changes. */
export function watchRooms(): void {
  onRoomChanged(() => (rooms = new WeakMap()));
}
