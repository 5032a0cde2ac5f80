/** Any attack with a shield is a bash, whatever action makes it, and has a bash's limits. */
import { benefitOf, declareBenefit, NO_SHIELD } from "../../engine/benefits.ts";
import type { Scene } from "../../engine/exchange.ts";
import type { Strike } from "../../engine/strike.ts";
import { NO_SHIELD_PARRY } from "../../engine/weapon-modes.ts";
import { tallyOf, type Fighter } from "../../model/fighter.ts";
import type { Effect } from "../../model/state.ts";
import { declareTally } from "../../model/tallies.ts";
import { say, type Text } from "../../model/text.ts";
import type { Weapon } from "../../model/weapon.ts";
import { EDGE } from "./stats.ts";

/** Bashes more than once a turn, at the price of the shield's parry. */
const REPEATED_BASH = declareBenefit("repeatedBash");
const BASHES = declareTally("bashes", "turn");

export function barsAttack(scene: Scene, fighter: Fighter, { weaponType }: Weapon): Text | null {
  if (weaponType !== "shield" || scene.round === 0 || tallyOf(fighter, BASHES) === 0) return null;
  return benefitOf(scene, fighter, REPEATED_BASH) ? null : say("Edge.Bashed");
}

/** Takes the shield out of its bearer's defence until their next turn, unless their action has done so. */
export function countBash({ exchange, attacker, weapon }: Strike): void {
  if (weapon.weaponType !== "shield" || exchange.round === 0) return;
  const lost = tallyOf(attacker, BASHES) > 0 ? [NO_SHIELD, NO_SHIELD_PARRY] : [NO_SHIELD];
  exchange.spend(attacker.id, BASHES, 1);
  if (lost.every((name) => benefitOf(exchange, attacker, name))) return;
  const label = say("Edge.OutOfLine", { weapon: weapon.name });
  const steps = lost.map((name) => ({ at: "always", do: "boon", name }) as const);
  const value: Effect = {
    label,
    source: "",
    steps,
    against: "",
    once: false,
    until: "turnStart",
    count: 1,
    ruleset: EDGE,
  };
  exchange.change({ kind: "effects", who: attacker.id, key: "bashed", value });
  exchange.note(attacker.id, say("Note.Granted", { name: attacker.name, effect: label }));
}
