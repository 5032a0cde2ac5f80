import { allowFirstAid, harmSetTo } from "../../campaign/care.ts";
import type { Exchange } from "../../engine/exchange.ts";
import { healthFrom } from "../../engine/health.ts";
import type { Health, Readout } from "../../engine/ruleset.ts";
import { conditionFromHarm } from "../../engine/settle.ts";
import type { Stat } from "../../engine/stats.ts";
import type { Change } from "../../model/change.ts";
import { levelOf, tallyOf, type Fighter } from "../../model/fighter.ts";
import { declareTally } from "../../model/tallies.ts";
import { say, type Text } from "../../model/text.ts";
import { endurance, passion, resolve } from "./stats.ts";

/** Something that Wear runs down. */
interface Reserve {
  readonly tally: string;
  readonly full: Stat<[Fighter], number>;
  readonly label: Text;
}

const ENDURANCE: Reserve = {
  tally: declareTally("poolEndurance", "harm"),
  full: endurance,
  label: say("Stat.pool.endurance"),
};
export const RESOLVE: Reserve = {
  tally: declareTally("poolResolve", "harm"),
  full: resolve,
  label: say("Stat.pool.resolve"),
};
export const PASSION: Reserve = {
  tally: declareTally("poolPassion", "harm"),
  full: passion,
  label: say("Stat.pool.passion"),
};

const RESERVES = [ENDURANCE, RESOLVE, PASSION];
const LOWEST = -40;
const DAYS_TO_RECOVER = 4;

function leftOf(fighter: Fighter, { full, tally }: Reserve): number {
  return full(fighter) - tallyOf(fighter, tally);
}

export function health(fighter: Fighter): Health {
  return healthFrom(fighter, ENDURANCE.tally, endurance(fighter));
}

export function wear(exchange: Exchange, who: string, amount: number, reserve = ENDURANCE): void {
  const fighter = exchange.fighter(who);
  exchange.tally(who, reserve.tally, amount, reserve.full(fighter) - LOWEST);
  if (amount > 0) allowFirstAid(exchange, who);
  const text = say("Pool.Takes", { name: fighter.name, amount, reserve: reserve.label });
  exchange.note(who, text, amount > 0 ? "bad" : "plain");
}

/** Defeats a fighter outright, with their Endurance as low as it goes. */
export function overwhelm(exchange: Exchange, who: string): void {
  const fighter = exchange.fighter(who);
  const most = endurance(fighter) - LOWEST;
  exchange.tally(who, ENDURANCE.tally, most, most);
  allowFirstAid(exchange, who);
  exchange.note(who, say("Pool.Overwhelmed", { name: fighter.name }), "bad");
}

function restore(exchange: Exchange, who: string, reserve: Reserve, points: number): number {
  const fighter = exchange.fighter(who);
  const amount = Math.min(points, tallyOf(fighter, reserve.tally));
  if (amount <= 0) return 0;
  exchange.tally(who, reserve.tally, -amount);
  exchange.note(who, say("Pool.Recovers", { name: fighter.name, amount, reserve: reserve.label }), "good");
  return amount;
}

/** What Endurance does not need goes to Resolve and Passion alike, as Falter wears them alike. */
export function heal(exchange: Exchange, who: string, points: number): void {
  const spare = points - restore(exchange, who, ENDURANCE, points);
  restore(exchange, who, RESOLVE, spare);
  restore(exchange, who, PASSION, spare);
}

export function rest(exchange: Exchange, who: string, days: number): void {
  for (const reserve of RESERVES)
    restore(
      exchange,
      who,
      reserve,
      Math.floor(days * Math.ceil(reserve.full(exchange.fighter(who)) / DAYS_TO_RECOVER)),
    );
  if (days >= 1) exchange.relieve(who, "weakened");
}

export function setHarm(fighter: Fighter, share: number): Change[] {
  return RESERVES.flatMap((reserve) => {
    const wanted = reserve === ENDURANCE ? Math.round(endurance(fighter) * share) : 0;
    return harmSetTo(fighter, reserve.tally, wanted);
  });
}

export function settle(fighter: Fighter): readonly Change[] {
  let defeated = levelOf(fighter, "weakened") >= 2;
  for (const { tally, full } of RESERVES) {
    const worn = tallyOf(fighter, tally);
    defeated ||= worn > 0 && worn >= full(fighter);
  }
  return conditionFromHarm(fighter, "down", defeated);
}

/** What health does not show: Endurance below zero, and the other two reserves once they are worn. */
export function describeWear(fighter: Fighter): Readout[] {
  return RESERVES.filter((reserve) =>
    reserve === ENDURANCE ? leftOf(fighter, reserve) < 0 : tallyOf(fighter, reserve.tally) > 0,
  ).map((reserve) => ({ label: reserve.label, value: `${leftOf(fighter, reserve)} / ${reserve.full(fighter)}` }));
}
