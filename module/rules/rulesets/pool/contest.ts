import { abilityLevel, abilityName, resistingBonuses } from "../../engine/contest.ts";
import { NOBODY, type Exchange } from "../../engine/exchange.ts";
import type { Modifier } from "../../engine/log.ts";
import type { Flow } from "../../engine/needs.ts";
import type { Contest, ContestResult } from "../../engine/ruleset.ts";
import { scaled } from "../../engine/strike.ts";
import type { Fighter } from "../../model/fighter.ts";
import { say } from "../../model/text.ts";
import { USUAL } from "./dice.ts";
import { measure, netAdjustments, throwDice } from "./roll.ts";
import { PER_BONUS_POINT } from "./values.ts";

/** Brings a skill to the scale of Precision and Guard, where an ordinary attribute or difficulty is 5. */
const LEVELS_PER_POINT = 10;

function valueOf(fighter: Fighter, ability: string): Modifier {
  return { label: abilityName(ability, fighter), value: Math.floor(abilityLevel(fighter, ability) / LEVELS_PER_POINT) };
}

function asValues(bonuses: readonly Modifier[]): Modifier[] {
  return bonuses.map((bonus) => scaled(bonus, PER_BONUS_POINT));
}

export function contestAdjustments(exchange: Exchange, terms: Contest): number {
  const { label, actor, foe } = terms;
  const own = [valueOf(exchange.fighter(actor), terms.ability), ...asValues(terms.bonuses), ...terms.modifiers];
  const resistance =
    foe === null
      ? { label: say("Pool.Difficulty"), value: Math.floor(terms.difficulty * PER_BONUS_POINT) }
      : valueOf(exchange.fighter(foe), terms.resistance);
  const lead =
    exchange.sum(actor, label, own) -
    exchange.sum(foe ?? actor, say("Pool.Against"), [resistance, ...asValues(resistingBonuses(terms))]);
  return netAdjustments(exchange, actor, lead, terms.advantages);
}

/** Seven dice, adjusted by the side with the higher value. One Hit wins. */
export function* contest(exchange: Exchange, terms: Contest): Flow<ContestResult> {
  const { name, label, actor, foe } = terms;
  const { net, rolledEpics } = yield* throwDice(exchange, {
    name,
    adjustName: `${name}-adjust`,
    label,
    roller: actor,
    opponent: foe ?? NOBODY,
    adjustments: contestAdjustments(exchange, terms),
    reading: USUAL,
  });
  return { won: net > 0, mishap: rolledEpics <= -2, ...measure(net) };
}
