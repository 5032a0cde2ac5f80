import { rollFirstAid } from "../../campaign/care.ts";
import { SECONDS_PER_ROUND } from "../../engine/durations.ts";
import type { Exchange } from "../../engine/exchange.ts";
import type { Flow } from "../../engine/needs.ts";
import { has, tallyOf, type Fighter } from "../../model/fighter.ts";
import type { Wound } from "../../model/state.ts";
import { declareTally } from "../../model/tallies.ts";
import type { Text } from "../../model/text.ts";
import { routineTest } from "./d100.ts";
import { DEAD, retestShock, setShock, shockOf, UNCONSCIOUS } from "./shock.ts";
import { injuryStep, phrase } from "./stats.ts";
import { placeOf, SERIOUS, woundName } from "./wounds.ts";

const FIVE_MINUTES = 300;
const DAY = 86_400;

/** Each counts the seconds towards a test that comes at intervals. */
const CLOCKS = {
  bleeding: { key: declareTally("bleedingFor", "harm"), interval: FIVE_MINUTES },
  unconscious: { key: declareTally("unconsciousFor", "harm"), interval: 2 * FIVE_MINUTES },
  healing: { key: declareTally("restedFor", "harm"), interval: 5 * DAY },
} as const;

/** Moves a clock on while it runs, or else resets it. Gives the number of tests that fall due. */
function runClock(exchange: Exchange, who: string, clock: keyof typeof CLOCKS, runs: boolean, seconds: number): number {
  const { key, interval } = CLOCKS[clock];
  const before = tallyOf(exchange.fighter(who), key);
  const now = runs ? before + seconds : 0;
  exchange.tally(who, key, (now % interval) - before);
  return Math.floor(now / interval);
}

/** Up to five minutes go by. `retest` is whether the stunned and incapacitated have had time to try again. */
export function* endure(exchange: Exchange, who: string, retest: boolean, seconds = SECONDS_PER_ROUND): Flow {
  const fighter = exchange.fighter(who);
  const shock = shockOf(fighter);
  if (shock === DEAD) return;
  const wakes = runClock(exchange, who, "unconscious", shock === UNCONSCIOUS, seconds) > 0;
  if (wakes || (retest && shock > 0 && shock < UNCONSCIOUS)) yield* retestShock(exchange, who);
  if (runClock(exchange, who, "bleeding", has(fighter, "bleeding"), seconds) === 0) return;
  const steps = 2 - (yield* routineTest(exchange, who, "bloodLoss"));
  if (steps > 0) setShock(exchange, who, shockOf(exchange.fighter(who)) + steps);
}

function mend(exchange: Exchange, who: string, key: string, wound: Wound, levels: number): void {
  const fighter = exchange.fighter(who);
  const value = wound.level > levels ? { ...wound, level: wound.level - levels, bleeding: false } : null;
  exchange.change({ kind: "wounds", who, key, value });
  const told = { name: fighter.name, place: placeOf(fighter, wound) };
  exchange.note(
    who,
    value ? phrase("Note.mends", { ...told, wound: woundName(value) }) : phrase("Note.healed", told),
    "good",
  );
}

function woundsOf(exchange: Exchange, who: string): [string, Wound][] {
  return Object.entries(exchange.fighter(who).state.wounds);
}

/** Equal wounds go by what they are, and not by the order that they are stored in, which an undo may change. */
function worstFirst(a: Wound, b: Wound): number {
  const nameOf = ({ part, location, aspect, treated }: Wound): string => [part, location, aspect, treated].join();
  return b.level - a.level || Number(b.bleeding) - Number(a.bleeding) || (nameOf(a) < nameOf(b) ? -1 : 1);
}

/** Points mend as many levels as they would have inflicted, and at least one: the worst wounds first. */
export function heal(exchange: Exchange, who: string, points: number): void {
  const fighter = exchange.fighter(who);
  if (has(fighter, "dead") || points < 1) return;
  let left = Math.ceil(points / Math.max(1, injuryStep(fighter)));
  for (const [key, wound] of woundsOf(exchange, who).toSorted(([, a], [, b]) => worstFirst(a, b))) {
    if (left > 0) mend(exchange, who, key, wound, left);
    left -= wound.level;
  }
}

export function* treat(exchange: Exchange, healer: string, patient: string): Flow {
  const fighter = exchange.fighter(patient);
  const { name } = fighter;
  const open = woundsOf(exchange, patient).filter(([, wound]) => wound.bleeding || !wound.treated);
  if (has(fighter, "dead") || (open.length === 0 && !has(fighter, "bleeding")))
    return exchange.note(patient, phrase("Note.nothingToTreat", { name }));
  const won = yield* rollFirstAid(exchange, healer);
  exchange.note(patient, phrase(won ? "Note.treated" : "Note.untreated", { name }), won ? "good" : "bad");
  if (!won) return;
  for (const [key, wound] of open)
    exchange.change({ kind: "wounds", who: patient, key, value: { ...wound, bleeding: false, treated: true } });
  exchange.relieve(patient, "bleeding");
}

function isInDanger(exchange: Exchange, who: string): boolean {
  const fighter = exchange.fighter(who);
  return !has(fighter, "dead") && (shockOf(fighter) > 0 || has(fighter, "bleeding"));
}

export function perilOfRest(fighter: Fighter): Text | null {
  return has(fighter, "bleeding") ? phrase("Advice.bleedsOut", { name: fighter.name }) : null;
}

function healable(exchange: Exchange, who: string): [string, Wound][] {
  return woundsOf(exchange, who).filter(([, wound]) => wound.treated || wound.level < SERIOUS);
}

/** `days` may be a fraction. Shock and bleeding run their course, and then wounds test to heal. */
export function* rest(exchange: Exchange, who: string, days: number): Flow {
  const seconds = Math.max(0, Math.round(days * DAY));
  for (let left = Math.min(seconds, DAY); left > 0 && isInDanger(exchange, who); left -= FIVE_MINUTES)
    yield* endure(exchange, who, true, Math.min(left, FIVE_MINUTES));
  const { name } = exchange.fighter(who);
  if (has(exchange.fighter(who), "dead")) return;
  const mending = healable(exchange, who).length;
  if (mending < woundsOf(exchange, who).length) exchange.advise(who, phrase("Advice.untreated", { name }));
  const due = runClock(exchange, who, "healing", mending > 0, seconds);
  for (let tests = 0; tests < due && healable(exchange, who).length > 0; tests += 1) {
    for (const [key, wound] of healable(exchange, who)) {
      const level = yield* routineTest(exchange, who, "healing");
      if (level > 0) mend(exchange, who, key, wound, level);
    }
  }
}
