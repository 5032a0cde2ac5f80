import type { Chance, OddsShortcuts, Throw } from "../../engine/odds-shortcuts.ts";
import { facesOf, merged } from "../../probability/chance.ts";
import { tableCache, type Work } from "../../probability/work.ts";
import { rollStrike, type ThresholdVerdict } from "./attack.ts";
import { contest, HIGHEST_CRITICAL_MISS, natural } from "./contest.ts";

const FACES = facesOf(100);

const cached = tableCache<Chance<Throw>[]>();

/** An opposed roll goes by the gap between the two dice, and by whether the first is a critical miss. */
function* opposedThrows(name: string): Work<Chance<Throw>[]> {
  const chance = 1 / FACES.length ** 2;
  const pairs = FACES.flatMap((own) => FACES.map((other) => ({ value: { own, other }, chance })));
  yield "table";
  const kinds = merged(
    pairs,
    ({ own, other }) => 2 * (natural(own) - natural(other)) + Number(natural(own) <= HIGHEST_CRITICAL_MISS),
  );
  return kinds.map((kind) => ({
    value: [
      [name, [kind.value.own]],
      [`${name}-resist`, [kind.value.other]],
    ],
    chance: kind.chance,
  }));
}

export const odds: OddsShortcuts<ThresholdVerdict> = {
  verdicts: (strike, eachOutcome) => eachOutcome(() => rollStrike(strike)),
  contests: (exchange, terms, eachOutcome) =>
    eachOutcome(
      () => contest(exchange, terms),
      ({ name }) => (terms.foe === null ? undefined : cached(name, () => opposedThrows(name))),
    ),
};
