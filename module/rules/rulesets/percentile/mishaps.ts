import type { Exchange } from "../../engine/exchange.ts";
import { drop } from "../../engine/handling.ts";
import { partsHolding } from "../../engine/hands.ts";
import { total, type Flow } from "../../engine/needs.ts";
import type { Strike } from "../../engine/strike.ts";
import { sizeImpact } from "../../model/build.ts";
import { has, isOut } from "../../model/fighter.ts";
import { chiefMode, type Weapon } from "../../model/weapon.ts";
import { routineTest, type Tested } from "./d100.ts";
import { phrase } from "./stats.ts";

export type Mishap = "fumble" | "stumble" | "misfire";

export function mishapOf({ roll, level }: Tested, missile: boolean): Mishap | null {
  if (level >= 0 || roll % 5 !== 0) return null;
  if (roll % 10 === 0) return "fumble";
  return missile ? "misfire" : "stumble";
}

export function* fumble(exchange: Exchange, who: string, weapon: Weapon | undefined): Flow {
  const fighter = exchange.fighter(who);
  if (!weapon || isOut(fighter) || partsHolding(fighter, weapon.id).length === 0) return;
  if ((yield* routineTest(exchange, who, "fumble")) < 1) drop(exchange, who, weapon);
}

export function* stumble(exchange: Exchange, who: string): Flow {
  const fighter = exchange.fighter(who);
  if (isOut(fighter) || has(fighter, "prone")) return;
  if ((yield* routineTest(exchange, who, "stumble")) < 1) exchange.afflict(who, "prone");
}

/** Spoiled ammunition cannot be gathered again. */
export function misfire({ exchange, attacker, projectile }: Strike): void {
  exchange.note(attacker.id, phrase("Note.misfire", { name: attacker.name }), "bad");
  if (projectile) exchange.change({ kind: "item", who: attacker.id, item: projectile.id, counter: "dropped", by: -1 });
}

export function* checkBreakage(exchange: Exchange, who: string, weapon: Weapon): Flow {
  const left = weapon.durability - weapon.wear;
  if (weapon.durability < 1) return;
  const faces = (yield { kind: "roll", name: "breakage", who, count: 3, sides: 6, routine: true }) as readonly number[];
  // A giant's club is as much stouter than a man's as it is heavier.
  const mode = chiefMode(weapon);
  const strength = left + (mode ? sizeImpact(exchange.fighter(who), mode) : 0);
  const broken = total(faces) > strength;
  exchange.log.push({
    kind: "roll",
    who,
    label: phrase("Test.breakage", { item: weapon.name }),
    sides: 6,
    faces,
    total: total(faces),
    against: { value: strength, of: who },
    verdict: phrase(broken ? "Breaks" : "Holds"),
    tone: broken ? "bad" : "good",
  });
  if (!broken) return;
  exchange.change({ kind: "item", who, item: weapon.id, counter: "wear", by: left, max: weapon.durability });
  exchange.note(who, phrase("Note.broken", { name: exchange.fighter(who).name, item: weapon.name }), "bad");
}
