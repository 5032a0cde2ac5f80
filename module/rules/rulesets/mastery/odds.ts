import { sumOf } from "../../engine/log.ts";
import type { Chance, EachOutcome, OddsShortcuts } from "../../engine/odds-shortcuts.ts";
import type { Strike } from "../../engine/strike.ts";
import { chancesOf, merged, NEGLIGIBLE, plus, throwsByTotal, totalsOf } from "../../probability/chance.ts";
import { defenseParts, takeAim, verdictOf, type MasteryVerdict } from "./attack.ts";
import { contest } from "./contest.ts";
import { aimingTrial, attackPool, defensePool, resistanceTo } from "./pools.ts";

function attackTotals(strike: Strike): Chance<number>[] {
  const { attribute, weapon, bonuses } = attackPool(strike);
  const dice = weapon ? plus(totalsOf(attribute), totalsOf(weapon)) : totalsOf(attribute);
  const bonus = sumOf(bonuses);
  return chancesOf(dice).map(({ value, chance }) => ({ value: Math.max(0, value + bonus), chance }));
}

function defenseTotals(strike: Strike): Chance<number | null>[] {
  const pool = defensePool(strike);
  if (!pool) return [{ value: null, chance: 1 }];
  const rolls = chancesOf(totalsOf(pool.dice));
  return rolls.map(({ value, chance }) => ({ value: sumOf(defenseParts(strike, pool, value)), chance }));
}

/** A hit goes by its lead alone. A strike that is stopped keeps its total, since an action may yet make it land. */
function verdictsOnTarget(strike: Strike, onTarget: number): Chance<MasteryVerdict>[] {
  const resistance = sumOf(resistanceTo(strike));
  const defenses = defenseTotals(strike);
  const verdicts: Chance<MasteryVerdict>[] = [];
  const hits = new Map<number, { value: MasteryVerdict; chance: number }>();
  for (const attack of attackTotals(strike)) {
    for (const defense of defenses) {
      const chance = onTarget * attack.chance * defense.chance;
      if (chance < NEGLIGIBLE) continue;
      const lead = attack.value - (defense.value ?? resistance);
      const alike = hits.get(lead);
      if (alike) alike.chance += chance;
      else {
        const verdict = { value: verdictOf(lead, attack.value, defense.value), chance };
        verdicts.push(verdict);
        if (verdict.value.hit && !strike.clash) hits.set(lead, verdict);
      }
    }
  }
  return verdicts;
}

function verdicts(strike: Strike, eachOutcome: EachOutcome): Chance<MasteryVerdict>[] {
  const aim = aimingTrial(strike);
  if (!aim) return verdictsOnTarget(strike, 1);
  const shots = eachOutcome(() => takeAim(strike, aim), throwsByTotal);
  return merged(shots, (wideBy) => wideBy).flatMap(({ value: wideBy, chance }) =>
    wideBy > 0 ? { value: verdictOf(-wideBy, null, null), chance } : verdictsOnTarget(strike, chance),
  );
}

export const odds: OddsShortcuts<MasteryVerdict> = {
  verdicts,
  contests: (exchange, terms, eachOutcome) => eachOutcome(() => contest(exchange, terms), throwsByTotal),
};
