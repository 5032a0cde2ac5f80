import { droppedItems, HOURS_PER_DAY, LONGEST_REST, outOfReach } from "../campaign/care.ts";
import { selfOf, subjectOf } from "../engine/action-use.ts";
import { clearTallies, endFightEffects, passTime } from "../engine/durations.ts";
import type { Exchange } from "../engine/exchange.ts";
import { pickUp } from "../engine/handling.ts";
import { rechargeAfter } from "../engine/item-steps.ts";
import type { Flow } from "../engine/needs.ts";
import { flagFact, OUTSIDE_CONTEST, verb, verbAt, type Fact, type Verb } from "../engine/verbs-and-facts.ts";
import { has, type Fighter } from "../model/fighter.ts";
import { wholeNumber } from "../model/input.ts";
import { Refusal, say } from "../model/text.ts";

/** A night's sleep does as much good as a whole day's rest. */
const HOURS_OF_SLEEP = 8;
const SECONDS_PER_HOUR = 3600;

function* rest(exchange: Exchange, { id, name }: Fighter, hours: number): Flow {
  const [days, odd] = [Math.floor(hours / HOURS_PER_DAY), hours % HOURS_PER_DAY];
  exchange.note(
    id,
    odd ? say("Campaign.Note.RestsHours", { name, hours }) : say("Campaign.Note.Rests", { name, days }),
  );
  clearTallies(exchange, id, "fight");
  endFightEffects(exchange, id);
  rechargeAfter(exchange, id, hours >= HOURS_OF_SLEEP ? "rest" : "fight");
  passTime(exchange, id, hours * SECONDS_PER_HOUR);
  yield* exchange.ruleset.rest(exchange, id, days + (odd >= HOURS_OF_SLEEP ? 1 : odd / HOURS_PER_DAY)) ?? [];
}

/** Verbs for looking after one another between blows. */
export const CAMPAIGN_VERBS: Record<string, Verb> = {
  /** Refuses the whole action unless the other fighter is within arm's reach. */
  attend: verb({}, (use, step) => {
    const other = subjectOf(use, step, "foe");
    const obstacle = other && outOfReach(use.exchange, selfOf(use), other);
    if (obstacle && !use.declaration?.override) throw new Refusal(obstacle);
  }),

  treat: verbAt(OUTSIDE_CONTEST, {}, (use, step) => {
    const { exchange, self } = use;
    const { id, name } = subjectOf(use, step, "foe") ?? selfOf(use);
    if (!exchange.ruleset.treat) return exchange.note(id, say("Campaign.Note.NothingToTreat", { name }));
    return exchange.ruleset.treat(exchange, self, id);
  }),

  rest: verb({ hours: wholeNumber(1, LONGEST_REST) }, function* (use, step) {
    const sleeper = subjectOf(use, step, "self");
    if (!sleeper) return;
    if (has(sleeper, "dead")) throw new Refusal(say("Campaign.Refusal.Dead", { name: sleeper.name }));
    if (use.exchange.round > 0) throw new Refusal(say("Campaign.Refusal.Fighting", { name: sleeper.name }));
    yield* rest(use.exchange, sleeper, step.hours);
  }),

  /** Gathers everything that the fighter has shot, thrown or dropped. */
  recover: verb({}, (use) => {
    for (const { id } of droppedItems(selfOf(use))) pickUp(use.exchange, use.self, id);
  }),
};

export const CAMPAIGN_FACTS: Record<string, Fact> = {
  inFight: flagFact(({ exchange }) => exchange.round > 0),
  anythingDropped: flagFact((use) => droppedItems(selfOf(use)).length > 0),
};
