import type { Chance, OddsShortcuts, RollGrouper } from "../../engine/odds-shortcuts.ts";
import { clamp } from "../../model/terms.ts";
import { merged, throwsOf } from "../../probability/chance.ts";
import { tableCache, type Work } from "../../probability/work.ts";
import { contest, contestAdjustments } from "./contest.ts";
import { bestAdjustment, count, DICE, EXPOSED, lockedDice, SIDES, USUAL, type Reading } from "./dice.ts";
import { adjustmentsOf, rollStrike, type PoolVerdict } from "./strike.ts";
import { isExposed } from "./values.ts";

/** Enough to move every die from one end to the other. */
const MOST_PIPS = DICE * (SIDES - 1);

/** Faces are alike if they read the same, and are as far from each better reading that the pips can reach. */
function kindsOfFace(adjustments: number, { worth, epic, rising, falling }: Reading): Chance<number>[] {
  const faces = Array.from({ length: SIDES }, (_, index) => ({ value: index + 1, chance: 1 / SIDES }));
  return merged(faces, (face) => {
    const costs = (adjustments < 0 ? falling : rising).map((goal) => Math.sign(adjustments) * (goal - face));
    return [worth[face], epic[face], ...costs.filter((cost) => cost > 0 && cost <= Math.abs(adjustments))].join();
  });
}

/** Every way to fill a hand to seven dice, whatever their order, from the kind of its last die on. */
function* handsFrom(
  kinds: readonly Chance<number>[],
  { value: hand, chance }: Chance<number[]>,
): Generator<Chance<number[]>, void, undefined> {
  if (hand.length === DICE) return yield { value: hand, chance };
  for (const [index, kind] of kinds.entries()) {
    const value = [...hand, kind.value];
    const alike = value.length - value.indexOf(kind.value);
    yield* handsFrom(kinds.slice(index), { value, chance: (chance * kind.chance * value.length) / alike });
  }
}

const HANDS_AT_A_TIME = 50;

/** A hand counts by its Epic results as rolled, and by its net and Epic results once adjusted. */
function* handsToTellApart(adjustments: number, reading: Reading): Work<Chance<number[]>[]> {
  const kinds = new Map<number, { value: number[]; chance: number }>();
  let hands = 0;
  for (const { value: faces, chance } of handsFrom(kindsOfFace(adjustments, reading), { value: [], chance: 1 })) {
    const rolled = count(faces, reading).epics;
    const adjusted = bestAdjustment(faces, lockedDice(faces, reading, rolled), adjustments, reading);
    const { net, epics } = count(adjusted, reading);
    const key = (net * 100 + epics) * 100 + rolled;
    const kind = kinds.get(key);
    if (kind) kind.chance += chance;
    else kinds.set(key, { value: faces, chance });
    if ((hands += 1) % HANDS_AT_A_TIME === 0) yield "table";
  }
  return [...kinds.values()];
}

const cached = tableCache<Chance<number[]>[]>();

function grouper(adjustments: number, exposed: boolean): RollGrouper {
  const pips = clamp(adjustments, -MOST_PIPS, MOST_PIPS);
  const hands = cached(`${pips} ${exposed}`, () => handsToTellApart(pips, exposed ? EXPOSED : USUAL));
  return ({ name }) => throwsOf(name, hands);
}

export const odds: OddsShortcuts<PoolVerdict> = {
  verdicts: (strike, eachOutcome) =>
    eachOutcome(() => rollStrike(strike), grouper(adjustmentsOf(strike), isExposed(strike.target))),
  contests: (exchange, terms, eachOutcome) =>
    eachOutcome(() => contest(exchange, terms), grouper(contestAdjustments(exchange, terms), false)),
};
