import type { Exchange, Scene } from "../engine/exchange.ts";
import { WHOLE_BODY } from "../model/armor.ts";
import { has, isHelpless, isOut, type Fighter } from "../model/fighter.ts";
import { say, type Text } from "../model/text.ts";
import type { Possession } from "../model/weapon.ts";
import { outOfReach } from "./care.ts";

/** One who has fled takes their things along, and a hero's stay their player's while they live. */
export function isLootable(fighter: Fighter): boolean {
  return fighter.hero ? has(fighter, "dead") : isOut(fighter) && isHelpless(fighter);
}

/** Why one fighter cannot take from another, or null if they can. */
export function lootObstacle(scene: Scene, looter: Fighter, body: Fighter): Text | null {
  if (!isLootable(body)) return say("Campaign.Refusal.NotFallen", { name: body.name });
  if (isHelpless(looter)) return say("Obstacle.Helpless", { name: looter.name });
  return outOfReach(scene, looter, body);
}

/** What can be carried off: neither claws nor hide. */
export function lootOn({ weapons, armor, projectiles, gear }: Fighter): Possession[] {
  const worn = armor.filter(({ covers }) => !covers.includes(WHOLE_BODY));
  return [...weapons.filter(({ limb }) => !limb), ...worn, ...projectiles, ...gear].filter(({ quantity }) => quantity);
}

/** The weapons that a fallen fighter let go of are found with the body. */
export function searchBody(exchange: Exchange, who: string): void {
  for (const { id: item, dropped } of exchange.fighter(who).weapons.filter((weapon) => weapon.dropped > 0)) {
    exchange.change({ kind: "item", who, item, counter: "dropped", by: -dropped });
    exchange.change({ kind: "item", who, item, counter: "quantity", by: dropped });
  }
}
