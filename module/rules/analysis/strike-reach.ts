import type { Scene } from "../engine/exchange.ts";
import type { Fighter } from "../model/fighter.ts";
import { say, type Text } from "../model/text.ts";
import type { WeaponMode } from "../model/weapon.ts";
import { hasLineOfAttack, spaceIn } from "../space/battlefield.ts";
import { isWithin } from "../space/grid.ts";
import { rangeOf } from "../tactics/legal-moves.ts";

/** Why a strike would not reach its target from where the two stand. Null if it would, or if either is off the map. */
export function whyOutOfReach(scene: Scene, fighter: Fighter, weaponMode: WeaponMode, target: Fighter): Text | null {
  const [from, to] = [fighter.position, target.position];
  if (!from || !to) return null;
  const { ruleset, grid } = scene;
  const isMissile = weaponMode.mode.type === "missile";
  const distance = spaceIn(scene).distance(from, to);
  const feet = Math.round(distance);
  if (!hasLineOfAttack(scene, from, to, Infinity, isMissile))
    return say(ruleset.strikesPassWalls ? "Map.Reach.Warded" : "Map.Reach.WalledOff", { feet });
  const longest = (isMissile && ruleset.longestShot?.(weaponMode.mode)) || Infinity;
  const reach = rangeOf(scene, fighter, weaponMode, Infinity);
  if (distance <= longest && isWithin(grid, distance, reach)) return null;
  return say("Map.Reach.TooFar", { feet, reach: Math.round(Math.min(longest, reach)) });
}
