// Where a scene is lit: https://foundryvtt.com/article/lighting/
import type { Scene, TokenDocument } from "../foundry/documents/index.ts";
import type { LightData } from "../foundry/documents/light.ts";
import type { AdjustDarknessLevel, RegionDocument } from "../foundry/documents/region.ts";
import { isOnLevel } from "../foundry/documents/scene.ts";
import type { Point } from "./map-grid.ts";

/** An ambient light or a token's, with its radii in pixels. */
export interface Light extends Point, LightData {
  rotation: number;
  walls: boolean;
}

export function shownRegions(scene: Scene): RegionDocument[] {
  return scene.regions.filter((region) => isOnLevel(region, scene._shownLevel));
}

/** A token's light and sight are measured from its edge. */
export function radiusAround(token: TokenDocument, units: number): number {
  return units && units * (token.parent?.getDimensions().distancePixels ?? 0) + token.getSize().width / 2;
}

export function lightsOn(scene: Scene): Light[] {
  const { distancePixels } = scene.getDimensions();
  const { darknessLevel } = scene.environment;
  const fixed = scene.lights
    .filter((light) => !light.hidden && isOnLevel(light, scene._shownLevel))
    .map(({ x, y, rotation, walls, config }) => {
      const [bright, dim] = [config.bright * distancePixels, config.dim * distancePixels];
      return { ...config, x, y, rotation, walls, bright, dim };
    });
  const carried = scene.tokens
    .filter(({ hidden }) => !hidden)
    .map((token) => {
      const { light, rotation } = token;
      const [bright, dim] = [radiusAround(token, light.bright), radiusAround(token, light.dim)];
      return { ...light, ...token.getCenterPoint(), rotation, walls: true, bright, dim };
    });
  return [...fixed, ...carried].filter(
    ({ bright, dim, darkness }) => bright + dim > 0 && darknessLevel >= darkness.min && darknessLevel <= darkness.max,
  );
}

/** A rotation of zero points south. */
export function isInCone({ x, y, angle, rotation }: Light, point: Point): boolean {
  const bearing = (Math.atan2(x - point.x, point.y - y) * 180) / Math.PI;
  return angle === 0 || Math.abs(((bearing - rotation + 900) % 360) - 180) <= angle / 2;
}

/** The darkness level inside a Region, or undefined if it leaves that alone. */
export function darknessIn(scene: Scene, region: RegionDocument): number | undefined {
  return region._inForce<AdjustDarknessLevel>("adjustDarknessLevel").at(-1)?._adjust(scene.environment.darknessLevel);
}

export function isGloballyLit({ environment: { globalLight } }: Scene, darkness: number): boolean {
  return globalLight.enabled && darkness >= globalLight.darkness.min && darkness <= globalLight.darkness.max;
}

/** `smothered` is inside a source of darkness, where even sight that needs no light fails. */
export function lightAt(scene: Scene, point: Point): "lit" | "unlit" | "smothered" {
  const reaching = lightsOn(scene).filter(
    (light) =>
      Math.hypot(light.x - point.x, light.y - point.y) <= Math.max(light.bright, light.dim) &&
      isInCone(light, point) &&
      !(light.walls && scene._blocks("light", light, point, scene._shownLevel)),
  );
  if (reaching.some(({ negative }) => negative)) return "smothered";
  const levels = shownRegions(scene).flatMap((region) =>
    region.testPoint(point) ? (darknessIn(scene, region) ?? []) : [],
  );
  return reaching.length > 0 || isGloballyLit(scene, levels.at(-1) ?? scene.environment.darknessLevel)
    ? "lit"
    : "unlit";
}
