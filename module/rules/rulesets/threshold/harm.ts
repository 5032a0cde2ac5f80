import { allowFirstAid, giveFirstAid, harmSetTo } from "../../campaign/care.ts";
import type { Exchange } from "../../engine/exchange.ts";
import { healthFrom } from "../../engine/health.ts";
import type { Flow } from "../../engine/needs.ts";
import type { Blow, Health, Readout } from "../../engine/ruleset.ts";
import { conditionFromHarm } from "../../engine/settle.ts";
import type { Change } from "../../model/change.ts";
import { has, tallyOf, type Fighter } from "../../model/fighter.ts";
import { declareTally } from "../../model/tallies.ts";
import { say } from "../../model/text.ts";
import { isImmune } from "./attack.ts";
import { LOST_AP } from "./round.ts";
import { maxHealth, phrase } from "./stats.ts";

const DAMAGE = declareTally("threshold", "harm");

export function health(fighter: Fighter): Health {
  return healthFrom(fighter, DAMAGE, maxHealth(fighter));
}

export function setHarm(fighter: Fighter, share: number): Change[] {
  return harmSetTo(fighter, DAMAGE, Math.round(maxHealth(fighter) * share));
}

export function settle(fighter: Fighter): readonly Change[] {
  const down = conditionFromHarm(fighter, "down", tallyOf(fighter, DAMAGE) >= maxHealth(fighter));
  // Nobody bleeds here, whatever another ruleset's harm had left.
  return has(fighter, "bleeding") ? down.concat(conditionFromHarm(fighter, "bleeding", false)) : down;
}

export function harm(exchange: Exchange, who: string, { amount, aspect, direct }: Blow): void {
  const fighter = exchange.fighter(who);
  const { name } = fighter;
  if (direct && isImmune(fighter, aspect)) return exchange.note(who, phrase("Note.immune", { name }), "good");
  if (amount < 1) return exchange.note(who, phrase("Note.unhurt", { name }));
  exchange.tally(who, DAMAGE, amount, maxHealth(fighter));
  allowFirstAid(exchange, who);
  exchange.note(who, phrase("Note.hurt", { name, amount, aspect: say(`Aspect.${aspect}`) }), "bad");
}

export function heal(exchange: Exchange, who: string, points: number): void {
  const fighter = exchange.fighter(who);
  const amount = Math.min(points, tallyOf(fighter, DAMAGE));
  if (amount < 1 || has(fighter, "dead")) return;
  exchange.tally(who, DAMAGE, -amount);
  exchange.note(who, phrase("Note.healed", { name: fighter.name, amount }), "good");
}

function quarterOf(fighter: Fighter): number {
  return Math.ceil(maxHealth(fighter) / 4);
}

export function rest(exchange: Exchange, who: string, days: number): void {
  heal(exchange, who, Math.floor(days * quarterOf(exchange.fighter(who))));
}

export function treat(exchange: Exchange, healer: string, patient: string): Flow {
  return giveFirstAid(exchange, healer, patient, quarterOf(exchange.fighter(patient)));
}

export function describeHarm(fighter: Fighter): Readout[] {
  const lost = tallyOf(fighter, LOST_AP);
  return lost ? [{ label: phrase("LostAp"), value: lost }] : [];
}
