import { selfOf, type ActionUse } from "../../engine/action-use.ts";
import { NOBODY, type Exchange } from "../../engine/exchange.ts";
import { bestFreeHand, partsHolding } from "../../engine/hands.ts";
import type { Strike } from "../../engine/strike.ts";
import { cachedByName } from "../../model/cache.ts";
import { tallyOf, type Fighter } from "../../model/fighter.ts";
import { declareTally } from "../../model/tallies.ts";
import { say } from "../../model/text.ts";
import type { Weapon } from "../../model/weapon.ts";
import { lowerStatus, segmentNow } from "./cycle.ts";
import { falter, finishStride, gainPoint } from "./points.ts";
import { effectOf, weaponEffect, type WeaponEffect } from "./stats.ts";
import type { PoolVerdict, StatusLoss } from "./strike.ts";
import { overwhelm, wear } from "./wear.ts";

const SWORD_GAINS_PER_SEGMENT = 2;
const HAMMER_FALTER = 2;

const swordGains = cachedByName((segment) => declareTally(`swordGains${segment}`, "round"));

function quicken({ exchange, attacker }: Strike): void {
  const gains = swordGains(String(segmentNow(exchange)));
  if (exchange.round === 0 || tallyOf(attacker, gains) >= SWORD_GAINS_PER_SEGMENT) return;
  exchange.tally(attacker.id, gains, 1);
  gainPoint(exchange, attacker.id);
}

function stagger({ exchange, targetId }: Strike, points: number): void {
  falter(exchange, targetId, points);
}

/** The 12 Effects that are not a matter of Wear. */
const TWELVE_EFFECTS: Readonly<Partial<Record<WeaponEffect, (strike: Strike, triggers: number) => void>>> = {
  sword: quicken,
  hammer: (strike) => stagger(strike, HAMMER_FALTER),
  spear: stagger,
  sling: stagger,
};

function loseStatus(exchange: Exchange, who: string, loss: StatusLoss): void {
  if (loss === "lowered") lowerStatus(exchange, who);
  else if (loss === "defeated") overwhelm(exchange, who);
}

/** All that a Strike Roll brings about beside the Wear to its target. */
export function conclude(strike: Strike, verdict: PoolVerdict): void {
  const { exchange, targetId, weapon, mode, declaration } = strike;
  const { actor } = declaration;
  if (!declaration.trigger) finishStride(exchange, actor);
  // Hits that did not land belong to a strike that an action stopped.
  if (targetId === NOBODY || (verdict.hits > 0 && !verdict.hit)) return;
  if (verdict.triggers > 0) TWELVE_EFFECTS[effectOf(mode, weapon)]?.(strike, verdict.triggers);
  loseStatus(exchange, targetId, verdict.defenderStatus);
  if (verdict.defensiveHits > 0 && !verdict.forced) {
    const { id, name } = strike.defender;
    exchange.note(id, say("Pool.DefensiveHits", { name, count: verdict.defensiveHits }), "good");
    wear(exchange, actor, verdict.counterWear);
  }
  if (verdict.falter > 0) falter(exchange, actor, verdict.falter);
  loseStatus(exchange, actor, verdict.strikerStatus);
}

export function thrownSpear(fighter: Fighter): Weapon | undefined {
  return fighter.weapons.find((weapon) => weapon.dropped > 0 && weaponEffect(weapon) === "spear");
}

/** Brings a thrown spear back from wherever it lies, into a hand if one is free. */
export function manifest(use: ActionUse): void {
  const { exchange, self: who } = use;
  const fighter = selfOf(use);
  const spear = thrownSpear(fighter);
  if (!spear) return;
  exchange.change({ kind: "item", who, item: spear.id, counter: "dropped", by: -1 });
  exchange.change({ kind: "item", who, item: spear.id, counter: "quantity", by: 1 });
  const hand = partsHolding(fighter, spear.id).length === 0 && bestFreeHand(exchange, fighter);
  if (hand) exchange.change({ kind: "hands", who, key: hand.id, value: spear.id });
  exchange.note(who, say("Pool.Manifests", { name: fighter.name, weapon: spear.name }));
}
