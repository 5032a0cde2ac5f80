import type { Exchange } from "../../exchange/exchange.ts";
import type { Flow } from "../../exchange/needs.ts";
import { isOut, tallyOf } from "../../model/fighter.ts";
import { morale, phrase } from "./stats.ts";
import { routineTest } from "./d100.ts";

const SAW_LOSSES = "fight:sawLosses";

export function* testMorale(exchange: Exchange, who: string): Flow {
  const fighter = exchange.fighter(who);
  if (exchange.round === 0 || isOut(fighter) || morale(fighter) === "steadfast") return;
  const level = yield* routineTest(exchange, who, "morale");
  if (level < 1) exchange.afflict(who, level < 0 ? "routed" : "withdrawing", { until: "fight", count: 1 });
}

/** Once in a fight, when half of a fighter's side is down. */
export function* faceLosses(exchange: Exchange, who: string): Flow {
  const fighter = exchange.fighter(who);
  if (isOut(fighter) || tallyOf(fighter, SAW_LOSSES) || morale(fighter) === "steadfast") return;
  const side = exchange.fighters.filter((other) => other.side === fighter.side);
  if (side.filter(isOut).length * 2 < side.length) return;
  exchange.tally(who, SAW_LOSSES, 1);
  exchange.note(who, phrase("Note.losses", { name: fighter.name }), "bad");
  yield* testMorale(exchange, who);
}
