import { NOBODY, type Exchange } from "../../engine/exchange.ts";
import type { Modifier, RollEntry } from "../../engine/log.ts";
import { adjust, roll, type Flow } from "../../engine/needs.ts";
import type { Verdict } from "../../engine/ruleset.ts";
import { say, type Text } from "../../model/text.ts";
import { adjustmentsFor, bestAdjustment, count, DICE, lockedDice, SIDES, type Count, type Reading } from "./dice.ts";

/** Two Hits or Stops are what 5 is on a d20. */
const PER_DEGREE = 2;
const POINTS_PER_HIT = 2.5;

const PROMPT = say("Pool.Adjust");

/** One roll of the seven dice: a strike or a contest. */
export interface Throw {
  readonly name: string;
  /** The name under which the Adjustments are asked for. */
  readonly adjustName: string;
  readonly label: Text;
  readonly roller: string;
  readonly opponent: string;
  /** Below zero they are the opponent's. */
  readonly adjustments: number;
  readonly reading: Reading;
}

export interface Thrown extends Count {
  /** `epics` before any die was adjusted, by which Epic rolls are judged. */
  readonly rolledEpics: number;
}

/** The Adjustments for a lead, netted with those from advantages. */
export function netAdjustments(exchange: Exchange, who: string, lead: number, advantages: Modifier[]): number {
  const value = adjustmentsFor(lead);
  if (advantages.length === 0) return value;
  return exchange.sum(who, say("Pool.Adjustments"), [{ label: say("Pool.Lead"), value }, ...advantages]);
}

export function measure(net: number): Pick<Verdict, "degrees" | "margin"> {
  return { degrees: Math.trunc(net / PER_DEGREE) || 0, margin: Math.trunc(net * POINTS_PER_HIT) };
}

function judged(who: string, label: Text, faces: readonly number[], { net }: Count): RollEntry {
  const verdict = net === 0 ? say("Pool.NoHits") : say(net > 0 ? "Pool.Hits" : "Pool.Stops", { count: Math.abs(net) });
  return { kind: "roll", who, label, sides: SIDES, faces, verdict, tone: net > 0 ? "good" : "bad", main: true };
}

export function* throwDice(exchange: Exchange, terms: Throw): Flow<Thrown> {
  const { roller, label, adjustments, reading } = terms;
  const rolled = yield* roll(terms.name, roller, DICE, SIDES);
  const first = count(rolled, reading);
  let faces = rolled;
  if (adjustments !== 0 && Math.abs(first.epics) < DICE) {
    const who = adjustments > 0 ? roller : terms.opponent;
    const pips = Math.abs(adjustments);
    const locked = lockedDice(rolled, reading, first.epics);
    const proposal = bestAdjustment(rolled, locked, adjustments, reading);
    exchange.log.push({ kind: "roll", who: roller, label: say("Pool.AsRolled"), sides: SIDES, faces });
    if (who === NOBODY) faces = proposal;
    else {
      exchange.note(who, say("Pool.Adjusts", { name: exchange.fighter(who).name, count: pips }));
      const name = terms.adjustName;
      faces = yield* adjust({ kind: "adjust", name, who, prompt: PROMPT, sides: SIDES, faces, locked, pips, proposal });
    }
  }
  const last = faces === rolled ? first : count(faces, reading);
  exchange.log.push(judged(roller, label, faces, last));
  const { hits, misses, stops, epics, net } = last;
  return { hits, misses, stops, epics, net, rolledEpics: first.epics };
}
