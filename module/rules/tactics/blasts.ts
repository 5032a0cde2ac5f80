/** Where a fighter could put an area attack. */
import type { Declaration } from "../engine/declaration.ts";
import type { Scene } from "../engine/exchange.ts";
import { placementsOf } from "../engine/targets.ts";
import { strikeObstacle, weaponModesOf } from "../engine/weapon-modes.ts";
import { cached } from "../model/cache.ts";
import { areFoes, isOut, type Fighter } from "../model/fighter.ts";
import { MOST_TARGETS } from "../model/scope.ts";
import type { Weapon } from "../model/weapon.ts";
import { distanceBetween } from "../space/battlefield.ts";

export interface Blast {
  readonly declaration: Declaration;
  readonly foes: readonly Fighter[];
  /** Friends who would be caught, and the fighter too. */
  readonly friends: readonly Fighter[];
}

const areaModesOf = cached((weapons: readonly Weapon[]) => weaponModesOf({ weapons }).filter(({ mode }) => mode.area));

/** One for each set of victims that each usable area mode can catch, aimed at some foes. With no map there are none. */
export function blastsOf(scene: Scene, fighter: Fighter, wanted: readonly Fighter[]): Blast[] {
  const from = fighter.position;
  if (!from) return [];
  return areaModesOf(fighter.weapons).flatMap(({ weapon, mode, modeId }) => {
    if (strikeObstacle(scene, fighter, weapon, mode)) return [];
    const reach = mode.areaSize + (mode.area === "burst" ? mode.range : 0);
    const near = wanted.filter(
      (foe) => mode.area === "reach" || (distanceBetween(scene, fighter, foe) ?? Infinity) <= reach,
    );
    if (near.length === 0) return [];
    return placementsOf(scene, fighter, { weapon, mode }, near).flatMap(({ at, victims }) => {
      const targets = victims.slice(0, MOST_TARGETS).map(({ id }) => id);
      const foes = victims.filter((victim) => areFoes(fighter, victim) && !isOut(victim));
      const friends = victims.filter((victim) => !areFoes(fighter, victim));
      const declaration = { actor: fighter.id, target: targets[0] ?? null, targets, at, weapon, mode: modeId };
      return foes.length > 0 ? { declaration, foes, friends } : [];
    });
  });
}

export function hasAreaMode({ weapons }: Fighter): boolean {
  return areaModesOf(weapons).length > 0;
}
